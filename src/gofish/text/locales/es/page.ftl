page-language = Idioma
page-facts = { LIST($facts, separator: ", ") }
page-name = ¡A pescar!
page-front = Inicio
page-brand = ¡A pescar!: inicio
page-pages = Páginas
page-to-light = Cambiar a claro
page-to-dark = Cambiar a oscuro
page-close = Cerrar
page-cancel = Cancelar
page-save = Guardar
page-back = Atrás
page-dismiss = Descartar
page-try-again = Reintentar
page-problem = Este pez se nos escapó
page-offline = No hay conexión con el juego. Revísala y vuelve a intentarlo.
page-failed = El servidor no pudo hacerlo (error { $status }).
page-dropped = Se cortó la conexión. Tu partida está a salvo.
page-in-line =
    { $ahead ->
        [0] Esperando al servidor…
       *[other] El servidor está ocupado y estás en la cola. Delante de ti: { $ahead }.
    }
page-hold-down = Para adultos: mantén pulsado ese botón.
page-joker-red = COMODÍN ROJO
page-joker-black = COMODÍN NEGRO
page-decks = Barajas
page-review = Análisis
page-window = { $title } · ¡A pescar!
page-notes = { CAPITAL(LIST($notes, separator: " · ")) }
page-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
page-file-unopened = Eso no se puede abrir como archivo. Vuelve a elegirlo o elige otro.
