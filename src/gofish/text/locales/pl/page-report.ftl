report-by-pupil = Według uczniów
report-by-word = Według słów
report-in-full = Według uczniów i słów
report-column-pupil = Uczeń
report-column-word = Słowo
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
