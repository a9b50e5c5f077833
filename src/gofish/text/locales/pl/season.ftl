season-unfinished = Gra nie jest ukończona.
season-no-games = Nie znaleziono ukończonych gier.
season-left-out =
    { $number ->
        [0] Pominięto plik { $file }. { $why }
       *[other] Pominięto grę nr { $number } w pliku { $file }. { $why }
    }
season-score = { $name } { $score }
season-game = { $date }  { $game }: { LIST($scores, separator: ", ") }
