"""The memory aid: what public play has revealed about each hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gofish.coach.ledger import Ledger
from gofish.coach.wording import Voice
from gofish.engine.view import View
from gofish.text.naming import listed

NOTHING_YET = "Play has shown nothing for certain about any hand."


class Held(NamedTuple):
    """At least `at_least` of a family, among them `cards`."""

    family: str
    at_least: int
    cards: tuple[str, ...]
    text: str


class Lacked(NamedTuple):
    """These `cards` of a family or, if none is listed, all of it."""

    family: str
    cards: tuple[str, ...]
    text: str


@dataclass(frozen=True, slots=True)
class SeatNotes:
    seat: int
    name: str
    holds: tuple[Held, ...]
    lacks: tuple[Lacked, ...]
    text: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "name": self.name,
            "holds": [
                {"family": family, "count": count, "cards": list(cards), "text": text}
                for family, count, cards, text in self.holds
            ],
            "lacks": [each._asdict() | {"cards": list(each.cards)} for each in self.lacks],
            "text": self.text,
        }


@dataclass(frozen=True, slots=True)
class MemoryAid:
    seats: tuple[SeatNotes, ...]

    def lines(self) -> list[str]:
        return [notes.text for notes in self.seats if notes.text] or [NOTHING_YET]

    def to_dict(self) -> dict[str, Any]:
        return {"seats": [notes.to_dict() for notes in self.seats], "lines": self.lines()}


def memory_aid(view: View, names: Sequence[str]) -> MemoryAid:
    """The facts are those that an onlooker has, whoever's view it is. It needs all its events."""
    return read_ledger(view, Ledger(view), Voice(view.rules, names, view.seat))


def read_ledger(view: View, ledger: Ledger, voice: Voice) -> MemoryAid:
    return MemoryAid(tuple(_notes(view, ledger, voice, seat) for seat in range(view.players)))


def _notes(view: View, ledger: Ledger, voice: Voice, seat: int) -> SeatNotes:
    families = view.open_families if view.hand_sizes[seat] else ()
    holds = tuple(filter(None, (_held(ledger, voice, seat, family) for family in families)))
    lacks = tuple(filter(None, (_lacked(ledger, voice, seat, family) for family in families)))
    has = voice.subject_has(seat)
    sentences = []
    if holds:
        sentences.append(f"{has} {_joined([each.text for each in holds], 'and')}.")
    if whole := [each.text for each in lacks if not each.cards]:
        sentences.append(f"{has} no {listed(whole, 'or')}.")
    if named := [each.text for each in lacks if each.cards]:
        sentences.append(f"{has}n't got {_joined(named, 'or')}.")
    return SeatNotes(seat, voice.narrator.names[seat], holds, lacks, " ".join(sentences))


def _joined(parts: list[str], last: str) -> str:
    """Lists within the list are set apart by semicolons."""
    return "; ".join(parts) if any(f" {last} " in part for part in parts) else listed(parts, last)


def _held(ledger: Ledger, voice: Voice, seat: int, family: str) -> Held | None:
    known = ledger.holds(seat, family)
    if known is None:
        return None
    cards, text = ledger.cards_held(seat, family), voice.at_least(family, known.count)
    if cards and voice.rules.ask_for == "card":
        named = voice.cards(cards)
        text = named if len(cards) == known.count else f"{text} (including {named})"
    return Held(family, known.count, cards, text)


def _lacked(ledger: Ledger, voice: Voice, seat: int, family: str) -> Lacked | None:
    def lacks_now(what: str) -> bool:
        fact = ledger.lacks(seat, what)
        return fact is not None and not fact.drawn

    if lacks_now(family):
        return Lacked(family, (), voice.some(family))
    if voice.rules.ask_for == "family":
        return None
    # Once a card's holder is known, who lacks it goes without saying.
    cards = tuple(c for c in voice.deck.cards_of[family] if lacks_now(c) and not ledger.place(c))
    return Lacked(family, cards, voice.cards(cards, "or")) if cards else None
