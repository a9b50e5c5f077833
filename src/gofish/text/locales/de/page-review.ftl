page-review-tab = Analyse · Go Fish
page-review-tab-of = Analyse: { $game } · Go Fish
page-review-welcome = Partie analysieren
page-review-about = Sieh dir jede Hand an, die Hinweise der Bots und die verpassten Chancen.
page-review-open = Spieldatei öffnen
page-review-drop = Oder zieh die Datei hierher. Jede beendete Partie lässt sich aus ihrer Analyse speichern, und Partien im Terminal speichern sich von selbst.
page-review-loading = Partie wird durchgesehen …
page-review-refused-damaged = Diese Datei ist beschädigt oder keine Spieldatei. Wähle eine andere.
page-review-refused-too-large = Diese Datei ist zu groß für eine Analyse. Ist es wirklich eine Spieldatei?
page-review-refused-too-long = Diese Partie ist zu lang, um sie hier zu analysieren.

page-review-heading = Analyse: { $game }
page-review-save = Speichern
page-review-back = Zurück zum Tisch

page-review-controls = Durch die Partie blättern
page-review-previous = Voriger Zug
page-review-next = Nächster Zug
page-review-play = Abspielen
page-review-pause = Pause
page-review-next-finding = Nächste Anmerkung
page-review-slider = Zug
page-review-counter = { $move }/{ $last }

page-review-move = Zug { $move }
page-review-move-of = Zug { $move } von { $last }
page-review-before = Vor dem ersten Zug
page-review-how-to-step = Blättere mit der Leiste unten oder den Pfeiltasten links und rechts durch die Partie. Die Fahne springt zur nächsten Anmerkung.
page-review-timeout = Die Zeit war um, deshalb wurde automatisch gezogen.
page-review-stand-in = Für diesen Zug ist ein { page-review-bot } eingesprungen.
page-review-bot-clues = Was der Bot wissen konnte
page-review-clues = Was man wissen konnte
page-review-public = Hinweise für alle
page-review-no-clues = Von keiner dieser Karten war allen bekannt, wer sie hat.
page-review-private =
    { $you ->
        [yes] Aus deiner Sicht
       *[no] Aus Sicht von { $name }
    }
page-review-known = Alles, was bekannt war
page-review-mistake = Punkt verloren.

page-review-spoken-move = Zug { $move }.
page-review-spoken-line = { $name }: { $text }
page-review-spoken-finding =
    { $mistake ->
        [yes] Punkt verloren. { $title }.
       *[no] { $title }.
    }

page-review-cards = Die Karten
page-review-view = Ansicht
page-review-view-all = Alle Karten offen
page-review-view-of =
    { $you ->
        [yes] Wie du es gesehen hast
       *[no] Wie { $name } es sah
    }
page-review-bot =
    { $bot ->
        [random] Zufalls-Bot
        [gentle] lieber Bot
        [beginner] Anfänger-Bot
        [regular] normaler Bot
        [expert] Profi-Bot
        [guest] Gast-Bot
       *[other] Bot „{ $bot }“
    }
page-review-you = (du)
page-review-to-play = ist dran
page-review-hand =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
page-review-hand-and-score =
    { page-review-hand } · { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
page-review-new-card = { $card }, neu
page-review-books = Sätze
page-review-team-books =
    { $team ->
        [0] Von den Sternen geholt
       *[1] Von den Monden geholt
    }
page-review-pond =
    { $count ->
        [0] Der Teich ist leer
        [one] { $count } Karte im Teich
       *[other] { $count } Karten im Teich
    }

page-review-score = Der Spielstand
page-review-axis-deal = Start
page-review-axis-move = Zug { $move }
page-review-chart = Diagramm des Spielstands. { LIST($sides, separator: " ") }
page-review-chart-side =
    { $rises ->
        [0] { $name }: keine Punkte.
       *[other] { $name }: { LIST($rises, separator: ", ") }.
    }
page-review-chart-rise = { $score } in Zug { $move }

page-review-moments = Schlüsselmomente
page-review-on-moments = Der Profi-Bot sieht nur, was die Person am Zug sehen konnte. Als Fehler gilt ein Zug nur, wenn der des Profis klar besser war.
page-review-no-moments = Kein Zug fiel besonders auf.
page-review-players = So haben alle gespielt
page-review-on-mistakes = Wer gut spielt, hebt sich oft einen sicheren Treffer auf oder fragt absichtlich ins Leere. In diesen Listen steht „Punkt verloren“ nur dann bei einem Zug, wenn ein Punkt sicher war und dann verloren ging.
page-review-on-bots = Bots sehen ihre eigene Hand und das, was alle sehen, sonst nichts.
page-review-winner = gewonnen
page-review-kind-sure-hit-passed = Ausgelassene sichere Treffer
page-review-kind-could-not-hit = Aussichtslose Fragen
page-review-kind-deducible-claim = Ableitbare Ansagen
page-review-mistakes = { $count } Fehler
page-review-points-lost = Mit Punktverlust: { $count }

page-review-again = Mit denselben Karten spielen
page-review-again-about = Dieselben Karten in derselben Reihenfolge. Alle am Tisch erfahren, dass die Verteilung bekannt ist. Wer spielt welche Hand?
page-review-again-hand =
    { $you ->
        [yes] Deine Karten
       *[no] Karten von { $name }
    }
page-review-again-person = Ein Mensch
page-review-again-open = Tisch eröffnen
page-review-not-utf8 = Um sie noch einmal auszuteilen, speichere die Datei als UTF-8-Text und öffne sie erneut.
