refusal-name-blank = Un nombre necesita al menos una letra, un número o un símbolo.
refusal-name-too-long = Un nombre puede tener { $most } caracteres como máximo.
refusal-name-unprintable = Un nombre no puede tener caracteres de control: { $name }.
refusal-bad-picture = Elige uno de los dibujos disponibles.

refusal-unknown-bot = No hay ningún bot llamado { $given }. Los bots son: { $names }.
refusal-deal-players = Ese reparto es para { $players } jugadores, no para { $count }.
refusal-unseats = Eso dejaría a { $name } sin asiento.
refusal-teacher-only = Solo quien da la clase puede cambiar su juego.
refusal-class-too-large = Una clase puede tener { $most } mesas como máximo.
refusal-seats-empty =
    { $count ->
        [one] Queda { $count } asiento libre. Espera a alguien más o añade bots.
       *[other] Quedan { $count } asientos libres. Espera a más gente o añade bots.
    }
refusal-already-started = La partida de esta mesa ya empezó.

refusal-host-only = Solo puede hacerlo quien dirige la mesa.
refusal-present-only = Solo puede hacerlo alguien que esté en la mesa.
refusal-seated-only = Solo puede hacerlo alguien que tenga asiento.
refusal-own-seat-only = Solo puede hacerlo quien ocupa ese asiento.
refusal-hosting-computer-only = Solo se puede hacer desde la computadora que aloja el juego.

refusal-table-full = En esta mesa no quedan asientos.
refusal-no-seat = Ese asiento no existe en esta mesa.
refusal-seat-taken = Ese asiento está ocupado.
refusal-nobody-there = Ninguna persona ocupa ese asiento.
refusal-queue-full = Ya hay demasiada gente pidiendo asiento.
refusal-no-longer-asking = Esa persona ya no pide asiento.
refusal-no-room = En este juego no cabe nadie más.
refusal-still-here = { $name } sigue aquí.
refusal-not-a-bot = Solo se puede ceder el asiento de un bot.
refusal-not-until-next-game = Ese asiento no se puede ceder hasta la próxima partida.

refusal-transfer-pending = Ya hay alguien pidiendo ese asiento.
refusal-transfer-lapsed = Esa solicitud de asiento caducó.
refusal-another-must-answer = Esa solicitud debe responderla otra persona de la mesa.
refusal-only-they-can-answer = Hasta que { $name } lleve { $seconds } segundos ausente, nadie más puede responder.
refusal-device-has-no-place = Este dispositivo ya no tiene lugar en esta mesa.
refusal-seat-moved = El asiento de { $name } pasó a otro dispositivo.
refusal-not-approved = No se aprobó tu solicitud de asiento.
refusal-removed = Ya no tienes lugar en esta mesa.
refusal-too-many-windows = Este asiento está abierto en demasiadas ventanas.

refusal-not-started = La partida aún no ha empezado.
refusal-not-over = La partida aún no ha terminado.
refusal-deal-unfinished = Solo se puede repetir el reparto de una partida terminada.
refusal-moved-on = El juego avanzó. Mira otra vez y luego juega.
refusal-cannot-claim = Ahora no puedes declarar.
refusal-held = { $name } está declarando. El juego sigue en un momento.
refusal-hold-used = La mesa ya no te espera más, pero aún puedes declarar.
refusal-hints-off = En esta mesa se juega sin consejos.
refusal-no-record-yet = No hay registro hasta que termine la partida.
refusal-no-record = Esta mesa no tiene esa partida terminada.
refusal-too-long-to-review = Esta partida es demasiado larga para analizarla en el navegador. Prueba con `gofish review FILE`.

refusal-not-found = No hay nada en esa dirección.
refusal-no-table = No hay ninguna mesa con ese código. Las mesas se cierran tras { $days } días sin jugar.
refusal-damaged-table = La partida guardada de esta mesa está dañada y no se puede abrir.
refusal-connection-closed = Esa conexión con la mesa se cerró.
refusal-no-invitation = Nadie más puede entrar en este servidor hasta que se admitan teléfonos.
refusal-no-network = Esta computadora no está en ninguna red. Conéctala al wifi y vuelve a intentarlo.
refusal-bad-host = Este servidor no responde al nombre { $name }. Quien lo administra puede permitirlo con --allow-host o --public-url.
refusal-bad-origin = Las páginas de otros sitios no pueden usar este servidor.

refusal-too-many-requests = Demasiadas solicitudes a la vez. Espera un momento y vuelve a intentarlo.
refusal-too-many-openings = Se abrieron demasiadas mesas desde aquí. Espera un poco y vuelve a intentarlo.
refusal-too-many-guesses = Se probaron demasiados códigos incorrectos desde aquí. Espera un poco y vuelve a intentarlo.
refusal-too-many-pages = Hay demasiadas páginas abiertas desde esta dirección.
refusal-too-many-players = Este servidor no admite más jugadores.
refusal-too-many-tables = Este servidor no admite más mesas. Inténtalo más tarde.
refusal-storage-limit =
    A este servidor le queda poco espacio: guarda { $games ->
        [one] una partida
       *[other] { NUMBER($games) } partidas
    } y su límite (storage_mb) es de { $limit } MB. Las partidas en curso continúan. Avisa a quien lo administra.
refusal-too-many-onlookers = Esta mesa no admite más público.
refusal-too-large = Es demasiado grande: el límite es de { NUMBER($limit) } KiB.
refusal-too-slow = La solicitud tardó demasiado en llegar.
refusal-too-much-work = Eso es más trabajo del que permite el servidor.
refusal-busy = El servidor está ocupado. Vuelve a intentarlo en un momento.
refusal-too-busy-for-a-table = El servidor está demasiado ocupado para abrir otra mesa. Vuelve a intentarlo en un minuto.
refusal-worker-unstarted = El proceso auxiliar del servidor no pudo iniciarse ({ $cause }). Vuelve a intentarlo.
refusal-worker-died = El proceso auxiliar del servidor se cerró con el código de salida { $code }. Vuelve a intentarlo.
refusal-storage-failed = Falló el almacenamiento del servidor ({ $cause }), así que no se cambió nada. Avisa a quien lo administra y vuelve a intentarlo.
refusal-server-error = Algo salió mal en el servidor.
