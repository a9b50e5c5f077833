"""Whether a teammate would make more of the turn, where a right claim lets it be passed on.

The network was trained on no such choice, so it is made by a rule.
"""

import numpy as np

from gofish.bots.expert.by_card.notes import Notes
from gofish.bots.expert.by_card.options import Seating
from gofish.bots.expert.by_card.reading import Reading


def better_placed(notes: Notes, reading: Reading, seats: Seating) -> int | None:
    """The teammate who should have the turn, in a batch of one game, or None to keep it."""
    seat, mates = int(reading.seat[0]), np.flatnonzero(seats.mates & (notes.sizes > 0))
    if not len(mates):
        return None
    if seats.rivals.any():
        worth = _chances_of_a_hit(reading, seats)
    else:
        # Only claims are left, and whoever holds most unseen cards has least to guess.
        worth = (notes.sizes - notes.shown.sum(axis=0))[:, 0]
    best = int(mates[worth[mates].argmax()])
    return best if worth[best] > worth[seat] else None


def _chances_of_a_hit(reading: Reading, seats: Seating) -> np.ndarray:
    """By place: about how likely its best ask is to hit."""
    with_rivals = (reading.chance * seats.rivals)[..., 0]
    own = with_rivals.max(axis=(1, 2)) * reading.hand.any(axis=(1, 2))
    # A teammate can't see this hand, so it goes by what the table knows.
    findable = np.minimum(with_rivals, reading.public_chance[..., 0]).max(axis=(1, 2))
    chances = (reading.holds_some[..., 0] * findable[:, None]).max(axis=0)
    chances[reading.seat[0]] = own.max()
    return np.asarray(chances)
