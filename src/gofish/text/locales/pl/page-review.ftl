page-review-tab = Analiza · Idź na ryby
page-review-tab-of = Analiza: { $game } · Idź na ryby
page-review-welcome = Analiza gry
page-review-about = Zobacz karty wszystkich graczy, tropy, które miały boty, i stracone okazje.
page-review-open = Otwórz zapis gry
page-review-drop = Albo upuść plik tutaj. Każdą skończoną grę zapiszesz z jej analizy, a gry w terminalu zapisują się same.
page-review-loading = Analizuję grę…
page-review-refused-damaged = Ten plik jest uszkodzony albo nie jest zapisem gry. Wybierz inny.
page-review-refused-too-large = Ten plik jest za duży, by go tu analizować. Czy to na pewno zapis gry?
page-review-refused-too-long = Ta gra jest za długa, by ją tu analizować.
page-review-heading = Analiza: { $game }
page-review-save = Zapisz
page-review-back = Wróć do stołu
page-review-controls = Przeglądaj grę ruch po ruchu
page-review-previous = Poprzedni ruch
page-review-next = Następny ruch
page-review-play = Odtwórz
page-review-pause = Pauza
page-review-next-finding = Następna uwaga
page-review-slider = Ruch
page-review-counter = { $move }/{ $last }
page-review-move = Ruch { $move }
page-review-move-of = Ruch { $move } z { $last }
page-review-before = Przed pierwszym ruchem
page-review-how-to-step = Przeglądaj grę paskiem poniżej albo strzałkami w lewo i w prawo. Flaga przenosi do następnej uwagi.
page-review-timeout = Czas minął, więc ten ruch wykonano automatycznie.
page-review-stand-in = Ten ruch wykonał w zastępstwie { page-review-bot }.
page-review-bot-clues = Co wiedział bot
page-review-clues = Co było wiadomo
page-review-public = Jawne tropy
page-review-no-clues = Z gry nie wynikało jawnie, kto ma którąkolwiek z tych kart.
page-review-private =
    { $you ->
        [yes] Z twojej perspektywy
       *[no] Co wie { $name }
    }
page-review-known = Wszystko, co ujawniła gra
page-review-mistake = Stracony punkt.
page-review-spoken-move = Ruch { $move }.
page-review-spoken-line = { $name }: { $text }
page-review-spoken-finding =
    { $mistake ->
        [yes] Stracony punkt. { $title }.
       *[no] { $title }.
    }
page-review-cards = Karty
page-review-view = Czyj widok
page-review-view-all = Wszystko odkryte
page-review-view-of =
    { $you ->
        [yes] Co widzisz ty
       *[no] Co widzi { $name }
    }
page-review-bot =
    { $bot ->
        [random] bot losowy
        [gentle] bot łagodny
        [beginner] bot początkujący
        [regular] bot zwykły
        [expert] bot ekspert
        [guest] bot gościnny
       *[other] bot { $bot }
    }
page-review-you = (ty)
page-review-to-play = ma ruch
page-review-hand =
    { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }
page-review-hand-and-score =
    { page-review-hand } · { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
page-review-new-card = { $card }, nowa karta
page-review-books = Komplety
page-review-team-books =
    { $team ->
        [0] Komplety Gwiazd
       *[1] Komplety Księżyców
    }
page-review-pond =
    { $count ->
        [0] Staw jest pusty
        [one] { $count } karta w stawie
        [few] { $count } karty w stawie
       *[many] { $count } kart w stawie
    }
page-review-score = Wynik
page-review-axis-deal = rozdanie
page-review-axis-move = ruch { $move }
page-review-chart = Wykres wyniku. { LIST($sides, separator: " ") }
page-review-chart-side =
    { $rises ->
        [0] { $name }: bez punktów.
       *[other] { $name }: { LIST($rises, separator: ", ") }.
    }
page-review-chart-rise = { $score } w ruchu { $move }
page-review-moments = Kluczowe momenty
page-review-on-moments = Ekspert widzi tylko to, co widzi gracz. Ruch jest błędem tylko wtedy, gdy ruch eksperta jest wyraźnie lepszy.
page-review-no-moments = Żaden ruch się nie wyróżnia.
page-review-players = Jak komu poszło
page-review-on-mistakes = Dobrzy gracze często celowo odkładają pewne trafienie albo pytają o to, czego ktoś nie może mieć. Na tych listach ruch ma dopisek „Stracony punkt” tylko wtedy, gdy punkt był pewny, a potem przepadł.
page-review-on-bots = Boty widzą tylko własne karty i jawny przebieg gry.
page-review-winner = wygrywa
page-review-kind-sure-hit-passed = Pominięte pewne trafienia
page-review-kind-could-not-hit = Pytania bez szans
page-review-kind-deducible-claim = Deklaracje do wydedukowania
page-review-mistakes =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
page-review-points-lost = Ze stratą punktu: { $count }
page-review-again = Powtórz to rozdanie
page-review-again-about = Te same karty w tej samej kolejności. Wszyscy przy stole dowiedzą się, że to znane rozdanie. Kto gra czyimi kartami?
page-review-again-hand =
    { $you ->
        [yes] Twoje karty
       *[no] Karty: { $name }
    }
page-review-again-person = Człowiek
page-review-again-open = Otwórz stół
page-review-not-utf8 = Aby powtórzyć rozdanie, zapisz plik jako tekst UTF-8 i otwórz go jeszcze raz.
