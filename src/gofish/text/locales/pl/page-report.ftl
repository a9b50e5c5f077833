report-by-pupil = Według uczniów
report-by-word = Według słów
report-by-pair = Według par
report-by-pupil-and-word = Według uczniów i słów
report-by-pupil-and-pair = Według uczniów i par
report-column-pupil = Uczeń
report-column-word = Słowo
report-column-pair = Para
report-column-cue = Na karcie
report-column-tries = Próby
report-column-right = Dobrze
report-column-met = Pierwsze próby
report-column-right-first = Dobrze od razu
report-column-mistakes = Mylone z
report-blank-ask = („nie wiem”)
report-blank-answer = (nierozpoznane)
report-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ×{ $count }
    }
report-mistakes = { LIST($mistakes, separator: "; ") }

report-title = Raport: { $title }
report-file = Raport { $title }
report-total = Dobre odpowiedzi: { $right } z { $tries }
report-out-of = { $part } z { $whole }
report-column-missed = Do powtórki
report-hardest = Zrób talię z najtrudniejszych
report-print = Drukuj
report-xlsx = Arkusz
report-csv = Plik CSV
report-empty = Nie ma jeszcze odpowiedzi do raportu.
report-elsewhere = Raport otwiera się tylko na urządzeniu, na którym grano lub otwarto stół.
report-back = Wróć do stołu
