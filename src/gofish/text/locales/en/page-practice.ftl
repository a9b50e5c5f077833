### Literature's table settings, and practising with bots. The terminal says some of these too.

setting-history-two = The last two asks
setting-history-two-rule = You can look back at the last two asks and their answers, and no further.
setting-history-none = No looking back
setting-history-none-rule = Each ask is heard once, and can't be looked at again.
setting-history-hints-need-all = There are hints only when the whole game can be looked at.
setting-counts = Hidden hand counts
setting-counts-detail = You see who has no cards, but not how many the others hold.
setting-claims = Leave claims to me
setting-claims-detail = Bot partners leave their claims to you when they can, and help if you can't place the cards.
setting-stepping = Step by step
setting-stepping-detail = When you play alone, the bots wait for you before each move, and no timer runs.
# Two very short buttons: let the bots make their next move, and be asked who has a card.
step-next = Next
check-offer = Quiz me
check-none = No card can be placed for certain just now. Try again after a few more asks.
check-right = Right!
check-wrong = Not quite.
check-another = Another card
check-done = Back to the game
# A short label beside families that bots have left for a person to claim.
left-claim-label = To claim
# $name is a bot, here and in the next message.
left-claim-by = Left by { $name }
left-claim-stuck = { $name } knows where they all are. Can't place them?
left-claim-call = Let my partner claim it

## How an expert bot signals to its partners. A family's cards are in the order in which they are shown.

signal-offer = Your expert partner signals.
signal-how = How?
signal-title = Your expert partner's signal
# $unit is as in rules.ftl.
signal-rule =
    { $unit ->
        [half-suit] When an expert makes the first ask in a half-suit, it asks for the card just after one that it holds. If it asks for the half-suit's first card, it holds the last.
       *[family] When an expert makes the first ask in a family, it asks for the card just after one that it holds. If it asks for the family's first card, it holds the last.
    }
signal-example = So if it opens the low clubs by asking for the five, it holds the four. Your opponents can hear that too.
signal-yours = You can signal too: ask for the first card that you lack after one that you hold. It doubts you at first, trusts you more as your signals prove true, and stops at the first that proves false.
signal-claims = Your signals guide its asks. It claims only what it is sure of, unless it has no other move or the game is stuck.
