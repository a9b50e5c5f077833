page-games = Twoje gry
page-games-tab = Twoje gry · { page-name }
page-games-about = Te gry są zapisane tylko w tej przeglądarce. Aby przenieść je na inne urządzenie lub przekazać klubowi, zapisz je do pliku.
page-games-loading = Szukam twoich gier…
page-games-none = Tu znajdziesz każdą ukończoną grę wraz z analizą.
page-games-play = Zagraj
page-games-add = Dodaj z plików
page-games-save-all = Zapisz wszystkie
page-games-list = Gry
page-games-standings = Ranking
page-games-game = Gra
page-games-all = Wszystkie gry
page-games-since = Od dnia
page-games-none-match = W tym okresie nie ma żadnych gier.
page-games-more = Pokaż wcześniejsze gry
page-games-undated = Bez daty
page-games-won = Wygrana
page-games-review = Analiza: { $game }, { $date }
page-games-review-file = Analiza gry z pliku
page-games-save = Zapisz do pliku: { $game }, { $date }
page-games-remove = Usuń: { $game }, { $date }
page-games-remove-title = Usunąć tę grę?
page-games-remove-text = Zniknie z tego urządzenia i z rankingu. Przywrócić ją może tylko zapisany plik.
page-games-remove-yes = Usuń
page-games-added =
    { $count ->
        [0] Nie dodano żadnej gry.
        [one] Dodano 1 grę.
        [few] Dodano { $count } gry.
        [many] Dodano { $count } gier.
       *[other] Dodano { $count } gry.
    }
page-games-repeats = Gry, które już tu były i liczą się raz: { $count }.
page-games-left-out = Pominięto w pliku { $file }: { $why }
page-games-too-large = To za duże, by otworzyć to tutaj.
page-games-unknown-file = Ten plik z grami jest uszkodzony albo pochodzi z nowszej wersji.
page-games-storage-blocked = Ta przeglądarka nie pozwala zapisywać gier. Może działa w trybie prywatnym.
page-games-storage-full = Na tym urządzeniu nie ma miejsca na kolejne gry. Zapisz je do pliku, a potem część usuń.
page-games-gone = Tej gry nie ma na tym urządzeniu.
page-games-after =
    { $count ->
        [one] Po 1 grze
        [few] Po { $count } grach
        [many] Po { $count } grach
       *[other] Po { $count } gry
    }
page-games-only-bots = W tych grach grają tylko boty, a ich nie ma w rankingu.
page-games-column-name = Gracz
page-games-column-games = Gry
page-games-column-wins = Wygrane
page-games-column-claims-right = Trafne deklaracje
page-games-column-claims-wrong = Błędne deklaracje
page-games-column-rating = Ocena
page-games-on-ratings = Każdy zaczyna od 1000. Wygrana z silniejszymi liczy się bardziej, a ocena jest ostrożna, dopóki opiera się na niewielu grach.
