"""Keeping within `storage_mb` by refusing what is new, so that no move is ever refused for it."""

import logging
import time

from gofish.engine.values import rounded
from gofish.server.refusal import Refusal
from gofish.server.storage.database import Store
from gofish.table.classes.state import ClassState
from gofish.table.state import State
from gofish.text.messages import Message

log = logging.getLogger("gofish")

OPENINGS_SHARE = 0.9
_LESSONS_SHARE = 0.1  # beyond the limit, or beyond what a database over its limit already held
_RECOUNT_SECONDS = 10
_REFUSED = (
    "",
    "New tables, classes and photos are refused.",
    "New tables, classes, photos, games and lessons are refused. Those under way go on.",
)
_USED = (
    "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)


class Room:
    def __init__(self, store: Store, megabytes: float) -> None:
        self._store, self._megabytes, self._limit = store, megabytes, megabytes * 2**20
        self._used_at_start: int | None = None
        self._stage = 0
        self._games, self._counted_at = 0, float("-inf")

    async def check_opening(self, size: int = 0) -> None:
        """Before new tables, a class or photos, of that many bytes."""
        if await self.measure() + size > OPENINGS_SHARE * self._limit:
            raise await self._refusal()

    async def check_table(self, state: State, before: State) -> None:
        """Before a table's change is stored. Only a deal or a deck takes room worth counting."""
        if state.deals == before.deals and state.rules.deck == before.rules.deck:
            return
        used, most = await self.measure(), self._limit
        if state.lead:
            most = max(most, self._used_at_start or 0) + _LESSONS_SHARE * self._limit
        if used > most:
            raise await self._refusal()

    async def check_class(self, state: ClassState, before: ClassState) -> None:
        is_new = state.began != before.began or state.game.rules.deck != before.game.rules.deck
        if is_new and await self.measure() > self._limit:
            raise await self._refusal()

    async def measure(self) -> int:
        """The bytes in use, less the pages that deletion has freed. The log is told of a change."""
        used: int = (await self._store.select(_USED))[0][0]
        self._used_at_start = self._used_at_start or used
        stage = (used > OPENINGS_SHARE * self._limit) + (used > self._limit)
        before, self._stage = self._stage, stage
        if stage and stage != before:
            log.warning(
                "%s holds %s games in %.1f MB, and the limit storage_mb is %g. %s Start the server "
                "with a higher --limit storage_mb=NUMBER, or wait for old tables to expire.",
                self._store.path,
                f"{await self._count_games():,}",
                used / 2**20,
                self._megabytes,
                _REFUSED[stage],
            )
        elif before and not stage:
            log.warning("There is room for new tables again.")
        return used

    async def _count_games(self) -> int:
        if time.monotonic() > self._counted_at + _RECOUNT_SECONDS:
            ((self._games,),) = await self._store.select("SELECT count(*) FROM games")
            self._counted_at = time.monotonic()
        return self._games

    async def _refusal(self) -> Refusal:
        games, megabytes = await self._count_games(), rounded(self._megabytes)
        return Refusal(
            503, "server-full", Message("refusal-storage-limit", games=games, limit=megabytes)
        )
