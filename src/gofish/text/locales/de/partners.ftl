rank-1 = Eins
    .gender = feminine
    .plural = Einsen
number-card = { $number }
    .gender = feminine
    .plural = { FORM($rank, "plural") }

talk-book-sum = ein Pärchen: { $first } plus { $second } ist { $total }
talk-book-partners = ein Pärchen: { FORM($first, "accusative") } und { FORM($second, "accusative") }
hint-holds-partner = { $player } hat nach { FORM($family, "dative") } gefragt und hat also { FORM($held, "accusative") }.
review-holds-partner = { player-had } nach { FORM($family, "dative") } gefragt, also { FORM($held, "accusative") } auf der Hand.

rule-aim-sum = Sammle Sätze. Ein Satz sind zwei Karten, die zusammen { $total } ergeben, zum Beispiel { $first } und { $second }.
rule-aim-partners = Sammle Sätze. Ein Satz sind zwei Karten, die zusammengehören, zum Beispiel „{ $first }“ und „{ $second }“.
rule-ask-sum = Frag jemanden nach der Zahl, die mit einer deiner Karten { $total } ergibt.
rule-ask-partner = Frag jemanden nach der Karte, die zu einer von deinen passt.
rule-hit-one = Hat die Person welche, bekommst du eine davon und bist noch einmal dran.
rule-foul-partner = Fragst du nach einer Karte, die zu keiner von deinen passt, ist das ein Regelverstoß: Es geht links von dir weiter.
rule-odd-fewer-dealt = Die Karten reichen nicht für je { $usual } und einen Teich, deshalb bekommen alle nur { $count }.
option-pair-with = Ein Pärchen besteht aus
option-pair-with-same = zwei gleichen Karten
option-pair-with-partner = zwei Partnern wie 3 und 7

book-of-partners = { $first } + { $second }
terminal-ask-sum = Wähle eine Karte und frag nach der Zahl, die bis zur { $total } fehlt.
terminal-ask-partner = Wähle eine Karte und frag nach der, die dazu passt.
terminal-hint-partner = Frag doch { $target } nach dem, was zu deiner Karte „{ $card }“ passt.
