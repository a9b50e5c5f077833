page-grid-as-text = Text
page-grid-as-grid = Tabelle
page-grid-title = Zeilen und Spalten der Liste
page-grid-help = Du kannst in jede Zelle schreiben. Das Menü über einer Spalte oder an der Zeilennummer legt fest, wofür sie da ist.
page-grid-tab-help = Nach einem Wort beginnt Tab die nächste Zelle. Mit Esc und dann Tab verlässt du das Feld.
page-grid-row-heading = Zeile
page-grid-cell = Zeile { $row }, Spalte { $column }
page-grid-new-row = Neue Zeile
page-grid-left-out = Entfällt

page-grid-column-job = Wofür Spalte { $column } da ist
page-grid-column-cards = Karten
page-grid-column-family = Familie
page-grid-column-picture = Bild
page-grid-column-section = Abschnitt
page-grid-column-skip = Auslassen
page-grid-column-option = Antwort
page-grid-column-key = Lösung

page-grid-row-job = Wofür Zeile { $row } da ist
page-grid-row-cards = Karten
page-grid-row-title = Titel
page-grid-row-header = Kopfzeile
page-grid-row-question = Frage
page-grid-row-section = Abschnitt
page-grid-row-join = Oben anfügen
page-grid-row-skip = Auslassen

page-grid-your-columns = Änderungen an Spalten
page-grid-your-rows = Änderungen an Zeilen
page-grid-your-cells = In der Tabelle geänderte Zellen
page-grid-sections-chosen = Gewählte Abschnitte: { $count }

page-grid-pages = Teil der Liste
page-grid-page = { $first }–{ $last } von { $total }
page-grid-earlier = Vorige Zeilen
page-grid-later = Nächste Zeilen
page-grid-sheet = Blatt
page-grid-sections = Nur diese Abschnitte verwenden

page-grid-separator = Trennzeichen
page-grid-layout = Eine Familie ist
page-grid-layout-rows = Jede Zeile
page-grid-layout-blocks = Jeder Zeilenblock
page-grid-layout-alternate = Jedes Zeilenpaar
page-grid-layout-named = Ein Name mit Liste
page-grid-layout-sections = Jeder Abschnitt
