season-unfinished = الجولة غير مكتملة.
season-no-games = لم يُعثر على جولات مكتملة.
season-left-out =
    { $number ->
        [0] استُبعد الملف { $file }. { $why }
       *[other] استُبعدت الجولة { $number } في { $file }. { $why }
    }
season-score = { $name } { $score }
season-game = { $date }  { $game }: { LIST($scores, separator: "، ") }
