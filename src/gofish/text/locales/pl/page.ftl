page-language = Język
page-facts = { LIST($facts, separator: ", ") }
page-name = Idź na ryby
page-front = Strona główna
page-brand = Idź na ryby: strona główna
page-pages = Strony
page-to-light = Włącz jasny motyw
page-to-dark = Włącz ciemny motyw
page-close = Zamknij
page-cancel = Anuluj
page-save = Zapisz
page-back = Wróć
page-dismiss = Ukryj
page-try-again = Spróbuj ponownie
page-problem = Zerwała się z haczyka
page-offline = Brak połączenia z grą. Sprawdź sieć i spróbuj ponownie.
page-failed = Serwer nie mógł tego zrobić (błąd { $status }).
page-dropped = Połączenie zerwane. Twoja gra jest bezpieczna.
page-in-line =
    { $ahead ->
        [0] Czekamy na serwer…
       *[other] Serwer jest zajęty, więc czekasz w kolejce. Przed tobą: { $ahead }.
    }
page-hold-down = Dorośli: przytrzymajcie ten przycisk.
page-joker-red = CZERWONY JOKER
page-joker-black = CZARNY JOKER
page-decks = Talie
page-review = Analiza
page-window = { $title } · Idź na ryby
page-notes = { CAPITAL(LIST($notes, separator: " · ")) }
page-cards =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }
page-file-unopened = Nie da się tego otworzyć jako pliku. Wybierz go ponownie albo wybierz inny.
