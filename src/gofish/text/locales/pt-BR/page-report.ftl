report-by-pupil = Por aluno
report-by-word = Por palavra
report-by-pair = Por par
report-by-pupil-and-word = Por aluno e palavra
report-by-pupil-and-pair = Por aluno e par
report-column-pupil = Aluno
report-column-word = Palavra
report-column-pair = Par
report-column-cue = Carta
report-column-tries = Tentativas
report-column-right = Acertos
report-column-met = Primeiras tentativas
report-column-right-first = Acertos de primeira
report-column-mistakes = Confundiu com
report-blank-ask = (não sabia)
report-blank-answer = (não reconheceu)
report-mistake =
    { $count ->
        [1] { $given }
       *[other] { $given } ×{ $count }
    }
report-mistakes = { LIST($mistakes, separator: "; ") }

report-title = Relatório: { $title }
report-file = Relatório { $title }
report-total = Respostas certas: { $right } de { $tries }
report-out-of = { $part } de { $whole }
report-column-missed = Para praticar
report-hardest = Criar baralho com as mais difíceis
report-print = Imprimir
report-xlsx = Planilha
report-csv = Arquivo CSV
report-empty = Ainda não há respostas para o relatório.
report-elsewhere = O relatório só abre no aparelho que jogou a partida ou abriu a mesa.
report-back = Voltar à mesa
