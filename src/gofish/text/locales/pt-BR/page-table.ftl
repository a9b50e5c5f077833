table-label = A mesa
table-menu = Menu
table-mute = Silenciar
table-watching = Assistindo
table-hand = Sua mão
table-wild-jokers = curingas
table-pond-empty = Vazio
table-void = De ninguém
table-late = Tempo esgotado
table-lucky = Que sorte!
table-pair = Um par!
table-book = Fechou!
table-bot-plays = robô joga
table-away = ausente
table-on-turn = na vez
table-other = Outra…
table-other-label = Outras coisas para pedir
table-claim = Declarar
table-hint = Dica
table-memory = Pistas
table-recover = Algum destes lugares é seu?
table-seconds = { $seconds } s
table-move-unsure = Não foi possível acessar o jogo. Sua jogada ainda pode chegar; se não chegar, jogue de novo.
table-too-late = O jogo andou antes de isso chegar.
table-claiming = { $name } está declarando.
table-drawn = { $name } comprou: { $cards }.
table-laid = { $name } baixou: { $family }.
prompt-card = Toque numa carta para pedir.
prompt-family =
    { $unit ->
        [half-suit] Toque num meio-naipe para pedir.
       *[family] Toque numa família para pedir.
    }
prompt-card-for = Agora toque na carta que vai pedir para { $name }.
prompt-whom = Pedir { FORM($what, "object") } para quem? Toque na pessoa.
prompt-pass = Você está sem cartas. Toque em alguém para passar a vez.
prompt-ask-or-pass =
    { $unit ->
        [half-suit] Toque num meio-naipe para pedir, ou em alguém do time para passar.
       *[family] Toque numa família para pedir, ou em alguém do time para passar.
    }
prompt-claim-or-pass = Declare, ou toque em alguém do time para passar.
prompt-claim = Não há o que pedir: declare.
prompt-child-turn = { $turn } Toque numa carta.
offer-ask = Pedir { FORM($what, "object") } para { $name }
offer-pass = Passar a vez para { $name }
picker-family = Pedir o quê?
picker-card = Pedir qual carta?
picker-yours = Sua
picker-bluff = Blefe
picker-bluff-label = Blefe: { $card }, que você tem
table-double = Dois pontos
advice-not-now = Peça uma dica quando for a sua vez.
advice-none = Não há nada para sugerir agora.
advice-choose = Eu escolho
advice-play = Jogar assim
advice-about-you = O que os outros sabem de você
advice-has = Tem
advice-lacks = Não tem
advice-nothing = Nada se sabe.
advice-public = Só o que qualquer um poderia deduzir prestando atenção.
history-title = Rever jogadas
history-last = Nesta mesa só dá para rever o último pedido.
history-order = A mais recente vem primeiro.
table-rules-title = { $game }: as regras
claim-title = Declarar
claim-not-held = A mesa não está esperando, então o jogo pode andar.
claim-which =
    { $unit ->
        [half-suit] Qual meio-naipe?
       *[family] Qual família?
    }
claim-you-hold = Você tem { $count }
claim-in-hand = Na sua mão
claim-check = Conferir
claim-unplaced = Antes, diga quem tem { FORM($card, "object") }.
claim-final = Depois de declarar, não dá para voltar atrás.
claim-send = Declarar
claim-moved-on = O jogo andou. Confira a declaração de novo.
claim-missed = O jogo andou antes de a declaração ser feita.
menu-invite = Convidar para a mesa { $code }
menu-stop = Encerrar esta partida
menu-stop-title = Encerrar esta partida?
menu-stop-detail = Ela acaba para todos, sem ninguém vencer, e a mesa volta para a sala de espera.
menu-stop-confirm = Encerrar a partida
menu-give-up = Deixar meu lugar
menu-give-up-title = Deixar o seu lugar?
menu-give-up-name = Liberar o lugar de { $name }
menu-give-up-name-title = Liberar o lugar de { $name }?
menu-give-up-detail = Um robô fica com o lugar de vez. Para voltar mais tarde, basta fechar a página.
menu-give-up-confirm = Deixar o lugar
menu-voice = Voz
menu-voice-detail = Ler a conversa da mesa em voz alta.
menu-sounds = Sons
menu-sounds-detail = Barulho de água e sininhos.
menu-at-once = Sem espera
menu-at-once-detail = Mostrar cada jogada na hora.
menu-night = Noite
menu-night-detail = Cores escuras.
menu-keys = Teclas: ← → escolhem uma carta ou alguém, Enter confirma, Esc volta, ↑ ↓ alternam entre os jogadores e a sua mão.
ending-tie = Empatou!
ending-you = Você venceu!
ending-name = { $name } venceu!
ending-your-team = Seu time venceu!
ending-you-share = Você dividiu a vitória!
ending-shared = Vitória dividida!
ending-again = Jogar de novo
ending-name-deals = { $name } pode dar as cartas de novo.
ending-host-deals = Quem comanda a mesa pode dar as cartas de novo.
ending-next-game = Ir para a próxima partida
ending-to-lobby = Ir para a sala de espera
ending-grown-ups = Para adultos
ending-review = Analisar esta partida
ending-change = Mudar o jogo ou os jogadores
ending-download = Baixar o registro
table-said = { $name }: { $text }
table-seconds-left =
    { $seconds ->
        [1] Falta { $seconds } segundo.
       *[other] Faltam { $seconds } segundos.
    }

table-pond = O lago: { $cards }
table-pond-fish = Pescar no lago: { $cards }
table-group = { $family }: { $cards }
table-group-give = Entregar { $family }: { $cards }

prompt-fish = Toque no lago para pescar.
prompt-child-whom = Quem tem { FORM($what, "object") }? Toque em alguém.
prompt-give-one =
    { FORM($family, "gender") ->
        [m] Toque no seu { FORM($family, "single") } para entregar.
        [f] Toque na sua { FORM($family, "single") } para entregar.
       *[other] Toque na sua carta { $family } para entregar.
    }
prompt-give-all =
    { FORM($family, "gender") ->
        [m] Toque nos seus { $family } para entregar.
        [f] Toque nas suas { $family } para entregar.
       *[other] Toque nas suas cartas de { $family } para entregar.
    }

claim-held = A mesa está esperando você. { $clock }
claim-place = { CAPITAL($family) }: quem tem cada carta?
claim-confirm = Declarar { $family } assim?
claim-mate-has = { $name } tem { page-cards }.
ending-team =
    { $team ->
        [0] As Estrelas venceram!
       *[1] As Luas venceram!
    }
ending-record =
    { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $games ->
        [1] { $games } partida
       *[other] { $games } partidas
    }, { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
ending-score = Pontos
table-no-voice = Este aparelho não tem voz em { $language }, então essas palavras não são faladas.
