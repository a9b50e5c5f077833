### What players can type in the terminal, and what they are told when it isn't clear.
###
### The typing-words- messages are lists with commas between, and aren't translated word for word:
### list what players of your language would type. For an empty list, write { "" }.
###
### English is always understood too, so don't repeat it, and your word wins over an English one.
### Capitals, accents, Arabic vowel marks and hamzas, nuktas and nasal dots, and the kind of digits
### make no difference, so one spelling is enough. Chinese and Japanese need no spaces. Cards,
### families, suits and bots are understood in every form that cards.ftl and names.ftl give them.
###
### `pytest tests/text/test_typing.py` checks that whatever your language shows can be typed.

## Commands. The value is the one word that prompts show. .also lists any others, and may be left
## out. No two commands may share a word, and none may be a card's name or letter.

typing-words-help = help
    .also = ?
typing-words-rules = rules
# Show my cards.
typing-words-hand = hand
typing-words-score = score
# Show the latest ask.
typing-words-last = last
typing-words-history = history
typing-words-hint = hint
typing-words-clues = clues
typing-words-quit = quit
    .also = exit
# These two start a line in a team game. A phrase can have up to four words.
typing-words-claim = claim
    .also = declare, I claim, I declare
typing-words-pass = pass
    .also = I pass
typing-words-cancel = cancel
typing-words-yes = yes
    .also = y
typing-words-no = no
    .also = n
# Another way to say yes to "Play again?".
typing-words-rematch = rematch

## Commands in a review, in the same way. A single letter is best as the value of the first seven.

typing-words-review-next = n
    .also = next
typing-words-review-back = b
    .also = back, p
typing-words-review-end = e
    .also = end
typing-words-review-finding = f
    .also = finding
typing-words-review-clues = c
    .also = clues
typing-words-review-moments = m
    .also = moments
typing-words-review-summary = s
    .also = summary
typing-words-review-quit = q
    .also = quit
# Comes before a name, to see only what that player saw.
typing-words-review-as = as
# Open all hands.
typing-words-review-all = all

## Words around an ask. Each word of a phrase counts by itself, in any order. They must cover every
## word of your talk-question- messages, since players copy those.

# Before the player's name: "hey Sam", "ask Sam". Include any preposition: "demande à Sam".
typing-words-openings = ask, hey, hi, please, ok, so
# Before the card: "Sam, do you have any sevens?", "ask Sam for her kings".
typing-words-lead-ins =
    for, about, any, some, a, an, the, all, your, of, do, you, u, have, got, give, me, can, could,
    may, I, want, more, his, her, their
# After the card: "sevens please".
typing-words-closings = please, pls, card, cards, family
# One word between the card and a name that comes last: "kings from Sam".
typing-words-from = from
# Between "pass" and the name.
typing-words-to = to
# Articles and the like that are joined to the front of a word, and may be typed or left out:
# l', d' in French; ال, وال, لل, و, ل in Arabic.
typing-words-prefixes = { "" }
# Part of a long name can stand for it, as "baker" does for Bun the Baker, but not one of these.
# Words of one or two letters never do.
typing-words-minor = the, and, from, who, any, for
# A wild joker, in each form.
typing-words-joker = joker, jokers

## Words in a claim: "claim the low spades: Lee has the 4 and 5, me 2, Kit the rest".

typing-words-has = has, have, holds, hold
# Articles, before the family or a card.
typing-words-the = the
# Any other words to pass over.
typing-words-claim-fillers = and, with, is, are
# An article that is also a card's name or letter, as "a" is the ace's. Usually there is none.
typing-words-a = a
typing-words-me = me, I, mine, myself
# Every card that isn't otherwise placed.
typing-words-rest = rest, others, all

## Ranks. The value is what a card's corner shows. .also lists other letters, and names that
## cards.ftl lacks.

typing-words-rank-A = { corner-A }
typing-words-rank-2 = 2
typing-words-rank-3 = 3
typing-words-rank-4 = 4
typing-words-rank-5 = 5
typing-words-rank-6 = 6
typing-words-rank-7 = 7
typing-words-rank-8 = 8
typing-words-rank-9 = 9
typing-words-rank-10 = 10
    .also = t
typing-words-rank-J = { corner-J }
typing-words-rank-Q = { corner-Q }
typing-words-rank-K = { corner-K }

## Suits. The value is the shortest way to type one, as in 7h, and no two suits may share a word.

typing-words-suit-C = c
    .also = club
typing-words-suit-D = d
    .also = diamond
typing-words-suit-H = h
    .also = heart
typing-words-suit-S = s
    .also = spade

## Half-suits. The value is drawn under the cards, beside the suit's symbol, so keep it short. Put
## each gender, number and case that players might type in .also.

typing-words-low = low
    .also = l, minor
typing-words-high = high
    .also = h, major

## Patterns, in which each argument stands for any of its words. Spaces make no difference to what
## is understood. List each word order and linking word.

# One card. The value is used for examples, with the values above: qh.
typing-card = { $rank }{ $suit }
    .also = { $rank } { $suit }, { $rank } of { $suit }
# All the cards of a rank: 7s. A rank alone is always understood, so this can be just { $rank }.
typing-rank = { $rank }s
# A half-suit. The value is drawn with the suit's symbol: low♣.
typing-half = { $half }{ $suit }
    .also = { $half } { $suit }

## Examples of what to type. Each must be understood, by the words above.

# $what is a card or a family: Sam sevens.
typing-example-ask = { $target } { $what }
# The same with no name, for a card that is called the same as a command.
typing-example-ask-for = ask for { $what }
typing-example-pass = { typing-words-pass } { $target }
# $one has the 2 and 3 of spades, and $other the 6 and 7.
typing-example-claim = { typing-words-claim } low spades: { $one } 2 3, { $other } 6 7
# The names for that example.
typing-example-name-1 = Ana
typing-example-name-2 = Lee
typing-example-seven-of-hearts = 7h
typing-example-jack-of-hearts = jh

## What is unclear. $typed is what the player typed, already in quotation marks. $names are players'.

typing-empty = Type what you want to ask for.
typing-too-long =
    { $count ->
        [one] That is too long for a move: over { $count } character.
       *[other] That is too long for a move: over { $count } characters.
    }
typing-cannot-pass = You can pass only on your turn, with no cards left.
typing-cannot-pass-yet = You can pass only just after a right claim, or on your turn with no cards left.
typing-pass-to-whom = Pass to whom: { LIST($names, type: "or") }?
typing-unknown-player = Nobody here is called { $typed }.
typing-unclear-player = I can't make out { $typed }. You can ask { LIST($names, type: "or") }.
typing-unknown-card = No card here is called { $typed }.
# $what is as in talk-move-ask.
typing-ask-whom = Ask whom for { $what }: { LIST($names, type: "or") }?
typing-ask-for-what = Ask { $target } for what?
# $options are cards or families, or talk-move-ask messages. The last may be typing-others.
typing-which-ask = That could mean: { LIST($options, type: "or") }. Which?
typing-others = others
typing-two-things = That names two things. Ask for just one.
# $cards are named in full: the queen of hearts, Mrs Bun.
typing-name-one-card = In this game you name one card: { LIST($cards, type: "or") }.
# $family, and each of the $families below, is as in family-plural or word-quoted.
typing-name-a-family = In this game you ask for a whole family: { $family }.
typing-rank-and-suit = Name both the rank and the suit, such as { $example }.
typing-wild-joker = Wild jokers can't be asked for.
# $unit is as in rules.ftl.
typing-claim-what =
    { $unit ->
        [half-suit] Say which half-suit you claim, and who holds each card.
       *[family] Say which family you claim, and who holds each card.
    }
# $cards is a list of one or more, named in full.
typing-claim-who = Say who holds { $cards }.
typing-claim-start = Start with what you claim: { LIST($families, type: "or") }.
typing-which-family = That could mean { LIST($families, type: "or") }. Which?
# Here $typed has no quotation marks. It is a word of typing-words-a, and a card: a 9.
typing-one-or-two = Is “{ $typed }” one card or two? Write “ace” in full.
# Also said where a verb is a card's letter, as French "a" is. If yours is, say to leave the verb out.
typing-claim-two-ways = That claim can be read in two ways. Write cards with suits, such as { $example }.
# $card is named in full.
typing-claim-unclear = I can't make out who holds what in { $typed }. Name each player and then their cards, such as { $card }, with each card once.
