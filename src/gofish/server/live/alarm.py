"""Timers that can be set again, and that give way to people when the server is busy."""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from time import monotonic

_GRAIN_SECONDS = 0.001  # the event loop may otherwise call a little early
_BEAT_SECONDS = 0.05
_LONG_SECONDS = 0.5
# Sockets are read between steps, so a person's move never waits behind a crowd of bots.
_FEWEST_RINGS, _MOST_RINGS = 3, 30  # in one step of the event loop
_RINGS_A_SECOND = 500  # however long other work makes the steps, as a flood does


class Bells:
    """The event loop's timers, one for each time at which any alarm is to ring."""

    def __init__(self) -> None:
        self._set_for: dict[float, dict[Alarm, None]] = {}
        self._due = deque[float]()

    def alarms_after(self, seconds: float) -> dict["Alarm", None]:
        """Long waits end on a shared beat, so that tables wake together (see rounds.py)."""
        loop = asyncio.get_running_loop()
        when = loop.time() + seconds
        if seconds > _LONG_SECONDS:
            when = math.ceil(when / _BEAT_SECONDS) * _BEAT_SECONDS
        if when not in self._set_for:
            self._set_for[when] = {}
            loop.call_at(when + _GRAIN_SECONDS, self._fall_due, when)
        return self._set_for[when]

    def backlog(self) -> float:
        """The seconds by which alarms are late."""
        return asyncio.get_running_loop().time() - self._due[0] if self._due else 0

    def _fall_due(self, when: float) -> None:
        self._due.append(when)
        if len(self._due) == 1:
            self._ring_some(monotonic())

    def _ring_some(self, last_rang_at: float) -> None:
        now = monotonic()
        rings = min(max((now - last_rang_at) * _RINGS_A_SECOND, _FEWEST_RINGS), _MOST_RINGS)
        while self._due and rings >= 1:
            if alarms := self._set_for[self._due[0]]:
                next(iter(alarms)).go_off()
                rings -= 1
            else:
                del self._set_for[self._due.popleft()]
        if self._due:
            asyncio.get_running_loop().call_soon(self._ring_some, now)


class Alarm:
    def __init__(self, bells: Bells, ring: Callable[[], None]) -> None:
        self._bells, self._ring = bells, ring
        self._among: dict[Alarm, None] | None = None

    @property
    def is_set(self) -> bool:
        return self._among is not None

    def set(self, seconds: float | None) -> None:
        """In place of any time given before. None stops it."""
        if self._among is not None:
            del self._among[self]
        self._among = None if seconds is None else self._bells.alarms_after(seconds)
        if self._among is not None:
            self._among[self] = None

    def go_off(self) -> None:
        self.set(None)
        self._ring()
