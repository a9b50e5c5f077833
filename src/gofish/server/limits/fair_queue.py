"""A queue that shares working time evenly among callers, and among each one's kinds of work."""

from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_HALF_LIFE_SECONDS = 10  # of work, after which half of what a caller has had is forgiven
_NEGLIGIBLE_SECONDS = 0.001


class Lane(NamedTuple):
    caller: str
    kind: Hashable


class FairQueue(Generic[T]):
    """Shares go by time and not by turns, or a caller with long jobs would have nearly all."""

    def __init__(self) -> None:
        self._lanes: dict[Lane, list[T]] = {}
        self._had: dict[Lane | str, float] = {}

    def add(self, lane: Lane, item: T) -> None:
        self._lanes.setdefault(lane, []).append(item)

    def discard(self, lane: Lane, item: T) -> None:
        if item in (items := self._lanes.get(lane, [])):
            items.remove(item)
            if not items:
                del self._lanes[lane]

    def ahead_of(self, lane: Lane, item: T) -> int:
        """How many in its own lane come before it."""
        items = self._lanes.get(lane, [])
        return items.index(item) if item in items else 0

    def first(self) -> T | None:
        def had(lane: Lane) -> tuple[float, float]:
            return self._had.get(lane.caller, 0), self._had.get(lane, 0)

        return self._lanes[min(self._lanes, key=had)][0] if self._lanes else None

    def charge(self, lane: Lane, seconds: float) -> None:
        kept = 0.5 ** (seconds / _HALF_LIFE_SECONDS)
        self._had = {who: had * kept for who, had in self._had.items() if had > _NEGLIGIBLE_SECONDS}
        for who in (lane.caller, lane):
            self._had[who] = self._had.get(who, 0) + seconds
