"""The compiled simulator: the rules of games that ask by family, and the random and regular bots.

It makes the same draws as the plain engine and its bots, so it plays the very same games.
`general` takes any such game. `duel` takes the commonest kind several times as fast.
"""

import numpy as np
from numba import config
from numpy.typing import NDArray

from gofish.engine.moves import Ask
from gofish.lab.kernel import duel, general
from gofish.lab.kernel.lanes import WIDTH
from gofish.lab.kernel.setup import Setup
from gofish.lab.match import Match
from gofish.lab.tally import Outcomes

if config.DISABLE_JIT:
    raise ImportError("NUMBA_DISABLE_JIT is set")


def fits_duel(match: Match) -> bool:
    rules = match.rules
    return match.players == 2 and not rules.jokers and len(rules.deck.families) <= duel.MAX_FAMILIES


def play_deals(match: Match, start: int, count: int) -> Outcomes:
    return _play(match, start, count, fits_duel(match), logged=0)[0]


def trace_deals(
    match: Match, start: int, count: int, *, as_duel: bool
) -> tuple[Outcomes, list[list[list[tuple[int, Ask]]]]]:
    """Also each game's (seat, ask) pairs, by seating and deal, to compare with the engine's."""
    longest = int(_play(match, start, count, as_duel, logged=0)[0].asks.max())
    # A duel logs a zero for each card of a refill.
    outcomes, log = _play(match, start, count, as_duel, logged=longest + len(match.rules.cards))
    families = tuple(match.rules.deck.cards_of)

    def moves(seating: int, deal: int) -> list[tuple[int, Ask]]:
        codes = filter(None, log[seating, :, deal].tolist())
        return [(code >> 12, Ask(code >> 8 & 15, families[code & 255])) for code in codes]

    return outcomes, [[moves(s, deal) for deal in range(count)] for s in range(len(log))]


def _play(
    match: Match, start: int, count: int, as_duel: bool, logged: int
) -> tuple[Outcomes, NDArray[np.int32]]:
    rules = match.rules
    setup = Setup.of(match, start)
    points = np.array([rules.points(family) for family in rules.deck.cards_of], np.int64)
    is_regular = np.array([entrant.name == "regular" for entrant in match.entrants])
    regulars = is_regular[np.array(match.seatings)].astype(np.int64)
    room = -(-count // WIDTH) * WIDTH if as_duel else count
    outcomes = Outcomes.blank(match, room)
    log = np.zeros((len(match.seatings), logged, room), np.int32)
    kernel = duel if as_duel else general
    kernel.play(setup, points, regulars, kernel.workspace(), outcomes, log)
    return Outcomes(*(each[..., :count] for each in outcomes)), log
