puzzle-unknown = Nie ma takiej zagadki.

puzzle-who = Kto na pewno ma { FORM($held, "accusative") }?
puzzle-hit = Znajdź pytanie, które na pewno trafi.
puzzle-claim = Zadeklaruj { $all }: kto ma którą kartę?
puzzle-missed =
    { $wrongly ->
        [yes] W ruchu { $move } twojej gry ta deklaracja się nie udała, choć dało się ją wydedukować.
       *[no] W ruchu { $move } twojej gry można było złożyć tę deklarację.
    }

puzzle-rule-hold = Możesz pytać tylko o wartość, którą masz w ręce.
puzzle-rule-hand-over = Zapytana osoba oddaje wszystkie swoje karty tej wartości.
puzzle-rule-book = Każda wartość ma cztery karty. Kto ma wszystkie cztery, od razu je wykłada.
puzzle-rule-dealt = Nie ma stawu: każda karta w grze jest w czyjejś ręce.
puzzle-rule-hold-card = Pytasz przeciwnika o jedną kartę i musisz mieć jakąś kartę z jej półkoloru.
puzzle-rule-lack = Nie możesz pytać o kartę, którą masz.
puzzle-rule-bluff = Przy tym stole wolno blefować, czyli pytać o kartę, którą masz.

puzzle-latest-play = Wszystko, co się właśnie wydarzyło, po kolei.
puzzle-some-asks = Pytania o { $families }, po kolei. Od pierwszego z nich te karty zmieniały ręce tylko tak, jak tu widać.
puzzle-no-clues = Tu nie potrzebujesz żadnego z pytań.
puzzle-ask = { coach-asks } { target-accusative } o { FORM($what, "accusative") }.

puzzle-must-have = { $player } na pewno ma { FORM($held, "accusative") }.
puzzle-must-have-card = { $player } na pewno ma { FORM($card, "accusative") }.
puzzle-sure-hit = Pytanie do { target-genitive } o { FORM($what, "accusative") } na pewno trafi.
puzzle-cannot-have = { $player } nie może mieć { FORM($family, "plural-genitive") }.
puzzle-cannot-have-card = { $player } nie może mieć { FORM($card, "genitive") }.
puzzle-unproved = Nic nie dowodzi, że { $player } ma { $family }.
puzzle-unproved-card = Nic nie dowodzi, że { $player } ma { FORM($card, "accusative") }.
puzzle-other-deal = Do wszystkich tropów pasuje też taki układ: { LIST($holdings, separator: "; ") }.
puzzle-drawn-unseen = Nie można liczyć na kartę, której się nie widziało.
puzzle-never-asked = { $player } nie pyta tu o { $family }, a wszystkie { $family }, których nie widzisz, mogą być gdzie indziej.

puzzle-own = Spośród { FORM($all, "plural-genitive") } masz tylko { FORM($cards, "accusative") }.
puzzle-empty =
    { $players ->
        [1] { $players } nie ma kart.
       *[other] { $players } nie mają kart.
    }
puzzle-asked = { $player } pyta o { $family } i potem żadnej takiej karty nie oddaje, więc ma { FORM($held, "accusative") }.
puzzle-needed = Żeby zapytać, { $player } musi mieć kartę spośród { FORM($all, "plural-genitive") }, i nadal ją ma.
puzzle-needed-unmoved = Żeby zadać pytanie { $number }, { $player } musi mieć kartę spośród { FORM($all, "plural-genitive") }. W chwili tego pytania { LIST($holdings, separator: "; ") }. Zatem { $player } ma wtedy inną z tych kart, i ma ją do teraz.
puzzle-got = Żeby pytać o { $family }, { $player } musi mieć jedną taką kartę. Zdobywa jeszcze { $more } i żadnej potem nie oddaje, więc ma { FORM($held, "accusative") }.
puzzle-neither = { $player } pyta o { FORM($card, "accusative") }, a { $target } mówi „nie”, więc żadna z tych osób nie ma tej karty.
puzzle-no-book = { $player } ma najwyżej { FORM($held, "accusative") }, bo cztery leżałyby już na stole.

puzzle-room = { $player } ma tylko { puzzle-cards }, a więc najwyżej { FORM($held, "accusative") }.
puzzle-room-left = { $player } ma tylko { puzzle-cards }, w tym { LIST($known, "accusative") }. Zostaje miejsce najwyżej na { FORM($held, "accusative") }.
puzzle-full = { $player } ma tylko { puzzle-cards }, a z powyższego wynika, że na inną nie ma już miejsca.
puzzle-fill = W grze zostały tylko { $families }, a { $player } ma { puzzle-cards }.
puzzle-cards =
    { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }
puzzle-placed = Wiadomo już, gdzie są wszystkie { $all }.
puzzle-leftover = Staw jest pusty, a wszystkie { $held } muszą gdzieś być.
puzzle-nobody-else = Tylko { $player } może mieć { FORM($card, "accusative") }, więc ma tę kartę.
puzzle-only = Zatem karta, dzięki której { $player } może zapytać, to na pewno { $card }.
puzzle-crowd = Zatem karty, dzięki którym { $players } mogą zapytać, to na pewno { $cards }, w dowolnej kolejności. Nikt inny ich nie ma.
puzzle-so-holds = Zatem { $player } ma { FORM($held, "accusative") }.
puzzle-so-has-cards = Zatem { $player } ma { FORM($cards, "accusative") }.
puzzle-so-lacks = Zatem { $player } nie ma { FORM($family, "plural-genitive") }.
puzzle-so-lacks-card = Zatem { $player } nie ma { FORM($card, "genitive") }.

terminal-puzzle-how = Wpisz numer lub nazwę z listy, { $give_up }, żeby zobaczyć odpowiedź, albo „{ typing-words-quit }”, żeby skończyć.
terminal-puzzle-who-has = Kto ma tę kartę: { $card }?
terminal-puzzle-listed = { $label }: { LIST($items, separator: ", ") }
terminal-puzzle-none-missed = W tej grze nie ma przeoczonej deklaracji, z której dałoby się zrobić zagadkę.
