report-by-pupil = Por estudiante
report-by-word = Por palabra
report-in-full = Por estudiante y palabra
report-column-pupil = Estudiante
report-column-word = Palabra
report-column-cue = Su carta
report-column-tries = Intentos
report-column-right = Aciertos
report-column-met = Primeros intentos
report-column-right-first = Bien a la primera
report-column-mistakes = Confundida con
report-blank-ask = (no la sabía)
report-blank-answer = (no la reconoció)
report-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ×{ $count }
    }
report-mistakes = { LIST($mistakes, separator: "; ") }
