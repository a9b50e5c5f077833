reader-quoted = «{ $text }»
reader-row = { $row } ({ $text })

reader-unreadable =
    No se puede leer { $path }: { $error ->
        [ENOENT] no existe el archivo o la carpeta
        [EACCES] permiso denegado
        [EISDIR] es una carpeta
        [name] no es un nombre de archivo
       *[other] { $cause }
    }.
reader-unwritable =
    No se puede escribir { $path }: { $error ->
        [ENOENT] no existe el archivo o la carpeta
        [EACCES] permiso denegado
        [EISDIR] es una carpeta
        [ENOSPC] no queda espacio en el dispositivo
       *[other] { $cause }
    }.
reader-saved-as-what = Una baraja se guarda como .json o .xlsx, no como { $name }.
reader-same-file = { $path } es el archivo que se está leyendo. Elige otro nombre.
reader-damaged = La baraja guardada está dañada. Abre otra copia o su lista de palabras.
reader-damaged-at = La baraja guardada está dañada en la línea { $line }. Abre otra copia o su lista de palabras.
reader-other-json = Este archivo es JSON, pero no es una baraja guardada. Guarda las palabras como texto, CSV o xlsx.
reader-not-a-list =
    { $kind ->
        [pdf] Este archivo es un PDF.
        [rtf] Este archivo es texto enriquecido (RTF).
        [picture] Este archivo es una imagen.
        [compressed] Este archivo está comprimido.
        [html] Este archivo es una página web.
        [xml] Este archivo es XML.
        [opendocument] Este archivo es OpenDocument, pero no es una hoja de cálculo.
        [old-office] Este archivo es un documento antiguo de Office o tiene contraseña.
       *[archive] Este archivo es un paquete que no contiene ningún libro ni documento.
    } Guarda las palabras como texto, CSV o xlsx, o cópialas y pégalas.
reader-file-too-large = El archivo es demasiado grande para una baraja: el límite es de { $most } MiB.
reader-unpacked-too-large = El archivo es demasiado grande para una baraja: descomprimido, puede ocupar { $most } MiB como máximo.
reader-text-too-large = El archivo es demasiado grande: sus celdas tienen más de { $most } MiB de texto.
reader-too-many-sheets = El archivo es demasiado grande: tiene más de { $most } hojas.
reader-too-many-rows = La lista es demasiado larga: puede tener { NUMBER($most) } filas como máximo.
reader-too-many-cells = El archivo tiene demasiadas celdas, o están muy separadas. Copia solo las palabras.
reader-more = Hay { NUMBER($count) } avisos más como ese.

reader-encoding-little-endian = { $standard }, little-endian
reader-encoding-big-endian = { $standard }, big-endian
reader-encoding =
    { $standard } ({ $script ->
       *[western] occidental
        [central] centroeuropeo
        [cyrillic] cirílico
        [baltic] báltico
        [greek] griego
        [turkish] turco
        [hebrew] hebreo
        [arabic] árabe
        [thai] tailandés
        [japanese] japonés
        [chinese] chino
        [korean] coreano
    })
reader-guessed-encoding = El archivo se leyó como { $encoding }. Si { $text } se ve mal, elige otra codificación.
reader-fix-encoding = { $text }: { $encoding }
reader-unknown-encoding = La codificación debe ser una de estas: { LIST($options, separator: ", ") }; no { $name }.
reader-bad-bytes = La fila { $row } tiene bytes que no son texto { $encoding }, después de { $text }. Vuelve a guardar el archivo como UTF-8.

reader-bad-workbook = El archivo está dañado o tiene contraseña. Ábrelo y vuelve a guardarlo, o pega sus celdas.
reader-images = Se omitieron las imágenes del archivo: los dibujos deben ser emojis.
reader-outside-tables = Se omitió el texto que hay fuera de las tablas, como { $text }.
reader-one-sheet = Solo se leyó la hoja { $name }, no { LIST($others, separator: ", ") }.
reader-fix-sheet = Leer { $name }
reader-no-sheet = No existe la hoja { $name }. Las hojas son: { LIST($sheets, separator: ", ") }.
reader-far-below = La fila { $row } está muy por debajo de cualquier lista. Bórrala.
reader-merged = La celda combinada { $cell } se leyó como { $text } en todo lo que abarca.
reader-hidden-row = La fila { $row } está oculta y se omitió.
reader-hidden-column = La columna de { $cell } ({ $text }) está oculta y se omitió.
reader-fix-hidden = Leer también lo oculto
reader-cell-error = La fila { $row } muestra el error { $text } en { $cell }.
reader-cell-unsaved = La fila { $row } tiene una fórmula sin resultado guardado, en { $cell }. Abre el libro y vuelve a guardarlo.
reader-cell-changed =
    { $kind ->
        [date] Fila { $row }: { $cell } contiene una fecha, que se leyó como { $text }.
        [time] Fila { $row }: { $cell } contiene una hora, que se leyó como { $text }.
        [truth] Fila { $row }: { $cell } contiene un valor lógico, que se leyó como { $text }.
       *[format] Fila { $row }: { $cell } contiene un número con formato especial, que se leyó como { $text }.
    } Da formato de texto a la celda para conservar lo escrito.

reader-anki = Las primeras líneas, que empiezan por #, se tomaron como ajustes de Anki.
reader-took-title = { $text } se tomó como el título.
reader-took-question = { $text } se tomó como la pregunta.
reader-took-languages = { $text } se tomó como los idiomas.
reader-took-dialogue = { $text } se tomó como el idioma del diálogo.
reader-took-yes = { $text } se tomó como la respuesta para decir sí.
reader-took-no = { $text } se tomó como la respuesta para decir no.
reader-took-go-fish = { $text } se tomó como la respuesta para «a pescar».
reader-title-cut = El título se recortó a { $most } caracteres.

reader-fix-split-tab = Separar por tabulaciones
reader-fix-split-bar = Separar por barras verticales
reader-fix-split-semicolon = Separar por punto y coma
reader-fix-split-dash = Separar por rayas
reader-fix-split-comma = Separar por comas
reader-fix-split-equals = Separar por signos de igual
reader-fix-split-slash = Separar por barras (/)
reader-fix-split-colon = Separar por dos puntos
reader-fix-split-space = Separar por espacios
reader-fix-whole-lines = No dividir las líneas
reader-split-at = Las filas se separaron por { $sign }.
reader-row-split-at = La fila { $named } se separó por { $sign }, a diferencia de las demás filas.
reader-split-line = La línea se separó en palabras por sus espacios.
reader-hyphens = Todas las filas tienen un guion, y las palabras como { $text } se dejaron enteras.
reader-fix-hyphens = Separar por los guiones
reader-few-commas = Pocas filas tienen comas, así que { $text } se dejó como una sola frase.
reader-unknown-separator = El separador es uno de estos: { LIST($options, separator: ", ") }, o un signo que aparezca en la lista; no { $name }.
reader-row-sign = Cada { $sign } se tomó como el final de una fila.
reader-fix-no-row-sign = Una fila solo acaba con la línea
reader-no-row-sign = La lista no tiene { $sign } entre sus filas.
reader-lines-joined = Fila { $row }: se unieron líneas en { $text }.
reader-markup = Las marcas de formato, como en la fila { $row } ({ $text }), no se pusieron en las cartas.
reader-fix-markup = Dejarlas como están

reader-labelled-lines = Cada dos líneas se tomaron como una pareja, sin sus etiquetas.
reader-named-lists = Las filas como { $text } se leyeron como un nombre y una lista.
reader-blocks-of-two = Cada bloque de dos líneas se tomó como una pareja.
reader-blocks-of = Las líneas van en bloques de { $count }, y cada línea se tomó como una palabra.
reader-maybe-pairs = Cada línea se tomó como una palabra, aunque { $word } y { $other } podrían ser pareja.
reader-fix-as-rows = Leer cada línea tal cual
reader-fix-blocks = Cada bloque es una familia
reader-fix-alternate = Cada dos líneas son una pareja

reader-row-title = La fila { $named } se tomó como el título.
reader-row-question = La fila { $named } se tomó como la pregunta.
reader-row-section = La fila { $named } se tomó como el título de una sección.
reader-row-joined = La fila { $named } no tiene tabulación y se unió a la anterior.
reader-row-header = La fila { $named } se tomó como el encabezado.
reader-row-header-again = La fila { $row } lo repite y se omitió.
reader-row-subtitle = La fila { $named }, que va debajo, se omitió.
reader-row-note = La fila { $named } se tomó como una nota y se omitió.
reader-row-cards = La fila { $named } se tomó como cartas.
reader-row-blank = La fila { $row } está en blanco, así que la función que se le dio no cambia nada.
reader-fix-is-title = La primera fila es un título
reader-fix-no-title = No es un título
reader-fix-is-header = Es un encabezado
reader-fix-no-header = No es un encabezado
reader-fix-row-cards = Usar la fila { $row } como cartas
reader-fix-skip-row = Omitir la fila { $row }
reader-fix-all-words = Cada celda es una palabra aparte
reader-numbers-left-off = Los números de la lista, como en { $text }, no se pusieron en las cartas.
reader-bullets-left-off = Las viñetas de la lista, como en { $text }, no se pusieron en las cartas.
reader-fix-numbered = Solo numeran las filas
reader-fix-not-numbered = Conservar en las cartas

reader-column-empty = La columna { $name } está vacía.
reader-column-headed =
    { $job ->
        [section] La columna { $name } solo ordena las filas en secciones.
        [family] La columna { $name } solo da nombre a las familias.
       *[skip] La columna { $name } no se puso en las cartas.
    }
reader-column-unheaded =
    { $job ->
        [section] La columna { $column }, que contiene { $text }, solo ordena las filas en secciones.
        [family] La columna { $column }, que contiene { $text }, solo da nombre a las familias.
       *[skip] La columna { $column }, que contiene { $text }, no se puso en las cartas.
    }
reader-column-numbers = La columna que numera las filas no se puso en las cartas.
reader-column-counts = Los números 1, 2, 3… se tomaron como cartas.
reader-column-repeats = La columna con { $text } repite unos pocos valores, y se tomó como cartas.
reader-fix-column-cards = Hacer cartas con la columna { $column }
reader-fix-skip-column = Omitir la columna { $column }
reader-fix-column-sections = La columna { $column } nombra secciones
reader-fix-are-sections = Son secciones de una lista
reader-quiz = La lista se leyó como un cuestionario: cada pregunta va con su respuesta correcta, y las demás columnas no se pusieron en las cartas.
reader-fix-every-answer = Hacer una carta por respuesta
reader-saved-phrases = Las dos primeras columnas indican los idiomas de cada frase, y no se pusieron en las cartas.
reader-fix-languages-too = Hacer cartas también con ellas

reader-all-sections = La lista tiene { NUMBER($count) } secciones, y se usaron todas.
reader-no-section = No existe la sección { $name }. Las primeras secciones son: { LIST($sections, separator: ", ") }.
reader-no-sections = No existe la sección { $name }: la lista no tiene secciones.
reader-empty-sections = No hay palabras en las secciones elegidas.
reader-fix-section = Solo { $name }
reader-fix-sections-families = Cada sección es una familia

reader-no-words = No hay palabras en la lista.
reader-only-header = No hay palabras debajo del encabezado.
reader-no-card-column = Ninguna columna contiene cartas. Da esa función al menos a una.
reader-control-character = La fila { $row } contiene un carácter de control ({ $code }) en { $text }. Quítalo, o comprueba que el archivo sea una lista de palabras.
reader-lost-letter = La fila { $row } perdió una letra en { $text } antes de que la lista llegara aquí. Vuelve a escribirla.
reader-garbled = Fila { $row }: { $text } parece mal codificado en el archivo.
reader-unclosed = La fila { $row } abre unas comillas que no se cierran, en { $text }.
reader-no-card-word = La fila { $named } no tiene ninguna palabra para una carta.
reader-no-word-to-ask = La fila { $named } no tiene ninguna palabra que pedir.
reader-no-answer = La fila { $named } no tiene respuesta correcta y se omitió.
reader-not-a-picture = Fila { $row }: el dibujo { $text } no es un emoji y se omitió.
reader-two-pictures = La fila { $named } tiene { $count } dibujos, y una familia lleva uno.
reader-too-long = La fila { $row } se omitió porque { $text } supera los { $most } caracteres que caben en una carta.
reader-all-too-long = La fila { $named } y todas las demás superan los { $most } caracteres que caben en una carta.
reader-twice-in-row = La fila { $row } tiene { $word } dos veces, y se omitió una.
reader-repeated = La fila { $row } se omitió porque la fila { $earlier } ya tiene { $word }.
reader-only-capitals = { $word } y { $other } solo se distinguen por las mayúsculas, que no se oyen al preguntar. Para conservar las dos, añade una palabra a una de ellas.
reader-shared-label = { $word } está en cartas de las filas { $earlier } y { $row }.
reader-far-too-wide = La fila { $named } es demasiado ancha para una familia.
reader-too-wide = La fila { $named } tiene { $count } celdas, y una familia tiene de 2 a 6 cartas.
reader-fix-two-columns = Usar las dos primeras columnas
reader-too-many-families = La lista tiene { $count } familias, y en una baraja caben { $most } como máximo. Juega con algunas al azar.
reader-or-sections = O elige algunas de sus secciones o unidades.
reader-fix-pick = Elegir { $count } al azar

reader-uneven-left-out = La fila { $named } se omitió porque sus celdas no coinciden con las de las demás.
reader-empty-cell = La fila { $named } tiene una celda vacía donde la fila { $like } tiene una carta.
reader-uneven-family = En la fila { $row } empieza { $name }, una familia de { $count }, pero { $other } es una familia de { $usual }. Todas las familias necesitan el mismo número de cartas.
reader-uneven =
    La fila { $named } tiene { $count ->
        [one] { $count } celda
       *[other] { $count } celdas
    }, pero la fila { $like } tiene { $usual }. Todas las familias necesitan el mismo número de cartas.
reader-uneven-too = La fila { $row } también es desigual.
reader-uneven-more =
    { $count ->
        [2] { reader-uneven-all }
        [3] { reader-uneven-all }
        [4] { reader-uneven-all }
        [5] { reader-uneven-all }
       *[other] Hay { NUMBER($count) } filas desiguales más, empezando por { LIST($rows, separator: ", ") }.
    }
reader-uneven-all = Las filas { $rows } también son desiguales.
reader-fix-lone-joins = Unir cada fila de una sola celda a la anterior
reader-fix-lone-heads = Usar las filas de una sola celda como títulos de sección
reader-fix-extra-cells = Omitir las celdas que sobran
reader-fix-uneven-rows = Omitir las filas desiguales

reader-not-one-of = { $text } no es ninguna de estas opciones: { LIST($options, separator: ", ") }.
reader-bad-rows = Las filas se indican como 5 o 5-9, no { $text }.
reader-too-many-ranges = Se pueden indicar { $most } intervalos de filas como máximo.
reader-no-column = No existe la columna { $name }. Indica una por su encabezado o con un número del 1 al { $count }.
reader-bad-cell = Una celda se indica con su fila y su columna, como 5:2, no { $text }.
reader-bad-language = { $text } no es el nombre de un idioma ni un código como fr o pt-BR.
reader-too-many-languages = Hay { $count } idiomas para { $columns } columnas.
reader-own-names = Las familias de { $name } tienen sus propios nombres, así que no se pueden pedir por una columna.
reader-family-twice = No se puede pedir por la columna { $column }: { $word } está en la familia de { $other } y en la de { $name }.
reader-no-ask-by =
    No hay ninguna columna { $name } por la que pedir. { $headings ->
        [0] Las columnas van de la 1 a la { $count }.
       *[other] Las columnas van de la 1 a la { $count }: { LIST($headings, separator: ", ") }.
    }
reader-bad-pick =
    La lista tiene { $count ->
        [one] { $count } familia
       *[other] { $count } familias
    }, así que no es posible elegir { $wanted }.

reader-flags = [{ $label }: { $flags }]
reader-flag-needs-place = { $flag } necesita una posición, luego = y su valor, no { $text }.
reader-deck =
    { $name } ({ $count ->
        [one] { $count } familia
       *[other] { $count } familias
    } de { $size }, { $cards } cartas)
reader-saved = Se guardó { $deck } como { $file }.
reader-backed-up = La versión anterior de { $file } se conserva como { $backup }.
reader-picked-from = Selección al azar entre { $count }.
reader-shown-dialogue =
    { $part ->
        [dialogue] Diálogo: { $value }
        [yes] Sí: { $value }
        [no] No: { $value }
        [go_fish] A pescar: { $value }
       *[question] Pregunta: { $value }
    }
reader-shown-columns = Columnas: { LIST($headings, separator: " / ") }
reader-shown-languages = Idiomas: { LIST($tags, separator: ", ") }
reader-no-grid = Una baraja guardada no tiene cuadrícula. Solo las listas la tienen.
reader-grid-row = Fila
reader-grid-job = Función
reader-grid-left-out = omitida ({ $code })
reader-beside-setting = La fila { $row } es un ajuste, y las celdas de al lado se omitieron.
