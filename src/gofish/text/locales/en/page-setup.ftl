### The front page, and setting a game up.

home-play-now = Play now
# What the goldfish says on the front page. It is short.
home-bubble = Got any sevens?
home-ways = Ways to play
home-friends = Play with friends
home-friends-detail = Everyone on their own phone
home-child-detail = Pictures and a voice: no reading
home-choose = Choose a game
home-words = Your own words
home-words-detail = From a list to a game or a printout
home-promise = No accounts, no chat, no tracking.
home-code = Got a code?
# The code is neither that of a table nor that of a class.
home-code-unknown = Check the letters: no table or class has that code. If the letters are right, the code may have expired.
home-join = Join
home-earlier = Other tables
home-tables = Your tables
# $game is a game's title, and $code its table's six letters.
home-back-to = Back to { $game } at { $code }
setup-title = Set up a table
setup-game = Game
setup-deck = Deck
setup-house-rules = House rules
setup-settings = Table settings
setup-as-usual = As usual
setup-class = Play this with a class
setup-print = Print this deck
setup-open = Open the table
# A button: deal the cards.
setup-deal = Deal
setup-shelf-teams = In two teams
setup-shelf-named = Ask for one card by name
# Which column of a word list is asked for.
setup-ask-by = Ask by
setup-families = Families in play
setup-all = All { $count }
setup-random = A random { $count }
setup-person = A person
setup-bot = Bot
setup-friend = Friend
setup-this-device = On this device
setup-by-link = By link, or on this device
setup-fewer = Fewer players
setup-more = More players
setup-seat = Seat { $number }
setup-out-of-date = Some of these choices are no longer on offer.
setup-drop-rule = Drop the old rule
setting-children = Small children
setting-children-detail = Big cards, a voice, and taps to hand over and to fish.
setting-children-rule = Tap your cards to hand them over, and tap the pond to fish.
setting-open = Open hands
setting-open-detail = Players see each other's cards. Bots and onlookers don't.
setting-silent = Silent
setting-silent-detail = Nothing is said or played but the asks.
setting-hints = Hints
setting-hints-detail = Players may ask for a move, or for what play has revealed.
setting-no-hints = No hints
setting-no-hints-rule = This table plays without hints.
setting-pace = Pace
setting-slow = Slow
setting-normal = Normal
setting-fast = Fast
setting-timer = Turn timer
setting-timer-off = Off
setting-timer-label = { $seconds } s a turn
setting-history = Looking back
setting-history-all = The whole game
setting-history-last = Only the last ask
setting-history-label = Last ask only
setting-history-rule = You can look back at the latest ask and its answer, and no further.
# The same cards are being dealt as in an earlier game.
setting-known-deal = Known deal
setting-known-deal-rule = This deal has been played before, so someone may remember the cards.
setting-heading = At this table
home-choose-detail =
    { $count ->
        [one] { $count } game, and your house rules
       *[other] { $count } games, and your house rules
    }
home-code-length =
    { $count ->
        [one] A table's code has { $count } letter.
       *[other] A table's code has { $count } letters.
    }
# The heading over the games in which you ask for a whole rank or family.
setup-shelf-plain = Go Fish
setup-rules-changed =
    { $count ->
        [one] { $count } rule changed
       *[other] { $count } rules changed
    }
# A column of a word list, with its first word.
setup-column = { $heading } ({ $word })
setup-column-number = Column { $number }
setting-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
setting-timer-rule =
    { $seconds ->
        [one] After { $seconds } second, a random ask or pass is made for you.
       *[other] After { $seconds } seconds, a random ask or pass is made for you.
    }

## Choices that can't be played together. $first and each of $others is one of the clash-with- messages.

# $reason is empty, or one of the clash-because- sentences.
clash = { $first } doesn't go with { $others }. { $reason }
# A menu's label, and what is chosen in it.
clash-with-rule = “{ $label }: { $value }”
# $rule is clash-with-rule.
clash-with-own-rule = { $rule } (a rule of { $game })
clash-with-teams = a team game
clash-with-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
clash-with-deck = the deck “{ $deck }”
clash-because-book_size = Its families have an odd number of cards.
clash-because-scoring = It has no aces, kings, queens or jacks.
clash-because-high-double = It has no high half-suits.
clash-because-pair_with = Not all of its families have a partner.
clash-because-jokers = It has jokers of its own.
clash-because-hand_size = No cards would be left for the pond.
clash-use-rule = Use { $rule }
clash-use-deck = Use the deck “{ $deck }”
setup-after-claim-team = A right claim gives you the turn, which you may pass to a teammate. Any other claim gives it to the other team.
