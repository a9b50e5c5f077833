season-unfinished = Die Partie ist nicht beendet.
season-no-games = Es wurden keine beendeten Partien gefunden.
season-left-out =
    { $number ->
        [0] { $file } wird ausgelassen. { $why }
       *[other] Partie { $number } in { $file } wird ausgelassen. { $why }
    }
season-score = { $name } { $score }
season-game = { $date }  { $game }: { LIST($scores, separator: ", ") }
