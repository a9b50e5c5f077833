rank-1 = jedynka
    .accusative = jedynkę
    .genitive = jedynki
    .plural = jedynki
    .plural-genitive = jedynek
number-card = { $number }
    .accusative = { FORM($rank, "accusative") }
    .genitive = { FORM($rank, "genitive") }
    .plural = { FORM($rank, "plural") }
    .plural-genitive = { FORM($rank, "plural-genitive") }
    .gender = feminine

talk-book-sum = parę: { $first } i { $second } to razem { $total }
talk-book-partners = parę: { $first } i { $second }
hint-holds-partner = { coach-from } padło pytanie o { $family }, więc w tej ręce jest { $held }.
review-holds-partner = { hint-holds-partner }

rule-aim-sum = Zbieraj pary. Para to dwie karty, które razem dają { $total }, na przykład { $first } i { $second }.
rule-aim-partners = Zbieraj pary. Para to dwie karty, które do siebie pasują, na przykład „{ $first }” i „{ $second }”.
rule-ask-sum = Zapytaj jedną osobę o liczbę, która razem z jedną z twoich kart daje { $total }.
rule-ask-partner = Zapytaj jedną osobę o kartę, która pasuje do jednej z twoich.
rule-hit-one = Jeśli ma takie karty, oddaje ci jedną, a ty pytasz dalej.
rule-foul-partner = Pytanie o kartę, która nie pasuje do żadnej z twoich, to faul: gra osoba po lewej.
rule-odd-fewer-dealt = Kart jest za mało, by rozdać po { $usual } i zostawić staw, więc rozdaje się po { $count }.
option-pair-with = Para to
option-pair-with-same = dwie takie same karty
option-pair-with-partner = dwie pasujące, jak 3 i 7

book-of-partners = { $first } + { $second }
terminal-ask-sum = Wybierz kartę i zapytaj o to, czego jej brakuje do { $total }.
terminal-ask-partner = Wybierz kartę i zapytaj o tę, która do niej pasuje.
terminal-hint-partner = Spróbuj zapytać gracza { $target } o to, co pasuje do twojej karty „{ $card }”.
