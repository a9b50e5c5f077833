"""Rate limits, as token buckets."""

import asyncio
import time
from collections.abc import Hashable
from functools import partial

from gofish.server.refusal import Refusal

_MOST_KEYS = 50_000
_LONGEST_QUEUE_SECONDS = 0.2
_LONGEST_DELAY_SECONDS = 1


class Throttle:
    """Allows each key a burst, and then `rate` a second."""

    def __init__(
        self, rate: float, burst: float, code: str, message: str, kind: type[Refusal] = Refusal
    ) -> None:
        self._rate, self.burst = rate, burst
        self._refusal = partial(kind, 429, code, message)
        # A bucket is kept as the moment at which it will be full again.
        self._full_at: dict[Hashable, float] = {}

    def wait(self, key: Hashable, cost: float = 1) -> float:
        """Seconds until the key can afford that much."""
        owed = max(self._full_at.get(key, 0) - time.monotonic(), 0)
        return max(owed - (self.burst - cost) / self._rate, 0)

    def check(self, key: Hashable, cost: float = 1) -> None:
        if wait := self.wait(key, cost):
            raise self._refusal(retry_after=wait)

    def spend(self, key: Hashable, cost: float = 1) -> None:
        self.check(key, cost)
        self._charge(key, cost)

    async def queue(self, key: Hashable, cost: float = 1) -> None:
        """Slow a caller that waits for each answer, and refuse only one that piles calls up."""
        wait = self.wait(key, cost)
        if wait > max(_LONGEST_QUEUE_SECONDS, cost / self._rate):
            raise self._refusal(retry_after=wait)
        self._charge(key, cost)
        if wait:
            await asyncio.sleep(wait)

    async def slow(self, key: Hashable, cost: float = 1) -> None:
        """Make a caller wait its turn, up to a point, and never refuse it."""
        wait = self.wait(key, cost)
        if wait < _LONGEST_DELAY_SECONDS:
            self._charge(key, cost)
        if wait:
            await asyncio.sleep(min(wait, _LONGEST_DELAY_SECONDS))

    def forget_idle(self) -> None:
        now = time.monotonic()
        self._full_at = {key: moment for key, moment in self._full_at.items() if moment > now}

    def _charge(self, key: Hashable, cost: float) -> None:
        self._full_at[key] = max(self._full_at.pop(key, 0), time.monotonic()) + cost / self._rate
        if len(self._full_at) > _MOST_KEYS:
            del self._full_at[next(iter(self._full_at))]
