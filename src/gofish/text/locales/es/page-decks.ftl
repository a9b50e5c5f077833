page-decks-title = Tu propia baraja · ¡A pescar!
page-decks-heading = Tu propia baraja
page-decks-intro = Pega una lista de palabras, abre una hoja de cálculo o un documento, o añade fotos. Luego, juega o imprime.
page-decks-unopened = No se pudo abrir la página
page-decks-try-again = Reintentar
page-decks-back = Barajas

page-decks-words = Tus palabras
page-decks-open-file = Abrir archivo
page-decks-words-help = Una familia por línea. Una palabra sola da cuatro cartas iguales. Las palabras separadas por comas, guiones o celdas dan una carta cada una, y si hay un emoji, será el dibujo.
page-decks-words-placeholder =
    gato - cat
    perro - dog
    rana - frog
page-decks-notices = Cómo se leyó la lista
page-decks-corrections = Tus correcciones
page-decks-undo = Deshacer: { $correction }
page-decks-go-to-row = Ir a la fila { $row }
page-decks-bad-option = Una de las opciones de la baraja no se puede usar.
page-decks-reset = Restablecer las opciones
page-decks-encoding = Codificación del archivo
page-decks-encoding-automatic = Automática

page-decks-examples = Prueba:
page-decks-example-words = Primeras palabras
page-decks-example-words-list =
    Primeras palabras

    casa
    agua
    mesa
    luna
    hay
    muy
    porque
    también
page-decks-example-vocabulary = Vocabulario
page-decks-example-vocabulary-list =
    En la cocina

    Español - Inglés - Imagen
    el pan - bread - 🥖
    el queso - cheese - 🧀
    el huevo - egg - 🥚
    la leche - milk - 🥛
    la manzana - apple - 🍎
    la zanahoria - carrot - 🥕
    el pastel - cake - 🍰
    la cuchara - spoon - 🥄
    la miel - honey - 🍯
    la sal - salt - 🧂
page-decks-example-verbs = Verbos
page-decks-example-verbs-list =
    Verbos irregulares

    swim, swam, swum
    write, wrote, written
    begin, began, begun
    fly, flew, flown
    cut, cut, cut
    speak, spoke, spoken
    drink, drank, drunk
    grow, grew, grown

page-decks-preview = Vista previa
page-decks-preview-empty = Aquí aparecerán tus cartas.
page-decks-preview-mend = Corrige la lista y volverán sus cartas.
page-decks-families = Familias
page-decks-size =
    { $families ->
        [one] { $families } familia
       *[other] { $families } familias
    }: { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }.
page-decks-size-picked =
    { $families ->
        [one] { $families } familia elegida
       *[other] { $families } familias elegidas
    } entre { $listed }: { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }.
page-decks-show-all =
    { $count ->
        [one] Ver { $count } familia
       *[other] Ver las { $count } familias
    }
page-decks-show-fewer = Ver menos
page-decks-download = Descargar baraja
page-decks-download-spreadsheet = Como hoja de cálculo
page-decks-file-nameless = baraja

page-decks-options = Opciones
page-decks-name = Nombre de la baraja
page-decks-ask-by = Pedir por
page-decks-ask-by-heading = { $word } ({ $heading })
page-decks-ask-by-column = { $word } (columna { $number })
page-decks-voice = Voz
page-decks-voice-for-heading = Voz para { $heading }
page-decks-voice-for-column = Voz para la columna { $number }
page-decks-voice-device = La del dispositivo
page-decks-pick = Usar algunas familias al azar
page-decks-pick-all = Las { $count }
page-decks-pick-again = Elegir otras

page-decks-dialogue = Diálogo
page-decks-dialogue-help = Lo que se dice al jugar, en el idioma que se está aprendiendo. Estos idiomas completan lo que no escribas: { $languages }.
page-decks-dialogue-language = Se habla en
page-decks-dialogue-as-words = El idioma de las palabras
page-decks-question = Pregunta, con { "{}" } por la palabra
page-decks-yes = Para decir sí
page-decks-no = Para decir no
page-decks-go-fish = Para «a pescar»
page-decks-usual-question = ¿Tienes { "{}" }?
page-decks-usual-yes = Sí, toma.
page-decks-usual-no = No, lo siento.
page-decks-usual-go-fish = No. ¡A pescar!
page-decks-exchange = Cómo sonará

page-decks-print = Imprimir
page-decks-for-class = En clase
page-decks-play = Jugar
page-decks-words-first = Primero escribe o pega unas palabras.
page-decks-mend-row = Hay que corregir la fila { $row }.
page-decks-no-deck = Con esto aún no sale una baraja.
page-decks-choose-some = La lista es demasiado larga para una baraja. Elige una parte.

page-decks-own = Tus barajas
page-decks-ready = Listas para imprimir
page-decks-open = Abrir
page-decks-open-named = Abrir { $name }
page-decks-print-named = Imprimir { $name }
page-decks-remove-named = Quitar { $name }

page-decks-print-title = { $name }: cartas de ¡A pescar!
page-decks-print-heading = Imprimir «{ $name }»
page-decks-paper = Papel
page-decks-paper-a4 = A4
page-decks-paper-letter = Carta
page-decks-backs = Reverso decorado
page-decks-backs-detail = Para imprimir a doble cara.
page-decks-download-sheet = Descargar la hoja
page-decks-file-cards = { $name }-cartas
page-decks-pages = Las páginas que se imprimirán
page-decks-cards-unloaded = Las cartas no llegaron. Recarga la página.
page-decks-unprintable = Estas cartas aún no se pueden imprimir
page-decks-change-rules = Cambiar las reglas
