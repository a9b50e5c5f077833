rank-1 = uno
    .plural = unos
number-card = { $number }
    .plural = { FORM($rank, "plural") }
    .the = el { $number }
    .gender = m

talk-book-sum = una pareja: { $first } y { $second } suman { $total }
talk-book-partners = una pareja: { $first } con { $second }
hint-holds-partner = { $player } pidió { $family }, así que tiene { $held }.
review-holds-partner = { review-had-done } pedido { $family }, así que { review-tener } { $held }.

rule-aim-sum = Junta parejas. Cada pareja son dos cartas que suman { $total }, como { $first } y { $second }.
rule-aim-partners = Junta parejas. Cada pareja son dos cartas que van juntas, como «{ $first }» con «{ $second }».
rule-ask-sum = Pide a alguien el número que suma { $total } con una de tus cartas.
rule-ask-partner = Pide a alguien la carta que va con una de las tuyas.
rule-hit-one = Si tiene alguna, te da una y vuelves a pedir.
rule-foul-partner = Pedir una carta que no va con ninguna de las tuyas es falta: el turno pasa a la izquierda.
rule-odd-fewer-dealt = No hay cartas suficientes para repartir { $usual } por persona y dejar un estanque, así que cada cual recibe { $count }.
option-pair-with = Una pareja son
option-pair-with-same = dos iguales
option-pair-with-partner = dos que casan, como 3 y 7

book-of-partners = { $first } + { $second }
terminal-ask-sum = Elige una carta y pide lo que le falta para llegar a { $total }.
terminal-ask-partner = Elige una carta y pide la que va con ella.
terminal-hint-partner = Prueba a pedirle a { $target } la que va con tu «{ $card }».
