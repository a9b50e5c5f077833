report-by-pupil = Nach Namen
report-by-word = Nach Wort
report-by-pair = Nach Pärchen
report-by-pupil-and-word = Nach Namen und Wort
report-by-pupil-and-pair = Nach Namen und Pärchen
report-column-pupil = Name
report-column-word = Wort
report-column-pair = Pärchen
report-column-cue = Karte dazu
report-column-tries = Versuche
report-column-right = Richtig
report-column-met = Erste Versuche
report-column-right-first = Auf Anhieb richtig
report-column-mistakes = Verwechselt mit
report-blank-ask = (nicht gewusst)
report-blank-answer = (nicht erkannt)
report-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ×{ $count }
    }
report-mistakes = { LIST($mistakes, separator: "; ") }

report-title = Bericht: { $title }
report-file = Bericht { $title }
report-total = Richtige Antworten: { $right } von { $tries }
report-out-of = { $part } von { $whole }
report-column-missed = Zu üben
report-hardest = Deck aus den schwersten Karten
report-print = Drucken
report-xlsx = Tabelle
report-csv = CSV-Datei
report-empty = Es gibt noch keine Antworten für einen Bericht.
report-elsewhere = Ein Bericht öffnet sich nur auf dem Gerät, das gespielt oder den Tisch eröffnet hat.
report-back = Zurück zum Tisch
