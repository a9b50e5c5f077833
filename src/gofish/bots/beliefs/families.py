"""The chance that each ask hits, where asks are by family."""

from gofish.bots.expert.families import position
from gofish.bots.expert.family_features import estimate
from gofish.bots.expert.family_notes import DRAWN, KNOWN, Notes
from gofish.engine.moves import Ask
from gofish.engine.view import View


def family_hit_chances(view: View) -> dict[Ask, float]:
    notes = Notes(view)
    notes.update(view)
    rough = estimate(position(view, notes), view.rules).chance[..., 0]
    chances = {}
    for ask in view.legal_moves:
        assert isinstance(ask, Ask)
        marks = notes.marks[:, ask.target, notes.column[ask.what]]
        chance = rough[(ask.target - view.turn) % view.players - 1, notes.column[ask.what]]
        unsure = min(max(float(chance), 0.001), 0.999) if marks[DRAWN] else 0.0
        chances[ask] = 1.0 if marks[KNOWN] else unsure
    return chances
