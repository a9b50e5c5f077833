"""One page following one table, over a socket or a channel."""

import asyncio

from starlette.requests import HTTPConnection

from gofish.engine.errors import GoFishError
from gofish.server.api.context import address_of, is_faraway, parts_of
from gofish.server.live.outbox import Outbox
from gofish.server.live.runner import Runner
from gofish.server.refusal import Refusal
from gofish.table.presence import Page
from gofish.text.messages import Message, best_language
from gofish.wire.requests import Following, PageMessage


class Follower:
    """It counts against the limits on pages until it is closed."""

    def __init__(self, connection: HTTPConnection, outbox: Outbox) -> None:
        self._parts, self._address = parts_of(connection), address_of(connection)
        self._parts.allowances.add_page(self._address)
        self.outbox, self.page = outbox, Page(language=outbox.language)
        self._door, self._faraway = connection.scope["server"][0], is_faraway(connection)
        self._runner: Runner | None = None

    async def follow(self, code: str, key: str | None, how: Following) -> None:
        page, onlookers = self.page, self._parts.config.limits.onlookers
        page.key, page.paced = key, how.get("paced", False)
        page.answers = how.get("answers", False)
        if wanted := how.get("language"):
            page.language = self.outbox.language = best_language(wanted)
        if since := how.get("since"):
            page.deal, page.events = since["game"], since["events"]
        self._runner = runner = await self._parts.tables.enter(code, key, self._address)
        if key is None and sum(each.key is None for each in runner.outboxes) >= onlookers:
            raise Refusal(503, "server-full", Message("refusal-too-many-onlookers"))
        runner.outboxes[page] = self.outbox
        await runner.do(runner.table.arrive, page)

    async def take(self, message: PageMessage) -> None:
        runner, key = self._runner, self.page.key
        self._parts.allowances.calls.spend(self)
        if runner is None or message["type"] == "hello":
            raise Refusal(422, "bad-request", "A page says hello first, and only once.")
        if message["type"] == "shown":
            covered = message.get("covered", False)
            await runner.do(runner.table.report, self.page, message["version"], covered)
        elif message["type"] == "ping":
            self.outbox.send({"type": "pong"})
        else:
            try:
                await self._parts.allowances.calls.queue(
                    key or self, self._parts.tables.price_at(runner)
                )
                # Hanging up must not come between storing a move and playing it.
                version = await asyncio.shield(runner.do(runner.table.move, key, message))
                self.outbox.send({"type": "moved", "id": message["id"], "version": version})
            except GoFishError as error:
                code, why = error.code, self.page.language.worded(error.message)
                self.outbox.send(
                    {"type": "refused", "id": message["id"], "code": code, "message": why}
                )

    def close(self) -> None:
        self._parts.allowances.remove_page(self._address)
        if self._runner:
            # A faraway player who leaves can't be told from one whom the relay has dropped.
            cut_off = self._faraway and self.page.key is not None
            shut_out = cut_off or not self._parts.network.listens_on(self._door)
            self._runner.see_off(self.page, shut_out)
