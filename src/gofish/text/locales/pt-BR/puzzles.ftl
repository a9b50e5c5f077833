puzzle-unknown = Esse desafio não existe.

puzzle-who = Quem com certeza tem { $held }?
puzzle-hit = Ache um pedido que seja acerto garantido.
puzzle-claim = Declare { $all }: quem tem cada carta?
puzzle-missed =
    { $wrongly ->
        [yes] Na jogada { $move } da sua partida, esta declaração deu errado. Dava para deduzir.
       *[no] Na jogada { $move } da sua partida, dava para fazer esta declaração.
    }

puzzle-rule-hold = Você só pode pedir um valor que tem na mão.
puzzle-rule-hand-over = Quem recebe o pedido entrega todas as cartas que tiver desse valor.
puzzle-rule-book = Cada valor tem quatro cartas. Quem junta as quatro baixa na hora.
puzzle-rule-dealt = Não há lago: toda carta em jogo está na mão de alguém.
puzzle-rule-hold-card = Você pede uma carta a um adversário, e precisa ter uma carta do mesmo meio-naipe.
puzzle-rule-lack = Você não pode pedir uma carta que já tem.
puzzle-rule-bluff = Nesta mesa vale blefar, pedindo uma carta que você já tem.

puzzle-latest-play = Tudo o que acabou de acontecer, em ordem.
puzzle-some-asks = Os pedidos que envolvem { $families }, em ordem. Desde o pedido 1, essas cartas só mudaram de mão como aparece aqui.
puzzle-no-clues = Neste aqui você não precisa de nenhum pedido.
puzzle-ask = { subject } pede { FORM($what, "object") } para { $target }.

puzzle-must-have = { $player } com certeza tem { $held }.
puzzle-must-have-card = { $player } com certeza tem { FORM($card, "object") }.
puzzle-sure-hit = Pedir { FORM($what, "object") } para { $target } é acerto garantido.
puzzle-cannot-have = { $player } não pode ter { FORM($family, "none") }.
puzzle-cannot-have-card = { $player } não pode ter { FORM($card, "object") }.
puzzle-unproved = Nada prova que { $player } tenha { FORM($family, "object") }.
puzzle-unproved-card = Nada prova que { $player } tenha { FORM($card, "object") }.
puzzle-other-deal = Isto também bateria com todas as pistas: { LIST($holdings, separator: "; ") }.
puzzle-drawn-unseen = Não dá para contar com uma carta que você não viu.
puzzle-never-asked = { $player } não pede { FORM($family, "none") } aqui, e as cartas desse valor que você não vê podem estar todas em outro lugar.

puzzle-own = Entre { $all }, você só tem { FORM($cards, "object") }.
puzzle-empty =
    { $players ->
        [1] { $players } está sem cartas.
       *[other] { $players } estão sem cartas.
    }
puzzle-asked = { $player } pediu { FORM($family, "object") } e não entregou nenhuma dessas cartas depois, então tem { $held }.
puzzle-needed = Para pedir, { $player } precisava ter { FORM($all, "one-of") }, e ainda tem essa carta.
puzzle-needed-unmoved = Para fazer o pedido { $number }, { $player } precisava ter { FORM($all, "one-of") }. Naquele momento, { LIST($holdings, separator: "; ") }. Então { $player } tinha outra, e continua com ela.
puzzle-got = Para pedir { FORM($family, "object") }, { $player } já precisava ter uma dessas cartas. Depois recebeu mais { $more } e não entregou nenhuma, então tem { $held }.
puzzle-neither = { $player } pediu { FORM($card, "object") } e { $target } disse que não tinha, então a carta não está em nenhuma dessas duas mãos.
puzzle-no-book = { $player } tem no máximo { $held }, porque um grupo completo é baixado na hora.

puzzle-room = { $player } só tem { hint-cards }, então tem no máximo { $held }.
puzzle-room-left = { $player } só tem { hint-cards }, incluindo { $known }. Sobra espaço para no máximo { $held }.
puzzle-full =
    { $count ->
        [1] { $player } só tem { hint-cards }, já identificada acima.
       *[other] { $player } só tem { hint-cards }, todas já identificadas acima.
    }
puzzle-fill = Só { $families } continuam em jogo, e { $player } tem { hint-cards }.
puzzle-placed = Com isso, já se sabe onde estão { FORM($all, "all") }.
puzzle-leftover = O lago está vazio, e { $held } têm que estar em algum lugar.
puzzle-nobody-else = Só { $player } pode ter { FORM($card, "object") }, então a carta está com { $player }.
puzzle-only = Então a carta que permitiu a { $player } pedir só pode ser { FORM($card, "object") }.
puzzle-crowd = Então as cartas que permitiram a { $players } pedir só podem ser { FORM($cards, "object") }, em alguma ordem. Ninguém mais tem essas cartas.
puzzle-so-holds = Então { $player } tem { $held }.
puzzle-so-has-cards = Então { $player } tem { FORM($cards, "object") }.
puzzle-so-lacks = Então { $player } não tem { FORM($family, "none") }.
puzzle-so-lacks-card = Então { $player } não tem { FORM($card, "object") }.

terminal-puzzle-how = Digite um número ou um nome da lista, { $give_up } para ver a resposta ou { typing-words-quit } para encerrar.
terminal-puzzle-who-has = Quem tem { FORM($card, "object") }?
terminal-puzzle-listed = { $label }: { LIST($items, separator: ", ") }
terminal-puzzle-none-missed = Essa partida não tem nenhuma declaração perdida para virar desafio.
