### What the engine says. In English, keep each message to one line of text and { $arguments }.
### Other languages can use all of Fluent here. Counts are numbers, and can select plurals.

## The games. Where a game has a name of its own in your language, use that.

# Go Fish as it is usually played.
game-classic = Classic
game-classic-summary = Collect fours of a kind, and play on to the last book.
# Go Fish with an earlier ending.
game-quick = Quick
game-quick-summary = The other standard ruling: stop when the pond and a hand are empty.
# Go Fish for points.
game-tournament = Tournament
game-tournament-summary = A quick game in which only aces, kings, queens and jacks score.
# Go Fish in which players collect pairs. It isn't the memory game.
game-pairs = Pairs
game-pairs-summary = Two of a kind make a book.
# Go Fish with two wild cards.
game-jokers = Jokers
game-jokers-summary = Two wild jokers can finish any book.
# Go Fish in which you may ask for anything, whether or not you hold one.
game-ask-anyone = Ask Anyone
game-ask-anyone-summary = Ask for any rank, even one that you don't hold.
# Go Fish for children, with 28 playing cards.
game-kids = Kids
game-kids-summary = A short game with ace to seven.
# Go Fish without the face cards: jacks, queens and kings.
game-no-faces = No Faces
game-no-faces-summary = Numbers only: ace to ten.
# Our own name for the simplest game, with pictures of sea creatures.
game-little-fish = Little Fish
game-little-fish-summary = Pairs of sea pictures, for children who can't read yet.
# The classroom game: ask for the number that makes ten with one of yours.
game-make-ten = Make Ten
game-make-ten-summary = Ask for the number that makes ten with yours.
# The 19th-century American game: collect four books by each writer.
game-authors = Authors
game-authors-summary = The classic game under its old name, with famous writers.
# Authors by its original rules, which are those of Quartets.
game-authors-traditional = Traditional Authors
game-authors-traditional-summary = No pond: ask for each work by its title.
# The British children's game of tradespeople's families, akin to Quartets and the jeu des 7 familles.
game-happy-families = Happy Families
# Mrs Bun is a card: see member-mrs and family-happy-families-bun.
game-happy-families-summary = No pond: ask for Mrs Bun and her neighbours by name.
# A deduction game for two teams from South India, also called Lit or Fish. It isn't about writers.
game-literature = Literature
game-literature-summary = Two teams work out who holds each card, and claim half-suits.
# The North American form of Literature, with 54 cards.
game-canadian-fish = Canadian Fish
game-canadian-fish-summary = Literature with nine half-suits, claims at any time and no mercy for slips.

## Moves that are refused, said to the player who tried

engine-game-over = The game is over.
engine-not-your-turn = It isn't your turn.
engine-no-such-seat = There is no seat { $seat } at this table.
engine-ask-without-cards = You have no cards, so you can't ask.
engine-ask-yourself = You can't ask yourself.
engine-ask-teammate = You can ask only an opponent, not a teammate.
engine-empty-target = That player has no cards to ask for.
# $card is a card's label: queen of hearts, Mrs Bun.
engine-already-held = You hold that card ({ $card }). Ask for one you lack.
# $family is as in family-plural, or a user's own plural.
engine-family-gone = All the { $family } are out of play.
# $word names a family of a user's deck.
engine-word-gone = All the “{ $word }” cards are out of play.
# $family is as in family-plural, or a user's own plural.
engine-family-not-held = You hold no { $family }, so you can't ask for them.
engine-word-not-held = You hold no “{ $word }” cards, so you can't ask for them.
# To a child who asked for a card that goes with none of theirs. With a $total, both are numerals.
engine-partner-sum-not-held = { $asked } and { $partner } make { $total }, but you have no { $partner }. Pick one of your cards: what does it need to make { $total }?
engine-partner-not-held = “{ $asked }” goes with “{ $partner }”, which you don't have. Pick one of your cards: what goes with it?
engine-ask-for-family = In this game you ask for a family, not one card.
engine-ask-for-card = In this game you ask for one card, not a family.
engine-ask-for-joker = Wild jokers can't be asked for.
# $given, here and below, is what was typed or found in a file. Text comes with quotation marks.
engine-unknown-card = There is no card or family { $given } in this deck.
# To pass is to give the turn to another player.
engine-pass-without-teams = Only team games have passing.
engine-pass-with-cards = You can pass only when you have no cards.
engine-pass-unearned = With cards in hand, you can pass only just after a right claim of your own.
engine-pass-to-nobody = No teammate has cards, so you can't pass.
engine-must-claim = The other team has no cards, so you must claim the rest.
engine-pass-to-teammate = You must pass to a teammate who has cards.
engine-pass-to-opponent = You must pass to an opponent who has cards.
engine-claim-without-teams = Only team games have claims: here books lay themselves.
engine-claim-off-turn = In this game you can claim only on your turn.
engine-claim-without-cards = You have no cards, so you can't claim.
engine-unknown-family = There is no family { $given } in this deck.
# $family is a heading: low clubs, Bun the Baker.
engine-already-claimed = That family ({ $family }) has already been claimed.
# $cards is one card's label, or several as engine-card-list.
engine-claim-incomplete = The claim names nobody for: { $cards }.
# Adds a card's label to a list, with only a comma.
engine-card-list = { $cards }, { $card }
# $family is a heading.
engine-claim-stray-card = { $given } isn't of that family ({ $family }).
engine-claim-opponent = A claim can name only players on your own team.

## Games that can't be set up. Words such as hand_size and ask_for=card are options as they are typed,
## and stay as they are. The set-up page shows these too, so say in words what an option means.

# $names, here and below, lists the English ids that can be typed.
engine-unknown-game = There is no game called { $given }. The games are: { $names }.
engine-unknown-deck = There is no deck called { $given }. The decks are: { $names }.
engine-unknown-option = There is no option { $given }. The options are: { $names }.
# The option and its values are as they are typed.
engine-option-of-two = { $option } must be { $first } or { $second }, not { $given }.
engine-option-of-three = { $option } must be { $first } or { $second } or { $third }, not { $given }.
engine-option-of-four = { $option } must be { $first } or { $second } or { $third } or { $fourth }, not { $given }.
engine-bad-hand-size = hand_size must be none or a number of cards from 1, not { $given }.
engine-bad-players = A game takes 2 to 8 players, not { $given }.
engine-bad-team-players = A team game takes 4, 6 or 8 players, not { $players }.
engine-bad-first = There is no seat { $seat } to play first.
engine-too-few-cards = The deck has too few cards for { $players } players: { $cards }, where at least { $fewest } are needed.
# $count is the number of cards for each player.
engine-no-pond-left = Dealing hand_size={ $count } to { $players } players leaves no pond: the deck has only { $cards } cards.
# "literature" is the game's id.
engine-teams-need = A team game needs { $option }={ $value }: it can differ from literature only by its deck and the house rules for teams (claim_when, misplaced_claim, after_claim, ask_own, scoring=high-double, ending=majority).
engine-needs-teams = { $option }={ $value } is a house rule for team games, such as literature.
engine-partners-with-named-cards = Partners (pair_with=partner) don't go with asking for named cards (ask_for=card).
engine-partners-with-jokers = Partners (pair_with=partner) don't go with wild jokers.
engine-partners-need-pairs = Partners (pair_with=partner) need books of two cards (book_size=2).
engine-no-partners = Partners (pair_with=partner) need a deck that says which families go together, and the deck “{ $deck }” doesn't.
engine-partner-missing = Partners (pair_with=partner) need a partner for every family, and “{ $family }” has none in the deck “{ $deck }”.
engine-nothing-doubles = scoring=high-double doubles the high half-suits, and the deck “{ $deck }” has none.
engine-named-cards-with-jokers = Asking for named cards (ask_for=card) doesn't go with wild jokers.
engine-named-cards-with-pairs = Asking for named cards (ask_for=card) doesn't go with pairs (book_size=2).
# must_hold=false lets a player ask for a family that they don't hold.
engine-named-cards-unheld = Asking for named cards (ask_for=card) doesn't go with must_hold=false.
engine-pairs-of-odd-families = Pairs (book_size=2) need families of even size, and those of the deck “{ $deck }” have { $count } cards.
engine-nothing-scores = scoring=tournament counts only aces, kings, queens and jacks, and the deck “{ $deck }” has no such family.
engine-hand-size-without-pond = hand_size needs a pond: with pond=false every card is dealt.
engine-jokers-twice = Wild jokers can't be added: the deck “{ $deck }” has jokers of its own.

## Decks that can't be used

# $part is one of the engine-part- messages, and $text how its text starts.
engine-text-missing = { $part } needs some text.
engine-text-too-long = { $part } is over { $most } characters long: “{ $text }”.
engine-text-unprintable = { $part } holds a control character: “{ $text }”.
# Each of these opens the three sentences above. An id is a name for programs.
engine-part-card-id = A card's id
engine-part-card-label = A card's label
engine-part-card-picture = A card's picture
engine-part-card-rank = A card's rank
engine-part-family-id = A family's id
engine-part-family-name = A family's name
engine-part-family-picture = A family's picture
engine-part-family-plural = A family's plural
engine-part-family-partner = A family's partner
engine-part-deck-id = The deck's id
engine-part-deck-name = The deck's name
engine-part-deck-question = The deck's question
engine-part-deck-dialogue = The deck's dialogue
engine-part-column-heading = A column's heading
engine-part-column-language = A column's language
engine-unknown-suit = The card “{ $card }” has an unknown suit.
engine-family-size = A family has 2 to 6 cards, but “{ $family }” has { $count }.
engine-family-count = A deck has 1 to { $most } families, not { $count }.
# $first is the deck's first family, and $size its number of cards.
engine-uneven-families = Families must be of one size, but “{ $family }” has { $count } cards and “{ $first }” has { $size }.
engine-joker-id = The id { $id } is kept for a joker.
engine-repeated-id = The id “{ $id }” is used twice in the deck.
engine-one-sided-partner = The partner of “{ $family }” is “{ $partner }”, but not the other way round.
engine-question-gap = The question needs one { "{}" } where the word goes, as in: Do you like { "{}" }?
engine-too-many-headings = The deck has more headings than columns.
engine-too-many-languages = The deck has more languages than columns.
# The column of a word list whose words the players ask for.
engine-no-such-column = The column to ask by isn't in the deck.
engine-newer-deck = This deck was saved by a newer Go Fish. Upgrade to open it.
engine-unreadable-deck = The saved deck is damaged: it can't be read.
engine-unreadable-version = The saved deck is damaged: its version can't be read.
engine-unreadable-families = The saved deck is damaged: its families can't be read.
engine-unreadable-columns = The saved deck is damaged: its columns can't be read.
engine-unreadable-languages = The saved deck is damaged: its languages can't be read.
engine-unreadable-dialogue = The saved deck is damaged: its dialogue can't be read.
engine-unreadable-family = The saved deck is damaged: a family can't be read.
engine-unreadable-cards = The saved deck is damaged: a family's cards can't be read.
engine-unreadable-card = The saved deck is damaged: a card can't be read.

## Records that can't be opened. A record is a saved game's file. $reason is a whole sentence.

engine-many-records = This file holds a list of games. Add it to the page "Your games", and review them from there.
engine-not-a-record = This isn't a record of a Go Fish game.
engine-record-too-large = The record is too large: the limit is { $limit } MiB.
engine-record-newer = The record comes from a newer version of Go Fish (format { $given }; this one reads format { $known }). Upgrade to open it.
engine-record-bad-rules = The record's rules can't be used. { $reason }
engine-record-bad-deal = The record's game can't be dealt. { $reason }
engine-record-illegal-move = Move { $number } of the record is illegal. { $reason }
engine-record-cut-short = The record is damaged: it is cut short, or is some other kind of file.
engine-record-too-deep = The record is damaged: it is nested too deeply.
engine-record-no-version = The record is damaged: there is no format version { $given }.
engine-record-lacks-options = The record is damaged: its rules lack { $names }.
# $name is a field's English name in the file.
engine-record-lacks-field = The record is damaged: “{ $name }” is missing.
engine-record-bad-field = The record is damaged: “{ $name }” can't be { $given }.
engine-record-seatless-move = The record is damaged: move { $number } has no seat.
engine-record-unreadable-move = The record is damaged: move { $number } can't be read. { $reason }
# The order is that of the shuffled deck, and $ids lists cards' ids.
engine-order-unreadable = The order must be a list of card ids.
engine-order-lacks = The order needs each card once, but lacks { $ids }.
engine-order-repeats = The order needs each card once, but has too many of { $ids }.
engine-unreadable-photo = The deck names a photo in a way that can't be read.
