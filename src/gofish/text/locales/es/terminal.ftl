terminal-opening = ¡A pescar! { $title }.
terminal-title = { $title }.
terminal-known-deal = Es un reparto conocido.
terminal-playing = En la mesa: { $players }.
terminal-bot = { $name } (bot { $kind })
terminal-bot-kind =
    { $kind ->
        [random] al azar
        [gentle] amable
        [beginner] principiante
        [regular] normal
        [expert] experto
        [guest] invitado
       *[other] { $kind }
    }
terminal-resumed-rules = Una partida reanudada conserva sus reglas y sus jugadores.
terminal-own-bot-replaced = Un bot de esta partida no viene con el juego ni se ha indicado con --bots. Lo sustituye un bot normal.
terminal-nothing-to-resume = No hay ninguna partida sin terminar que reanudar.
terminal-displaced = La partida que había en ese archivo está ahora en { $file }.
terminal-earlier-game = Para la partida anterior a esta, añade { $flag }
terminal-saved = La partida está guardada. Para seguir: { $command }
terminal-to-review = Para analizar la partida: { $command }
terminal-games-won = Partidas ganadas: { LIST($tallies, separator: ", ") }.
terminal-play-again = ¿Otra partida? El reparto pasa a la izquierda. ({ typing-words-yes } o { typing-words-no })

terminal-cannot-read = No se puede leer { $file }: { $reason }.
terminal-cannot-open = No se puede abrir { $file }. { $error }
terminal-cannot-save = No se puede guardar la partida en { $file }: { $reason }.
terminal-not-saved-over = { $error } El archivo no se sobrescribirá.
terminal-play-goes-on = { $error } El juego sigue, y se intentará guardar tras cada jugada.
terminal-file-trouble =
    { $code ->
        [ENOENT] no existe el archivo o la carpeta
        [EACCES] permiso denegado
        [EISDIR] es una carpeta
        [ENOSPC] no queda espacio en el dispositivo
       *[other] { $reason }
    }

terminal-first-ask = Pide algo (por ejemplo: { $example }) o escribe { typing-words-help }.
terminal-try-help = Escribe { typing-words-help } para ver las opciones.
terminal-ask-or-claim = Pide o declara.
terminal-must-claim = No queda nada que pedir, así que debes declarar: escribe { typing-words-claim }.
terminal-must-pass = No tienes cartas. Pasa el turno a { LIST($names, type: "or") }: escribe { $example }.
terminal-may-pass = Pide, declara o pasa el turno a { LIST($names, type: "or") }: escribe { $example }.
terminal-claim-or-pass = Declara o pasa el turno a { LIST($names, type: "or") }: escribe { $example }.
terminal-seconds =
    { $count ->
        [one] Tienes { $count } segundo.
       *[other] Tienes { $count } segundos.
    }
terminal-countdown = Tiempo: { $count } s
terminal-also-a-card = «{ $word }» también es una carta. Para pedirla, escribe: { $example }
terminal-page-more = Pulsa Enter para ver más.
terminal-page-back = Pulsa Enter para volver a la mesa.

terminal-hand-over = Le toca a { $name }. { $name }, pulsa Enter cuando nadie más mire.
terminal-others-may-claim = Antes, cualquier otra persona puede escribir { typing-words-claim }.
terminal-look-alone = { $name }, pulsa Enter cuando nadie más mire.
terminal-hide-cards = Pulsa Enter para ocultar tus cartas.

terminal-offer-claim = Escribe { typing-words-claim } para hacerlo ahora, o pulsa Enter para seguir.
terminal-stop-to-claim = Pulsa Enter para detener la mesa y declarar.
terminal-table-waits = La mesa espera. Escribe { typing-words-claim }, o pulsa Enter para seguir.
terminal-only-claim = No es tu turno: solo puedes declarar.
terminal-who-claims = ¿Quién declara: { LIST($names, type: "or") }?
terminal-not-a-claimer = No es ninguno de esos nombres, así que se cancela la declaración.
terminal-claim-which = ¿Qué declaras: { LIST($families, type: "or") }? (o { typing-words-cancel })
terminal-claim-who-has = ¿Quién tiene { FORM($card, "card-object") }: { LIST($names, type: "or") }? (o { typing-words-cancel })
terminal-claim-teammates = Nombra a alguien de tu equipo: { LIST($names, type: "or") }.
terminal-claim-summary = Declaras { $family }: { LIST($holdings, separator: "; ") }.
terminal-claim-confirm = ¿Declaras así? ({ typing-words-yes } o { typing-words-no })
terminal-claim-cancelled = Se canceló la declaración.

terminal-help-ask = Para pedir, escribe un nombre y lo que quieres. Si solo puedes pedir a una persona, no hace falta el nombre.
terminal-help-example = Por ejemplo: { $example }
terminal-help-claim = { typing-words-claim }: una declaración paso a paso. Escribe { typing-words-cancel } para dejarla.
terminal-help-claim-in-full = { $example }: una declaración en una línea. Tus cartas se añaden solas.
terminal-help-pass = { typing-words-pass } a NOMBRE: cede el turno cuando no tienes cartas.
terminal-help-pass-on = { typing-words-pass } a NOMBRE: cede el turno tras acertar una declaración, o cuando no tienes cartas.
terminal-command-hand = { typing-words-hand }: tus cartas.
terminal-command-score = { typing-words-score }: grupos, puntos y cartas en cada mano.
terminal-command-last = { typing-words-last }: la última pregunta y su respuesta.
terminal-command-history = { typing-words-history }: todo lo jugado, si la mesa lo permite.
terminal-command-hint = { typing-words-hint }: una jugada recomendada, y por qué.
terminal-command-clues = { typing-words-clues }: lo que el juego ha revelado a toda la mesa.
terminal-command-rules = { typing-words-rules }: las reglas de esta mesa.
terminal-command-quit = { typing-words-quit }: deja la mesa. La partida se guarda tras cada jugada.

terminal-rules-section = { $heading }: { LIST($sentences, separator: " ") }
terminal-no-hand-showing = No hay ninguna mano a la vista.
terminal-nobody-asked = Nadie ha pedido nada todavía.
terminal-only-latest = En esta mesa solo se puede ver la última pregunta.
terminal-no-hints = En esta mesa se juega sin consejos.
terminal-no-hints-without-history = No hay consejos si solo se puede ver la última pregunta (--history last).
terminal-nothing-to-do = Ahora no tienes nada que hacer.

terminal-no-cards = No tienes cartas.
terminal-hand = Tu mano: { $cards }.
terminal-jokers-held =
    { $count ->
        [one] un comodín
       *[other] { count-in-words } comodines
    }
terminal-hand-heading = Tu mano:
terminal-hand-family = { CAPITAL($family) }: { LIST($cards, separator: ", ") }.
terminal-hand-lacks =
    { $cards ->
        [one] Te falta { LIST($cards, "card") }.
       *[other] Te faltan { LIST($cards, "card") }.
    }

terminal-glance-pond = Estanque: { $count }.
terminal-glance-cards = Cartas: { LIST($tallies, separator: ", ") }.
terminal-glance-score = Puntos: { LIST($tallies, separator: ", ") }.
terminal-your-team = { $team } (tu equipo)
terminal-score-for = { $score } ({ $families })
terminal-score-player =
    { $count ->
        [one] { $name }: { $score }, { $count } carta en la mano.
       *[other] { $name }: { $score }, { $count } cartas en la mano.
    }
terminal-score-pond =
    { $count ->
        [one] Estanque: { $count } carta.
       *[other] Estanque: { $count } cartas.
    }
terminal-score-team = { $team } ({ $players }): { $score }.
terminal-score-void = De nadie: { $families }.

terminal-board-known-deal = (reparto conocido)
terminal-board-pond =
    { $count ->
        [0] Estanque vacío
       *[other] Estanque { $count }
    }
terminal-board-team = { $team }: { $score }
terminal-board-void = De nadie:
terminal-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
terminal-speaker = { $name }:
terminal-joker = comodín
terminal-face-joker = JK
terminal-face-joker-colour =
    { $red ->
        [yes] R
       *[no] N
    }
terminal-held-heading = { $family }:
terminal-labels = { LIST($cards, separator: ", ") }
terminal-held-lacking =
    { $cards ->
        [one] falta
       *[other] faltan
    } { LIST($cards, separator: ", ") }
terminal-see-lacking = (Escribe { typing-words-hand } para ver lo que te falta.)

terminal-rules-games = Juegos (gofish rules JUEGO explica uno; gofish play --preset JUEGO lo inicia)
terminal-rules-house-rules = Reglas de la casa (--rule CLAVE=VALOR), con el valor habitual primero
terminal-rules-a-file = un archivo
terminal-rules-a-number = un número

terminal-review-heading =
    { $count ->
        [one] Análisis: { $title }, { $count } jugada.
       *[other] Análisis: { $title }, { $count } jugadas.
    }
terminal-review-players = Jugadores: { $players }.
terminal-review-open = Todas las manos están a la vista.
terminal-review-seen-by =
    { $you ->
        [yes] Solo ves lo que viste al jugar.
       *[no] Solo ves lo que vio { $name }.
    }
terminal-review-move = Jugada { $number } de { $last }: { $title }.
terminal-review-timeout = Se acabó el tiempo, así que la mesa hizo esta jugada.
terminal-review-stand-in = Esta jugada la hizo un bot { $kind }, como suplente.
terminal-review-clues = Pistas públicas: { $clues }
terminal-review-own-view =
    { $you ->
        [yes] Desde tu punto de vista: { $clues }
       *[no] Desde el punto de vista de { $name }: { $clues }
    }
terminal-review-known = Lo que el juego había revelado antes de esta jugada:
terminal-review-nothing-known = Nada todavía.
terminal-review-finding =
    { $mistake ->
        [yes] Error. { $title }. { $text }
       *[no] { $title }. { $text }
    }
terminal-review-finding-at = Jugada { $number }. { $finding }
terminal-review-hand =
    { $name ->
        [nameless] Tu mano: { $cards }.
       *[other] Mano de { $name }: { $cards }.
    }
terminal-review-no-cards = sin cartas
terminal-review-jokers =
    { $count ->
        [one] { $count } comodín
       *[other] { $count } comodines
    }
terminal-review-families = { LIST($families, separator: "; ") }
terminal-review-scored =
    { $moments ->
        [0] { $side }: { $score }.
       *[other] { $side }: { $score }, en { $moments }.
    }
terminal-review-moment =
    { $number ->
        [0] el reparto
       *[other] la jugada { $number }
    }
terminal-review-chart = El marcador, del reparto a la última jugada:
terminal-review-play-again = Para repetir este reparto: gofish play --deal ARCHIVO
terminal-review-no-such-player = No está claro quién es { $typed }. Elige: { LIST($names, type: "or") }.
terminal-review-last-move = Las jugadas llegan hasta la { $last }.
terminal-review-no-findings = No hay hallazgos después de esta jugada.
terminal-review-prompt = Enter: seguir, { typing-words-review-back }: atrás, { typing-words-review-finding }: hallazgo, { typing-words-review-summary }: resumen, ?: más, { typing-words-review-quit }: salir

terminal-review-key-next = Enter o { typing-words-review-next }
terminal-review-help-next = la jugada siguiente
terminal-review-key-back = { typing-words-review-back }
terminal-review-help-back = la jugada anterior
terminal-review-key-number = 12
terminal-review-help-number = ir a la jugada 12; 0 es el reparto y { typing-words-review-end }, la última
terminal-review-key-finding = { typing-words-review-finding }
terminal-review-help-finding = el siguiente hallazgo, como un acierto seguro sin aprovechar
terminal-review-key-clues = { typing-words-review-clues }
terminal-review-help-clues = todo lo que el juego había revelado antes de esta jugada
terminal-review-key-as = { typing-words-review-as } NOMBRE
terminal-review-help-as = ver solo lo que vio esa persona
terminal-review-key-all = { typing-words-review-all }
terminal-review-help-all = ver todas las manos
terminal-review-key-moments = { typing-words-review-moments }
terminal-review-help-moments = los momentos clave de cada cual
terminal-review-key-summary = { typing-words-review-summary }
terminal-review-help-summary = el resultado, el marcador y los hallazgos de cada cual
terminal-review-key-quit = { typing-words-review-quit }
terminal-review-help-quit = salir
