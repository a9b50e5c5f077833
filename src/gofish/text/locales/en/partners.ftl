### Games of partners, such as Make Ten, in which a book is two different cards that go together.

## The cards of Make Ten

rank-1 = one
    .plural = ones
# Its value is the numeral, as printed. $rank is the same number as a noun.
number-card = { $number }
    .plural = { FORM($rank, "plural") }
    .a =
        { $number ->
            [8] an { $number }
           *[other] a { $number }
        }

## Talk. $first and $second are numerals where there is a $total, and else words.

# These two are $book in talk-lay.
talk-book-sum = a pair: { $first } and { $second } make { $total }
talk-book-partners = a pair: { $first } and { $second }
# $family is what was asked for, and $held what that shows, as in hint-at-least.
hint-holds-partner = { $player } asked for { $family }, and so has { $held }.
review-holds-partner = { review-player } had asked for { $family }, and so had { $held }.

## How to play

rule-aim-sum = Collect books. A book is two cards that make { $total }, such as { $first } and { $second }.
rule-aim-partners = Collect books. A book is two cards that go together, such as “{ $first }” and “{ $second }”.
rule-ask-sum = Ask one player for the number that makes { $total } with a card that you hold.
rule-ask-partner = Ask one player for the card that goes with one that you hold.
rule-hit-one = If they have any, they hand one over and you go again.
rule-foul-partner = Asking for a card that goes with none of yours is a foul: the turn goes left.
# $usual is 5.
rule-odd-fewer-dealt = There are too few cards to deal { $usual } each and leave a pond, so each player is dealt { $count }.
option-pair-with = A pair is
option-pair-with-same = two of a kind
option-pair-with-partner = two partners, like 3 and 7

## In the terminal

# A book in a list of books.
book-of-partners = { $first } + { $second }
terminal-ask-sum = Pick a card, and ask for what makes { $total } with it.
terminal-ask-partner = Pick a card, and ask for what goes with it.
# $card is what is printed on one of the player's own cards.
terminal-hint-partner = Try asking { $target } for what goes with your “{ $card }”.
