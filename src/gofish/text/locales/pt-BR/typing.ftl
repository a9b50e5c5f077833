typing-words-help = ajuda
typing-words-rules = regras
typing-words-hand = mão
typing-words-score = placar
    .also = pontos
typing-words-last = último
    .also = última
typing-words-history = histórico
typing-words-hint = dica
typing-words-clues = pistas
typing-words-quit = sair
typing-words-claim = declarar
    .also = declaro, declare, declara, eu declaro
typing-words-pass = passar
    .also = passo, passa, passe, eu passo, passo a vez, passar a vez, passa a vez, passe a vez, eu passo a vez
typing-words-cancel = cancelar
    .also = cancela
typing-words-yes = sim
    .also = s
typing-words-no = não
    .also = n
typing-words-rematch = revanche
    .also = outra, de novo

typing-words-review-next = p
    .also = próxima
typing-words-review-back = v
    .also = voltar, anterior
typing-words-review-end = f
    .also = fim
typing-words-review-finding = a
    .also = achado
typing-words-review-clues = i
    .also = pistas
typing-words-review-moments = m
    .also = momentos
typing-words-review-summary = r
    .also = resumo
typing-words-review-quit = s
    .also = sair
typing-words-review-as = como
typing-words-review-all = tudo
    .also = todas, todos

typing-words-openings = peço, peça, pede, pedir, pergunta, pergunto, eu, para, pra, pro, a, ao, o, ei, oi, por favor, então
typing-words-lead-ins =
    se, você, vc, cê, tu, tem, tens, teria, aí, me, dá, dê, passa, quero, eu, algum, alguma, alguns,
    algumas, um, uma, uns, umas, o, a, os, as, de, da, seu, sua, seus, suas, teu, tua, teus, tuas,
    todos, todas, mais, carta, cartas, família
typing-words-closings = por favor, pfv, pf, aí, obrigado, obrigada, carta, cartas, família
typing-words-from = para, pra, pro, a, ao, de, da, do
typing-words-to = para, pra, pro, a, ao, o
typing-words-prefixes = { "" }
typing-words-minor = dos, das, uma, com, por, para, pra, que
typing-words-joker = curinga, curingas, coringa, coringas

typing-words-has = tem, tenho, está, estou, tá, tô, fico, fica
# "A" and "as" are also the ace, so they stand in the names of cards and half-suits instead.
typing-words-the = o, os
typing-words-claim-fillers = e, com, são, estão
typing-words-a = { "" }
typing-words-me = eu, mim, comigo, meu, meus, minha, minhas
typing-words-rest = resto, restante, outras, as outras, demais, as demais, todas, tudo

typing-words-rank-A = { corner-A }
typing-words-rank-2 = 2
typing-words-rank-3 = 3
typing-words-rank-4 = 4
typing-words-rank-5 = 5
typing-words-rank-6 = 6
typing-words-rank-7 = 7
typing-words-rank-8 = 8
typing-words-rank-9 = 9
typing-words-rank-10 = 10
typing-words-rank-J = { corner-J }
typing-words-rank-Q = { corner-Q }
    .also = rainha, rainhas
typing-words-rank-K = { corner-K }

typing-words-suit-C = p
typing-words-suit-D = o
    .also = ouro
typing-words-suit-H = c
    .also = copa
typing-words-suit-S = e
    .also = espada

typing-words-low = baixas
    .also = b, baixa, baixo, baixos, menores
typing-words-high = altas
    .also = alta, alto, altos, maiores

typing-card = { $rank }{ $suit }
    .also = { $rank } { $suit }, { $rank } de { $suit }
typing-rank = { $rank }
typing-half = { $half }{ $suit }
    .also =
        { $half } { $suit }, { $half } de { $suit }, { $suit } { $half }, as { $half } de { $suit },
        as { $suit } { $half }

typing-example-ask = { $target } { $what }
typing-example-ask-for = peço { $what }
typing-example-pass = { typing-words-pass } para { $target }
typing-example-claim = { typing-words-claim } baixas de espadas: { $one } 2 3, { $other } 6 7
typing-example-name-1 = Ana
typing-example-name-2 = Léo
typing-example-seven-of-hearts = 7c
typing-example-jack-of-hearts = jc

typing-empty = Digite o que você quer pedir.
typing-too-long =
    { $count ->
        [1] É longo demais para uma jogada: mais de { $count } caractere.
       *[other] É longo demais para uma jogada: mais de { $count } caracteres.
    }
typing-cannot-pass = Você só pode passar na sua vez, e se estiver sem cartas.
typing-cannot-pass-yet = Você só pode passar logo depois de acertar uma declaração, ou na sua vez se estiver sem cartas.
typing-pass-to-whom = Passar para quem: { LIST($names, type: "or") }?
typing-unknown-player = Ninguém aqui se chama { $typed }.
typing-unclear-player = Não entendi { $typed }. Você pode pedir para { LIST($names, type: "or") }.
typing-unknown-card = Nenhuma carta aqui se chama { $typed }.
typing-ask-whom = Pedir { FORM($what, "object") } para quem: { LIST($names, type: "or") }?
typing-ask-for-what = Pedir o que para { $target }?
typing-which-ask = Isso pode ser: { LIST($options, type: "or") }. Qual?
typing-others = outra coisa
typing-two-things = Aí tem duas coisas. Peça só uma.
typing-name-one-card = Neste jogo você pede uma carta pelo nome: { LIST($cards, "object", type: "or") }.
typing-name-a-family = Neste jogo você pede a família inteira: { $family }.
typing-rank-and-suit = Diga o valor e o naipe, por exemplo { $example }.
typing-wild-joker = Não vale pedir curinga.
typing-claim-what =
    { $unit ->
        [half-suit] Diga qual meio-naipe você declara e quem tem cada carta.
       *[family] Diga qual família você declara e quem tem cada carta.
    }
typing-claim-who = Diga quem tem { LIST($cards, "object") }.
typing-claim-start = Comece pelo que você declara: { LIST($families, type: "or") }.
typing-which-family = Isso pode ser { LIST($families, type: "or") }. Qual?
typing-one-or-two = “{ $typed }” é uma carta ou duas? Se for uma, tire o “a”. Se forem duas, escreva “ás”.
typing-claim-two-ways = Dá para ler essa declaração de dois jeitos. Escreva as cartas sem artigo e com o naipe, por exemplo { $example }.
typing-claim-unclear = Não entendi quem tem o quê em { $typed }. Diga cada nome e depois as cartas, como { FORM($card, "object") }, sem repetir nenhuma.
