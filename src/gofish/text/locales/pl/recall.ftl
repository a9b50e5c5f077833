recall-hardest-deck = { $deck }: najtrudniejsze słowa
recall-hardest-pairs = { $deck }: najtrudniejsze pary
recall-decks = { LIST($decks, separator: " · ") }
recall-several-decks = Różne talie

recall-word-is = Ta karta to „{ $word }”.
recall-partners-are = „{ $card }” i „{ $partner }” tworzą parę.
recall-sum = { $first } i { $second } to razem { $total }.
recall-slip-accents = Prawie! Spójrz na znaki przy literach.
recall-slip-article = Prawie! Spójrz na rodzajnik.


recall-no-words = Do ćwiczenia słówek potrzebna jest talia ze słowami, a w tej ich nie ma.
recall-named-cards = Do ćwiczenia słówek potrzebna jest gra, w której pyta się o rodzinę, a nie o jedną kartę.
recall-no-cues = Bez słów te karty wyglądałyby tak samo. Aby je ćwiczyć, dodaj do każdego słowa obrazek lub znaczenie.
recall-waiting = { $name } odpowiada. Za chwilę gramy dalej.
recall-not-asked = Nikt cię teraz nie pyta.
recall-report-private = Raport gracza widzi tylko ten gracz i nauczyciel.

recall-nameless-deck = Słówka
