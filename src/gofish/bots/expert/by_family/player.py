"""The expert where asks are by family: notes on public play, scored by a trained network."""

from pathlib import Path

import numpy as np

from gofish.bots.expert.by_family.features import Positions, describe, estimate
from gofish.bots.expert.by_family.network import forward
from gofish.bots.expert.by_family.notes import KNOWN, Floats, Notes
from gofish.bots.expert.by_family.partners import PartnerNotes
from gofish.bots.expert.by_family.playouts import points_of
from gofish.bots.expert.by_family.search import best_ask, is_endgame, try_asks
from gofish.bots.expert.outlook import Prospects, modelled_chances
from gofish.bots.expert.weights import Network, weights_for
from gofish.engine.moves import Ask, Move
from gofish.engine.rng import Rng
from gofish.engine.view import View

# It picks among near-equal asks by chance, so that a choice says less about its hand.
DECISIVENESS = 4.0
# Near the end, a chance of winning rests on playouts, and the model counts as a few more of them.
_WORLDS_FOR_A_CHANCE, _WORTH_OF_THE_MODEL = 64, 16


class FamilyExpert:
    def __init__(self, seed: int | None = None, weights: Path | None = None) -> None:
        self._rng = Rng(seed)
        self._weights = weights
        self._notes: Notes | None = None

    def choose(self, view: View) -> Move | None:
        if not view.legal_moves:
            return None
        at, asks, scores = self._weigh(view)
        ladder = _shares(scores * DECISIVENESS).cumsum()
        rung = ladder[-1] * self._rng.below(1 << 24) / (1 << 24)
        row = int(ladder.searchsorted(rung, side="right"))
        if is_endgame(at, view.rules):
            row = best_ask(
                at, view.rules, self._network(view), asks, scores, row, self._rng.next64()
            )
        return _ask(view, *asks[row])

    def preferences(self, view: View) -> dict[Ask, float]:
        """How much it likes each legal ask, as shares that add up to 1."""
        liking = {move: 0.0 for move in view.legal_moves if isinstance(move, Ask)}
        if liking:
            _, asks, scores = self._weigh(view)
            for ask, share in zip(asks.tolist(), _shares(scores).tolist(), strict=True):
                liking[_ask(view, *ask)] = share
        return liking

    def win_chances(self, view: View) -> dict[Move, float]:
        chances = modelled_chances(view, self.prospects(view))
        at, asks, _ = self._weigh(view)
        if not is_endgame(at, view.rules):
            return chances
        rng = np.random.default_rng(len(view.events))
        wins = try_asks(at, view.rules, self._network(view), asks, _WORLDS_FOR_A_CHANCE, rng)
        return {
            ask: float(won.sum() + chance * _WORTH_OF_THE_MODEL) / (len(won) + _WORTH_OF_THE_MODEL)
            for (ask, chance), won in zip(chances.items(), wins, strict=True)
        }

    def prospects(self, view: View) -> Prospects:
        at, asks, scores = self._weigh(view)
        likely, unlaid = estimate(at, view.rules), at.unlaid[:, 0]
        known, share, hidden = at.marks[KNOWN, ..., 0], likely.share[..., 0], likely.hidden[:, 0]
        held = np.vstack([at.own.T, known[1:] + share * hidden])
        moves = [_ask(view, *ask) for ask in asks]
        hits = likely.chance[asks[:, 0] - 1, asks[:, 1], 0]
        return Prospects(
            unlaid // view.rules.cards_per_book * points_of(view.rules),
            held / np.maximum(unlaid, 1),
            known / np.maximum(unlaid, 1),
            (held[0] > 0) * np.minimum(share.sum(axis=0), 1) ** hidden,
            dict(zip(moves, (scores.max() - scores).tolist(), strict=True)),
            dict(zip(moves, hits.tolist(), strict=True)),
        )

    def _network(self, view: View) -> Network:
        return weights_for(view.rules, view.players, self._weights)["chooser"]

    def _weigh(self, view: View) -> tuple[Positions, np.ndarray, Floats]:
        """The (seats to the left, family's column) of each ask worth making, and its score."""
        kind = PartnerNotes if view.rules.pair_with == "partner" else Notes
        notes = self._notes = kind.kept_up(self._notes, view)
        inputs, choices = describe(at := position(view, notes), view.rules)
        scores = forward(self._network(view), inputs).scores
        return at, np.column_stack((choices.target, choices.column[inputs.family_of_ask])), scores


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
    at = Positions(*(np.asarray(part, np.float32)[..., None] for part in parts))
    return notes.as_pairs(at) if isinstance(notes, PartnerNotes) else at


def _ask(view: View, steps: int, column: int) -> Ask:
    return Ask(int(view.turn + steps) % view.players, view.rules.deck.families[column].id)


def _shares(scores: Floats) -> np.ndarray:
    odds = np.exp(scores - scores.max(), dtype=np.float64)
    return np.asarray(odds / odds.sum())
