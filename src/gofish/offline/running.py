"""Runs one table's commands in turn, and carries out their effects."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from gofish.engine.errors import GoFishError
from gofish.engine.moves import Move
from gofish.offline.device import Device
from gofish.offline.parts import language_parts, load
from gofish.offline.saving import SavedTable, Stale
from gofish.table.effects import Effects, Log, Store, StoreMove, Tell, Think, WakeAt
from gofish.table.presence import Page, Timing
from gofish.table.state import TableError
from gofish.table.table import Table
from gofish.text.messages import Message
from gofish.text.record_meta import date_now
from gofish.thinking import QUICK_BOTS, Bots

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("gofish")

_TIMER_GRAIN_SECONDS = 0.005  # a browser blurs its clock, so a timer may seem to ring early


def restored(saved: SavedTable, timing: Timing) -> Table:
    if saved.state is None:
        raise TableError("no-table", Message("offline-no-table"))
    try:
        data = json.loads(saved.state)
        game = saved.game(data["deals"]) if data["dealt"] else None
        table = Table.restored(data, game, timing, time.monotonic(), saved.code)
    except Exception as error:
        log.error("Table %s is damaged: %r", saved.code, error)
        raise GoFishError("damaged-table", Message("refusal-damaged-table")) from None
    table.calendar = date_now
    return table


class RunningTable:
    def __init__(self, device: Device, saved: SavedTable, timing: Timing) -> None:
        self._device, self.saved, self._timing = device, saved, timing
        self.table = restored(saved, timing)
        self._bots = Bots()
        self.pages: dict[int, Page] = {}
        self._turns = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_stopped = False

    async def do(
        self,
        command: Callable[Concatenate[Table, float, P], Effects[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run one of the table's commands, once those before it are done."""
        async with self._turns:
            await load(self._device, *language_parts(self.table.state.rules.deck.dialogue.language))
            if self._is_stopped:
                raise _elsewhere()
            try:
                return await self._carry_out(command(self.table, time.monotonic(), *args, **kwargs))
            except Stale:
                await self._start_over()
                raise

    async def store_photos(self, photos: dict[str, str]) -> None:
        async with self._turns:
            await self.saved.store_photos(photos)

    async def catch_up(self) -> None:
        """Take up what another tab has stored, if it has."""
        async with self._turns:
            with suppress(GoFishError):  # with storage blocked, no other tab can have
                stored = await SavedTable.read(self._device, self.saved.code)
                if stored.revision > self.saved.revision:
                    await self._start_over()

    def wake(self) -> None:
        self._in_background(self.do(Table.wake))

    def stop(self) -> None:
        """Another tab has the table now."""
        self._is_stopped = True
        self._set_alarm(None)
        for number, page in self.pages.items():
            self._device.tell(number, farewell(_elsewhere(), page))
        self.pages = {}

    async def _start_over(self) -> None:
        self.saved = await SavedTable.read(self._device, self.saved.code)
        self.table, self._bots = restored(self.saved, self._timing), Bots()
        self.pages = {
            n: Page(old.key, old.paced, old.language, old.answers) for n, old in self.pages.items()
        }
        for page in list(self.pages.values()):
            await self._carry_out(self.table.arrive(time.monotonic(), page))
        self.wake()

    async def _carry_out(self, effects: Effects[T]) -> T:
        try:
            while True:
                match effect := next(effects):
                    case Store() | StoreMove():
                        await self.saved.store(effect, self.table.state)
                    case Tell(page, message):
                        for number in [n for n, each in self.pages.items() if each is page]:
                            self._device.tell(number, json.dumps(message))
                    case WakeAt(when):
                        self._set_alarm(when)
                    case Think():
                        self._in_background(self._think(effect))
                    case Log(text):
                        log.error("%s", text)
        except StopIteration as end:
            answer: T = end.value
            return answer

    def _set_alarm(self, when: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        if when is not None and not self._is_stopped:
            wait = max(when - time.monotonic(), 0) + _TIMER_GRAIN_SECONDS
            self._alarm = asyncio.get_running_loop().call_later(wait, self.wake)

    async def _think(self, asked: Think) -> None:
        outcome: Move | Exception | None
        try:
            if asked.kind not in QUICK_BOTS:
                await load(self._device, "numpy")
            outcome = self._bots.think(asked)
        except Exception as error:
            outcome = error
        await self.do(Table.thought, asked, outcome)

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        async def unprompted() -> None:
            with suppress(GoFishError):  # another tab has gone ahead, and the pages have been told
                await work

        self._tasks.add(task := asyncio.create_task(unprompted()))
        task.add_done_callback(self._tasks.discard)


def farewell(error: GoFishError, page: Page) -> str:
    why = page.language.worded(error.message)
    return json.dumps({"type": "error", "code": error.code, "message": why})


def _elsewhere() -> GoFishError:
    return GoFishError("elsewhere", Message("offline-elsewhere"))
