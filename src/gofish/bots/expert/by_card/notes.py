"""What the whole table has seen of a game of named cards, as arrays.

The last axis counts games: there is one at a real table, and hundreds in training. The methods take
either numbers or, for many games at once, arrays of them.
"""

from dataclasses import dataclass, fields, replace
from typing import Literal, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gofish.engine.rules import Rules

Floats: TypeAlias = NDArray[np.float32]
Bools: TypeAlias = NDArray[np.bool_]
Ints: TypeAlias = NDArray[np.intp]
Index: TypeAlias = int | Ints


@dataclass
class Batch:
    """Arrays whose last axis counts games."""

    def only(self, games: Ints) -> Self:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays = {name: a for name, a in values.items() if isinstance(a, np.ndarray)}
        return replace(self, **{name: a.take(games, axis=-1) for name, a in arrays.items()})


@dataclass
class Notes(Batch):
    """A place is a seat, or the pond, which comes last if the rules have one."""

    rules: Rules
    players: int
    sizes: Floats  # by place
    # By family, card and place: 0 if it can't be there, and small if it must be a recent draw
    # or the place was bluffing.
    may: Floats
    seen: Bools  # by family and card: it has changed hands in the open
    # By family and place:
    shown: Floats  # how many of its cards have been seen
    holds: Bools  # an ask showed that it has a card besides those
    lost: Floats  # how many were taken from it
    chosen: Floats  # its asks for the family that were not for a seen card
    since: Floats  # such asks for other families, since it last asked for this one
    passed_over: Floats  # those of them made while a rival had a seen card of this one
    lapses: Floats  # by place: how often it proved to have passed over a sure hit
    # What asks would mean if they were signals, by family, card and place; and by place, how many
    # of the cards pointed at turned out to be there, and not to be.
    pointed: Bools
    doubted: Bools
    kept: Floats
    broken: Floats

    @classmethod
    def start(cls, rules: Rules, sizes: Floats, open_families: Bools) -> "Notes":
        places, games = sizes.shape
        families, size = len(open_families), rules.deck.family_size
        # NumPy is quick only along a long axis: the games if there are many, else the families.
        order: Literal["C", "F"] = "C" if games > 1 else "F"
        may = np.zeros((families, size, places, games), np.float32, order)
        may[open_families] = 1
        shown, lost, chosen, since, passed_over = (np.zeros_like(may[:, 0]) for _ in range(5))
        return cls(
            rules,
            places - rules.pond,
            sizes,
            may,
            seen=np.zeros_like(may[:, :, 0], bool),
            shown=shown,
            holds=shown > 0,
            lost=lost,
            chosen=chosen,
            since=since,
            passed_over=passed_over,
            lapses=np.zeros_like(sizes),
            pointed=np.zeros_like(may, bool),
            doubted=np.zeros_like(may, bool),
            kept=np.zeros_like(sizes),
            broken=np.zeros_like(sizes),
        )

    def sides(self) -> Ints:
        """By place: its team, or where there are none its own number. The pond's is -1."""
        sides = np.arange(len(self.sizes)) % (2 if self.rules.teams else len(self.sizes))
        sides[self.players :] = -1
        return sides

    def chose(self, game: Index, seat: Index, target: Index, family: Index, card: Index) -> None:
        """Note what an ask says of the asker's taste. Call it before the ask is answered."""
        free = ~self.seen[family, card, game] | (self.may[family, card, target, game] == 0)
        sides = self.sides()
        rivals = np.not_equal.outer(sides, sides[seat])
        on_offer = (self.shown[:, :, game] * rivals).any(axis=1)
        self.passed_over[:, seat, game] += on_offer & free
        self.since[:, seat, game] += free
        at = family, seat, game
        self.lapses[seat, game] += self.passed_over[at] >= 1
        self.chosen[at] += free
        self.passed_over[at] = self.since[at] = 0

    def asked(self, game: Index, seat: Index, family: Index) -> None:
        self.holds[family, seat, game] |= self.shown[family, seat, game] == 0

    def lacks(self, game: Index, seat: Index, family: Index, card: Index, doubt: float = 0) -> None:
        """With some `doubt`, the card is only so much less likely to be there."""
        at = family, card, seat, game
        self.may[at] = np.minimum(self.may[at], doubt) if doubt else 0
        self.broken[seat, game] += self.pointed[at]
        self.pointed[at] = False

    def revealed(self, game: Index, holder: Index, family: Index, card: Index) -> None:
        """Judge the signals that pointed at a card."""
        self.kept[holder, game] += self.pointed[family, card, holder, game]
        self.pointed[family, card, holder, game] = False
        self.broken[:, game] += self.pointed[family, card, :, game].T
        self.pointed[family, card, :, game] = False

    def moved(self, game: Index, source: Index, seat: Index, family: Index, card: Index) -> None:
        was_seen = self.seen[family, card, game]
        self.holds[family, source, game] &= was_seen
        self.shown[family, source, game] -= was_seen
        self.shown[family, seat, game] += 1
        self.lost[family, source, game] += 1
        self.sizes[source, game] -= 1
        self.sizes[seat, game] += 1
        self.seen[family, card, game] = True
        self.may[family, card, :, game] = 0
        self.may[family, card, seat, game] = 1

    def drew(self, game: Index, seat: Index) -> None:
        """One card, face down."""
        self.sizes[-1, game] -= 1
        self.sizes[seat, game] += 1
        new_share = 1 / (self.sizes[seat, game] - self.shown[:, seat, game].sum(axis=0))
        before = self.may[:, :, seat, game]
        self.may[:, :, seat, game] = before + ~self.seen[:, :, game] * (1 - before) * new_share
        self.passed_over[:, seat, game] *= 1 - new_share

    def laid(self, game: Index, family: Index) -> None:
        """The caller takes the cards off `sizes`."""
        self.may[family, :, :, game] = 0
        self.seen[family, :, game] = True
        self.shown[family, :, game] = 0
        self.holds[family, :, game] = False
