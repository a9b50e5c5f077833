### Recall, as the table words it.

# The name of a new deck. $deck is the name of the one that was played.
recall-hardest-deck = { $deck }: hardest words
