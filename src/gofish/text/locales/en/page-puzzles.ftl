### The puzzle page. The puzzles' own words are in puzzles.ftl.

page-puzzles = Puzzles
page-puzzles-about = Each comes from a game, and can be worked out with no guessing. Get one right first time to win a star.
page-puzzles-all = All puzzles
page-puzzles-making = Fishing for a puzzle…
page-puzzles-solve = Solve it
page-puzzles-look-again = Look again
page-puzzles-level = Level { $level }
page-puzzles-number = No. { $number }
page-puzzles-stars = Stars: { $count } of { $most }

## The list

page-puzzles-daily = Today's puzzle
page-puzzles-daily-about = The same for everyone. Mondays are easy, and Sundays are hard.
page-puzzles-daily-solved = Solved! There is a new one tomorrow.
# $days is 2 or more.
page-puzzles-streak = { $days } days in a row
page-puzzles-kind-who = Who must have a seven?
page-puzzles-kind-hit = Find the sure hit
page-puzzles-kind-claim = Make the claim
page-puzzles-about-who = Listen to the asks, and count the cards.
page-puzzles-about-hit = Go Fish at first, and Literature from level 3.
page-puzzles-about-claim = Literature: say who has each card of a half-suit.
page-puzzles-own = From your own games
page-puzzles-own-about = When you miss a claim in Literature that you could have worked out, it comes back here as a puzzle.
page-puzzles-own-waiting =
    { $count ->
        [one] { $count } missed claim is waiting for another try.
       *[other] { $count } missed claims are waiting for another try.
    }
page-puzzles-own-done = You have been through every claim that you missed.
page-puzzles-game-gone = That puzzle comes from a game that isn't on this device.

## The table

page-puzzles-rules = The rules that you need
page-puzzles-table = The table now
page-puzzles-cards-now = How many cards they have now
page-puzzles-pond = Pond
page-puzzles-hand = Your hand now
page-puzzles-your-team = Your team's cards now
page-puzzles-opponents = Your opponents' cards now
# Over the cards of one half-suit, in this message and the next.
page-puzzles-held = You have
page-puzzles-not-held = You haven't got
# Over the last few ranks or half-suits.
page-puzzles-left = Still in play
page-puzzles-notes = Your notes
page-puzzles-notes-about = Tap a square once for no, and twice for yes.
page-puzzles-mark-blank = not marked
page-puzzles-mark-no = no
page-puzzles-mark-yes = yes

## Answering

page-puzzles-answer = Your answer
page-puzzles-ask-what = Ask for what?
page-puzzles-ask-whom = Ask whom?
page-puzzles-check = Check
page-puzzles-hint = Hint
page-puzzles-show = Show the answer
# $clues is a list of the numbers of asks, in this message and the next.
page-puzzles-hint-clues =
    { $clues ->
        [1] Look at ask { $clues }.
       *[other] Look at asks { $clues }.
    }
page-puzzles-from-clues =
    { $clues ->
        [1] From ask { $clues }
       *[other] From asks { $clues }
    }
page-puzzles-hint-count = Count the cards in each hand.
page-puzzles-result-star = Right first time!
page-puzzles-result-solved = Right!
page-puzzles-result-tried = Not quite. Try again.
page-puzzles-result-shown = The answer
# $text is a whole sentence that gives another answer.
page-puzzles-also = Also right: { $text }
page-puzzles-next = Next puzzle
page-puzzles-next-level = On to level { $level }
page-puzzles-same-level = Another like this
page-puzzles-more = More puzzles
