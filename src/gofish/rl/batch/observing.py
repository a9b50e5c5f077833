"""Observations and masks for the seat on turn. Compare rl/observation.py and rl/actions.py.

An observation is first written as whole numbers, and then divided by their scales in one sweep.
Indices are unsigned where it matters, which spares the test for a negative one.
"""

from typing import Any, TypeAlias

import numpy as np

from gofish.engine.rules import STALL_LIMIT, Rules
from gofish.lab.kernel.bits import count_bits
from gofish.lab.kernel.compiling import Array, part
from gofish.lab.kernel.deduction import Deduction, families_held
from gofish.lab.kernel.events import HOLDER_BITS, unpack
from gofish.lab.kernel.legality import ask_targets, askable, may_claim, pass_targets
from gofish.lab.kernel.setup import NO_CARD, Setup
from gofish.lab.kernel.table import Table, hand_size, pond_size, word_of, words
from gofish.rl.actions import Actions
from gofish.rl.batch.notes import BOOKS, DRAWS_WHEN_LACKING, KNOWN, NO_ASK, Notes
from gofish.rl.observation import Layout, most_books

# Where each field of an observation begins, and each block of actions.
Places: TypeAlias = Any

_FIELDS = (
    *("hand", "hand_counts", "hand_sizes", "pond_size", "turn", "scores", "books", "unlaid"),
    *("last_asker", "last_target", "last_wanted", "last_handed", "idle_asks", "known", "unseen"),
    *("holds", "may_hold", "holds_family", "claim_family", "claim_holders"),
)
_BLOCKS = {"ask": "asks", "pass": "passes", "claim": "claims", "holder": "holders"}


def places_of(layout: Layout, actions: Actions) -> Array:
    """A field or a block that nothing here writes raises an error, and isn't left blank."""
    places = np.zeros(1, [(name, np.uint32) for name in (*_FIELDS, *_BLOCKS.values())])
    for name, field in layout.split(np.arange(layout.size, dtype=np.float32)).items():
        places[name] = field.flat[0]
    for kind, numbers in actions.ranges.items():
        places[_BLOCKS[kind]] = numbers.start
    return places


def scales_of(rules: Rules, layout: Layout) -> Array:
    size, cards = rules.deck.family_size, len(rules.cards)
    by_name = {
        **dict.fromkeys(("hand_counts", "unlaid", "last_handed", "known"), size),
        **dict.fromkeys(("hand_sizes", "pond_size", "unseen"), cards),
        "books": most_books(rules),
        "scores": rules.all_points,
        "idle_asks": STALL_LIMIT,
    }
    scales = np.ones(layout.size, np.float32)
    for name, field in layout.split(scales).items():
        field[:] = by_name.get(name, 1)
    return scales


@part
def seat_at(setup: Setup, table: Table, steps: int) -> int:
    """The seat so many to the left of the one on turn."""
    seat = table.turn + steps
    return int((seat if seat < setup.players else seat - setup.players) & 7)


@part
def _steps_to(setup: Setup, table: Table, seat: int) -> int:
    return int(seat - table.turn + setup.players * (seat < table.turn) & 7)


@part
def _write_cards(setup: Setup, row: Array, start: int, word: int, cards: int) -> None:
    start += word * count_bits(setup.every_card[0])
    for bit in range(count_bits(setup.every_card[word])):
        row[np.uintp(start + bit)] = cards >> bit & 1


@part
def _write_families(setup: Setup, row: Array, start: int, word: int, cards: int) -> None:
    """How many of the cards each family of the word has."""
    start += word * count_bits(setup.lasts)
    run, size = setup.kin[0], setup.family_size
    for family in range(count_bits(setup.every_card[word] & setup.lasts)):
        row[np.uintp(start + family)] = count_bits(cards & run)
        run <<= size


@part
def write_table(setup: Setup, table: Table, notes: Notes, at: Places, row: Array) -> None:
    turn, families = table.turn & 7, setup.families & 255
    for word in range(words(setup, table)):
        _write_cards(setup, row, at.hand, word, table.hands[word, turn])
        _write_families(setup, row, at.hand_counts, word, table.hands[word, turn])
        _write_families(setup, row, at.unlaid, word, table.unlaid[word])
    for joker in range(2 * setup.jokers):
        row[at.hand + setup.cards - 2 + joker] = table.jokers[turn] >> joker & 1
    row[at.pond_size], row[at.idle_asks] = pond_size(setup, table), table.idle_asks
    row[at.turn] = 1
    for steps in range(setup.players):
        seat = seat_at(setup, table, steps)
        row[at.hand_sizes + steps] = hand_size(setup, table, seat)
        row[at.scores + steps] = table.scores[seat]
        books = at.books + steps * families
        for family in range(families):
            row[np.uintp(books + family)] = notes.counts[seat, BOOKS, family]
    if notes.last_ask != NO_ASK:
        _, asker, target, card, handed = unpack(notes.last_ask)
        wanted = setup.family_at[card]
        if setup.by_card:
            wanted = (wanted + 1) * setup.family_size - 1 - (setup.last_card[wanted] - card)
        row[at.last_asker + _steps_to(setup, table, asker)] = 1
        row[at.last_target + _steps_to(setup, table, target)] = 1
        row[at.last_wanted + wanted], row[at.last_handed] = 1, handed
    if notes.claiming != NO_CARD:
        row[at.claim_family + setup.family_at[notes.claiming]] = 1
        for member in range(notes.named):
            mate = _steps_to(setup, table, notes.holders >> HOLDER_BITS * member & 7) >> 1
            row[at.claim_holders + member * (setup.players >> 1) + mate] = 1


@part
def write_family_clues(setup: Setup, table: Table, notes: Notes, at: Places, row: Array) -> None:
    """The table must have been written."""
    families, unlaid = setup.families & 255, at.unlaid
    for steps in range(setup.players):
        seat = seat_at(setup, table, steps)
        unaccounted, draws = row[at.hand_sizes + steps], notes.draws[seat]
        known, unseen = at.known + steps * families, at.unseen + steps * families
        for family in range(families):
            row[np.uintp(known + family)] = notes.counts[seat, KNOWN, family]
            unaccounted -= notes.counts[seat, KNOWN, family]
        for family in range(families):
            drawn = min(draws - notes.counts[seat, DRAWS_WHEN_LACKING, family], unaccounted)
            row[np.uintp(unseen + family)] = drawn * (row[unlaid + family] != 0)


@part
def write_card_clues(setup: Setup, table: Table, known: Deduction, at: Places, row: Array) -> None:
    cards, families = setup.cards & 0xFFFF, setup.families & 255
    for steps in range(setup.players + 1):
        place = seat_at(setup, table, steps) if steps < setup.players else steps
        for word in range(words(setup, table)):
            may = known.may[word, place]
            _write_cards(setup, row, at.may_hold + steps * cards, word, may)
            _write_cards(setup, row, at.holds + steps * cards, word, may & known.placed[word])
            if steps < setup.players:
                held = families_held(setup, known, word, place)
                _write_families(setup, row, at.holds_family + steps * families, word, held)


@part
def write_mask(setup: Setup, table: Table, notes: Notes, at: Places, mask: Array) -> None:
    """Into a mask that is all zero."""
    if notes.claiming != NO_CARD:
        for mate in range(setup.players >> 1):
            mask[at.holders + mate] = 1
        return
    targets, passes = ask_targets(setup, table), pass_targets(setup, table)
    for steps in range(setup.players - 1):
        seat = seat_at(setup, table, steps + 1)
        for word in range(words(setup, table) * (targets >> seat & 1)):
            wanted = askable(setup, table, word)
            if setup.by_card:
                _write_cards(setup, mask, at.asks + steps * (setup.cards & 0xFFFF), word, wanted)
            else:
                _write_families(setup, mask, at.asks + steps * (setup.families & 255), word, wanted)
        if passes >> seat & 1:
            mask[at.passes + steps] = 1
    if may_claim(setup, table, table.turn):
        for family in range(setup.families):
            last = setup.last_card[family]
            mask[at.claims + family] = table.unlaid[word_of(table, last)] >> (last & 63) & 1
