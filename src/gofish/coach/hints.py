"""A suggested move, with reasons that are true of the position and drawn from one seat's view."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gofish.bots.knowledge import hit_chances
from gofish.coach.choosing import Choice, choose
from gofish.coach.clues import (
    card_beliefs,
    certainty_of,
    chance_of_drawing_book,
    could_take,
    facts_about,
    is_longest,
    own_cards,
    placings,
    proof_of_hit,
)
from gofish.coach.ledger import Ledger
from gofish.coach.reasons import (
    Chance,
    Draws,
    DrawsBook,
    Exposed,
    HandSize,
    Longest,
    LuckyDraw,
    NoHit,
    Own,
    Reason,
    Signal,
    WouldShow,
)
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
    """How it will go comes first, then why, what it gains, and what another ask would cost."""
    if chances[ask] == 0:
        return [NoHit(view.turn), *_uses_of_a_miss(view, ask)]
    odds = Chance(ask.target, ask.what, chances[ask], chances[ask] == max(chances.values()))
    own = own_cards(view, ledger, ask)
    held: list[Reason] = [own] if own.count else []
    if odds.chance == 1:
        return [odds, proof_of_hit(view, ledger, ask), *held]
    if not odds.likeliest and not own.makes_book and is_longest(view, own):
        held = [Longest(own.seat, own.family, own.count)]
    facts = facts_about(view, ledger, ask)[:1]
    gains = _gains(view, ledger, odds, own, choice, chances)
    return [odds, *facts, *held, *gains, *choice.drawbacks]


def _gains(
    view: View, ledger: Ledger, odds: Chance, own: Own, choice: Choice, chances: Mapping[Ask, float]
) -> Iterator[Reason]:
    """What an ask is good for, even if it misses."""
    ask, is_known = Ask(odds.target, odds.what), ledger.holds(own.seat, own.family) is not None
    # To ask for a named card also shows that one lacks it.
    quiet = is_known and view.rules.ask_for == "family"
    draws = odds.probably_misses and view.pond_size > 0
    if draws:
        yield Draws(own.seat, quiet)
        if chance := chance_of_drawing_book(view, ledger, ask, chances):
            yield DrawsBook(own.family, chance)
    hides_another = any(isinstance(each, WouldShow) for each in choice.drawbacks)
    if (quiet and not draws) or (hides_another and not quiet):
        yield Exposed(own.seat, own.family)
    elif odds.probably_misses and not (draws or odds.likeliest or choice.drawbacks):
        yield from _uses_of_a_miss(view, ask)


def _uses_of_a_miss(view: View, ask: Ask) -> list[Reason]:
    if view.rules.teams:
        return [] if view.rules.ask_own else [Signal(view.turn, ask.what)]
    if not view.pond_size:
        return []
    return [LuckyDraw(view.pond_size) if view.rules.lucky_draw else Draws(view.turn, quiet=False)]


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
