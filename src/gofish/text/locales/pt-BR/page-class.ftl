home-teachers = Para professores
home-classes = Suas turmas
home-class-teach = Sua turma: { $title } ({ $code })
home-class-join = Voltar à turma: { $title } ({ $code })
table-in-class = Mesa { $number }
ending-in-class = A próxima partida já vai começar.

class-classes = Suas turmas
class-intro = Os alunos entram com um só código, e você conduz todas as mesas de uma tela só.
class-new = Nova turma
class-pupils =
    { $count ->
        [1] { $count } aluno
       *[other] { $count } alunos
    }
class-stage-waiting = Não começou
class-stage-playing = Jogando
class-stage-paused = Em pausa
class-stage-ended = Aula encerrada
class-earlier-tables = Mesas que você abriu antes
class-earlier-watch = Assistir à Mesa { $number }
class-earlier-manage = Gerenciar a Mesa { $number }
class-no-key = Este aparelho não tem a chave de controle dessa turma. Abra nele o link de controle.
class-finding = Procurando a turma…

class-name = Nome da turma (opcional)
class-per-table = Alunos por mesa
class-bots = Robôs por mesa
class-bot-kind = Tipo de robô
class-limit = Limite de tempo
class-no-limit = Nenhum
class-minutes = { $count } min
class-automatic = Montar os grupos para mim
class-automatic-detail = Inclui quem chegar depois. Os robôs completam as mesas, e você ainda pode mudar qualquer um de lugar.
class-made-up = Nomes inventados
class-made-up-detail = Cada aluno recebe um nome, como Panda, e não digita nenhum.
class-open = Abrir a turma
class-change = Mudar a turma ou o jogo
class-change-detail = O código e os alunos continuam. Cada mesa adota as novas regras na próxima partida.

class-code = Código da turma: { $letters }
class-code-larger = Mostrar o QR code
class-code-smaller = Esconder o QR code
class-unreachable = Por enquanto, os aparelhos dos alunos não conseguem acessar esta turma.
class-here = Presentes: { $here } de { $count }
class-time-left = Tempo restante
class-nobody = Os alunos aparecem aqui conforme entram.
class-without-table = Sem mesa: { $count }
class-will-be-grouped = Eles ganham mesa quando você começar. Toque num nome para mover, renomear ou remover.
class-how-to-group = Toque em alguns nomes e depois escolha a mesa.
class-game-number = Partida { $number }
class-finished = Terminada
class-as-it-stood = valeu o placar do momento
class-no-games = Nenhuma partida foi jogada nesta aula.
class-stuck = travou?
class-away-bot = ausente, robô joga
class-next-game = próxima partida
class-on-turn = Na vez
class-won = Venceu
class-comeback = { $name } quer voltar por outro aparelho. Confira se a tela dele mostra { $check }.
class-comeback-doubtful = O primeiro aparelho ainda está conectado.

class-start = Começar
class-pause = Pausar
class-resume = Continuar
class-extend = Mais { $count } min
class-end = Encerrar a aula
class-end-detail = Todas as partidas param agora, e vale o placar do momento.
class-next-lesson = Outra aula
class-regroup = Sortear grupos
class-regroup-waiting = Novos grupos substituem os que você montou.
class-regroup-playing = Em todas as partidas vale o placar do momento, e os novos grupos começam outras.
class-deal-again = Recomeçar na Mesa { $number }
class-deal-again-detail = Vale o placar do momento. Quem está esperando por esta mesa entra na nova partida.
class-deal = Dar as cartas
class-move-to = Mover para a Mesa { $number }
class-move-to-new = Mover para uma mesa nova
class-rename = Renomear
class-new-name = Novo nome
class-remove-detail = Um robô termina a mão, se houver. As respostas já dadas ficam no relatório.
class-more = Mais
class-door = Aceitar novos alunos
class-door-detail = Quem já é da turma sempre pode pedir para voltar.
class-link = Link de controle
class-link-detail = Ele abre esta turma em outro aparelho. Quem tiver o link pode conduzir a turma e ler o relatório, então não o projete.
class-show = Mostrar
class-delete = Excluir a turma
class-delete-detail = Os nomes, as partidas e as respostas dos alunos são excluídos do servidor. Não dá para desfazer.
class-delete-confirm = Excluir de vez
class-kept =
    A turma é excluída depois de { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    } sem uso.

class-report = Relatório
class-report-detail = O relatório mostra os erros de cada aluno. Se esta tela está no projetor, pare de projetar antes.
class-report-needs-recall = As respostas são registradas nos jogos com “{ page-recall-name }” ativada e nos de cartas parceiras, como Amigos do 10.
class-report-in-play = As respostas de cada partida entram quando ela acaba.
class-lesson = Aula
class-all-lessons = Todas as aulas

class-join-title = Entrar na turma
class-first-name = Seu primeiro nome
class-name-given = Você vai ganhar um nome para jogar.
class-join = Entrar
class-closed = Novos alunos não podem entrar agora.
class-was-here = Já entrei por outro aparelho
class-who = Quem é você?
class-name-taken = Já tem alguém com esse nome na turma
class-someone-else = Sou outra pessoa
class-who-detail = Se você entrou por outro aparelho, toque no seu nome.
class-show-number = Mostre este número a quem dá a aula
class-show-number-detail = Assim você recebe o seu lugar de volta.
class-wait-start = Esperando a aula começar
class-wait-table = Espere um pouco: você já vai ganhar uma mesa
class-wait-next-game = Esperando a próxima partida da sua mesa
class-ended = A aula acabou
class-wait-next-lesson = Se começar outra, esta página leva você até lá.
class-own-score = Partidas: { $games }. Vitórias: { $wins }. Pontos: { $points }.
class-paused = Pausa
class-paused-detail = Olhe para a frente e escute. Suas cartas esperam por você.
class-not-me = Não sou { $name }
class-not-me-detail = Este aparelho deixa esse lugar, e você pode entrar com o seu nome.
class-not-me-confirm = Deixar o lugar
