hint-word-cards = cartas “{ $word }”
    .object = uma carta “{ $word }”
    .none = nenhuma carta “{ $word }”
hint-the-word-cards = as cartas “{ $word }”
    .all = todas as cartas “{ $word }”
    .one-of = uma carta “{ $word }”
hint-at-least = pelo menos { $held }
hint-percent =
    { $bound ->
        [under] menos de { NUMBER($chance, style: "percent") }
        [over] mais de { NUMBER($chance, style: "percent") }
        [about] cerca de { NUMBER($chance, style: "percent") }
       *[exact] { NUMBER($chance, style: "percent") }
    }

hint-suggestion = { CAPITAL($move) }.
hint-holds-asked = { $player } pediu { FORM($family, "object") } e não entregou nenhuma dessas cartas.
hint-holds-asked-card = { $player } pediu { FORM($all, "one-of") } e não entregou nenhuma dessas cartas.
hint-holds-won = { $player } pediu { FORM($family, "object") }, acertou e tem { $held }.
hint-holds-fished = { $player } pediu { FORM($family, "object") }, deu sorte no lago e tem { $held }.
hint-holds-deduced = O jogo até aqui mostra que { $player } tem { $held }.
hint-has-won = { $player } pediu e levou { FORM($cards, "object") }, e ainda tem { hint-those-cards }.
hint-has-fished = { $player } pescou { FORM($cards, "object") }, e ainda tem { hint-those-cards }.
hint-those-cards =
    { $count ->
        [1] essa carta
       *[other] essas cartas
    }
hint-has-deduced = Por eliminação, { $player } tem { FORM($cards, "object") }.
hint-lacks-gave-card = { $player } entregou { FORM($card, "object") }{ hint-card-since }.
hint-lacks-gave = { $player } entregou { FORM($all, "all") } que tinha{ hint-family-since }.
hint-lacks-foul = { $player } fez falta ao pedir sem ter { FORM($family, "none") }{ hint-family-since }.
hint-lacks-asked-card = { $player } pediu { FORM($card, "object") }{ hint-card-since }.
hint-lacks-denied-card = { $player } disse que não tinha { FORM($card, "object") }{ hint-card-since }.
hint-lacks-denied = { $player } disse que não tinha { FORM($family, "none") }{ hint-family-since }.
hint-card-since =
    { $drawn ->
        [0] , e não recebeu essa carta depois
       *[other] , mas depois comprou { hint-unseen-cards }
    }
hint-family-since =
    { $drawn ->
        [0] , e não recebeu nenhuma dessas cartas depois
       *[other] , mas depois comprou { hint-unseen-cards }
    }
hint-unseen-cards =
    { $drawn ->
        [1] { $drawn } carta sem mostrar
       *[other] { $drawn } cartas sem mostrar
    }
hint-book =
    { $pair ->
        [yes] par
       *[no] grupo
    }
hint-own = Você tem { $held }.
hint-own-book = Você tem { $held }, então um acerto fecha um { hint-book }.
hint-chance = A chance de acertar é de { $chance }.
hint-best-chance = A chance de acertar é de { $chance }, e nenhum pedido tem chance maior.
hint-poor-chance = É provável que não dê certo: a chance de acertar é de { $chance }.
hint-best-poor-chance = É provável que não dê certo: a chance de acertar é de { $chance }, mas nenhum pedido tem chance maior.
hint-sure-to-hit = É acerto garantido.
hint-longest = Você tem { $held }, e nenhuma outra carta se repete mais na sua mão.
hint-draws = Se errar, você ainda compra uma carta do lago.
hint-draws-quietly = Se errar, você ainda compra uma carta do lago, e o pedido não revela nada de novo.
hint-draws-book = A chance de essa carta fechar o { hint-book } é de { $chance }.
hint-exposed = Todo mundo já sabe que você tem { FORM($family, "object") }, então este pedido revela pouco.
hint-would-show = Pedir { FORM($what, "object") } para { $target } tem { $chance } de chance, mas mostraria a todos o que você tem, e poderiam vir buscar as suas cartas ({ $family }).
hint-hands-over = Pedir { FORM($what, "object") } para { $target } tem { $chance } de chance, mas errar daria a vez a { $target }.
hint-taken-back = Pedir { FORM($what, "object") } para { $target } é acerto garantido, mas, se não fechar um grupo, qualquer um pode depois levar todas essas cartas.
hint-could-take = Com a vez, { $player } com certeza poderia levar { FORM($cards, "object") }.
hint-no-hit = Nenhum pedido seu tem como acertar.
hint-signal =
    { $unit ->
        [half-suit] O pedido conta a todos que você não tem { FORM($card, "object") } e tem outra carta desse meio-naipe.
       *[family] O pedido conta a todos que você não tem { FORM($card, "object") } e tem outra carta dessa família.
    }
hint-lucky-draw = Se errar, você pesca num lago de { hint-cards } e, se der sorte, joga de novo.
hint-sure-claim = Você sabe com certeza onde estão { FORM($all, "all") }.
hint-guess = Esta declaração chuta quem tem { FORM($cards, "object") }.
hint-forced-guess = Só resta declarar, e esta declaração chuta quem tem { FORM($cards, "object") }.
hint-hand-size = { subject } tem { hint-cards }.
hint-cards =
    { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }

aid-nothing = O jogo ainda não mostrou nada de certo sobre nenhuma mão.
aid-including = { $held } (incluindo { FORM($cards, "object") })
aid-holds = { subject } tem { aid-holdings }.
aid-lacks = { subject } não tem { aid-families }.
aid-lacks-cards = { subject } não tem { aid-missing }.
aid-families =
    { $families ->
        [1] { LIST($families, "none") }
       *[other] { LIST($families, separator: ", ", last: " nem ") }
    }
aid-holdings =
    { $nested ->
        [yes] { LIST($holdings, "object", separator: "; ") }
       *[no] { LIST($holdings, "object") }
    }
aid-missing =
    { $nested ->
        [yes] { LIST($missing, "object-nor", separator: "; nem ") }
       *[no] { LIST($missing, "object-nor", separator: ", ", last: " nem ") }
    }

review-holds = { subject } tinha { aid-holdings }.
review-lacks = { subject } não tinha { aid-families }.
review-lacks-cards = { subject } não tinha { aid-missing }.
review-holds-asked = { subject } tinha pedido { FORM($family, "object") } e não tinha entregado nenhuma dessas cartas.
review-holds-asked-card = { subject } tinha pedido { FORM($all, "one-of") } e não tinha entregado nenhuma dessas cartas.
review-holds-won = { subject } tinha pedido { FORM($family, "object") } e acertado, e estava com { $held }.
review-holds-fished = { subject } tinha pedido { FORM($family, "object") } e dado sorte no lago, e estava com { $held }.
review-holds-deduced = O jogo até ali mostrava que { $player } tinha { $held }.
review-has-won = { subject } tinha pedido e levado { FORM($cards, "object") }, e continuava com { hint-those-cards }.
review-has-fished = { subject } tinha pescado { FORM($cards, "object") }, e continuava com { hint-those-cards }.
review-has-deduced =
    { $player ->
        [you] Você tinha { FORM($cards, "object") }.
       *[other] Por eliminação, { $player } tinha { FORM($cards, "object") }.
    }
review-lacks-gave-card = { subject } tinha entregado { FORM($card, "object") }{ review-card-since }.
review-lacks-gave = { subject } tinha entregado { FORM($all, "all") } da mão{ review-family-since }.
review-lacks-foul = { subject } tinha feito falta ao pedir sem ter { FORM($family, "none") }{ review-family-since }.
review-lacks-asked-card = { subject } tinha pedido { FORM($card, "object") }{ review-card-since }.
review-lacks-denied-card = { subject } tinha dito não ter { FORM($card, "object") }{ review-card-since }.
review-lacks-denied = { subject } tinha dito não ter { FORM($family, "none") }{ review-family-since }.
review-lacks-deduced-card = Por eliminação, { $player } não tinha { FORM($card, "object") }.
review-lacks-deduced = Por eliminação, { $player } não tinha { FORM($family, "none") }.
review-card-since =
    { $drawn ->
        [0] , sem receber essa carta depois
       *[other] , mas depois tinha comprado { hint-unseen-cards }
    }
review-family-since =
    { $drawn ->
        [0] , sem receber nenhuma dessas cartas depois
       *[other] , mas depois tinha comprado { hint-unseen-cards }
    }
review-own = { subject } tinha { $held }.
review-own-book = { subject } tinha { $held }, então um acerto fecharia um { hint-book }.
review-sure-to-hit = O pedido era acerto garantido.
review-cannot-hit = O pedido não tinha como acertar.
review-chance = A chance de acertar era de { $chance }.
review-bluff = { subject } já tinha essa carta, então o pedido foi um blefe.
review-sure-claim = { subject } podia saber com certeza onde estavam { FORM($all, "all") }.
review-guess = Esta declaração chutou quem tinha { FORM($cards, "object") }.
review-forced-guess = { subject } só podia declarar, e a declaração chutou quem tinha { FORM($cards, "object") }.
review-hand-size = { subject } tinha { hint-cards }.

review-namesake = { $name } ({ $number })
review-known-deal = Esta distribuição era conhecida: já tinha sido jogada.
review-open-hands = Esta partida foi jogada com as cartas abertas.
review-quick = Esta é uma análise rápida: não calcula chances e só acha o que o jogo mostrou claramente.
review-unfinished =
    { $count ->
        [1] A partida parou sem terminar, depois de { $count } jogada.
       *[other] A partida parou sem terminar, depois de { $count } jogadas.
    }
review-too-long = A partida tem { NUMBER($count) } jogadas, e a análise aceita no máximo { NUMBER($most) }.
review-no-asks = { subject } não fez nenhum pedido.
review-hits =
    { $asks ->
        [1] { subject } acertou { $hits } de { $asks } pedido.
       *[other] { subject } acertou { $hits } de { $asks } pedidos.
    }
review-expected-hits = Pelo que { $player } podia ver, a média de acertos seria { NUMBER($expected, minimumFractionDigits: 1) }.

review-title-deal = A distribuição
review-title-ask = { subject } pediu { FORM($what, "object") } para { $target }
review-title-pass = { subject } passou a vez para { $target }
review-title-claim = { subject } declarou { $all }

review-draw = { subject } comprou { talk-some-cards }: { LIST($drawn, "object") }.
review-refill = { subject } ficou sem cartas e comprou { talk-some-cards }: { LIST($drawn, "object") }.

review-passed-title = Acerto garantido que passou: { $what }
review-passed =
    { subject } podia ter pedido { FORM($what, "object") } para { $target }, { $moves ->
        [1] na jogada { $moves }
       *[other] nas jogadas { $moves }
    }.
review-passed-often = { subject } podia ter pedido { FORM($what, "object") } para { $target } em { $count } jogadas, da { $first } à { $last }.
review-passed-taken = { subject } aproveitou na jogada { $move }.
review-passed-left =
    { $finished ->
        [yes] A chance continuava lá quando a partida acabou.
       *[no] A chance continuava lá quando o registro acabou.
    }
review-passed-mistake = Teria fechado um { hint-book }, que { $player } acabou baixando na jogada { $move }.
review-passed-lost = A chance se perdeu na jogada { $move }.
review-hopeless-title = Pedido sem chance: { $what }
review-hopeless = { subject } pediu { FORM($what, "object") } para { $target }.
review-hopeless-signal = Um pedido assim pode ser de propósito, para avisar algo ao time ou escolher quem joga em seguida.
review-hopeless-bluff = Um pedido assim pode ser de propósito, para esconder o resto da mão.
review-claim-title = Declaração que dava para deduzir: { $all }
review-claim-held = { subject } tinha { FORM($all, "all") }.
review-claim-left =
    { $finished ->
        [yes] A partida acabou sem que ninguém declarasse essas cartas.
       *[no] O registro acabou sem que ninguém declarasse essas cartas.
    }
review-claim-lost = { subject } declarou errado na jogada { $move }, e o ponto se perdeu.
review-claim-gift = { subject } declarou errado na jogada { $move }. { talk-team-scores }
review-claim-at-once = { subject } declarou na hora.
review-claim-later = { subject } declarou na jogada { $move }.
