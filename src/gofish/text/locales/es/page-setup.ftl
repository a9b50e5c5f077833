home-play-now = Jugar ya
home-bubble = ¿Tienes sietes?
home-ways = Formas de jugar
home-friends = Jugar con amigos
home-friends-detail = Cada cual en su teléfono
home-child-detail = Con dibujos y voz: sin leer
home-choose = Elegir un juego
home-words = Tus propias palabras
home-words-detail = Una lista, para jugar o imprimir
home-promise = Sin cuentas, sin chat y sin rastreo.
home-code = ¿Tienes un código?
home-code-unknown = Revisa las letras. No hay ninguna mesa ni clase con ese código. Si están bien, puede que ya se haya cerrado.
home-join = Entrar
home-earlier = Otras mesas
home-tables = Tus mesas
home-back-to = Volver a { $game } en { $code }
setup-title = Prepara una mesa
setup-game = Juego
setup-deck = Baraja
setup-house-rules = Reglas de la casa
setup-settings = Ajustes de la mesa
setup-as-usual = Como siempre
setup-class = Jugar con una clase
setup-print = Imprimir esta baraja
setup-open = Abrir la mesa
setup-deal = Repartir
setup-shelf-teams = En dos equipos
setup-shelf-named = Pide cada carta por su nombre
setup-ask-by = Pedir por
setup-families = Familias en juego
setup-all = Las { $count }
setup-random = { $count } al azar
setup-person = Una persona
setup-bot = Bot
setup-friend = Persona
setup-this-device = En este dispositivo
setup-by-link = Por enlace o en este dispositivo
setup-fewer = Menos jugadores
setup-more = Más jugadores
setup-seat = Asiento { $number }
setup-out-of-date = Algunas de estas opciones ya no están disponibles.
setup-drop-rule = Quitar la regla antigua
setting-children = Para peques
setting-children-detail = Cartas grandes, voz y toques para dar cartas y pescar.
setting-children-rule = Toca tus cartas para darlas y toca el estanque para pescar.
setting-open = Cartas a la vista
setting-open-detail = Quienes juegan ven todas las manos. Los bots y el público, no.
setting-silent = En silencio
setting-silent-detail = No se dice ni suena nada, salvo las preguntas.
setting-hints = Consejos
setting-hints-detail = Se puede consultar qué jugar o qué ha revelado el juego.
setting-no-hints = Sin consejos
setting-no-hints-rule = En esta mesa se juega sin consejos.
setting-pace = Ritmo
setting-slow = Lento
setting-normal = Normal
setting-fast = Rápido
setting-timer = Tiempo por turno
setting-timer-off = Sin límite
setting-timer-label = { $seconds } s por turno
setting-history = Historial
setting-history-all = Toda la partida
setting-history-last = Solo la última pregunta
setting-history-label = Solo última pregunta
setting-history-rule = Puedes volver a ver la última pregunta y su respuesta, pero nada anterior.
setting-known-deal = Reparto conocido
setting-known-deal-rule = Este reparto ya se jugó, así que alguien puede recordar las cartas.
setting-heading = En esta mesa
home-choose-detail =
    { $count ->
        [one] { $count } juego y tus reglas de la casa
       *[other] { $count } juegos y tus reglas de la casa
    }
home-code-length =
    { $count ->
        [one] El código de una mesa tiene { $count } letra.
       *[other] El código de una mesa tiene { $count } letras.
    }
setup-shelf-plain = ¡A pescar!
setup-rules-changed =
    { $count ->
        [one] { $count } regla cambiada
       *[other] { $count } reglas cambiadas
    }
setup-column = { $heading } ({ $word })
setup-column-number = Columna { $number }
setting-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
setting-timer-rule =
    { $seconds ->
        [one] Tras { $seconds } segundo, la mesa pide o pasa al azar por ti.
       *[other] Tras { $seconds } segundos, la mesa pide o pasa al azar por ti.
    }

clash = No se puede combinar { $first } con { $others }. { $reason }
clash-with-rule = «{ $label }: { $value }»
clash-with-own-rule = { $rule } (una regla de { $game })
clash-with-teams = un juego por equipos
clash-with-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
clash-with-deck = la baraja «{ $deck }»
clash-because-book_size = Sus familias tienen un número impar de cartas.
clash-because-scoring = No tiene ases, reyes, reinas ni jotas.
clash-because-high-double = No tiene medios palos altos.
clash-because-pair_with = No todas sus familias tienen complementaria.
clash-because-jokers = Ya tiene sus propios comodines.
clash-because-hand_size = No quedarían cartas para el estanque.
clash-use-rule = Usar { $rule }
clash-use-deck = Usar la baraja «{ $deck }»
setup-after-claim-team = Si declaras bien, el turno es tuyo y puedes pasarlo a alguien de tu equipo. Si fallas, es del equipo rival.
