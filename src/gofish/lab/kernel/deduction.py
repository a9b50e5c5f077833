"""Where each card may be, in games that ask for named cards: the bots' Deduction, compiled.

A place is a seat, or the pond, which is numbered after the last seat. An ask shows that a seat
holds one of some cards of a family. Those cards are six bits at most, so all such clues about one
seat and family are a set of numbers below 64.
"""

from typing import Any, TypeAlias

import numpy as np

from gofish.lab.kernel.bits import but_lowest, count_bits, lowest, shifted_down
from gofish.lab.kernel.compiling import Array, part, subroutine
from gofish.lab.kernel.events import ASK, BOOK, CLAIM, DREW, FISHED, unpack
from gofish.lab.kernel.setup import NO_CARD, SEATS, Setup
from gofish.lab.kernel.table import (
    Table,
    families_in,
    hand_size,
    pond_size,
    room_for,
    word_of,
    words,
)

Deduction: TypeAlias = Any


def blank_deductions(setup: Array, count: int) -> Array:
    room = room_for(setup)
    fields = [
        ("may", np.int64, (room, SEATS + 1)),
        ("placed", np.int64, (room,)),  # as of the last reasoning
        ("asked_for", np.int64, (room, SEATS)),  # in asks that missed, and may have been bluffs
        ("clued", np.int64, (room, SEATS)),  # the families for which `clues` has any
        ("clues", np.int64, (room, 32, SEATS)),  # by half the bit of a family's last card
    ]
    return np.zeros(count, fields)


@part
def start(setup: Setup, table: Table, known: Deduction) -> None:
    for word in range(words(setup, table)):
        for seat in range(setup.players):
            known.may[word, seat], known.clued[word, seat] = setup.every_card[word], 0
            known.asked_for[word, seat] = 0
        known.may[word, setup.players] = setup.every_card[word] * (setup.dealt < setup.cards)


@part
def copy(setup: Setup, table: Table, known: Deduction, into: Deduction) -> None:
    for word in range(words(setup, table)):
        into.may[word, setup.players] = known.may[word, setup.players]
        for seat in range(setup.players):
            into.may[word, seat] = known.may[word, seat]
            into.asked_for[word, seat] = known.asked_for[word, seat]
            into.clued[word, seat] = families = known.clued[word, seat]
            while families:
                at = word, lowest(families) >> 1, seat
                into.clues[at] = known.clues[at]
                families = but_lowest(families)


@part
def clues_of(known: Deduction, word: int, last: int, seat: int) -> int:
    return int(known.clues[word, last >> 1, seat] * (known.clued[word, seat] >> last & 1))


@part
def _set_clues(known: Deduction, word: int, last: int, seat: int, clues: int) -> None:
    known.clues[word, last >> 1, seat] = clues
    known.clued[word, seat] = known.clued[word, seat] & ~(1 << last) | (clues != 0) << last


@part
def members(setup: Setup, cards: int, last: int) -> int:
    """A family's cards among these, with its first card as the lowest bit."""
    return shifted_down(cards & setup.kin[last], last + 1 - setup.family_size)


@part
def _put(setup: Setup, known: Deduction, word: int, cards: int, place: int) -> None:
    for other in range(setup.players + 1):
        known.may[word, other] &= ~cards
    known.may[word, place] |= cards


@part
def _move(setup: Setup, known: Deduction, word: int, bit: int, source: int, to: int) -> None:
    """The card is seen to leave a place, so it may be all that made that place's asks legal."""
    last = lowest(setup.kin[bit] & setup.lasts)
    member = members(setup, 1 << bit, last)
    for seat in range(setup.players):
        clues, kept = clues_of(known, word, last, seat), 0
        while clues:
            some, clues = lowest(clues), but_lowest(clues)
            kept |= (seat != source or not some & member) << (some & ~member)
        _set_clues(known, word, last, seat, kept)
    _put(setup, known, word, 1 << bit, to)


@subroutine
def follow(setup: Setup, table: Table, known: Deduction) -> None:
    """Note the events of the last move."""
    for number in range(table.happened):
        kind, seat, target, card, count = unpack(table.events[number])
        word, bit = word_of(table, card), card & 63
        if kind == ASK:
            last = lowest(setup.kin[bit] & setup.lasts)
            if not setup.ask_own:
                known.may[word, seat] &= ~(1 << bit)
            elif not count:
                known.asked_for[word, seat] |= 1 << bit
            some = members(setup, known.may[word, seat], last)
            _set_clues(known, word, last, seat, clues_of(known, word, last, seat) | 1 << some)
            known.may[word, target] &= ~(1 << bit)
        if kind == FISHED or (kind == ASK and count):
            _move(setup, known, word, bit, target if kind == ASK else setup.players, seat)
        elif kind == DREW:
            for each in range(words(setup, table)):
                known.may[each, seat] |= known.may[each, setup.players]
            if card != NO_CARD:
                known.may[word, seat] &= ~(1 << bit)
        elif kind in (BOOK, CLAIM):
            known.may[word, setup.players] &= ~setup.kin[bit]
            for each in range(setup.players):
                known.may[word, each] &= ~setup.kin[bit]
                known.clued[word, each] &= ~setup.kin[bit]


@part
def _resolve_clues(setup: Setup, known: Deduction, word: int, seat: int) -> bool:
    """Place a card that is the only one left to explain an ask."""
    learned, families = False, known.clued[word, seat]
    while families:
        last, families = lowest(families), but_lowest(families)
        possible = members(setup, known.may[word, seat], last)
        certain = possible & members(setup, known.placed[word], last)
        clues, kept = known.clues[word, last >> 1, seat], 0
        while clues and possible != certain:
            some, clues = lowest(clues) & possible, but_lowest(clues)
            if not some & certain and count_bits(some) == 1:
                _put(setup, known, word, some << last + 1 - setup.family_size, seat)
                learned = True
            else:
                kept |= (not some & certain) << some
        _set_clues(known, word, last, seat, kept)
    return learned


@part
def _count_cards(setup: Setup, table: Table, known: Deduction, place: int) -> bool:
    """A place whose cards are all known has no others; one with none to spare has them all."""
    size = hand_size(setup, table, place) if place < setup.players else pond_size(setup, table)
    possible = certain = 0
    for word in range(words(setup, table)):
        possible += count_bits(known.may[word, place])
        certain += count_bits(known.may[word, place] & known.placed[word])
    if possible == certain or certain < size < possible:
        return False
    for word in range(words(setup, table)):
        if possible == size:
            _put(setup, known, word, known.may[word, place], place)
        else:
            known.may[word, place] &= known.placed[word]
    return True


@subroutine
def reason(setup: Setup, table: Table, known: Deduction, seat: int) -> None:
    """Add what a seat sees in its own hand, and all that follows."""
    for word in range(words(setup, table)):
        known.may[word, seat] = 0
        _put(setup, known, word, table.hands[word, seat], seat)
    learned = True
    while learned:
        learned = False
        for word in range(words(setup, table)):
            once = twice = 0
            for place in range(setup.players + 1):
                twice |= once & known.may[word, place]
                once |= known.may[word, place]
            known.placed[word] = once & ~twice
            for each in range(setup.players):
                learned |= _resolve_clues(setup, known, word, each)
        for place in range(setup.players + 1):
            learned |= _count_cards(setup, table, known, place)


@part
def families_held(setup: Setup, known: Deduction, word: int, seat: int) -> int:
    """Those of which the seat certainly holds some card."""
    certain = known.may[word, seat] & known.placed[word]
    return int(families_in(setup, certain) | known.clued[word, seat])


@subroutine
def sure_to_hit(setup: Setup, table: Table, known: Deduction, team: int) -> int:
    """The seats of a team that may certainly ask for some card that an opponent has."""
    seats = 0
    for word in range(words(setup, table)):
        theirs = 0
        for opponent in range(1 - team, setup.players, 2):
            theirs |= known.may[word, opponent] & known.placed[word]
        for seat in range(team, setup.players, 2):
            held = families_held(setup, known, word, seat)
            seats |= (held & families_in(setup, theirs) != 0) << seat
    return seats
