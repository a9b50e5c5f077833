rank-1 = um
    .plural = uns
    .plural-counted = 1
number-card = { $number }
    .plural = { FORM($rank, "plural") }
    .plural-counted = { FORM($rank, "plural-counted") }
    .gender = m

talk-book-sum = um par: { $first } mais { $second } dá { $total }
talk-book-partners = um par: { $first } e { $second }
hint-holds-partner = { $player } pediu { FORM($family, "object") }, então tem { $held }.
review-holds-partner = { subject } tinha pedido { FORM($family, "object") }, então tinha { $held }.

rule-aim-sum = Forme pares. Um par são duas cartas que somam { $total }, como { $first } e { $second }.
rule-aim-partners = Forme pares. Um par são duas cartas que combinam, como “{ $first }” e “{ $second }”.
rule-ask-sum = Peça a alguém o número que forma { $total } com uma carta sua.
rule-ask-partner = Peça a alguém a carta que combina com uma das suas.
rule-hit-one = Se a pessoa tiver, ela entrega uma carta e você joga de novo.
rule-foul-partner = Pedir uma carta que não combina com nenhuma das suas é falta: a vez passa para a esquerda.
rule-odd-fewer-dealt = Não há cartas suficientes para dar { $usual } a cada um e ainda formar o lago, então cada um recebe { $count }.
option-pair-with = Formam um par
option-pair-with-same = duas cartas iguais
option-pair-with-partner = duas parceiras, como 3 e 7

book-of-partners = { $first } + { $second }
terminal-ask-sum = Escolha uma carta e peça o que falta para ela chegar a { $total }.
terminal-ask-partner = Escolha uma carta e peça a que combina com ela.
terminal-hint-partner = Tente pedir para { $target } o que combina com a sua carta “{ $card }”.
