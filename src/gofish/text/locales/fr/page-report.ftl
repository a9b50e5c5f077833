report-by-pupil = Par élève
report-by-word = Par mot
report-by-pair = Par paire
report-by-pupil-and-word = Par élève et par mot
report-by-pupil-and-pair = Par élève et par paire
report-column-pupil = Élève
report-column-word = Mot
report-column-pair = Paire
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

report-title = Bilan : { $title }
report-file = Bilan { $title }
report-total = Bonnes réponses : { $right } sur { $tries }
report-out-of = { $part } sur { $whole }
report-column-missed = À revoir
report-hardest = Créer un paquet des plus difficiles
report-print = Imprimer
report-xlsx = Tableur
report-csv = Fichier CSV
report-empty = Il n'y a pas encore de réponses pour le bilan.
report-elsewhere = Un bilan ne s'ouvre que sur l'appareil qui a joué la partie ou ouvert la table.
report-back = Retour à la table
