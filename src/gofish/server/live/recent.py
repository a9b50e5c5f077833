"""Answers that are remembered for a while, in a bounded amount of memory."""

import time
from collections import OrderedDict
from typing import Generic, TypeVar

T = TypeVar("T")

_ENTRY_BYTES = 1024  # for its key and bookkeeping


class Recent(Generic[T]):
    """The oldest go first, when their time is up or their room is needed."""

    def __init__(self, most_bytes: int, seconds: float) -> None:
        self._room, self._seconds = most_bytes, seconds
        self._entries: OrderedDict[object, tuple[T, int, float]] = OrderedDict()

    def get(self, key: object) -> T | None:
        self._trim()
        return self._entries[key][0] if key in self._entries else None

    def add(self, key: object, value: T, size: int) -> None:
        if key not in self._entries:
            self._entries[key] = value, size + _ENTRY_BYTES, time.monotonic() + self._seconds
            self._room -= size + _ENTRY_BYTES
            self._trim()

    def _trim(self) -> None:
        while self._entries:
            _, size, ends_at = next(iter(self._entries.values()))
            if self._room >= 0 and time.monotonic() < ends_at:
                return
            self._entries.popitem(last=False)
            self._room += size
