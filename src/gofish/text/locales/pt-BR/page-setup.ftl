home-play-now = Jogar agora
home-bubble = Tem algum sete?
home-ways = Jeitos de jogar
home-friends = Jogar com amigos
home-friends-detail = Cada um no seu celular
home-child-detail = Figuras e voz: não precisa ler
home-choose = Escolher um jogo
home-words = Suas próprias palavras
home-words-detail = Da lista para o jogo ou para o papel
home-promise = Sem cadastro, sem chat, sem rastreamento.
home-code = Tem um código?
home-code-unknown = Confira as letras. Não existe mesa nem turma com esse código. Se estiverem certas, talvez ela já tenha fechado.
home-join = Entrar
home-earlier = Outras mesas
home-tables = Suas mesas
home-back-to = Voltar à mesa { $code }: { $game }
setup-title = Montar uma mesa
setup-game = Jogo
setup-deck = Baralho
setup-house-rules = Regras da casa
setup-settings = Ajustes da mesa
setup-as-usual = Padrão
setup-class = Jogar com uma turma
setup-print = Imprimir este baralho
setup-open = Abrir a mesa
setup-deal = Dar as cartas
setup-shelf-teams = Em dois times
setup-shelf-named = Peça cada carta pelo nome
setup-ask-by = Pedir por
setup-families = Famílias em jogo
setup-all = Todas ({ $count })
setup-random = Sortear { $count }
setup-person = Uma pessoa
setup-bot = Robô
setup-friend = Pessoa
setup-this-device = Neste aparelho
setup-by-link = Por link ou neste aparelho
setup-fewer = Menos jogadores
setup-more = Mais jogadores
setup-seat = Lugar { $number }
setup-out-of-date = Algumas destas opções não estão mais disponíveis.
setup-drop-rule = Descartar a regra antiga
setting-children = Crianças pequenas
setting-children-detail = Cartas grandes, voz e toques para entregar e pescar.
setting-children-rule = Toque nas suas cartas para entregar, e no lago para pescar.
setting-open = Cartas abertas
setting-open-detail = Os jogadores veem as cartas uns dos outros. Os robôs e quem assiste, não.
setting-silent = Silencioso
setting-silent-detail = Nenhuma fala nem som, só os pedidos.
setting-hints = Dicas
setting-hints-detail = Dá para pedir uma sugestão de jogada ou ver o que o jogo já revelou.
setting-no-hints = Sem dicas
setting-no-hints-rule = Esta mesa joga sem dicas.
setting-pace = Ritmo
setting-slow = Lento
setting-normal = Normal
setting-fast = Rápido
setting-timer = Tempo por jogada
setting-timer-off = Sem limite
setting-timer-label = { $seconds } s por jogada
setting-history = Rever jogadas
setting-history-all = A partida inteira
setting-history-last = Só o último pedido
setting-history-label = Só o último pedido
setting-history-rule = Você pode rever o último pedido e a resposta, e nada antes disso.
setting-known-deal = Distribuição conhecida
setting-known-deal-rule = Esta distribuição já foi jogada, então alguém pode se lembrar das cartas.
setting-heading = Nesta mesa
home-choose-detail =
    { $count ->
        [1] { $count } jogo, e as regras da sua casa
       *[other] { $count } jogos, e as regras da sua casa
    }
home-code-length =
    { $count ->
        [1] O código da mesa tem { $count } letra.
       *[other] O código da mesa tem { $count } letras.
    }
setup-shelf-plain = Vai Pescar
setup-rules-changed =
    { $count ->
        [1] { $count } regra alterada
       *[other] { $count } regras alteradas
    }
setup-column = { $heading } ({ $word })
setup-column-number = Coluna { $number }
setting-seconds =
    { $seconds ->
        [1] { $seconds } segundo
       *[other] { $seconds } segundos
    }
setting-timer-rule = Depois de { setting-seconds }, a mesa pede ou passa por você, ao acaso.

clash = { $first } não combina com { $others }. { $reason }
clash-with-rule = “{ $label }: { $value }”
clash-with-own-rule = { $rule } (regra de { $game })
clash-with-teams = um jogo em times
clash-with-players =
    { $count ->
        [1] { $count } jogador
       *[other] { $count } jogadores
    }
clash-with-deck = o baralho “{ $deck }”
clash-because-book_size = As famílias dele têm um número ímpar de cartas.
clash-because-scoring = Ele não tem ases, reis, damas nem valetes.
clash-because-high-double = Ele não tem meios-naipes altos.
clash-because-pair_with = Nem todas as famílias dele têm parceira.
clash-because-jokers = Ele já tem os próprios curingas.
clash-because-hand_size = Não sobraria nenhuma carta para o lago.
clash-use-rule = Usar { $rule }
clash-use-deck = Usar o baralho “{ $deck }”
setup-after-claim-team = Uma declaração certa dá a vez a você, que pode passá-la a alguém do seu time. Qualquer outra dá a vez ao outro time.
