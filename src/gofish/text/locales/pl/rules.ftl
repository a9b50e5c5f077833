rule-title-deck = { $game }, talia „{ $deck }”
rule-title-house = { $game }, własne zasady
rule-title-deck-house = { $game }, talia „{ $deck }” i własne zasady

rule-heading-aim = Cel gry
rule-heading-deal = Rozdanie
rule-heading-turn = Twoja kolej
rule-heading-books = Komplety
rule-heading-end = Koniec gry
rule-heading-oddities = Warto wiedzieć
rule-heading-asking = Pytania
rule-heading-claiming = Deklaracje
rule-heading-running-out = Brak kart

rule-of-one-unit =
    { $unit ->
        [rank] tej samej wartości
        [half-suit] z jednego półkoloru
       *[family] z jednej rodziny
    }
rule-from-held-unit =
    { $unit ->
        [rank] o wartości, którą już masz
        [half-suit] z półkoloru, z którego coś już masz
       *[family] z rodziny, z której coś już masz
    }
rule-unit-accusative =
    { $unit ->
        [rank] wartość
        [half-suit] półkolor
       *[family] rodzinę
    }
rule-aim-pairs = Zbieraj komplety. Komplet to para: dwie karty { rule-of-one-unit }.
rule-aim = Zbieraj komplety. Komplet to { cards-accusative } { rule-of-one-unit }.
rule-deck =
    Talia „{ $deck }” ma { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }.
rule-deck-with-jokers =
    Talia „{ $deck }” ma { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    } i dwa jokery.
rule-deal-all = Rozdaje się wszystkie karty, nawet jeśli ktoś dostanie o jedną więcej.
rule-deal-two-players = W grze we dwoje każdy dostaje najwyżej 10 kart, a reszta tworzy staw.
rule-deal =
    Każdy dostaje { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }. Reszta leży zakryta: to staw.
rule-deal-usual = Każdy dostaje 7 kart (5, gdy grają co najmniej cztery osoby; mniej, gdyby zabrakło kart). Reszta leży zakryta: to staw.

rule-ask-card = Zapytaj jedną osobę o brakującą ci kartę { rule-from-held-unit }.
rule-ask-held =
    Zapytaj jedną osobę o { rule-unit-accusative }, { $unit ->
        [half-suit] który
       *[other] którą
    } masz w ręce.
rule-ask-any =
    Zapytaj jedną osobę o { $unit ->
        [half-suit] dowolny półkolor, który
       *[other] dowolną { rule-unit-accusative }, która
    } jest jeszcze w grze.
rule-hit-card = Jeśli ją ma, oddaje ci ją, a ty pytasz dalej.
rule-hit = Jeśli ma takie karty, oddaje ci wszystkie, a ty pytasz dalej.
rule-miss-left = Jeśli nie, gra osoba po twojej lewej.
rule-miss-asked = Jeśli nie, gra zapytana osoba.
rule-fish-left = Jeśli nie, idziesz na ryby: dobierasz kartę ze stawu, o ile coś w nim jest, i gra osoba po twojej lewej.
rule-fish-asked = Jeśli nie, idziesz na ryby: dobierasz kartę ze stawu, o ile coś w nim jest, i gra zapytana osoba.
rule-lucky-draw = Jeśli wyłowisz właśnie to, o co pytasz, pokaż kartę i graj dalej.
rule-no-lucky-draw = Twoja kolej mija, nawet jeśli wyłowisz właśnie to, o co pytasz.
rule-foul =
    Pytanie o { rule-unit-accusative }, { $unit ->
        [half-suit] którego
       *[other] której
    } nie masz, to faul: gra osoba po lewej.

rule-lay = Zebrany komplet od razu wykładasz odkryty. Nie zmienia to kolejki.
rule-third-card = Z trzech takich samych kart wykładasz parę, a trzecią zatrzymujesz.
rule-jokers = O jokery nie można pytać. Uzupełniają komplet, gdy tylko mogą, ale musi w nim być choć jedna zwykła karta.
rule-spares = Karty zastąpione przez jokera dokłada się potem do jego kompletu, bez punktów.
rule-only-jokers = Ręka z samymi jokerami liczy się jako pusta.
rule-refill-hand = Gdy skończą ci się karty, od razu dobierasz nowe, dopóki są w stawie.
rule-refill-one = Gdy skończą ci się karty, w swojej kolejce dobierasz jedną, dopóki są w stawie.
rule-sit-out = Jeśli nie masz kart i nie ma co dobrać, czekasz do końca gry.

rule-ending-all-books = Gra kończy się po wyłożeniu ostatniego kompletu.
rule-ending-pond-and-hand = Gra kończy się, gdy staw jest pusty i ktoś nie ma kart.
rule-ending-first-out = Gra kończy się, gdy komukolwiek skończą się karty.
rule-ending-without-pond = Gra kończy się, gdy komuś skończą się karty.
rule-most-books = Wygrywa ten, kto ma najwięcej kompletów.
rule-most-points = Komplet asów daje 4 punkty, króli 3, dam 2, waletów 1, a pozostałe 0. Wygrywa ten, kto ma najwięcej punktów.
rule-tie-shared = Przy remisie wygrana jest wspólna.
rule-tie-most-cards = Przy remisie wygrywa ten, kto ma więcej kart w ręce.
rule-stall = Gra kończy się też, jeśli od { NUMBER($asks) } pytań nikt nic nie dobiera, nie wykłada ani nie deklaruje.

rule-teams = Dwie drużyny, po { $count } osoby, siedzą na przemian.
rule-teams-any-size = Dwie drużyny, po 2, 3 lub 4 osoby, siedzą na przemian.
rule-teams-aim =
    Rozdaje się całą talię: { $cards ->
        [one] { $cards } kartę
        [few] { $cards } karty
       *[many] { $cards } kart
    }. Dzieli się ona na { $families } { $unit ->
        [rank] wartości
        [half-suit] { rule-half-suits-counted }
       *[family] { rule-families-counted }
    } po { cards-accusative }. Wygrywa drużyna, która zdobędzie ich więcej.
rule-teams-aim-points = Rozdaje się całą talię. Wysoki półkolor daje 2 punkty, a każdy inny 1. Wygrywa drużyna, która ma więcej punktów.
rule-half-suits-counted =
    { $families ->
        [one] półkolor
        [few] półkolory
       *[many] półkolorów
    }
rule-families-counted =
    { $families ->
        [one] rodzinę
        [few] rodziny
       *[many] rodzin
    }
rule-half-suits = Niskie to karty od dwójki do siódemki, a wysokie – od dziewiątki do asa.
rule-half-suits-no-sevens = Niskie to karty od asa do szóstki, a wysokie – od ósemki do króla.
rule-half-suits-with-eights = Niskie to karty od dwójki do siódemki, a wysokie – od dziewiątki do asa. Ósemki i dwa jokery tworzą dodatkowy półkolor.
rule-teams-ask = Zapytaj przeciwnika o brakującą ci kartę { rule-from-held-unit }.
rule-teams-answer = Jeśli ją ma, oddaje ci ją, a ty pytasz dalej. Jeśli nie, przejmuje kolej.
rule-teams-bluff = Dla blefu możesz też zapytać o kartę, którą masz. Takie pytanie to zawsze pudło.
rule-teammates = Partnerzy nie mogą pytać się nawzajem ani rozmawiać o swoich kartach.
rule-claim-own-turn = W swojej kolejce możesz zadeklarować { rule-unit-accusative }: mówisz, kto z twojej drużyny ma każdą z tych kart. Nie musisz mieć żadnej z nich.
rule-claim-any-time = Jeśli masz karty, w każdej chwili możesz zadeklarować { rule-unit-accusative }: mówisz, kto z twojej drużyny ma każdą z tych kart. Nie musisz mieć żadnej z nich.
rule-claim-scores = Jeśli masz rację, punktuje twoja drużyna. Jeśli choć jedną kartę ma przeciwnik, punktują przeciwnicy.
rule-misplaced-void = Jeśli twoja drużyna ma wszystkie, ale pomylisz osoby, nikt nie punktuje.
rule-misplaced-opponents = Jeśli twoja drużyna ma wszystkie, ale pomylisz osoby, punktują przeciwnicy.
rule-claim-shown = Karty odkrywa się i usuwa z gry. Deklaracja nie zmienia kolejki.
rule-claim-moves-turn = Karty odkrywa się i usuwa z gry. Po trafnej deklaracji grasz ty i możesz przekazać kolej partnerowi, który ma karty. Po każdej innej gra pierwszy przeciwnik po twojej lewej, który ma karty.
rule-pass = Gdy jest twoja kolej, a nie masz kart, przekazujesz ją partnerowi, który je ma, a jeśli takiego brak – przeciwnikowi.
rule-claim-the-rest = Gdy druga drużyna nie ma już kart, osoba, na którą przypada kolej, deklaruje całą resztę.
rule-teams-end = Gra kończy się, gdy wszystko jest zadeklarowane. Przy remisie wygrywają obie drużyny.
rule-teams-end-majority = Gra kończy się, gdy drużyna ma ponad połowę wszystkich punktów, czyli { $needed } z { $all }, albo gdy wszystko jest zadeklarowane. Przy remisie wygrywają obie drużyny.

rule-odd-two-players =
    Bez stawu dwie osoby znałyby nawzajem swoje karty, więc każda dostaje { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }, a reszta tworzy staw.
rule-odd-few-score = W tej talii punkty dają tylko { $families }.
rule-odd-alike = Niektóre karty są takie same, więc odróżnia je numer.
rule-odd-pairs-end-soon = Pary szybko opróżniają rękę, więc gra może się skończyć już przy rozdaniu lub tuż po nim.
rule-odd-small-hands = Przy tak małej liczbie kart gra może się skończyć po pierwszym trafieniu.
rule-odd-no-refill = Gra kończy się, zanim można dobrać nowe karty, więc zasada pustej ręki nie ma znaczenia.
rule-odd-no-draws = Bez stawu nikt nie dobiera, więc zasady dobierania nie mają znaczenia.
rule-odd-no-fouls = Można pytać o każdą rodzinę, więc nie ma fauli.
rule-odd-ties-shared = Po ostatnim komplecie nikt nie ma kart, więc remis i tak oznacza wspólną wygraną.
rule-odd-no-claims = Deklaracje są tylko w grach drużynowych, więc ich zasady nie mają znaczenia.

option-book-size = Komplet to
option-book-size-none = cała rodzina
option-book-size-2 = para
option-hand-size = Liczba kart na start
option-hand-size-none = jak zwykle
option-pond = Staw
option-pond-true = z nierozdanych kart
option-pond-false = brak: rozdaj wszystko
option-ask-for = Pytasz o
option-ask-for-family = rodzinę
option-ask-for-card = konkretną kartę
option-must-hold = Wolno pytać
option-must-hold-true = tylko o rodzinę, którą masz
option-must-hold-false = o każdą rodzinę
option-wrong-ask = Pytanie o rodzinę, której nie masz
option-wrong-ask-refuse = jest niemożliwe
option-wrong-ask-lose-turn = to strata kolejki
option-lucky-draw = Gdy wyłowisz to, o co pytasz
option-lucky-draw-true = grasz dalej
option-lucky-draw-false = twoja kolej mija
option-after-miss = Po pudle gra
option-after-miss-left = osoba po lewej
option-after-miss-asked = zapytana osoba
option-refill = Z pustą ręką dobierasz
option-refill-hand = od razu nowe karty
option-refill-one = jedną, w swojej kolejce
option-ending = Gra kończy się
option-ending-all-books = po ostatnim komplecie
option-ending-pond-and-hand = gdy staw i jedna ręka są puste
option-ending-first-out = gdy ktoś nie ma kart
option-ending-majority = przy większości punktów
option-scoring = Punktacja
option-scoring-books = punkt za komplet
option-scoring-tournament = as 4, król 3, dama 2, walet 1
option-scoring-high-double = wysokie półkolory 2, reszta 1
option-tie-break = Przy remisie
option-tie-break-shared = wygrana jest wspólna
option-tie-break-most-cards = wygrywa, kto ma więcej kart
option-jokers = Jokery
option-jokers-false = brak
option-jokers-true = dwa
option-teams = Drużyny
option-teams-false = brak
option-teams-true = dwie
option-claim-when = Deklarować można
option-claim-when-own-turn = w swojej kolejce
option-claim-when-any-time = w każdej chwili
option-misplaced-claim = Pomylenie partnerów w deklaracji
option-misplaced-claim-void = nie daje punktów nikomu
option-misplaced-claim-opponents = daje punkty przeciwnikom
option-after-claim = Po trafnej deklaracji
option-after-claim-stay = kolej się nie zmienia
option-after-claim-team = grasz albo oddajesz kolej
option-ask-own = Pytanie o własną kartę
option-ask-own-false = nie jest możliwe
option-ask-own-true = jest dozwolone, jako blef

bot-kind-random = Bot losowy
bot-kind-random-summary = Pyta, o co popadnie.
bot-kind-gentle = Bot łagodny
bot-kind-gentle-summary = Zwykle daje wygrać. Dobry dla małych dzieci.
bot-kind-beginner = Bot początkujący
bot-kind-beginner-summary = Prawie wszystko zapomina.
bot-kind-regular = Bot zwykły
bot-kind-regular-summary = Pamięta wszystko, co powiedziano.
bot-kind-expert = Bot ekspert
bot-kind-expert-summary = Liczy szanse i ukrywa, co się da. Nigdy nie podgląda.
