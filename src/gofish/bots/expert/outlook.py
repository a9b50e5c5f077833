"""The chance of winning after each move: how the position stands, less what the move gives up.

The first is a logistic model of a few facts about each side, which `benchmarks/win_chances.py` fits
and measures. `benchmarks/move_costs.py` does the same for the second.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gofish.bots.expert.weights import SHIPPED, kind_of_table
from gofish.engine.moves import Move
from gofish.engine.view import View

Reals = NDArray[np.floating]

MODELS, COSTS = SHIPPED / "outlook.json", SHIPPED / "costs.json"
_WORST_REGRET = 30


class Prospects(NamedTuple):
    """A side is a player or a team. Sides count leftwards from the one on turn."""

    stake: Reals  # family: the points still to be won from it
    held: Reals  # side, family: the share of its cards that the side is expected to hold
    shown: Reals  # side, family: the share that the whole table has seen there
    sweep: Reals  # family: the chance that the player on turn could gather it now
    regrets: dict[Move, float]  # how far the network scores each move below its favourite
    hits: dict[Move, float]  # the chance that each of them hits, or 1 if it is no ask


def facts(view: View, prospects: Prospects) -> tuple[Reals, NDArray[np.bool_]]:
    """A row of facts for each side, and which sides can still win."""
    stake, held, shown, sweep, *_ = prospects
    sides, left = np.arange(len(held)), stake.sum()
    scores = np.array(view.scores)[(view.turn + sides) % view.players]
    on_turn, has_last_word = sides == 0, sides == view.pond_size % len(sides)
    nearness = 1 / (1 + view.pond_size / 4)
    in_points = [
        scores,
        held @ stake,
        held**2 @ stake,
        held**4 @ stake,
        shown @ stake,
        on_turn * (sweep @ stake),
        on_turn * (sweep**3 @ stake),
        on_turn * left * nearness,
        has_last_word * left * nearness * view.rules.pond,
    ]
    return np.array(in_points).T / _spread(stake), scores + left >= scores.max()


def shares_of_win(model: Reals, rows: Reals, may_win: NDArray[np.bool_]) -> Reals:
    """By side, which is the last axis of the answer."""
    strength = np.where(may_win, rows @ model, -np.inf)
    odds = np.exp(strength - strength.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def shortfalls(regret: Any, hit_forgone: Any, share_left: Any) -> Reals:
    """The facts that price a move, along a new last axis. Each argument may be an array.

    The network is just as decided where little hangs on it. Its dislike costs points only late in
    a game, or where its favourite is likelier to hit.
    """
    dislike = np.minimum(regret, _WORST_REGRET) / _WORST_REGRET
    lateness = 1.1 - share_left
    return np.stack([dislike**2 * lateness, dislike * np.maximum(hit_forgone, 0)], axis=-1)


class Appraisal:
    """One position, for the player on turn."""

    def __init__(self, view: View, prospects: Prospects) -> None:
        self.regrets, self._hits = prospects.regrets, prospects.hits
        self.favourite = min(self.regrets, key=self.regrets.__getitem__)
        kind = kind_of_table(view.rules, view.players)
        self._model, self._prices = _fitted(MODELS)[kind], _fitted(COSTS)[kind]
        self._rows, self._may_win = facts(view, prospects)
        self._spread = _spread(prospects.stake)
        self._share_left = len(view.open_families) / len(view.rules.deck.families)

    def cost(self, move: Move, most_forgone: float = 1) -> float:
        """The points of its lead that a move among `regrets` gives up, beside the favourite.

        No more than `most_forgone` of the favourite's better chance of a hit is counted.
        """
        forgone = self._hits[self.favourite] - self._hits[move]
        return self._priced(self.regrets[move], min(forgone, most_forgone))

    def cost_of_a_sure_miss(self) -> float:
        """For one that the network doesn't even consider."""
        return self._priced(_WORST_REGRET / 2, self._hits[self.favourite])

    def chance(self, cost: float = 0) -> float:
        """The expected share of the win after a move that costs so much."""
        rows = self._rows.copy()
        rows[0, 0] -= cost / self._spread
        return float(shares_of_win(self._model, rows, self._may_win)[0])

    def _priced(self, regret: float, forgone: float) -> float:
        return float(shortfalls(regret, forgone, self._share_left) @ self._prices)


def modelled_chances(view: View, prospects: Prospects) -> dict[Move, float]:
    appraisal = Appraisal(view, prospects)
    return {move: appraisal.chance(appraisal.cost(move)) for move in prospects.regrets}


def _spread(stake: Reals) -> float:
    """Luck has the more say, the more there is still to win."""
    return float(np.sqrt((stake**2).sum() + 0.5))


@cache
def _fitted(path: Path) -> dict[str, Reals]:
    return {kind: np.array(model) for kind, model in json.loads(path.read_bytes()).items()}
