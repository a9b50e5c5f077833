"""One game of any size, and the rules that move its cards. Compare engine/settle.py.

Families are numbered in deck order, and hands, like sets of families, take a word for every 16.
"""

from typing import Any, TypeAlias

import numpy as np

from gofish.engine.deck import FAMILY_SIZES, JOKER_IDS, MAX_FAMILIES
from gofish.engine.rules import PLAYER_COUNTS
from gofish.lab.kernel.setup import ALL_BOOKS, FIRST_OUT, POND_AND_HAND, STALL, Setup, part
from gofish.lab.kernel.words import at_least, count_bits, nth_flag, present

JOKER = 255
PLAYING = -1
_SEATS = max(PLAYER_COUNTS)
_WORDS = -(-MAX_FAMILIES // 16)

Table: TypeAlias = Any
TABLE = np.dtype(
    [
        ("turn", np.int64),
        ("top", np.int64),  # the place in `deck` of the pond's top card
        ("cards_unlaid", np.int64),
        ("idle_asks", np.int64),
        ("holding", np.int64),  # flags the seats whose hands aren't empty
        ("unlaid", np.int64, _WORDS),
        ("hands", np.int64, (_SEATS, _WORDS)),
        ("naturals", np.int64, _SEATS),
        ("jokers", np.int64, _SEATS),
        ("scores", np.int64, _SEATS),
        # The families that a seat has been seen to hold, and to lack. The regular bot counts the
        # former, but a flag does as well: laying a family always takes all the cards counted.
        ("known", np.int64, (_SEATS, _WORDS)),
        ("denied", np.int64, (_SEATS, _WORDS)),
        ("rngs", np.int64, _SEATS),
        ("options", np.int64, (_SEATS, _WORDS)),  # the regular bot's working
        ("ranks", np.int64, (_SEATS, _WORDS)),
        ("points", np.int64, MAX_FAMILIES),
        ("deck", np.uint8, MAX_FAMILIES * max(FAMILY_SIZES) + len(JOKER_IDS)),
    ],
    align=True,
)


@part
def words(setup: Setup) -> int:
    return (setup.families + 15) >> 4


@part
def _flag(number: int) -> int:
    return 1 << (number & 15) * 4


@part
def _left_of(setup: Setup, seat: int) -> int:
    return seat + 1 if seat + 1 < setup.players else 0


@part
def _count(table: Table, seat: int, family: int) -> int:
    return int(table.hands[seat, family >> 4] >> (family & 15) * 4 & 15)


@part
def _give(table: Table, seat: int, family: int, count: int) -> None:
    table.hands[seat, family >> 4] += count * _flag(family)
    table.naturals[seat] += count
    table.holding |= _flag(seat)


@part
def _take(table: Table, seat: int, family: int, count: int) -> None:
    table.hands[seat, family >> 4] -= count * _flag(family)
    table.known[seat, family >> 4] &= ~_flag(family)
    table.naturals[seat] -= count
    table.holding &= ~(_flag(seat) * (table.naturals[seat] == 0))


@part
def _retire(table: Table, seat: int, family: int, count: int) -> None:
    _take(table, seat, family, count)
    table.unlaid[family >> 4] -= count * _flag(family)
    table.cards_unlaid -= count
    table.idle_asks = 0


@part
def _draw(table: Table, seat: int) -> int:
    card = int(np.int64(table.deck[table.top]))
    table.top += 1
    table.idle_asks = 0
    if card == JOKER:
        table.jokers[seat] += 1
    else:
        _give(table, seat, card, 1)
    return card


@part
def _forget_denials(setup: Setup, table: Table, seat: int) -> None:
    for word in range(words(setup)):
        table.denied[seat, word] = 0


@part
def _lay_spares(setup: Setup, table: Table) -> None:
    for word in range(words(setup)):
        spare = present(table.unlaid[word]) & ~at_least(table.unlaid[word], setup.book_size)
        for seat in range(setup.players if spare else 0):
            held = spare & present(table.hands[seat, word])
            for each in range(count_bits(held)):
                family = 16 * word + nth_flag(held, each)
                _retire(table, seat, family, _count(table, seat, family))


@part
def _lay_book(setup: Setup, table: Table, seat: int) -> bool:
    for jokers in range(min(table.jokers[seat], setup.book_size - 1) + 1):
        best = -1
        for word in range(words(setup)):
            ready = at_least(table.hands[seat, word], setup.book_size - jokers)
            while ready:
                family = 16 * word + nth_flag(ready, 0)
                ready &= ready - 1
                if best < 0 or table.points[family] > table.points[best]:
                    best = family
        if best >= 0:
            _retire(table, seat, best, setup.book_size - jokers)
            table.jokers[seat] -= jokers
            table.scores[seat] += table.points[best]
            return True
    return False


@part
def lay(setup: Setup, table: Table, seat: int) -> None:
    """Lay all that follows from one seat's getting cards."""
    while True:
        if setup.jokers:
            _lay_spares(setup, table)
        if not _lay_book(setup, table, seat):
            return


@part
def deal(setup: Setup, table: Table) -> None:
    table.turn = table.top = table.holding = 0
    table.cards_unlaid = setup.families * setup.family_size
    for word in range(words(setup)):
        table.unlaid[word] = 0
    for family in range(setup.families):
        table.unlaid[family >> 4] += setup.family_size * _flag(family)
    for seat in range(setup.players):
        table.naturals[seat] = table.jokers[seat] = table.scores[seat] = 0
        for word in range(words(setup)):
            table.hands[seat, word] = table.known[seat, word] = table.denied[seat, word] = 0
    seat = 0
    for _ in range(setup.dealt):
        _draw(table, seat)
        seat = _left_of(setup, seat)
    for seat in range(setup.players):
        lay(setup, table, seat)


@part
def ask(setup: Setup, table: Table, target: int, family: int) -> None:
    seat, word, flag = table.turn, family >> 4, _flag(family)
    table.idle_asks += 1
    table.denied[target, word] |= flag
    count = _count(table, target, family)
    got_it = count > 0
    if got_it:
        _take(table, target, family, count)
        _give(table, seat, family, count)
    elif table.top < setup.cards:
        got_it = _draw(table, seat) == family and setup.lucky_draw != 0
        if not got_it:
            _forget_denials(setup, table, seat)
    if got_it or setup.must_hold:
        table.known[seat, word] |= flag
        table.denied[seat, word] &= ~flag
    if not got_it:
        table.turn = target if setup.turn_to_asked else _left_of(setup, seat)


@part
def settle(setup: Setup, table: Table, mover: int) -> int:
    """Lay, refill and move the turn until someone can ask. Returns PLAYING or the ending."""
    everyone = 0x11111111 >> 4 * (_SEATS - setup.players)
    seat = mover
    while True:
        lay(setup, table, seat)
        pond = setup.cards - table.top
        if not table.cards_unlaid:
            return ALL_BOOKS
        someone_out = table.holding != everyone
        if someone_out and (
            setup.ending == FIRST_OUT or (setup.ending == POND_AND_HAND and not pond)
        ):
            return setup.ending
        if table.idle_asks >= setup.stall_limit:
            return STALL
        if not someone_out:
            return PLAYING
        if pond and not setup.refill_one:
            seat, cards = mover, min(pond, setup.hand_size)
            while table.naturals[seat]:
                seat = _left_of(setup, seat)
        elif pond and not table.naturals[table.turn]:
            seat, cards = table.turn, 1
        elif table.naturals[table.turn] and table.holding != _flag(table.turn):
            return PLAYING
        else:
            table.turn = _left_of(setup, table.turn)
            continue
        for _ in range(cards):
            _draw(table, seat)
        _forget_denials(setup, table, seat)
