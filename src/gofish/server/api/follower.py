"""One page following one table, over a socket or a channel."""

import asyncio
import time

from starlette.requests import HTTPConnection

from gofish.engine.errors import GoFishError
from gofish.server.api.context import address_of, is_faraway, parts_of
from gofish.server.limits.allowances import with_other_guests
from gofish.server.limits.open_pages import OpenPage
from gofish.server.live.outbox import Outbox
from gofish.server.live.runner import Runner
from gofish.server.refusal import Refusal
from gofish.table.presence import Page
from gofish.text.messages import best_language
from gofish.wire.requests import Following, PageMessage, SocketMove


class Follower:
    """It counts against the limits on pages until it is closed."""

    def __init__(self, connection: HTTPConnection, outbox: Outbox) -> None:
        self._parts, self._address = parts_of(connection), address_of(connection)
        self.outbox, self.page = outbox, Page(language=outbox.language)
        self._door, self._faraway = connection.scope["server"][0], is_faraway(connection)
        self._runner: Runner | None = None
        self._counted = OpenPage(with_other_guests(self._address))
        self._parts.allowances.pages.arrive(self._counted, self._hang_up)

    async def follow(self, code: str, key: str | None, how: Following) -> None:
        page, counted = self.page, self._counted
        page.key, page.paced = key, how.get("paced", False)
        page.answers = how.get("answers", False)
        if wanted := how.get("language"):
            page.language = self.outbox.language = best_language(wanted)
        if since := how.get("since"):
            page.deal, page.events = since["game"], since["events"]
        runner = await self._parts.tables.enter(code, key, self._address)
        if self.outbox.status:  # it was hung up on meanwhile
            return
        counted.table, counted.key, counted.id = runner.table.code, key, how.get("page")
        self._parts.allowances.pages.admit(counted)
        self._runner, runner.outboxes[page] = runner, self.outbox
        await runner.do(runner.table.arrive, page)

    async def take(self, message: PageMessage) -> None:
        runner = self._runner
        self._parts.allowances.calls.spend(self)
        self._counted.heard_at = time.monotonic()
        if runner is None or message["type"] == "hello":
            raise Refusal(422, "bad-request", "A page says hello first, and only once.")
        if message["type"] == "shown":
            covered = message.get("covered", False)
            await runner.do(runner.table.report, self.page, message["version"], covered)
        elif message["type"] == "ping":
            self.outbox.send({"type": "pong"})
        else:
            # Hanging up must not come between storing a move and playing it.
            await asyncio.shield(self._move(runner, message))

    async def _move(self, runner: Runner, move: SocketMove) -> None:
        key, price = self.page.key, self._parts.tables.price_at(runner)
        try:
            await self._parts.allowances.calls.queue(key or self, price)
            version = await runner.do(runner.table.move, key, move)
            self.outbox.send({"type": "moved", "id": move["id"], "version": version})
        except GoFishError as error:
            code, why = error.code, self.page.language.worded(error.message)
            self.outbox.send({"type": "refused", "id": move["id"], "code": code, "message": why})

    def close(self) -> None:
        self._parts.allowances.pages.remove(self._counted)
        if self._runner:
            # A faraway player who leaves can't be told from one whom the relay has dropped.
            cut_off = self._faraway and self.page.key is not None
            shut_out = cut_off or not self._parts.network.listens_on(self._door)
            self._runner.see_off(self.page, shut_out)

    def _hang_up(self, why: Refusal) -> None:
        self.close()
        self.outbox.take()
        self.outbox.refuse(why)
