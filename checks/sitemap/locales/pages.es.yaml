sitemap:
  pages-blocked:
    title: robots.txt bloquea páginas incluidas en el sitemap
    why: El sitemap pide a Google que indexe estas páginas, pero robots.txt le prohíbe leerlas, así que su contenido no puede posicionarse.
    fix: Si las páginas deben encontrarse, elimine o acote la regla. Si no, quítelas del sitemap.
    detail:
      one: 'La línea {line} de robots.txt bloquea {count} página incluida: {example}'
      other: La línea {line} de robots.txt bloquea {count} páginas incluidas, como {example}
  page-gone:
    title: Hay páginas incluidas que ya no existen
    why: Los buscadores gastan sus visitas en direcciones muertas y no en sus páginas reales. Proceden de una muestra, así que puede haber más.
    fix: Restaure las páginas o quítelas del sitemap.
    detail: '{url} ya no existe ({answer}).'
  page-failing:
    title: Hay páginas incluidas que no cargan
    why: Las páginas que fallan una y otra vez desaparecen de los resultados. Proceden de una muestra, así que puede haber más.
    fix: Abra las páginas y busque la causa en el registro de errores del servidor.
    detail: '{url} falló ({answer}).'
  page-redirects:
    title: Hay páginas incluidas que redirigen
    why: Un sitemap debe dar la dirección final de cada página; si no, envía señales contradictorias. Proceden de una muestra, así que puede haber más.
    fix: Incluya la dirección en la que termina cada redirección.
    detail: '{url} redirige a {target}'
  page-noindex:
    title: Hay páginas incluidas que piden no ser indexadas
    why: El sitemap ofrece estas páginas, pero su `noindex` las deja fuera de los resultados. Proceden de una muestra, así que puede haber más.
    fix: Si las páginas deben encontrarse, quite `noindex`. Si no, retírelas del sitemap.
    detail: '{url} está marcada como `noindex`.'
  page-canonical:
    title: Hay páginas incluidas que señalan otra como original
    why: Los buscadores suelen indexar la página original, o canónica, en lugar de la incluida. Proceden de una muestra, así que puede haber más.
    fix: Incluya la dirección canónica en el sitemap o corrija el enlace canónico de la página.
    detail: '{url} señala {target} como su dirección canónica.'
