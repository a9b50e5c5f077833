season-unfinished = La partie n'est pas terminée.
season-no-games = Aucune partie terminée n'a été trouvée.
season-left-out =
    { $number ->
        [0] Le fichier { $file } est laissé de côté. { $why }
       *[other] La partie { $number } du fichier { $file } est laissée de côté. { $why }
    }
season-score = { $name } { $score }
season-game = { $date }  { $game } : { LIST($scores, separator: ", ") }
