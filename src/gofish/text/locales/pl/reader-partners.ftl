partners-fix-on = Graj nimi jako pasującymi parami
partners-fix-off = To nie są pasujące pary
partners-suggested = Te słowa mogą tworzyć pasujące pary: masz jedno, a pytasz o drugie.
partners-suggested-sum = Każdy wiersz daje { $total }. Te liczby mogą tworzyć pasujące pary: masz jedną, a pytasz o drugą.
partners-not-two =
    { $count ->
        [one] Wiersz { $named } ma { $count } słowo, a para potrzebuje dokładnie dwóch.
        [few] Wiersz { $named } ma { $count } słowa, a para potrzebuje dokładnie dwóch.
       *[many] Wiersz { $named } ma { $count } słów, a para potrzebuje dokładnie dwóch.
    }
partners-own = Jeśli słowo pasuje samo do siebie, wpisz je dwa razy.
partners-two = Do { $word } pasują dwa słowa: { $one } w wierszu { $earlier } i { $other } w wierszu { $row }. Może pasować tylko jedno, więc zmień albo pomiń jeden z tych wierszy.
partners-repeated =
    { $count ->
        [1] Wiersz { $named } powtarza parę. Każda para liczy się raz i działa w obie strony.
       *[other] Niektóre wiersze powtarzają parę, pierwszy z nich to { $named }. Każda para liczy się raz i działa w obie strony.
    }
partners-odd-sum = Wiersz { $named } nie daje { $total }, choć większość wierszy daje.
partners-two-languages = Pasujące pary czyta się w jednym języku. Ta lista ma dwa, więc każde urządzenie użyje własnego głosu.
partners-bad-copies = Każde słowo może mieć 2, 4 lub 6 kart, a nie { $given }.
partners-copies-alone = Liczbę kopii można ustawić tylko dla pasujących par.
partners-not-a-list = { $name } to gotowa talia, więc jej par nie da się zmienić. Zapisz ją jako arkusz i otwórz ten plik.

partners-print-heading = Pary
partners-print-pair = { $one } i { $other }
partners-print-list = { LIST($pairs, separator: "; ") }.
