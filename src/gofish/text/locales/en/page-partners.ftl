### A list's two columns as partners, such as 3 and 7: on the Decks page, and as a game.

page-partners = Play as partners
page-partners-detail = Hold one word of a row, and ask for the other. For opposites, or numbers that make twenty.
page-partners-off = Not as partners
page-partners-copies = Cards for each word
# $count is 2, 4 or 6.
page-partners-copies-count = { $count } of each
# Under a small card: the word that it makes a book with.
page-partners-with = with { $word }

## The game of partners, wherever it is named.

# The game's name, when its deck doesn't make ten.
partners-game = Partners
partners-game-summary = Ask for the card that goes with yours.
