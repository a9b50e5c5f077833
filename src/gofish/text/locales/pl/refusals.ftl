refusal-name-blank = Imię musi mieć co najmniej jedną literę, cyfrę lub symbol.
refusal-name-too-long =
    Imię może mieć najwyżej { $most ->
        [one] { $most } znak
        [few] { $most } znaki
       *[many] { $most } znaków
    }.
refusal-name-unprintable = Imię nie może zawierać znaków sterujących: { $name }.
refusal-bad-picture = Wybierz jeden z dostępnych obrazków.
refusal-unknown-bot = Nie ma bota o nazwie { $given }. Dostępne boty: { $names }.
refusal-deal-players = To rozdanie jest dla { $players } graczy, a nie dla { $count }.
refusal-unseats = Wtedy { $name } straci miejsce.
refusal-teacher-only = Grę klasy może zmienić tylko nauczyciel.
refusal-class-too-large =
    Klasa może mieć najwyżej { $most ->
        [one] { $most } stół
        [few] { $most } stoły
       *[many] { $most } stołów
    }.
refusal-seats-empty =
    Przy stole { $count ->
        [one] jest { $count } wolne miejsce
        [few] są { $count } wolne miejsca
       *[many] jest { $count } wolnych miejsc
    }. Poczekaj na graczy lub dodaj boty.
refusal-already-started = Gra przy tym stole już się zaczęła.
refusal-host-only = Może to zrobić tylko gospodarz.
refusal-present-only = Może to zrobić tylko ktoś, kto jest przy stole.
refusal-seated-only = Może to zrobić tylko gracz, który ma miejsce.
refusal-own-seat-only = Może to zrobić tylko gracz z tego miejsca.
refusal-hosting-computer-only = Można to zrobić tylko z komputera, na którym działa gra.
refusal-table-full = Wszystkie miejsca przy tym stole są zajęte.
refusal-no-seat = Przy tym stole nie ma takiego miejsca.
refusal-seat-taken = To miejsce jest zajęte.
refusal-nobody-there = Na tym miejscu nie siedzi żaden człowiek.
refusal-queue-full = Zbyt wiele osób prosi już o miejsce.
refusal-no-longer-asking = Ta osoba nie prosi już o miejsce.
refusal-no-room = W tej grze nie ma miejsca dla kolejnego gracza.
refusal-still-here = { $name } wciąż tu jest.
refusal-not-a-bot = Przekazać można tylko miejsce bota.
refusal-not-until-next-game = To miejsce można przekazać dopiero w następnej grze.
refusal-transfer-pending = Ktoś już prosi o to miejsce.
refusal-transfer-lapsed = Ta prośba o miejsce wygasła.
refusal-another-must-answer = Na tę prośbę musi odpowiedzieć inny gracz.
refusal-only-they-can-answer =
    Odpowiedzieć może tylko { $name }, chyba że zniknie na { $seconds ->
        [one] { $seconds } sekundę
        [few] { $seconds } sekundy
       *[many] { $seconds } sekund
    }.
refusal-device-has-no-place = To urządzenie nie ma już miejsca przy tym stole.
refusal-seat-moved = Miejsce gracza { $name } przeniesiono na inne urządzenie.
refusal-not-approved = Twoja prośba o miejsce nie została przyjęta.
refusal-removed = Nie masz już miejsca przy tym stole.
refusal-too-many-windows = To miejsce jest otwarte w zbyt wielu oknach.
refusal-not-started = Gra jeszcze się nie zaczęła.
refusal-not-over = Gra jeszcze się nie skończyła.
refusal-deal-unfinished = Powtórzyć można tylko rozdanie ze skończonej gry.
refusal-moved-on = Gra poszła dalej. Spójrz jeszcze raz i wykonaj ruch.
refusal-cannot-claim = Teraz nie możesz deklarować.
refusal-held = { $name } deklaruje. Za chwilę gramy dalej.
refusal-hold-used = Stół nie może już na ciebie czekać, ale nadal możesz deklarować.
refusal-hints-off = Przy tym stole gra się bez podpowiedzi.
refusal-no-record-yet = Zapis będzie dostępny dopiero po końcu gry.
refusal-no-record = Przy tym stole nie ma takiej skończonej gry.
refusal-too-long-to-review = Ta gra jest za długa na analizę w przeglądarce. Spróbuj `gofish review FILE`.
refusal-not-found = Pod tym adresem nic nie ma.
refusal-no-table =
    Nie ma stołu o takim kodzie. Stoły zamykają się po { $days ->
        [one] { $days } dniu
        [few] { $days } dniach
       *[many] { $days } dniach
    } bez gry.
refusal-damaged-table = Zapis gry przy tym stole jest uszkodzony i nie można go otworzyć.
refusal-connection-closed = To połączenie ze stołem zostało zamknięte.
refusal-no-invitation = Goście nie połączą się z tym serwerem, dopóki ktoś nie naciśnie „Wpuść telefony”.
refusal-no-network = Ten komputer nie jest w sieci. Połącz się z Wi-Fi i spróbuj ponownie.
refusal-bad-host = Ten serwer nie odpowiada pod nazwą { $name }. Administrator może na to zezwolić opcją --allow-host lub --public-url.
refusal-bad-origin = Strony z innych witryn nie mogą korzystać z tego serwera.
refusal-too-many-requests = Za dużo żądań naraz. Poczekaj chwilę i spróbuj ponownie.
refusal-too-many-openings = Otwarto stąd za dużo stołów. Poczekaj trochę i spróbuj ponownie.
refusal-too-many-guesses = Wpisano stąd za dużo błędnych kodów. Poczekaj trochę i spróbuj ponownie.
refusal-too-many-pages = Z tego adresu otwarto za dużo stron.
refusal-too-many-players = Ten serwer nie pomieści więcej graczy.
refusal-too-many-tables = Ten serwer nie pomieści więcej stołów. Spróbuj później.
refusal-storage-limit =
    Na tym serwerze brakuje miejsca: przechowuje { $games ->
        [one] jedną grę
        [few] { NUMBER($games) } gry
       *[many] { NUMBER($games) } gier
    }, a jego limit (storage_mb) to { $limit } MB. Rozpoczęte gry toczą się dalej. Powiadom administratora.
refusal-too-many-onlookers = Ten stół nie pomieści więcej widzów.
refusal-too-large = To jest za duże: limit to { NUMBER($limit) } KiB.
refusal-too-slow = Przesyłanie żądania trwało za długo.
refusal-too-much-work = To wymaga więcej pracy, niż dopuszcza serwer.
refusal-busy = Serwer jest zajęty. Spróbuj za chwilę.
refusal-too-busy-for-a-table = Serwer jest zbyt zajęty, by otworzyć kolejny stół. Spróbuj za minutę.
refusal-worker-unstarted = Nie udało się uruchomić procesu roboczego serwera ({ $cause }). Spróbuj ponownie.
refusal-worker-died = Proces roboczy serwera zakończył się z kodem { $code }. Spróbuj ponownie.
refusal-storage-failed = Zapis na serwerze się nie powiódł ({ $cause }), więc nic nie zmieniono. Powiadom administratora i spróbuj ponownie.
refusal-server-error = Na serwerze coś poszło nie tak.
