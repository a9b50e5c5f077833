puzzle-unknown = Ese acertijo no existe.

puzzle-who = ¿Quién tiene seguro { $held }?
puzzle-hit = Busca una pregunta que acierte seguro.
puzzle-claim = Declara { $all }: ¿quién tiene cada carta?
puzzle-missed =
    { $wrongly ->
        [yes] En la jugada { $move } de tu partida, esta declaración salió mal. Se podía deducir.
       *[no] En la jugada { $move } de tu partida, podías hacer esta declaración.
    }

puzzle-rule-hold = Solo puedes pedir un valor que tengas.
puzzle-rule-hand-over = Quien recibe la pregunta entrega todas las cartas que tenga de ese valor.
puzzle-rule-book = Hay cuatro cartas de cada valor. Quien junta las cuatro las baja enseguida.
puzzle-rule-dealt = No hay estanque: toda carta en juego está en alguna mano.
puzzle-rule-hold-card = Pides una sola carta a un rival, y debes tener alguna de su medio palo.
puzzle-rule-lack = No puedes pedir una carta que tienes.
puzzle-rule-bluff = En esta mesa puedes pedir de farol una carta que tienes.

puzzle-latest-play = Todo lo que acaba de pasar, en orden.
puzzle-some-asks = Preguntas por { $families }, en orden. Desde la primera, esas cartas solo se han movido como se ve aquí.
puzzle-no-clues = Aquí no necesitas ninguna de las preguntas.
puzzle-ask =
    { $player ->
        [you] Pides { FORM($what, "card") } a { $target }.
       *[other]
            { $target ->
                [you] { $player } te pide { FORM($what, "card") }.
               *[other] { $player } pide { FORM($what, "card") } a { $target }.
            }
    }

puzzle-must-have = Seguro que { $player } tiene { $held }.
puzzle-must-have-card = Seguro que { $player } tiene { FORM($card, "card-object") }.
puzzle-sure-hit = Pedir { FORM($what, "card") } a { $target } es un acierto seguro.
puzzle-cannot-have = { $player } no puede tener { $family }.
puzzle-cannot-have-card = { $player } no puede tener { FORM($card, "card-object") }.
puzzle-unproved = Nada demuestra que { $player } tenga { $family }.
puzzle-unproved-card = Nada demuestra que { $player } tenga { FORM($card, "card-object") }.
puzzle-other-deal = Esto también encaja con todas las pistas: { LIST($holdings, separator: "; ") }.
puzzle-drawn-unseen = No puedes contar con una carta que no has visto.
puzzle-never-asked = { $player } no pide { $family } aquí, y todas las cartas de ese valor que no ves podrían estar en otra parte.

puzzle-own = De { $all }, solo tienes { FORM($cards, "card-object") }.
puzzle-empty =
    { $players ->
        [1] { $players } no tiene cartas.
       *[other] { $players } no tienen cartas.
    }
puzzle-asked = { $player } pidió { $family } y no ha dado ninguna de esas cartas, así que tiene { $held }.
puzzle-needed = Para preguntar, { $player } necesitaba { FORM($all, "single") }, y aún tiene esa carta.
puzzle-needed-unmoved = Para hacer la pregunta { $number }, { $player } necesitaba { FORM($all, "single") }. En ese momento, { LIST($holdings, separator: "; ") }. Así que { $player } tenía otra carta de ese medio palo, y aún la tiene.
puzzle-got = { $player } necesitaba una carta para pedir { $family }, consiguió { $more } más y no ha dado ninguna, así que tiene { $held }.
puzzle-neither = { $player } pidió { FORM($card, "card") } y { $target } dijo que no, así que no está en ninguna de esas dos manos.
puzzle-no-book = { $player } tiene como mucho { $held }, porque con las cuatro cartas habría bajado el grupo.

puzzle-room = { $player } solo tiene { hint-cards }, así que tiene { $held } como mucho.
puzzle-room-left = { $player } solo tiene { hint-cards }, contando { $known }. Le queda sitio para { $held } como mucho.
puzzle-full = { $player } solo tiene { hint-cards }, y por lo dicho arriba no le queda sitio para otra.
puzzle-fill = Solo siguen en juego { $families }, y { $player } tiene { hint-cards }.
puzzle-placed = Con eso ya se sabe dónde están { FORM($all, "all") }.
puzzle-leftover = El estanque está vacío, y hay { $held } que tienen que estar en alguna parte.
puzzle-nobody-else = Solo { $player } puede tener { FORM($card, "card-object") }, así que tiene esa carta.
puzzle-only = Entonces, la carta que permitió preguntar a { $player } tiene que ser { FORM($card, "card") }.
puzzle-crowd = Entonces, las cartas que permitieron preguntar a { $players } tienen que ser { $cards }, en algún orden. Nadie más las tiene.
puzzle-so-holds = Por tanto, { $player } tiene { $held }.
puzzle-so-has-cards = Por tanto, { $player } tiene { FORM($cards, "card-object") }.
puzzle-so-lacks = Por tanto, { $player } no tiene { $family }.
puzzle-so-lacks-card = Por tanto, { $player } no tiene { FORM($card, "card-object") }.

terminal-puzzle-how = Escribe un número o un nombre de la lista, { $give_up } para ver la respuesta, o «{ typing-words-quit }» para terminar.
terminal-puzzle-who-has = ¿Quién tiene esta carta: { $card }?
terminal-puzzle-listed = { $label }: { LIST($items, separator: ", ") }
terminal-puzzle-none-missed = En esa partida no se escapó ninguna declaración que sirva de acertijo.
