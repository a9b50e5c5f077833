### Puzzles: their questions, their clues, and the reasons for their answers.
###
### The arguments are as in coach.ftl, but $player and $target are someone else's name unless a comment
### says otherwise. $players is a list of names.

puzzle-unknown = There is no such puzzle.

## Questions

# $held is "at least one seven", as in hint-at-least.
puzzle-who = Who must have { $held }?
puzzle-hit = Find an ask that is sure to hit.
puzzle-claim = Claim { $all }: who has each card?
# Of a puzzle from the reader's own game. $wrongly is yes if they made the claim and got it wrong.
puzzle-missed =
    { $wrongly ->
        [yes] At move { $move } of your game, this claim went wrong. It could have been worked out.
       *[no] At move { $move } of your game, this claim was there to be made.
    }

## The rules that the reasons rest on: three for Go Fish, and the rest for Literature

puzzle-rule-hold = You can ask only for a rank that you hold.
puzzle-rule-hand-over = Whoever is asked hands over all that they have of it.
puzzle-rule-book = Each rank has four cards. Whoever has all four lays them down at once.
puzzle-rule-dealt = There is no pond: every card in play is in someone's hand.
puzzle-rule-hold-card = You ask an opponent for one card, and must hold a card of its half-suit.
puzzle-rule-lack = You can't ask for a card that you hold.
puzzle-rule-bluff = At this table you may bluff, by asking for a card that you hold.

## The clues

puzzle-latest-play = Everything that has just happened, in order.
# $families is a list, each an $all.
puzzle-some-asks = Asks for { $families }, in order. Since ask 1, none of these cards has moved except as shown.
puzzle-no-clues = You need none of the asks for this one.
# Either $player or $target can be `you`.
puzzle-ask =
    { $player ->
        [you] You ask { $target } for { $what }.
       *[other] { $player } asks { $target } for { $what }.
    }

## What is said of an answer

puzzle-must-have = { $player } must have { $held }.
puzzle-must-have-card = { $player } must have { $card }.
puzzle-sure-hit = Asking { $target } for { $what } is sure to hit.
puzzle-cannot-have = { $player } can't have any { $family }.
puzzle-cannot-have-card = { $player } can't have { $card }.
puzzle-unproved = Nothing proves that { $player } has any { $family }.
puzzle-unproved-card = Nothing proves that { $player } has { $card }.
# $holdings is a list of talk-has.
puzzle-other-deal = This would fit every clue too: { LIST($holdings, separator: "; ") }.
# Follows a sentence that ends "but has drawn 1 unseen card since".
puzzle-drawn-unseen = You can't count on a card that you haven't seen.
puzzle-never-asked = { $player } doesn't ask for { $family } here, and all the { $family } that you can't see could be somewhere else.

## Steps that are read from the screen

puzzle-own = Of { $all }, you have just { $cards }.
puzzle-empty =
    { $players ->
        [1] { $players } has no cards.
       *[other] { $players } have no cards.
    }
puzzle-asked = { $player } asked for { $family } and has given none away since, so holds { $held }.
puzzle-needed = To ask, { $player } needed one of { $all }, and still has it.
# $number is the ask's. $holdings is a list of talk-had: who held each card that changes hands in the
# clues. It never names $player.
puzzle-needed-unmoved = To make ask { $number }, { $player } needed one of { $all }. At that point, { LIST($holdings, separator: "; ") }. So { $player } held a different one, and still has that card.
# $more is from 1 to 2.
puzzle-got = To ask for { $family }, { $player } needed one already. { $player } then got { $more } more and has given none away since, so holds { $held }.
puzzle-neither = { $player } asked for { $card } and { $target } said no, so neither of them has it.
puzzle-no-book = { $player } has at most { $held }, because a whole book is laid down at once.

## Steps that follow from the ones before

# $count is the size of that hand, in this message and the next three.
puzzle-room = { $player } has only { hint-cards }, and so at most { $held }.
# $known is a list, each a $held.
puzzle-room-left = { $player } has only { hint-cards }, including { $known }. That leaves room for at most { $held }.
puzzle-full =
    { $count ->
        [one] { $player } has only { hint-cards }, which is accounted for above.
       *[other] { $player } has only { hint-cards }, which are all accounted for above.
    }
# $families is a list, each an $all.
puzzle-fill = Only { $families } are still in play, and { $player } has { hint-cards }.
puzzle-placed = That accounts for all { $all }.
# $held is the whole family, counted: four sevens.
puzzle-leftover = The pond is empty, and all { $held } must be somewhere.
puzzle-nobody-else = Nobody but { $player } can have { $card }, so { $player } has it.
puzzle-only = So the card that allowed { $player } to ask must be { $card }.
puzzle-crowd = So the cards that allowed { $players } to ask must be { $cards }, in some order. Nobody else has those cards.
# Each of these four follows puzzle-full, -fill, -placed or -leftover.
puzzle-so-holds = So { $player } has { $held }.
puzzle-so-has-cards = So { $player } has { $cards }.
puzzle-so-lacks = So { $player } has no { $family }.
puzzle-so-lacks-card = So { $player } hasn't got { $card }.

## In the terminal

# $give_up is what to type: a question mark.
terminal-puzzle-how = Type a number or a name from the list, { $give_up } for the answer, or { typing-words-quit } to leave.
# $card is a card's bare label: six of clubs.
terminal-puzzle-who-has = Who has this card: { $card }?
terminal-puzzle-listed = { $label }: { LIST($items, separator: ", ") }
terminal-puzzle-none-missed = That game has no missed claim to make a puzzle of.
