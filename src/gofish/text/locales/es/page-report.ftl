report-by-pupil = Por estudiante
report-by-word = Por palabra
report-by-pair = Por pareja
report-by-pupil-and-word = Por estudiante y palabra
report-by-pupil-and-pair = Por estudiante y pareja
report-column-pupil = Estudiante
report-column-word = Palabra
report-column-pair = Pareja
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

report-title = Informe: { $title }
report-file = Informe { $title }
report-total = Aciertos: { $right } de { $tries }
report-out-of = { $part } de { $whole }
report-column-missed = Para repasar
report-hardest = Crear una baraja con las más difíciles
report-print = Imprimir
report-xlsx = Hoja de cálculo
report-csv = Archivo CSV
report-empty = Todavía no hay respuestas para el informe.
report-elsewhere = Un informe solo se abre en el dispositivo que jugó la partida o abrió la mesa.
report-back = Volver a la mesa
