# The subject that opens a sentence. Você takes the same verbs as a name does.
subject =
    { $player ->
        [you] Você
       *[other] { $player }
    }

talk-addressed = { $name }, { $question }
talk-question-family =
    você tem { FORM($family, "gender") ->
        [m] algum { FORM($family, "single") }
        [f] alguma { FORM($family, "single") }
       *[other] { FORM($family, "plural") }
    }?
talk-question-card = você tem { FORM($card, "object") }?
talk-question-word = você tem { $word }?
talk-go-fish = Vai pescar!
talk-sorry = Não tenho.
talk-here-you-are = Tenho, toma.
talk-here-are =
    { $count ->
        [1] Tenho, toma uma carta.
       *[other] Tenho, toma { count-in-words } cartas.
    }
talk-claim = Declaro { $family }.
talk-written = { $name }: { $text }

talk-bare-no = Não.
talk-bare-yes = Sim.
talk-bare-count = { CAPITAL(count-in-words) }.
talk-bare-foul = Falta.

dialogue-question = Você tem { "{}" }?
dialogue-yes = Tenho, aqui está.
dialogue-no = Não tenho, desculpe.
dialogue-go-fish = Não. Vai pescar!

talk-turn =
    { $player ->
        [you] Sua vez.
       *[other] Vez de { $player }.
    }
talk-turn-again =
    { $player ->
        [you] Sua vez de novo.
       *[other] { $player } joga de novo.
    }
talk-timeout =
    { $player ->
        [you] Seu tempo acabou.
       *[other] O tempo de { $player } acabou.
    }
talk-pass = { subject } passou a vez para { $target }.
talk-foul = Falta! { subject } não tem { $none }, então a vez passa para a esquerda.
talk-dealt-you = Você recebeu { hint-cards }.
talk-dealt = As cartas foram distribuídas.
talk-some-cards =
    { $count ->
        [1] uma carta
       *[other] { count-in-words } cartas
    }
talk-draw = { subject } comprou { FORM($cards, "object") }.
talk-refill = { subject } ficou sem cartas e comprou { FORM($cards, "object") }.
talk-lucky = Que sorte! { subject } pescou { FORM($cards, "object") }, bem o que pediu.
talk-lay = { subject } baixou { $book }{ talk-with-jokers }!
talk-lay-for-points =
    { subject } baixou { $book }{ talk-with-jokers }! { $points ->
        [0] Não vale ponto.
        [1] Vale { $points } ponto.
       *[other] Vale { $points } pontos.
    }
talk-book-of =
    { $pair ->
        [yes] um par de { $family }
       *[no] um grupo de { $family }
    }
talk-book-named =
    { $pair ->
        [yes] um par: { $family }
       *[no] um grupo: { $family }
    }
talk-with-jokers =
    { $jokers ->
        [0] { "" }
        [1] , com um curinga
       *[other] , com os dois curingas
    }
talk-spare = { subject } juntou { FORM($cards, "object") } ao grupo do curinga, sem marcar ponto.
talk-skip = { subject } não tem a quem pedir, então a vez passa para a esquerda.

talk-claim-was = A declaração: { LIST($holdings, separator: "; ") }.
talk-claim-held = { LIST($holdings, separator: "; ") }.
talk-claim-in-fact = Na verdade, { LIST($holdings, separator: "; ") }.
talk-has = { $player } tem { FORM($cards, "object") }
talk-had = { $player } tinha { FORM($cards, "object") }
talk-claim-right = Acertou!
talk-claim-misplaced = Errou: o time tinha todas, mas em outras mãos.
talk-claim-wrong = Errou: havia carta com o outro time.
talk-nobody-scores = Ninguém marca.
talk-team-scores =
    { $team ->
        [0] Ponto para as Estrelas.
       *[1] Ponto para as Luas.
    }
talk-team-double =
    { $team ->
        [0] Dois pontos para as Estrelas.
       *[1] Dois pontos para as Luas.
    }

talk-move-ask = peça { FORM($what, "object") } para { $target }
talk-move-pass = passe a vez para { $target }
talk-move-claim = declare { $family }: { LIST($holdings, separator: "; ") }

talk-end-all-books = Todos os grupos foram baixados: fim de jogo.
talk-end-pond-and-hand = O lago secou e alguém ficou sem cartas: fim de jogo.
talk-end-first-out = Alguém ficou sem cartas: fim de jogo.
talk-end-stall = Ninguém comprou nem baixou nada em { NUMBER($asks) } pedidos: fim de jogo.
talk-end-claimed = Tudo foi declarado: fim de jogo.
talk-end-majority = Um time tem mais da metade de todos os pontos: fim de jogo.
talk-teams-level = Os times empataram em { $score } a { $score }, e os dois vencem.
talk-team-beat =
    { $team ->
        [0] As Estrelas venceram as Luas por { $high } a { $low }!
       *[1] As Luas venceram as Estrelas por { $high } a { $low }!
    }
talk-win = { subject } venceu com { $score }!
talk-shared-win = { $players } dividem a vitória, com { $score } cada!
talk-tie-break = Deu empate, e venceu quem tinha mais cartas na mão: { $counts }.
talk-tally = { $what } { $count }
talk-points = { subject } marcou { $points }.
talk-points-for = { subject } marcou { $points }: { $books }.
score-books =
    { $count ->
        [1] { $count } grupo
       *[other] { $count } grupos
    }
score-pairs =
    { $count ->
        [1] { $count } par
       *[other] { $count } pares
    }
score-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
teams-line = Times: { $stars } (Estrelas) contra { $moons } (Luas).
