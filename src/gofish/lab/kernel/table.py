"""Where every card is, and the small steps that move them. Compare engine/state.py.

Sets of seats, like sets of cards, have a bit for each. `& 7` on a seat costs less than the test
for a negative index, which it spares.
"""

from typing import Any, TypeAlias

import numpy as np

from gofish.lab.kernel.bits import but_lowest, count_bits, lowest, minus, plus, shifted_down
from gofish.lab.kernel.compiling import Array, part, subroutine
from gofish.lab.kernel.events import pack
from gofish.lab.kernel.setup import JOKER, MOST_WORDS, SEATS, Setup

Table: TypeAlias = Any


def room_for(setup: Array) -> int:
    """The words in a set of cards. Code is compiled for one, which fits every built-in deck and
    needs no loops, and for the most."""
    return 1 if setup["words"][0] == 1 else MOST_WORDS


def blank_tables(setup: Array, count: int) -> Array:
    room = room_for(setup)
    cards = 64 * room + 2
    fields = [
        ("turn", np.int64),
        ("top", np.int64),  # the place in `deck` of the pond's top card
        ("idle_asks", np.int64),
        ("holding", np.int64),  # the seats whose hands aren't empty
        ("may_pass", np.int64),  # with cards in hand, for the one move after a right claim
        ("ending", np.int64),
        ("happened", np.int64),  # how many `events` the last move, or the deal, led to
        ("unlaid", np.int64, (room,)),
        ("spares", np.int64, (room,)),
        ("hands", np.int64, (room, SEATS)),
        ("jokers", np.int8, SEATS),
        ("scores", np.int16, SEATS),
        ("deck", np.int16, cards),
        ("events", np.int64, 2 * cards + 1),  # a card is drawn once, and laid once
    ]
    return np.zeros(count, np.dtype(fields, align=True))


@part
def words(setup: Setup, table: Table) -> int:
    return 1 if len(table.unlaid) == 1 else int(setup.words)


@part
def word_of(table: Table, card: int) -> int:
    return 0 if len(table.unlaid) == 1 else card >> 6


@part
def families_in(setup: Setup, cards: int) -> int:
    """The last card of each family that has any among these."""
    return int((plus(cards & setup.all_but_lasts, setup.all_but_lasts) | cards) & setup.lasts)


@part
def whole(setup: Setup, families: int) -> int:
    """Every card of those families."""
    return minus(families << 1, shifted_down(families, setup.family_size - 1))


@part
def thinned(setup: Setup, cards: int) -> int:
    """The cards without the first of each family."""
    return cards & minus(cards, shifted_down(families_in(setup, cards), setup.family_size - 1))


@part
def partner_of(setup: Setup, card: int) -> int:
    """The family that makes a book with this card's."""
    return int(setup.partner[setup.family_at[card]])


@subroutine
def partnered(setup: Setup, table: Table, cards: Array, seat: int, word: int) -> int:
    """The families of a word whose partners have any among a seat's `cards`, by word and seat."""
    families, found = families_in(setup, setup.every_card[word]), 0
    while families:
        partner = partner_of(setup, 64 * word + lowest(families))
        held = cards[word_of(table, partner), seat & 7] & setup.kin[partner & 63]
        found |= (held != 0) << lowest(families)
        families = but_lowest(families)
    return found


@part
def first_from(seats: int, seat: int) -> int:
    """The first of those seats that is met going left from this one, itself included."""
    return seat + lowest((seats | seats << SEATS) >> seat) & 7


@part
def left_of(setup: Setup, seat: int) -> int:
    return seat + 1 if seat + 1 < setup.players else 0


@part
def pond_size(setup: Setup, table: Table) -> int:
    return int(setup.cards - table.top)


@part
def hand_size(setup: Setup, table: Table, seat: int) -> int:
    size = count_bits(table.jokers[seat & 7])
    for word in range(words(setup, table)):
        size += count_bits(table.hands[word, seat & 7])
    return size


@part
def note(
    setup: Setup, table: Table, kind: int, seat: int, other: int, card: int, count: int
) -> None:
    if setup.recording:
        table.events[table.happened] = pack(kind, seat, other, card, count)
        table.happened += 1


@part
def take(setup: Setup, table: Table, seat: int, word: int, cards: int) -> None:
    table.hands[word, seat & 7] &= ~cards
    left = 0
    for each in range(words(setup, table)):
        left |= table.hands[each, seat & 7]
    table.holding &= ~((left == 0) << seat)


@part
def retire(setup: Setup, table: Table, seat: int, word: int, cards: int) -> None:
    """The cards leave a hand, and play."""
    take(setup, table, seat, word, cards)
    table.unlaid[word] &= ~cards
    table.idle_asks = 0


@part
def draw(table: Table, seat: int) -> int:
    card = int(table.deck[table.top & 0xFFFF] & 0xFFFF)
    table.top += 1
    table.idle_asks = 0
    if card >= JOKER:
        table.jokers[seat & 7] |= 1 << (card & 1)
    else:
        table.hands[word_of(table, card), seat & 7] |= 1 << (card & 63)
        table.holding |= 1 << seat
    return card
