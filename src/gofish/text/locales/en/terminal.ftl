### Playing and reviewing in a terminal, which may be only 80 characters wide.
###
### Name a word that the player can type by its message, such as { typing-words-claim }, so that it
### is sure to be understood. Commands that start with gofish, and flags such as --save, stay as they
### are. $name is a player's name, and $names a list of them. An $example is something to type.

## Starting and leaving

# $title is the game's name, here and below: Classic, with house rules.
terminal-opening = Go Fish: { $title }.
# A game's name, or the heading of a review's first step, as a line of its own.
terminal-title = { $title }.
terminal-known-deal = This is a known deal.
# $players are names, or terminal-bot messages.
terminal-playing = Playing: { $players }.
# $kind is terminal-bot-kind.
terminal-bot = { $name } ({ $kind } bot)
# How well a bot plays. It also stands alone beside each bot on the board, so keep it short.
terminal-bot-kind =
    { $kind ->
        [random] random
        [gentle] gentle
        [beginner] beginner
        [regular] regular
        [expert] expert
        [guest] guest
       *[other] { $kind }
    }
terminal-resumed-rules = A resumed game keeps its own rules and players.
terminal-own-bot-replaced = A bot in this game isn't built in, and wasn't named with --bots. A regular bot takes its place.
terminal-nothing-to-resume = There is no unfinished game to resume.
terminal-displaced = The game that was in that file is now in { $file }.
# These three end with something to copy, so they have no full stop.
terminal-earlier-game = For the game before this one, add { $flag }
terminal-saved = The game is saved. To go on: { $command }
terminal-to-review = To go through the game: { $command }
# $tallies, here and below, is a list of talk-tally: a player or a team, and a number.
terminal-games-won = Games won: { LIST($tallies, separator: ", ") }.
terminal-play-again = Play again? The deal moves left. ({ typing-words-yes } or { typing-words-no })

## Files. $error is one or more whole sentences, and $reason is terminal-file-trouble.

terminal-cannot-read = Can't read { $file }: { $reason }.
terminal-cannot-open = Can't open { $file }. { $error }
terminal-cannot-save = Can't save the game in { $file }: { $reason }.
# "It" is the file.
terminal-not-saved-over = { $error } It won't be saved over.
terminal-play-goes-on = { $error } Play goes on, and saving is tried again after each move.
# Here $reason is the operating system's own words.
terminal-file-trouble =
    { $code ->
        [ENOENT] No such file or directory
        [EACCES] Permission denied
        [EISDIR] Is a directory
        [ENOSPC] No space left on device
       *[other] { $reason }
    }

## Prompts. The first four follow "Your turn."

terminal-first-ask = Ask for something (such as: { $example }), or type { typing-words-help }.
# After words that weren't understood.
terminal-try-help = Type { typing-words-help } to see what you can say.
terminal-ask-or-claim = Ask, or claim.
terminal-must-claim = There is nothing to ask for, so you must claim: type { typing-words-claim }.
terminal-must-pass = You have no cards. Pass to { LIST($names, type: "or") }: type { $example }.
terminal-may-pass = Ask, claim, or pass to { LIST($names, type: "or") }: type { $example }.
terminal-claim-or-pass = Claim, or pass to { LIST($names, type: "or") }: type { $example }.
terminal-seconds =
    { $count ->
        [one] You have { $count } second.
       *[other] You have { $count } seconds.
    }
# Seconds, counting down under the prompt.
terminal-countdown = { $count } s left
terminal-also-a-card = “{ $word }” is also a card. To ask for it, type: { $example }
terminal-page-more = Press Enter for more.
terminal-page-back = Press Enter to go back to the table.

## Sharing a screen

terminal-hand-over = { $name }'s turn. { $name }, press Enter when only you can see.
terminal-others-may-claim = Anyone else can type { typing-words-claim } first.
terminal-look-alone = { $name }, press Enter when only you can see.
terminal-hide-cards = Press Enter to hide your cards.

## Claiming

terminal-offer-claim = Type { typing-words-claim } to claim now, or press Enter to go on.
terminal-stop-to-claim = Press Enter to stop the table and claim.
terminal-table-waits = The table waits. Type { typing-words-claim }, or press Enter to go on.
terminal-only-claim = It isn't your turn: you can only claim.
terminal-who-claims = Who is claiming: { LIST($names, type: "or") }?
terminal-not-a-claimer = That isn't one of those names, so the claim is cancelled.
# $families, here and below, are as in family-plural or word-quoted.
terminal-claim-which = Claim which: { LIST($families, type: "or") }? (or { typing-words-cancel })
# $card is named in full.
terminal-claim-who-has = Who has { $card }: { LIST($names, type: "or") }? (or { typing-words-cancel })
terminal-claim-teammates = Name one of your teammates: { LIST($names, type: "or") }.
# Before it is confirmed. $family is as in family-the, and $holdings is a list of talk-has.
terminal-claim-summary = You claim { $family }: { LIST($holdings, separator: "; ") }.
terminal-claim-confirm = Make this claim? ({ typing-words-yes } or { typing-words-no })
terminal-claim-cancelled = The claim is cancelled.

## Help

terminal-help-ask = To ask, type a player and what you want. With one player to ask, leave the name out.
terminal-help-example = For example: { $example }
terminal-help-claim = { typing-words-claim }: be guided through a claim. Type { typing-words-cancel } to back out.
terminal-help-claim-in-full = { $example }: a claim in one line. Your cards are filled in.
terminal-help-pass = { typing-words-pass } NAME: hand the turn on when you have no cards.
terminal-help-pass-on = { typing-words-pass } NAME: hand the turn on after a right claim, or when you have no cards.
terminal-command-hand = { typing-words-hand }: your cards.
terminal-command-score = { typing-words-score }: books, scores and hand sizes.
terminal-command-last = { typing-words-last }: the latest ask and its answer.
terminal-command-history = { typing-words-history }: everything so far, where the table allows.
terminal-command-hint = { typing-words-hint }: a suggested move, and why.
terminal-command-clues = { typing-words-clues }: what public play has revealed.
terminal-command-rules = { typing-words-rules }: the rules of this table.
terminal-command-quit = { typing-words-quit }: leave. The game is saved after every move.

## Answers to commands

terminal-rules-section = { $heading }: { LIST($sentences, separator: " ") }
terminal-no-hand-showing = No hand is showing.
terminal-nobody-asked = Nobody has asked yet.
terminal-only-latest = At this table only the latest ask can be looked at.
terminal-no-hints = This table plays without hints.
terminal-no-hints-without-history = There are no hints while only the latest ask can be looked at (--history last).
terminal-nothing-to-do = There is nothing for you to do just now.

## The hand, in words

terminal-no-cards = You have no cards.
# $cards is a list of family-count, word-count and terminal-jokers-held.
terminal-hand = Your hand: { $cards }.
# $count is 1 or 2.
terminal-jokers-held =
    { $count ->
        [one] one joker
       *[other] { count-in-words } jokers
    }
# Above a line for each family.
terminal-hand-heading = Your hand:
# $family is a heading, and $cards are as printed on them: Low clubs: two of clubs, six of clubs.
terminal-hand-family = { CAPITAL($family) }: { LIST($cards, separator: ", ") }.
# $cards is a list of one or more, named in full.
terminal-hand-lacks = You lack { $cards }.

## The score, in words. $score is one of the score- messages, or terminal-score-for.

# The number of cards in the pond.
terminal-glance-pond = Pond: { $count }.
terminal-glance-cards = Cards: { LIST($tallies, separator: ", ") }.
terminal-glance-score = Score: { LIST($tallies, separator: ", ") }.
# $team, here and below, is team-0 or team-1.
terminal-your-team = { $team } (your team)
terminal-score-for = { $score } ({ $families })
terminal-score-player =
    { $count ->
        [one] { $name }: { $score }, { $count } card in hand.
       *[other] { $name }: { $score }, { $count } cards in hand.
    }
terminal-score-pond =
    { $count ->
        [one] Pond: { $count } card.
       *[other] Pond: { $count } cards.
    }
# $players are names, and perhaps `you`.
terminal-score-team = { $team } ({ $players }): { $score }.
# Families that were wrongly claimed, and that neither team scored.
terminal-score-void = Void: { $families }.

## The board and the hand, as drawn. These are labels: keep them short.

terminal-board-known-deal = (a known deal)
terminal-board-pond =
    { $count ->
        [0] Pond empty
       *[other] Pond { $count }
    }
# $score is a number.
terminal-board-team = { $team }: { $score }
# Before the families that neither team scored.
terminal-board-void = Void:
# The size of a hand.
terminal-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
# Before what a player says.
terminal-speaker = { $name }:
terminal-joker = joker
# In a joker's corner: two characters.
terminal-face-joker = JK
# Under that, for red or black: one character.
terminal-face-joker-colour =
    { $red ->
        [yes] R
       *[no] B
    }
# The next three make a row: the family's heading, the cards held, and dimly the others. Cards are as
# printed on them.
terminal-held-heading = { $family }:
terminal-labels = { LIST($cards, separator: ", ") }
terminal-held-lacking = lacking { LIST($cards, separator: ", ") }
terminal-see-lacking = (Type { typing-words-hand } to see what you lack.)

## The list of games. GAME, KEY and VALUE stand for what is typed there.

terminal-rules-games = Games (gofish rules GAME explains one; gofish play --preset GAME plays it)
terminal-rules-house-rules = House rules (--rule KEY=VALUE), each with its default first
# The last of a rule's possible values.
terminal-rules-a-file = a file
terminal-rules-a-number = a number

## A review

terminal-review-heading =
    { $count ->
        [one] Review: { $title }, { $count } move.
       *[other] Review: { $title }, { $count } moves.
    }
terminal-review-players = Players: { $players }.
terminal-review-open = All hands are open.
# $you is also given, and is yes where $name is `nameless`, the reader.
terminal-review-seen-by = You see only what { $name } saw.
# $title says what the move was: Ana asked Sam for twos.
terminal-review-move = Move { $number } of { $last }: { $title }.
terminal-review-timeout = Time ran out, so the table made this move.
# $kind is terminal-bot-kind.
terminal-review-stand-in = A { $kind } bot stood in for this move.
# $clues is one or more whole sentences.
terminal-review-clues = Public clues: { $clues }
terminal-review-own-view =
    { $you ->
        [yes] From your own view: { $clues }
       *[no] From { $name }'s own view: { $clues }
    }
terminal-review-known = What public play had shown before this move:
terminal-review-nothing-known = Nothing yet.
# $title is a short heading, and $text whole sentences.
terminal-review-finding =
    { $mistake ->
        [yes] Mistake. { $title }. { $text }
       *[no] { $title }. { $text }
    }
terminal-review-finding-at = Move { $number }. { $finding }
# $cards is terminal-cards, one of the next three messages, or a list as in terminal-hand.
terminal-review-hand = In hand, { $name }: { $cards }.
terminal-review-no-cards = no cards
terminal-review-jokers =
    { $count ->
        [one] { $count } joker
       *[other] { $count } jokers
    }
# Here each of the $families is terminal-labels.
terminal-review-families = { LIST($families, separator: "; ") }
# $side is a player or a team, and $moments a list of terminal-review-moment.
terminal-review-scored =
    { $moments ->
        [0] { $side }: { $score }.
       *[other] { $side }: { $score }, scored at { $moments }.
    }
terminal-review-moment =
    { $number ->
        [0] the deal
       *[other] move { $number }
    }
terminal-review-chart = The score, from the deal to the last move:
terminal-review-play-again = To play this deal again: gofish play --deal FILE
# $typed is in quotation marks.
terminal-review-no-such-player = No one player is called { $typed }. Choose { LIST($names, type: "or") }.
terminal-review-last-move = The moves go up to { $last }.
# A finding is something that a player could have known, such as a sure hit.
terminal-review-no-findings = There are no findings after this move.
# The player types on the same line, so keep it under 75 characters.
terminal-review-prompt = Enter: next, { typing-words-review-back }: back, { typing-words-review-finding }: finding, { typing-words-review-summary }: summary, ?: more, { typing-words-review-quit }: quit

## A review's help, in two columns: what to type, and what it shows.

terminal-review-key-next = Enter or { typing-words-review-next }
terminal-review-help-next = the next move
terminal-review-key-back = { typing-words-review-back }
terminal-review-help-back = the move before
terminal-review-key-number = 12
terminal-review-help-number = go to move 12; 0 is the deal, and { typing-words-review-end } the last move
terminal-review-key-finding = { typing-words-review-finding }
terminal-review-help-finding = the next finding, such as a sure hit passed over
terminal-review-key-clues = { typing-words-review-clues }
terminal-review-help-clues = all that public play had shown before this move
terminal-review-key-as = { typing-words-review-as } NAME
terminal-review-help-as = see only what that player saw
terminal-review-key-all = { typing-words-review-all }
terminal-review-help-all = open all hands
terminal-review-key-moments = { typing-words-review-moments }
terminal-review-help-moments = each player's moments that mattered
terminal-review-key-summary = { typing-words-review-summary }
terminal-review-help-summary = the result, the score and each player's findings
terminal-review-key-quit = { typing-words-review-quit }
terminal-review-help-quit = quit
