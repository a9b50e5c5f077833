reader-quoted = „{ $text }“
reader-row = { $row } ({ $text })

reader-unreadable =
    { $path } lässt sich nicht lesen: { $error ->
        [ENOENT] Datei oder Ordner nicht gefunden
        [EACCES] keine Berechtigung
        [EISDIR] Das ist ein Ordner
        [name] Das ist kein Dateiname
       *[other] { $cause }
    }.
reader-unwritable =
    { $path } lässt sich nicht schreiben: { $error ->
        [ENOENT] Datei oder Ordner nicht gefunden
        [EACCES] keine Berechtigung
        [EISDIR] Das ist ein Ordner
        [ENOSPC] kein Speicherplatz mehr
       *[other] { $cause }
    }.
reader-saved-as-what = Ein Deck wird als .json oder .xlsx gespeichert, nicht als { $name }.
reader-same-file = { $path } ist die Datei, die gerade gelesen wird. Wähle einen anderen Namen.
reader-damaged = Das gespeicherte Deck ist beschädigt. Öffne eine andere Kopie oder seine Wortliste.
reader-damaged-at = Das gespeicherte Deck ist in Zeile { $line } beschädigt. Öffne eine andere Kopie oder seine Wortliste.
reader-other-json = Diese Datei ist JSON, aber kein gespeichertes Deck. Speichere die Wörter als Text, CSV oder xlsx.
reader-not-a-list =
    { $kind ->
        [pdf] Diese Datei ist ein PDF.
        [rtf] Diese Datei ist formatierter Text (RTF).
        [picture] Diese Datei ist ein Bild.
        [compressed] Diese Datei ist komprimiert.
        [html] Diese Datei ist eine Webseite.
        [xml] Diese Datei ist XML.
        [opendocument] Diese Datei ist ein OpenDocument, aber keine Tabelle.
        [old-office] Diese Datei ist ein altes Office-Dokument oder hat ein Passwort.
       *[archive] Diese Datei ist ein Archiv ohne Arbeitsmappe oder Dokument.
    } Speichere die Wörter als Text, CSV oder xlsx, oder kopiere sie und füge sie ein.
reader-file-too-large = Die Datei ist zu groß für ein Deck: Erlaubt sind { $most } MiB.
reader-unpacked-too-large = Die Datei ist zu groß für ein Deck: Entpackt darf sie höchstens { $most } MiB haben.
reader-text-too-large = Die Datei ist zu groß: Ihre Zellen enthalten über { $most } MiB Text.
reader-too-many-sheets = Die Datei ist zu groß: Sie hat über { $most } Blätter.
reader-too-many-rows = Die Liste ist zu lang: Sie darf höchstens { NUMBER($most) } Zeilen haben.
reader-too-many-cells = Die Datei hat zu viele Zellen, oder sie liegen zu weit auseinander. Kopiere die Wörter heraus.
reader-more = Es gibt { NUMBER($count) } weitere Meldungen dieser Art.

reader-encoding-little-endian = { $standard }, Little Endian
reader-encoding-big-endian = { $standard }, Big Endian
reader-encoding =
    { $standard } ({ $script ->
       *[western] Westeuropäisch
        [central] Mitteleuropäisch
        [cyrillic] Kyrillisch
        [baltic] Baltisch
        [greek] Griechisch
        [turkish] Türkisch
        [hebrew] Hebräisch
        [arabic] Arabisch
        [thai] Thai
        [japanese] Japanisch
        [chinese] Chinesisch
        [korean] Koreanisch
    })
reader-guessed-encoding = Die Datei wurde als { $encoding } gelesen. Sieht { $text } falsch aus, wähle eine andere Kodierung.
reader-fix-encoding = { $text }: { $encoding }
reader-unknown-encoding = Die Kodierung muss { LIST($options, type: "or") } sein, nicht { $name }.
reader-bad-bytes = In Zeile { $row } stehen nach { $text } Bytes, die kein Text in { $encoding } sind. Speichere die Datei neu als UTF-8.

reader-bad-workbook = Die Datei ist beschädigt oder hat ein Passwort. Öffne sie und speichere sie neu, oder füge ihre Zellen ein.
reader-images = Die Grafiken in der Datei wurden ausgelassen: Als Bild dient ein Emoji.
reader-outside-tables = Text außerhalb der Tabellen, etwa { $text }, wurde ausgelassen.
reader-one-sheet = Nur das Blatt { $name } wurde gelesen, nicht { LIST($others, separator: ", ") }.
reader-fix-sheet = { $name } lesen
reader-no-sheet = Es gibt kein Blatt { $name }. Vorhanden: { LIST($sheets, separator: ", ") }.
reader-far-below = Zeile { $row } liegt weit unter jeder Liste. Leere sie.
reader-merged = Die verbundene Zelle { $cell } wurde überall als { $text } gelesen.
reader-hidden-row = Zeile { $row } ist ausgeblendet und wurde ausgelassen.
reader-hidden-column = Die Spalte mit { $cell } ({ $text }) ist ausgeblendet und wurde ausgelassen.
reader-fix-hidden = Auch Ausgeblendetes lesen
reader-cell-error = Zeile { $row } zeigt in { $cell } den Fehler { $text }.
reader-cell-unsaved = Zeile { $row } hat in { $cell } eine Formel ohne gespeichertes Ergebnis. Öffne die Arbeitsmappe und speichere sie neu.
reader-cell-changed =
    Zeile { $row }: { $cell } enthält { $kind ->
        [date] ein Datum
        [time] eine Uhrzeit
        [truth] einen Wahrheitswert
       *[format] eine besonders formatierte Zahl
    }, gelesen als { $text }. Formatiere die Zelle als Text, damit die Eingabe erhalten bleibt.

reader-anki = Die Zeilen mit # am Anfang wurden als Anki-Einstellungen gelesen.
reader-took-title = { $text } wurde als Titel gelesen.
reader-took-question = { $text } wurde als Frage gelesen.
reader-took-languages = { $text } wurde als Angabe der Sprachen gelesen.
reader-took-dialogue = { $text } wurde als Sprache des Dialogs gelesen.
reader-took-yes = { $text } wurde als Antwort für Ja gelesen.
reader-took-no = { $text } wurde als Antwort für Nein gelesen.
reader-took-go-fish = { $text } wurde als Antwort für „Geh fischen“ gelesen.
reader-title-cut = Der Titel wurde auf { $most } Zeichen gekürzt.

reader-fix-split-tab = An Tabs trennen
reader-fix-split-bar = An | trennen
reader-fix-split-semicolon = An Semikolons trennen
reader-fix-split-dash = An Strichen trennen
reader-fix-split-comma = An Kommas trennen
reader-fix-split-equals = An = trennen
reader-fix-split-slash = An Schrägstrichen trennen
reader-fix-split-colon = An Doppelpunkten trennen
reader-fix-split-space = An Leerzeichen trennen
reader-fix-whole-lines = Zeilen nicht trennen
reader-split-at = Die Zeilen wurden bei { $sign } getrennt.
reader-row-split-at = Zeile { $named } wurde anders als die übrigen Zeilen bei { $sign } getrennt.
reader-split-line = Die Zeile wurde an den Leerzeichen in Wörter getrennt.
reader-hyphens = Jede Zeile hat einen Bindestrich. Wörter wie { $text } blieben ganz.
reader-fix-hyphens = An Bindestrichen trennen
reader-few-commas = Nur wenige Zeilen haben Kommas, deshalb blieb { $text } ein Ausdruck.
reader-unknown-separator = Als Trennzeichen geht { LIST($options, separator: ", ") } oder ein Zeichen aus der Liste, nicht { $name }.
reader-row-sign = Jedes { $sign } wurde als Zeilenende gelesen.
reader-fix-no-row-sign = Nur ein Umbruch beendet eine Zeile
reader-no-row-sign = Die Liste hat kein { $sign } zwischen ihren Zeilen.
reader-lines-joined = Zeile { $row }: In { $text } wurden Zeilen zusammengefügt.
reader-markup = Formatierungszeichen wie in Zeile { $row } ({ $text }) kommen nicht auf die Karten.
reader-fix-markup = So lassen, wie es dasteht

reader-labelled-lines = Je zwei Zeilen wurden als Paar gelesen, ohne ihre Kürzel.
reader-named-lists = Zeilen wie { $text } wurden als Name mit Liste gelesen.
reader-blocks-of-two = Jeder Block aus zwei Zeilen wurde als Paar gelesen.
reader-blocks-of = Die Zeilen stehen in { $count }er-Blöcken, und jede wurde als ein Wort gelesen.
reader-maybe-pairs = Jede Zeile wurde als ein Wort gelesen, obwohl { $word } und { $other } ein Paar sein könnten.
reader-fix-as-rows = Jede Zeile für sich lesen
reader-fix-blocks = Jeder Block ist eine Familie
reader-fix-alternate = Je zwei Zeilen sind ein Paar

reader-row-title = Zeile { $named } wurde als Titel gelesen.
reader-row-question = Zeile { $named } wurde als Frage gelesen.
reader-row-section = Zeile { $named } wurde als Überschrift eines Abschnitts gelesen.
reader-row-joined = Zeile { $named } hat keinen Tab und wurde an die Zeile darüber angefügt.
reader-row-header = Zeile { $named } wurde als Kopfzeile gelesen.
reader-row-header-again = Zeile { $row } wiederholt sie und wurde ausgelassen.
reader-row-subtitle = Zeile { $named } darunter wurde ausgelassen.
reader-row-note = Zeile { $named } wurde als Notiz gelesen und ausgelassen.
reader-row-cards = Aus Zeile { $named } wurden Karten.
reader-row-blank = Zeile { $row } ist leer, ihre Rolle ändert also nichts.
reader-fix-is-title = Die erste Zeile ist ein Titel
reader-fix-no-title = Das ist kein Titel
reader-fix-is-header = Das ist eine Kopfzeile
reader-fix-no-header = Das ist keine Kopfzeile
reader-fix-row-cards = Karten aus Zeile { $row } machen
reader-fix-skip-row = Zeile { $row } auslassen
reader-fix-all-words = Jede Zelle ist ein eigenes Wort
reader-numbers-left-off = Die Nummern der Liste, wie in { $text }, kommen nicht auf die Karten.
reader-bullets-left-off = Aufzählungszeichen, wie in { $text }, kommen nicht auf die Karten.
reader-fix-numbered = Das sind nur Zeilennummern
reader-fix-not-numbered = Auf den Karten lassen

reader-column-empty = Die Spalte { $name } ist leer.
reader-column-headed = Die Spalte { $name } { reader-column-does }.
reader-column-unheaded = Spalte { $column } mit { $text } { reader-column-does }.
# Only for other messages.
reader-column-does =
    { $job ->
        [section] ordnet die Zeilen nur in Abschnitte
        [family] benennt nur die Familien
       *[skip] kommt nicht auf die Karten
    }
reader-column-numbers = Die Spalte mit den Zeilennummern kommt nicht auf die Karten.
reader-column-counts = Aus den Zahlen 1, 2, 3 … wurden Karten.
reader-column-repeats = Die Spalte mit { $text } wiederholt wenige Werte. Aus ihr wurden Karten.
reader-fix-column-cards = Karten aus Spalte { $column } machen
reader-fix-skip-column = Spalte { $column } auslassen
reader-fix-column-sections = Spalte { $column } nennt Abschnitte
reader-fix-are-sections = Das sind Abschnitte einer Wortliste
reader-quiz = Die Liste wurde als Quiz gelesen: Jede Frage bildet mit ihrer Lösung ein Paar, und die anderen Spalten kommen nicht auf die Karten.
reader-fix-every-answer = Aus jeder Antwort eine Karte machen
reader-saved-phrases = Die ersten zwei Spalten nennen die Sprachen und kommen nicht auf die Karten.
reader-fix-languages-too = Auch daraus Karten machen

reader-all-sections = Die Liste hat { NUMBER($count) } Abschnitte, und alle wurden verwendet.
reader-no-section = Es gibt keinen Abschnitt { $name }. Die ersten heißen { LIST($sections, separator: ", ") }.
reader-no-sections = Es gibt keinen Abschnitt { $name }: Die Liste hat keine Abschnitte.
reader-empty-sections = In den gewählten Abschnitten stehen keine Wörter.
reader-fix-section = Nur { $name }
reader-fix-sections-families = Jeder Abschnitt ist eine Familie

reader-no-words = In der Liste stehen keine Wörter.
reader-only-header = Unter der Kopfzeile stehen keine Wörter.
reader-no-card-column = Keine Spalte enthält Karten. Lege mindestens eine dafür fest.
reader-control-character = Zeile { $row } enthält in { $text } ein Steuerzeichen ({ $code }). Entferne es, oder prüfe, ob die Datei eine Wortliste ist.
reader-lost-letter = In Zeile { $row } ging in { $text } schon vor dem Öffnen ein Buchstabe verloren. Schreib ihn neu.
reader-garbled = Zeile { $row }: { $text } sieht in der Datei verstümmelt aus.
reader-unclosed = In Zeile { $row } wird bei { $text } ein Anführungszeichen nicht geschlossen.
reader-no-card-word = Zeile { $named } hat kein Wort für eine Karte.
reader-no-word-to-ask = Zeile { $named } hat kein Wort, nach dem man fragen kann.
reader-no-answer = Zeile { $named } hat keine Lösung und wurde ausgelassen.
reader-not-a-picture = Zeile { $row }: Das Bild { $text } ist kein Emoji und wurde ausgelassen.
reader-two-pictures = Zeile { $named } hat { $count } Bilder, eine Familie hat aber nur eins.
reader-too-long = Zeile { $row } wurde ausgelassen, denn { $text } ist länger als die { $most } Zeichen, die auf eine Karte passen.
reader-all-too-long = Zeile { $named } und alle weiteren sind länger als die { $most } Zeichen, die auf eine Karte passen.
reader-twice-in-row = In Zeile { $row } steht { $word } doppelt. Eins davon wurde ausgelassen.
reader-repeated = Zeile { $row } wurde ausgelassen, denn { $word } steht schon in Zeile { $earlier }.
reader-only-capitals = { $word } und { $other } unterscheiden sich nur in der Großschreibung, und die hört man beim Fragen nicht. Um beide zu behalten, ergänze bei einem ein Wort.
reader-shared-label = { $word } steht auf Karten aus Zeile { $earlier } und aus Zeile { $row }.
reader-far-too-wide = Zeile { $named } ist viel zu breit für eine Familie.
reader-too-wide = Zeile { $named } hat { $count } Zellen, eine Familie hat aber 2 bis 6 Karten.
reader-fix-two-columns = Die ersten zwei Spalten nehmen
reader-too-many-families = Die Liste hat { $count } Familien, in ein Deck passen höchstens { $most }. Lose einige davon aus.
reader-or-sections = Oder wähle einige Abschnitte oder Lektionen.
reader-fix-pick = { $count } auslosen

reader-uneven-left-out = Zeile { $named } wurde ausgelassen, weil ihre Zellen nicht zu den anderen Zeilen passen.
reader-empty-cell = Zeile { $named } hat eine leere Zelle, wo Zeile { $like } eine Karte hat.
reader-uneven-family = In Zeile { $row } beginnt die Familie { $name } mit der Kartenzahl { $count }, aber { $other } hat { $usual }. Jede Familie braucht gleich viele Karten.
reader-uneven =
    Zeile { $named } hat { $count ->
        [one] { $count } Zelle
       *[other] { $count } Zellen
    }, aber Zeile { $like } hat { $usual }. Jede Familie braucht gleich viele Karten.
reader-uneven-too = Auch Zeile { $row } weicht ab.
reader-uneven-more =
    { $count ->
        [2] { reader-uneven-all }
        [3] { reader-uneven-all }
        [4] { reader-uneven-all }
        [5] { reader-uneven-all }
       *[other] { NUMBER($count) } weitere Zeilen weichen ab, zuerst { LIST($rows, separator: ", ") }.
    }
reader-uneven-all = Auch die Zeilen { $rows } weichen ab.
reader-fix-lone-joins = Zeilen mit nur einer Zelle an die Zeile darüber anhängen
reader-fix-lone-heads = Zeilen mit nur einer Zelle als Abschnittstitel nehmen
reader-fix-extra-cells = Überzählige Zellen auslassen
reader-fix-uneven-rows = Abweichende Zeilen auslassen

reader-not-one-of = { $text } geht nicht. Zur Wahl stehen: { LIST($options, separator: ", ") }.
reader-bad-rows = Zeilen gibt man als 5 oder 5-9 an, nicht als { $text }.
reader-too-many-ranges = Es sind höchstens { $most } Zeilenbereiche möglich.
reader-no-column = Es gibt keine Spalte { $name }. Nenne ihre Überschrift oder eine Zahl von 1 bis { $count }.
reader-bad-cell = Eine Zelle gibt man mit Zeile und Spalte an, etwa 5:2, nicht als { $text }.
reader-bad-language = { $text } ist weder der Name einer Sprache noch ein Kürzel wie fr oder pt-BR.
reader-too-many-languages = Es sind { $count } Sprachen für { $columns } Spalten angegeben.
reader-own-names = Die Familien in { $name } haben eigene Namen. Man kann also nicht nach einer Spalte fragen.
reader-family-twice = Nach Spalte { $column } kann man nicht fragen: { $word } gehört zu den Familien { $other } und { $name }.
reader-no-ask-by =
    Es gibt keine Spalte { $name }, nach der man fragen könnte. { $headings ->
        [0] Es gibt die Spalten 1 bis { $count }.
       *[other] Es gibt die Spalten 1 bis { $count }: { LIST($headings, separator: ", ") }.
    }
reader-bad-pick = Die Liste hat { $count } Familien. Daraus lassen sich nicht { $wanted } auslosen.

reader-flags = [{ $label }: { $flags }]
reader-flag-needs-place = { $flag } braucht eine Stelle, dann = und den Wert, nicht { $text }.
reader-deck =
    { $name } ({ $count ->
        [one] { $count } Familie zu
       *[other] { $count } Familien zu je
    } { $size }, { $cards } Karten)
reader-saved = { $deck } wurde als { $file } gespeichert.
reader-backed-up = Die bisherige Datei { $file } bleibt als { $backup } erhalten.
reader-picked-from = Ausgelost aus { $count }.
reader-shown-dialogue =
    { $part ->
        [dialogue] Dialog: { $value }
        [yes] Ja: { $value }
        [no] Nein: { $value }
        [go_fish] Geh fischen: { $value }
       *[question] Frage: { $value }
    }
reader-shown-columns = Spalten: { LIST($headings, separator: " / ") }
reader-shown-languages = Sprachen: { LIST($tags, separator: ", ") }
reader-no-grid = Ein gespeichertes Deck hat keine Tabelle. Die hat nur eine Liste.
reader-grid-row = Zeile
reader-grid-job = Rolle
reader-grid-left-out = ausgelassen ({ $code })
reader-beside-setting = Zeile { $row } ist eine Einstellung, und die Zellen daneben wurden ausgelassen.
