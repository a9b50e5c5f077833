refusal-name-blank = O nome precisa de pelo menos uma letra, um número ou um símbolo.
refusal-name-too-long = O nome pode ter no máximo { $most } caracteres.
refusal-name-unprintable = O nome não pode ter caracteres de controle: { $name }.
refusal-bad-picture = Escolha uma das figuras disponíveis.

refusal-unknown-bot = Não existe o robô { $given }. Os robôs são: { $names }.
refusal-deal-players = Essa distribuição é para { $players } jogadores, e não { $count }.
refusal-unseats = Isso deixaria { $name } sem lugar.
refusal-teacher-only = Só quem dá a aula pode mudar o jogo da turma.
refusal-class-too-large = Uma turma pode ter no máximo { $most } mesas.
refusal-seats-empty =
    { $count ->
        [1] A mesa tem { $count } lugar vago. Espere mais gente ou adicione robôs.
       *[other] A mesa tem { $count } lugares vagos. Espere mais gente ou adicione robôs.
    }
refusal-already-started = A partida desta mesa já começou.

refusal-host-only = Só quem comanda a mesa pode fazer isso.
refusal-present-only = Só quem está na mesa pode fazer isso.
refusal-seated-only = Só quem tem lugar na mesa pode fazer isso.
refusal-own-seat-only = Só quem ocupa esse lugar pode fazer isso.
refusal-hosting-computer-only = Só quem está no computador que hospeda o jogo pode fazer isso.

refusal-table-full = Todos os lugares desta mesa estão ocupados.
refusal-no-seat = Esta mesa não tem esse lugar.
refusal-seat-taken = Esse lugar está ocupado.
refusal-nobody-there = Não há nenhuma pessoa nesse lugar.
refusal-queue-full = Já tem gente demais pedindo lugar.
refusal-no-longer-asking = Essa pessoa não está mais pedindo lugar.
refusal-no-room = Não cabe mais ninguém neste jogo.
refusal-still-here = { $name } ainda está aqui.
refusal-not-a-bot = Só o lugar de um robô pode ser cedido.
refusal-not-until-next-game = Esse lugar só pode ser cedido na próxima partida.

refusal-transfer-pending = Alguém já está pedindo esse lugar.
refusal-transfer-lapsed = Esse pedido de lugar expirou.
refusal-another-must-answer = Outra pessoa da mesa precisa responder a esse pedido.
refusal-only-they-can-answer = Só { $name } pode responder, até completar { $seconds } segundos ausente.
refusal-device-has-no-place = Este aparelho não tem mais lugar nesta mesa.
refusal-seat-moved = O lugar de { $name } passou para outro aparelho.
refusal-not-approved = Seu pedido de lugar não foi aprovado.
refusal-removed = Você não tem mais lugar nesta mesa.
refusal-too-many-windows = Este lugar está aberto em janelas demais.

refusal-not-started = A partida ainda não começou.
refusal-not-over = A partida ainda não acabou.
refusal-deal-unfinished = Só dá para repetir a distribuição de uma partida terminada.
refusal-moved-on = O jogo já andou. Olhe de novo e depois jogue.
refusal-cannot-claim = Você não pode declarar agora.
refusal-held = { $name } está declarando. O jogo já continua.
refusal-hold-used = Seu tempo de segurar a mesa acabou, mas você ainda pode declarar.
refusal-hints-off = Esta mesa joga sem dicas.
refusal-no-record-yet = O registro só existe depois que a partida acaba.
refusal-no-record = Essa partida não está entre as terminadas desta mesa.
refusal-too-long-to-review = Esta partida é longa demais para analisar no navegador. Tente `gofish review FILE`.

refusal-not-found = Não há nada nesse endereço.
refusal-no-table = Não existe mesa com esse código. As mesas fecham depois de { $days } dias sem jogo.
refusal-damaged-table = A partida salva desta mesa está corrompida e não pode ser aberta.
refusal-connection-closed = Essa conexão com a mesa foi encerrada.
refusal-no-invitation = Os convidados só chegam a este servidor depois que os celulares forem liberados.
refusal-no-network = Este computador não está em nenhuma rede. Conecte-se ao Wi-Fi e tente de novo.
refusal-bad-host = Este servidor não atende pelo nome { $name }. Quem cuida dele pode permitir isso com --allow-host ou --public-url.
refusal-bad-origin = Páginas de outros sites não podem usar este servidor.

refusal-too-many-requests = Solicitações demais ao mesmo tempo. Espere um instante e tente de novo.
refusal-too-many-openings = Foram abertas mesas demais daqui. Espere um pouco e tente de novo.
refusal-too-many-guesses = Foram tentados códigos errados demais daqui. Espere um pouco e tente de novo.
refusal-too-many-pages = Há páginas demais abertas a partir deste endereço.
refusal-too-many-players = Este servidor chegou ao limite de jogadores.
refusal-too-many-tables = Este servidor chegou ao limite de mesas. Tente mais tarde.
refusal-too-many-onlookers = Esta mesa chegou ao limite de pessoas assistindo.
refusal-too-large = É grande demais: o limite é { NUMBER($limit) } KiB.
refusal-too-slow = A solicitação demorou demais para chegar.
refusal-too-much-work = Isso exigia mais processamento do que o servidor permite.
refusal-busy = O servidor está ocupado. Tente de novo daqui a pouco.
refusal-too-busy-for-a-table = O servidor está ocupado demais para outra mesa. Tente de novo em um minuto.
refusal-worker-unstarted = O processo auxiliar do servidor não conseguiu iniciar ({ $cause }). Tente de novo.
refusal-worker-died = O processo auxiliar do servidor parou com o código de saída { $code }. Tente de novo.
refusal-storage-failed = O armazenamento do servidor falhou ({ $cause }), então nada foi alterado. Avise quem cuida dele e tente de novo.
refusal-server-error = Algo deu errado no servidor.
refusal-storage-limit =
    Este servidor está com pouco espaço: ele guarda { $games ->
        [1] uma partida
       *[other] { NUMBER($games) } partidas
    }, e o limite (storage_mb) é de { $limit } MB. As partidas em andamento continuam. Avise quem cuida dele.
