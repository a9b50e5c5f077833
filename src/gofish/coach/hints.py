"""A suggested move, with reasons that are true of the position and drawn from one seat's view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gofish.bots.knowledge import hit_chances
from gofish.coach.choosing import Choice, choose
from gofish.coach.clues import (
    card_beliefs,
    certainty_of,
    could_take,
    facts_about,
    own_cards,
    placings,
    proof_of_hit,
)
from gofish.coach.ledger import Ledger
from gofish.coach.reasons import Chance, Exposed, HandSize, LuckyDraw, NoHit, Reason, Signal
from gofish.coach.wording import Voice
from gofish.engine.moves import Ask, Claim, Move, Pass
from gofish.engine.view import View
from gofish.text.messages import Message, sentences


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
    choice = choose(view, ledger, chances)
    if choice is None:
        return None
    move = choice.move
    if isinstance(move, Ask):
        reasons = _why_ask(view, ledger, move, choice, chances)
    elif isinstance(move, Claim):
        reasons = _why_claim(view, ledger, move, chances)
    else:
        reasons = _why_pass(view, ledger, move, chances)
    voice = Voice(view.rules, names, view.seat)
    suggestion = Message("hint-suggestion", move=voice.narrator.move(move))
    return Hint(move, tuple(reasons), suggestion, tuple(map(voice.say, reasons)))


def _why_ask(
    view: View, ledger: Ledger, ask: Ask, choice: Choice, chances: Mapping[Ask, float]
) -> list[Reason]:
    chance, own = chances[ask], own_cards(view, ledger, ask)
    held = [own] if own.count else []
    if chance == 1:
        return [proof_of_hit(view, ledger, ask), *held]
    if chance == 0:
        return [NoHit(view.turn), *_uses_of_a_miss(view, ask)]
    odds = Chance(ask.target, ask.what, chance, likeliest=chance == max(chances.values()))
    if choice.drawbacks:
        return [*held, *choice.merits, odds, *choice.drawbacks]
    reasons: list[Reason] = [*held, *facts_about(view, ledger, ask)[:1], odds]
    if view.rules.ask_for == "family" and ledger.holds(view.turn, own.family):
        reasons.append(Exposed(view.turn, own.family))
    return reasons


def _uses_of_a_miss(view: View, ask: Ask) -> list[Reason]:
    if view.rules.teams:
        return [] if view.rules.ask_own else [Signal(view.turn, ask.what)]
    return [LuckyDraw(view.pond_size)] if view.pond_size and view.rules.lucky_draw else []


def _why_claim(
    view: View, ledger: Ledger, claim: Claim, chances: Mapping[Ask, float]
) -> list[Reason]:
    beliefs = card_beliefs(view)
    elsewhere = {
        card: seat
        for card, seat in claim.holders.items()
        if seat != view.seat and beliefs.must_hold(seat, card)
    }
    certainty = certainty_of(view, claim, beliefs.must_hold)
    return [certainty, *placings(ledger, elsewhere), *_if_hopeless(view, chances)]


def _why_pass(view: View, ledger: Ledger, move: Pass, chances: Mapping[Ask, float]) -> list[Reason]:
    own, theirs = (HandSize(seat, view.hand_sizes[seat]) for seat in (view.turn, move.target))
    is_partner = (move.target - view.turn) % 2 == 0
    prospect = could_take(view, ledger, move.target) if is_partner else None
    return [*(_if_hopeless(view, chances) if own.count else [own]), prospect or theirs]


def _if_hopeless(view: View, chances: Mapping[Ask, float]) -> list[Reason]:
    return [NoHit(view.turn)] if chances and not any(chances.values()) else []
