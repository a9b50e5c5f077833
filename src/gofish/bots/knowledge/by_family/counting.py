"""Exact chances, by counting the deals that fit the evidence, when there are few enough kinds.

Neighbouring slots that no evidence tells apart form a group. Families are dealt into the groups
one at a time, keeping only how full each group is. The pond takes whatever is left.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gofish.bots.knowledge.by_family.certainty import binding
from gofish.bots.knowledge.by_family.evidence import Evidence

Reals = NDArray[np.float64]
Ints = NDArray[np.intp]

_MOST_FILLINGS = 1500
_MOST_STEPS = 60_000  # this also keeps every count far inside the range of a float
_STEPS_A_FAMILY = 100  # however few its spreads are
_DECIMALS = 12  # so that chances which are equal come out equal, in whatever order they were summed


class _Spreads(NamedTuple):
    """The ways to spread one family over the groups."""

    fillings: Ints
    ways: Reals


class _Step(NamedTuple):
    """Dealing one family: each filling that it met, with each spread that had room there."""

    spread: Ints
    filling: Ints  # afterwards
    earlier: Ints
    ways: Reals  # of the spread
    ways_before: Reals


class _TooMany(Exception):
    pass


def counted_chances(evidence: Evidence) -> Reals | None:
    """By seat and family, the chance of holding any; or None if counting would take too long."""
    groups = [*_grouped(evidence)]
    if prod(stop - start + 1 for _, start, stop in groups) > _MOST_FILLINGS:
        return None
    try:
        holding, lacking = _Count(evidence, groups).deals()
    except _TooMany:
        return None
    chances, least = holding / (holding + lacking), 10.0**-_DECIMALS
    is_open = (holding > 0) & (lacking > 0)
    return np.asarray(np.where(is_open, chances.round(_DECIMALS).clip(least, 1 - least), chances))


class _Count:
    """A filling says how full each group is. They are numbered so that adding two adds their
    numbers, from 0 for the empty one to the last for the full one."""

    def __init__(self, evidence: Evidence, groups: list[tuple[int, int, int]]) -> None:
        self._evidence, self._steps = evidence, 0
        self._seats, self._starts, self._stops = np.array(groups, np.intp).reshape(-1, 3).T
        sizes = self._stops - self._starts
        self._counts = np.indices([*sizes + 1]).reshape(len(groups), prod(sizes + 1)).T
        self._by_seat = self._counts @ np.equal.outer(self._seats, range(len(evidence.slots)))
        self._so_far = self._counts @ np.triu(np.equal.outer(self._seats, self._seats))
        # Packed counts start so high that one too many in a group sets the guard bit above it.
        guards = np.array([1 << int(size).bit_length() for size in sizes], np.int64)
        places = np.cumprod(2 * guards) // (2 * guards)
        self._packed = self._counts @ places
        self._empty, self._guards = (guards - 1 - sizes) @ places, guards @ places

    def deals(self) -> Reals:
        """By seat and family, the deals in which the seat holds some, and those with none."""
        evidence = self._evidence
        deals = np.zeros((2, len(evidence.slots), len(evidence.hidden) - 1))
        # Jokers go first, since where they lie limits what else a hand can hold.
        for filling, ways in zip(*self._spreads(evidence)[-1], strict=True):
            given = evidence.given_jokers(self._running_counts(filling))
            reached = _summed([filling], [ways], len(self._counts))
            steps = []
            for spreads in self._spreads(given)[:-1]:
                steps.append(step := self._deal(reached, spreads))
                reached = _summed(step.filling, step.ways_before * step.ways, len(reached))
            finishes = _summed([len(reached) - 1], [1.0])
            for family, step in reversed([*enumerate(steps)]):
                onward = step.ways * finishes[step.filling]
                finishes = _summed(step.earlier, onward, len(finishes))
                by_spread = _summed(step.spread, step.ways_before * onward)
                holds = self._by_seat[: len(by_spread)] > evidence.gone[:, family]
                deals[:, :, family] += by_spread @ holds, by_spread @ ~holds
        return deals

    def _deal(self, reached: Reals, spreads: _Spreads) -> _Step:
        fillings = np.flatnonzero(reached)
        self._steps += len(fillings) * len(spreads.ways) + _STEPS_A_FAMILY
        if self._steps > _MOST_STEPS:
            raise _TooMany
        sums = np.add.outer(self._packed[spreads.fillings], self._packed[fillings] + self._empty)
        rows, columns = np.nonzero(sums & self._guards == 0)
        spread, earlier = spreads.fillings[rows], fillings[columns]
        return _Step(spread, earlier + spread, earlier, spreads.ways[rows], reached[earlier])

    def _spreads(self, evidence: Evidence) -> list[_Spreads]:
        """For each family. Axes are filling, group and family, or as many of those as apply."""
        hidden, totals = np.array(evidence.hidden), self._counts.sum(axis=1)
        fillings = np.flatnonzero(totals <= hidden.max())
        counts, so_far = self._counts[fillings], self._so_far[fillings, :, None]
        within = (
            (evidence.least[self._seats, :, self._stops] <= so_far)
            & (so_far <= evidence.most[self._seats, :, self._stops])
            & (evidence.fits[self._seats, :, self._starts] | (counts[..., None] == 0))
        )
        in_pond = hidden - totals[fillings, None]
        possible = within.all(axis=1) & (in_pond >= 0) & (in_pond <= evidence.pond)
        orders = np.array([float(factorial(count)) for count in range(hidden.max() + 1)])
        ways = orders[hidden] / orders[counts].prod(axis=1)[:, None] / orders[in_pond.clip(0)]
        return [_Spreads(fillings[kept], ways[kept, n]) for n, kept in enumerate(possible.T)]

    def _running_counts(self, filling: int) -> NDArray[np.int16]:
        counts = np.zeros_like(self._evidence.least[:, 0])
        for seat, stop, count in zip(self._seats, self._stops, self._counts[filling], strict=True):
            counts[seat, stop:] += count
        return counts


def _summed(fillings: ArrayLike, ways: ArrayLike, length: int = 0) -> Reals:
    return np.asarray(np.bincount(np.asarray(fillings), ways, length), np.float64)


def _grouped(evidence: Evidence) -> Iterator[tuple[int, int, int]]:
    for seat, slots in enumerate(evidence.slots):
        if slots:
            fits = evidence.fits[seat, :, :slots]
            differ = binding(evidence, seat) | (fits[:, 1:] != fits[:, :-1])
            if (joint := evidence.most_with_jokers) is not None:
                differ |= joint[seat, :, 1:slots] < joint[seat, :, 2 : slots + 1]
                differ |= joint[seat, :, 1:slots] < joint[seat, :, : slots - 1]
            stops = np.flatnonzero(differ.any(axis=0)) + 1
            for start, stop in pairwise([0, *stops.tolist(), slots]):
                yield seat, start, stop
