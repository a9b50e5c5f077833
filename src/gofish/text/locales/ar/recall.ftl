recall-hardest-deck = { $deck }: أصعب الكلمات
