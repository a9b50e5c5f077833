"""Any game that asks by family, one game at a time: the bots, and the loop over deals."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gofish.lab.kernel.setup import Setup, entry, part
from gofish.lab.kernel.table import JOKER, PLAYING, TABLE, Table, ask, deal, settle, words
from gofish.lab.kernel.words import FLAGS, count_bits, mixed, nth_flag, present, stepped, top_half
from gofish.lab.tally import Outcomes

Array = NDArray[Any]


def workspace() -> Array:
    return np.zeros(1, TABLE)


@part
def _shuffle(setup: Setup, table: Table, state: int) -> None:
    deck, size = table.deck, setup.family_size
    for family in range(setup.families):
        for place in range(family * size, (family + 1) * size):
            deck[place] = family
    for place in range(setup.families * size, setup.cards):
        deck[place] = JOKER
    for place in range(setup.cards - 1, 0, -1):
        state = stepped(state)
        other = top_half(state) * (place + 1) >> 32
        deck[place], deck[other] = deck[other], deck[place]


@part
def _askable(setup: Setup, table: Table, word: int) -> int:
    return present(table.hands[table.turn, word] if setup.must_hold else table.unlaid[word])


@part
def _random_ask(setup: Setup, table: Table, draw: int) -> tuple[int, int]:
    targets = table.holding ^ 1 << 4 * table.turn
    families = 0
    for word in range(words(setup)):
        families += count_bits(_askable(setup, table, word))
    # The quotient and remainder of a place among the legal moves, without dividing.
    scaled = draw * count_bits(targets)
    target, place = nth_flag(targets, scaled >> 32), (scaled & 0xFFFFFFFF) * families >> 32
    word, options = 0, _askable(setup, table, 0)
    while place >= count_bits(options):
        place -= count_bits(options)
        word += 1
        options = _askable(setup, table, word)
    return target, 16 * word + nth_flag(options, place)


@part
def _prefer(options: int, rank: int, better: int) -> tuple[int, int]:
    kept = options & better
    return (kept if kept else options), 2 * rank + (kept != 0)


@part
def _regular_ask(setup: Setup, table: Table, draw: int) -> tuple[int, int]:
    """Find the best asks of each target in each word, then draw among the best of those."""
    best = equals = 0
    for target in range(setup.players):
        can_ask = (table.holding ^ 1 << 4 * table.turn) >> 4 * target & 1
        for word in range(words(setup)):
            hand = table.hands[table.turn, word]
            options = _askable(setup, table, word) * can_ask
            options, rank = _prefer(options, int(options != 0), table.known[target, word])
            options, rank = _prefer(options, rank, ~table.denied[target, word])
            options, rank = _prefer(options, rank, hand >> 2 & FLAGS)
            options, rank = _prefer(options, rank, hand >> 1 & FLAGS)
            options, rank = _prefer(options, rank, hand & FLAGS)
            rank = rank << 16 | table.naturals[target] + table.jokers[target]
            table.options[target, word], table.ranks[target, word] = options, rank
            equals = equals * (rank <= best) + count_bits(options) * (rank >= best)
            best = max(best, rank)
    place = draw * equals >> 32
    for target in range(setup.players):
        for word in range(words(setup)):
            options = table.options[target, word] * (table.ranks[target, word] == best)
            if place < count_bits(options):
                return target, 16 * word + nth_flag(options, place)
            place -= count_bits(options)
    raise AssertionError("A seat on turn always has an ask.")


@part
def _winners(setup: Setup, table: Table) -> int:
    best, winners = -1, 0
    for seat in range(setup.players):
        cards = table.naturals[seat] + table.jokers[seat]
        standing = table.scores[seat] << 16 | cards * setup.most_cards
        winners = winners * (standing <= best) | (standing >= best) << seat
        best = max(best, standing)
    return winners


@part
def _play_game(
    setup: Setup, table: Table, regulars: Array, log: Array, number: int
) -> tuple[int, int]:
    """The number of asks, and the ending."""
    deal(setup, table)
    seat = asks = 0
    while True:
        ending = settle(setup, table, seat)
        if ending != PLAYING:
            return asks, ending
        seat = table.turn
        table.rngs[seat] = stepped(table.rngs[seat])
        draw = top_half(table.rngs[seat])
        if regulars[seat]:
            target, family = _regular_ask(setup, table, draw)
        else:
            target, family = _random_ask(setup, table, draw)
        if asks < len(log):
            log[asks, number] = seat << 12 | target << 8 | family
        asks += 1
        ask(setup, table, target, family)


@entry
def play(
    setup: Setup, points: Array, regulars: Array, space: Array, outcomes: Outcomes, log: Array
) -> None:
    """Fill `outcomes`, and as much of the log as fits."""
    table, stream = space[0], setup.stream
    for family in range(setup.families):
        table.points[family] = points[family]
    for number in range(outcomes.asks.shape[1]):
        stream = stepped(stream)
        state = stepped(mixed(stream))
        _shuffle(setup, table, mixed(state))
        for seating in range(len(regulars)):
            for seat in range(setup.players):
                state = stepped(state)
                table.rngs[seat] = top_half(state)
            asks, ending = _play_game(setup, table, regulars[seating], log[seating], number)
            for seat in range(setup.players):
                outcomes.scores[seating, seat, number] = table.scores[seat]
            outcomes.winners[seating, number] = _winners(setup, table)
            outcomes.asks[seating, number] = asks
            outcomes.endings[seating, number] = ending
