page-puzzles = Zagadki
page-puzzles-about = Każda pochodzi z rozegranej gry i da się ją rozwiązać bez zgadywania. Za dobrą odpowiedź w pierwszej próbie jest gwiazdka.
page-puzzles-all = Wszystkie zagadki
page-puzzles-making = Łowimy zagadkę…
page-puzzles-solve = Rozwiąż
page-puzzles-look-again = Zobacz jeszcze raz
page-puzzles-level = Poziom { $level }
page-puzzles-number = Nr { $number }
page-puzzles-stars = Gwiazdki: { $count } z { $most }

page-puzzles-daily = Zagadka dnia
page-puzzles-daily-about = Ta sama dla wszystkich. W poniedziałek łatwa, w niedzielę trudna.
page-puzzles-daily-solved = Rozwiązana! Jutro będzie nowa.
page-puzzles-streak = { $days } dni z rzędu
page-puzzles-kind-who = Kto na pewno ma siódemkę?
page-puzzles-kind-hit = Znajdź pewne trafienie
page-puzzles-kind-claim = Złóż deklarację
page-puzzles-about-who = Słuchaj pytań i licz karty.
page-puzzles-about-hit = Najpierw Idź na ryby, a od poziomu 3 Literatura.
page-puzzles-about-claim = Literatura: wskaż, kto ma każdą kartę z półkoloru.
page-puzzles-own = Z twoich gier
page-puzzles-own-about = Gdy w Literaturze umknie ci deklaracja, którą dało się wydedukować, wróci tu jako zagadka.
page-puzzles-own-waiting =
    { $count ->
        [one] { $count } przeoczona deklaracja czeka na kolejną próbę.
        [few] { $count } przeoczone deklaracje czekają na kolejną próbę.
       *[many] { $count } przeoczonych deklaracji czeka na kolejną próbę.
    }
page-puzzles-own-done = Wszystkie przeoczone deklaracje masz już za sobą.
page-puzzles-game-gone = Ta zagadka pochodzi z gry, której nie ma na tym urządzeniu.

page-puzzles-rules = Potrzebne zasady
page-puzzles-table = Stół w tej chwili
page-puzzles-cards-now = Ile mają teraz kart
page-puzzles-pond = Staw
page-puzzles-hand = Twoje karty teraz
page-puzzles-your-team = Ile kart ma teraz twoja drużyna
page-puzzles-opponents = Ile kart mają teraz przeciwnicy
page-puzzles-held = Masz
page-puzzles-not-held = Nie masz
page-puzzles-left = Nadal w grze
page-puzzles-notes = Twoje notatki
page-puzzles-notes-about = Jedno dotknięcie pola to „nie”, a dwa to „tak”.
page-puzzles-mark-blank = bez znaku
page-puzzles-mark-no = nie
page-puzzles-mark-yes = tak

page-puzzles-answer = Twoja odpowiedź
page-puzzles-ask-what = O co pytasz?
page-puzzles-ask-whom = Kogo?
page-puzzles-check = Sprawdź
page-puzzles-hint = Podpowiedź
page-puzzles-show = Pokaż odpowiedź
page-puzzles-hint-clues =
    { $clues ->
        [1] Spójrz na pytanie { $clues }.
       *[other] Spójrz na pytania { $clues }.
    }
page-puzzles-from-clues =
    { $clues ->
        [1] Z pytania { $clues }
       *[other] Z pytań { $clues }
    }
page-puzzles-hint-count = Policz karty w każdej ręce.
page-puzzles-result-star = Za pierwszym razem!
page-puzzles-result-solved = Dobrze!
page-puzzles-result-tried = Jeszcze nie. Spróbuj ponownie.
page-puzzles-result-shown = Odpowiedź
page-puzzles-also = Też dobrze: { $text }
page-puzzles-next = Następna zagadka
page-puzzles-next-level = Przejdź na poziom { $level }
page-puzzles-same-level = Jeszcze jedna taka
page-puzzles-more = Więcej zagadek
