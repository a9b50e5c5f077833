table-label = Stół
table-menu = Menu
table-mute = Wycisz
table-watching = Oglądasz
table-hand = Twoje karty
table-wild-jokers = jokery
table-pond-empty = Pusty
table-void = Niczyje
table-late = Czas minął
table-lucky = Ale fart!
table-pair = Para!
table-book = Komplet!
table-bot-plays = gra bot
table-away = nie ma
table-on-turn = ma ruch
table-other = Inne…
table-other-label = Zapytaj o coś innego
table-claim = Deklaruj
table-hint = Podpowiedź
table-memory = Ściąga
table-recover = Czy któreś z tych miejsc jest twoje?
table-seconds = { $seconds } s
table-move-unsure = Brak połączenia z grą. Twój ruch może jeszcze dotrzeć; jeśli nie, powtórz go.
table-too-late = Gra poszła dalej, zanim ten ruch dotarł.
table-claiming = { $name } deklaruje.
table-drawn = Dobrane ({ $name }): { $cards }.
table-laid = Wyłożone ({ $name }): { $family }.
prompt-card = Stuknij kartę, o którą pytasz.
prompt-family =
    { $unit ->
        [half-suit] Stuknij półkolor, z którego chcesz kartę.
       *[family] Stuknij rodzinę, z której chcesz kartę.
    }
prompt-card-for = O co pytasz gracza { $name }? Stuknij kartę.
prompt-whom = Kogo pytasz o { FORM($what, "accusative") }? Stuknij gracza.
prompt-pass = Nie masz kart. Wskaż, kto gra dalej.
prompt-ask-or-pass =
    { $unit ->
        [half-suit] Stuknij półkolor albo partnera, który ma grać dalej.
       *[family] Stuknij rodzinę albo partnera, który ma grać dalej.
    }
prompt-claim-or-pass = Deklaruj albo wskaż partnera, który ma grać dalej.
prompt-claim = Nie ma o co pytać: deklaruj.
prompt-child-turn = { $turn } Stuknij kartę.
offer-ask = Zapytaj gracza { $name } o { FORM($what, "accusative") }
offer-pass = Przekaż kolej graczowi { $name }
picker-family = O co pytasz?
picker-card = O którą kartę pytasz?
picker-yours = Twoja
picker-bluff = Blef
picker-bluff-label = Blef: { $card }, masz tę kartę
table-double = Dwa punkty
advice-not-now = Poproś o podpowiedź, gdy będzie twoja kolej.
advice-none = Teraz nie ma czego podpowiedzieć.
advice-choose = Wybiorę inaczej
advice-play = Zagraj tak
advice-about-you = Co inni wiedzą o tobie
advice-has = Ma
advice-lacks = Brakuje
advice-nothing = Nic nie wiadomo.
advice-public = Tylko to, co mógł ustalić każdy, kto słuchał.
history-title = Historia
history-last = Przy tym stole możesz sprawdzić tylko ostatnie pytanie.
history-order = Najnowsze na górze.
table-rules-title = { $game }: zasady
claim-title = Deklaracja
claim-not-held = Stół nie czeka, więc gra może pójść dalej.
claim-which =
    { $unit ->
        [half-suit] Który półkolor?
       *[family] Która rodzina?
    }
claim-you-hold = Masz { $count }
claim-in-hand = W twojej ręce
claim-check = Sprawdź deklarację
claim-unplaced = Najpierw wskaż, kto ma { FORM($card, "accusative") }.
claim-final = Deklaracji nie można cofnąć.
claim-send = Deklaruję
claim-moved-on = Gra poszła dalej. Sprawdź deklarację jeszcze raz.
claim-missed = Gra poszła dalej, zanim złożono deklarację.
menu-invite = Zaproś do stołu { $code }
menu-stop = Przerwij tę grę
menu-stop-title = Przerwać tę grę?
menu-stop-detail = Gra skończy się dla wszystkich, bez zwycięzcy, a stół wróci do poczekalni.
menu-stop-confirm = Przerwij grę
menu-give-up = Oddaj moje miejsce
menu-give-up-title = Oddać miejsce?
menu-give-up-name = Oddaj miejsce gracza { $name }
menu-give-up-name-title = Oddać miejsce gracza { $name }?
menu-give-up-detail = Bot zajmie je na stałe. Jeśli chcesz wrócić później, po prostu zamknij stronę.
menu-give-up-confirm = Oddaj
menu-voice = Głos
menu-voice-detail = Czytaj na głos rozmowy przy stole.
menu-sounds = Dźwięki
menu-sounds-detail = Pluski i dzwoneczki.
menu-at-once = Bez czekania
menu-at-once-detail = Pokazuj każdy ruch od razu.
menu-night = Noc
menu-night-detail = Ciemne kolory.
menu-keys = Klawisze: ← → wskazują kartę lub gracza, Enter wybiera, Esc cofa, ↑ ↓ przełączają między graczami a twoimi kartami.
ending-tie = Remis!
ending-you = Wygrywasz!
ending-name = Wygrywa { $name }!
ending-your-team = Twoja drużyna wygrywa!
ending-you-share = Wygrywacie razem!
ending-shared = Wspólna wygrana!
ending-again = Jeszcze raz
ending-name-deals = { $name } może rozdać ponownie.
ending-host-deals = Gospodarz może rozdać ponownie.
ending-next-game = Do następnej gry
ending-to-lobby = Do poczekalni
ending-grown-ups = Dla dorosłych
ending-review = Analiza gry
ending-change = Zmień grę lub graczy
ending-download = Pobierz zapis gry
table-said = { $name }: { $text }
table-seconds-left =
    { $seconds ->
        [one] Została { $seconds } sekunda.
        [few] Zostały { $seconds } sekundy.
       *[many] Zostało { $seconds } sekund.
    }
table-pond = Staw: { $cards }
table-pond-fish = Łów w stawie: { $cards }
table-group = { $family }: { $cards }
table-group-give = Oddaj – { $family }: { $cards }
prompt-fish = Stuknij staw i złów kartę.
prompt-child-whom = Kto ma { FORM($what, "accusative") }? Stuknij gracza.
prompt-give-one = Oddaj { FORM($family, "accusative") }. Stuknij tę kartę.
prompt-give-all = Oddaj { $family }. Stuknij te karty.
claim-held = Stół czeka na ciebie. { $clock }
claim-place = { CAPITAL($family) }: kto co ma?
claim-confirm = Tak deklarujesz { FORM($family, "plural") }?
claim-mate-has =
    { $name } ma { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }.
ending-team =
    { $team ->
        [0] Wygrywają Gwiazdy!
       *[1] Wygrywają Księżyce!
    }
ending-record =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    } w { $games ->
        [one] { $games } grze
        [few] { $games } grach
       *[many] { $games } grach
    }, { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
ending-score = Wynik
table-no-voice = To urządzenie nie ma głosu dla tego języka ({ $language }), więc te słowa nie są czytane.
