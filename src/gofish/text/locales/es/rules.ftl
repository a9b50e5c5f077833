rule-title-deck = { $game }, con la baraja «{ $deck }»
rule-title-house = { $game }, con reglas de la casa
rule-title-deck-house = { $game }, con la baraja «{ $deck }» y reglas de la casa

rule-heading-aim = El objetivo
rule-heading-deal = El reparto
rule-heading-turn = Tu turno
rule-heading-books = Los grupos
rule-heading-end = El final
rule-heading-oddities = Conviene saber
rule-heading-asking = Pedir
rule-heading-claiming = Declarar
rule-heading-running-out = Sin cartas

rule-a-unit =
    { $unit ->
        [rank] un valor
        [half-suit] un medio palo
       *[family] una familia
    }
rule-same-unit =
    { $unit ->
        [rank] del mismo valor
        [half-suit] del mismo medio palo
       *[family] de la misma familia
    }
rule-aim-pairs = Junta grupos. Cada grupo es una pareja: dos cartas { rule-same-unit }.
rule-aim = Junta grupos. Un grupo son las { count-in-words } cartas { rule-same-unit }.
rule-deck = La baraja, «{ $deck }», tiene { $count } cartas.
rule-deck-with-jokers = La baraja, «{ $deck }», tiene { $count } cartas y dos comodines.
rule-deal-all = Se reparten todas las cartas, aunque a alguien le toque una más.
rule-deal-two-players = Si juegan dos, cada cual recibe hasta 10 cartas y el resto forma un estanque.
rule-deal =
    { $count ->
        [one] Cada cual recibe { $count } carta. El resto queda boca abajo: es el estanque.
       *[other] Cada cual recibe { $count } cartas. El resto queda boca abajo: es el estanque.
    }
rule-deal-usual = Cada cual recibe 7 cartas (5 si juegan cuatro o más; menos si la baraja no alcanza). El resto queda boca abajo: es el estanque.

rule-ask-card = Pide a alguien una carta que te falte, de { rule-a-unit } que tengas.
rule-ask-held = Pide a alguien { rule-a-unit } que tengas.
rule-ask-any = Pide a alguien { rule-a-unit } cualquiera que siga en juego.
rule-hit-card = Si la tiene, te la da y vuelves a pedir.
rule-hit = Si tiene cartas de esas, te las da todas y vuelves a pedir.
rule-miss-left = Si no, el turno pasa a tu izquierda.
rule-miss-asked = Si no, el turno pasa a quien le pediste.
rule-fish-left = Si no, ¡a pescar! Roba una carta del estanque, si quedan, y el turno pasa a tu izquierda.
rule-fish-asked = Si no, ¡a pescar! Roba una carta del estanque, si quedan, y el turno pasa a quien le pediste.
rule-lucky-draw = Si pescas justo lo que pediste, muéstralo y vuelve a pedir.
rule-no-lucky-draw = Tu turno termina aunque pesques justo lo que pediste.
rule-foul = Pedir { rule-a-unit } que no tienes es falta: el turno pasa a la izquierda.

rule-lay = En cuanto completas un grupo, lo bajas boca arriba. Eso nunca cambia el turno.
rule-third-card = Con tres iguales, bajas una pareja y te quedas con la tercera.
rule-jokers = Los comodines no se piden. Completan un grupo en cuanto pueden, con al menos una carta normal.
rule-spares = Las cartas que sobran de un grupo con comodín se añaden a ese grupo, sin sumar puntos.
rule-only-jokers = Una mano con solo comodines cuenta como vacía.
rule-refill-hand = Si te quedas sin cartas, robas otra mano enseguida, mientras dure el estanque.
rule-refill-one = Si te quedas sin cartas, robas una en tu turno, mientras dure el estanque.
rule-sit-out = Sin cartas y sin nada que robar, dejas de jugar.

rule-ending-all-books = La partida termina cuando se baja el último grupo.
rule-ending-pond-and-hand = La partida termina cuando el estanque está vacío y alguien se queda sin cartas.
rule-ending-first-out = La partida termina cuando alguien se queda sin cartas.
rule-ending-without-pond = La partida termina cuando alguien se queda sin cartas.
rule-most-books = Gana quien tiene más grupos.
rule-most-points = El grupo de ases vale 4; el de reyes, 3; el de reinas, 2; el de jotas, 1, y los demás, 0. Gana quien suma más puntos.
rule-tie-shared = Si hay empate, se comparte la victoria.
rule-tie-most-cards = Si hay empate, gana quien tiene más cartas en la mano.
rule-stall = La partida también termina si no se roba, baja ni declara nada en { NUMBER($asks) } preguntas.

rule-teams = Dos equipos de { $count } se sientan alternados.
rule-teams-any-size = Dos equipos de 2, 3 o 4 se sientan alternados.
rule-teams-aim =
    Se reparten las { $cards } cartas. Forman { $families } { $unit ->
        [rank] valores
        [half-suit] medios palos
       *[family] familias
    } de { count-in-words } cartas, y gana el equipo que se lleve más.
rule-teams-aim-points = Se reparten todas las cartas. Un medio palo alto vale 2 puntos y cualquier otro vale 1. Gana el equipo con más puntos.
rule-half-suits = Las cartas bajas van del dos al siete, y las altas, del nueve al as.
rule-half-suits-no-sevens = Las cartas bajas van del as al seis, y las altas, del ocho al rey.
rule-half-suits-with-eights = Las cartas bajas van del dos al siete, y las altas, del nueve al as. Los ochos y dos comodines forman otro medio palo.
rule-teams-ask = Pide a alguien del equipo rival una carta que te falte, de { rule-a-unit } que tengas.
rule-teams-answer = Si la tiene, te la da y vuelves a pedir. Si no, es su turno.
rule-teams-bluff = Para despistar, también puedes pedir una carta que tienes. Esa pregunta siempre falla.
rule-teammates = Dentro de un equipo no se puede pedir ni hablar de las cartas.
rule-claim-own-turn = En tu turno puedes declarar { rule-a-unit }: di quién de tu equipo tiene cada una de sus cartas. No hace falta que tú tengas ninguna.
rule-claim-any-time = En cualquier momento, si tienes cartas, puedes declarar { rule-a-unit }: di quién de tu equipo tiene cada una de sus cartas. No hace falta que tú tengas ninguna.
rule-claim-scores = Si aciertas, puntúa tu equipo. Si el equipo rival tiene alguna, puntúa el rival.
rule-misplaced-void = Si tu equipo las tiene todas pero te equivocas de persona, no puntúa nadie.
rule-misplaced-opponents = Si tu equipo las tiene todas pero te equivocas de persona, puntúa el equipo rival.
rule-claim-shown = Las cartas se muestran y salen del juego. Declarar nunca cambia el turno.
rule-claim-moves-turn = Las cartas se muestran y salen del juego. Si aciertas, es tu turno, y puedes pasarlo a alguien de tu equipo que tenga cartas. Si no, el turno pasa a la primera persona del equipo rival, por tu izquierda, que tenga cartas.
rule-pass = Si te toca y no tienes cartas, pasas el turno a alguien de tu equipo que tenga o, si no hay nadie, al equipo rival.
rule-claim-the-rest = Cuando el otro equipo se queda sin cartas, quien tiene el turno declara todo lo que queda.
rule-teams-end = La partida termina cuando todo está declarado. Si hay empate, ganan los dos equipos.
rule-teams-end-majority = La partida termina cuando un equipo tiene más de la mitad de los puntos, es decir, { $needed } de { $all }, o cuando todo está declarado. Si hay empate, ganan los dos equipos.

rule-odd-two-players =
    { $count ->
        [one] Entre dos y sin estanque se sabría la otra mano, así que cada cual recibe { $count } carta y el resto forma un estanque.
       *[other] Entre dos y sin estanque se sabría la otra mano, así que cada cual recibe { $count } cartas y el resto forma un estanque.
    }
rule-odd-few-score = Con esta baraja solo dan puntos los grupos de { $families }.
rule-odd-alike = Algunas cartas son iguales, así que se distinguen con un número.
rule-odd-pairs-end-soon = Las parejas vacían pronto una mano, así que la partida puede terminar en el reparto o poco después.
rule-odd-small-hands = Con tan pocas cartas repartidas, la partida puede terminar al primer acierto.
rule-odd-no-refill = La partida termina antes de que se pueda robar otra mano, así que la regla de la mano vacía no se aplica.
rule-odd-no-draws = Sin estanque nadie roba, así que las reglas de robar no se aplican.
rule-odd-no-fouls = Se puede pedir cualquier familia, así que no hay faltas.
rule-odd-ties-shared = Tras el último grupo nadie tiene cartas, así que en un empate se sigue compartiendo la victoria.
rule-odd-no-claims = Solo se declara en los juegos por equipos, así que las reglas de declarar no se aplican.

option-book-size = Un grupo es
option-book-size-none = toda la familia
option-book-size-2 = una pareja
option-hand-size = Cartas por persona
option-hand-size-none = las de siempre
option-pond = El estanque
option-pond-true = tiene las cartas que sobran
option-pond-false = no hay: se reparte todo
option-ask-for = Se pide
option-ask-for-family = una familia
option-ask-for-card = una carta concreta
option-must-hold = Puedes pedir
option-must-hold-true = solo una familia que tengas
option-must-hold-false = cualquier familia
option-wrong-ask = Pedir una familia que no tienes
option-wrong-ask-refuse = no se puede
option-wrong-ask-lose-turn = te quita el turno
option-lucky-draw = Pescar lo que pediste
option-lucky-draw-true = te da otro turno
option-lucky-draw-false = termina tu turno
option-after-miss = Tras un fallo, el turno pasa
option-after-miss-left = a la izquierda
option-after-miss-asked = a quien le pediste
option-refill = Sin cartas, robas
option-refill-hand = otra mano enseguida
option-refill-one = una carta, en tu turno
option-ending = La partida termina
option-ending-all-books = con el último grupo
option-ending-pond-and-hand = estanque y una mano vacíos
option-ending-first-out = al vaciarse una mano
option-ending-majority = con la mayoría de los puntos
option-scoring = Puntuación
option-scoring-books = un punto por grupo
option-scoring-tournament = as 4, rey 3, reina 2, jota 1
option-scoring-high-double = los altos 2, el resto 1
option-tie-break = En un empate
option-tie-break-shared = se comparte la victoria
option-tie-break-most-cards = gana quien tiene más cartas
option-jokers = Comodines
option-jokers-false = ninguno
option-jokers-true = dos
option-teams = Equipos
option-teams-false = ninguno
option-teams-true = dos
option-claim-when = Se declara
option-claim-when-own-turn = en tu turno
option-claim-when-any-time = en cualquier momento
option-misplaced-claim = Confundir manos de tu equipo al declarar
option-misplaced-claim-void = no da puntos a nadie
option-misplaced-claim-opponents = da puntos al rival
option-after-claim = Tras declarar bien
option-after-claim-stay = el turno no cambia
option-after-claim-team = juegas o pasas el turno
option-ask-own = Pedir una carta que tienes
option-ask-own-false = no se puede
option-ask-own-true = se puede, para despistar

bot-kind-random = Bot al azar
bot-kind-random-summary = Pide cualquier cosa.
bot-kind-gentle = Bot amable
bot-kind-gentle-summary = Casi siempre te deja ganar. Ideal para peques.
bot-kind-beginner = Bot principiante
bot-kind-beginner-summary = Se le olvida casi todo.
bot-kind-regular = Bot normal
bot-kind-regular-summary = Recuerda todo lo que se dice.
bot-kind-expert = Bot experto
bot-kind-expert-summary = Calcula las probabilidades y oculta lo que puede. Nunca espía.
