### Results and standings, outside the page.

season-unfinished = The game isn't finished.
season-no-games = No finished games were found.
season-left-out =
    { $number ->
        [0] { $file } is left out. { $why }
       *[other] Game { $number } in { $file } is left out. { $why }
    }
season-score = { $name } { $score }
season-game = { $date }  { $game }: { LIST($scores, separator: ", ") }
