"""The expert where asks are by family."""

import numpy as np

from gofish.bots.bot import pick_best
from gofish.bots.expert.family_features import Positions, estimate
from gofish.bots.expert.family_notes import KNOWN, Notes
from gofish.engine.moves import Move
from gofish.engine.rng import Rng
from gofish.engine.view import View


class FamilyExpert:
    def __init__(self, seed: int | None = None) -> None:
        self._rng = Rng(seed)
        self._notes: Notes | None = None

    def choose(self, view: View) -> Move | None:
        if not view.legal_moves:
            return None
        notes = self._notes = self._notes or Notes(view)
        notes.update(view)
        at = position(view, notes)
        chances = estimate(at, view.rules).chance[..., 0]

        def rank(ask):  # type: ignore[no-untyped-def]
            column = notes.column[ask.what]
            chance = chances[(ask.target - view.turn) % view.players - 1, column]
            shown = at.marks[KNOWN, 0, column, 0] > 0
            return chance > 0.99, chance > 0, at.own[column, 0] + shown, chance

        return pick_best(view.legal_moves, rank, self._rng)


def position(view: View, notes: Notes) -> Positions:
    """The view of the player on turn, as a batch of one position."""
    seats = [*range(view.turn, view.players), *range(view.turn)]
    with_cards = {view.turn} | {move.target for move in view.legal_moves}
    parts = (
        notes.marks[:, seats],
        notes.habits[:, seats],
        notes.count(view.hand),
        notes.unlaid,
        [view.hand_sizes[seat] for seat in seats],
        [view.scores[seat] for seat in seats],
        [seat in with_cards for seat in seats],
        view.pond_size,
    )
    return Positions(*(np.asarray(part, np.float32)[..., None] for part in parts))
