"""All the tables. Only those in use are in memory: the rest are loaded when someone asks."""

import asyncio
import json
import logging
import time
from collections.abc import Collection
from contextlib import AsyncExitStack, suppress

from gofish.engine.values import rounded
from gofish.server.limits.allowances import Allowances
from gofish.server.live.runner import Runner
from gofish.server.live.services import Services
from gofish.server.network.lan import Network, table_links
from gofish.server.refusal import Refusal
from gofish.server.storage import classes, photos, rows
from gofish.server.storage.database import Write
from gofish.table.classes.orders import lead_of
from gofish.table.state import State
from gofish.table.table import Table
from gofish.table.tokens import CODE, new_token
from gofish.text.messages import Message
from gofish.text.record_meta import date_now

log = logging.getLogger("gofish")

_TIDY_SECONDS = 30
_UNLOAD_SECONDS = 600
_UNLOAD_WHEN_FULL_SECONDS = 60
_WAKE_SECONDS = 3600
_EXPIRE_AT_ONCE = 20
_CARDS_A_CALL = 100  # a long deck makes every call at its table dearer


class Tables:
    def __init__(self, services: Services, allowances: Allowances, network: Network) -> None:
        self.in_use: dict[str, Runner] = {}
        self._services, self._allowances, self._network = services, allowances, network
        self._limits, self._store = services.limits, services.store
        self._loading: dict[str, asyncio.Task[Runner | None]] = {}

    def open(self) -> None:
        self._services.in_background(self._wake_running_tables())
        self._services.in_background(self._keep_tidy())

    async def create(
        self, state: State, count: int, address: str, digests: dict[str, str]
    ) -> dict[str, str]:
        """Open that many tables alike, all or none. Returns each one's code and maker's token."""
        self._allowances.overload.check()
        await self._services.room.check_opening()
        self.make_room(count)
        self._allowances.openings.spend(address, count)
        tokens, states = {}, dict[str, State]()
        while len(states) < count:
            code = await classes.unused_code(self._store)
            states[code] = state.draft()
            tokens[code], states[code].maker_key = new_token()
        writes = await asyncio.to_thread(lambda: [rows.of_state(*e)[0] for e in states.items()])
        await self._store.write(
            *writes, *(photos.claim(code, digests) for code in states if digests)
        )
        for code, made in states.items():
            self._run(Table(made, self._limits, time.monotonic(), code)).found_by.add(address)
        return tokens

    async def create_led(self, state: State, address: str, digests: dict[str, str]) -> Runner:
        """Open a class's table. A busy server refuses new classes, but none that is under way."""
        self.make_room(1)
        self._allowances.openings.spend(address)
        code, lead = await classes.unused_code(self._store), lead_of(state)
        await self._store.write(
            *await asyncio.to_thread(rows.of_state, code, state),
            *classes.add_table(lead.classroom, lead.number, code),
            photos.claim(code, digests),
        )
        return self._run(Table(state, self._limits, time.monotonic(), code))

    async def delete(self, codes: Collection[str], write: Write, why: Refusal) -> None:
        """Commit a write that deletes these tables, between their commands, and forget them."""
        async with AsyncExitStack() as held:
            for code in codes:
                if runner := self.in_use.get(code):
                    await held.enter_async_context(runner.turns)
            await self._store.write(write)
            loading = [self._loading[code] for code in codes if code in self._loading]
            await asyncio.gather(*loading, return_exceptions=True)
            for code in self.in_use.keys() & set(codes):
                self.in_use.pop(code).close(why)

    async def enter(self, code: str, key: str | None, address: str) -> Runner:
        """The table for a request, after the checks on guessing and on rate."""
        code, guesses = code.upper(), self._allowances.guesses
        if key is None and code not in self.in_use:
            guesses.check(address)  # before it costs a look at the disk
        runner = await self.find(code) if CODE.fullmatch(code) else None
        key = key if runner and runner.table.state.holder_of(key) else None
        guesses.judge(address, runner.found_by if runner else None, has_key=key is not None)
        if runner is None:
            days = rounded(self._limits.expiry_days)
            raise Refusal(404, "no-table", Message("refusal-no-table", days=days))
        runner.used_at = now = time.monotonic()
        if key and runner.table.hear(now, key):
            runner.wake()
        await self._allowances.pace_call(key, address, code, self.price_at(runner))
        return runner

    def price_at(self, runner: Runner) -> int:
        cards = len(runner.table.state.rules.deck.card_ids)
        return (1 + cards // _CARDS_A_CALL) * self._allowances.overload.price

    def invitations_changed(self) -> None:
        for runner in self.in_use.values():
            self._invite_to(runner.table)
            runner.wake()

    async def find(self, code: str) -> Runner | None:
        if code in self.in_use:
            return self.in_use[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> Runner | None:
        try:
            text = await self._store.table(code)
            if text is None:
                return None
            self.make_room(1)
            data = await asyncio.to_thread(json.loads, text)
            saved = await self._store.game(code, data["deals"]) if data["dealt"] else None
            now = time.monotonic()
            table = await asyncio.to_thread(Table.restored, data, saved, self._limits, now, code)
            runner = self._run(table)
            runner.wake()
            return runner
        except Refusal:
            raise
        except Exception as error:
            log.error("Table %s is damaged: %r", code, error)
            message = Message("refusal-damaged-table")
            raise Refusal(503, "damaged-table", message) from None
        finally:
            del self._loading[code]

    def _invite_to(self, table: Table) -> None:
        if table.state.lead is None:
            table.invitation = self._network.invitation(table.code)
            table.faraway = self._network.tunnel.invitation_to(*table_links(table.code))

    def _run(self, table: Table) -> Runner:
        self._invite_to(table)
        table.calendar = date_now
        self.in_use[table.code] = runner = Runner(table, self._services)
        return runner

    def make_room(self, count: int) -> None:
        if len(self.in_use) + count > self._limits.tables:
            self._unload(_UNLOAD_WHEN_FULL_SECONDS)
        if len(self.in_use) + count > self._limits.tables:
            message = Message("refusal-too-many-tables")
            raise Refusal(503, "server-full", message)

    def _unload(self, idle_seconds: float) -> None:
        lately = time.monotonic() - min(idle_seconds, self._limits.expiry_days * 86400)
        self.in_use = {c: r for c, r in self.in_use.items() if r.used_at >= lately or r.busy}

    async def _wake_running_tables(self) -> None:
        since = await self._store.ago(_WAKE_SECONDS)
        for code in await self._store.running_tables(since, self._limits.tables // 2):
            with suppress(Refusal):
                await self.find(code)

    async def _keep_tidy(self) -> None:
        lifetime = self._limits.expiry_days * 86400
        while True:
            self._unload(_UNLOAD_SECONDS)
            self._allowances.forget_idle()
            with suppress(Refusal):  # the store has logged why, and may be well next time
                before = await self._store.ago(lifetime)
                while await self._store.expire(
                    before, {*self.in_use, *self._loading}, _EXPIRE_AT_ONCE
                ):
                    await asyncio.sleep(0.05)
                await photos.drop_unclaimed(self._store)
                await self._services.room.measure()
                await self._store.note_time()
            await asyncio.sleep(min(_TIDY_SECONDS, lifetime))
