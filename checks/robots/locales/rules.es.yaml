robots:
  outage:
    title: No se puede obtener el robots.txt
    why: Cuando el robots.txt falla, los rastreadores deben suponer que todo el sitio está cerrado. Google se detiene 12 horas y luego usa su última copia válida hasta 30 días.
    fix: Haga que /robots.txt responda con el archivo (HTTP 200), o con HTTP 404 si no existe. Exclúyalo de los límites de solicitudes y de las páginas de mantenimiento.
    detail: "La solicitud del robots.txt falló: {answer}."
  site-down:
    title: El sitio no responde
    why: No se pudo acceder a la página de inicio ni al robots.txt. Los rastreadores a los que les ocurre lo mismo dan todo el sitio por cerrado hasta que vuelve.
    fix: Revise el dominio, sus registros DNS, el certificado y el servidor web, y repita la revisión.
    detail: "La solicitud del robots.txt falló: {answer}."
  denied:
    title: Se rechazó nuestra solicitud del robots.txt
    why: No se pudieron ver las reglas. Puede que los rastreadores conocidos sí pasen; el que recibe un 401 o un 403 entiende que no hay reglas, y el que recibe un 429 o un error del servidor se detiene.
    fix: Permita que cualquiera lea /robots.txt, sin inicio de sesión ni verificación antibots, y repita la revisión.
    detail: "El sitio respondió: {answer}."
  not-seen:
    title: No se pudo comprobar el robots.txt
    why: La causa está en la revisión y no en el sitio, así que no se afirma nada sobre las reglas.
    fix: Repita la revisión, con más tiempo si se agotó.
    detail: "La solicitud no se completó: {answer}."
  missing:
    title: El sitio no tiene robots.txt
    why: Todos los rastreadores pueden leerlo todo, incluidos los de entrenamiento de IA. Es válido, pero el sitio no decide nada ni tiene dónde indicar su sitemap.
    fix: Publique en /robots.txt un archivo de texto con las reglas que desee y una línea Sitemap.
    detail: "El sitio respondió: {answer}."
  not-a-file:
    title: El robots.txt es una página web o un mensaje
    why: Los rastreadores buscan reglas en esa respuesta y rara vez las encuentran, así que lo que el sitio quería cerrar queda abierto.
    fix: Sirva un archivo de texto en /robots.txt y excluya esa dirección de la página genérica del sitio.
    detail: La dirección devuelve una página web o un mensaje en lugar de una lista de reglas.
  broken-redirect:
    title: El robots.txt redirige sin llegar a un archivo
    why: Los rastreadores abandonan tras cinco redirecciones y siguen como si el sitio no tuviera reglas.
    fix: Sirva el archivo directamente en /robots.txt o redirija a él una sola vez.
    detail: "La solicitud terminó sin archivo: {answer}."
  http-only:
    title: El robots.txt solo se sirve por HTTP
    why: Un robots.txt solo rige su propio protocolo. Las reglas que se muestran aquí valen para las direcciones http://, no para las páginas seguras.
    fix: Sirva el mismo archivo por HTTPS.
    detail: Por HTTPS no hay archivo ({answer}); se leyó el de HTTP.
  content-type:
    title: El robots.txt no se declara como texto plano
    why: Google lo lee igualmente, pero el estándar pide texto plano y un rastreador estricto puede descartarlo.
    fix: "Envíe el archivo con la cabecera `Content-Type: text/plain; charset=utf-8`."
    detail: El servidor lo declara como `{type}`.
  long-cache:
    title: El robots.txt puede quedar en caché más de un día
    why: Los rastreadores suelen renovarlo a diario. Con un plazo mayor, Google o una CDN pueden seguir usando las reglas antiguas mucho después de un cambio.
    fix: Limite la caché del archivo a un día o menos y vacíe la copia de la CDN tras cada cambio.
    detail: El servidor permite guardar una copia durante {life}.
  encoding:
    title: El robots.txt no es texto plano en UTF-8
    why: Los rastreadores no pueden leer las reglas tal como están, así que lo que debían cerrar queda abierto.
    fix: Guarde el archivo como texto plano en UTF-8 con un editor de texto y vuelva a subirlo.
    detail: El archivo {format}.
    utf-16: está guardado en UTF-16
    rtf: es un documento de procesador de textos (RTF)
    binary: contiene datos comprimidos o binarios
  search-blocked:
    title: Los buscadores están excluidos
    why: Las páginas que un buscador no puede leer pierden su posición en los resultados. A menudo es una regla olvidada de un sitio de pruebas.
    fix: Elimine la regla o limítela a las rutas que deben quedar fuera de la búsqueda.
    detail: La línea {line} cierra {extent} a {crawler} ({use}).
  page-blocked:
    title: Una página clave está cerrada a rastreadores
    why: Los servicios que no pueden leer una página importante para el negocio tampoco pueden mostrarla ni citarla.
    fix: Acote la regla o añada al mismo grupo una línea Allow para la página.
    detail: "`{page}` está cerrada a {crawlers}."
  service-blocked:
    title: Un rastreador de búsqueda, publicidad o vistas previas está excluido
    why: Estos rastreadores suelen bloquearse sin querer, al copiar una lista. El sitio se queda entonces sin los resultados, anuncios o vistas previas de ese servicio.
    fix: Si el sitio usa o quiere usar el servicio, quite el rastreador del bloqueo.
    detail: La línea {line} cierra {extent} a {crawler} ({use}).
  content-blocked:
    title: Hay contenido cerrado a algunos rastreadores
    why: Google puede leer estas páginas, pero otros servicios no, y por eso no pueden mostrarlas ni citarlas.
    fix: Si no es intencionado, elimine o acote la regla.
    detail: "{loss}"
    listed:
      one: "{crawler} puede leer {allowed} de {count} página; la línea {line} cierra `{path}`."
      other: "{crawler} puede leer {allowed} de {count} páginas; la línea {line} cierra `{path}`."
    unlisted: La línea {line} cierra `{path}` a {crawler}, que la política admite.
  policy-blocked:
    title: Se excluye a rastreadores que la política admite
    why: El sitio no aparece en servicios en los que quiere estar.
    fix: Quite cada rastreador del bloqueo. Si necesita un grupo propio, copie en él las reglas generales.
    detail: La línea {line} cierra {extent} a {crawler} ({use}).
  policy-open:
    title: Se admite a rastreadores que la política excluye
    why: Estos servicios pueden recopilar y usar el contenido del sitio contra la voluntad de su propietario.
    fix: "Dé a cada rastreador un grupo con `Disallow: /` y elimine sus líneas Allow."
    detail: "{crawler} ({use}) puede leer {extent}."
    all: todo el sitio
    part: parte del sitio
  block-ignored:
    title: Un bloqueo que el rastreador puede ignorar
    why: El robots.txt es una petición y no todos los rastreadores la respetan. El bloqueo puede dar una falsa sensación de seguridad.
    fix: Mantenga la regla. Si el rastreador no debe entrar, bloquéelo también en la CDN o el cortafuegos.
    detail: La línea {line} bloquea a {crawler}, pero {reason}.
    obeys-no: "{operator} indica que este rastreador puede no seguir el robots.txt"
    obeys-disputed: hay informes de que no siempre sigue el robots.txt
  too-large:
    title: El robots.txt supera lo que leen los rastreadores
    why: Google lee los primeros 500 KiB e ignora el resto, y otros rastreadores pueden hacer lo mismo.
    fix: Acorte el archivo. Cierre carpetas enteras o use comodines en lugar de páginas sueltas, y ponga primero las reglas más importantes.
    detail: "{loss}"
    lost:
      one: Los rastreadores se detienen en la línea {line} y se pierde al menos una instrucción.
      other: Los rastreadores se detienen en la línea {line} y se pierden al menos {count} instrucciones.
    nothing: Los rastreadores se detienen en la línea {line}, así que ninguna regla cuenta a partir de ahí.
  long-line:
    title: Una línea es demasiado larga
    why: Google descarta el final de una línea muy larga, y la regla deja de decir lo que está escrito.
    fix: Ponga cada regla en su propia línea y acorte las rutas largas con un comodín.
    detail: La línea {line} se corta tras 16 663 bytes.
  byte-order-mark:
    title: El archivo empieza con una marca invisible
    why: Google omite la marca, pero otros rastreadores pueden perder la primera línea y, con ella, el primer grupo de reglas.
    fix: Guarde el archivo en UTF-8 sin marca de orden de bytes (BOM).
    detail: Hay una marca de orden de bytes antes de la instrucción de la línea 1.
  invalid-character:
    title: Una línea contiene un carácter oculto o engañoso
    why: A la vista parece correcta, pero los rastreadores la omiten o leen otro nombre u otra ruta. Estos caracteres aparecen al pegar desde un documento.
    fix: Vuelva a escribir la línea en un editor de texto plano.
    detail: La línea {line} contiene un carácter que los rastreadores no esperan.
  invalid-line:
    title: Una línea no es una instrucción
    why: Los rastreadores la omiten. Si debía ser una regla, esa regla no se aplica.
    fix: "Escríbala como `Nombre: valor`, empiécela con `#` si es un comentario o elimínela."
    detail: Los rastreadores no pueden interpretar la línea {line}.
  misspelt-key:
    title: Una instrucción está mal escrita
    why: Google perdona algunas erratas comunes. Otros rastreadores omiten la línea y, con ella, la regla.
    fix: Corrija la errata.
    detail: La línea {line} dice `{found}` en lugar de `{key}`; {effect}.
    forgiven: Google la lee, pero otros quizá no
    ignored: los rastreadores la omiten
  missing-colon:
    title: A una instrucción le faltan los dos puntos
    why: Google lee la línea igualmente, pero otros rastreadores pueden omitirla.
    fix: Añada los dos puntos.
    detail: La línea {line} necesita dos puntos después de `{key}`.
  unknown-key:
    title: Una instrucción que los principales rastreadores no conocen
    why: No causa daño, pero nada debería depender de ella.
    fix: Elimine la línea, salvo que la pida algún servicio que utilice.
    detail: "`{key}`, en la línea {line}, no forma parte del estándar."
  noindex:
    title: Noindex y Nofollow no tienen efecto en el robots.txt
    why: Google no admite estas líneas, así que las páginas pueden seguir apareciendo en los resultados.
    fix: Elimine la línea. Ponga en las páginas una metaetiqueta robots o una cabecera X-Robots-Tag, y déjelas abiertas para que los rastreadores la vean.
    detail: Google ignora `{key}` en la línea {line}.
  crawl-delay:
    title: Crawl-delay solo funciona con algunos rastreadores
    why: Google, Apple y Amazon lo ignoran. Según se informa, Bing y Anthropic lo respetan, y entonces tardan más en descubrir páginas nuevas.
    fix: Manténgalo solo si el servidor lo necesita, con un número pequeño de segundos.
    detail: La línea {line} {effect}.
    invalid: indica `{value}`, que no es un número de segundos
    limits:
      one: limita a una página al día, como mucho, al rastreador que la respeta
      other: limita a {count} páginas al día al rastreador que la respeta
  sitemap-url:
    title: Una línea Sitemap no es una dirección completa
    why: Los rastreadores necesitan la dirección entera y, sin ella, omiten la línea.
    fix: Indique la dirección completa del sitemap, empezando por https://.
    detail: La línea {line} no indica protocolo y host.
  rule-outside-group:
    title: Una regla no se aplica a ningún rastreador
    why: Una regla solo cuenta debajo de una línea User-agent, así que esta se ignora.
    fix: Mueva la regla debajo de la línea User-agent de los rastreadores a los que va dirigida.
    detail: La línea {line} va antes de cualquier línea User-agent legible.
  invalid-path:
    title: La ruta de una regla no coincide con ninguna página
    why: La regla no tiene efecto, así que lo que debía cerrar o abrir sigue igual.
    fix: Indique una ruta por línea, que empiece con una barra, sin el dominio y con `%20` en lugar de espacios.
    detail: "`{path}`, en la línea {line}, {fault}."
    several: contiene más de una ruta o instrucción
    url: es una dirección completa y no una ruta
    no-slash: no empieza con una barra
    space: contiene un espacio, que en las direcciones se escribe `%20`
  agent-text:
    title: Una línea User-agent no contiene un único nombre
    why: Google solo lee el primer nombre de la línea, y los rastreadores más estrictos pueden no reconocerla.
    fix: Dé a cada rastreador su propia línea User-agent, con su nombre y nada más.
    detail: La línea {line} {fault}.
    missed: menciona a {crawlers}, pero no como primera palabra, así que las reglas siguientes no se aplican en ese caso
    empty: no nombra a ningún rastreador
    extra: lleva `{rest}` después del nombre `{token}`
    wildcard: une `*` a otro texto y no coincide con ningún rastreador
  misspelt-token:
    title: El nombre de un rastreador es incorrecto
    why: Un rastreador solo obedece al grupo que lleva su nombre exacto, así que estas reglas nunca le llegan.
    fix: Use el nombre que publica el operador del rastreador.
    detail: "`{found}`, en la línea {line}, no se dirige a {crawler}, que era probablemente la intención."
  retired-token:
    title: El nombre de un rastreador está obsoleto
    why: El operador ya no publica este nombre, así que una regla para él puede no llegar a ningún rastreador.
    fix: Compruebe que el nombre actual tiene las mismas reglas. La línea antigua no causa daño.
    detail: "{operator} ya no publica el nombre {crawler}; {state}."
    covered: el actual es {successor}
    uncovered: el actual es {successor}, que no está bloqueado
  joined-groups:
    title: Dos grupos se funden en uno
    why: Solo una línea Allow o Disallow termina un grupo; una línea en blanco o un Crawl-delay no lo hacen. El primer rastreador hereda los bloqueos escritos para el siguiente.
    fix: "Termine el primer grupo con reglas propias o con una línea `Disallow:` vacía."
    detail: El grupo de `{agent}` contiene `{key}` pero ninguna regla, así que también se le aplica `{rule}`, de la línea {line}.
  empty-group:
    title: Se nombra un rastreador sin darle reglas
    why: Un rastreador con un grupo vacío puede leerlo todo, incluso lo que está cerrado a los demás.
    fix: Añada bajo el nombre las reglas previstas o elimínelo.
    detail: Ninguna regla sigue a `{agent}` en la línea {line}.
  dropped-rules:
    title: El grupo propio de un rastreador omite las reglas generales
    why: Un rastreador al que se nombra solo obedece a su grupo, no al grupo `*`. Puede leer lo que está cerrado a los demás.
    fix: Copie las líneas Disallow generales en el grupo del rastreador.
    detail: "{crawler} puede leer {paths}, que el grupo `*` cierra."
  overruled:
    title: Hay reglas que se contradicen
    why: Gana la regla más larga y, en caso de empate, Allow, sea cual sea el orden. Una de las dos nunca surte efecto.
    fix: Decida qué regla es la correcta y elimine la otra.
    detail: Para `{group}`, `{rule}` (línea {line}) siempre pierde ante `{other}` (línea {by}).
  redundant-rule:
    title: Una regla no aporta nada
    why: No causa daño, pero hace que el archivo sea más difícil de leer y de modificar con seguridad.
    fix: Elimine la regla en la próxima edición.
    detail: Para `{group}`, `{rule}` (línea {line}) ya está cubierta por `{other}` (línea {by}).
  managed-conflict:
    title: Las reglas que añade Cloudflare chocan con las del sitio
    why: Cloudflare antepone su propio bloque al archivo del sitio. Los rastreadores combinan ambos y Allow gana los empates, así que un bloqueo que parece vigente no lo está.
    fix: Haga que coincidan. Cambie la regla del sitio o desactive el robots.txt gestionado en Cloudflare.
    detail: Para `{group}`, `{rule}` (línea {line}) siempre pierde ante `{other}` (línea {by}).
