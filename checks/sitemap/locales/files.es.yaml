sitemap:
  none:
    title: No se encontró ningún sitemap
    why: Sin sitemap, los buscadores tardan más en descubrir páginas nuevas o modificadas y pueden pasar por alto las que reciben pocos enlaces.
    fix: Active el sitemap en su gestor de contenido e indique su dirección completa en una línea `Sitemap:` de robots.txt.
    detail: robots.txt no declara ningún sitemap, y no había ninguno en las {count} direcciones probables que probamos.
  undeclared:
    title: Un sitemap no está declarado en robots.txt
    why: Los rastreadores buscan los sitemaps en robots.txt. Si uno no figura ahí, solo lo usan los buscadores a los que se envió.
    fix: Añada a robots.txt la línea indicada, o elimine el sitemap si está obsoleto.
    detail: '{url} existe, pero robots.txt no lo declara.'
  missing:
    title: Falta un sitemap declarado
    why: Se envía a los buscadores a un sitemap que no existe, así que no conocen las páginas que debería incluir.
    fix: Restaure el sitemap, o corrija o elimine la línea que lo declara.
    detail: No hay ningún sitemap en {url} ({answer}).
  unavailable:
    title: El servidor no entrega un sitemap
    why: Mientras esto dure, los buscadores no pueden leer el sitemap ni enterarse de las páginas nuevas o modificadas.
    fix: Revise la dirección y el registro de errores del servidor. Si el sitemap se genera en cada solicitud, guárdelo en caché.
    detail: La solicitud de {url} falló ({answer}).
  unseen:
    title: No se pudieron comprobar todos los sitemaps
    why: Se nos denegó el acceso o no obtuvimos respuesta. Es posible que los buscadores sí accedan, así que no resta puntos.
    fix: Confirme en Google Search Console que los sitemaps se leen, y permita el paso de esta revisión en la protección contra bots antes de repetirla.
    detail: No pudimos leer {url} ({answer}).
  limit:
    title: Parte de los sitemaps quedó sin revisar
    why: Los sitemaps contienen más de lo que se lee en una revisión. Los hallazgos valen para la parte leída, y el resto no resta puntos.
    fix: Revise el resto en Google Search Console. Si el sitio no es tan grande, busque un fallo en el generador de sitemaps.
    detail: '{problem}'
    files:
      one: No se leyó {count} sitemap más, porque leemos 1000 como máximo.
      other: No se leyeron {count} sitemaps más, porque leemos 1000 como máximo.
    depth:
      one: No se leyó {count} sitemap, porque está a más de cinco niveles de profundidad.
      other: No se leyeron {count} sitemaps, porque están a más de cinco niveles de profundidad.
    size:
      one: No se leyó {count} archivo más, porque los anteriores alcanzaron nuestro límite de tamaño total.
      other: No se leyeron {count} archivos más, porque los anteriores alcanzaron nuestro límite de tamaño total.
    pages:
      one: No se leyó {count} archivo más, porque los anteriores alcanzaron nuestro límite de páginas.
      other: No se leyeron {count} archivos más, porque los anteriores alcanzaron nuestro límite de páginas.
    time:
      one: No se probó {count} dirección más, porque se agotó el tiempo de la revisión.
      other: No se probaron {count} direcciones más, porque se agotó el tiempo de la revisión.
    file-time: El tiempo de la revisión se agotó durante la lectura de este archivo.
    pages-time: El tiempo de la revisión se agotó antes de examinar las páginas incluidas.
    file-pages: Las últimas páginas de este archivo no se contaron, porque se alcanzó nuestro límite de páginas.
    markup: La lectura se detuvo en esta línea, donde el archivo es mucho más complejo, o un valor mucho más largo, de lo que requiere un sitemap.
    hreflang: Hay demasiados enlaces entre versiones por idioma para comprobar que todos son recíprocos.
  blocked:
    title: robots.txt impide a Google leer un sitemap
    why: Google también obedece robots.txt con los sitemaps, así que no puede leer este.
    fix: Elimine o acote la regla, o añada una línea `Allow` para la ruta del sitemap.
    detail: La línea {line} de robots.txt bloquea {url}.
  nested-index:
    title: Un índice de sitemaps incluye otro índice
    why: Google lo señala como error y puede no leer los sitemaps del índice interior.
    fix: Incluya los sitemaps directamente en un solo índice, o declare cada índice en su propia línea de robots.txt.
    detail: '{index} incluye {url}, que a su vez es un índice.'
  not-a-sitemap:
    title: El archivo no es un sitemap
    why: Los buscadores no pueden obtener de él ninguna página.
    fix: Sirva un sitemap XML en esta dirección, o declare en su lugar la dirección del verdadero.
    detail: '{problem}'
    html: Es una página web.
    format: No es un sitemap XML, ni un feed, ni una lista de direcciones completas.
    blank: No tiene ningún contenido.
  empty:
    title: Un sitemap está vacío
    why: Google señala como error un sitemap vacío, y puede indicar que se están omitiendo páginas.
    fix: Averigüe por qué está vacío. Si no hay nada que incluir, deje de publicarlo.
    detail: '{url} no tiene entradas.'
  compression:
    title: Un sitemap comprimido es defectuoso
    why: Un rastreador que no puede descomprimir el archivo pierde las páginas que contiene.
    fix: Vuelva a comprimir el archivo con gzip y asegúrese de que ningún plugin o caché le añada nada.
    detail: '{problem}'
    damaged: Los datos comprimidos están dañados o incompletos.
    trailing: Hay otros bytes tras el final de los datos comprimidos.
  too-large:
    title: Un sitemap es demasiado grande
    why: Los buscadores pueden rechazar un sitemap de más de 50 MB y, con él, todas sus páginas.
    fix: Divídalo en archivos más pequeños e inclúyalos en un índice de sitemaps.
    detail: '{problem}'
    bytes: Sin comprimir, el archivo supera los 50 MB. No leímos más allá.
  too-many-entries:
    title: Un sitemap tiene demasiadas entradas
    why: Los buscadores pueden rechazar un archivo con más de 50.000 entradas.
    fix: Divídalo en archivos de 50.000 entradas como máximo.
    detail: '{problem}'
    count: Contamos {count} entradas.
  encoding:
    title: Un sitemap tiene una codificación incorrecta
    why: Los sitemaps deben estar en UTF-8. De lo contrario, los buscadores pueden leer mal las direcciones o rechazar el archivo.
    fix: Guarde el archivo como UTF-8. Si es XML, declare `encoding="UTF-8"` en la primera línea.
    detail: '{problem}'
    other: El archivo usa la codificación `{value}`.
    label: El archivo declara la codificación `{value}`, pero no está escrito en ella.
    bytes: Esta línea contiene bytes que no son UTF-8 válido.
  leading-whitespace:
    title: Un sitemap empieza con espacio en blanco
    why: XML no admite nada antes de su declaración. Google lo señala, y los lectores más estrictos rechazan todo el archivo.
    fix: Elimine todo lo que precede a `<?xml`. La causa habitual es una línea en blanco en un archivo del tema o de un plugin.
    detail: '{problem}'
    declaration: Hay espacios o líneas en blanco antes de la declaración XML.
  malformed:
    title: El XML de un sitemap está mal formado
    why: Los buscadores pueden detenerse en el primer fallo y perder las páginas siguientes o todo el archivo.
    fix: Corrija las líneas indicadas en la plantilla o el plugin que genera el sitemap.
    detail: '{problem}'
    ampersand: El signo `&` debe escribirse `&amp;`, y los nombres de HTML como `&nbsp;` no existen en XML.
    mismatch: Aparece `{value}` cuando `<{tag}>` sigue abierta.
    stray: '`{value}` cierra una etiqueta que no está abierta.'
    cut-off: El archivo termina antes de cerrar sus etiquetas.
    before: Hay otro contenido antes del inicio del XML.
    after: Hay otro contenido tras el final del XML.
    no-root: Las entradas no están dentro de `<{tag}>`.
    prefix: Se usa el prefijo `{value}` sin la declaración `xmlns:{value}`.
    attribute: El atributo `{tag}` aparece dos veces en una etiqueta.
    syntax: Esta línea contiene un carácter o una etiqueta que XML no admite en ese lugar.
  namespace:
    title: Un sitemap declara un espacio de nombres incorrecto
    why: El espacio de nombres indica a los buscadores qué significan las etiquetas. Si no coincide al pie de la letra, Google puede rechazarlas.
    fix: Ponga la declaración indicada, tal cual, en la etiqueta de apertura del archivo.
    detail: '{problem}'
    wrong: El espacio de nombres es `{value}`, pero debe ser `{want}`.
    absent: '`<{tag}>` no tiene espacio de nombres, y necesita `{want}`.'
    old: El espacio de nombres `{value}` está obsoleto; el actual es `{want}`.
