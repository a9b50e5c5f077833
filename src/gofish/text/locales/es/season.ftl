season-unfinished = La partida no está terminada.
season-no-games = No se encontró ninguna partida terminada.
season-left-out =
    { $number ->
        [0] Se omite { $file }. { $why }
       *[other] Se omite la partida { $number } de { $file }. { $why }
    }
season-score = { $name } { $score }
season-game = { $date }  { $game }: { LIST($scores, separator: ", ") }
