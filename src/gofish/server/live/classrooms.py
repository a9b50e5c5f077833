"""All the classes. One that is in use is in memory with all its tables."""

import asyncio
import json
import logging
import time
from contextlib import AsyncExitStack, suppress

from gofish.server.limits.allowances import Allowances
from gofish.server.live.class_runner import ClassRunner, no_class
from gofish.server.live.services import Services
from gofish.server.live.tables import Tables
from gofish.server.network.lan import Network
from gofish.server.refusal import Refusal
from gofish.server.storage import classes
from gofish.table.classes.classroom import Classroom
from gofish.table.classes.state import ClassState
from gofish.table.classes.stored import from_data
from gofish.table.tokens import CODE
from gofish.text.messages import Message

log = logging.getLogger("gofish")

_TIDY_SECONDS = 30
_UNLOAD_SECONDS = 300


def join_path(code: str) -> str:
    return f"/class/?join={code}"


class Classrooms:
    def __init__(
        self, services: Services, allowances: Allowances, network: Network, tables: Tables
    ) -> None:
        self.in_use: dict[str, ClassRunner] = {}
        self._services, self._allowances, self._network = services, allowances, network
        self._tables, self._limits, self._store = tables, services.limits, services.store
        self._shelf = asyncio.Lock()  # held while a class is being loaded or deleted

    def open(self) -> None:
        self._services.in_background(self._keep_tidy())

    async def create(self, state: ClassState, address: str) -> str:
        self._allowances.overload.check()
        await self._services.room.check_opening()
        self._tables.make_room(1)
        code = await classes.unused_code(self._store)
        await self._store.write(classes.save(code, state))
        runner = self.in_use[code] = self._runner_for(code, state)
        runner.found_by.add(address)
        runner.charged_to = address
        await runner.do(runner.classroom.wake)
        return code

    async def named_by(self, code: str, address: str) -> str | None:
        """The class that a typed code leads to, if it leads to one."""
        if not CODE.fullmatch(code := code.upper()) or code in self.in_use:
            return code if code in self.in_use else None
        if code not in self._tables.in_use:
            self._allowances.guesses.check(address)
        return await classes.named_by(self._store, code)

    async def enter(self, code: str, key: str | None, address: str) -> ClassRunner:
        """The class for a request, after the checks on guessing and on rate."""
        code, guesses = code.upper(), self._allowances.guesses
        if key is None and code not in self.in_use:
            guesses.check(address)  # before it costs a look at the disk
        runner = await self._find(code) if CODE.fullmatch(code) else None
        key = key if runner and runner.classroom.state.knows(key) else None
        guesses.judge(address, runner.found_by if runner else None, has_key=key is not None)
        if runner is None:
            raise no_class()
        runner.used_at = time.monotonic()
        if key == runner.classroom.state.teacher_key:
            runner.charged_to = address
            await runner.touch()
        await self._allowances.pace_call(key, address, code)
        return runner

    async def delete(self, code: str) -> None:
        """Delete the class and all that it holds, in one commit."""
        async with self._shelf, AsyncExitStack() as held:
            if runner := self.in_use.get(code):
                await held.enter_async_context(runner.turns)
            codes = (await classes.tables_of(self._store, code)).values()
            await self._tables.delete(codes, classes.delete(code), no_class())
            if runner:
                self.in_use.pop(code).close()
        await self._store.wipe_log()

    def invitations_changed(self) -> None:
        for runner in self.in_use.values():
            self._invite_to(runner.classroom)
            runner.wake()

    async def _find(self, code: str) -> ClassRunner | None:
        return self.in_use.get(code) or await asyncio.shield(self._load(code))

    async def _load(self, code: str) -> ClassRunner | None:
        async with self._shelf:
            if code in self.in_use:
                return self.in_use[code]
            if (text := await classes.read(self._store, code)) is None:
                return None
            try:
                state = await asyncio.to_thread(lambda: from_data(json.loads(text)))
            except Exception as error:
                log.error("Class %s is damaged: %r", code, error)
                raise Refusal(503, "damaged-class", Message("refusal-class-damaged")) from None
            runner = self._runner_for(code, state)
            try:
                for number, table in (await classes.tables_of(self._store, code)).items():
                    if found := await self._tables.find(table):
                        runner.adopt(number, found)
                await runner.do(runner.classroom.wake)
            except BaseException:
                runner.close()
                raise
            self._invite_to(runner.classroom)
            self.in_use[code] = runner
            return runner

    def _runner_for(self, code: str, state: ClassState) -> ClassRunner:
        classroom = Classroom(state, self._limits, time.time(), code)
        self._invite_to(classroom)
        return ClassRunner(classroom, self._services, self._tables)

    def _invite_to(self, classroom: Classroom) -> None:
        place = join_path(classroom.code), f"/api/classrooms/{classroom.code}/qr.svg"
        classroom.surroundings = classroom.surroundings._replace(
            invitation=self._network.invitation_to(*place),
            faraway=self._network.tunnel.invitation_to(*place),
        )

    async def _keep_tidy(self) -> None:
        lifetime = self._limits.class_days * 86400
        for code in await classes.running(self._store):
            with suppress(Refusal):
                await self._find(code)
        while True:
            lately = time.monotonic() - min(_UNLOAD_SECONDS, lifetime)
            for code, runner in [*self.in_use.items()]:
                if runner.used_at < lately and not runner.busy:
                    self.in_use.pop(code).close()
            with suppress(Refusal):  # the store has logged why, and may be well next time
                for code in await classes.untouched_for(self._store, lifetime):
                    if code not in self.in_use:
                        await self.delete(code)
            await asyncio.sleep(min(_TIDY_SECONDS, lifetime))
