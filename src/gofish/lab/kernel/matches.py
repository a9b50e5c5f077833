"""A match between the random and regular bots, for `simulate`."""

import numpy as np

from gofish.lab.kernel import deduction, duel
from gofish.lab.kernel.bits import plus, shifted_down, signed
from gofish.lab.kernel.bots import by_card, by_family
from gofish.lab.kernel.bots.choosing import Bots, blank_bots
from gofish.lab.kernel.compiling import Array, entry, part
from gofish.lab.kernel.events import ASK, pack, unpack
from gofish.lab.kernel.play import ask, deal, play, shuffle_deck
from gofish.lab.kernel.rng import STEP, mixed
from gofish.lab.kernel.settle import winners
from gofish.lab.kernel.setup import PLAYING, Setup, setup_of
from gofish.lab.kernel.table import Table, blank_tables, words
from gofish.lab.match import STRIDE, Match
from gofish.lab.tally import Outcomes


def play_deals(match: Match, start: int, count: int) -> Outcomes:
    return play_logged(match, start, count, 0, as_duel=duel.takes(match))[0]


def play_logged(
    match: Match, start: int, count: int, logged: int, *, as_duel: bool
) -> tuple[Outcomes, Array]:
    """Also the first `logged` moves of each game, by seating, move and deal."""
    rules = match.rules
    is_regular = np.array([entrant.name == "regular" for entrant in match.entrants])
    regulars = is_regular[np.array(match.seatings)] @ (1 << np.arange(match.players))
    named = rules.ask_for == "card"
    setup = setup_of(rules, match.players, recording=named or bool(regulars.any()))
    stream = signed(match.seed + start * STRIDE)
    room = duel.room_for(count) if as_duel else count
    outcomes = Outcomes.blank(match, room)
    log = np.zeros((len(regulars), logged, room), np.int64)
    if as_duel:
        duel.play(setup, stream, regulars, outcomes, log)
    else:
        deductions = deduction.blank_deductions(setup, by_card.PUBLIC + 1) if named else None
        tables, bots = blank_tables(setup, 1), blank_bots(setup)
        _play_deals(setup, tables, bots, deductions, stream, regulars, outcomes, log)
    return Outcomes(*(each[..., :count] for each in outcomes)), log


@part
def _play_by_family(setup: Setup, table: Table, bots: Bots, log: Array, number: int) -> int:
    asks = 0
    while table.ending == PLAYING:
        if setup.recording:
            by_family.follow(setup, table, bots)
        target, family = by_family.choose(setup, table, bots)
        if asks < len(log):
            log[asks, number] = pack(ASK, table.turn, target, family, 0)
        ask(setup, table, target, family)
        asks += 1
    return asks


@part
def _play_by_card(
    setup: Setup, table: Table, bots: Bots, deductions: Array, log: Array, number: int
) -> int:
    asks, moves, mover = 0, 0, -1
    deduction.start(setup, table, deductions[by_card.PUBLIC])
    while table.ending == PLAYING:
        by_card.follow(setup, table, bots, deductions)
        move = by_card.choose(setup, table, bots, deductions, mover)
        if moves < len(log):
            log[moves, number] = move
        play(setup, table, move)
        kind, mover, _, _, _ = unpack(move)
        asks, moves = asks + (kind == ASK), moves + 1
    return asks


@entry
def _play_deals(
    setups: Array,
    tables: Array,
    company: Array,
    deductions: Array | None,
    stream: int,
    regulars: Array,
    outcomes: Outcomes,
    log: Array,
) -> None:
    """`stream` is the state of the generator whose next draws seed the deals."""
    setup, table, bots = setups[0], tables[0], company[0]
    for number in range(outcomes.asks.shape[1]):
        stream = plus(stream, STEP)
        state = plus(mixed(stream), STEP)
        shuffle_deck(setup, table, mixed(state))
        for seating in range(len(regulars)):
            bots.regulars, bots.reasoning = regulars[seating], 0
            for seat in range(setup.players):
                state = plus(state, STEP)
                bots.rngs[seat] = shifted_down(mixed(state), 32)
                for word in range(words(setup, table)):
                    bots.known[word, seat] = bots.denied[word, seat] = bots.told[word, seat] = 0
            deal(setup, table, 0)
            # Numba settles this test as it compiles, so a match waits only for the bots it needs.
            if deductions is None:
                asks = _play_by_family(setup, table, bots, log[seating], number)
            else:
                asks = _play_by_card(setup, table, bots, deductions, log[seating], number)
            for seat in range(setup.players):
                outcomes.scores[seating, seat, number] = table.scores[seat]
            outcomes.winners[seating, number] = winners(setup, table)
            outcomes.asks[seating, number] = asks
            outcomes.endings[seating, number] = table.ending
