rank-1 = un
number-card = { $number }
    .plural = { $number }
    .plural-de = de { $number }
    .a = un { $number }
    .the = le { $number }
    .gender = masculine

talk-book-sum = une paire : { $first } et { $second } font { $total }
talk-book-partners = une paire : { $first } et { $second }
hint-holds-partner = { $player } a demandé { FORM($family, "some") }, et a donc { $held }.
review-holds-partner = { review-had } demandé { FORM($family, "some") }, et { review-avait } donc { $held }.

rule-aim-sum = Fais des paires : deux cartes qui font { $total }, comme { $first } et { $second }.
rule-aim-partners = Fais des paires : deux cartes qui vont ensemble, comme « { $first } » et « { $second } ».
rule-ask-sum = Demande à quelqu'un le nombre qui fait { $total } avec une de tes cartes.
rule-ask-partner = Demande à quelqu'un la carte qui va avec une des tiennes.
rule-hit-one = Si cette personne en a, elle t'en donne une et tu rejoues.
rule-foul-partner = Demander une carte qui ne va avec aucune des tiennes est une faute : le tour passe à gauche.
rule-odd-fewer-dealt = Il y a trop peu de cartes pour en donner { $usual } par personne et garder une pioche : on en distribue donc { $count }.
option-pair-with = Une paire, c'est
option-pair-with-same = deux cartes pareilles
option-pair-with-partner = deux compléments (3 et 7)

book-of-partners = { $first } + { $second }
terminal-ask-sum = Choisis une carte, et demande ce qui lui manque pour faire { $total }.
terminal-ask-partner = Choisis une carte, et demande celle qui va avec.
terminal-hint-partner = Essaie de demander à { $target } ce qui va avec ta carte « { $card } ».
