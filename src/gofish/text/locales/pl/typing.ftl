typing-words-help = pomoc
typing-words-rules = zasady
    .also = reguły
typing-words-hand = ręka
    .also = moje karty
typing-words-score = wynik
    .also = punkty
typing-words-last = ostatnie
typing-words-history = historia
typing-words-hint = podpowiedź
    .also = podpowiedz, rada
typing-words-clues = tropy
    .also = ściąga
typing-words-quit = wyjdź
    .also = zakończ, wyjście
typing-words-claim = deklaruj
    .also = deklaruję, zadeklaruj, deklaracja, zgłaszam
typing-words-pass = przekaż
    .also = przekazuję, przekaż kolej, przekazuję kolej, pasuję
typing-words-cancel = anuluj
typing-words-yes = tak
typing-words-no = nie
typing-words-rematch = rewanż

typing-words-review-next = d
    .also = dalej
typing-words-review-back = w
    .also = wstecz, cofnij
typing-words-review-end = k
    .also = koniec
typing-words-review-finding = u
    .also = uwaga
typing-words-review-clues = t
    .also = tropy
typing-words-review-moments = m
    .also = momenty
typing-words-review-summary = p
    .also = podsumowanie
typing-words-review-quit = z
    .also = zakończ, wyjdź
typing-words-review-as = jako
typing-words-review-all = wszyscy
    .also = wszystko

typing-words-openings = zapytaj, spytaj, pytam, poproś, hej, proszę, no, to, gracza
typing-words-lead-ins = czy, masz, może, ty, o, jakieś, jakąś, jakiegoś, daj, oddaj, mi, poproszę, chcę, swoje, wszystkie, kartę, karty, kogoś, z, rodziny
typing-words-closings = proszę, poproszę
typing-words-from = od
typing-words-to = do, gracza, graczowi
typing-words-prefixes = { "" }
typing-words-minor = karty, kart, kartę, książki, książek, rodziny, kogoś, czy, masz
typing-words-joker = joker, jokera, jokery, jokerów, dżoker, dżokera, dżokery

typing-words-has = ma, mam, masz, trzyma
typing-words-the = { "" }
typing-words-claim-fillers = i, oraz, gracz
typing-words-a = a
typing-words-me = ja, moje, ty
typing-words-rest = reszta, resztę, pozostałe, wszystkie, wszystko

typing-words-rank-A = { corner-A }
typing-words-rank-2 = 2
    .also = dwa
typing-words-rank-3 = 3
    .also = trzy
typing-words-rank-4 = 4
    .also = cztery
typing-words-rank-5 = 5
    .also = pięć
typing-words-rank-6 = 6
    .also = sześć
typing-words-rank-7 = 7
    .also = siedem
typing-words-rank-8 = 8
    .also = osiem
typing-words-rank-9 = 9
    .also = dziewięć
typing-words-rank-10 = 10
    .also = dziesięć, dycha, dychę, dychy
typing-words-rank-J = { corner-J }
    .also = J, jopek, jopka, jopki
typing-words-rank-Q = { corner-Q }
    .also = Q, królowa, królową, królowe
typing-words-rank-K = { corner-K }

typing-words-suit-C = t
    .also = tr, żołądź
typing-words-suit-D = ka
    .also = dzwonek
typing-words-suit-H = ki
    .also = serce, czerwień
typing-words-suit-S = p
    .also = wino

typing-words-low = nis
    .also = niskie, niski, niskich, małe
typing-words-high = wys
    .also = wysokie, wysoki, wysokich, duże

typing-card = { $rank }{ $suit }
    .also = { $rank } { $suit }
typing-rank = { $rank }
typing-half = { $half }{ $suit }
    .also = { $half } { $suit }

typing-example-ask = { $target } { $what }
typing-example-ask-for = zapytaj o { FORM($what, "accusative") }
typing-example-pass = { typing-words-pass } { $target }
typing-example-claim = { typing-words-claim } niskie piki: { $one } 2 3, { $other } 6 7
typing-example-name-1 = Ola
typing-example-name-2 = Tomek
typing-example-seven-of-hearts = 7 kier
typing-example-jack-of-hearts = W kier

typing-empty = Wpisz, o co chcesz zapytać.
typing-too-long =
    To za długie jak na ruch: ponad { $count ->
        [one] { $count } znak
        [few] { $count } znaki
       *[many] { $count } znaków
    }.
typing-cannot-pass = Kolej możesz przekazać tylko wtedy, gdy jest twój ruch, a nie masz kart.
typing-cannot-pass-yet = Kolej możesz przekazać tylko zaraz po trafnej deklaracji albo gdy jest twój ruch, a nie masz kart.
typing-pass-to-whom = Kto ma grać dalej: { LIST($names, type: "or") }?
typing-unknown-player = Nikt tu nie nazywa się { $typed }.
typing-unclear-player = Nie rozumiem: { $typed }. Kogo pytasz? Do wyboru: { LIST($names, type: "or") }.
typing-unknown-card = Nie ma tu karty o nazwie { $typed }.
typing-ask-whom = Kogo pytasz o { FORM($what, "accusative") }? Do wyboru: { LIST($names, type: "or") }.
typing-ask-for-what = O co pytasz { target-accusative }?
typing-which-ask = To może znaczyć: { LIST($options, type: "or") }. Co wybierasz?
typing-others = coś innego
typing-two-things = To dwie różne rzeczy. Zapytaj o jedną.
typing-name-one-card = W tej grze pytasz o jedną kartę: { LIST($cards, "accusative", type: "or") }.
typing-name-a-family = W tej grze pytasz o całą rodzinę: { $family }.
typing-rank-and-suit = Podaj i wartość, i kolor, np. { $example }.
typing-wild-joker = O jokery nie można pytać.
typing-claim-what =
    { $unit ->
        [half-suit] Podaj, który półkolor deklarujesz i kto ma każdą z kart.
       *[family] Podaj, którą rodzinę deklarujesz i kto ma każdą z kart.
    }
typing-claim-who = Podaj, kto ma { LIST($cards, "accusative") }.
typing-claim-start = Zacznij od tego, co deklarujesz: { LIST($families, type: "or") }.
typing-which-family = To może znaczyć: { LIST($families, type: "or") }. Co wybierasz?
typing-one-or-two = Czy „{ $typed }” to jedna karta, czy dwie? Napisz „as” całym słowem, a spójnik „a” pomiń.
typing-claim-two-ways = Tę deklarację można rozumieć dwojako. Podaj karty z kolorami, np. { $example }.
typing-claim-unclear = Nie rozumiem, kto co ma: { $typed }. Podaj imię każdego gracza, a po nim karty, np. { $card }. Każdą kartę wymień raz.
