talk-addressed = { $name }, { $question }
talk-question-family = ¿tienes { FORM($family, "plural") }?
talk-question-card = ¿tienes { FORM($card, "card-object") }?
talk-question-word = ¿tienes { $word }?
talk-go-fish = ¡A pescar!
talk-sorry = No, lo siento.
talk-here-you-are = Sí, toma.
talk-here-are =
    { $count ->
        [one] Sí, toma una carta.
       *[other] Sí, toma { count-in-words } cartas.
    }
talk-claim = Declaro { $family }.
talk-written = { $name }: { $text }

talk-bare-no = No.
talk-bare-yes = Sí.
talk-bare-count = { CAPITAL(count-in-words) }.
talk-bare-foul = Falta.

dialogue-question = ¿Tienes { "{}" }?
dialogue-yes = Sí, toma.
dialogue-no = No, lo siento.
dialogue-go-fish = No. ¡A pescar!

talk-turn =
    { $player ->
        [you] Te toca.
       *[other] Le toca a { $player }.
    }
talk-turn-again =
    { $player ->
        [you] Te toca otra vez.
       *[other] Le toca otra vez a { $player }.
    }
talk-timeout =
    { $player ->
        [you] Se te acabó el tiempo.
       *[other] A { $player } se le acabó el tiempo.
    }
talk-pass =
    { $player ->
        [you] Pasas el turno a { $target }.
       *[other]
            { $target ->
                [you] { $player } te pasa el turno.
               *[other] { $player } pasa el turno a { $target }.
            }
    }
talk-foul =
    { $player ->
        [you] ¡Falta! No tienes { $none }, así que el turno pasa a la izquierda.
       *[other] ¡Falta! { $player } no tiene { $none }, así que el turno pasa a la izquierda.
    }
talk-dealt-you =
    { $count ->
        [one] Recibes { $count } carta.
       *[other] Recibes { $count } cartas.
    }
talk-dealt = Se reparten las cartas.
talk-some-cards =
    { $count ->
        [one] una carta
       *[other] { count-in-words } cartas
    }
talk-draw =
    { $player ->
        [you] Robas { FORM($cards, "card-object") }.
       *[other] { $player } roba { FORM($cards, "card-object") }.
    }
talk-refill =
    { $player ->
        [you] Te quedas sin cartas y robas { FORM($cards, "card-object") }.
       *[other] { $player } se queda sin cartas y roba { FORM($cards, "card-object") }.
    }
talk-lucky =
    { $player ->
        [you] ¡Qué suerte! Pescas { FORM($cards, "card-object") }, justo lo que pediste.
       *[other] ¡Qué suerte! { $player } pesca { FORM($cards, "card-object") }, justo lo que pidió.
    }
talk-lay =
    { $player ->
        [you] ¡Bajas { $book }
       *[other] ¡{ $player } baja { $book }
    }{ talk-with-jokers }!
talk-lay-for-points =
    { $player ->
        [you] ¡Bajas { $book }
       *[other] ¡{ $player } baja { $book }
    }{ talk-with-jokers }! { $points ->
        [0] No da puntos.
        [one] Vale { $points } punto.
       *[other] Vale { $points } puntos.
    }
talk-book-of =
    { $pair ->
        [yes] una pareja de { $family }
       *[no] un grupo de { $family }
    }
talk-book-named =
    { $pair ->
        [yes] una pareja: { $family }
       *[no] un grupo: { $family }
    }
talk-with-jokers =
    { $jokers ->
        [0] { "" }
        [1] , con un comodín
       *[other] , con los dos comodines
    }
talk-spare =
    { $player ->
        [you] Pones { FORM($cards, "card-object") } en el grupo del comodín, sin sumar puntos.
       *[other] { $player } pone { FORM($cards, "card-object") } en el grupo del comodín, sin sumar puntos.
    }
talk-skip =
    { $player ->
        [you] No tienes a quién pedir, así que el turno pasa a la izquierda.
       *[other] { $player } no tiene a quién pedir, así que el turno pasa a la izquierda.
    }

talk-claim-was = La declaración: { LIST($holdings, separator: "; ") }.
talk-claim-held = { LIST($holdings, separator: "; ") }.
talk-claim-in-fact = En realidad, { LIST($holdings, separator: "; ") }.
talk-has =
    { $player ->
        [you] tú tienes { FORM($cards, "card-object") }
       *[other] { $player } tiene { FORM($cards, "card-object") }
    }
talk-had =
    { $player ->
        [you] tú tenías { FORM($cards, "card-object") }
       *[other] { $player } tenía { FORM($cards, "card-object") }
    }
talk-claim-right = ¡Correcto!
talk-claim-misplaced = Incorrecto: el equipo tenía todas las cartas, pero en otras manos.
talk-claim-wrong = Incorrecto: el equipo rival tenía alguna carta.
talk-nobody-scores = Nadie se lleva el punto.
talk-team-scores =
    { $team ->
        [0] Punto para las Estrellas.
       *[1] Punto para las Lunas.
    }
talk-team-double =
    { $team ->
        [0] Dos puntos para las Estrellas.
       *[1] Dos puntos para las Lunas.
    }

talk-move-ask = pide { FORM($what, "card") } a { $target }
talk-move-pass = pasa el turno a { $target }
talk-move-claim = declara { $family }: { LIST($holdings, separator: "; ") }

talk-end-all-books = Ya se bajaron todas las cartas: se acabó la partida.
talk-end-pond-and-hand = El estanque está vacío y alguien se quedó sin cartas: se acabó la partida.
talk-end-first-out = Alguien se quedó sin cartas: se acabó la partida.
talk-end-stall = Nadie robó ni bajó nada en { NUMBER($asks) } preguntas: se acabó la partida.
talk-end-claimed = Ya está todo declarado: se acabó la partida.
talk-end-majority = Un equipo ya tiene más de la mitad de los puntos: se acabó la partida.
talk-teams-level = Los equipos empatan a { $score }, así que ganan los dos.
talk-team-beat =
    { $team ->
        [0] ¡Las Estrellas ganan a las Lunas por { $high } a { $low }!
       *[1] ¡Las Lunas ganan a las Estrellas por { $high } a { $low }!
    }
talk-win =
    { $player ->
        [you] ¡Ganas con { $score }!
       *[other] ¡{ $player } gana con { $score }!
    }
talk-shared-win = ¡Victoria compartida, con { $score } por cabeza: { $players }!
talk-tie-break = Hubo empate, así que gana quien tiene más cartas en la mano: { $counts }.
talk-tally = { $what } { $count }
talk-points =
    { $player ->
        [you] Sumas { $points }.
       *[other] { $player } suma { $points }.
    }
talk-points-for =
    { $player ->
        [you] Sumas { $points }: { $books }.
       *[other] { $player } suma { $points }: { $books }.
    }
score-books =
    { $count ->
        [one] { $count } grupo
       *[other] { $count } grupos
    }
score-pairs =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
score-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
teams-line = Equipos: { $stars } (Estrellas) contra { $moons } (Lunas).
