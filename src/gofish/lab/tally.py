"""Outcomes added up in whole numbers, so that the totals don't depend on how work was shared."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from gofish.engine.events import Ending
from gofish.lab.match import Match

ENDINGS: tuple[Ending, ...] = get_args(Ending)
WIN = 840  # one win, in parts that any number of winners up to eight can share

_PART_OF_WIN = np.array([0] + [WIN // seats.bit_count() for seats in range(1, 256)], np.int32)


class Outcomes(NamedTuple):
    """How a batch of games ended. The first index is the seating, and the last the deal."""

    scores: NDArray[np.int32]  # with the seat in between
    winners: NDArray[np.int32]  # a bit for each seat
    asks: NDArray[np.int32]
    endings: NDArray[np.int32]  # places in ENDINGS

    @staticmethod
    def blank(match: Match, deals: int) -> "Outcomes":
        games = len(match.seatings)
        scores = np.zeros((games, match.players, deals), np.int32)
        return Outcomes(scores, *np.zeros((3, games, deals), np.int32))


@dataclass(frozen=True)
class Sums:
    """Of a quantity that is measured once for each deal."""

    total: int = 0
    squares: int = 0

    @staticmethod
    def of(by_deal: NDArray[np.int32]) -> "Sums":
        wide = by_deal.astype(np.int64)
        return Sums(int(wide.sum()), int(wide @ wide))

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(self.total + other.total, self.squares + other.squares)


@dataclass(frozen=True)
class Tally:
    deals: int
    wins: tuple[Sums, ...]
    scores: tuple[Sums, ...]
    seat_wins: tuple[Sums, ...]
    asks: Sums
    ties: int
    lengths: Counter[int]
    endings: Counter[int]

    @staticmethod
    def of(match: Match, outcomes: Outcomes) -> "Tally":
        deals = outcomes.asks.shape[1]
        wins, scores = np.zeros((2, len(match.entrants), deals), np.int32)
        seat_wins = np.zeros((match.players, deals), np.int32)
        parts = _PART_OF_WIN.take(outcomes.winners)
        for game, seating in enumerate(match.seatings):
            for seat, entrant in enumerate(seating):
                won = (outcomes.winners[game] >> seat & 1) * parts[game]
                wins[entrant] += won
                seat_wins[seat] += won
                scores[entrant] += outcomes.scores[game, seat]
        outright = WIN // (match.players // 2 if match.rules.teams else 1)
        return Tally(
            deals=deals,
            wins=tuple(map(Sums.of, wins)),
            scores=tuple(map(Sums.of, scores)),
            seat_wins=tuple(map(Sums.of, seat_wins)),
            asks=Sums.of(outcomes.asks.sum(axis=0, dtype=np.int32)),
            ties=int(np.count_nonzero(parts != outright)),
            lengths=_counted(outcomes.asks),
            endings=_counted(outcomes.endings),
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            deals=self.deals + other.deals,
            wins=tuple(map(Sums.__add__, self.wins, other.wins)),
            scores=tuple(map(Sums.__add__, self.scores, other.scores)),
            seat_wins=tuple(map(Sums.__add__, self.seat_wins, other.seat_wins)),
            asks=self.asks + other.asks,
            ties=self.ties + other.ties,
            lengths=self.lengths + other.lengths,
            endings=self.endings + other.endings,
        )


def _counted(values: NDArray[np.int32]) -> Counter[int]:
    counts = np.bincount(values.ravel())
    seen = np.flatnonzero(counts)
    return Counter(dict(zip(seen.tolist(), counts[seen].tolist(), strict=True)))
