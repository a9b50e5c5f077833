"""A suggested move, with reasons that are true of the position and drawn from one seat's view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from gofish.bots import make_bot
from gofish.bots.knowledge import hit_chances
from gofish.coach.clues import (
    certainty_of,
    facts_about,
    family_asked,
    own_cards,
    placings,
    proof_of_hit,
)
from gofish.coach.ledger import Ledger
from gofish.coach.reasons import (
    Chance,
    Exposed,
    HandSize,
    LuckyDraw,
    NoHit,
    Reason,
    Signal,
    SureElsewhere,
)
from gofish.coach.wording import Voice
from gofish.engine.moves import Ask, Claim, Move
from gofish.engine.view import View
from gofish.text.messages import Message, sentences

if TYPE_CHECKING:
    from gofish.bots.knowledge.by_card.chances import CardBeliefs


@dataclass(frozen=True, slots=True)
class Hint:
    """`because` has one sentence for each of `reasons`."""

    move: Move
    reasons: tuple[Reason, ...]
    suggestion: str
    because: tuple[str, ...]

    @property
    def text(self) -> str:
        return sentences((self.suggestion, *self.because))

    def to_dict(self) -> dict[str, Any]:
        return {
            "move": self.move.to_dict(),
            "suggestion": self.suggestion,
            "because": list(self.because),
            "text": self.text,
            "reasons": [reason.to_dict() for reason in self.reasons],
        }


def hint(view: View, names: Sequence[str]) -> Hint | None:
    """What this seat might do now and why, or None if it has nothing to do.

    The view must have all its events. The same view always gives the same hint.
    """
    if not view.legal_moves and not view.claimable:
        return None
    ledger, chances = Ledger(view), hit_chances(view)
    move = _sure_point(view, ledger, chances) or _experts_choice(view)
    if move is None:
        return None
    reasons: list[Reason]
    if isinstance(move, Ask):
        reasons = _why_ask(view, ledger, move, chances)
    elif isinstance(move, Claim):
        reasons = _why_claim(view, ledger, move, chances)
    else:
        reasons = [HandSize(seat, view.hand_sizes[seat]) for seat in (view.turn, move.target)]
    voice = Voice(view.rules, names, view.seat)
    suggestion = Message("hint-suggestion", move=voice.narrator.move(move))
    return Hint(move, tuple(reasons), suggestion, tuple(map(voice.say, reasons)))


def _sure_point(view: View, ledger: Ledger, chances: Mapping[Ask, float]) -> Move | None:
    """A point for certain. The expert may put one off, but a hint shouldn't risk losing it."""
    if view.rules.teams:
        assert view.seat is not None
        return next(_card_beliefs(view).sure_claims(view.seat, view.claimable), None)
    sure = (ask for ask, chance in chances.items() if chance == 1)
    books = [ask for ask in sure if own_cards(view, ledger, ask).makes_book]
    return max(books, key=lambda ask: view.rules.points(family_asked(view, ask)), default=None)


def _experts_choice(view: View) -> Move | None:
    if view.seat != view.turn:
        return None
    # Seeded by the moment, so that someone who follows every hint doesn't go round in a circle.
    return make_bot("expert", len(view.events), human_partner=True).choose(view)


def _why_ask(view: View, ledger: Ledger, ask: Ask, chances: Mapping[Ask, float]) -> list[Reason]:
    chance, own = chances[ask], own_cards(view, ledger, ask)
    if chance == 1:
        return [proof_of_hit(view, ledger, ask), *([own] if own.count else [])]
    reasons: list[Reason] = []
    odds = Chance(ask.target, ask.what, chance, likeliest=chance == max(chances.values()))
    if chance:
        reasons += [own] if own.count else []
        reasons += [*facts_about(view, ledger, ask)[:1], odds]
    elif any(chances.values()):
        reasons += [odds, *_uses_of_a_miss(view, ask)]
    else:
        reasons += [NoHit(view.turn), *_uses_of_a_miss(view, ask)]
    if view.rules.ask_for == "family" and ledger.holds(view.turn, own.family):
        reasons.append(Exposed(view.turn, own.family))
    if sure := next((other for other in chances if chances[other] == 1), None):
        reasons += [SureElsewhere(sure.target, sure.what), proof_of_hit(view, ledger, sure)]
    return reasons


def _uses_of_a_miss(view: View, ask: Ask) -> list[Reason]:
    if view.rules.teams:
        return [] if view.rules.ask_own else [Signal(view.turn, ask.what)]
    return [LuckyDraw(view.pond_size)] if view.pond_size and view.rules.lucky_draw else []


def _why_claim(
    view: View, ledger: Ledger, claim: Claim, chances: Mapping[Ask, float]
) -> list[Reason]:
    beliefs = _card_beliefs(view)
    elsewhere = {
        card: seat
        for card, seat in claim.holders.items()
        if seat != view.seat and beliefs.must_hold(seat, card)
    }
    certainty = certainty_of(view, claim, beliefs.must_hold)
    reasons: list[Reason] = [certainty, *placings(ledger, elsewhere)]
    if chances and not any(chances.values()):
        reasons.append(NoHit(view.turn))
    return reasons


def _card_beliefs(view: View) -> "CardBeliefs":
    # This needs NumPy, which a game's first prompt shouldn't wait for.
    from gofish.bots.knowledge.by_card.chances import CardBeliefs

    return CardBeliefs(view)
