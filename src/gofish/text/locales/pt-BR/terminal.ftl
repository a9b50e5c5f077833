terminal-opening = Vai Pescar: { $title }.
terminal-title = { $title }.
terminal-known-deal = Esta distribuição é conhecida.
terminal-playing = Jogam: { $players }.
terminal-bot = { $name } (robô { $kind })
terminal-bot-kind =
    { $kind ->
        [random] aleatório
        [gentle] bonzinho
        [beginner] iniciante
        [regular] normal
        [expert] craque
        [guest] convidado
       *[other] { $kind }
    }
terminal-resumed-rules = Uma partida retomada mantém as regras e os jogadores que tinha.
terminal-own-bot-replaced = Um robô desta partida não vem com o jogo e não foi indicado em --bots. Um robô normal fica no lugar dele.
terminal-nothing-to-resume = Não há partida em andamento para retomar.
terminal-displaced = A partida que estava nesse arquivo agora está em { $file }.
terminal-earlier-game = Para a partida anterior a esta, acrescente { $flag }
terminal-saved = A partida está salva. Para continuar: { $command }
terminal-to-review = Para rever a partida: { $command }
terminal-games-won = Vitórias: { LIST($tallies, separator: ", ") }.
terminal-play-again = Jogar de novo? Quem está à esquerda dá as cartas. ({ typing-words-yes } ou { typing-words-no })

terminal-cannot-read = Não foi possível ler { $file }: { $reason }.
terminal-cannot-open = Não foi possível abrir { $file }. { $error }
terminal-cannot-save = Não foi possível salvar a partida em { $file }: { $reason }.
terminal-not-saved-over = { $error } O arquivo não será sobrescrito.
terminal-play-goes-on = { $error } O jogo continua, e tenta salvar de novo a cada jogada.
terminal-file-trouble =
    { $code ->
        [ENOENT] o arquivo ou a pasta não existe
        [EACCES] permissão negada
        [EISDIR] é uma pasta
        [ENOSPC] não há espaço no disco
       *[other] { $reason }
    }

terminal-first-ask = Peça algo (por exemplo: { $example }) ou digite { typing-words-help }.
terminal-try-help = Digite { typing-words-help } para ver o que você pode dizer.
terminal-ask-or-claim = Peça ou declare.
terminal-must-claim = Não há o que pedir, então você tem que declarar: digite { typing-words-claim }.
terminal-must-pass = Você está sem cartas. Passe para { LIST($names, type: "or") }: digite { $example }.
terminal-may-pass = Peça, declare ou passe para { LIST($names, type: "or") }: digite { $example }.
terminal-claim-or-pass = Declare ou passe para { LIST($names, type: "or") }: digite { $example }.
terminal-seconds =
    { $count ->
        [1] Você tem { $count } segundo.
       *[other] Você tem { $count } segundos.
    }
terminal-countdown = Tempo: { $count } s
terminal-also-a-card = “{ $word }” também é uma carta. Para pedir, digite: { $example }
terminal-page-more = Aperte Enter para ver mais.
terminal-page-back = Aperte Enter para voltar à mesa.

terminal-hand-over = Vez de { $name }. { $name }, aperte Enter quando só você estiver vendo.
terminal-others-may-claim = Antes, qualquer outra pessoa pode digitar { typing-words-claim }.
terminal-look-alone = { $name }, aperte Enter quando só você estiver vendo.
terminal-hide-cards = Aperte Enter para esconder as suas cartas.

terminal-offer-claim = Digite { typing-words-claim } para declarar agora, ou aperte Enter para continuar.
terminal-stop-to-claim = Aperte Enter para parar a mesa e declarar.
terminal-table-waits = A mesa espera. Digite { typing-words-claim } ou aperte Enter para continuar.
terminal-only-claim = Não é a sua vez: você só pode declarar.
terminal-who-claims = Quem vai declarar: { LIST($names, type: "or") }?
terminal-not-a-claimer = Esse não é um dos nomes, então a declaração foi cancelada.
terminal-claim-which = Declarar o quê: { LIST($families, type: "or") }? (ou { typing-words-cancel })
terminal-claim-who-has = Quem tem { FORM($card, "object") }: { LIST($names, type: "or") }? (ou { typing-words-cancel })
terminal-claim-teammates = Diga alguém do seu time: { LIST($names, type: "or") }.
terminal-claim-summary = Você declara { $family }: { LIST($holdings, separator: "; ") }.
terminal-claim-confirm = Confirma a declaração? ({ typing-words-yes } ou { typing-words-no })
terminal-claim-cancelled = A declaração foi cancelada.

terminal-help-ask = Para pedir, digite um nome e o que você quer. Se só houver uma pessoa a quem pedir, não precisa do nome.
terminal-help-example = Por exemplo: { $example }
terminal-help-claim = { typing-words-claim }: declara passo a passo. Digite { typing-words-cancel } para desistir.
terminal-help-claim-in-full = { $example }: declara numa linha só. As suas cartas entram sozinhas.
terminal-help-pass = { typing-words-pass } NOME: passa a vez quando você está sem cartas.
terminal-help-pass-on = { typing-words-pass } NOME: passa a vez depois de uma declaração certa, ou quando você está sem cartas.
terminal-command-hand = { typing-words-hand }: as suas cartas.
terminal-command-score = { typing-words-score }: grupos, pontos e quantas cartas cada um tem.
terminal-command-last = { typing-words-last }: o último pedido e a resposta.
terminal-command-history = { typing-words-history }: tudo até aqui, se a mesa permitir.
terminal-command-hint = { typing-words-hint }: uma sugestão de jogada, e o motivo.
terminal-command-clues = { typing-words-clues }: o que o jogo já revelou a todos.
terminal-command-rules = { typing-words-rules }: as regras desta mesa.
terminal-command-quit = { typing-words-quit }: sai do jogo. A partida é salva a cada jogada.

terminal-rules-section = { $heading }: { LIST($sentences, separator: " ") }
terminal-no-hand-showing = Nenhuma mão está à mostra.
terminal-nobody-asked = Ninguém pediu nada ainda.
terminal-only-latest = Nesta mesa só dá para rever o último pedido.
terminal-no-hints = Esta mesa joga sem dicas.
terminal-no-hints-without-history = Não há dicas quando só dá para rever o último pedido (--history last).
terminal-nothing-to-do = Não há nada para você fazer agora.

terminal-no-cards = Você está sem cartas.
terminal-hand = Sua mão: { $cards }.
terminal-jokers-held =
    { $count ->
        [1] um curinga
        [2] dois curingas
       *[other] { $count } curingas
    }
terminal-hand-heading = Sua mão:
terminal-hand-family = { CAPITAL($family) }: { LIST($cards, separator: ", ") }.
terminal-hand-lacks =
    { $cards ->
        [1] Falta { LIST($cards, "object") }.
       *[other] Faltam { LIST($cards, "object") }.
    }

terminal-glance-pond = Lago: { $count }.
terminal-glance-cards = Cartas: { LIST($tallies, separator: ", ") }.
terminal-glance-score = Placar: { LIST($tallies, separator: ", ") }.
terminal-your-team = { $team } (seu time)
terminal-score-for = { $score } ({ $families })
terminal-score-player = { $name }: { $score }, { hint-cards } na mão.
terminal-score-pond = Lago: { hint-cards }.
terminal-score-team = { $team } ({ $players }): { $score }.
terminal-score-void = De ninguém: { $families }.

terminal-board-known-deal = (distribuição conhecida)
terminal-board-pond =
    { $count ->
        [0] Lago vazio
       *[other] Lago { $count }
    }
terminal-board-team = { $team }: { $score }
terminal-board-void = De ninguém:
terminal-cards = { hint-cards }
terminal-speaker = { $name }:
terminal-joker = curinga
terminal-face-joker = CG
terminal-face-joker-colour =
    { $red ->
        [yes] V
       *[no] P
    }
terminal-held-heading = { $family }:
terminal-labels = { LIST($cards, separator: ", ") }
terminal-held-lacking = sem { LIST($cards, separator: ", ") }
terminal-see-lacking = (Digite { typing-words-hand } para ver o que falta.)

terminal-rules-games = Jogos (gofish rules JOGO explica; gofish play --preset JOGO começa)
terminal-rules-house-rules = Regras da casa (--rule CHAVE=VALOR), com o padrão em primeiro lugar
terminal-rules-a-file = um arquivo
terminal-rules-a-number = um número

terminal-review-heading =
    { $count ->
        [1] Análise: { $title }, { $count } jogada.
       *[other] Análise: { $title }, { $count } jogadas.
    }
terminal-review-players = Jogadores: { $players }.
terminal-review-open = Todas as mãos estão abertas.
terminal-review-seen-by =
    { $you ->
        [yes] Aparece só o que você viu.
       *[no] Você vê só o que { $name } viu.
    }
terminal-review-move = Jogada { $number } de { $last }: { $title }.
terminal-review-timeout = O tempo acabou, então a mesa fez esta jogada.
terminal-review-stand-in = Um robô { $kind } fez esta jogada no lugar da pessoa.
terminal-review-clues = Pistas públicas: { $clues }
terminal-review-own-view =
    { $you ->
        [yes] Do seu ponto de vista: { $clues }
       *[no] Do ponto de vista de { $name }: { $clues }
    }
terminal-review-known = O que o jogo tinha mostrado a todos antes desta jogada:
terminal-review-nothing-known = Nada ainda.
terminal-review-finding =
    { $mistake ->
        [yes] Erro. { $title }. { $text }
       *[no] { $title }. { $text }
    }
terminal-review-finding-at = Jogada { $number }. { $finding }
terminal-review-hand = Na mão, { $name }: { $cards }.
terminal-review-no-cards = nenhuma carta
terminal-review-jokers =
    { $count ->
        [1] { $count } curinga
       *[other] { $count } curingas
    }
terminal-review-families = { LIST($families, separator: "; ") }
terminal-review-scored =
    { $moments ->
        [0] { $side }: { $score }.
       *[other] { $side }: { $score }, { $moments }.
    }
terminal-review-moment =
    { $number ->
        [0] na distribuição
       *[other] na jogada { $number }
    }
terminal-review-chart = O placar, da distribuição à última jogada:
terminal-review-play-again = Para jogar esta distribuição de novo: gofish play --deal ARQUIVO
terminal-review-no-such-player = Não dá para saber quem é { $typed }. Escolha { LIST($names, type: "or") }.
terminal-review-last-move = As jogadas vão até a { $last }.
terminal-review-no-findings = Não há achados depois desta jogada.
terminal-review-prompt = Enter: próxima, { typing-words-review-back }: voltar, { typing-words-review-finding }: achado, { typing-words-review-summary }: resumo, ?: mais, { typing-words-review-quit }: sair

terminal-review-key-next = Enter ou { typing-words-review-next }
terminal-review-help-next = a próxima jogada
terminal-review-key-back = { typing-words-review-back }
terminal-review-help-back = a jogada anterior
terminal-review-key-number = 12
terminal-review-help-number = vai à jogada 12; 0 é a distribuição, e { typing-words-review-end }, a última jogada
terminal-review-key-finding = { typing-words-review-finding }
terminal-review-help-finding = o próximo achado, como um acerto garantido que passou
terminal-review-key-clues = { typing-words-review-clues }
terminal-review-help-clues = tudo o que o jogo tinha mostrado antes desta jogada
terminal-review-key-as = { typing-words-review-as } NOME
terminal-review-help-as = mostra só o que essa pessoa viu
terminal-review-key-all = { typing-words-review-all }
terminal-review-help-all = abre todas as mãos
terminal-review-key-moments = { typing-words-review-moments }
terminal-review-help-moments = os momentos decisivos de cada um
terminal-review-key-summary = { typing-words-review-summary }
terminal-review-help-summary = o resultado, o placar e os achados de cada um
terminal-review-key-quit = { typing-words-review-quit }
terminal-review-help-quit = sai
