"""What the bots at a table remember, and how they draw one of their best asks."""

from typing import Any, TypeAlias

import numpy as np

from gofish.lab.kernel.bits import count_bits, lowest, nth, nth_of_eight, shifted_down
from gofish.lab.kernel.compiling import Array, part
from gofish.lab.kernel.legality import ask_targets, askable
from gofish.lab.kernel.setup import SEATS, Setup
from gofish.lab.kernel.table import Table, families_in, partnered, room_for, thinned, whole, words

Bots: TypeAlias = Any


def blank_bots(setup: Array) -> Array:
    by_word_and_seat = np.int64, (room_for(setup), SEATS)
    fields = [
        ("regulars", np.int64),  # the seats that have that bot
        ("rngs", np.int64, 2 * SEATS),  # each bot's, then that of the regular which it turns to
        ("longer", *by_word_and_seat),  # by n: the families of which the chooser has more than n
        ("options", *by_word_and_seat),
        ("ranks", *by_word_and_seat),
        # By family: those that a seat has been seen to hold, and to lack. With partners, `known`
        # counts the cards, by setting that many of the family's bits from the last down.
        ("known", *by_word_and_seat),
        ("denied", *by_word_and_seat),
        # By card:
        ("reasoning", np.int64),  # the seats that have a deduction of their own by now
        ("misses", np.int64),
        ("told", *by_word_and_seat),
    ]
    return np.zeros(1, fields)


@part
def count_asks(setup: Setup, table: Table) -> int:
    """Of any one target."""
    count = 0
    for word in range(words(setup, table)):
        count += count_bits(askable(setup, table, word))
    return count


@part
def _nth_option(setup: Setup, options: int, n: int) -> int:
    """If a family's bits can hold the count of families so far, a product makes every count."""
    if setup.by_card or count_bits(options) >> setup.family_size:
        return nth(options, n)
    so_far = shifted_down(options, setup.family_size - 1) * setup.firsts
    return lowest(setup.lasts & ~families_in(setup, so_far ^ (n + 1) * setup.firsts)) & 63


@part
def any_ask(setup: Setup, table: Table, draw: int) -> tuple[int, int]:
    """The target and the card of one of the legal asks."""
    targets, word, options = ask_targets(setup, table), 0, askable(setup, table, 0)
    count = count_bits(options) if words(setup, table) == 1 else count_asks(setup, table)
    # The quotient and remainder of a place among the legal moves, without dividing.
    scaled = draw * count_bits(targets)
    place = (scaled & 0xFFFFFFFF) * count >> 32
    while word + 1 < words(setup, table) and place >= count_bits(options):
        place -= count_bits(options)
        word += 1
        options = askable(setup, table, word)
    return nth_of_eight(targets, scaled >> 32), 64 * word + _nth_option(setup, options, place)


@part
def prefer(options: int, rank: int, better: int) -> tuple[int, int]:
    """Keep the better options, if there are any, and add to the rank a bit that says whether."""
    kept = options & better
    return (kept if kept else options), 2 * rank + (kept != 0)


@part
def measure_hand(setup: Setup, table: Table, bots: Bots) -> None:
    for word in range(words(setup, table)):
        cards = table.hands[word, table.turn & 7]
        if setup.partners:
            cards = partnered(setup, table, table.hands, table.turn, word)
        for count in range(setup.book_size - 1):
            bots.longer[word, count] = whole(setup, families_in(setup, cards))
            cards = thinned(setup, cards)


@part
def prefer_longest(setup: Setup, bots: Bots, word: int, options: int, rank: int) -> tuple[int, int]:
    """The hand must have been measured."""
    for count in range(setup.book_size - 1):
        options, rank = prefer(options, rank, bots.longer[word, count])
    return options, rank


@part
def best_ask(setup: Setup, table: Table, bots: Bots, draw: int) -> tuple[int, int]:
    """Draw among the options of the highest rank, by target and then in deck order."""
    best = equals = 0
    for target in range(setup.players):
        for word in range(words(setup, table)):
            rank = bots.ranks[word, target]
            count = count_bits(bots.options[word, target])
            equals = equals * (rank <= best) + count * (rank >= best)
            best = max(best, rank)
    place, chosen, chosen_place = draw * equals >> 32, 0, 0
    for target in range(setup.players):
        for word in range(words(setup, table)):
            chosen = word * SEATS + target if place >= 0 else chosen
            chosen_place = place if place >= 0 else chosen_place
            place -= count_bits(bots.options[word, target]) * (bots.ranks[word, target] == best)
    word, target = chosen >> 3, chosen & 7
    return target, 64 * word + _nth_option(setup, bots.options[word, target], chosen_place)
