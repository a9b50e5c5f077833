home-play-now = Graj teraz
home-bubble = Masz siódemki?
home-ways = Jak chcesz grać
home-friends = Graj ze znajomymi
home-friends-detail = Każdy na swoim telefonie
home-child-detail = Obrazki i głos, bez czytania
home-choose = Wybierz grę
home-words = Własne słowa
home-words-detail = Z listy do gry lub wydruku
home-promise = Bez kont, bez czatu, bez śledzenia.
home-code = Masz kod?
home-code-unknown = Sprawdź litery. Nie ma stołu ani klasy o takim kodzie. Jeśli litery się zgadzają, kod mógł wygasnąć.
home-join = Dołącz
home-earlier = Inne stoły
home-tables = Twoje stoły
home-back-to = Wróć do stołu { $code }: { $game }
setup-title = Przygotuj stół
setup-game = Gra
setup-deck = Talia
setup-house-rules = Własne zasady
setup-settings = Ustawienia stołu
setup-as-usual = Jak zwykle
setup-class = Zagraj z klasą
setup-print = Drukuj tę talię
setup-open = Otwórz stół
setup-deal = Rozdaj
setup-shelf-teams = W dwóch drużynach
setup-shelf-named = Kwartety: pytaj o konkretną kartę
setup-ask-by = Pytaj według
setup-families = Rodziny w grze
setup-all = Wszystkie ({ $count })
setup-random = Losowo: { $count }
setup-person = Człowiek
setup-bot = Bot
setup-friend = Znajomy
setup-this-device = Na tym urządzeniu
setup-by-link = Przez link lub na tym urządzeniu
setup-fewer = Mniej graczy
setup-more = Więcej graczy
setup-seat = Miejsce { $number }
setup-out-of-date = Niektóre z tych opcji nie są już dostępne.
setup-drop-rule = Usuń starą zasadę
setting-children = Małe dzieci
setting-children-detail = Duże karty, głos oraz oddawanie i łowienie kart stuknięciem.
setting-children-rule = Stuknij swoje karty, żeby je oddać. Stuknij staw, żeby łowić.
setting-open = Otwarte karty
setting-open-detail = Gracze widzą nawzajem swoje karty. Boty i widzowie ich nie widzą.
setting-silent = Po cichu
setting-silent-detail = Żadnych słów ani dźwięków poza pytaniami.
setting-hints = Podpowiedzi
setting-hints-detail = Gracze mogą poprosić o ruch albo o to, co ujawniła gra.
setting-no-hints = Bez podpowiedzi
setting-no-hints-rule = Przy tym stole gra się bez podpowiedzi.
setting-pace = Tempo
setting-slow = Wolne
setting-normal = Zwykłe
setting-fast = Szybkie
setting-timer = Czas na ruch
setting-timer-off = Bez limitu
setting-timer-label = { $seconds } s na ruch
setting-history = Historia
setting-history-all = Cała gra
setting-history-last = Tylko ostatnie pytanie
setting-history-label = Tylko ostatnie pytanie
setting-history-rule = Możesz sprawdzić tylko ostatnie pytanie i odpowiedź na nie.
setting-known-deal = Znane rozdanie
setting-known-deal-rule = To rozdanie już grano, więc ktoś może pamiętać karty.
setting-heading = Przy tym stole
home-choose-detail =
    { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    } i własne zasady
home-code-length =
    Kod stołu ma { $count ->
        [one] { $count } literę
        [few] { $count } litery
       *[many] { $count } liter
    }.
setup-shelf-plain = Idź na ryby
setup-rules-changed =
    Zmieniono { $count ->
        [one] { $count } zasadę
        [few] { $count } zasady
       *[many] { $count } zasad
    }
setup-column = { $heading } ({ $word })
setup-column-number = Kolumna { $number }
setting-seconds =
    { $seconds ->
        [one] { $seconds } sekunda
        [few] { $seconds } sekundy
       *[many] { $seconds } sekund
    }
setting-timer-rule =
    Po { $seconds ->
        [one] { $seconds } sekundzie
        [few] { $seconds } sekundach
       *[many] { $seconds } sekundach
    } gra losowo zapyta lub przekaże kolej za ciebie.

clash = Tego nie da się połączyć: { $first } oraz { $others }. { $reason }
clash-with-rule = „{ $label }: { $value }”
clash-with-own-rule = { $rule } (zasada gry { $game })
clash-with-teams = gra drużynowa
clash-with-players =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
clash-with-deck = talia „{ $deck }”
clash-because-book_size = Jej rodziny mają nieparzystą liczbę kart.
clash-because-scoring = Nie ma w niej asów, króli, dam ani waletów.
clash-because-high-double = Nie ma w niej wysokich półkolorów.
clash-because-pair_with = Nie każda jej rodzina ma parę.
clash-because-jokers = Ma własne jokery.
clash-because-hand_size = Zabrakłoby kart na staw.
clash-use-rule = Ustaw { $rule }
clash-use-deck = Użyj talii „{ $deck }”
setup-after-claim-team = Po trafnej deklaracji masz kolej i możesz ją oddać partnerowi. Po każdej innej kolej przechodzi na przeciwników.
