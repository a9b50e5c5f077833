"""Runs one class's commands in turn, and carries out their effects."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar

from gofish.server.live.alarm import Alarm
from gofish.server.live.runner import Runner
from gofish.server.live.services import Services
from gofish.server.live.tables import Tables
from gofish.server.refusal import Refusal
from gofish.server.storage import classes, photos
from gofish.table.classes.classroom import (
    AddTable,
    ClassEffect,
    ClassEffects,
    Classroom,
    Direct,
    Rouse,
    StoreClass,
)
from gofish.table.classes.orders import obey
from gofish.table.effects import WakeAt
from gofish.table.presence import Page
from gofish.text.messages import Message
from gofish.wire.classes import AboutClass

P = ParamSpec("P")
T = TypeVar("T")

_GATHER_SECONDS = 0.4  # moves at all of its tables share one look
_TOUCH_SECONDS = 600


def no_class() -> Refusal:
    return Refusal(404, "no-class", Message("refusal-class-none"))


class ClassRunner:
    def __init__(self, classroom: Classroom, services: Services, tables: Tables) -> None:
        self.classroom = classroom
        self.found_by: set[str] = set()  # addresses that know the code
        self.charged_to = classroom.code  # whose allowance its new tables count against
        self.used_at = time.monotonic()
        self.turns = asyncio.Lock()
        self._services, self._tables = services, tables
        self._runners: dict[int, Runner] = {}
        self._waiting: dict[Page, asyncio.Event] = {}
        self._alarm, self._soon = (Alarm(services.bells, self.wake) for _ in range(2))
        self._touched_at = float("-inf")
        self._closed = False

    @property
    def busy(self) -> bool:
        playing = any(runner.outboxes for runner in self._runners.values())
        return bool(playing or self._waiting or self._alarm.is_set or self.turns.locked())

    def adopt(self, number: int, runner: Runner) -> None:
        self._runners[number], self.classroom.tables[number] = runner, runner.table
        runner.watcher = self._look_soon

    def close(self) -> None:
        """Let go of its tables, and run nothing more."""
        self._closed = True
        for runner in self._runners.values():
            runner.watcher = None
        for alarm in (self._alarm, self._soon):
            alarm.set(None)
        for news in self._waiting.values():
            news.set()

    def wake(self) -> None:
        self._services.in_background(self.do(self.classroom.wake))

    async def do(
        self,
        command: Callable[Concatenate[float, P], ClassEffects[T]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run one of the class's commands. A caller who hangs up doesn't stop it halfway."""
        return await asyncio.shield(self._in_turn(lambda now: command(now, *args, **kwargs)))

    async def follow(
        self, page: Page, tag: str, until: Callable[[asyncio.Event], Awaitable[object]]
    ) -> AboutClass:
        """What the page may know, once that is no longer `tag`, or `until` has given up."""
        news = self._waiting[page] = asyncio.Event()
        try:
            await self.do(self.classroom.arrive, page, tag)
            await until(news)
        finally:
            del self._waiting[page]
            self._services.in_background(self._see_off(page))
        return await self.about(page)

    async def about(self, page: Page) -> AboutClass:
        async with self.turns:  # never of a class whose tables are halfway to their orders
            self._check_open()
            return self.classroom.about(time.time(), page.key, page.language)

    async def touch(self) -> None:
        """Put off the day on which the class expires."""
        if (now := time.monotonic()) > self._touched_at + _TOUCH_SECONDS:
            self._touched_at = now
            with suppress(Refusal):  # the store has logged why
                await self._services.store.write(classes.touch(self.classroom.code))

    async def _see_off(self, page: Page) -> None:
        async with self.turns:
            self.classroom.depart(time.time(), page)

    def _look_soon(self) -> None:
        if not self._soon.is_set:
            self._soon.set(_GATHER_SECONDS)

    def _check_open(self) -> None:
        if self._closed:
            raise no_class()

    async def _in_turn(self, command: Callable[[float], ClassEffects[T]]) -> T:
        async with self.turns:
            self._check_open()
            return await self._run(command(time.time()))

    async def _run(self, effects: ClassEffects[T]) -> T:
        try:
            effect = next(effects)
            while True:
                try:
                    await self._carry_out(effect)
                except Refusal as refusal:
                    effect = effects.throw(refusal)
                else:
                    effect = next(effects)
        except StopIteration as end:
            answer: T = end.value
            return answer

    async def _carry_out(self, effect: ClassEffect) -> None:
        match effect:
            case StoreClass():
                await self._store(effect)
            case AddTable(number, state):
                digests = self.classroom.state.photos
                self.adopt(number, await self._tables.create_led(state, self.charged_to, digests))
            case Direct(number, orders):
                runner = self._runners[number]
                await runner.do(runner.table.direct, obey, orders)
            case Rouse(page) if page in self._waiting:
                self._waiting[page].set()
            case WakeAt(when):
                self._alarm.set(None if when is None else when - time.time())

    async def _store(self, effect: StoreClass) -> None:
        state, before = effect
        await self._services.room.check_class(state, before)
        writes = [classes.save(self.classroom.code, state)]
        for table in self.classroom.tables.values() if state.photos != before.photos else ():
            in_use = {*state.photos, *table.state.rules.deck.photo_ids}
            writes += [photos.claim(table.code, state.photos), photos.release(table.code, in_use)]
        await self._services.store.write(*writes)
