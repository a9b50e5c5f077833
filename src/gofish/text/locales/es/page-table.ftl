table-label = La mesa
table-menu = Menú
table-mute = Silenciar
table-watching = Mirando
table-hand = Tu mano
table-wild-jokers = comodines
table-pond-empty = Vacío
table-void = De nadie
table-late = ¡Tiempo!
table-lucky = ¡Qué suerte!
table-pair = ¡Pareja!
table-book = ¡Grupo!
table-bot-plays = juega bot
table-away = ausente
table-on-turn = en turno
table-other = Otra…
table-other-label = Otras cosas que pedir
table-claim = Declarar
table-hint = Consejo
table-memory = Pistas
table-recover = ¿Es tuyo alguno de estos asientos?
table-seconds = { $seconds } s
table-move-unsure = No hay conexión con el juego. Puede que tu jugada llegue; si no, repítela.
table-too-late = El juego avanzó antes de que eso llegara.
table-claiming = { $name } está declarando.
table-drawn = Del estanque para { $name }: { $cards }.
table-laid = Grupo de { $name }: { $family }.
prompt-card = Toca una carta para pedirla.
prompt-family =
    { $unit ->
        [half-suit] Toca un medio palo para pedir.
       *[family] Toca una familia para pedir.
    }
prompt-card-for = Toca la carta que le pides a { $name }.
prompt-whom = Toca a quién le pides { FORM($what, "card") }.
prompt-pass = No tienes cartas. Toca a quién pasas el turno.
prompt-ask-or-pass =
    { $unit ->
        [half-suit] Toca un medio palo para pedir, o a alguien de tu equipo para pasar.
       *[family] Toca una familia para pedir, o a alguien de tu equipo para pasar.
    }
prompt-claim-or-pass = Declara, o toca a alguien de tu equipo para pasar.
prompt-claim = No queda nada que pedir: declara.
prompt-child-turn = { $turn } Toca una carta.
offer-ask = Pedir { FORM($what, "card") } a { $name }
offer-pass = Pasar el turno a { $name }
picker-family = ¿Qué pides?
picker-card = ¿Qué carta pides?
picker-yours = Tuya
picker-bluff = Farol
picker-bluff-label = Farol: { $card }, que ya tienes
table-double = Dos puntos
advice-not-now = Pide un consejo cuando te toque.
advice-none = Ahora no hay nada que aconsejar.
advice-choose = Elijo yo
advice-play = Jugar eso
advice-about-you = Lo que los demás saben de ti
advice-has = Tiene
advice-lacks = No tiene
advice-nothing = No se sabe nada.
advice-public = Solo lo que cualquiera podría deducir escuchando.
history-title = Historial
history-last = En esta mesa solo puedes volver a ver la última pregunta.
history-order = Lo más reciente va primero.
table-rules-title = { $game }: las reglas
claim-title = Declarar
claim-not-held = La mesa no te está esperando, así que el juego puede avanzar.
claim-which =
    { $unit ->
        [half-suit] ¿Qué medio palo?
       *[family] ¿Qué familia?
    }
claim-you-hold = Tienes { $count }
claim-in-hand = En tu mano
claim-check = Revisar
claim-unplaced = Primero di quién tiene esta carta: { $card }.
claim-final = Una declaración no se puede deshacer.
claim-send = Declarar
claim-moved-on = El juego avanzó. Revisa otra vez la declaración.
claim-missed = El juego avanzó antes de que declararas.
menu-invite = Invitar a la mesa { $code }
menu-stop = Terminar esta partida
menu-stop-title = ¿Terminar esta partida?
menu-stop-detail = Se acaba para todos, sin que gane nadie, y la mesa vuelve a la sala.
menu-stop-confirm = Terminarla
menu-give-up = Dejar mi asiento
menu-give-up-title = ¿Dejar tu asiento?
menu-give-up-name = Dejar el asiento de { $name }
menu-give-up-name-title = ¿Dejar el asiento de { $name }?
menu-give-up-detail = Un bot se queda con el asiento para siempre. Si quieres volver luego, basta con cerrar la página.
menu-give-up-confirm = Dejarlo
menu-voice = Voz
menu-voice-detail = Lee en voz alta lo que se dice.
menu-sounds = Sonidos
menu-sounds-detail = Chapoteos y campanitas.
menu-at-once = Sin esperas
menu-at-once-detail = Muestra cada jugada al instante.
menu-night = Noche
menu-night-detail = Colores oscuros.
menu-keys = Teclas: ← → recorren cartas o jugadores, Enter elige, Esc vuelve, ↑ ↓ cambian entre los jugadores y tu mano.
ending-tie = ¡Empate!
ending-you = ¡Ganaste!
ending-name = ¡Gana { $name }!
ending-your-team = ¡Gana tu equipo!
ending-you-share = ¡Compartes la victoria!
ending-shared = ¡Victoria compartida!
ending-again = Jugar otra vez
ending-name-deals = { $name } puede repartir otra vez.
ending-host-deals = Quien dirige la mesa puede repartir otra vez.
ending-next-game = A la próxima partida
ending-to-lobby = Ir a la sala
ending-grown-ups = Para adultos
ending-review = Analizar la partida
ending-change = Cambiar juego o jugadores
ending-download = Descargar el registro
table-said = { $name }: { $text }
table-seconds-left =
    { $seconds ->
        [one] Queda { $seconds } segundo.
       *[other] Quedan { $seconds } segundos.
    }

table-pond = El estanque: { $cards }
table-pond-fish = Pescar en el estanque: { $cards }
table-group = { $family }: { $cards }
table-group-give = Dar { $family }: { $cards }

prompt-fish = Toca el estanque para pescar.
prompt-child-whom = ¿Quién tiene { FORM($what, "card-object") }? Toca a alguien.
prompt-give-one = Toca tu carta de { $family } para darla.
prompt-give-all =
    { FORM($family, "gender") ->
        [m] Toca tus { $family } para darlos.
        [f] Toca tus { $family } para darlas.
       *[other] Toca tus cartas de { $family } para darlas.
    }

claim-held = La mesa te espera. { $clock }
claim-place = { CAPITAL($family) }: ¿quién tiene cada carta?
claim-confirm = { CAPITAL($family) }: ¿declaras así?
claim-mate-has =
    { $count ->
        [one] { $name } tiene { $count } carta.
       *[other] { $name } tiene { $count } cartas.
    }
ending-team =
    { $team ->
        [0] ¡Ganan las Estrellas!
       *[1] ¡Ganan las Lunas!
    }
ending-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
ending-score = Puntos
table-no-voice = Este dispositivo no tiene voz en { $language }, así que esas palabras no se leen.
