"""The bots where asks are by family."""

from gofish.lab.kernel.bits import shifted_down
from gofish.lab.kernel.bots.choosing import (
    Bots,
    any_ask,
    best_ask,
    measure_hand,
    prefer,
    prefer_longest,
)
from gofish.lab.kernel.compiling import part, subroutine
from gofish.lab.kernel.events import ASK, BOOK, DREW, FISHED, SPARE, unpack
from gofish.lab.kernel.legality import ask_targets, askable
from gofish.lab.kernel.rng import next32
from gofish.lab.kernel.setup import Setup
from gofish.lab.kernel.table import (
    Table,
    families_in,
    hand_size,
    partner_of,
    partnered,
    word_of,
    words,
)


@part
def follow(setup: Setup, table: Table, bots: Bots) -> None:
    """The plain bot counts known cards, but laying a family always takes all that it counted."""
    if setup.partners:
        _follow_partners(setup, table, bots)
        return
    for number in range(table.happened):
        kind, seat, target, card, count = unpack(table.events[number])
        word, family = word_of(table, card), setup.kin[card & 63]
        if kind == ASK:
            bots.known[word, target] &= ~family
            bots.denied[word, target] |= family
        if kind == FISHED or (kind == ASK and count | setup.must_hold):
            bots.known[word, seat] |= family
            bots.denied[word, seat] &= ~family
        elif kind == DREW:
            for each in range(words(setup, table)):
                bots.denied[each, seat] = 0
        elif kind in (BOOK, SPARE):
            bots.known[word, seat] &= ~family


@part
def _count(setup: Setup, table: Table, bots: Bots, seat: int, card: int, change: int) -> None:
    """Note one more card of its family, or one fewer, or with 0 at least one."""
    word, family = word_of(table, card), setup.kin[card & 63]
    known = bots.known[word, seat] & family
    known = known << 1 if change < 0 else shifted_down(known, change) | setup.lasts
    bots.known[word, seat] = bots.known[word, seat] & ~family | known & family
    if change >= 0:
        bots.denied[word, seat] &= ~family


@subroutine
def _follow_partners(setup: Setup, table: Table, bots: Bots) -> None:
    for number in range(table.happened):
        kind, seat, target, card, count = unpack(table.events[number])
        if kind == ASK:
            if setup.must_hold:
                _count(setup, table, bots, seat, partner_of(setup, card), 0)
            if not count or partner_of(setup, card) == card:
                bots.denied[word_of(table, card), target] |= setup.kin[card & 63]
            _count(setup, table, bots, target, card, -1)
        if kind == FISHED or (kind == ASK and count):
            _count(setup, table, bots, seat, card, 1)
        elif kind == DREW:
            for word in range(words(setup, table)):
                bots.denied[word, seat] = 0
        elif kind == BOOK:
            _count(setup, table, bots, seat, card, -1)
            _count(setup, table, bots, seat, partner_of(setup, card), -1)


@part
def choose(setup: Setup, table: Table, bots: Bots) -> tuple[int, int]:
    """The target and the family that the seat on turn asks for."""
    draw = next32(bots.rngs, table.turn & 7)
    if not bots.regulars >> table.turn & 1:
        return any_ask(setup, table, draw)
    measure_hand(setup, table, bots)
    targets = ask_targets(setup, table)
    for word in range(words(setup, table)):
        wanted = askable(setup, table, word)
        for target in range(setup.players):
            options = wanted * (targets >> target & 1)
            options, rank = prefer(options, int(options != 0), bots.known[word, target])
            denied = bots.denied[word, target]
            if setup.partners:
                # It can't hold a family and its partner too, unless they are one and the same.
                known = families_in(setup, bots.known[word, target])
                denied |= partnered(setup, table, bots.known, target, word) & ~known
            options, rank = prefer(options, rank, ~denied)
            options, rank = prefer_longest(setup, bots, word, options, rank)
            bots.options[word, target] = options
            bots.ranks[word, target] = rank << 16 | hand_size(setup, table, target)
    return best_ask(setup, table, bots, draw)
