page-recall-name = Ćwiczenie słówek
page-recall-practise = Ćwicz
page-recall-switch = Ukryj słowa
page-recall-detail = Pytając, podajesz słowo. Gdy ktoś pyta ciebie, szukasz karty. Raport pokaże, jak poszło.
page-recall-rule = Pytając, podajesz właściwe słowo do swojej karty. Po pomyłce widzisz odpowiedź i gra toczy się dalej.
page-recall-not-here = W tej grze pyta się o pojedyncze karty. Aby ćwiczyć słówka, wybierz grę, w której pyta się o rodzinę.
page-recall-by = Aby zapytać
page-recall-picking = Wybierz odpowiedź
page-recall-typing = Wpisz odpowiedź
page-recall-column = Słowa do ćwiczenia
page-recall-accents = Znaki diakrytyczne się liczą
page-recall-accents-detail = „zolw” to nie to samo co „żółw”.
page-recall-articles = Rodzajniki się liczą
page-recall-articles-detail = „Hund” to nie to samo co „der Hund”.


page-recall-ask = Pytasz: { $name }
page-recall-find-partner = Dotknij karty, do której szukasz pary.
page-recall-whom = Dotknij gracza, którego chcesz zapytać.
page-recall-which-word = Jakie słowo pasuje do tej karty?
page-recall-which-word-in = Jakie słowo pasuje do tej karty? Język: { $language }.
page-recall-which-partner = Co tworzy parę z tą kartą?
page-recall-which-number = { $number } i ile to razem { $total }?
page-recall-your-answer = Twoja odpowiedź
page-recall-send = Zapytaj
page-recall-dont-know = Nie wiem
page-recall-hint = Zapytaj gracza { $name } o parę do karty „{ $card }”.


page-recall-tap = Masz? Dotknij tej karty.
page-recall-go-fish = Idź na ryby!
page-recall-none = Nie mam
page-recall-again = Posłuchaj jeszcze raz
page-recall-answering = { $name } odpowiada…


page-recall-right = Dobrze! { $answer }
page-recall-not-quite = Dobra próba!
page-recall-go-on = Dalej
page-recall-asking-you = { $name } ma do ciebie pytanie!
page-recall-your-turn = Twoja kolej, reszta czeka.
page-recall-sum = { $first } i { $second } to razem { $total }
page-recall-pair = { $first } i { $second }
page-recall-report = Raport
page-recall-your-report = Twój raport
page-recall-report-of = Raport: { $name }
page-recall-reports = Twoje raporty z ćwiczeń
