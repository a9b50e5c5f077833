season-unfinished = 这一局还没打完。
season-no-games = 没有找到打完的对局。
season-left-out =
    { $number ->
        [0] { $file }未计入。{ $why }
       *[other] { $file }里的第{ $number }局未计入。{ $why }
    }
season-score = { $name } { $score }
season-game = { $date }  { $game }：{ LIST($scores, separator: "，") }
