### The review page. A "finding" is something that the review noticed about a move.
###
### $name is a player's name, and their gender is never known. $you is yes where that player gave no
### name, and is spoken to instead. $move is a move's number, and $last that of the game's last move.

## Opening a game

# The browser's tab, in this message and the next.
page-review-tab = Review · Go Fish
# $game is the game's title, as in "Little Fish, with house rules".
page-review-tab-of = Review of { $game } · Go Fish
page-review-welcome = Review a game
page-review-about = See every hand, the clues that the bots had, and the chances that went by.
page-review-open = Open a saved game
page-review-drop = Or drop the file here. You can save any finished game from its review, and games in the terminal save themselves.
page-review-loading = Going through the game…
page-review-refused-damaged = That file is damaged, or isn't a saved game. Choose another.
page-review-refused-too-large = That file is too large to review here. Is it a saved game?
page-review-refused-too-long = That game is too long to review here.

## The heading

# $game is the game's title.
page-review-heading = Review: { $game }
page-review-save = Save
page-review-back = Back to the table

## The bar that steps through the game

page-review-controls = Step through the game
page-review-previous = Previous move
page-review-next = Next move
# Steps through the moves by itself, as a film plays.
page-review-play = Play
page-review-pause = Pause
page-review-next-finding = Next move of interest
# The slider's label: a noun.
page-review-slider = Move
page-review-counter = { $move }/{ $last }

## One move

page-review-move = Move { $move }
page-review-move-of = Move { $move } of { $last }
page-review-before = Before the first move
page-review-how-to-step = Go through the game with the bar below, or with the left and right arrow keys. The flag jumps to the next move of interest.
page-review-timeout = Time ran out, so the table made this move.
# $bot is as in page-review-bot.
page-review-stand-in = The { page-review-bot } stood in for this move.
page-review-bot-clues = What the bot had to go on
page-review-clues = What there was to go on
page-review-public = Public clues
page-review-no-clues = Play had placed none of these cards for all to see.
page-review-private =
    { $you ->
        [yes] From your own view
       *[no] From { $name }'s own view
    }
page-review-known = All that play had shown
# Goes before a finding that cost a point. "Mistake" is kept for the moments that mattered.
page-review-mistake = Point lost.

## A move for a screen reader

page-review-spoken-move = Move { $move }.
page-review-spoken-line = { $name }: { $text }
# $title is a finding's heading.
page-review-spoken-finding =
    { $mistake ->
        [yes] Point lost. { $title }.
       *[no] { $title }.
    }

## The cards

page-review-cards = The cards
# Labels a menu of the next two messages.
page-review-view = Whose view
page-review-view-all = All hands open
page-review-view-of =
    { $you ->
        [yes] As you saw it
       *[no] As { $name } saw it
    }
# $bot is one of our bots, guest for one on another computer, or else the name that a programmer gave to their own.
page-review-bot =
    { $bot ->
        [random] random bot
        [gentle] gentle bot
        [beginner] beginner bot
        [regular] regular bot
        [expert] expert bot
        [guest] guest bot
       *[other] { $bot } bot
    }
# Follows the name of the player whose device this is.
page-review-you = (you)
# Marks the player whose turn is next.
page-review-to-play = to play
page-review-hand =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
page-review-hand-and-score =
    { page-review-hand } · { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# For a screen reader, a card that came into the hand at this move. $card is what is printed on it.
page-review-new-card = { $card }, new
# Heads the books that a player has laid.
page-review-books = Books
# Heads a team's books. $team is 0 for the Stars and 1 for the Moons.
page-review-team-books =
    { $team ->
        [0] Won by the Stars
       *[1] Won by the Moons
    }
page-review-pond =
    { $count ->
        [0] The pond is empty
        [one] { $count } card in the pond
       *[other] { $count } cards in the pond
    }

## The chart

page-review-score = The score
# The two ends of its axis.
page-review-axis-deal = deal
page-review-axis-move = move { $move }
# For a screen reader. $sides is a list of page-review-chart-side.
page-review-chart = Chart of the score. { LIST($sides, separator: " ") }
# $name can be a team's. $rises is a list of page-review-chart-rise.
page-review-chart-side =
    { $rises ->
        [0] { $name }: no score.
       *[other] { $name }: { LIST($rises, separator: ", ") }.
    }
page-review-chart-rise = { $score } at move { $move }

## The players

# Heads the up to three moves of each player that did most to their chance of winning.
page-review-moments = Moments that mattered
page-review-on-moments = The expert bot is shown only what the player could see. A move is called a mistake only when the expert's was clearly better.
page-review-no-moments = No move stood out.
page-review-players = How each player did
page-review-on-mistakes = Good players often save a sure hit, or ask for what can't be there, on purpose. In these lists, a move is marked “Point lost” only if a point was there for certain and was then lost.
page-review-on-bots = Bots are shown their own hand and the public play, and nothing else.
page-review-winner = winner
page-review-kind-sure-hit-passed = Sure hits passed over
page-review-kind-could-not-hit = Asks that could not hit
page-review-kind-deducible-claim = Claims that were deducible
page-review-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
# Under one of the three kinds above: how many of them cost a point. It begins with a word, to stand apart from their total.
page-review-points-lost = Cost a point: { $count }

## Playing the deal again

page-review-again = Play this deal again
page-review-again-about = The same cards, in the same order. Everyone at the table is told that it is a known deal. Who plays each hand?
# Labels a menu of the next two messages.
page-review-again-hand =
    { $you ->
        [yes] Your cards
       *[no] { $name }'s cards
    }
page-review-again-person = A person
page-review-again-open = Open the table
page-review-not-utf8 = To deal it again, save the file as UTF-8 text and open it once more.
