season-unfinished = बाज़ी पूरी नहीं हुई है।
season-no-games = कोई पूरी बाज़ी नहीं मिली।
season-left-out =
    { $number ->
        [0] { $file } छोड़ दी गई। { $why }
       *[other] { $file } की बाज़ी { $number } छोड़ दी गई। { $why }
    }
season-score = { $name } { $score }
season-game = { $date }  { $game }: { LIST($scores, separator: ", ") }
