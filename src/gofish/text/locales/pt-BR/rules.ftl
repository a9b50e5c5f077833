rule-title-deck = { $game }, com o baralho “{ $deck }”
rule-title-house = { $game }, com regras da casa
rule-title-deck-house = { $game }, com o baralho “{ $deck }” e regras da casa

rule-heading-aim = Objetivo
rule-heading-deal = Distribuição
rule-heading-turn = Na sua vez
rule-heading-books = Grupos
rule-heading-end = Fim de jogo
rule-heading-oddities = Bom saber
rule-heading-asking = Como pedir
rule-heading-claiming = Como declarar
rule-heading-running-out = Sem cartas

rule-unit =
    { $unit ->
        [rank] um valor
        [half-suit] um meio-naipe
       *[family] uma família
    }
    .same =
        { $unit ->
            [rank] do mesmo valor
            [half-suit] do mesmo meio-naipe
           *[family] da mesma família
        }
rule-aim-pairs = Forme pares. Um par são duas cartas { rule-unit.same }.
rule-aim = Forme grupos. Um grupo são as { count-in-words } cartas { rule-unit.same }.
rule-deck = O baralho, “{ $deck }”, tem { $count } cartas.
rule-deck-with-jokers = O baralho, “{ $deck }”, tem { $count } cartas e dois curingas.
rule-deal-all = Todas as cartas são distribuídas, mesmo que alguns fiquem com uma a mais.
rule-deal-two-players = Em dois, cada um recebe até 10 cartas, e o resto forma o lago.
rule-deal = Cada um recebe { hint-cards }. O resto fica virado para baixo e forma o lago.
rule-deal-usual = Cada um recebe 7 cartas (5 com quatro ou mais jogadores; menos, se o baralho não der). O resto fica virado para baixo e forma o lago.

rule-ask-card = Peça a alguém uma carta que falta para você, de { rule-unit } que você tenha.
rule-ask-held = Peça a alguém { rule-unit } que você tenha na mão.
rule-ask-any = Peça a alguém { rule-unit } qualquer que ainda esteja em jogo.
rule-hit-card = Se a pessoa tiver, ela entrega a carta e você joga de novo.
rule-hit = Se a pessoa tiver, ela entrega todas essas cartas e você joga de novo.
rule-miss-left = Se não tiver, a vez passa para a sua esquerda.
rule-miss-asked = Se não tiver, a vez passa para ela.
rule-fish-left = Se não tiver, vai pescar: compre uma carta do lago, se houver, e a vez passa para a sua esquerda.
rule-fish-asked = Se não tiver, vai pescar: compre uma carta do lago, se houver, e a vez passa para essa pessoa.
rule-lucky-draw = Se pescar bem o que pediu, mostre a carta e jogue de novo.
rule-no-lucky-draw = Sua vez acaba mesmo que você pesque bem o que pediu.
rule-foul = Pedir { rule-unit } que você não tem é falta: a vez passa para a esquerda.

rule-lay = Assim que fechar um grupo, baixe as cartas viradas para cima. Isso nunca muda a vez.
rule-third-card = Com três cartas iguais, você baixa um par e fica com a terceira.
rule-jokers = Não vale pedir curinga. Os curingas fecham um grupo assim que possível, com pelo menos uma carta comum.
rule-spares = As cartas que sobram de um grupo com curinga se juntam a ele, sem valer ponto.
rule-only-jokers = Uma mão só de curingas conta como vazia.
rule-refill-hand = Se ficar sem cartas, você compra uma mão nova na hora, enquanto houver lago.
rule-refill-one = Se ficar sem cartas, você compra uma na sua vez, enquanto houver lago.
rule-sit-out = Sem cartas e sem ter o que comprar, você fica de fora.

rule-ending-all-books = O jogo acaba quando o último grupo é baixado.
rule-ending-pond-and-hand = O jogo acaba quando o lago está vazio e alguém está sem cartas.
rule-ending-first-out = O jogo acaba assim que alguém fica sem cartas.
rule-ending-without-pond = O jogo acaba quando alguém fica sem cartas.
rule-most-books = Vence quem tiver mais grupos.
rule-most-points = O grupo de ases vale 4; o de reis, 3; o de damas, 2; o de valetes, 1; os outros, 0. Vence quem tiver mais pontos.
rule-tie-shared = Em caso de empate, a vitória é dividida.
rule-tie-most-cards = Em caso de empate, vence quem tiver mais cartas na mão.
rule-stall = O jogo também acaba se nada for comprado, baixado ou declarado em { NUMBER($asks) } pedidos.

rule-teams = São dois times de { $count }, em lugares alternados.
rule-teams-any-size = São dois times de 2, 3 ou 4, em lugares alternados.
rule-teams-aim =
    Todas as { $cards } cartas são distribuídas. Elas formam { $families } { $unit ->
        [rank] valores
        [half-suit] meios-naipes
       *[family] famílias
    } de { count-in-words } cartas, e vence o time que levar mais.
rule-teams-aim-points = Todas as cartas são distribuídas. Um meio-naipe alto vale 2 pontos, os outros valem 1, e vence o time com mais pontos.
rule-half-suits = As baixas vão do dois ao sete, e as altas, do nove ao ás.
rule-half-suits-no-sevens = As baixas vão do ás ao seis, e as altas, do oito ao rei.
rule-half-suits-with-eights = As baixas vão do dois ao sete, e as altas, do nove ao ás. Os oitos e os dois curingas formam mais um meio-naipe.
rule-teams-ask = Peça a alguém do outro time uma carta que falta para você, de { rule-unit } que você tenha.
rule-teams-answer = Se a pessoa tiver, ela entrega a carta e você joga de novo. Se não tiver, a vez é dela.
rule-teams-bluff = Para blefar, você também pode pedir uma carta que já tem. A resposta será não.
rule-teammates = Colegas de time não podem pedir entre si nem falar das suas cartas.
rule-claim-own-turn = Na sua vez, você pode declarar { rule-unit }: diga quem do seu time tem cada carta. Você não precisa ter nenhuma delas.
rule-claim-any-time = A qualquer momento, se tiver cartas, você pode declarar { rule-unit }: diga quem do seu time tem cada carta. Você não precisa ter nenhuma delas.
rule-claim-scores = Se acertar, seu time marca. Se alguma carta estiver com os adversários, eles marcam.
rule-misplaced-void = Se o seu time tiver todas, mas você errar quem tem alguma, ninguém marca.
rule-misplaced-opponents = Se o seu time tiver todas, mas você errar quem tem alguma, os adversários marcam.
rule-claim-shown = As cartas são mostradas e saem do jogo. Declarar nunca muda a vez.
rule-claim-moves-turn = As cartas são mostradas e saem do jogo. Quem acerta a declaração fica com a vez e pode passá-la a alguém do time que tenha cartas. Nos outros casos, a vez vai para o primeiro adversário com cartas à esquerda de quem declarou.
rule-pass = Se estiver sem cartas na sua vez, passe para alguém do seu time que tenha; se ninguém tiver, para um adversário.
rule-claim-the-rest = Quando o outro time fica sem cartas, quem está na vez declara tudo o que resta.
rule-teams-end = O jogo acaba quando tudo foi declarado. No empate, os dois times vencem.
rule-teams-end-majority = O jogo acaba quando um time tem mais da metade de todos os pontos, ou seja, { $needed } de { $all }, ou quando tudo foi declarado. No empate, os dois times vencem.

rule-odd-two-players = Sem lago, dois jogadores saberiam a mão um do outro, então cada um recebe { hint-cards } e o resto forma um lago.
rule-odd-few-score = Com este baralho, só { $families } valem ponto.
rule-odd-alike = Algumas cartas são iguais, então levam um número para diferenciar.
rule-odd-pairs-end-soon = Com pares a mão esvazia depressa, e o jogo pode acabar na distribuição ou logo depois.
rule-odd-small-hands = Com tão poucas cartas na mão, o jogo pode acabar no primeiro acerto.
rule-odd-no-refill = O jogo acaba antes que alguém compre outra mão, então a regra da mão vazia não tem efeito.
rule-odd-no-draws = Sem lago ninguém compra, então as regras de compra não têm efeito.
rule-odd-no-fouls = Vale pedir qualquer família, então não há faltas.
rule-odd-ties-shared = Depois do último grupo ninguém tem cartas, então o empate continua dividindo a vitória.
rule-odd-no-claims = Só os jogos em times têm declarações, então as regras de declaração não têm efeito.

option-book-size = Um grupo é
option-book-size-none = a família inteira
option-book-size-2 = um par
option-hand-size = Cartas para cada jogador
option-hand-size-none = o número de sempre
option-pond = O lago
option-pond-true = fica com as cartas que sobram
option-pond-false = não existe: distribuir tudo
option-ask-for = Você pede
option-ask-for-family = uma família
option-ask-for-card = uma carta pelo nome
option-must-hold = Vale pedir
option-must-hold-true = só uma família que você tem
option-must-hold-false = qualquer família
option-wrong-ask = Pedir uma família que você não tem
option-wrong-ask-refuse = não é possível
option-wrong-ask-lose-turn = faz perder a vez
option-lucky-draw = Pescar o que você pediu
option-lucky-draw-true = faz jogar de novo
option-lucky-draw-false = encerra a sua vez
option-after-miss = Ao errar o pedido, a vez passa
option-after-miss-left = para a esquerda
option-after-miss-asked = para quem respondeu
option-refill = Quem fica sem cartas compra
option-refill-hand = uma mão nova na hora
option-refill-one = uma carta, na sua vez
option-ending = O jogo acaba
option-ending-all-books = no último grupo
option-ending-pond-and-hand = com o lago e uma mão vazios
option-ending-first-out = com qualquer mão vazia
option-ending-majority = com a maioria dos pontos
option-scoring = Pontuação
option-scoring-books = um ponto por grupo
option-scoring-tournament = ás 4, rei 3, dama 2, valete 1
option-scoring-high-double = altas valem 2; o resto, 1
option-tie-break = No empate
option-tie-break-shared = a vitória é dividida
option-tie-break-most-cards = vence quem tem mais cartas
option-jokers = Curingas
option-jokers-false = nenhum
option-jokers-true = dois
option-teams = Times
option-teams-false = nenhum
option-teams-true = dois
option-claim-when = Vale declarar
option-claim-when-own-turn = só na sua vez
option-claim-when-any-time = a qualquer momento
option-misplaced-claim = Declaração que só troca colegas de time
option-misplaced-claim-void = não dá ponto a ninguém
option-misplaced-claim-opponents = dá ponto aos adversários
option-after-claim = Depois de uma declaração certa
option-after-claim-stay = a vez fica onde está
option-after-claim-team = você joga ou passa a vez
option-ask-own = Pedir uma carta que você já tem
option-ask-own-false = não é possível
option-ask-own-true = vale, como blefe

bot-kind-random = Robô aleatório
bot-kind-random-summary = Pede qualquer coisa.
bot-kind-gentle = Robô bonzinho
bot-kind-gentle-summary = Costuma deixar você ganhar. Bom para os pequenos.
bot-kind-beginner = Robô iniciante
bot-kind-beginner-summary = Esquece quase tudo.
bot-kind-regular = Robô normal
bot-kind-regular-summary = Lembra de tudo o que foi dito.
bot-kind-expert = Robô craque
bot-kind-expert-summary = Calcula as chances e esconde o que pode. Nunca espia.
