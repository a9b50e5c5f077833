"""One timer, which can be set again."""

import asyncio
from collections.abc import Callable

_GRAIN_SECONDS = 0.001  # the event loop may otherwise call a little early
# Long waits end on a shared beat. Tables that wake together share a commit, and warm caches.
_BEAT_SECONDS = 0.05
_LONG_SECONDS = 0.5


class Alarm:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, seconds: float | None) -> None:
        """In place of any time given before. None stops it."""
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if seconds is not None:
            loop = asyncio.get_running_loop()
            if seconds > _LONG_SECONDS:
                seconds += -(loop.time() + seconds) % _BEAT_SECONDS
            self._timer = loop.call_later(seconds + _GRAIN_SECONDS, self._go_off)

    def _go_off(self) -> None:
        self._timer = None
        self._ring()
