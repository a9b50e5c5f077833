### Recall, as the table words it.

# The name of a new deck. $deck is the name of the one that was played.
recall-hardest-deck = { $deck }: hardest words
recall-hardest-pairs = { $deck }: hardest pairs
# A report's title, from the names of the decks that were played.
recall-decks = { LIST($decks, separator: " · ") }
recall-several-decks = Several decks

## The right answer, which is shown and said after a mistake.

recall-word-is = This card is “{ $word }”.
recall-partners-are = “{ $card }” goes with “{ $partner }”.
recall-sum = { $first } and { $second } make { $total }.
recall-slip-accents = So close! Look at the accents.
recall-slip-article = So close! Look at the article.

## Refusals

recall-no-words = Recall needs a deck of words, and this one has none.
recall-named-cards = Recall needs a game in which you ask for a family, not for one card.
recall-no-cues = With their words hidden, these cards would look alike. For recall, give each word a picture or a meaning.
recall-waiting = { $name } is answering. Play goes on in a moment.
recall-not-asked = Nobody is asking you just now.
recall-report-private = Only a player and their teacher can see that player's report.

# In place of a deck's name, where that has one of the words to recall in it.
recall-nameless-deck = Words
