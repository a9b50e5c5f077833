season-unfinished = A partida não terminou.
season-no-games = Nenhuma partida terminada foi encontrada.
season-left-out =
    { $number ->
        [0] { $file } ficou de fora. { $why }
       *[other] A partida { $number } de { $file } ficou de fora. { $why }
    }
season-score = { $name } { $score }
season-game = { $date }  { $game }: { LIST($scores, separator: ", ") }
