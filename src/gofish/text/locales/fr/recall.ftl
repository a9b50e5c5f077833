recall-hardest-deck = { $deck } : les mots difficiles
