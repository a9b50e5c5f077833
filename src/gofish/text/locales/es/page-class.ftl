home-teachers = Para docentes
home-classes = Tus clases
home-class-teach = Tu clase: { $title } ({ $code })
home-class-join = Volver a la clase: { $title } ({ $code })
table-in-class = Mesa { $number }
ending-in-class = La próxima partida empieza enseguida.

class-classes = Tus clases
class-intro = Tus alumnos entran con un solo código y tú diriges todas las mesas desde una pantalla.
class-new = Nueva clase
class-pupils =
    { $count ->
        [one] { $count } alumno
       *[other] { $count } alumnos
    }
class-stage-waiting = Sin empezar
class-stage-playing = En juego
class-stage-paused = En pausa
class-stage-ended = Sesión terminada
class-earlier-tables = Mesas que abriste antes
class-earlier-watch = Mirar la mesa { $number }
class-earlier-manage = Dirigir la mesa { $number }
class-no-key = Este dispositivo no tiene la llave docente de esa clase. Abre en él el enlace docente.
class-finding = Buscando la clase…

class-name = Nombre de la clase (opcional)
class-per-table = Alumnos por mesa
class-bots = Bots por mesa
class-bot-kind = Tipo de bot
class-limit = Tiempo límite
class-no-limit = Sin límite
class-minutes = { $count } min
class-automatic = Formar los grupos por mí
class-automatic-detail = También con quien llegue tarde. Los bots ocupan los lugares que sobren, y puedes mover a cualquiera.
class-made-up = Nombres inventados
class-made-up-detail = Cada alumno recibe un nombre como Panda y no escribe el suyo.
class-open = Abrir la clase
class-change = Cambiar la clase o su juego
class-change-detail = El código y los alumnos se conservan. Cada mesa usará las reglas nuevas en su próxima partida.

class-code = Código de la clase { $letters }
class-code-larger = Mostrar el código QR
class-code-smaller = Ocultar el código QR
class-unreachable = Por ahora los dispositivos de tus alumnos no llegan a esta clase.
class-here = Presentes: { $here } de { $count }
class-time-left = Tiempo restante
class-nobody = Tus alumnos aparecerán aquí al entrar.
class-without-table = Sin mesa: { $count }
class-will-be-grouped = Tendrán mesa cuando empieces. Toca un nombre para moverlo, cambiarlo o quitarlo.
class-how-to-group = Toca algunos nombres y luego elige su mesa.
class-game-number = Partida { $number }
class-finished = Terminada
class-as-it-stood = puntuada tal como iba
class-no-games = En esta sesión no se jugó ninguna partida.
class-stuck = ¿necesita ayuda?
class-away-bot = ausente, juega un bot
class-next-game = próxima partida
class-on-turn = Le toca
class-won = Ganó
class-comeback = { $name } pide volver desde otro dispositivo. Comprueba que su pantalla muestre { $check }.
class-comeback-doubtful = Su primer dispositivo sigue conectado.

class-start = Empezar
class-pause = Pausar
class-resume = Seguir
class-extend = Sumar { $count } min
class-end = Terminar la sesión
class-end-detail = Todas las partidas se detienen ahora y se puntúan tal como van.
class-next-lesson = Otra sesión
class-regroup = Mezclar grupos
class-regroup-waiting = Los grupos nuevos reemplazan a los que formaste.
class-regroup-playing = Todas las partidas se puntúan tal como van, y los grupos nuevos empiezan otras.
class-deal-again = Repartir de nuevo en la mesa { $number }
class-deal-again-detail = Su partida se puntúa tal como va. Quien espere esta mesa entra en la nueva.
class-deal = Repartir
class-move-to = Mover a la mesa { $number }
class-move-to-new = Mover a una mesa nueva
class-rename = Cambiar el nombre
class-new-name = Nombre nuevo
class-remove-detail = Un bot termina de jugar su mano. Las respuestas ya dadas quedan en el informe.
class-more = Más
class-door = Admitir alumnos nuevos
class-door-detail = Quien ya está en la clase siempre puede pedir volver.
class-link = Enlace docente
class-link-detail = Abre esta clase en otro dispositivo. Quien lo tenga puede dirigir la clase y leer el informe, así que no lo proyectes.
class-show = Mostrar
class-delete = Eliminar la clase
class-delete-detail = Los nombres de los alumnos, sus partidas y sus respuestas se borran del servidor. No se puede deshacer.
class-delete-confirm = Eliminar para siempre
class-kept =
    Una clase se elimina tras { $days ->
        [one] { $days } día
       *[other] { $days } días
    } sin usarse.

class-report = Informe
class-report-detail = El informe muestra los errores de cada alumno. Si estás proyectando esta pantalla, deja de hacerlo antes.
class-report-needs-recall = Las respuestas se anotan en los juegos con «{ page-recall-name }» activado y en los de parejas que se complementan, como Suma diez.
class-report-in-play = Las respuestas de una partida se añaden cuando termina.
class-lesson = Sesión
class-all-lessons = Todas las sesiones

class-join-title = Entra en la clase
class-first-name = Tu nombre
class-name-given = Recibirás un nombre para jugar.
class-join = Entrar
class-closed = Por ahora no pueden entrar alumnos nuevos.
class-was-here = Ya entré con otro dispositivo
class-who = ¿Quién eres?
class-name-taken = Ese nombre ya está en la clase
class-someone-else = Soy otra persona
class-who-detail = Si ya entraste con otro dispositivo, toca tu nombre.
class-show-number = Muéstrale este número a tu profe
class-show-number-detail = Así podrá devolverte tu lugar.
class-wait-start = Esperando a que tu profe empiece
class-wait-table = Esperando a que tu profe te dé una mesa
class-wait-next-game = Esperando la próxima partida de tu mesa
class-ended = La sesión terminó
class-wait-next-lesson = Si tu profe empieza otra, esta página te llevará a ella.
class-own-score = Partidas: { $games }. Victorias: { $wins }. Puntos: { $points }.
class-paused = En pausa
class-paused-detail = Levanta la vista y escucha. Tus cartas te esperan.
class-not-me = No soy { $name }
class-not-me-detail = Este dispositivo deja ese lugar, y podrás entrar con tu nombre.
class-not-me-confirm = Dejarlo
