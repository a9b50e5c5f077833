"""Noticing overload, so that new tables are refused before the games under way are spoiled."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

from gofish.server.refusal import Refusal
from gofish.text.messages import Message

_TICK_SECONDS = 0.1
_SECONDS_REMEMBERED = 30
_FULL_SHARE = 0.7  # the rest is for bursts, and for the threads that share the interpreter
_OWN_FAULT_SHARE = 0.5  # with less, it is late because of something else on the machine
_LONGEST_BACKLOG_SECONDS = 0.5
_BUSY_SHARE = 0.7
_BUSY_PRICE = 10


class Stopwatch:
    """The seconds that have passed since it was made, and those that this thread has worked."""

    def __init__(self) -> None:
        self._began, self._worked = time.monotonic(), time.thread_time()

    @property
    def passed(self) -> float:
        return time.monotonic() - self._began

    @property
    def worked(self) -> float:
        return time.thread_time() - self._worked


class Second(NamedTuple):
    """How one second went."""

    worked: float  # the share of it in which the event loop was at work
    late: float  # how late the loop usually ran, which one long pause doesn't change
    backlog: float  # how long bots' moves and hints were waiting for their turn


class Overload:
    """It takes strain in most of the latest seconds. A garbage collection is no overload, and
    neither is a school that arrives all at once."""

    def __init__(self, lag_seconds: float) -> None:
        self._lag_seconds = lag_seconds
        self._strains = deque[bool](maxlen=_SECONDS_REMEMBERED)
        # What a call counts for against its caller's rate: floods get less when time is short.
        self.price = 1

    def check(self) -> None:
        if sum(self._strains) > _SECONDS_REMEMBERED / 2:
            message = Message("refusal-too-busy-for-a-table")
            raise Refusal(503, "busy", message, retry_after=30)

    async def watch(self, backlog: Callable[[], float]) -> None:
        while True:
            second, lateness = Stopwatch(), []
            while second.passed < 1:
                lateness.append(await self._tick())
            self.note(Second(second.worked / second.passed, median(lateness), backlog()))

    def note(self, second: Second) -> None:
        is_behind = second.late > self._lag_seconds and second.worked > _OWN_FAULT_SHARE
        is_full = second.worked > _FULL_SHARE or second.backlog > _LONGEST_BACKLOG_SECONDS
        self._strains.append(is_behind or is_full)

    async def _tick(self) -> float:
        tick = Stopwatch()
        await asyncio.sleep(_TICK_SECONDS)
        self.price = _BUSY_PRICE if tick.worked > _BUSY_SHARE * tick.passed else 1
        return tick.passed - _TICK_SECONDS
