recall-hardest-deck = { $deck }: najtrudniejsze słowa
