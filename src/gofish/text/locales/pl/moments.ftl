moment-title-mistake = Błąd
moment-title-good-choice = Dobry wybór
moment-title-good-luck = Szczęście
moment-title-bad-luck = Pech

moment-played = { $title }.
moment-claim-chance = Szansa, że deklaracja jest poprawna: { $chance }.
moment-result-hit = Trafienie.
moment-result-miss = Pudło.
moment-result-fished = Pudło, ale ze stawu trafia się właśnie ta karta.
moment-result-drew-book = Pudło, ale karta ze stawu się przydaje.
moment-result-foul = To faul.
moment-result-right = Okazuje się poprawna.
moment-result-wrong = Okazuje się błędna.
moment-book = To daje { $book }.

moment-expert-same = Ekspert zagrałby tak samo.
moment-expert-ask = Ekspert zapytałby { target-accusative } o { FORM($what, "accusative") }.
moment-expert-pass = Ekspert przekazałby kolej do { target-genitive }.
moment-expert-claim = Ekspert zadeklarowałby { $all } tak: { LIST($holdings, separator: "; ") }.
moment-expert-wait = Ekspert by poczekał.

moment-chance = Szansa na wygraną: { $chance }.
moment-either-way = W obu przypadkach szansa na wygraną to { $chance }.
moment-chances = Szansa na wygraną to { $chance } po zagranym ruchu, a { $other } po ruchu eksperta.
moment-too-close = Różnica jest zbyt mała, by ją oceniać: szansa na wygraną to { $chance } po zagranym ruchu, a { $other } po ruchu eksperta.
moment-next-best = Szansa na wygraną to { $chance } po tym ruchu, a { $other } po najlepszym z pozostałych.
moment-luck-at-once = Za sprawą losu wynosi potem { $chance }.
moment-luck-later = W ruchu { $move }, za sprawą losu i gry pozostałych, wynosi już { $chance }.
moment-luck-end =
    { $result ->
        [win] Ostatecznie gra kończy się wygraną.
        [tie] Ostatecznie gra kończy się remisem.
       *[loss] Ostatecznie gra kończy się przegraną.
    }

terminal-moments = Kluczowe momenty
terminal-moments-of = { $name }:
terminal-moments-none = Żaden ruch się nie wyróżnia.
terminal-moment = Ruch { $number }. { $title }.
terminal-moments-whole = Wszystkie ruchy i uwagi: gofish review FILE --whole
terminal-moments-go = Wpisz numer ruchu, żeby do niego przejść, albo 0, żeby zobaczyć rozdanie.
