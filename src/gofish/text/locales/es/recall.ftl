recall-hardest-deck = { $deck }: las más difíciles
