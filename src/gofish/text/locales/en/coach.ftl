### Hints, the memory aid and reviews. To "hit" is to ask for something and get it.
###
### Unless a comment says otherwise:
### $player and $target are a name, or the message `you`. A player's gender is never known.
### $family is a family's cards in general, as in family-plural or hint-word-cards: sixes.
### $all is all of a family, as in family-the or hint-the-word-cards: the sixes.
### $held is a number of a family's cards, as in family-count, word-count or hint-at-least: two sixes.
### $card is one card named in full, as in card-the, card-a, card-numbered or word-quoted, or by its
### bare label: the six of clubs, Mrs Bun.
### $cards is one such card, or several as in cards-listed or cards-of-suit.
### $what is what is asked for: a family as in family-plural or word-quoted, or a $card.
### $pair is yes where a book is two cards.

## Phrases for the sentences below. Give them the forms that those ask for.

# A family of a user's deck that has no plural. $word is the user's own.
hint-word-cards = “{ $word }” cards
hint-the-word-cards = the “{ $word }” cards
# $held is as in family-count or word-count.
hint-at-least = at least { $held }
# $chance is from 0 to 1, and $bound says how it was rounded.
hint-percent =
    { $bound ->
        [under] under { NUMBER($chance, style: "percent") }
        [over] over { NUMBER($chance, style: "percent") }
        [about] about { NUMBER($chance, style: "percent") }
       *[exact] { NUMBER($chance, style: "percent") }
    }

## A hint, said to the player who is to move. Here $player and $target are always someone else.

# $move is one of the talk-move- messages.
hint-suggestion = { CAPITAL($move) }.
# $family is as in family-plural or word-quoted.
hint-holds-asked = { $player } asked for { $family } and hasn't given any away.
hint-holds-asked-card = { $player } asked for one of { $all } and hasn't given any away.
hint-holds-won = { $player } won { $family } by asking, and has { $held }.
# They drew from the pond just what they had asked for, and showed it.
hint-holds-fished = { $player } fished for { $family } with luck, and has { $held }.
hint-holds-deduced = Play so far shows that { $player } has { $held }.
# $count is the number of $cards, in this message and the next.
hint-has-won =
    { $count ->
        [one] { $player } won { $cards } by asking, and still has it.
       *[other] { $player } won { $cards } by asking, and still has them.
    }
hint-has-fished =
    { $count ->
        [one] { $player } fished out { $cards }, and still has it.
       *[other] { $player } fished out { $cards }, and still has them.
    }
hint-has-deduced = By elimination, { $player } has { $cards }.
# In the hint-lacks- messages, $drawn is how many cards they have drawn face down since: 0 or more.
hint-lacks-gave-card = { $player } handed over { $card }, { hint-card-since }.
hint-lacks-gave = { $player } handed over all { $all } in hand, { hint-family-since }.
# To ask for a family without holding any of it is a foul.
hint-lacks-foul = { $player } fouled by asking with no { $family }, { hint-family-since }.
hint-lacks-asked-card = { $player } asked for { $card }, { hint-card-since }.
hint-lacks-denied-card = { $player } said no to { $card }, { hint-card-since }.
# $family is as in family-plural or word-quoted.
hint-lacks-denied = { $player } said no to { $family }, { hint-family-since }.
# Only for other messages.
hint-card-since =
    { $drawn ->
        [0] and hasn't gained it since
       *[other] but has drawn { hint-unseen-cards } since
    }
# Only for other messages.
hint-family-since =
    { $drawn ->
        [0] and hasn't gained any since
       *[other] but has drawn { hint-unseen-cards } since
    }
# Only for other messages.
hint-unseen-cards =
    { $drawn ->
        [one] { $drawn } unseen card
       *[other] { $drawn } unseen cards
    }
hint-own = You hold { $held }.
hint-own-book =
    { $pair ->
        [yes] You hold { $held }, so a hit makes a pair.
       *[no] You hold { $held }, so a hit makes a book.
    }
# $chance is as in hint-percent, in this message and the next three.
hint-chance = The chance of a hit is { $chance }.
hint-best-chance = The chance of a hit is { $chance }, and no ask is likelier.
hint-poor-chance = It will probably miss: the chance of a hit is { $chance }.
hint-best-poor-chance = It will probably miss: the chance of a hit is { $chance }, but no ask is likelier.
hint-sure-to-hit = It is sure to hit.
hint-longest = You hold { $held }, and no more than that of anything else.
hint-draws = A miss still gets you a card from the pond.
hint-draws-quietly = A miss still gets you a card from the pond, and the ask shows nothing new.
# Follows one of the two above. $chance is as in hint-percent.
hint-draws-book =
    The chance that this card finishes the { $pair ->
        [yes] pair
       *[no] book
    } is { $chance }.
hint-exposed = It is no secret that you hold { $family }, so this ask gives little away.
# $chance is as in hint-percent, in this message and the next. Each is about an ask that isn't advised.
hint-would-show = Asking { $target } for { $what } has a chance of { $chance }, but it would show everyone that you hold { $family }, and they could come and take them.
hint-hands-over = Asking { $target } for { $what } has a chance of { $chance }, but a miss would give { $target } the turn.
hint-taken-back = Asking { $target } for { $what } is a sure hit, but unless it finishes a book, anyone could then take them all from you.
hint-could-take = With the turn, { $player } could take { $cards } for certain.
hint-no-hit = You have no ask that can hit.
# $unit is as in rules.ftl.
hint-signal =
    { $unit ->
        [half-suit] The ask tells everyone that you lack { $card } and hold another of its half-suit.
       *[family] The ask tells everyone that you lack { $card } and hold another of its family.
    }
hint-lucky-draw =
    { $count ->
        [one] A miss fishes in a pond of { $count } card, and a lucky draw keeps the turn.
       *[other] A miss fishes in a pond of { $count } cards, and a lucky draw keeps the turn.
    }
# To "place" a card is to say who holds it.
hint-sure-claim = You can place all of { $all } for certain.
# The claim has to guess who holds $cards.
hint-guess = This claim guesses at { $cards }.
hint-forced-guess = You have no move but to claim, and this claim guesses at { $cards }.
# $player can be `you` here.
hint-hand-size =
    { $player ->
        [you] You have { hint-cards }.
       *[other] { $player } has { hint-cards }.
    }
# Only for other messages.
hint-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## The memory aid: what play has shown of each hand. $nested is yes where an item of a list has an
## "and" or an "or" of its own, so that the items need setting further apart.

aid-nothing = Play has shown nothing for certain about any hand.
aid-including = { $held } (including { $cards })
# $holdings is a list, each a $held, a $cards or an aid-including.
aid-holds =
    { $player ->
        [you] You have { aid-holdings }.
       *[other] { $player } has { aid-holdings }.
    }
# $families is a list, each a $family.
aid-lacks =
    { $player ->
        [you] You have no { LIST($families, type: "or") }.
       *[other] { $player } has no { LIST($families, type: "or") }.
    }
# $missing is a list, each a $cards that is joined by "or".
aid-lacks-cards =
    { $player ->
        [you] You haven't got { aid-missing }.
       *[other] { $player } hasn't got { aid-missing }.
    }
# Only for other messages.
aid-holdings =
    { $nested ->
        [yes] { LIST($holdings, separator: "; ") }
       *[no] { $holdings }
    }
# Only for other messages.
aid-missing =
    { $nested ->
        [yes] { LIST($missing, separator: "; ") }
       *[no] { LIST($missing, type: "or") }
    }

## A review's clues: how things stood at an earlier move. Each takes the same arguments as the hint-
## or aid- message of its name, but any $player or $target can be `you`.

# Only for other messages. English has one past tense for "you" and for a name, so that only the
# capital differs. Most languages must select on $player in each sentence.
review-player =
    { $player ->
        [you] You
       *[other] { $player }
    }
review-holds = { review-player } had { aid-holdings }.
review-lacks = { review-player } had no { LIST($families, type: "or") }.
review-lacks-cards = { review-player } hadn't got { aid-missing }.
review-holds-asked = { review-player } had asked for { $family } and hadn't given any away.
review-holds-asked-card = { review-player } had asked for one of { $all } and hadn't given any away.
review-holds-won = { review-player } had won { $family } by asking, and had { $held }.
review-holds-fished = { review-player } had fished for { $family } with luck, and had { $held }.
review-holds-deduced = Play so far showed that { $player } had { $held }.
review-has-won =
    { $count ->
        [one] { review-player } had won { $cards } by asking, and still had it.
       *[other] { review-player } had won { $cards } by asking, and still had them.
    }
review-has-fished =
    { $count ->
        [one] { review-player } had fished out { $cards }, and still had it.
       *[other] { review-player } had fished out { $cards }, and still had them.
    }
review-has-deduced =
    { $player ->
        [you] You had { $cards }.
       *[other] By elimination, { $player } had { $cards }.
    }
review-lacks-gave-card = { review-player } had handed over { $card }, { review-card-since }.
review-lacks-gave = { review-player } had handed over all { $all } in hand, { review-family-since }.
review-lacks-foul = { review-player } had fouled by asking with no { $family }, { review-family-since }.
review-lacks-asked-card = { review-player } had asked for { $card }, { review-card-since }.
review-lacks-denied-card = { review-player } had said no to { $card }, { review-card-since }.
review-lacks-denied = { review-player } had said no to { $family }, { review-family-since }.
review-lacks-deduced-card = By elimination, { $player } had not got { $card }.
review-lacks-deduced = By elimination, { $player } had no { $family }.
# Only for other messages.
review-card-since =
    { $drawn ->
        [0] and hadn't gained it since
       *[other] but had drawn { hint-unseen-cards } since
    }
# Only for other messages.
review-family-since =
    { $drawn ->
        [0] and hadn't gained any since
       *[other] but had drawn { hint-unseen-cards } since
    }
review-own = { review-player } held { $held }.
review-own-book =
    { $pair ->
        [yes] { review-player } held { $held }, so a hit would make a pair.
       *[no] { review-player } held { $held }, so a hit would make a book.
    }
review-sure-to-hit = The ask was sure to hit.
review-cannot-hit = The ask could not hit.
review-chance = The chance of a hit was { $chance }.
review-bluff = { review-player } already held that card, so the ask was a bluff.
review-sure-claim = { review-player } could place all of { $all } for certain.
review-guess = This claim guessed at { $cards }.
review-forced-guess = { review-player } had no move but to claim, and this claim guessed at { $cards }.
review-hand-size = { review-player } had { hint-cards }.

## A review as a whole

# Tells apart two players of one name.
review-namesake = { $name } ({ $number })
review-known-deal = This was a known deal: it had been played before.
review-open-hands = This game was played with open hands.
review-quick = This is a quick review: it gives no odds, and finds only what play showed plainly.
review-unfinished =
    { $count ->
        [one] The game is unfinished, after { $count } move.
       *[other] The game is unfinished, after { $count } moves.
    }
# Both numbers are in the thousands.
review-too-long = The game has { NUMBER($count) } moves, and a review takes at most { NUMBER($most) }.
review-no-asks = { review-player } made no asks.
# $hits can be 0.
review-hits =
    { $asks ->
        [one] { review-player } hit with { $hits } of { $asks } ask.
       *[other] { review-player } hit with { $hits } of { $asks } asks.
    }
# Follows review-hits. $expected always has a decimal place.
review-expected-hits = Given what { $player } could see, { NUMBER($expected, minimumFractionDigits: 1) } hits would be average.

## A move's heading

review-title-deal = The deal
review-title-ask = { review-player } asked { $target } for { $what }
# They gave the turn to a teammate.
review-title-pass = { review-player } passed to { $target }
review-title-claim = { review-player } claimed { $all }

## As talk-draw and talk-refill, with the cards named. $drawn is a list of $count cards, each a $card.

review-draw =
    { $player ->
        [you] You draw { talk-some-cards }: { $drawn }.
       *[other] { $player } draws { talk-some-cards }: { $drawn }.
    }
review-refill =
    { $player ->
        [you] You have run out, and draw { talk-some-cards }: { $drawn }.
       *[other] { $player } has run out, and draws { talk-some-cards }: { $drawn }.
    }

## Findings. Each has a heading, an opening sentence, its clues and what came of it. $move is a move's
## number. $finished is no for a record that stops before the game's end.

review-passed-title = A sure hit passed over: { $what }
# $moves is a list of one to three moves' numbers.
review-passed =
    { $moves ->
        [one] { review-player } could have asked { $target } for { $what }, at move { $moves }.
       *[other] { review-player } could have asked { $target } for { $what }, at moves { $moves }.
    }
# $count is 4 or more.
review-passed-often = { review-player } could have asked { $target } for { $what }, at { $count } moves from move { $first } to move { $last }.
# "It" is the sure hit, in this message and the next two.
review-passed-taken = { review-player } took it at move { $move }.
review-passed-left =
    { $finished ->
        [yes] It was still there when the game ended.
       *[no] It was still there when the record ended.
    }
review-passed-mistake =
    { $pair ->
        [yes] It would have made a pair, which { $player } laid instead at move { $move }.
       *[no] It would have made a book, which { $player } laid instead at move { $move }.
    }
review-passed-lost = The chance went at move { $move }.
review-hopeless-title = An ask that could not hit: { $what }
review-hopeless = { review-player } asked { $target } for { $what }.
# "Meant" is "on purpose", in this message and the next.
review-hopeless-signal = Such an ask can be meant, to tell partners something or to choose who plays next.
review-hopeless-bluff = Such an ask can be meant, to keep the rest of a hand secret.
review-claim-title = A deducible claim: { $all }
review-claim-held = { review-player } held all of { $all }.
# $all is also given, for "them" to agree with.
review-claim-left =
    { $finished ->
        [yes] Nobody had claimed them when the game ended.
       *[no] Nobody had claimed them when the record ended.
    }
# $all is also given.
review-claim-lost = { review-player } claimed them wrongly at move { $move }, and the point was lost.
# $all is also given. $team is 0 for the Stars and 1 for the Moons.
review-claim-gift =
    { $team ->
        [0] { review-player } claimed them wrongly at move { $move }. The Stars scored.
       *[1] { review-player } claimed them wrongly at move { $move }. The Moons scored.
    }
# $all is also given.
review-claim-at-once = { review-player } claimed them at once.
# $all is also given.
review-claim-later = { review-player } claimed them at move { $move }.
