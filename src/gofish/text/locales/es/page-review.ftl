page-review-tab = Análisis · ¡A pescar!
page-review-tab-of = Análisis de { $game } · ¡A pescar!
page-review-welcome = Analiza una partida
page-review-about = Mira todas las manos, las pistas que tenían los bots y las oportunidades que se escaparon.
page-review-open = Abrir partida guardada
page-review-drop = O suelta aquí el archivo. Puedes guardar cualquier partida terminada desde su análisis, y las de la terminal se guardan solas.
page-review-loading = Repasando la partida…
page-review-refused-damaged = Ese archivo está dañado o no es una partida guardada. Elige otro.
page-review-refused-too-large = Ese archivo es demasiado grande para analizarlo aquí. ¿Es una partida guardada?
page-review-refused-too-long = Esa partida es demasiado larga para analizarla aquí.

page-review-heading = Análisis: { $game }
page-review-save = Guardar
page-review-back = Volver a la mesa

page-review-controls = Recorrer la partida
page-review-previous = Jugada anterior
page-review-next = Jugada siguiente
page-review-play = Reproducir
page-review-pause = Pausa
page-review-next-finding = Siguiente jugada de interés
page-review-slider = Jugada
page-review-counter = { $move }/{ $last }

page-review-move = Jugada { $move }
page-review-move-of = Jugada { $move } de { $last }
page-review-before = Antes de la primera jugada
page-review-how-to-step = Recorre la partida con la barra de abajo o con las flechas izquierda y derecha. La bandera salta a la siguiente jugada de interés.
page-review-timeout = Se acabó el tiempo, así que la mesa hizo esta jugada.
page-review-stand-in = Esta jugada la hizo un { page-review-bot }, como suplente.
page-review-bot-clues = Lo que sabía el bot
page-review-clues = Lo que se podía saber
page-review-public = Pistas públicas
page-review-no-clues = El juego no había revelado dónde estaba ninguna de estas cartas.
page-review-private =
    { $you ->
        [yes] Desde tu punto de vista
       *[no] Desde el punto de vista de { $name }
    }
page-review-known = Todo lo que el juego había revelado
page-review-mistake = Punto perdido.

page-review-spoken-move = Jugada { $move }.
page-review-spoken-line = { $name }: { $text }
page-review-spoken-finding =
    { $mistake ->
        [yes] Punto perdido. { $title }.
       *[no] { $title }.
    }

page-review-cards = Las cartas
page-review-view = Punto de vista
page-review-view-all = Todas las manos
page-review-view-of =
    { $you ->
        [yes] Como lo viste tú
       *[no] Como lo vio { $name }
    }
page-review-bot =
    { $bot ->
        [random] bot al azar
        [gentle] bot amable
        [beginner] bot principiante
        [regular] bot normal
        [expert] bot experto
        [guest] bot invitado
       *[other] bot { $bot }
    }
page-review-you = (tú)
page-review-to-play = en turno
page-review-hand =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
page-review-hand-and-score =
    { page-review-hand } · { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
page-review-new-card = { $card }, carta nueva
page-review-books = Grupos
page-review-team-books =
    { $team ->
        [0] Para las Estrellas
       *[1] Para las Lunas
    }
page-review-pond =
    { $count ->
        [0] El estanque está vacío
        [one] { $count } carta en el estanque
       *[other] { $count } cartas en el estanque
    }

page-review-score = El marcador
page-review-axis-deal = reparto
page-review-axis-move = jugada { $move }
page-review-chart = Gráfico del marcador. { LIST($sides, separator: " ") }
page-review-chart-side =
    { $rises ->
        [0] { $name }: sin puntos.
       *[other] { $name }: { LIST($rises, separator: ", ") }.
    }
page-review-chart-rise = { $score } en la jugada { $move }

page-review-moments = Momentos clave
page-review-on-moments = El bot experto solo ve lo que veía quien jugaba. Una jugada solo se llama error si la del experto era claramente mejor.
page-review-no-moments = Ninguna jugada destacó.
page-review-players = Cómo jugó cada cual
page-review-on-mistakes = Quien juega bien a menudo se guarda un acierto seguro, o pide a propósito algo que no puede estar ahí. En estas listas, una jugada solo se marca con «Punto perdido» si había un punto seguro y se perdió.
page-review-on-bots = Los bots ven su propia mano y las jugadas públicas, y nada más.
page-review-winner = ganó
page-review-kind-sure-hit-passed = Aciertos seguros sin aprovechar
page-review-kind-could-not-hit = Preguntas sin acierto posible
page-review-kind-deducible-claim = Declaraciones deducibles
page-review-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
page-review-points-lost = Con punto perdido: { $count }

page-review-again = Repetir este reparto
page-review-again-about = Las mismas cartas, en el mismo orden. Se avisa a toda la mesa de que es un reparto conocido. ¿Quién juega cada mano?
page-review-again-hand =
    { $you ->
        [yes] Tus cartas
       *[no] Las cartas de { $name }
    }
page-review-again-person = Una persona
page-review-again-open = Abrir la mesa
page-review-not-utf8 = Para repetir el reparto, guarda el archivo como texto UTF-8 y ábrelo otra vez.
