home-teachers = Dla nauczycieli
home-classes = Twoje klasy
home-class-teach = Twoja klasa: { $title } ({ $code })
home-class-join = Wróć do klasy: { $title } ({ $code })
table-in-class = Stół { $number }
ending-in-class = Następna gra zacznie się za chwilę.

class-classes = Twoje klasy
class-intro = Uczniowie dołączają jednym kodem, a ty prowadzisz wszystkie stoły z jednego ekranu.
class-new = Nowa klasa
class-pupils =
    { $count ->
        [one] { $count } uczeń
        [few] { $count } uczniów
        [many] { $count } uczniów
       *[other] { $count } ucznia
    }
class-stage-waiting = Przed startem
class-stage-playing = Gra trwa
class-stage-paused = Pauza
class-stage-ended = Koniec lekcji
class-earlier-tables = Stoły otwarte wcześniej
class-earlier-watch = Oglądaj stół { $number }
class-earlier-manage = Zarządzaj stołem { $number }
class-no-key = To urządzenie nie ma klucza nauczyciela do tej klasy. Otwórz na nim link nauczyciela.
class-finding = Szukam klasy…

class-name = Nazwa klasy (opcjonalnie)
class-per-table = Uczniów przy stole
class-bots = Botów przy stole
class-bot-kind = Rodzaj bota
class-limit = Limit czasu
class-no-limit = Bez limitu
class-minutes = { $count } min
class-automatic = Podziel uczniów za mnie
class-automatic-detail = Spóźnionych też. Wolne miejsca zajmą boty, a ty nadal możesz każdego przesadzić.
class-made-up = Wymyślone imiona
class-made-up-detail = Każdy dostaje imię w rodzaju Panda i nie wpisuje własnego.
class-open = Otwórz klasę
class-change = Zmień klasę lub grę
class-change-detail = Kod i uczniowie zostają. Każdy stół przejdzie na nowe zasady od następnej gry.

class-code = Kod klasy { $letters }
class-code-larger = Pokaż kod QR
class-code-smaller = Ukryj kod QR
class-unreachable = Na razie urządzenia uczniów nie mają dostępu do tej klasy.
class-here = Obecni: { $here } z { $count }
class-time-left = Pozostały czas
class-nobody = Uczniowie pojawią się tu, gdy dołączą.
class-without-table = Bez stołu: { $count }
class-will-be-grouped = Dostaną stoły po starcie. Dotknij imienia, żeby kogoś przesadzić, usunąć albo zmienić mu imię.
class-how-to-group = Dotknij kilku imion, a potem wybierz dla nich stół.
class-game-number = Gra { $number }
class-finished = Koniec gry
class-as-it-stood = wynik z chwili przerwania
class-no-games = Na tej lekcji nie rozegrano żadnej gry.
class-stuck = pomóc?
class-away-bot = brak, gra bot
class-next-game = następna gra
class-on-turn = Ma ruch
class-won = Wygrana
class-comeback = { $name } prosi o powrót na innym urządzeniu. Sprawdź, czy na jego ekranie jest { $check }.
class-comeback-doubtful = Pierwsze urządzenie jest nadal połączone.

class-start = Start
class-pause = Pauza
class-resume = Wznów
class-extend = Dodaj { $count } min
class-end = Zakończ lekcję
class-end-detail = Wszystkie gry zostaną przerwane i policzone według obecnego stanu.
class-next-lesson = Następna lekcja
class-regroup = Wymieszaj grupy
class-regroup-waiting = Nowe grupy zastąpią te ułożone przez ciebie.
class-regroup-playing = Wszystkie gry zostaną policzone według obecnego stanu, a nowe grupy zaczną od nowa.
class-deal-again = Rozdaj od nowa przy stole { $number }
class-deal-again-detail = Gra zostanie policzona według obecnego stanu. Kto czeka na ten stół, dostanie karty.
class-deal = Rozdaj
class-move-to = Przesadź do stołu { $number }
class-move-to-new = Przesadź do nowego stołu
class-rename = Zmień imię
class-new-name = Nowe imię
class-remove-detail = Karty dogra bot. Udzielone odpowiedzi zostaną w raporcie.
class-more = Więcej
class-door = Wpuszczaj nowych uczniów
class-door-detail = Kto już jest w klasie, zawsze może poprosić o powrót.
class-link = Link nauczyciela
class-link-detail = Otwiera tę klasę na innym urządzeniu. Kto go ma, może prowadzić klasę i czytać raport, więc nie wyświetlaj go na rzutniku.
class-show = Pokaż
class-delete = Usuń klasę
class-delete-detail = Imiona uczniów, ich gry i odpowiedzi zostaną usunięte z serwera. Nie da się tego cofnąć.
class-delete-confirm = Usuń na zawsze
class-kept =
    Nieużywana klasa jest usuwana po { $days ->
        [one] { $days } dniu
        [few] { $days } dniach
        [many] { $days } dniach
       *[other] { $days } dnia
    }.

class-report = Raport
class-report-detail = Raport pokazuje błędy każdego ucznia. Jeśli ten ekran jest na rzutniku, najpierw go wyłącz.
class-report-needs-recall = Odpowiedzi są zapisywane w grach z włączoną opcją „{ page-recall-name }” i w grach w dopełnianie, takich jak „Do dziesięciu”.
class-report-in-play = Odpowiedzi z danej gry pojawią się po jej zakończeniu.
class-lesson = Lekcja
class-all-lessons = Wszystkie lekcje

class-join-title = Dołącz do klasy
class-first-name = Twoje imię
class-name-given = Dostaniesz imię do gry.
class-join = Dołącz
class-closed = Nowi uczniowie nie mogą teraz dołączyć.
class-was-here = Mam już miejsce na innym urządzeniu
class-who = Kim jesteś?
class-name-taken = To imię już jest w klasie
class-someone-else = To nie ja
class-who-detail = Jeśli masz już miejsce na innym urządzeniu, dotknij swojego imienia.
class-show-number = Pokaż tę liczbę nauczycielowi
class-show-number-detail = Wtedy odzyskasz swoje miejsce.
class-wait-start = Czekamy, aż nauczyciel zacznie
class-wait-table = Czekamy, aż nauczyciel da ci stół
class-wait-next-game = Czekamy na następną grę przy twoim stole
class-ended = Koniec lekcji
class-wait-next-lesson = Jeśli nauczyciel zacznie następną, ta strona cię tam zabierze.
class-own-score = Gry: { $games } · Wygrane: { $wins } · Punkty: { $points }
class-paused = Pauza
class-paused-detail = Spójrz na nauczyciela i posłuchaj. Twoje karty poczekają.
class-not-me = { $name } to nie ja
class-not-me-detail = To urządzenie zwolni to miejsce, a ty dołączysz pod własnym imieniem.
class-not-me-confirm = Zwolnij miejsce
