page-language = Sprache
page-facts = { LIST($facts, separator: ", ") }
page-name = Go Fish
page-front = Startseite
page-brand = Go Fish: Startseite
page-pages = Seiten
page-to-light = Helles Design
page-to-dark = Dunkles Design
page-close = Schließen
page-cancel = Abbrechen
page-save = Speichern
page-back = Zurück
page-dismiss = Ausblenden
page-try-again = Erneut versuchen
page-problem = Der ist uns entwischt
page-offline = Das Spiel ist nicht erreichbar. Prüfe die Verbindung und versuch es noch einmal.
page-failed = Der Server konnte das nicht ausführen (Fehler { $status }).
page-dropped = Die Verbindung ist weg. Deine Partie bleibt erhalten.
page-in-line =
    { $ahead ->
        [0] Warten auf den Server …
       *[other] Der Server ist beschäftigt, du bist in der Warteschlange. Vor dir: { $ahead }.
    }
page-hold-down = Für Erwachsene: Taste gedrückt halten.
page-joker-red = ROTER JOKER
page-joker-black = SCHWARZER JOKER
page-decks = Decks
page-review = Analyse
page-window = { $title } · Go Fish
page-notes = { CAPITAL(LIST($notes, separator: " · ")) }
page-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
page-file-unopened = Das lässt sich nicht als Datei öffnen. Wähle es noch einmal oder nimm eine andere Datei.
