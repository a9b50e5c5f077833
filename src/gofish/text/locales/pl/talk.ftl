talk-addressed = { $name }, { $question }
talk-question-family = czy masz { FORM($family, "plural-asked") }?
talk-question-card = czy masz { FORM($card, "accusative") }?
talk-question-word = czy masz { FORM($word, "accusative") }?
talk-go-fish = Idź na ryby!
talk-sorry = Niestety, nie mam.
talk-here-you-are = Tak, proszę.
talk-here-are =
    { $count ->
        [1] Tak, mam jedną kartę. Proszę.
       *[other] Tak, mam { cards-accusative }. Proszę.
    }
talk-claim = Deklaruję { $family }.
talk-written = { $name }: { $text }

talk-bare-no = Nie.
talk-bare-yes = Tak.
talk-bare-count =
    { $count ->
        [1] Jedna.
       *[other] { CAPITAL(count-feminine) }.
    }
talk-bare-foul = Faul.

dialogue-question = Czy masz kartę „{ "{}" }”?
dialogue-yes = Tak, proszę.
dialogue-no = Niestety, nie mam.
dialogue-go-fish = Nie. Idź na ryby!

talk-turn =
    { $player ->
        [you] Twoja kolej.
       *[other] Teraz gra { $player }.
    }
talk-turn-again =
    { $player ->
        [you] Znowu twoja kolej.
       *[other] Znowu gra { $player }.
    }
talk-timeout =
    { $player ->
        [you] Twój czas minął.
       *[other] { $player } nie mieści się w czasie.
    }
talk-pass =
    { $player ->
        [you] Przekazujesz
       *[other] { $player } przekazuje
    } kolej. { $target ->
        [you] Teraz grasz ty.
       *[other] Teraz gra { $target }.
    }
talk-foul =
    Faul! { $player ->
        [you] Nie masz
       *[other] { $player } nie ma
    } { $none }, więc gra osoba po lewej.
talk-dealt-you =
    Dostajesz { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }.
talk-dealt = Karty rozdane.
talk-some-cards = { cards-accusative }
talk-draw =
    { $player ->
        [you] Dobierasz
       *[other] { $player } dobiera
    } { FORM($cards, "accusative") }.
talk-refill =
    { $player ->
        [you] Nie masz już kart, więc dobierasz
       *[other] { $player } nie ma już kart, więc dobiera
    } { FORM($cards, "accusative") }.
talk-lucky =
    Ale fart! { $player ->
        [you] Wyławiasz
       *[other] { $player } wyławia
    } właśnie { FORM($cards, "accusative") }.
talk-lay =
    { $player ->
        [you] Wykładasz
       *[other] { $player } wykłada
    } { $book }{ talk-with-jokers }!
talk-lay-for-points =
    { $player ->
        [you] Wykładasz
       *[other] { $player } wykłada
    } { $book }{ talk-with-jokers }, { $points ->
        [0] bez punktów
        [one] za { $points } punkt
        [few] za { $points } punkty
       *[many] za { $points } punktów
    }!
talk-book-of =
    { $pair ->
        [yes] parę
       *[no] komplet
    } { FORM($family, "plural-genitive") }
talk-book-named =
    { $pair ->
        [yes] parę
       *[no] komplet
    }: { $family }
talk-with-jokers =
    { $jokers ->
        [0] { "" }
        [1] { " " }z jokerem
       *[other] { " " }z dwoma jokerami
    }
talk-spare =
    { $player ->
        [you] Dokładasz
       *[other] { $player } dokłada
    } { FORM($cards, "accusative") } do kompletu z jokerem, bez punktów.
talk-skip =
    { $player ->
        [you] Nie masz
       *[other] { $player } nie ma
    } kogo zapytać, więc gra osoba po lewej.

talk-claim-was = Deklaracja: { LIST($holdings, separator: "; ") }.
talk-claim-held = { LIST($holdings, separator: "; ") }.
talk-claim-in-fact = Tak naprawdę { LIST($holdings, separator: "; ") }.
talk-has =
    { $player ->
        [you] ty masz
       *[other] { $player } ma
    } { FORM($cards, "accusative") }
talk-had =
    { $player ->
        [you] ty masz
       *[other] { $player } ma
    } { FORM($cards, "accusative") }
talk-claim-right = Zgadza się!
talk-claim-misplaced = Błąd: drużyna ma wszystkie karty, ale rozłożone inaczej.
talk-claim-wrong = Błąd: część kart mają przeciwnicy.
talk-nobody-scores = Nikt nie dostaje punktu.
talk-team-scores =
    { $team ->
        [0] Punkt dla Gwiazd.
       *[1] Punkt dla Księżyców.
    }
talk-team-double =
    { $team ->
        [0] Dwa punkty dla Gwiazd.
       *[1] Dwa punkty dla Księżyców.
    }

talk-move-ask = zapytaj { target-accusative } o { FORM($what, "accusative") }
talk-move-pass = przekaż kolej do { target-genitive }
talk-move-claim = zadeklaruj { $family }: { LIST($holdings, separator: "; ") }

talk-end-all-books = Wszystko już wyłożone, więc to koniec gry.
talk-end-pond-and-hand = Staw jest pusty i ktoś nie ma już kart, więc to koniec gry.
talk-end-first-out = Ktoś nie ma już kart, więc to koniec gry.
talk-end-stall = Od { NUMBER($asks) } pytań nikt nic nie dobiera ani nie wykłada, więc to koniec gry.
talk-end-claimed = Wszystko już zadeklarowane, więc to koniec gry.
talk-end-majority = Jedna z drużyn ma ponad połowę punktów, więc to koniec gry.
talk-teams-level = Remis, { $score } do { $score }. Wygrywają obie drużyny.
talk-team-beat =
    { $team ->
        [0] Gwiazdy wygrywają z Księżycami
       *[1] Księżyce wygrywają z Gwiazdami
    } { $high } do { $low }!
talk-win =
    { $player ->
        [you] Wygrywasz! Masz
       *[other] Wygrywa { $player }! Ma
    } { FORM($score, "accusative") }.
talk-shared-win = Wspólna wygrana: { $players }! Każdy ma { FORM($score, "accusative") }.
talk-tie-break = Jest remis, więc decyduje liczba kart w ręce: { $counts }.
talk-tally = { $what } – { $count }
talk-points =
    { $player ->
        [you] Zdobywasz
       *[other] { $player } zdobywa
    } { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }.
talk-points-for =
    { $player ->
        [you] Zdobywasz
       *[other] { $player } zdobywa
    } { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }: { $books }.
score-books =
    { $count ->
        [one] { $count } komplet
        [few] { $count } komplety
       *[many] { $count } kompletów
    }
score-pairs =
    { $count ->
        [one] { $count } para
        [few] { $count } pary
       *[many] { $count } par
    }
    .accusative =
        { $count ->
            [one] { $count } parę
            [few] { $count } pary
           *[many] { $count } par
        }
score-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
teams-line = Drużyny: { $stars } (Gwiazdy) kontra { $moons } (Księżyce).
