page-games = Deine Partien
page-games-tab = Deine Partien · { page-name }
page-games-about = Diese Partien liegen nur in diesem Browser. Für ein anderes Gerät oder deinen Verein kannst du sie als Datei speichern.
page-games-loading = Deine Partien werden gesucht …
page-games-none = Hier findest du jede Partie, die du zu Ende spielst, samt Analyse.
page-games-play = Eine Partie spielen
page-games-add = Aus Dateien laden
page-games-save-all = Alle speichern
page-games-list = Partien
page-games-standings = Rangliste
page-games-game = Spiel
page-games-all = Alle Spiele
page-games-since = Seit
page-games-none-match = In dieser Zeit wurde nicht gespielt.
page-games-more = Ältere Partien zeigen
page-games-undated = Ohne Datum
page-games-won = Gewonnen
page-games-review = Analyse: { $game }, { $date }
page-games-review-file = Partie aus einer Datei analysieren
page-games-save = Als Datei speichern: { $game }, { $date }
page-games-remove = Entfernen: { $game }, { $date }
page-games-remove-title = Diese Partie entfernen?
page-games-remove-text = Sie verschwindet von diesem Gerät und aus der Rangliste. Nur eine gespeicherte Datei bringt sie zurück.
page-games-remove-yes = Entfernen
page-games-added =
    { $count ->
        [0] Keine Partie hinzugefügt.
        [one] 1 Partie hinzugefügt.
       *[other] { $count } Partien hinzugefügt.
    }
page-games-repeats =
    { $count ->
        [one] 1 war schon da und zählt nur einmal.
       *[other] { $count } waren schon da und zählen nur einmal.
    }
page-games-left-out = Aus { $file } ausgelassen: { $why }
page-games-too-large = Die Datei ist zu groß, um sie hier zu öffnen.
page-games-unknown-file = Diese Datei mit Partien ist beschädigt oder stammt aus einer neueren Version.
page-games-storage-blocked = Dieser Browser lässt uns keine Partien speichern. Vielleicht ist er im privaten Modus.
page-games-storage-full = Auf diesem Gerät ist kein Platz für weitere Partien. Speichere sie als Datei und entferne dann einige.
page-games-gone = Diese Partie ist nicht auf diesem Gerät gespeichert.
page-games-after =
    { $count ->
        [one] Nach 1 Partie
       *[other] Nach { $count } Partien
    }
page-games-only-bots = Hier haben nur Bots gespielt, und die stehen nicht in der Liste.
page-games-column-name = Name
page-games-column-games = Partien
page-games-column-wins = Siege
page-games-column-claims-right = Ansagen richtig
page-games-column-claims-wrong = Ansagen falsch
page-games-column-rating = Wertung
page-games-on-ratings = Alle beginnen bei 1000. Ein Sieg gegen Stärkere zählt mehr, und die Wertung bleibt vorsichtig, bis sie auf vielen Partien beruht.
