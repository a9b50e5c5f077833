"""The moves that the expert considers."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gofish.bots.expert.by_card.notes import Batch, Bools, Floats, Ints, Notes
from gofish.bots.expert.by_card.reading import Reading

ASK, CLAIM, PASS = range(3)

_WORTH_CONSIDERING = 0.4  # the least chance at which it thinks of claiming while it could ask
# Play has stopped moving after so many misses in a row for each player, or asks since a book.
_PATIENCE = 3
IDLE_ASKS = 120


@dataclass
class Seating(Batch):
    """The table as the player on turn sees it."""

    me: Bools  # by place
    mates: Bools
    rivals: Bools  # those who have cards
    claim_chance: Floats  # by family
    sure_claim: Bools


class Options(NamedTuple):
    """One entry for each move, game by game. A claim's target is the seat itself."""

    game: Ints
    family: Ints
    card: Ints
    target: Ints
    kind: Ints

    def only(self, wanted: Bools | Ints) -> "Options":
        return Options(*(column[wanted] for column in self))


def seating(notes: Notes, reading: Reading) -> Seating:
    sides = notes.sides()
    me = np.arange(len(sides))[:, None] == reading.seat
    ours = sides[:, None] == sides[reading.seat]
    rivals = ~ours & (sides >= 0)[:, None] & (notes.sizes > 0)
    claim_chance = (reading.chance * ours).max(axis=2).prod(axis=1)
    sure_claim = (reading.placed & ours).any(axis=2).all(axis=1)
    return Seating(me, ours & ~me, rivals, claim_chance, sure_claim)


def is_pressed(players: int, misses: Ints, idle_asks: Ints) -> Bools:
    return (misses >= _PATIENCE * players) | (idle_asks >= IDLE_ASKS)


def options(
    notes: Notes, reading: Reading, seats: Seating, nameable: Bools, pressed: Bools
) -> Options:
    """Where `pressed`, only moves that bring the end nearer: a claim, or an ask that may hit.

    Asks are for cards that are `nameable`.
    """
    hand = reading.hand
    wanted = hand.any(axis=1, keepdims=True) & nameable
    offered = wanted[:, :, None] & seats.rivals
    hopeful = offered & reading.possible
    has_hope = hopeful.any(axis=(0, 1, 2))
    offered &= hopeful | ~(pressed & (has_hope | notes.rules.teams))
    must_pass = ~hand.any(axis=(0, 1)) & seats.rivals.any(axis=0)
    if notes.rules.teams:
        chance = np.where(reading.possible.any(axis=(1, 2)), seats.claim_chance, -1)
        claims = (chance >= _WORTH_CONSIDERING) | (~has_hope & (chance == chance.max(axis=0)))
        offered[:, 0] |= (claims & ~must_pass)[:, None] & seats.me
        mates = seats.mates & (notes.sizes > 0)
        offered[0, 0] |= must_pass & np.where(mates.any(axis=0), mates, seats.rivals)
    game, rest = np.divmod(np.flatnonzero(offered.transpose(3, 0, 1, 2)), offered[..., 0].size)
    family, card, target = np.unravel_index(rest, offered.shape[:3])
    kind = np.where(must_pass.take(game), PASS, np.where(target == reading.seat[game], CLAIM, ASK))
    return Options(game, family, card, target, kind)


def hits(reading: Reading, moves: Options) -> Floats:
    """The chance that each move hits, or 1 if it is no ask."""
    chance = reading.chance[moves.family, moves.card, moves.target, moves.game]
    return np.where(moves.kind == ASK, chance, np.float32(1))
