"""What every table's effects are carried out with: the database, workers and background tasks."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from gofish.server.config import Config
from gofish.server.live.alarm import Bells
from gofish.server.live.heavy import HeavyWork
from gofish.server.live.thinkers import Thinkers
from gofish.server.refusal import Refusal
from gofish.server.storage.database import Store
from gofish.server.storage.room import Room

log = logging.getLogger("gofish")


class Services:
    def __init__(self, config: Config) -> None:
        self.limits = limits = config.limits
        self.store = Store(config.folder)
        self.room = Room(self.store, limits.storage_mb)
        self.heavy_work = HeavyWork()
        self.thinkers = Thinkers(limits.bot_seconds)
        self.bells = Bells()
        self.stopping = asyncio.Event()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._closed = False

    def backlog(self) -> float:
        """The seconds for which bots' moves and hints are waiting for their turn."""
        return max(self.bells.backlog(), self.thinkers.backlog())

    def in_background(self, work: Coroutine[Any, Any, Any]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.heavy_work.close()
        self.thinkers.close()
        await self.store.close()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refusal):
            log.error("Something went wrong in the background.", exc_info=error)
