### The table's talk. It is shown, and may be spoken to a child who can't read.
###
### $player and $target are a name, or the message `you`. A player's gender is never known.

## What players say

# $question is one of the next three, or a deck's own.
talk-addressed = { $name }, { $question }
# $family is a noun: seven, cat, low clubs.
talk-question-family = do you have any { FORM($family, "plural") }?
# $card is named in full: the queen of hearts, Mrs Bun, owl 2.
talk-question-card = do you have { $card }?
# $word is a family from a user's deck, in quotation marks.
talk-question-word = do you have { $word }?
talk-go-fish = Go fish!
# A miss where there is no pond to fish in.
talk-sorry = No, sorry.
talk-here-you-are = Yes, here you are.
talk-here-are =
    { $count ->
        [one] Yes, here is one.
       *[other] Yes, here are { count-in-words }.
    }
# $family is as in family-the.
talk-claim = I claim { $family }.
# A line in a transcript.
talk-written = { $name }: { $text }

## A silent table's bare answers

talk-bare-no = No.
talk-bare-yes = Yes.
talk-bare-count = { CAPITAL(count-in-words) }.
talk-bare-foul = Foul.

## What a deck's dialogue is filled in with, for learners of this language. {} stands for the word.

dialogue-question = Do you have { "{}" }?
dialogue-yes = Yes, here you are.
dialogue-no = No, sorry.
dialogue-go-fish = No. Go fish!

## Narration

talk-turn =
    { $player ->
        [you] Your turn.
       *[other] { $player }'s turn.
    }
talk-turn-again =
    { $player ->
        [you] Your turn again.
       *[other] { $player }'s turn again.
    }
talk-timeout =
    { $player ->
        [you] You ran out of time.
       *[other] { $player } ran out of time.
    }
talk-pass =
    { $player ->
        [you] You pass the turn to { $target }.
       *[other] { $player } passes the turn to { $target }.
    }
# $none is as in family-count, with a count of 0.
talk-foul =
    { $player ->
        [you] Foul! You hold { $none }, so the turn goes left.
       *[other] Foul! { $player } holds { $none }, so the turn goes left.
    }
talk-dealt-you =
    { $count ->
        [one] You are dealt { $count } card.
       *[other] You are dealt { $count } cards.
    }
talk-dealt = The cards are dealt.
# Cards that are drawn unseen, as $cards in the next two messages.
talk-some-cards =
    { $count ->
        [one] a card
       *[other] { count-in-words } cards
    }
talk-draw =
    { $player ->
        [you] You draw { $cards }.
       *[other] { $player } draws { $cards }.
    }
talk-refill =
    { $player ->
        [you] You have run out, and draw { $cards }.
       *[other] { $player } has run out, and draws { $cards }.
    }
talk-lucky =
    { $player ->
        [you] Lucky! You fish out { $cards }, just as asked.
       *[other] Lucky! { $player } fishes out { $cards }, just as asked.
    }
# $book is one of the next two messages. $jokers is 0, 1 or 2.
talk-lay =
    { $player ->
        [you] You lay { $book }
       *[other] { $player } lays { $book }
    }{ talk-with-jokers }!
# The same, where books score different numbers of points.
talk-lay-for-points =
    { $player ->
        [you] You lay { $book }
       *[other] { $player } lays { $book }
    }{ talk-with-jokers }, for { $points ->
        [0] no points
        [one] { $points } point
       *[other] { $points } points
    }!
# $pair is yes for a book of two cards. $family is as in family-plural or word-quoted.
talk-book-of =
    { $pair ->
        [yes] a pair of { $family }
       *[no] a book of { $family }
    }
# Where that would be a mouthful. $family is a heading: Jane Austen, Bun the Baker.
talk-book-named =
    { $pair ->
        [yes] a pair: { $family }
       *[no] a book: { $family }
    }
# Only for other messages.
talk-with-jokers =
    { $jokers ->
        [0] { "" }
        [1] , with a joker
       *[other] , with both jokers
    }
talk-spare =
    { $player ->
        [you] You put { $cards } with the joker's book, for no score.
       *[other] { $player } puts { $cards } with the joker's book, for no score.
    }
talk-skip =
    { $player ->
        [you] You have nobody to ask, so the turn goes left.
       *[other] { $player } has nobody to ask, so the turn goes left.
    }

## Claims, in team games. $team is 0 for the Stars and 1 for the Moons.

# $holdings is a list of talk-has or talk-had.
talk-claim-was = The claim: { LIST($holdings, separator: "; ") }.
talk-claim-held = { LIST($holdings, separator: "; ") }.
talk-claim-in-fact = In fact { LIST($holdings, separator: "; ") }.
talk-has =
    { $player ->
        [you] you have { $cards }
       *[other] { $player } has { $cards }
    }
talk-had = { $player } had { $cards }
talk-claim-right = Right!
talk-claim-misplaced = Wrong: the team had them all, but not as named.
talk-claim-wrong = Wrong: an opponent had some.
talk-nobody-scores = Nobody scores.
talk-team-scores =
    { $team ->
        [0] The Stars score.
       *[1] The Moons score.
    }
talk-team-double =
    { $team ->
        [0] The Stars score two points.
       *[1] The Moons score two points.
    }

## A move as advice, to be given a capital and a full stop, or listed

# $what is as in family-plural or word-quoted, or a card named in full.
talk-move-ask = ask { $target } for { $what }
talk-move-pass = pass to { $target }
talk-move-claim = claim { $family }: { LIST($holdings, separator: "; ") }

## The end

talk-end-all-books = Every book is down, so the game is over.
talk-end-pond-and-hand = The pond and a hand are both empty, so the game is over.
talk-end-first-out = A hand is empty, so the game is over.
talk-end-stall = Nothing was drawn or laid in { NUMBER($asks) } asks, so the game is over.
talk-end-claimed = Everything is claimed, so the game is over.
talk-end-majority = A team has more than half of all the points, so the game is over.
talk-teams-level = The teams are level at { $score } each, so both win.
talk-team-beat =
    { $team ->
        [0] The Stars beat the Moons, { $high } to { $low }!
       *[1] The Moons beat the Stars, { $high } to { $low }!
    }
# $score is one of the score- messages.
talk-win =
    { $player ->
        [you] You win with { $score }!
       *[other] { $player } wins with { $score }!
    }
# $you is also given, and is yes when the last of the $players is `you`.
talk-shared-win = { $players } share the win, with { $score } each!
# $counts is a list of talk-tally: each leader, and their number of cards.
talk-tie-break = The scores were level, so most cards in hand decided it: { $counts }.
talk-tally = { $what } { $count }
talk-points =
    { $player ->
        [you] You score { $points }.
       *[other] { $player } scores { $points }.
    }
# $books is a list of talk-tally: each family that scored, and its points.
talk-points-for =
    { $player ->
        [you] You score { $points }: { $books }.
       *[other] { $player } scores { $points }: { $books }.
    }
score-books =
    { $count ->
        [one] { $count } book
       *[other] { $count } books
    }
score-pairs =
    { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    }
score-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
teams-line = Teams: { $stars } (Stars) against { $moons } (Moons).
