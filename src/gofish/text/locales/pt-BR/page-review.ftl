page-review-tab = Análise · Vai Pescar
page-review-tab-of = Análise: { $game } · Vai Pescar
page-review-welcome = Analisar uma partida
page-review-about = Veja todas as mãos, as pistas que os robôs tinham e as chances que passaram.
page-review-open = Abrir uma partida salva
page-review-drop = Ou solte o arquivo aqui. Qualquer partida terminada pode ser salva pela análise, e as do terminal são salvas sozinhas.
page-review-loading = Revendo a partida…
page-review-refused-damaged = Esse arquivo está corrompido ou não é uma partida salva. Escolha outro.
page-review-refused-too-large = Esse arquivo é grande demais para analisar aqui. É mesmo uma partida salva?
page-review-refused-too-long = Essa partida é longa demais para analisar aqui.

page-review-heading = Análise: { $game }
page-review-save = Salvar
page-review-back = Voltar à mesa

page-review-controls = Percorrer a partida
page-review-previous = Jogada anterior
page-review-next = Próxima jogada
page-review-play = Reproduzir
page-review-pause = Pausar
page-review-next-finding = Próxima jogada importante
page-review-slider = Jogada
page-review-counter = { $move }/{ $last }

page-review-move = Jogada { $move }
page-review-move-of = Jogada { $move } de { $last }
page-review-before = Antes da primeira jogada
page-review-how-to-step = Percorra a partida com a barra abaixo, ou com as setas para a esquerda e para a direita. A bandeira pula para a próxima jogada importante.
page-review-timeout = O tempo acabou, então a mesa fez esta jogada.
page-review-stand-in = O { page-review-bot } fez esta jogada no lugar da pessoa.
page-review-bot-clues = O que o robô sabia
page-review-clues = O que dava para saber
page-review-public = Pistas públicas
page-review-no-clues = O jogo não tinha revelado a todos onde estava nenhuma destas cartas.
page-review-private =
    { $you ->
        [yes] Do seu ponto de vista
       *[no] Do ponto de vista de { $name }
    }
page-review-known = Tudo o que o jogo tinha mostrado
page-review-mistake = Ponto perdido.

page-review-spoken-move = Jogada { $move }.
page-review-spoken-line = { $name }: { $text }
page-review-spoken-finding =
    { $mistake ->
        [yes] Ponto perdido. { $title }.
       *[no] { $title }.
    }

page-review-cards = As cartas
page-review-view = Ponto de vista
page-review-view-all = Mãos abertas
page-review-view-of =
    { $you ->
        [yes] Como você viu
       *[no] Como { $name } viu
    }
page-review-bot =
    { $bot ->
        [random] robô aleatório
        [gentle] robô bonzinho
        [beginner] robô iniciante
        [regular] robô normal
        [expert] robô craque
        [guest] robô convidado
       *[other] robô { $bot }
    }
page-review-you = (você)
page-review-to-play = na vez
page-review-hand =
    { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    }
page-review-hand-and-score =
    { page-review-hand } · { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
page-review-new-card = { $card }, carta nova
page-review-books = Grupos
page-review-team-books =
    { $team ->
        [0] As Estrelas levaram
       *[1] As Luas levaram
    }
page-review-pond =
    { $count ->
        [0] O lago está vazio
        [1] { $count } carta no lago
       *[other] { $count } cartas no lago
    }

page-review-score = O placar
page-review-axis-deal = início
page-review-axis-move = jogada { $move }
page-review-chart = Gráfico do placar. { LIST($sides, separator: " ") }
page-review-chart-side =
    { $rises ->
        [0] { $name }: nenhum ponto.
       *[other] { $name }: { LIST($rises, separator: ", ") }.
    }
page-review-chart-rise = { $score } na jogada { $move }

page-review-moments = Momentos decisivos
page-review-on-moments = O robô craque só vê o que a pessoa podia ver. Uma jogada só é chamada de erro quando a do craque era claramente melhor.
page-review-no-moments = Nenhuma jogada se destacou.
page-review-players = Como cada um se saiu
page-review-on-mistakes = Quem joga bem muitas vezes guarda um acerto garantido, ou pede o que não pode estar lá, de propósito. Nestas listas, uma jogada só é marcada com “Ponto perdido” se havia um ponto certo e ele se perdeu.
page-review-on-bots = Os robôs veem a própria mão e o que acontece à vista de todos, e nada mais.
page-review-winner = venceu
page-review-kind-sure-hit-passed = Acertos garantidos perdidos
page-review-kind-could-not-hit = Pedidos sem chance
page-review-kind-deducible-claim = Declarações que dava para deduzir
page-review-mistakes =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }
page-review-points-lost = Com ponto perdido: { $count }

page-review-again = Jogar esta distribuição de novo
page-review-again-about = As mesmas cartas, na mesma ordem. Todos na mesa são avisados de que a distribuição é conhecida. Quem joga cada mão?
page-review-again-hand =
    { $you ->
        [yes] Suas cartas
       *[no] Cartas de { $name }
    }
page-review-again-person = Uma pessoa
page-review-again-open = Abrir a mesa
page-review-not-utf8 = Para repetir a distribuição, salve o arquivo como texto UTF-8 e abra de novo.
