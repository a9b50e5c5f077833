"""What is unknown in a game of named cards, as a puzzle: which lot did each card come from?

A lot is a batch of face-down cards: a dealt hand, one draw, or what is left of the pond. Sets of
lots are bit sets. Every solution of the puzzle is as likely as any other.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple


class Clause(NamedTuple):
    """At least one of these cards, all of one family, came from one of these lots."""

    cards: frozenset[str]
    lots: int


class Group(NamedTuple):
    """A family's undecided cards, and the clauses that bind them."""

    cards: tuple[str, ...]
    clauses: tuple[Clause, ...]


class Puzzle(NamedTuple):
    """`options` are the lots open to each card. `room` is what each lot has left for the cards
    in `groups`, which are those that have more than one option."""

    options: Mapping[str, int]
    room: tuple[int, ...]
    groups: tuple[Group, ...]

    def given(self, card: str, lots: int) -> "Puzzle | None":
        """The puzzle once a card is known to be from these lots; None if it plainly can't be."""
        narrowed = self.options[card] & lots
        if not narrowed:
            return None
        return simplified(Puzzle({**self.options, card: narrowed}, self.room, self.groups))


def members(lots: int) -> Iterator[int]:
    while lots:
        lowest = lots & -lots
        yield lowest.bit_length() - 1
        lots ^= lowest


def simplified(puzzle: Puzzle) -> Puzzle | None:
    """Set aside cards with one option and clauses that are met. None shows a contradiction."""
    options, room, groups = dict(puzzle.options), list(puzzle.room), puzzle.groups
    while True:
        roomy = sum(1 << lot for lot, left in enumerate(room) if left)
        remaining = []
        changed = False
        for group in groups:
            for card in group.cards:
                options[card] &= roomy
            clauses = _open_clauses(group.clauses, options)
            if clauses is None or not all(options[card] for card in group.cards):
                return None
            undecided = []
            for card in group.cards:
                lots = options[card]
                if lots & (lots - 1):
                    undecided.append(card)
                else:
                    room[lots.bit_length() - 1] -= 1
                    changed = True
            changed |= len(clauses) < len(group.clauses)
            # One clause can take the last card that another needed, which the next round finds.
            if undecided or clauses:
                remaining.append(Group(tuple(undecided), clauses))
        groups = tuple(remaining)
        if min(room) < 0:
            return None
        if not changed:
            return Puzzle(options, tuple(room), groups)


def _open_clauses(
    clauses: tuple[Clause, ...], options: dict[str, int]
) -> tuple[Clause, ...] | None:
    """The clauses still to be met. One that a single card can meet narrows that card instead."""
    unmet = []
    for cards, lots in clauses:
        able = [card for card in cards if options[card] & lots]
        if not able:
            return None
        if len(able) == 1:
            options[able[0]] &= lots
        elif all(options[card] & ~lots for card in able):
            unmet.append(Clause(frozenset(able), lots))
    return tuple(dict.fromkeys(unmet))
