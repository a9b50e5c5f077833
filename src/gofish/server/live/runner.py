"""Runs one table's commands in turn, and carries out their effects."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import cached_property
from typing import Any, Concatenate, ParamSpec, TypeVar

from gofish.engine.moves import Move
from gofish.server.live.alarm import Alarm
from gofish.server.live.outbox import Outbox
from gofish.server.live.services import Services
from gofish.server.live.thinkers import Line
from gofish.server.live.thoughts import choose
from gofish.server.refusal import Refusal
from gofish.server.storage import rows
from gofish.table.effects import Effect, Effects, Log, Store, StoreMove, Tell, Think, WakeAt
from gofish.table.presence import Page
from gofish.table.table import Table
from gofish.thinking import QUICK_BOTS, Bots

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("gofish")

_TOUCH_SECONDS = 600
# With more, even a simple bot could hold up the event loop.
_MOST_CARDS_FOR_QUICK_BOTS = 120


class Runner:
    def __init__(self, table: Table, services: Services) -> None:
        self.table, self._services = table, services
        self.outboxes: dict[Page, Outbox] = {}
        self.found_by: set[str] = set()  # addresses that know the code
        self.used_at = time.monotonic()
        self._touched_at = float("-inf")
        self.watcher: Callable[[], None] | None = None  # its class, while that is in memory
        self.turns = asyncio.Lock()
        self._alarm = Alarm(services.bells, self.wake)
        self._gone: Refusal | None = None
        self._bots, self._thoughts = Bots(), 0

    @cached_property
    def line(self) -> Line:
        return self._services.thinkers.open_line()

    @property
    def busy(self) -> bool:
        at_work = self._alarm.is_set or self._thoughts or self.turns.locked()
        return bool(at_work or self.outboxes or self.watcher)

    async def do(
        self,
        command: Callable[Concatenate[float, P], Effects[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run one of the table's commands, once those before it are done."""
        async with self.turns:
            if self._gone:
                raise self._gone
            self.used_at = now = time.monotonic()
            effects, before = command(now, *args, **kwargs), self.table.state.status
            try:
                while True:
                    effect = next(effects)
                    if isinstance(effect, (Store, StoreMove)):
                        await self._store(effect, now)
                    else:
                        self._carry_out(effect)
            except StopIteration as end:
                answer: T = end.value
            if (before, self.table.state.status) == ("playing", "over"):
                ended = rows.touch(self.table.code, self.table.state)
                self._services.in_background(self._services.store.write(ended))
            if self.watcher:
                self.watcher()
            return answer

    def close(self, why: Refusal) -> None:
        """The table has been deleted, and no later command may store it again."""
        self._gone = why
        self._alarm.set(None)
        for outbox in self.outboxes.values():
            outbox.refuse(why)

    def wake(self) -> None:
        self._services.in_background(self._unprompted(self.table.wake))

    def see_off(self, page: Page, shut_out: bool) -> None:
        # When the server stops every page goes, and telling each of the others would slow that.
        if self.outboxes.pop(page, None) and not self._services.stopping.is_set():
            self._services.in_background(self.do(self.table.depart, page, shut_out))

    async def _store(self, effect: Store | StoreMove, now: float) -> None:
        code, state = self.table.code, self.table.state
        touches = isinstance(effect, Store) or now > self._touched_at + _TOUCH_SECONDS
        if isinstance(effect, Store):
            await self._services.room.check_table(effect.state, effect.before)
            writes = rows.of_state(code, effect.state, effect.before)
        else:
            writes = [rows.of_move(code, state, *effect), *[rows.touch(code, state)] * touches]
        await self._services.store.write(*writes)
        self._touched_at = now if touches else self._touched_at

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Tell(page, message) if page in self.outboxes:
                self.outboxes[page].send(message)
            case WakeAt(when):
                self._alarm.set(None if when is None else when - time.monotonic())
            case Think():
                self._thoughts += 1
                self._services.in_background(self._think(effect))
            case Log(text):
                log.error("%s", text)

    async def _think(self, asked: Think) -> None:
        deal, _, kind, human_partner, view = asked
        outcome: Move | Exception | None
        try:
            if kind in QUICK_BOTS and len(view.rules.deck.card_ids) <= _MOST_CARDS_FOR_QUICK_BOTS:
                outcome = self._bots.think(asked)
            else:
                outcome = await self.line.ask(choose, deal, view, deal, kind, human_partner)
        except Exception as error:
            outcome = error
        try:
            await self._unprompted(self.table.thought, asked, outcome)
        finally:
            self._thoughts -= 1

    async def _unprompted(self, command: Callable[..., Effects[None]], *args: Any) -> None:
        try:
            await self.do(command, *args)
        except Refusal as refusal:
            await self.do(self.table.trouble, refusal)
