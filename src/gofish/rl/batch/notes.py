"""What is kept beside each table: what public play has shown, and any claim under way."""

from typing import Any, TypeAlias

import numpy as np

from gofish.engine.deck import MAX_FAMILIES
from gofish.lab.kernel.compiling import Array, part
from gofish.lab.kernel.events import ASK, BOOK, CLAIM, DEALT, DREW, FISHED, NO_TEAM, SPARE, unpack
from gofish.lab.kernel.setup import NO_CARD, SEATS, Setup
from gofish.lab.kernel.table import Table, partner_of, room_for

Notes: TypeAlias = Any
NO_ASK = -1
KNOWN, DRAWS_WHEN_LACKING, BOOKS = range(3)


def blank_notes(setup: Array, count: int) -> Array:
    families = min(32 * room_for(setup), MAX_FAMILIES)
    fields = [
        ("last_ask", np.int64),
        ("claiming", np.int16),  # a family, or NO_CARD
        ("named", np.int16),  # how many of its holders
        ("holders", np.int32),
        ("draws", np.int16, SEATS),
        ("counts", np.int16, (SEATS, 3, families)),
    ]
    return np.zeros(count, np.dtype(fields, align=True))


@part
def clear(setup: Setup, notes: Notes) -> None:
    notes.last_ask, notes.claiming, notes.named = NO_ASK, NO_CARD, 0
    for seat in range(setup.players):
        notes.draws[seat] = 0
        for kind in range(3):
            for family in range(setup.families):
                notes.counts[seat, kind, family] = 0


@part
def _partner(setup: Setup, card: int) -> int:
    return int(setup.family_at[partner_of(setup, card) if setup.partners else card] & 255)


@part
def follow(setup: Setup, table: Table, notes: Notes) -> None:
    counts = notes.counts
    for number in range(table.happened):
        kind, seat, other, card, count = unpack(table.events[number])
        family = setup.family_at[card] & 255
        if kind == ASK:
            notes.last_ask = table.events[number]
            needed = _partner(setup, card)
            counts[seat, KNOWN, needed] = max(counts[seat, KNOWN, needed], setup.must_hold)
            counts[seat, KNOWN, family] += count
            counts[other, KNOWN, family] = max(counts[other, KNOWN, family] - count, 0)
            if needed == family or not count:
                counts[other, DRAWS_WHEN_LACKING, family] = notes.draws[other]
        elif kind in (DREW, DEALT):
            notes.draws[seat] += count
        elif kind == FISHED:
            counts[seat, KNOWN, family] += 1
        elif kind in (BOOK, SPARE):
            # One of a book's cards is of the family's partner, which is most often itself.
            partner = _partner(setup, card)
            counts[seat, KNOWN, family] = max(counts[seat, KNOWN, family] - (count - 1), 0)
            counts[seat, KNOWN, partner] = max(counts[seat, KNOWN, partner] - 1, 0)
            counts[seat, BOOKS, family] += kind == BOOK
        elif kind == CLAIM and other != NO_TEAM:
            for scorer in range(other, setup.players, 2):
                counts[scorer, BOOKS, family] += 1
