game-classic = Klasyczna
game-classic-summary = Zbieraj po cztery takie same karty i graj do ostatniego kompletu.
game-quick = Szybka
game-quick-summary = Drugi popularny wariant: koniec, gdy staw i czyjaś ręka są puste.
game-tournament = Turniejowa
game-tournament-summary = Szybka gra, w której punkty dają tylko asy, króle, damy i walety.
game-pairs = Pary
game-pairs-summary = Dwie takie same karty to już komplet.
game-jokers = Z jokerami
game-jokers-summary = Dwa jokery mogą uzupełnić każdy komplet.
game-ask-anyone = Pytaj, o co chcesz
game-ask-anyone-summary = Pytaj o dowolną wartość, nawet taką, której nie masz.
game-kids = Dla dzieci
game-kids-summary = Krótka gra kartami od asa do siódemki.
game-no-faces = Bez figur
game-no-faces-summary = Same liczby: od asa do dziesiątki.
game-little-fish = Mała rybka
game-little-fish-summary = Pary morskich obrazków dla dzieci, które jeszcze nie czytają.
game-make-ten = Do dziesięciu
game-make-ten-summary = Pytaj o liczbę, która razem z twoją daje dziesięć.
game-authors = Pisarze
game-authors-summary = Klasyczna gra pod dawną nazwą, ze sławnymi pisarzami.
game-authors-traditional = Kwartet literacki
game-authors-traditional-summary = Bez stawu: o każdą książkę pytasz, podając tytuł.
game-happy-families = Kwartet rodzinny
game-happy-families-summary = Bez stawu: pytaj o panią Rogalik i jej sąsiadów.
game-literature = Literatura
game-literature-summary = Dwie drużyny dedukują, kto ma którą kartę, i deklarują półkolory.
game-canadian-fish = Ryba po kanadyjsku
game-canadian-fish-summary = Literatura z dziewięcioma półkolorami, deklaracjami w każdej chwili i bez litości dla pomyłek.

engine-game-over = Gra jest skończona.
engine-not-your-turn = To nie twoja kolej.
engine-no-such-seat = Przy tym stole nie ma miejsca { $seat }.
engine-ask-without-cards = Nie masz kart, więc nie możesz pytać.
engine-ask-yourself = Nie możesz pytać siebie.
engine-ask-teammate = Pytać można tylko przeciwnika, nie partnera.
engine-empty-target = Ta osoba nie ma już kart.
engine-already-held = Masz już tę kartę ({ $card }). Zapytaj o taką, której ci brakuje.
engine-family-gone = Tych kart ({ $family }) nie ma już w grze.
engine-word-gone = Kart „{ $word }” nie ma już w grze.
engine-family-not-held = Nie masz takich kart ({ $family }), więc nie możesz o nie pytać.
engine-word-not-held = Nie masz kart „{ $word }”, więc nie możesz o nie pytać.
engine-partner-sum-not-held = { $asked } i { $partner } to razem { $total }, ale nie masz { FORM($partner, "genitive") }. Wybierz jedną ze swoich kart: ile jej brakuje do { $total }?
engine-partner-not-held = Do „{ $asked }” pasuje „{ $partner }”, a takiej karty nie masz. Wybierz jedną ze swoich: co do niej pasuje?
engine-ask-for-family = W tej grze pytasz o rodzinę, a nie o jedną kartę.
engine-ask-for-card = W tej grze pytasz o jedną kartę, a nie o rodzinę.
engine-ask-for-joker = O jokery nie można pytać.
engine-unknown-card = W tej talii nie ma karty ani rodziny { $given }.
engine-pass-without-teams = Kolej przekazuje się tylko w grach drużynowych.
engine-pass-with-cards = Kolej możesz przekazać tylko wtedy, gdy nie masz kart.
engine-pass-unearned = Mając karty, możesz przekazać kolej tylko zaraz po swojej trafnej deklaracji.
engine-pass-to-nobody = Nikt inny z twojej drużyny nie ma kart, więc nie możesz przekazać kolejki.
engine-must-claim = Druga drużyna nie ma kart, więc musisz zadeklarować resztę.
engine-pass-to-teammate = Musisz przekazać kolej partnerowi, który ma karty.
engine-pass-to-opponent = Musisz przekazać kolej przeciwnikowi, który ma karty.
engine-claim-without-teams = Deklaracje są tylko w grach drużynowych: tu komplety wykładają się same.
engine-claim-off-turn = W tej grze możesz deklarować tylko w swojej kolejce.
engine-claim-without-cards = Nie masz kart, więc nie możesz deklarować.
engine-unknown-family = W tej talii nie ma rodziny { $given }.
engine-already-claimed = Tę rodzinę ({ $family }) już zadeklarowano.
engine-claim-incomplete = W deklaracji brakuje kart: { $cards }.
engine-card-list = { $cards }, { $card }
engine-claim-stray-card = { $given } nie należy do tej rodziny ({ $family }).
engine-claim-opponent = W deklaracji można wskazać tylko graczy z własnej drużyny.

engine-unknown-game = Nie ma gry o nazwie { $given }. Dostępne gry: { $names }.
engine-unknown-deck = Nie ma talii o nazwie { $given }. Dostępne talie: { $names }.
engine-unknown-option = Nie ma opcji { $given }. Dostępne opcje: { $names }.
engine-option-of-two = Opcja { $option } przyjmuje { $first } lub { $second }, a nie { $given }.
engine-option-of-three = Opcja { $option } przyjmuje { $first }, { $second } lub { $third }, a nie { $given }.
engine-option-of-four = Opcja { $option } przyjmuje { $first }, { $second }, { $third } lub { $fourth }, a nie { $given }.
engine-bad-hand-size = Opcja hand_size przyjmuje none lub liczbę kart od 1, a nie { $given }.
engine-bad-players = Grać może od 2 do 8 osób, a nie { $given }.
engine-bad-team-players = Gra drużynowa wymaga 4, 6 lub 8 graczy, a nie { $players }.
engine-bad-first = Nie ma miejsca { $seat }, więc nie może ono zaczynać.
engine-too-few-cards = Talia ma za mało kart dla { $players } graczy: { $cards }, a potrzeba co najmniej { $fewest }.
engine-no-pond-left =
    Przy rozdaniu po { $count } (hand_size={ $count }) dla { $players } graczy nic nie zostaje na staw: talia ma tylko { $cards ->
        [one] { $cards } kartę
        [few] { $cards } karty
       *[many] { $cards } kart
    }.
engine-teams-need = Gra drużynowa wymaga { $option }={ $value }: od gry literature może się różnić tylko talią (deck) i własnymi zasadami dla drużyn (claim_when, misplaced_claim, after_claim, ask_own, scoring=high-double, ending=majority).
engine-needs-teams = Opcja { $option }={ $value } to zasada dla gier drużynowych, takich jak literature.
engine-partners-with-named-cards = Dobierania do pary (pair_with=partner) nie da się połączyć z pytaniem o konkretne karty (ask_for=card).
engine-partners-with-jokers = Dobierania do pary (pair_with=partner) nie da się połączyć z jokerami.
engine-partners-need-pairs = Dobieranie do pary (pair_with=partner) wymaga kompletów z dwóch kart (book_size=2).
engine-no-partners = Dobieranie do pary (pair_with=partner) wymaga talii, która podaje, co do czego pasuje, a talia „{ $deck }” tego nie podaje.
engine-partner-missing = Przy pair_with=partner każda rodzina musi mieć parę, a „{ $family }” nie ma jej w talii „{ $deck }”.
engine-nothing-doubles = Przy scoring=high-double wysokie półkolory liczą się podwójnie, a w talii „{ $deck }” ich nie ma.
engine-named-cards-with-jokers = Pytania o konkretne karty (ask_for=card) nie da się połączyć z jokerami.
engine-named-cards-with-pairs = Pytania o konkretne karty (ask_for=card) nie da się połączyć z parami (book_size=2).
engine-named-cards-unheld = Pytania o konkretne karty (ask_for=card) nie da się połączyć z pytaniem o każdą rodzinę (must_hold=false).
engine-pairs-of-odd-families =
    Pary (book_size=2) wymagają rodzin o parzystej liczbie kart, a w talii „{ $deck }” rodzina ma { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }.
engine-nothing-scores = Punktacja turniejowa (scoring=tournament) liczy tylko asy, króle, damy i walety, a w talii „{ $deck }” ich nie ma.
engine-hand-size-without-pond = Liczba kart na start (hand_size) wymaga stawu: przy pond=false rozdaje się wszystkie karty.
engine-jokers-twice = Nie można dodać jokerów: talia „{ $deck }” ma własne.

engine-text-missing = { $part } wymaga tekstu.
engine-text-too-long =
    { $part } ma ponad { $most ->
        [one] { $most } znak
        [few] { $most } znaki
       *[many] { $most } znaków
    }: „{ $text }”.
engine-text-unprintable = { $part } zawiera znak sterujący: „{ $text }”.
engine-part-card-id = Identyfikator karty
engine-part-card-label = Napis na karcie
engine-part-card-picture = Obrazek karty
engine-part-card-rank = Wartość karty
engine-part-family-id = Identyfikator rodziny
engine-part-family-name = Nazwa rodziny
engine-part-family-picture = Obrazek rodziny
engine-part-family-plural = Nazwa rodziny w liczbie mnogiej
engine-part-family-partner = Para rodziny
engine-part-deck-id = Identyfikator talii
engine-part-deck-name = Nazwa talii
engine-part-deck-question = Pytanie talii
engine-part-deck-dialogue = Dialog talii
engine-part-column-heading = Nagłówek kolumny
engine-part-column-language = Język kolumny
engine-unknown-suit = Karta „{ $card }” ma nieznany kolor.
engine-family-size = Rodzina ma od 2 do 6 kart, a „{ $family }” ma { $count }.
engine-family-count = Talia ma od 1 do { $most } rodzin, a nie { $count }.
engine-uneven-families =
    Rodziny muszą być równe, a „{ $family }” ma { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }, podczas gdy „{ $first }” ma { $size }.
engine-joker-id = Identyfikator { $id } jest zarezerwowany dla jokera.
engine-repeated-id = Identyfikator „{ $id }” występuje w talii dwa razy.
engine-one-sided-partner = Parą dla „{ $family }” jest „{ $partner }”, ale nie na odwrót.
engine-question-gap = W pytaniu musi być jedno { "{}" } w miejscu słowa, np.: Czy lubisz { "{}" }?
engine-too-many-headings = Talia ma więcej nagłówków niż kolumn.
engine-too-many-languages = Talia ma więcej języków niż kolumn.
engine-no-such-column = W talii nie ma kolumny, według której trzeba pytać.
engine-newer-deck = Tę talię zapisano w nowszej wersji programu. Zaktualizuj go, aby ją otworzyć.
engine-unreadable-deck = Zapisana talia jest uszkodzona: nie można jej odczytać.
engine-unreadable-version = Zapisana talia jest uszkodzona: nie można odczytać jej wersji.
engine-unreadable-families = Zapisana talia jest uszkodzona: nie można odczytać jej rodzin.
engine-unreadable-columns = Zapisana talia jest uszkodzona: nie można odczytać jej kolumn.
engine-unreadable-languages = Zapisana talia jest uszkodzona: nie można odczytać jej języków.
engine-unreadable-dialogue = Zapisana talia jest uszkodzona: nie można odczytać jej dialogu.
engine-unreadable-family = Zapisana talia jest uszkodzona: nie można odczytać jednej z rodzin.
engine-unreadable-cards = Zapisana talia jest uszkodzona: nie można odczytać kart jednej z rodzin.
engine-unreadable-card = Zapisana talia jest uszkodzona: nie można odczytać jednej z kart.

engine-many-records = Ten plik zawiera listę gier. Dodaj go na stronie „Twoje gry” i tam otwórz ich analizy.
engine-not-a-record = To nie jest zapis gry „Idź na ryby”.
engine-record-too-large = Zapis gry jest za duży: limit to { $limit } MiB.
engine-record-newer = Zapis pochodzi z nowszej wersji programu (format { $given }; ta wersja czyta format { $known }). Zaktualizuj program, aby go otworzyć.
engine-record-bad-rules = Nie można użyć zasad z tego zapisu. { $reason }
engine-record-bad-deal = Nie można rozdać gry z tego zapisu. { $reason }
engine-record-illegal-move = Ruch { $number } w zapisie jest niedozwolony. { $reason }
engine-record-cut-short = Zapis jest uszkodzony: jest ucięty albo to plik innego rodzaju.
engine-record-too-deep = Zapis jest uszkodzony: ma zbyt głębokie zagnieżdżenia.
engine-record-no-version = Zapis jest uszkodzony: nie ma wersji formatu { $given }.
engine-record-lacks-options = Zapis jest uszkodzony: w zasadach brakuje { $names }.
engine-record-lacks-field = Zapis jest uszkodzony: brakuje pola „{ $name }”.
engine-record-bad-field = Zapis jest uszkodzony: pole „{ $name }” nie może mieć wartości { $given }.
engine-record-seatless-move = Zapis jest uszkodzony: ruch { $number } nie ma przypisanego miejsca.
engine-record-unreadable-move = Zapis jest uszkodzony: nie można odczytać ruchu { $number }. { $reason }
engine-order-unreadable = Kolejność musi być listą identyfikatorów kart.
engine-order-lacks = Każda karta musi wystąpić w kolejności raz, a brakuje: { $ids }.
engine-order-repeats = Każda karta musi wystąpić w kolejności raz, a powtarzają się: { $ids }.
engine-unreadable-photo = Talia wskazuje zdjęcie w nieczytelny sposób.
