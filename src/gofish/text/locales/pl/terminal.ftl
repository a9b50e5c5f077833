terminal-opening = Idź na ryby: { $title }.
terminal-title = { $title }.
terminal-known-deal = To znane rozdanie.
terminal-playing = Grają: { $players }.
terminal-bot = { $name } (bot { $kind })
terminal-bot-kind =
    { $kind ->
        [random] losowy
        [gentle] łagodny
        [beginner] początkujący
        [regular] zwykły
        [expert] ekspert
        [guest] gościnny
       *[other] { $kind }
    }
terminal-resumed-rules = Wznowiona gra zachowuje swoje zasady i graczy.
terminal-own-bot-replaced = Jeden z botów w tej grze nie jest wbudowany i nie został podany w --bots. Zastępuje go bot zwykły.
terminal-nothing-to-resume = Nie ma niedokończonej gry do wznowienia.
terminal-displaced = Gra, która była w tym pliku, jest teraz w { $file }.
terminal-earlier-game = Aby wybrać poprzednią grę, dodaj { $flag }
terminal-saved = Gra zapisana. Aby grać dalej: { $command }
terminal-to-review = Aby przeanalizować grę: { $command }
terminal-games-won = Wygrane gry: { LIST($tallies, separator: ", ") }.
terminal-play-again = Jeszcze raz? Rozdaje osoba po lewej. ({ typing-words-yes } lub { typing-words-no })

terminal-cannot-read = Nie można odczytać { $file }: { $reason }.
terminal-cannot-open = Nie można otworzyć { $file }. { $error }
terminal-cannot-save = Nie można zapisać gry w { $file }: { $reason }.
terminal-not-saved-over = { $error } Plik nie zostanie nadpisany.
terminal-play-goes-on = { $error } Gra toczy się dalej, a po każdym ruchu będzie nowa próba zapisu.
terminal-file-trouble =
    { $code ->
        [ENOENT] nie ma takiego pliku ani katalogu
        [EACCES] brak dostępu
        [EISDIR] to katalog
        [ENOSPC] brak miejsca na urządzeniu
       *[other] { $reason }
    }

terminal-first-ask = Zapytaj o coś (np.: { $example }) albo wpisz { typing-words-help }.
terminal-try-help = Wpisz { typing-words-help }, aby zobaczyć, co można napisać.
terminal-ask-or-claim = Pytaj albo deklaruj.
terminal-must-claim = Nie ma o co pytać, więc musisz deklarować: wpisz { typing-words-claim }.
terminal-must-pass = Nie masz kart. Dalej może grać { LIST($names, type: "or") }: wpisz { $example }.
terminal-may-pass = Pytaj albo deklaruj. Dalej może też grać { LIST($names, type: "or") }: wpisz { $example }.
terminal-claim-or-pass = Deklaruj. Dalej może też grać { LIST($names, type: "or") }: wpisz { $example }.
terminal-seconds =
    Masz { $count ->
        [one] { $count } sekundę
        [few] { $count } sekundy
       *[many] { $count } sekund
    }.
terminal-countdown = jeszcze { $count } s
terminal-also-a-card = „{ $word }” to także karta. Aby o nią zapytać, wpisz: { $example }
terminal-page-more = Naciśnij Enter, aby zobaczyć więcej.
terminal-page-back = Naciśnij Enter, aby wrócić do stołu.

terminal-hand-over = Teraz gra { $name }. { $name }, naciśnij Enter, gdy nikt inny nie patrzy.
terminal-others-may-claim = Pozostali mogą najpierw wpisać { typing-words-claim }.
terminal-look-alone = { $name }, naciśnij Enter, gdy nikt inny nie patrzy.
terminal-hide-cards = Naciśnij Enter, aby ukryć swoje karty.

terminal-offer-claim = Wpisz { typing-words-claim } albo naciśnij Enter, aby grać dalej.
terminal-stop-to-claim = Naciśnij Enter, aby zatrzymać grę i deklarować.
terminal-table-waits = Stół czeka. Wpisz { typing-words-claim } albo naciśnij Enter, aby grać dalej.
terminal-only-claim = To nie twoja kolej: możesz tylko deklarować.
terminal-who-claims = Kto deklaruje: { LIST($names, separator: ", ", last: " czy ") }?
terminal-not-a-claimer = To żadne z tych imion, więc deklaracja jest anulowana.
terminal-claim-which = Co deklarujesz: { LIST($families, separator: ", ", last: " czy ") }? (albo { typing-words-cancel })
terminal-claim-who-has = Kto ma { FORM($card, "accusative") }: { LIST($names, separator: ", ", last: " czy ") }? (albo { typing-words-cancel })
terminal-claim-teammates = Wskaż kogoś ze swojej drużyny: { LIST($names, type: "or") }.
terminal-claim-summary = Deklarujesz { $family }: { LIST($holdings, separator: "; ") }.
terminal-claim-confirm = Złożyć tę deklarację? ({ typing-words-yes } lub { typing-words-no })
terminal-claim-cancelled = Deklaracja anulowana.

terminal-help-ask = Aby zapytać, wpisz imię gracza i to, czego chcesz. Gdy pytać można tylko jedną osobę, pomiń imię.
terminal-help-example = Na przykład: { $example }
terminal-help-claim = { typing-words-claim }: deklaracja krok po kroku. Wpisz { typing-words-cancel }, aby się wycofać.
terminal-help-claim-in-full = { $example }: deklaracja w jednym wierszu. Twoje karty dopiszą się same.
terminal-help-pass = { typing-words-pass } IMIĘ: przekaż kolej, gdy nie masz kart.
terminal-help-pass-on = { typing-words-pass } IMIĘ: przekaż kolej po trafnej deklaracji albo gdy nie masz kart.
terminal-command-hand = { typing-words-hand }: twoje karty.
terminal-command-score = { typing-words-score }: komplety, punkty i liczba kart.
terminal-command-last = { typing-words-last }: ostatnie pytanie i odpowiedź.
terminal-command-history = { typing-words-history }: cała dotychczasowa gra, jeśli stół na to pozwala.
terminal-command-hint = { typing-words-hint }: proponowany ruch z uzasadnieniem.
terminal-command-clues = { typing-words-clues }: co ujawniła gra.
terminal-command-rules = { typing-words-rules }: zasady przy tym stole.
terminal-command-quit = { typing-words-quit }: wyjście. Gra zapisuje się po każdym ruchu.

terminal-rules-section = { $heading }: { LIST($sentences, separator: " ") }
terminal-no-hand-showing = Niczyje karty nie są teraz widoczne.
terminal-nobody-asked = Nie padło jeszcze żadne pytanie.
terminal-only-latest = Przy tym stole można sprawdzić tylko ostatnie pytanie.
terminal-no-hints = Przy tym stole gra się bez podpowiedzi.
terminal-no-hints-without-history = Gdy widać tylko ostatnie pytanie (--history last), nie ma podpowiedzi.
terminal-nothing-to-do = Teraz nie masz nic do zrobienia.

terminal-no-cards = Nie masz kart.
terminal-hand = Twoje karty: { $cards }.
terminal-jokers-held =
    { $count ->
        [1] jeden joker
       *[other] { count-in-words } jokery
    }
terminal-hand-heading = Twoje karty:
terminal-hand-family = { CAPITAL($family) }: { LIST($cards, separator: ", ") }.
terminal-hand-lacks = Brakuje ci { LIST($cards, "genitive") }.

terminal-glance-pond = Staw: { $count }.
terminal-glance-cards = Karty: { LIST($tallies, separator: ", ") }.
terminal-glance-score = Wynik: { LIST($tallies, separator: ", ") }.
terminal-your-team = { $team } (twoja drużyna)
terminal-score-for = { $score } ({ $families })
terminal-score-player =
    { $name }: { $score }, { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    } w ręce.
terminal-score-pond =
    Staw: { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }.
terminal-score-team = { $team } ({ $players }): { $score }.
terminal-score-void = Niczyje: { $families }.

terminal-board-known-deal = (znane rozdanie)
terminal-board-pond =
    { $count ->
        [0] Staw pusty
       *[other] Staw { $count }
    }
terminal-board-team = { $team }: { $score }
terminal-board-void = Niczyje:
terminal-cards =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
       *[many] { $count } kart
    }
terminal-speaker = { $name }:
terminal-joker = joker
terminal-face-joker = JK
# "Czerwony" and "czarny" start alike, so the red joker is "kolorowy".
terminal-face-joker-colour =
    { $red ->
        [yes] K
       *[no] C
    }
terminal-held-heading = { $family }:
terminal-labels = { LIST($cards, separator: ", ") }
terminal-held-lacking = brakuje: { LIST($cards, separator: ", ") }
terminal-see-lacking = (Wpisz { typing-words-hand }, aby zobaczyć, czego ci brakuje.)

terminal-rules-games = Gry (gofish rules GRA objaśnia grę; gofish play --preset GRA ją uruchamia)
terminal-rules-house-rules = Własne zasady (--rule KLUCZ=WARTOŚĆ), z wartością domyślną na początku
terminal-rules-a-file = plik
terminal-rules-a-number = liczba

terminal-review-heading =
    Analiza: { $title }, { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }.
terminal-review-players = Gracze: { $players }.
terminal-review-open = Wszystkie karty są odkryte.
terminal-review-seen-by =
    { $you ->
        [yes] Widzisz grę tylko ze swojej perspektywy.
       *[no] Widzisz tylko to, co widzi { $name }.
    }
terminal-review-move = Ruch { $number } z { $last }: { $title }.
terminal-review-timeout = Czas minął, więc ten ruch wykonano automatycznie.
terminal-review-stand-in = Ten ruch wykonał w zastępstwie bot { $kind }.
terminal-review-clues = Jawne tropy: { $clues }
terminal-review-own-view =
    { $you ->
        [yes] Z twojej perspektywy
       *[no] Co wie { $name }
    }: { $clues }
terminal-review-known = Co ujawniła gra przed tym ruchem:
terminal-review-nothing-known = Jeszcze nic.
terminal-review-finding =
    { $mistake ->
        [yes] Błąd. { $title }. { $text }
       *[no] { $title }. { $text }
    }
terminal-review-finding-at = Ruch { $number }. { $finding }
terminal-review-hand = { $name }, w ręce: { $cards }.
terminal-review-no-cards = brak kart
terminal-review-jokers =
    { $count ->
        [one] { $count } joker
        [few] { $count } jokery
       *[many] { $count } jokerów
    }
terminal-review-families = { LIST($families, separator: "; ") }
terminal-review-scored =
    { $moments ->
        [0] { $side }: { $score }.
       *[other] { $side }: { $score } ({ $moments }).
    }
terminal-review-moment =
    { $number ->
        [0] rozdanie
       *[other] ruch { $number }
    }
terminal-review-chart = Wynik od rozdania do ostatniego ruchu:
terminal-review-play-again = Aby powtórzyć to rozdanie: gofish play --deal PLIK
terminal-review-no-such-player = { $typed } nie wskazuje jednego gracza. Do wyboru: { LIST($names, type: "or") }.
terminal-review-last-move = Ostatni ruch ma numer { $last }.
terminal-review-no-findings = Po tym ruchu nie ma już uwag.
terminal-review-prompt = Enter: dalej, { typing-words-review-back }: wstecz, { typing-words-review-finding }: uwaga, { typing-words-review-summary }: podsumowanie, ?: więcej, { typing-words-review-quit }: zakończ

terminal-review-key-next = Enter lub { typing-words-review-next }
terminal-review-help-next = następny ruch
terminal-review-key-back = { typing-words-review-back }
terminal-review-help-back = poprzedni ruch
terminal-review-key-number = 12
terminal-review-help-number = przejdź do ruchu 12; 0 to rozdanie, a { typing-words-review-end } to ostatni ruch
terminal-review-key-finding = { typing-words-review-finding }
terminal-review-help-finding = następna uwaga, np. pominięte pewne trafienie
terminal-review-key-clues = { typing-words-review-clues }
terminal-review-help-clues = wszystko, co ujawniła gra przed tym ruchem
terminal-review-key-as = { typing-words-review-as } IMIĘ
terminal-review-help-as = zobacz tylko to, co widzi ta osoba
terminal-review-key-all = { typing-words-review-all }
terminal-review-help-all = odkryj wszystkie karty
terminal-review-key-moments = { typing-words-review-moments }
terminal-review-help-moments = kluczowe momenty każdego gracza
terminal-review-key-summary = { typing-words-review-summary }
terminal-review-help-summary = rezultat, punkty i uwagi o każdym graczu
terminal-review-key-quit = { typing-words-review-quit }
terminal-review-help-quit = zakończ
