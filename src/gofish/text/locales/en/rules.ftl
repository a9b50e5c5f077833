### How to play, the house rules and the kinds of bot.
###
### The pond is the pile that players draw from. A book is a set of matching cards that is laid down.
### $unit says what this deck's matching cards have in common: [rank], [half-suit] or [family].

## A table's title. $game is a game's name, and $deck a deck's.

rule-title-deck = { $game }, with the deck “{ $deck }”
rule-title-house = { $game }, with house rules
rule-title-deck-house = { $game }, with the deck “{ $deck }” and house rules

## Headings

rule-heading-aim = The aim
rule-heading-deal = The deal
rule-heading-turn = Your turn
rule-heading-books = Books
rule-heading-end = The end
rule-heading-oddities = Worth knowing
rule-heading-asking = Asking
rule-heading-claiming = Claiming
# Of cards.
rule-heading-running-out = Running out

## The aim and the deal

# Only for other messages. Where the word must agree with others, select on $unit in each sentence.
rule-unit =
    { $unit ->
        [rank] rank
        [half-suit] half-suit
       *[family] family
    }
rule-aim-pairs = Collect books. A book is two cards of one { rule-unit }.
# $count is 3 to 6 cards.
rule-aim = Collect books. A book is all { count-in-words } of a { rule-unit }.
rule-deck = The deck, “{ $deck }”, has { $count } cards.
rule-deck-with-jokers = The deck, “{ $deck }”, has { $count } cards and two wild jokers.
rule-deal-all = Every card is dealt, even if some players get one more than others.
# When only two are playing.
rule-deal-two-players = Two players get up to 10 cards each, and the rest make a pond.
rule-deal =
    { $count ->
        [one] Each player is dealt { $count } card. The rest lie face down as the pond.
       *[other] Each player is dealt { $count } cards. The rest lie face down as the pond.
    }
rule-deal-usual = Each player is dealt 7 cards (5 with four or more players; fewer if the deck would run out). The rest lie face down as the pond.

## A turn. "They" is the one player who is asked.

rule-ask-card = Ask one player for one card that you lack, from a { rule-unit } that you hold.
rule-ask-held = Ask one player for a { rule-unit } that you hold.
rule-ask-any = Ask one player for any { rule-unit } still in play.
rule-hit-card = If they have it, they hand it over and you go again.
rule-hit = If they have any, they hand them all over and you go again.
rule-miss-left = If not, the turn goes to your left.
rule-miss-asked = If not, the turn goes to the player you asked.
rule-fish-left = If not, go fish: draw a card, if the pond has any, and the turn goes to your left.
rule-fish-asked = If not, go fish: draw a card, if the pond has any, and the turn goes to the player you asked.
rule-lucky-draw = If you fish just what you asked for, show it and go again.
rule-no-lucky-draw = Your turn ends even if you fish just what you asked for.
rule-foul = Asking for a { rule-unit } that you don't hold is a foul: the turn goes left.

## Books

rule-lay = A book is laid face up as soon as you have it. That never changes the turn.
rule-third-card = With three of a kind, you lay one pair and keep the third card.
# A natural card is one that isn't a joker.
rule-jokers = Jokers can't be asked for. They finish a book as soon as they can, with at least one natural card.
rule-spares = Cards left over from a joker's book are spares: they join the book for no score.
rule-only-jokers = A hand of only jokers counts as empty.
rule-refill-hand = If you run out of cards, you draw a new hand at once, while the pond lasts.
rule-refill-one = If you run out of cards, you draw one card on your turn, while the pond lasts.
rule-sit-out = With no cards and nothing to draw, you sit out.

## The end

rule-ending-all-books = The game ends when the last book is laid.
rule-ending-pond-and-hand = The game ends when the pond is empty and so is any hand.
rule-ending-first-out = The game ends when any hand is empty.
rule-ending-without-pond = The game ends when a hand is empty.
rule-most-books = Most books wins.
rule-most-points = A book of aces scores 4, kings 3, queens 2, jacks 1 and others 0. Most points wins.
rule-tie-shared = Tied leaders share the win.
rule-tie-most-cards = Of tied leaders, whoever holds most cards wins.
rule-stall = A game also ends if nothing is drawn, laid or claimed in { NUMBER($asks) } asks.

## Team games. To claim is to declare which teammate holds each card of a set.

# $count is 2, 3 or 4 players.
rule-teams = Two teams, of { $count } each, sit alternately.
rule-teams-any-size = Two teams, of 2, 3 or 4 each, sit alternately.
# $cards and $families are the deck's numbers of each, and $count is the 2 to 6 cards of one family.
rule-teams-aim =
    All { $cards } cards are dealt. They make { $families } { $unit ->
        [rank] ranks
        [half-suit] half-suits
       *[family] families
    } of { count-in-words }, and the team that wins more of them wins.
rule-teams-aim-points = Every card is dealt. A high half-suit scores 2 points and any other scores 1, and the team with more points wins.
# The low and high halves of a suit.
rule-half-suits = Low is two to seven, and high is nine to ace.
rule-half-suits-no-sevens = Low is ace to six, and high is eight to king.
rule-half-suits-with-eights = Low is two to seven, and high is nine to ace. The eights and two jokers make one more.
rule-teams-ask = Ask an opponent for one card that you lack, from a { rule-unit } that you hold.
rule-teams-answer = If they have it, they hand it over and you go again. If not, it is their turn.
rule-teams-bluff = As a bluff, you may also ask for a card that you hold. That ask misses.
rule-teammates = Teammates can't ask each other, or talk about their cards.
rule-claim-own-turn = On your turn, you may claim a { rule-unit }: say who on your team holds each of its cards. You need hold none of them.
rule-claim-any-time = At any time, if you have cards, you may claim a { rule-unit }: say who on your team holds each of its cards. You need hold none of them.
rule-claim-scores = If you are right, your team scores. If an opponent holds any, the opponents score.
# To misplace a card is to name the wrong teammate for it.
rule-misplaced-void = If your team has them all but you misplace one, nobody scores.
rule-misplaced-opponents = If your team has them all but you misplace one, the opponents score.
rule-claim-shown = The cards are shown and leave play. A claim never moves the turn.
rule-claim-moves-turn = The cards are shown and leave play. After a right claim it is the claimer's turn, which they may pass to a teammate who has cards. After any other claim, the turn goes to the first opponent on the claimer's left who has cards.
# To pass is to give the turn to another player.
rule-pass = On turn with no cards, you pass to a teammate who has some, or else to an opponent.
rule-claim-the-rest = Once the other team has no cards, the player on turn claims all that remains.
rule-teams-end = The game ends when everything is claimed. Level teams both win.
# $needed is the least that is more than half of $all.
rule-teams-end-majority = The game ends once a team has more than half of all the points, which is { $needed } of { $all }, or when everything is claimed. Level teams both win.

## What may surprise people about the rules that they chose

rule-odd-two-players =
    { $count ->
        [one] With no pond, two players would know each other's hands, so each is dealt { $count } card and the rest make a pond.
       *[other] With no pond, two players would know each other's hands, so each is dealt { $count } cards and the rest make a pond.
    }
# $families is a list of one to three, each as in family-plural.
rule-odd-few-score = With this deck, only { $families } score.
rule-odd-alike = Some cards are alike, so they are told apart by number.
rule-odd-pairs-end-soon = Pairs empty a hand quickly, so the game may end at the deal or soon after.
# A hit is an ask that wins cards.
rule-odd-small-hands = With so few cards dealt, the game may end at the first hit.
rule-odd-no-refill = The game ends before a hand can refill, so the rule for an empty hand has no effect.
rule-odd-no-draws = With no pond nobody draws, so the rules for drawing have no effect.
rule-odd-no-fouls = Any family may be asked for, so there are no fouls.
rule-odd-ties-shared = Every hand is empty after the last book, so ties are still shared.
rule-odd-no-claims = Only team games have claims, so the rules for claims have no effect.

## House rules. Each is a menu's label, and then its choices. In English a choice reads on from its
## label, but it needn't. Keep choices short, for a phone.

option-book-size = A book is
option-book-size-none = the whole family
option-book-size-2 = a pair
# Its other choices are numbers.
option-hand-size = Cards dealt to each player
option-hand-size-none = the usual number
option-pond = The pond
option-pond-true = holds the undealt cards
option-pond-false = none: deal all
option-ask-for = You ask for
option-ask-for-family = a family
option-ask-for-card = one named card
option-must-hold = You may ask for
option-must-hold-true = only a family that you hold
option-must-hold-false = any family
option-wrong-ask = Asking for a family that you don't hold
option-wrong-ask-refuse = isn't possible
option-wrong-ask-lose-turn = loses your turn
option-lucky-draw = Fishing what you asked for
option-lucky-draw-true = gives you another turn
option-lucky-draw-false = ends your turn
# A miss is an ask that wins no cards.
option-after-miss = After a miss, the turn goes
option-after-miss-left = to the left
option-after-miss-asked = to the player asked
option-refill = An empty hand draws
option-refill-hand = a new hand at once
option-refill-one = one card, on its turn
option-ending = The game ends
option-ending-all-books = with the last book
option-ending-pond-and-hand = once pond and a hand run out
option-ending-first-out = when any hand is empty
option-ending-majority = at over half the points
option-scoring = Scoring
option-scoring-books = one point a book
option-scoring-tournament = ace 4, king 3, queen 2, jack 1
option-scoring-high-double = high half-suits 2, others 1
option-tie-break = A tie
option-tie-break-shared = is shared
option-tie-break-most-cards = goes to the biggest hand
option-jokers = Wild jokers
option-jokers-false = none
option-jokers-true = two
option-teams = Teams
option-teams-false = none
option-teams-true = two
option-claim-when = Claims are made
option-claim-when-own-turn = on your own turn
option-claim-when-any-time = at any time
option-misplaced-claim = A claim that only mixes up teammates
option-misplaced-claim-void = scores for nobody
option-misplaced-claim-opponents = scores for the opponents
option-after-claim = After a right claim
option-after-claim-stay = the turn stays where it is
option-after-claim-team = you play or pass the turn
option-ask-own = Asking for a card that you hold
option-ask-own-false = isn't possible
option-ask-own-true = is allowed, as a bluff

## The computer's players, from weakest to strongest: a label, and what that bot does.

bot-kind-random = Random bot
bot-kind-random-summary = Asks for anything.
bot-kind-gentle = Gentle bot
bot-kind-gentle-summary = Usually lets you win. Good for small children.
bot-kind-beginner = Beginner bot
bot-kind-beginner-summary = Forgets most things.
# Of ordinary strength.
bot-kind-regular = Regular bot
bot-kind-regular-summary = Remembers everything that was said.
bot-kind-expert = Expert bot
bot-kind-expert-summary = Works out the odds, and hides what it can. It never peeks.
