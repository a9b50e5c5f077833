### A review's moments that mattered. The expert is our strongest bot.
###
### $chance and $other are as in hint-percent. The rest are as in coach.ftl, and $target is never
### the player who moved, but can be `you`.

## Headings

moment-title-mistake = Mistake
moment-title-good-choice = Good choice
moment-title-good-luck = Lucky break
moment-title-bad-luck = Bad luck

## What was played. "It" is the ask or the claim.

# $title is one of the review-title- messages.
moment-played = { $title }.
moment-claim-chance = The chance that the claim was right was { $chance }.
moment-result-hit = It hit.
moment-result-miss = It missed.
moment-result-fished = It missed, but the card from the pond was the one asked for.
# The card wasn't shown as a lucky draw, but it finished a book. moment-book follows.
moment-result-drew-book = It missed, but the card from the pond was useful.
moment-result-foul = It was a foul.
moment-result-right = It was right.
moment-result-wrong = It was wrong.
# $book is as in talk-lay.
moment-book = That made { $book }.

## What the expert would have played, seeing only what the player saw

moment-expert-same = The expert would have done the same.
moment-expert-ask = The expert would have asked { $target } for { $what }.
moment-expert-pass = The expert would have passed to { $target }.
# $holdings is a list of talk-had.
moment-expert-claim = The expert would have claimed { $all } like this: { LIST($holdings, separator: "; ") }.
# It would not have claimed out of turn.
moment-expert-wait = The expert would have waited.

## The chance of winning the game

moment-chance = The chance of winning was { $chance }.
moment-either-way = Either way, the chance of winning was { $chance }.
moment-chances = The chance of winning was { $chance } with the move played, and { $other } with the expert's.
moment-too-close = The two are too close to call: the chance of winning was { $chance } with the move played, and { $other } with the expert's.
moment-next-best = The chance of winning was { $chance } with this move, and { $other } with the next best.
# "It" is that chance, in this message and the next.
moment-luck-at-once = Luck then made it { $chance }.
# $move is a move's number.
moment-luck-later = By move { $move }, luck and the others' play had made it { $chance }.
moment-luck-end =
    { $result ->
        [win] As things fell, the game was won.
        [tie] As things fell, the game was tied.
       *[loss] As things fell, the game was lost.
    }

## The terminal's list of them

terminal-moments = Moments that mattered
# $name is a player's.
terminal-moments-of = { $name }:
terminal-moments-none = No move stood out.
# $title is one of the headings above.
terminal-moment = Move { $number }. { $title }.
terminal-moments-whole = For every move and finding: gofish review FILE --whole
terminal-moments-go = Type a move's number to go to it, or 0 for the deal.
