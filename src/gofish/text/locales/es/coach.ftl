hint-word-cards = cartas de «{ $word }»
hint-the-word-cards = las cartas de «{ $word }»
    .all = todas las cartas de «{ $word }»
    .single = una de las cartas de «{ $word }»
hint-at-least = al menos { $held }
hint-percent =
    { $bound ->
        [under] de menos del { NUMBER($chance, style: "percent") }
        [over] de más del { NUMBER($chance, style: "percent") }
        [about] de cerca del { NUMBER($chance, style: "percent") }
       *[exact] del { NUMBER($chance, style: "percent") }
    }

hint-suggestion = { CAPITAL($move) }.
hint-holds-asked = { $player } pidió { $family } y no ha dado ninguna de esas cartas.
hint-holds-asked-card = { $player } pidió { FORM($all, "single") } y no ha dado ninguna de esas cartas.
hint-holds-won = { $player } pidió { $family }, acertó y tiene { $held }.
hint-holds-fished = { $player } pidió { $family }, pescó con suerte y tiene { $held }.
hint-holds-deduced = Por lo jugado, se sabe que { $player } tiene { $held }.
hint-has-won = { $player } pidió y consiguió { FORM($cards, "card-object") }, y aún tiene { hint-those-cards }.
hint-has-fished = { $player } pescó { FORM($cards, "card-object") }, y aún tiene { hint-those-cards }.
hint-those-cards =
    { $count ->
        [one] esa carta
       *[other] esas cartas
    }
hint-has-deduced = Por descarte, { $player } tiene { FORM($cards, "card-object") }.
hint-lacks-gave-card = { $player } entregó { FORM($card, "card-object") }{ hint-card-since }.
hint-lacks-gave = { $player } entregó { FORM($all, "all") } que tenía{ hint-family-since }.
hint-lacks-foul = { $player } cometió falta al pedir sin tener { $family }{ hint-family-since }.
hint-lacks-asked-card = { $player } pidió { FORM($card, "card") }{ hint-card-since }.
hint-lacks-denied-card = { $player } dijo que no tenía { FORM($card, "card-object") }{ hint-card-since }.
hint-lacks-denied = { $player } dijo que no tenía { $family }{ hint-family-since }.
hint-card-since =
    { $drawn ->
        [0] , y desde entonces no ha recibido esa carta
       *[other] , pero desde entonces ha robado { hint-unseen-cards }
    }
hint-family-since =
    { $drawn ->
        [0] , y desde entonces no ha recibido ninguna de esas cartas
       *[other] , pero desde entonces ha robado { hint-unseen-cards }
    }
hint-unseen-cards =
    { $drawn ->
        [one] { $drawn } carta oculta
       *[other] { $drawn } cartas ocultas
    }
hint-own = Tienes { $held }.
hint-own-book =
    { $pair ->
        [yes] Tienes { $held }, así que si aciertas haces pareja.
       *[no] Tienes { $held }, así que si aciertas completas un grupo.
    }
hint-chance = La probabilidad de acertar es { $chance }.
hint-best-chance = La probabilidad de acertar es { $chance }, y ninguna pregunta la supera.
hint-poor-chance = Lo más probable es que falles: la probabilidad de acertar es { $chance }.
hint-best-poor-chance = Lo más probable es que falles: la probabilidad de acertar es { $chance }, pero ninguna pregunta la supera.
hint-sure-to-hit = Es un acierto seguro.
hint-longest = Tienes { $held }, y de ninguna otra familia tienes más.
hint-draws = Aunque falles, robas una carta del estanque.
hint-draws-quietly = Aunque falles, robas una carta del estanque, y la pregunta no revela nada nuevo.
hint-draws-book =
    La probabilidad de que esa carta complete { $pair ->
        [yes] la pareja
       *[no] el grupo
    } es { $chance }.
hint-exposed = Ya se sabe que tienes { $family }, así que esta pregunta revela poco.
hint-would-show = Pedir { FORM($what, "card") } a { $target } tiene una probabilidad { $chance }, pero revelaría a toda la mesa que tienes { $family }, y podrían quitarte esas cartas.
hint-hands-over = Pedir { FORM($what, "card") } a { $target } tiene una probabilidad { $chance }, pero un fallo le daría el turno a { $target }.
hint-taken-back = Pedir { FORM($what, "card") } a { $target } es un acierto seguro, pero si no completas el grupo, cualquiera podría pedirte esas cartas y llevárselas todas.
hint-could-take = Con el turno, { $player } podría llevarse { FORM($cards, "card-object") } con toda seguridad.
hint-no-hit = No puedes acertar con ninguna pregunta.
hint-signal =
    { $unit ->
        [half-suit] La pregunta revela a toda la mesa que no tienes { FORM($card, "card-object") } y que tienes otra carta de su medio palo.
       *[family] La pregunta revela a toda la mesa que no tienes { FORM($card, "card-object") } y que tienes otra carta de su familia.
    }
hint-lucky-draw =
    { $count ->
        [one] Si fallas, pescas en un estanque de { $count } carta y, con suerte, conservas el turno.
       *[other] Si fallas, pescas en un estanque de { $count } cartas y, con suerte, conservas el turno.
    }
hint-sure-claim = Sabes con certeza dónde están { FORM($all, "all") }.
hint-guess = En esta declaración hay que adivinar quién tiene { FORM($cards, "card-object") }.
hint-forced-guess = Solo puedes declarar, y hay que adivinar quién tiene { FORM($cards, "card-object") }.
hint-hand-size =
    { $player ->
        [you] Tienes { hint-cards }.
       *[other] { $player } tiene { hint-cards }.
    }
hint-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }

aid-nothing = Aún no se sabe nada seguro de ninguna mano.
aid-including = { $held } (contando { FORM($cards, "card-object") })
aid-holds =
    { $player ->
        [you] Tienes { aid-holdings }.
       *[other] { $player } tiene { aid-holdings }.
    }
aid-lacks =
    { $player ->
        [you] No tienes { LIST($families, separator: " ni ") }.
       *[other] { $player } no tiene { LIST($families, separator: " ni ") }.
    }
aid-lacks-cards =
    { $player ->
        [you] No tienes { aid-missing }.
       *[other] { $player } no tiene { aid-missing }.
    }
aid-holdings =
    { $nested ->
        [yes] { LIST($holdings, "card-object", separator: "; ") }
       *[no] { LIST($holdings, "card-object") }
    }
aid-missing =
    { $nested ->
        [yes] { LIST($missing, "card-object-nor", separator: "; ni ") }
       *[no] { LIST($missing, "card-object-nor", separator: " ni ") }
    }

## Verbs that agree with $player, for the messages below. The first three open a sentence.

review-had =
    { $player ->
        [you] Tenías
       *[other] { $player } tenía
    }
review-had-not =
    { $player ->
        [you] No tenías
       *[other] { $player } no tenía
    }
review-had-done =
    { $player ->
        [you] Habías
       *[other] { $player } había
    }
review-tener =
    { $player ->
        [you] tenías
       *[other] tenía
    }
review-haber =
    { $player ->
        [you] habías
       *[other] había
    }
review-asked =
    { $player ->
        [you] Pediste { FORM($what, "card") } a { $target }
       *[other]
            { $target ->
                [you] { $player } te pidió { FORM($what, "card") }
               *[other] { $player } pidió { FORM($what, "card") } a { $target }
            }
    }
review-could-ask =
    { $player ->
        [you] Podrías haber pedido { FORM($what, "card") } a { $target }
       *[other]
            { $target ->
                [you] { $player } podría haberte pedido { FORM($what, "card") }
               *[other] { $player } podría haber pedido { FORM($what, "card") } a { $target }
            }
    }
review-claimed =
    { $player ->
        [you] Declaraste
       *[other] { $player } declaró
    }

##

review-holds = { review-had } { aid-holdings }.
review-lacks = { review-had-not } { LIST($families, separator: " ni ") }.
review-lacks-cards = { review-had-not } { aid-missing }.
review-holds-asked = { review-had-done } pedido { $family } y no { review-haber } dado ninguna de esas cartas.
review-holds-asked-card = { review-had-done } pedido { FORM($all, "single") } y no { review-haber } dado ninguna de esas cartas.
review-holds-won = { review-had-done } pedido { $family } con acierto, y { review-tener } { $held }.
review-holds-fished = { review-had-done } pedido { $family } y pescado con suerte, y { review-tener } { $held }.
review-holds-deduced = Por lo jugado, se sabía que { $player } { review-tener } { $held }.
review-has-won = { review-had-done } pedido y conseguido { FORM($cards, "card-object") }, y aún { review-tener } { hint-those-cards }.
review-has-fished = { review-had-done } pescado { FORM($cards, "card-object") }, y aún { review-tener } { hint-those-cards }.
review-has-deduced =
    { $player ->
        [you] Tenías { FORM($cards, "card-object") }.
       *[other] Por descarte, { $player } tenía { FORM($cards, "card-object") }.
    }
review-lacks-gave-card = { review-had-done } entregado { FORM($card, "card-object") }{ review-card-since }.
review-lacks-gave = { review-had-done } entregado { FORM($all, "all") } que { review-tener }{ review-family-since }.
review-lacks-foul = { review-had-done } cometido falta al pedir sin tener { $family }{ review-family-since }.
review-lacks-asked-card = { review-had-done } pedido { FORM($card, "card") }{ review-card-since }.
review-lacks-denied-card = { review-had-done } dicho que no { review-tener } { FORM($card, "card-object") }{ review-card-since }.
review-lacks-denied = { review-had-done } dicho que no { review-tener } { $family }{ review-family-since }.
review-lacks-deduced-card = Por descarte, { $player } no { review-tener } { FORM($card, "card-object") }.
review-lacks-deduced = Por descarte, { $player } no { review-tener } { $family }.
review-card-since =
    { $drawn ->
        [0] , y desde entonces no { review-haber } recibido esa carta
       *[other] , pero desde entonces { review-haber } robado { hint-unseen-cards }
    }
review-family-since =
    { $drawn ->
        [0] , y desde entonces no { review-haber } recibido ninguna de esas cartas
       *[other] , pero desde entonces { review-haber } robado { hint-unseen-cards }
    }
review-own = { review-had } { $held }.
review-own-book =
    { $pair ->
        [yes] { review-had } { $held }, así que un acierto completaba una pareja.
       *[no] { review-had } { $held }, así que un acierto completaba un grupo.
    }
review-sure-to-hit = El acierto era seguro.
review-cannot-hit = Con esa pregunta no se podía acertar.
review-chance = La probabilidad de acertar era { $chance }.
review-bluff = { review-had } ya esa carta: la pregunta era un farol.
review-sure-claim =
    { $player ->
        [you] Podías
       *[other] { $player } podía
    } saber con certeza dónde estaban { FORM($all, "all") }.
review-guess = En esta declaración había que adivinar quién tenía { FORM($cards, "card-object") }.
review-forced-guess = { review-had-not } más opción que declarar, y había que adivinar quién tenía { FORM($cards, "card-object") }.
review-hand-size = { review-had } { hint-cards }.

review-namesake = { $name } ({ $number })
review-known-deal = Era un reparto conocido: ya se había jugado antes.
review-open-hands = Esta partida se jugó con las cartas a la vista.
review-quick = Este es un análisis rápido: no da probabilidades y solo encuentra lo que el juego dejó claro.
review-unfinished =
    { $count ->
        [one] La partida está sin terminar, tras { $count } jugada.
       *[other] La partida está sin terminar, tras { $count } jugadas.
    }
review-too-long = La partida tiene { NUMBER($count) } jugadas, y un análisis admite { NUMBER($most) } como máximo.
review-no-asks =
    { $player ->
        [you] No hiciste ninguna pregunta.
       *[other] { $player } no hizo ninguna pregunta.
    }
review-hits =
    { $player ->
        [you] Acertaste
       *[other] { $player } acertó
    } { $hits } de { $asks ->
        [one] { $asks } pregunta
       *[other] { $asks } preguntas
    }.
review-expected-hits =
    Con lo que { $player ->
        [you] podías
       *[other] { $player } podía
    } ver, el promedio sería de { NUMBER($expected, minimumFractionDigits: 1) } aciertos.

review-title-deal = El reparto
review-title-ask = { review-asked }
review-title-pass =
    { $player ->
        [you] Pasaste el turno a { $target }
       *[other]
            { $target ->
                [you] { $player } te pasó el turno
               *[other] { $player } pasó el turno a { $target }
            }
    }
review-title-claim = { review-claimed } { $all }

review-draw =
    { $player ->
        [you] Robas { talk-some-cards }: { $drawn }.
       *[other] { $player } roba { talk-some-cards }: { $drawn }.
    }
review-refill =
    { $player ->
        [you] Te quedas sin cartas y robas { talk-some-cards }: { $drawn }.
       *[other] { $player } se queda sin cartas y roba { talk-some-cards }: { $drawn }.
    }

review-passed-title = Un acierto seguro sin aprovechar: { $what }
review-passed =
    { $moves ->
        [one] { review-could-ask } en la jugada { $moves }.
       *[other] { review-could-ask } en las jugadas { $moves }.
    }
review-passed-often = { review-could-ask } en { $count } jugadas, entre la { $first } y la { $last }.
review-passed-taken =
    { $player ->
        [you] Lo aprovechaste en la jugada { $move }.
       *[other] { $player } lo aprovechó en la jugada { $move }.
    }
review-passed-left =
    { $finished ->
        [yes] Seguía ahí al terminar la partida.
       *[no] Seguía ahí al terminar el registro.
    }
review-passed-mistake =
    Habría completado { $pair ->
        [yes] una pareja
       *[no] un grupo
    }, que al final { $player ->
        [you] bajaste tú
       *[other] bajó { $player }
    } en la jugada { $move }.
review-passed-lost = La oportunidad se perdió en la jugada { $move }.
review-hopeless-title = Una pregunta sin acierto posible: { $what }
review-hopeless = { review-asked }.
review-hopeless-signal = Una pregunta así puede hacerse a propósito, para avisar de algo al equipo o elegir a quién le toca.
review-hopeless-bluff = Una pregunta así puede hacerse a propósito, para no revelar el resto de la mano.
review-claim-title = Una declaración deducible: { $all }
review-claim-held = { review-had } { FORM($all, "all") }.
review-claim-left =
    { $finished ->
        [yes] Nadie había declarado esas cartas al terminar la partida.
       *[no] Nadie había declarado esas cartas al terminar el registro.
    }
review-claim-lost = { review-claimed } mal esas cartas en la jugada { $move }, y el punto se perdió.
review-claim-gift =
    { $team ->
        [0] { review-claimed } mal esas cartas en la jugada { $move }. El punto fue para las Estrellas.
       *[1] { review-claimed } mal esas cartas en la jugada { $move }. El punto fue para las Lunas.
    }
review-claim-at-once = { review-claimed } esas cartas enseguida.
review-claim-later = { review-claimed } esas cartas en la jugada { $move }.
