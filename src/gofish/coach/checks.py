"""Questions of who has a card, whose answers follow from public play and one's own hand.

Each is proved in a few steps that a person can follow, and none of those counts a hand.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from gofish.coach.ledger import Ledger
from gofish.coach.reasons import Fact, HasCards
from gofish.coach.wording import Voice
from gofish.engine.events import AskEvent
from gofish.engine.view import View
from gofish.text.cards import card_name, unit_of
from gofish.text.messages import Message


@dataclass(frozen=True, slots=True)
class Check:
    """`choices` are the seats to choose among, and `holder` is the right one."""

    card: str
    choices: tuple[int, ...]
    holder: int
    question: str
    answer: str
    because: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            "card": self.card,
            "choices": list(self.choices),
            "holder": self.holder,
            "question": self.question,
            "answer": self.answer,
            "because": list(self.because),
        }


class Proof(NamedTuple):
    """It rests on the `facts`, on the cards in one's `own` hand, and on who is `out` of cards."""

    kind: Literal["seen", "last-hand", "last-card"]
    card: str
    holder: int
    facts: tuple[Fact, ...]
    own: tuple[str, ...] = ()
    out: tuple[int, ...] = ()


def check(view: View, names: Sequence[str], number: int = 0) -> Check | None:
    """One of the questions that this seat can answer, the most useful first, or None if none is.

    `number` goes round them. The view must have all its events, and its game must ask by card.
    """
    proofs = sorted(provable(view), key=_usefulness(view), reverse=True)
    others = tuple(seat for seat in _holding(view) if seat != view.seat)
    if not proofs or len(others) < 2:
        return None
    proof, voice = proofs[number % len(proofs)], Voice(view.rules, names, view.seat)
    card = card_name(view.rules.deck, proof.card)
    question = Message("check-question", card=card)
    answer = Message("check-answer", name=voice.whom(proof.holder), card=card)
    return Check(proof.card, others, proof.holder, question, answer, tuple(_worded(proof, voice)))


def provable(view: View) -> Iterator[Proof]:
    ledger = Ledger(view)
    for family in view.open_families:
        for card in view.rules.deck.cards_of[family]:
            if card in view.hand:
                continue
            if seen := _seen(ledger, card):
                yield Proof("seen", card, seen.seat, (seen,))
            elif not view.rules.pond and (
                proof := _last_hand(view, ledger, card) or _last_card(view, ledger, card)
            ):
                yield proof


def _holding(view: View) -> list[int]:
    return [seat for seat, size in enumerate(view.hand_sizes) if size]


def _seen(ledger: Ledger, card: str) -> HasCards | None:
    place = ledger.place(card)
    return place if place and place.source != "deduced" else None


def _last_hand(view: View, ledger: Ledger, card: str) -> Proof | None:
    """Everybody else has been seen without it."""
    lacks = {seat: ledger.lacks(seat, card) for seat in _holding(view) if seat != view.seat}
    left = [seat for seat, fact in lacks.items() if fact is None]
    if len(left) != 1:
        return None
    out = (seat for seat, size in enumerate(view.hand_sizes) if not size and seat != view.seat)
    return Proof("last-hand", card, left[0], tuple(filter(None, lacks.values())), out=tuple(out))


def _last_card(view: View, ledger: Ledger, card: str) -> Proof | None:
    """Somebody who asked from its family must hold one of that, and can hold no other."""
    deck = view.rules.deck
    family = deck.family_of[card]
    own = tuple(each for each in deck.cards_of[family] if each in view.hand)
    rest = [each for each in deck.cards_of[family] if each != card and each not in own]
    for seat in _holding(view):
        holds = ledger.holds(seat, family)
        if seat == view.seat or holds is None or holds.source != "asked":
            continue
        facts = [_seen(ledger, each) or ledger.lacks(seat, each) for each in rest]
        if all(fact and not (isinstance(fact, HasCards) and fact.seat == seat) for fact in facts):
            return Proof("last-card", card, seat, (holds, *filter(None, facts)), own)
    return None


def _usefulness(view: View) -> Callable[[Proof], tuple[int, ...]]:
    """What must be worked out, then what this hand could ask for, then what was asked lately."""
    family_of = view.rules.deck.family_of
    held = {family_of[card] for card in view.hand}
    asked = {event.what: event.index for event in view.events if isinstance(event, AskEvent)}
    just_now = max(asked.values(), default=None)

    def rank(proof: Proof) -> tuple[int, ...]:
        was_seen = proof.kind == "seen"
        is_on_show = was_seen and asked.get(proof.card) == just_now
        return not is_on_show, not was_seen, family_of[proof.card] in held, asked.get(proof.card, 0)

    return rank


def _worded(proof: Proof, voice: Voice) -> Iterator[str]:
    yield from map(voice.say, proof.facts)
    yield from (Message("check-out", name=voice.whom(seat)) for seat in proof.out)
    if proof.own:
        yield Message("check-own", cards=voice.cards(proof.own))
    if proof.kind == "last-hand":
        yield Message("check-last-hand")
    elif proof.kind != "seen":
        yield Message("check-last-card", unit=unit_of(voice.deck))
