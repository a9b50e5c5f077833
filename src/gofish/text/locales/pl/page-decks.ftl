page-decks-title = Własna talia · Idź na ryby
page-decks-heading = Własna talia
page-decks-intro = Wklej listę słów, otwórz arkusz lub dokument albo dodaj zdjęcia. Potem zagraj lub wydrukuj karty.
page-decks-unopened = Nie udało się otworzyć strony
page-decks-try-again = Spróbuj ponownie
page-decks-back = Talie

page-decks-words = Twoje słowa
page-decks-open-file = Otwórz plik
page-decks-words-help = Jedna rodzina w wierszu. Samo słowo daje cztery jednakowe karty. Słowa rozdzielone przecinkami, myślnikami lub komórkami arkusza dają po jednej karcie, a emoji wśród nich to obrazek.
page-decks-words-placeholder =
    kot - cat
    pies - dog
    żaba - frog
page-decks-notices = Jak odczytano listę
page-decks-corrections = Twoje poprawki
page-decks-undo = Cofnij: { $correction }
page-decks-go-to-row = Przejdź do wiersza { $row }
page-decks-bad-option = Jednej z opcji talii nie da się użyć.
page-decks-reset = Przywróć opcje talii
page-decks-encoding = Kodowanie pliku
page-decks-encoding-automatic = Automatyczne

page-decks-examples = Wypróbuj:
page-decks-example-words = Pierwsze wyrazy
page-decks-example-words-list =
    Pierwsze wyrazy

    mama
    tata
    dom
    las
    lato
    woda
    oko
    motyl
page-decks-example-vocabulary = Słówka
page-decks-example-vocabulary-list =
    W kuchni

    Polski - Angielski - Obrazek
    chleb - bread - 🥖
    ser - cheese - 🧀
    jajko - egg - 🥚
    mleko - milk - 🥛
    jabłko - apple - 🍎
    marchewka - carrot - 🥕
    ciasto - cake - 🍰
    łyżka - spoon - 🥄
    miód - honey - 🍯
    sól - salt - 🧂
page-decks-example-verbs = Czasowniki
page-decks-example-verbs-list =
    Czasowniki nieregularne

    swim, swam, swum
    write, wrote, written
    begin, began, begun
    fly, flew, flown
    cut, cut, cut
    speak, spoke, spoken
    drink, drank, drunk
    grow, grew, grown

page-decks-preview = Podgląd
page-decks-preview-empty = Tu pojawią się twoje karty.
page-decks-preview-mend = Popraw listę, a karty wrócą.
page-decks-families = Rodziny
page-decks-size =
    { $families ->
        [one] { $families } rodzina
        [few] { $families } rodziny
       *[many] { $families } rodzin
    }: { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }.
page-decks-size-picked =
    { $families ->
        [one] { $families } rodzina wylosowana
        [few] { $families } rodziny wylosowane
       *[many] { $families } rodzin wylosowanych
    } z { $listed }: { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }.
page-decks-show-all = Pokaż wszystkie rodziny ({ $count })
page-decks-show-fewer = Pokaż mniej
page-decks-download = Pobierz talię
page-decks-download-spreadsheet = Jako arkusz
page-decks-file-nameless = talia

page-decks-options = Opcje
page-decks-name = Nazwa talii
page-decks-ask-by = Pytaj według
page-decks-ask-by-heading = { $word } ({ $heading })
page-decks-ask-by-column = { $word } (kolumna { $number })
page-decks-voice = Głos
page-decks-voice-for-heading = Głos dla kolumny „{ $heading }”
page-decks-voice-for-column = Głos dla kolumny { $number }
page-decks-voice-device = Głos urządzenia
page-decks-pick = Wylosuj kilka rodzin
page-decks-pick-all = Wszystkie ({ $count })
page-decks-pick-again = Losuj ponownie

page-decks-dialogue = Dialog
page-decks-dialogue-help = Co mówią gracze w języku, którego się uczą. W tych językach puste pola uzupełnią się same: { $languages }.
page-decks-dialogue-language = Język dialogu
page-decks-dialogue-as-words = Język słów
page-decks-question = Pytanie, z { "{}" } w miejscu słowa
page-decks-yes = Na „tak”
page-decks-no = Na „nie”
page-decks-go-fish = Na „idź na ryby”
page-decks-usual-question = Czy masz { "{}" }?
page-decks-usual-yes = Tak, proszę.
page-decks-usual-no = Niestety, nie mam.
page-decks-usual-go-fish = Nie. Idź na ryby!
page-decks-exchange = Jak to zabrzmi

page-decks-print = Drukuj
page-decks-for-class = Dla klasy
page-decks-play = Graj
page-decks-words-first = Najpierw wpisz lub wklej słowa.
page-decks-mend-row = Wiersz { $row } trzeba poprawić.
page-decks-no-deck = Z tego nie ma jeszcze talii.
page-decks-choose-some = Lista jest za długa na jedną talię. Wybierz jej część.

page-decks-own = Twoje talie
page-decks-ready = Gotowe do druku
page-decks-open = Otwórz
page-decks-open-named = Otwórz talię { $name }
page-decks-print-named = Drukuj talię { $name }
page-decks-remove-named = Usuń talię { $name }

page-decks-print-title = { $name }: karty do gry „Idź na ryby”
page-decks-print-heading = Drukuj talię „{ $name }”
page-decks-paper = Papier
page-decks-paper-a4 = A4
page-decks-paper-letter = Letter
page-decks-backs = Rewersy ze wzorem
page-decks-backs-detail = Do druku dwustronnego.
page-decks-download-sheet = Pobierz arkusz
page-decks-file-cards = { $name }-karty
page-decks-pages = Strony do druku
page-decks-cards-unloaded = Karty się nie wczytały. Odśwież stronę.
page-decks-unprintable = Tych kart nie można jeszcze wydrukować
page-decks-change-rules = Zmień zasady
