reader-quoted = „{ $text }”
reader-row = { $row } ({ $text })

reader-unreadable =
    Nie można odczytać { $path }: { $error ->
        [ENOENT] nie ma takiego pliku ani katalogu
        [EACCES] brak dostępu
        [EISDIR] to katalog
        [name] to nie jest nazwa pliku
       *[other] { $cause }
    }.
reader-unwritable =
    Nie można zapisać { $path }: { $error ->
        [ENOENT] nie ma takiego pliku ani katalogu
        [EACCES] brak dostępu
        [EISDIR] to katalog
        [ENOSPC] brak miejsca na urządzeniu
       *[other] { $cause }
    }.
reader-saved-as-what = Talię zapisuje się jako .json lub .xlsx, a nie jako { $name }.
reader-same-file = { $path } to właśnie odczytywany plik. Wybierz inną nazwę.
reader-damaged = Zapisana talia jest uszkodzona. Otwórz inną kopię albo jej listę słów.
reader-damaged-at = Zapisana talia jest uszkodzona w wierszu { $line }. Otwórz inną kopię albo jej listę słów.
reader-other-json = To plik JSON, ale nie zapisana talia. Zapisz słowa jako tekst, CSV lub xlsx.
reader-not-a-list =
    { $kind ->
        [pdf] Ten plik to PDF.
        [rtf] Ten plik to tekst sformatowany (RTF).
        [picture] Ten plik to obraz.
        [compressed] Ten plik jest skompresowany.
        [html] Ten plik to strona internetowa.
        [xml] Ten plik to XML.
        [opendocument] Ten plik to OpenDocument, ale nie arkusz.
        [old-office] Ten plik to dokument Office w starym formacie albo z hasłem.
       *[archive] Ten plik to archiwum bez skoroszytu ani dokumentu.
    } Zapisz słowa jako tekst, CSV lub xlsx albo skopiuj je i wklej.
reader-file-too-large = Plik jest za duży na talię: limit to { $most } MiB.
reader-unpacked-too-large = Plik jest za duży na talię: po rozpakowaniu może mieć najwyżej { $most } MiB.
reader-text-too-large = Plik jest za duży: jego komórki zawierają ponad { $most } MiB tekstu.
reader-too-many-sheets =
    Plik jest za duży: ma ponad { $most ->
        [one] { $most } arkusz
        [few] { $most } arkusze
       *[many] { $most } arkuszy
    }.
reader-too-many-rows = Lista jest za długa: limit wierszy to { NUMBER($most) }.
reader-too-many-cells = Plik ma za dużo komórek albo leżą one zbyt daleko od siebie. Skopiuj z niego same słowa.
reader-more = Podobnych komunikatów jest jeszcze { NUMBER($count) }.

reader-encoding-little-endian = { $standard }, little-endian
reader-encoding-big-endian = { $standard }, big-endian
reader-encoding =
    { $standard } ({ $script ->
        [central] środkowoeuropejskie
        [cyrillic] cyrylica
        [baltic] bałtyckie
        [greek] greckie
        [turkish] tureckie
        [hebrew] hebrajskie
        [arabic] arabskie
        [thai] tajskie
        [japanese] japońskie
        [chinese] chińskie
        [korean] koreańskie
       *[western] zachodnie
    })
reader-guessed-encoding = Plik odczytano jako { $encoding }. Jeśli { $text } wygląda źle, wybierz inne kodowanie.
reader-fix-encoding = { $text }: { $encoding }
reader-unknown-encoding = Nie ma kodowania { $name }. Do wyboru: { LIST($options, separator: ", ") }.
reader-bad-bytes = W wierszu { $row }, po { $text }, są bajty, które nie są tekstem { $encoding }. Zapisz plik ponownie jako UTF-8.

reader-bad-workbook = Plik jest uszkodzony albo ma hasło. Otwórz go i zapisz ponownie albo wklej jego komórki.
reader-images = Grafiki z pliku pominięto: obrazkiem może być tylko emoji.
reader-outside-tables = Pominięto tekst poza tabelami, np. { $text }.
reader-one-sheet = Odczytano tylko arkusz { $name }, a pominięto { LIST($others, separator: ", ") }.
reader-fix-sheet = Odczytaj { $name }
reader-no-sheet = Nie ma arkusza { $name }. Dostępne arkusze: { LIST($sheets, separator: ", ") }.
reader-far-below = Wiersz { $row } leży daleko pod listą. Wyczyść go.
reader-merged = Scaloną komórkę { $cell } odczytano jako { $text } w całym jej zakresie.
reader-hidden-row = Wiersz { $row } jest ukryty, więc go pominięto.
reader-hidden-column = Kolumna z komórką { $cell } ({ $text }) jest ukryta, więc ją pominięto.
reader-fix-hidden = Odczytaj też ukryte
reader-cell-error = Wiersz { $row } zawiera błąd { $text } w komórce { $cell }.
reader-cell-unsaved = Wiersz { $row } ma w komórce { $cell } formułę bez zapisanego wyniku. Otwórz skoroszyt i zapisz go ponownie.
reader-cell-changed =
    Wiersz { $row }: komórka { $cell } zawiera { $kind ->
        [date] datę
        [time] godzinę
        [truth] wartość logiczną
       *[format] specjalnie sformatowaną liczbę
    }, odczytaną jako { $text }. Sformatuj komórkę jako tekst, aby zachować to, co wpisano.

reader-anki = Początkowe wiersze ze znakiem # uznano za ustawienia Anki.
reader-took-title = { $text } uznano za tytuł.
reader-took-question = { $text } uznano za pytanie.
reader-took-languages = { $text } uznano za języki.
reader-took-dialogue = { $text } uznano za język dialogu.
reader-took-yes = { $text } uznano za odpowiedź „tak”.
reader-took-no = { $text } uznano za odpowiedź „nie”.
reader-took-go-fish = { $text } uznano za odpowiedź „idź na ryby”.
reader-title-cut = Tytuł skrócono do { $most } znaków.

reader-fix-split-tab = Dziel na tabulatorach
reader-fix-split-bar = Dziel na kreskach pionowych
reader-fix-split-semicolon = Dziel na średnikach
reader-fix-split-dash = Dziel na myślnikach
reader-fix-split-comma = Dziel na przecinkach
reader-fix-split-equals = Dziel na znakach równości
reader-fix-split-slash = Dziel na ukośnikach
reader-fix-split-colon = Dziel na dwukropkach
reader-fix-split-space = Dziel na spacjach
reader-fix-whole-lines = Nie dziel wierszy
reader-split-at = Wiersze podzielono na znaku { $sign }.
reader-row-split-at = Wiersz { $named } podzielono na znaku { $sign }, inaczej niż pozostałe wiersze.
reader-split-line = Wiersz podzielono na słowa według spacji.
reader-hyphens = W każdym wierszu jest łącznik, a słowa takie jak { $text } zostawiono w całości.
reader-fix-hyphens = Dziel na łącznikach
reader-few-commas = Niewiele wierszy ma przecinki, więc { $text } zostawiono jako jedno wyrażenie.
reader-unknown-separator = Separatorem może być { LIST($options, separator: ", ") } albo znak występujący na liście, a nie { $name }.
reader-row-sign = Każdy znak { $sign } uznano za koniec wiersza.
reader-fix-no-row-sign = Wiersz kończy się tylko z końcem linii
reader-no-row-sign = Między wierszami listy nie ma znaku { $sign }.
reader-lines-joined = Wiersz { $row }: połączono linie w { $text }.
reader-markup = Znaczniki, jak w wierszu { $row } ({ $text }), pominięto na kartach.
reader-fix-markup = Zostaw znaczniki

reader-labelled-lines = Każde dwie linie uznano za parę, pomijając ich etykiety.
reader-named-lists = Wiersze takie jak { $text } odczytano jako nazwę i listę.
reader-blocks-of-two = Każdy blok dwóch linii uznano za parę.
reader-blocks-of = Linie tworzą bloki po { $count }, a każdą linię uznano za słowo.
reader-maybe-pairs = Każdą linię uznano za słowo, choć { $word } i { $other } mogą być parą.
reader-fix-as-rows = Czytaj każdą linię osobno
reader-fix-blocks = Każdy blok to rodzina
reader-fix-alternate = Każde dwie linie to para

reader-row-title = Wiersz { $named } uznano za tytuł.
reader-row-question = Wiersz { $named } uznano za pytanie.
reader-row-section = Wiersz { $named } uznano za nazwę działu.
reader-row-joined = Wiersz { $named } nie ma tabulatora, więc dołączono go do poprzedniego.
reader-row-header = Wiersz { $named } uznano za nagłówek.
reader-row-header-again = Wiersz { $row } go powtarza, więc został pominięty.
reader-row-subtitle = Wiersz { $named } pod nim pominięto.
reader-row-note = Wiersz { $named } uznano za notatkę i pominięto.
reader-row-cards = Wiersz { $named } uznano za karty.
reader-row-blank = Wiersz { $row } jest pusty, więc nadana mu rola nic nie zmienia.
reader-fix-is-title = Pierwszy wiersz to tytuł
reader-fix-no-title = To nie tytuł
reader-fix-is-header = To nagłówek
reader-fix-no-header = To nie nagłówek
reader-fix-row-cards = Zrób karty z wiersza { $row }
reader-fix-skip-row = Pomiń wiersz { $row }
reader-fix-all-words = Każda komórka to osobne słowo
reader-numbers-left-off = Numerację listy, jak w { $text }, pominięto na kartach.
reader-bullets-left-off = Punktory listy, jak w { $text }, pominięto na kartach.
reader-fix-numbered = To tylko numery wierszy
reader-fix-not-numbered = Zostaw je na kartach

reader-column-empty = Kolumna { $name } jest pusta.
reader-column-headed = Kolumna { $name } { reader-column-job }.
reader-column-unheaded = Kolumna { $column }, zawierająca { $text }, { reader-column-job }.
reader-column-job =
    { $job ->
        [section] tylko grupuje wiersze w działy
        [family] tylko nazywa rodziny
       *[skip] nie trafiła na karty
    }
reader-column-numbers = Kolumna z numerami wierszy nie trafiła na karty.
reader-column-counts = Liczby 1, 2, 3… uznano za karty.
reader-column-repeats = W kolumnie z { $text } powtarza się kilka wartości; uznano ją za karty.
reader-fix-column-cards = Zrób karty z kolumny { $column }
reader-fix-skip-column = Pomiń kolumnę { $column }
reader-fix-column-sections = Kolumna { $column } to nazwy działów
reader-fix-are-sections = To działy listy słów
reader-quiz = Listę odczytano jako quiz: każde pytanie tworzy parę z poprawną odpowiedzią, a pozostałe kolumny nie trafiły na karty.
reader-fix-every-answer = Zrób kartę z każdej odpowiedzi
reader-saved-phrases = Pierwsze dwie kolumny podają języki wyrażeń, więc nie trafiły na karty.
reader-fix-languages-too = Z nich też zrób karty

reader-all-sections = Użyto wszystkich działów listy ({ NUMBER($count) }).
reader-no-section = Nie ma działu { $name }. Pierwsze działy to { LIST($sections, separator: ", ") }.
reader-no-sections = Nie ma działu { $name }: lista nie ma działów.
reader-empty-sections = W wybranych działach nie ma słów.
reader-fix-section = Tylko { $name }
reader-fix-sections-families = Każdy dział to rodzina

reader-no-words = Na liście nie ma słów.
reader-only-header = Pod nagłówkiem nie ma słów.
reader-no-card-column = Żadna kolumna nie zawiera kart. Nadaj tę rolę co najmniej jednej.
reader-control-character = Wiersz { $row } zawiera znak sterujący ({ $code }) w { $text }. Usuń go albo sprawdź, czy ten plik to lista słów.
reader-lost-letter = W wierszu { $row } zginęła litera w { $text }, zanim lista tu trafiła. Wpisz ją ponownie.
reader-garbled = Wiersz { $row }: tekst { $text } wygląda w pliku na zniekształcony.
reader-unclosed = W wierszu { $row } jest niezamknięty cudzysłów, przy { $text }.
reader-no-card-word = Wiersz { $named } nie ma słowa na kartę.
reader-no-word-to-ask = Wiersz { $named } nie ma słowa, o które można pytać.
reader-no-answer = Wiersz { $named } nie ma poprawnej odpowiedzi, więc go pominięto.
reader-not-a-picture = Wiersz { $row }: obrazek { $text } to nie emoji, więc go pominięto.
reader-two-pictures =
    Wiersz { $named } ma { $count ->
        [one] { $count } obrazek
        [few] { $count } obrazki
       *[many] { $count } obrazków
    }, a rodzina ma jeden.
reader-too-long = Wiersz { $row } pominięto, bo tekst { $text } przekracza limit { $most } znaków na karcie.
reader-all-too-long = Wiersz { $named } i wszystkie pozostałe przekraczają limit { $most } znaków na karcie.
reader-twice-in-row = W wierszu { $row } słowo { $word } występuje dwa razy, więc jedno pominięto.
reader-repeated = Wiersz { $row } pominięto, bo { $word } jest już w wierszu { $earlier }.
reader-only-capitals = { $word } i { $other } różnią się tylko wielkością liter, a tego w pytaniu nie słychać. Aby zachować oba, dopisz słowo do jednego z nich.
reader-shared-label = { $word } jest na kartach z wierszy { $earlier } i { $row }.
reader-far-too-wide = Wiersz { $named } jest o wiele za szeroki na rodzinę.
reader-too-wide =
    Wiersz { $named } ma { $count ->
        [one] { $count } komórkę
        [few] { $count } komórki
       *[many] { $count } komórek
    }, a rodzina ma od 2 do 6 kart.
reader-fix-two-columns = Użyj dwóch pierwszych kolumn
reader-too-many-families =
    Lista ma { $count ->
        [one] { $count } rodzinę
        [few] { $count } rodziny
       *[many] { $count } rodzin
    }, a talia mieści najwyżej { $most }. Wylosuj do gry kilka z nich.
reader-or-sections = Możesz też wybrać niektóre działy.
reader-fix-pick = Wylosuj { $count }

reader-uneven-left-out = Wiersz { $named } pominięto, bo jego komórki nie pasują do pozostałych wierszy.
reader-empty-cell = Wiersz { $named } ma pustą komórkę tam, gdzie wiersz { $like } ma kartę.
reader-uneven-family =
    W wierszu { $row } zaczyna się rodzina { $name }, która ma { $count ->
        [one] { $count } kartę
        [few] { $count } karty
       *[many] { $count } kart
    }, a { $other } ma { $usual }. Każda rodzina musi mieć tyle samo kart.
reader-uneven =
    Wiersz { $named } ma { $count ->
        [one] { $count } komórkę
        [few] { $count } komórki
       *[many] { $count } komórek
    }, a wiersz { $like } ma { $usual }. Każda rodzina musi mieć tyle samo kart.
reader-uneven-too = Wiersz { $row } też jest nierówny.
reader-uneven-more =
    { $count ->
        [2] { reader-uneven-all }
        [3] { reader-uneven-all }
        [4] { reader-uneven-all }
        [5] { reader-uneven-all }
       *[other] Nierównych wierszy jest więcej (jeszcze { NUMBER($count) }), począwszy od { LIST($rows, separator: ", ") }.
    }
reader-uneven-all = Wiersze { $rows } też są nierówne.
reader-fix-lone-joins = Dołącz wiersze z jedną komórką do poprzednich
reader-fix-lone-heads = Użyj wierszy z jedną komórką jako nazw działów
reader-fix-extra-cells = Pomiń nadmiarowe komórki
reader-fix-uneven-rows = Pomiń nierówne wiersze

reader-not-one-of = { $text } to żadna z możliwości: { LIST($options, separator: ", ") }.
reader-bad-rows = Wiersze podaje się jako 5 lub 5-9, a nie { $text }.
reader-too-many-ranges =
    Można podać najwyżej { $most ->
        [one] { $most } zakres
        [few] { $most } zakresy
       *[many] { $most } zakresów
    } wierszy.
reader-no-column = Nie ma kolumny { $name }. Podaj jej nagłówek albo numer od 1 do { $count }.
reader-bad-cell = Komórkę podaje się jako wiersz i kolumnę, np. 5:2, a nie { $text }.
reader-bad-language = { $text } to nie nazwa języka ani kod taki jak fr czy pt-BR.
reader-too-many-languages =
    Podano { $count ->
        [one] { $count } język
        [few] { $count } języki
       *[many] { $count } języków
    } dla { $columns } kolumn.
reader-own-names = Rodziny w talii { $name } mają własne nazwy, więc nie można o nie pytać według kolumny.
reader-family-twice = Nie można pytać według kolumny { $column }: { $word } jest i w rodzinie { $other }, i w rodzinie { $name }.
reader-no-ask-by =
    Nie ma kolumny { $name }, według której można by pytać. { $headings ->
        [0] Kolumny: od 1 do { $count }.
       *[other] Kolumny: od 1 do { $count }, { LIST($headings, separator: ", ") }.
    }
reader-bad-pick =
    Lista ma { $count ->
        [one] { $count } rodzinę
        [few] { $count } rodziny
       *[many] { $count } rodzin
    }, więc nie można z niej wylosować { $wanted }.

reader-flags = [{ $label }: { $flags }]
reader-flag-needs-place = { $flag } wymaga miejsca, a po nim znaku = i wartości, a nie { $text }.
reader-deck =
    { $name } ({ $count ->
        [one] { $count } rodzina
        [few] { $count } rodziny
       *[many] { $count } rodzin
    } po { $size }, { $cards ->
        [one] { $cards } karta
        [few] { $cards } karty
       *[many] { $cards } kart
    })
reader-saved = Zapisano talię { $deck } jako { $file }.
reader-backed-up = Poprzedni plik { $file } zachowano jako { $backup }.
reader-picked-from = Wylosowano spośród { $count }.
reader-shown-dialogue =
    { $part ->
        [dialogue] Dialog
        [yes] Tak
        [no] Nie
        [go_fish] Idź na ryby
       *[question] Pytanie
    }: { $value }
reader-shown-columns = Kolumny: { LIST($headings, separator: " / ") }
reader-shown-languages = Języki: { LIST($tags, separator: ", ") }
reader-no-grid = Zapisana talia nie ma siatki. Ma ją tylko lista.
reader-grid-row = Wiersz
reader-grid-job = Rola
reader-grid-left-out = pominięty ({ $code })
reader-beside-setting = Wiersz { $row } to ustawienie, więc komórki obok pominięto.
