### The game. A "noun" has the forms that cards.ftl gives it, for FORM().

table-label = The table
table-menu = Menu
table-mute = Mute
table-watching = Watching
table-hand = Your hand
table-wild-jokers = wild jokers
table-pond-empty = Empty
# A short label beside families that counted for neither team.
table-void = Nobody's
table-late = Out of time
table-lucky = Lucky!
table-pair = A pair!
table-book = A book!
# Small labels over a player's picture.
table-bot-plays = bot plays
table-away = away
table-on-turn = on turn
# Very short: it shares a row with the prompt.
table-other = Other…
table-other-label = Other things to ask for
# A very short button: make a claim.
table-claim = Claim
table-hint = Hint
table-memory = Memory aid
table-recover = Is one of these seats yours?
table-seconds = { $seconds } s
table-move-unsure = Can't reach the game. Your move may still get through; if it doesn't, make it again.
table-too-late = Play moved on before that arrived.
table-claiming = { $name } is making a claim.
# For screen readers. $cards is a list of cards, or a number of them.
table-drawn = Drawn by { $name }: { $cards }.
table-laid = Laid by { $name }: { $family }.
# Prompts have two short lines on a phone.
prompt-card = Tap a card to ask for it.
# $unit is as in rules.ftl, here and below.
prompt-family =
    { $unit ->
        [half-suit] Tap a half-suit to ask from.
       *[family] Tap a family to ask from.
    }
prompt-card-for = Now tap a card to ask { $name } for.
# $what is a noun: family-plural, word-quoted, or a card named in full.
prompt-whom = Now tap who to ask for { $what }.
prompt-pass = You have no cards. Tap a player to pass to.
prompt-ask-or-pass =
    { $unit ->
        [half-suit] Tap a half-suit to ask from, or a teammate to pass to.
       *[family] Tap a family to ask from, or a teammate to pass to.
    }
prompt-claim-or-pass = Make a claim, or tap a teammate to pass to.
prompt-claim = There is nothing to ask for: make a claim.
# Said aloud to a small child. $turn is a whole sentence, such as "Your turn."
prompt-child-turn = { $turn } Tap a card.
# For screen readers. $what is a noun, as in prompt-whom.
offer-ask = Ask { $name } for { $what }
offer-pass = Pass to { $name }
picker-family = Ask for what?
picker-card = Ask for which card?
# On a card that you hold.
picker-yours = Yours
# The same, where you may ask for it; and then for screen readers.
picker-bluff = Bluff
picker-bluff-label = Bluff: { $card }, which you hold
# For screen readers, on a half-suit that scores double.
table-double = Two points
advice-not-now = Ask for a hint when it's your turn.
advice-none = There is nothing to suggest just now.
advice-choose = I'll choose
advice-play = Play it
advice-about-you = What the others know of you
# Labels before lists of what a player is known to hold, or not to.
advice-has = Has
advice-lacks = Lacks
advice-nothing = Nothing is known.
advice-public = Only what anyone listening could have worked out.
history-title = Look back
history-last = At this table you can look back only as far as the last ask.
history-order = The latest comes first.
table-rules-title = { $game }: the rules
claim-title = Make a claim
claim-not-held = The table isn't being held, so play may move on.
claim-which =
    { $unit ->
        [half-suit] Which half-suit?
       *[family] Which family?
    }
claim-you-hold = You hold { $count }
claim-in-hand = In your hand
claim-check = Check the claim
# $card is a noun: a card named in full.
claim-unplaced = Say who has this card first: { $card }.
claim-final = A claim can't be taken back.
claim-send = Claim it
claim-moved-on = Play has moved on. Check the claim again.
claim-missed = Play moved on before the claim was made.
menu-invite = Invite to table { $code }
menu-stop = Stop this game
menu-stop-title = Stop this game?
menu-stop-detail = It ends for everyone, with no winner, and the table goes back to its lobby.
menu-stop-confirm = Stop the game
menu-give-up = Give up my seat
menu-give-up-title = Give up your seat?
menu-give-up-name = Give up { $name }'s seat
menu-give-up-name-title = Give up { $name }'s seat?
menu-give-up-detail = A bot takes the seat for good. To come back later, just close the page.
menu-give-up-confirm = Give it up
menu-voice = Voice
menu-voice-detail = Read the table's talk aloud.
menu-sounds = Sounds
menu-sounds-detail = Splashes and chimes.
menu-at-once = No waiting
menu-at-once-detail = Show each move at once.
menu-night = Night
menu-night-detail = Dark colours.
menu-keys = Keys: ← → choose a card or a player, Enter picks, Esc goes back, ↑ ↓ move between the players and your hand.
ending-tie = It's a tie!
ending-you = You win!
ending-name = { $name } wins!
ending-your-team = Your team wins!
ending-you-share = You share the win!
ending-shared = A shared win!
ending-again = Play again
ending-name-deals = { $name } can deal again.
ending-host-deals = The host can deal again.
ending-next-game = On to the next game
ending-to-lobby = On to the lobby
ending-grown-ups = For grown-ups
ending-review = Review this game
ending-change = Change game or players
ending-download = Download the record
# A line of the table's talk, with its speaker.
table-said = { $name }: { $text }
table-seconds-left =
    { $seconds ->
        [one] { $seconds } second left.
       *[other] { $seconds } seconds left.
    }

## For screen readers. $cards is page-cards, or the cards' names.

table-pond = The pond: { $cards }
table-pond-fish = Fish in the pond: { $cards }
table-group = { $family }: { $cards }
table-group-give = Hand over { $family }: { $cards }

## Said aloud to a small child

prompt-fish = Tap the pond to fish.
# $what is a noun, as in prompt-whom.
prompt-child-whom = Who has { $what }? Tap a player.
# $family is a noun: rank-7, or family-sea-crab.
prompt-give-one = Tap your { $family } to hand it over.
# $family is a noun: family-plural or word-quoted.
prompt-give-all = Tap your { $family } to hand them over.

##

# $clock is a countdown.
claim-held = The table is waiting for you. { $clock }
# $family is a noun, such as half-suit-low.
claim-place = { CAPITAL($family) }: who has each?
claim-confirm = Claim { $family } like this?
claim-mate-has =
    { $count ->
        [one] { $name } has { $count } card.
       *[other] { $name } has { $count } cards.
    }
ending-team =
    { $team ->
        [0] The Stars win!
       *[1] The Moons win!
    }
# One person's running score.
ending-record =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# For screen readers, before a number.
ending-score = Score
# $language is a language's name, such as French.
table-no-voice = This device has no voice for { $language }, so those words aren't spoken.
