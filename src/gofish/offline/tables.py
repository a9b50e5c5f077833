"""This device's tables, and the pages that follow them. Only one tab runs a table at a time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gofish.engine.errors import GoFishError
from gofish.offline.device import Device
from gofish.offline.parts import readable
from gofish.offline.running import RunningTable, farewell
from gofish.offline.saving import SavedTable, Stale
from gofish.table.effects import Effects
from gofish.table.presence import Page, Timing
from gofish.table.state import State
from gofish.table.table import Table
from gofish.table.tokens import new_code, new_token


class Tables:
    def __init__(self, device: Device, timing: Timing) -> None:
        self.device, self.timing = device, timing
        self.uploads: dict[str, str] = {}  # photos on their way to a table
        self._running: dict[str, RunningTable] = {}
        self._opening = asyncio.Lock()
        self._following = asyncio.Lock()  # so that a page's messages are taken in order

    async def create(self, state: State) -> tuple[str, str]:
        """Returns the code, and the maker's token."""
        token, state.maker_key = new_token()
        while True:
            with suppress(Stale):  # the code is taken
                saved = SavedTable(self.device, new_code(), {})
                await saved.store_state(state)
                self._running[saved.code] = RunningTable(self.device, saved, self.timing)
                return saved.code, token

    async def saved(self, code: str) -> SavedTable:
        """For a look that leaves the table to whichever tab has it."""
        running = self._running.get(code)
        return running.saved if running else await SavedTable.read(self.device, code)

    async def running(self, code: str) -> RunningTable:
        async with self._opening:
            if code not in self._running:
                self.device.claim(code)
                self._running[code] = RunningTable(self.device, await self.saved(code), self.timing)
                self._running[code].wake()
            return self._running[code]

    def give_up(self, code: str) -> None:
        if running := self._running.pop(code, None):
            running.stop()

    async def follow(self, number: int, code: str, page: Page) -> None:
        async with self._following:
            page.language = await readable(self.device, page.language)
            try:
                was_running, running = code in self._running, await self.running(code)
                if was_running and not running.pages:
                    await running.catch_up()
                running.pages[number] = page
                with suppress(Stale):  # it has started over, with this page
                    await running.do(Table.arrive, page)
            except GoFishError as error:
                self.device.tell(number, farewell(error, page))

    async def report(self, number: int, version: int, covered: bool) -> None:
        await self._for_page(number, Table.report, version, covered)

    async def unfollow(self, number: int) -> None:
        # Nobody can play without this page, so no timer should run meanwhile.
        if running := await self._for_page(number, Table.depart, True):
            running.pages.pop(number, None)

    async def _for_page(
        self, number: int, command: Callable[..., Effects[None]], *args: Any
    ) -> RunningTable | None:
        async with self._following:
            running = next((each for each in self._running.values() if number in each.pages), None)
            if running:
                with suppress(GoFishError):  # another tab has gone ahead
                    await running.do(command, running.pages[number], *args)
            return running
