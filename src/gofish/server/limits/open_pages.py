"""The pages that follow tables. One whose network has gone can look open for half a minute, so it
gives way to its own next connection, and at a limit to any page that needs its place."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from gofish.server.config import Limits
from gofish.server.refusal import Refusal
from gofish.text.messages import Message

_SILENT_SECONDS = 15  # a page that gives its id speaks every ten


@dataclass(eq=False)
class OpenPage:
    address: str
    table: str = ""
    key: str | None = None
    id: str | None = None
    heard_at: float = field(default_factory=time.monotonic)

    @property
    def is_silent(self) -> bool:
        return self.id is not None and time.monotonic() > self.heard_at + _SILENT_SECONDS


class _Groups:
    """Pages by something that they share, the oldest first."""

    def __init__(self) -> None:
        self._groups: dict[str, dict[OpenPage, None]] = {}

    def __getitem__(self, name: str) -> dict[OpenPage, None]:
        return self._groups.get(name, {})

    def add(self, name: str, page: OpenPage) -> None:
        self._groups.setdefault(name, {})[page] = None

    def discard(self, name: str, page: OpenPage) -> None:
        self[name].pop(page, None)
        if not self[name]:
            self._groups.pop(name, None)


class OpenPages:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._hang_ups: dict[OpenPage, Callable[[Refusal], None]] = {}
        # Until its hello, nothing says whom a connection replaces. So those are counted apart.
        self._arriving, self._arriving_from = dict[OpenPage, None](), _Groups()
        self._admitted, self._from, self._at = set[OpenPage](), _Groups(), _Groups()

    def __len__(self) -> int:
        return len(self._admitted)

    def arrive(self, page: OpenPage, hang_up: Callable[[Refusal], None]) -> None:
        """There is always room, which is made by hanging up on the slowest to say hello."""
        if len(neighbours := self._arriving_from[page.address]) >= self._limits.sockets_per_address:
            self._drop(next(iter(neighbours)), _too_many_pages())
        elif len(self._arriving) >= self._limits.sockets:
            self._drop(next(iter(self._arriving)), _server_full())
        self._hang_ups[page], self._arriving[page] = hang_up, None
        self._arriving_from.add(page.address, page)

    def admit(self, page: OpenPage) -> None:
        """Count a page that has said who it is, or refuse it."""
        for other in [*self._at[page.table]] if page.id else ():
            if (other.id, other.key) == (page.id, page.key):
                self._drop(other, Refusal(409, "replaced", Message("refusal-connection-closed")))
        onlookers = [each for each in self._at[page.table] if each.key is None]
        if page.key is None and len(onlookers) >= self._limits.onlookers:
            why = Refusal(503, "server-full", Message("refusal-too-many-onlookers"))
            self._make_room(page, onlookers, why)
        if len(self._from[page.address]) >= self._limits.sockets_per_address:
            self._make_room(page, self._from[page.address], _too_many_pages())
        if len(self) >= self._limits.sockets:
            self._make_room(page, self._from[page.address], _server_full())
        self._end_arrival(page)
        self._admitted.add(page)
        self._from.add(page.address, page)
        self._at.add(page.table, page)

    def remove(self, page: OpenPage) -> None:
        self._end_arrival(page)
        self._hang_ups.pop(page, None)
        self._admitted.discard(page)
        self._from.discard(page.address, page)
        self._at.discard(page.table, page)

    def _end_arrival(self, page: OpenPage) -> None:
        self._arriving.pop(page, None)
        self._arriving_from.discard(page.address, page)

    def _make_room(self, page: OpenPage, others: Iterable[OpenPage], why: Refusal) -> None:
        """Drop the likeliest to be dead: a silent one, or another for the same seat."""
        seat = page.key and (page.table, page.key)
        suspects = (each for each in others if each.is_silent or (each.table, each.key) == seat)
        if (dead := min(suspects, key=lambda each: each.heard_at, default=None)) is None:
            raise why
        self._drop(dead, why)

    def _drop(self, page: OpenPage, why: Refusal) -> None:
        hang_up = self._hang_ups[page]
        self.remove(page)
        hang_up(why)


def _too_many_pages() -> Refusal:
    return Refusal(429, "too-fast", Message("refusal-too-many-pages"))


def _server_full() -> Refusal:
    return Refusal(503, "server-full", Message("refusal-too-many-players"))
