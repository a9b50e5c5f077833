page-decks-title = Dein eigenes Deck · Go Fish
page-decks-heading = Dein eigenes Deck
page-decks-intro = Füge eine Wortliste ein, öffne eine Tabelle oder ein Dokument oder nimm Fotos. Dann kannst du spielen oder drucken.
page-decks-unopened = Die Seite ließ sich nicht öffnen
page-decks-try-again = Erneut versuchen
page-decks-back = Decks

page-decks-words = Deine Wörter
page-decks-open-file = Datei öffnen
page-decks-words-help = Eine Familie pro Zeile. Ein einzelnes Wort ergibt vier gleiche Karten. Durch Kommas, Striche oder Zellen getrennte Wörter ergeben je eine Karte, und ein Emoji dazwischen wird zum Bild.
page-decks-words-placeholder =
    die Katze - cat
    der Hund - dog
    der Frosch - frog
page-decks-notices = So wurde die Liste gelesen
page-decks-corrections = Deine Korrekturen
page-decks-undo = Rückgängig: { $correction }
page-decks-go-to-row = Zu Zeile { $row }
page-decks-bad-option = Eine Option des Decks lässt sich nicht verwenden.
page-decks-reset = Optionen zurücksetzen
page-decks-encoding = Kodierung der Datei
page-decks-encoding-automatic = Automatisch

page-decks-examples = Beispiele:
page-decks-example-words = Blitzwörter
page-decks-example-words-list =
    Blitzwörter

    und
    nicht
    sind
    auch
    viel
    ihr
    dann
    wieder
page-decks-example-vocabulary = Vokabeln
page-decks-example-vocabulary-list =
    In der Küche

    Deutsch - Englisch - Bild
    das Brot - bread - 🥖
    der Käse - cheese - 🧀
    das Ei - egg - 🥚
    die Milch - milk - 🥛
    der Apfel - apple - 🍎
    die Karotte - carrot - 🥕
    der Kuchen - cake - 🍰
    der Löffel - spoon - 🥄
    der Honig - honey - 🍯
    das Salz - salt - 🧂
page-decks-example-verbs = Verbformen
page-decks-example-verbs-list =
    Unregelmäßige Verben

    swim, swam, swum
    write, wrote, written
    begin, began, begun
    fly, flew, flown
    cut, cut, cut
    speak, spoke, spoken
    drink, drank, drunk
    grow, grew, grown

page-decks-preview = Vorschau
page-decks-preview-empty = Hier erscheinen deine Karten.
page-decks-preview-mend = Korrigiere die Liste, dann sind die Karten wieder da.
page-decks-families = Familien
page-decks-size =
    { $families ->
        [one] { $families } Familie
       *[other] { $families } Familien
    }: { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }.
page-decks-size-picked =
    { $families } von { $listed } Familien ausgewählt: { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }.
page-decks-show-all = Alle { $count } Familien zeigen
page-decks-show-fewer = Weniger zeigen
page-decks-download = Deck herunterladen
page-decks-download-spreadsheet = Als Tabelle
page-decks-file-nameless = Deck

page-decks-options = Optionen
page-decks-name = Name des Decks
page-decks-ask-by = Gefragt wird nach
page-decks-ask-by-heading = { $word } ({ $heading })
page-decks-ask-by-column = { $word } (Spalte { $number })
page-decks-voice = Stimme
page-decks-voice-for-heading = Stimme für { $heading }
page-decks-voice-for-column = Stimme für Spalte { $number }
page-decks-voice-device = Die des Geräts
page-decks-pick = Nur einige Familien auslosen
page-decks-pick-all = Alle { $count }
page-decks-pick-again = Neu auslosen

page-decks-dialogue = Dialog
page-decks-dialogue-help = Was am Tisch gesagt wird, in der Lernsprache. In diesen Sprachen wird ergänzt, was du leer lässt: { $languages }.
page-decks-dialogue-language = Gesprochen auf
page-decks-dialogue-as-words = Sprache der Wörter
page-decks-question = Frage, mit { "{}" } für das Wort
page-decks-yes = Für Ja
page-decks-no = Für Nein
page-decks-go-fish = Für „Geh fischen“
page-decks-usual-question = Hast du { "{}" }?
page-decks-usual-yes = Ja, bitte schön.
page-decks-usual-no = Nein, leider nicht.
page-decks-usual-go-fish = Nein. Geh fischen!
page-decks-exchange = So wird es klingen

page-decks-print = Drucken
page-decks-for-class = Klasse
page-decks-play = Spielen
page-decks-words-first = Schreib zuerst ein paar Wörter oder füge welche ein.
page-decks-mend-row = Bitte korrigiere Zeile { $row }.
page-decks-no-deck = Das ergibt noch kein Deck.
page-decks-choose-some = Diese Liste ist zu lang für ein Deck. Wähle einen Teil aus.

page-decks-own = Deine Decks
page-decks-ready = Fertig zum Drucken
page-decks-open = Öffnen
page-decks-open-named = { $name } öffnen
page-decks-print-named = { $name } drucken
page-decks-remove-named = { $name } entfernen

page-decks-print-title = { $name }: Karten für Go Fish
page-decks-print-heading = „{ $name }“ drucken
page-decks-paper = Papier
page-decks-paper-a4 = A4
page-decks-paper-letter = US Letter
page-decks-backs = Gemusterte Rückseiten
page-decks-backs-detail = Für beidseitigen Druck.
page-decks-download-sheet = Bogen herunterladen
page-decks-file-cards = { $name }-Karten
page-decks-pages = Die Seiten zum Drucken
page-decks-cards-unloaded = Die Karten sind nicht angekommen. Lade die Seite neu.
page-decks-unprintable = Diese Karten lassen sich noch nicht drucken
page-decks-change-rules = Regeln ändern
