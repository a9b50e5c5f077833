### Practising with bots: stepping through their moves, checks, and claims that they leave to you.

step-not-alone = Only someone who plays alone with bots can go step by step.
check-not-now = Quizzes are for while you step through the bots' moves, in games that ask for cards by name and allow hints.
check-own-turn = It's your turn now. For a quiz, wait until it's a bot's turn.
# $card is a card named in full, here and below, and $name is never the reader.
check-question = Who has { $card }?
check-answer = { $name } has { $card }.
check-out = { $name } has no cards.
# $cards is one card named in full, or several as in cards-listed or cards-of-suit.
check-own = You hold { $cards }.
# These two end a list of reasons.
check-last-hand = You don't have it either, so only one player is left.
# $unit is as in rules.ftl.
check-last-card =
    { $unit ->
        [half-suit] To ask, you must hold one of the half-suit, and no other card is left.
       *[family] To ask, you must hold one of the family, and no other card is left.
    }
# Said to the whole table. $name is a bot, and $family is a heading, such as half-suit-low.
left-claim-told = { $name } is sure of a claim, and leaves it to a teammate: { $family }.
left-claim-none = No partner has left that claim to you.

## In a terminal

# Three commands, listed as in typing.ftl: go step by step, be asked who has a card, and have a bot
# make the claim that it left to you.
typing-words-step = step
typing-words-check = quiz
    .also = check
typing-words-partner = partner
step-help = { typing-words-step }: have the bots wait for you before each move, or stop that.
step-on = The bots now wait for you before each move. To stop that, type { typing-words-step } again.
step-off = The bots no longer wait for you.
# These three follow whose turn it is, in a prompt.
step-prompt = Press Enter to go on.
step-prompt-check = Type { typing-words-check } to be asked who has a card.
step-prompt-claim = You can also type { typing-words-claim }.
# $question is check-question.
check-choices = { $question } ({ LIST($names, type: "or") })
check-type-a-name = Type one of the names, or just press Enter to be told.
# $families and $family are as in family-plural or word-quoted.
left-claim-prompt = Left for you to claim: { $families }. If you can't place the cards, type { typing-words-partner }.
left-claim-which = Say which, such as: { typing-words-partner } { $family }
signal-pointer = Your expert partner signals with its asks. To see how, type { typing-words-rules }.
