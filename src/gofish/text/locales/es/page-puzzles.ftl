page-puzzles = Acertijos
page-puzzles-about = Cada uno sale de una partida y se resuelve sin adivinar. Si aciertas a la primera, ganas una estrella.
page-puzzles-all = Todos los acertijos
page-puzzles-making = Pescando un acertijo…
page-puzzles-solve = Resolver
page-puzzles-look-again = Volver a verlo
page-puzzles-level = Nivel { $level }
page-puzzles-number = N.º { $number }
page-puzzles-stars = Estrellas: { $count } de { $most }

page-puzzles-daily = El acertijo de hoy
page-puzzles-daily-about = El mismo para todo el mundo. El del lunes es fácil y el del domingo, difícil.
page-puzzles-daily-solved = ¡Resuelto! Mañana habrá otro.
page-puzzles-streak = { $days } días seguidos
page-puzzles-kind-who = ¿Quién tiene seguro un siete?
page-puzzles-kind-hit = Busca el acierto seguro
page-puzzles-kind-claim = Haz la declaración
page-puzzles-about-who = Escucha las preguntas y cuenta las cartas.
page-puzzles-about-hit = Primero, ¡A pescar!; desde el nivel 3, Literature.
page-puzzles-about-claim = Literature: di quién tiene cada carta de un medio palo.
page-puzzles-own = De tus partidas
page-puzzles-own-about = Si en Literature se te escapa una declaración que podías deducir, vuelve aquí como acertijo.
page-puzzles-own-waiting =
    { $count ->
        [one] { $count } declaración que se te escapó espera otro intento.
       *[other] { $count } declaraciones que se te escaparon esperan otro intento.
    }
page-puzzles-own-done = Ya repasaste todas las declaraciones que se te escaparon.
page-puzzles-game-gone = Ese acertijo sale de una partida que no está en este dispositivo.

page-puzzles-rules = Las reglas que necesitas
page-puzzles-table = La mesa ahora
page-puzzles-cards-now = Cuántas cartas tienen ahora
page-puzzles-pond = Estanque
page-puzzles-hand = Tu mano ahora
page-puzzles-your-team = Cartas de tu equipo ahora
page-puzzles-opponents = Cartas del equipo rival ahora
page-puzzles-held = Tienes
page-puzzles-not-held = No tienes
page-puzzles-left = Siguen en juego
page-puzzles-notes = Tus notas
page-puzzles-notes-about = Toca una casilla una vez para «no» y dos para «sí».
page-puzzles-mark-blank = sin marcar
page-puzzles-mark-no = no
page-puzzles-mark-yes = sí

page-puzzles-answer = Tu respuesta
page-puzzles-ask-what = ¿Qué pides?
page-puzzles-ask-whom = ¿A quién?
page-puzzles-check = Comprobar
page-puzzles-hint = Pista
page-puzzles-show = Ver la respuesta
page-puzzles-hint-clues =
    { $clues ->
        [1] Fíjate en la pregunta { $clues }.
       *[other] Fíjate en las preguntas { $clues }.
    }
page-puzzles-from-clues =
    { $clues ->
        [1] Por la pregunta { $clues }
       *[other] Por las preguntas { $clues }
    }
page-puzzles-hint-count = Cuenta las cartas de cada mano.
page-puzzles-result-star = ¡A la primera!
page-puzzles-result-solved = ¡Correcto!
page-puzzles-result-tried = Todavía no. Prueba otra vez.
page-puzzles-result-shown = La respuesta
page-puzzles-also = También vale: { $text }
page-puzzles-next = Siguiente acertijo
page-puzzles-next-level = Pasar al nivel { $level }
page-puzzles-same-level = Otro como este
page-puzzles-more = Más acertijos
