"""Following a table over a WebSocket."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Discriminator, TypeAdapter, ValidationError

from gofish.engine.errors import GoFishError
from gofish.server.api.context import language_of, parts_of
from gofish.server.api.follower import Follower
from gofish.server.live.outbox import Outbox
from gofish.server.network.connections import SEND_NOW
from gofish.server.refusal import Refusal, wrong_field
from gofish.table.tokens import key_of
from gofish.wire.requests import PageMessage

router = APIRouter()

MESSAGE_LIMIT = 1024
_MESSAGE: TypeAdapter[PageMessage] = TypeAdapter(Annotated[PageMessage, Discriminator("type")])


class _SocketOutbox(Outbox):
    """Sends as it is filled. `deadline` is the reading task's, which ends the connection."""

    def __init__(self, socket: WebSocket, deadline: asyncio.Timeout) -> None:
        # Until its hello names a language, the handshake's will do.
        super().__init__(language_of(socket))
        self._socket, self._deadline = socket, deadline
        self._send_now = socket.scope["extensions"][SEND_NOW]
        self.sender: asyncio.Task[None] | None = None

    def _queue(self, text: bytes) -> None:
        is_simple = self.sender is None and self.status is None
        if not (is_simple and self._send_now(text)):
            super()._queue(text)

    def _changed(self) -> None:
        super()._changed()
        if self.overflowed:
            self._hang_up()
        elif self.sender is None:
            self.sender = asyncio.create_task(self._send_queued())

    async def _send_queued(self) -> None:
        try:
            while self.filled.is_set():
                for message in self.take():
                    await self._socket.send_text(message.decode())
            if self.status:
                await self._socket.close(4000 + self.status)
                self._hang_up()
        except (OSError, RuntimeError, WebSocketDisconnect):
            self._hang_up()
        finally:
            self.sender = None

    def _hang_up(self) -> None:
        with suppress(RuntimeError):  # the reader has already finished
            self._deadline.reschedule(0)


@router.websocket("/api/tables/{code}/socket")
async def follow_table(socket: WebSocket, code: str) -> None:
    await socket.accept()
    with suppress(TimeoutError, WebSocketDisconnect):
        async with asyncio.timeout(parts_of(socket).config.limits.network_seconds) as deadline:
            outbox = _SocketOutbox(socket, deadline)
            try:
                # In this task, each message would wake every layer of the framework.
                await asyncio.create_task(_listen(socket, code, outbox, deadline))
            except GoFishError as error:
                outbox.refuse(error)
                if outbox.sender:
                    await asyncio.wait([outbox.sender])
            finally:
                if outbox.sender:
                    outbox.sender.cancel()


async def _listen(socket: WebSocket, code: str, outbox: Outbox, deadline: asyncio.Timeout) -> None:
    follower = Follower(socket, outbox)
    try:
        hello = await _receive(socket)
        if hello["type"] != "hello":
            raise Refusal(422, "bad-request", "The first message must be hello.")
        key = None if (token := hello.get("token")) is None else key_of(token)
        await follower.follow(code, key, hello)
        if outbox.status is None:
            deadline.reschedule(None)
        while True:
            await follower.take(await _receive(socket))
    finally:
        follower.close()


async def _receive(socket: WebSocket) -> PageMessage:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return _MESSAGE.validate_json(frame.get("text") or "")
    except ValidationError as error:
        otherwise = "A message is hello, shown, move or ping, as JSON."
        raise wrong_field(error.errors()[0], otherwise) from None
