"""Who is here: the pages that follow a table, and when each key was last heard from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from gofish.text.messages import ENGLISH, Language


@dataclass(frozen=True, kw_only=True)
class Timing:
    """In seconds. docs/reference/limits.md says what each limits."""

    hold_seconds: float = 90
    host_away_seconds: float = 60
    player_away_seconds: float = 10
    absence_seconds: float = 30
    transfer_seconds: float = 120
    page_seconds: float = 20

    pause_scale: ClassVar[float] = 1  # how long bots pause, beside the usual


@dataclass(eq=False, slots=True)
class Page:
    """A screen that follows the table. If it is `paced`, bots and the timer wait for it."""

    key: str | None = None
    paced: bool = False
    language: Language = ENGLISH
    answers: bool = False  # it can answer recall's questions
    arrived_at: float = 0
    shown: int = -1
    covered: bool = False
    lagging: bool = False

    # What it has, so that it is sent only what is new.
    deal: int = 0
    events: int = 0
    version: int = -1
    notice: int = 0
    parts: dict[str, Any] = field(default_factory=dict)


class Presence:
    def __init__(self, timing: Timing, now: float) -> None:
        self.timing = timing
        self.pages: list[Page] = []
        self._opened_at = now
        self._seen_at: dict[str | None, float] = {}
        self._called_at: dict[str | None, float] = {}

    def hear(self, key: str, now: float) -> None:
        self._seen_at[key] = self._called_at[key] = now

    def depart(self, page: Page, now: float) -> None:
        self.pages.remove(page)
        self._seen_at[page.key] = now
        self._called_at.pop(page.key, None)

    def forget(self, key: str | None, now: float) -> None:
        """They are as one who hasn't come yet, and their absence is counted from now."""
        self._seen_at.pop(key, None)
        self._called_at.pop(key, None)
        self._opened_at = now

    def change_keys(self, before: set[str], keys: set[str], now: float) -> list[Page]:
        """Those with new keys have just called. Returns the pages whose keys have ended."""
        for key in keys - before:
            self.hear(key, now)
        for key in before - keys:
            self._seen_at.pop(key, None)
            self._called_at.pop(key, None)
        ended = [page for page in self.pages if page.key and page.key not in keys]
        self.pages = [page for page in self.pages if page not in ended]
        return ended

    def has_come(self, key: str | None) -> bool:
        """False after a restart, or once the door is shut, until they have got back in."""
        return key in self._seen_at or self.online(key)

    def online(self, key: str | None) -> bool:
        return key is not None and any(page.key == key for page in self.pages)

    def present(self, key: str | None, now: float) -> bool:
        """Online, or lately heard from without a page, as a script is."""
        lately = now - self.timing.player_away_seconds
        return self._called_at.get(key, lately) > lately or self.online(key)

    def last_seen(self, keys: Iterable[str | None], now: float) -> float:
        seen = (now if self.online(k) else self._seen_at.get(k, self._opened_at) for k in keys)
        return max(seen, default=self._opened_at)
