report-by-pupil = Par élève
report-by-word = Par mot
report-in-full = Par élève et par mot
report-column-pupil = Élève
report-column-word = Mot
report-column-cue = Sa carte
report-column-tries = Essais
report-column-right = Réussis
report-column-met = Premiers essais
report-column-right-first = Du premier coup
report-column-mistakes = Confondu avec
report-blank-ask = (ne savait pas)
report-blank-answer = (non reconnu)
report-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ×{ $count }
    }
report-mistakes = { LIST($mistakes, separator:" ; ") }
