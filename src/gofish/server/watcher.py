"""One page's socket: what it has been sent, and a bounded queue of what it is still to get."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from gofish.engine.errors import GoFishError
from gofish.server.refusal import Refusal, error_dict, status_of

_MOST_QUEUED_CHARACTERS = 2 << 20

_FAREWELLS = {
    "removed": (401, "You no longer have a place at this table."),
    "seat-moved": (401, "Your seat has moved to another device."),
    "transfer-refused": (401, "Your request for the seat wasn't approved."),
    "too-fast": (429, "This seat is open in too many windows."),
}


class Watcher:
    def __init__(self, socket: WebSocket, deadline: asyncio.Timeout) -> None:
        self.key: str | None = None
        self.paced = False
        self.shown = -1
        self.lagging = False

        # What the page has, so that it is sent only what is new.
        self.parts: dict[str, bytes] = {}
        self.seat: int | None = None
        self.notice = 0
        self.deal = 0
        self.events = 0
        self.version = -1
        self.clock: object = None

        self._socket = socket
        self._deadline = deadline  # of the task that reads the socket, which ends the connection
        self._queue: deque[str | int] = deque()  # messages, and at the end perhaps a close code
        self._queued = 0
        self._sender: asyncio.Task[None] | None = None
        self.closed = False

    def send(self, message: str) -> None:
        """Never waits: a page that doesn't read is dropped, and catches up when it reconnects."""
        if self.closed:
            return
        if self._queued > _MOST_QUEUED_CHARACTERS:
            self._hang_up()
        else:
            self._queued += len(message)
            self._enqueue(message)

    def dismiss(self, farewell: str) -> None:
        status, message = _FAREWELLS[farewell]
        self.refuse(Refusal(status, farewell, message))

    def refuse(self, error: GoFishError) -> None:
        self.send(json.dumps({"type": "error", **error_dict(error)}))
        if not self.closed:
            self.closed = True
            self._enqueue(4000 + status_of(error))

    async def flush(self) -> None:
        if self._sender:
            await asyncio.wait([self._sender])

    def stop(self) -> None:
        self.closed = True
        self._queue.clear()
        if self._sender:
            self._sender.cancel()

    def _enqueue(self, item: str | int) -> None:
        self._queue.append(item)
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_queued())

    async def _send_queued(self) -> None:
        try:
            while self._queue:
                item = self._queue.popleft()
                if isinstance(item, int):
                    await self._socket.close(item)
                    self._hang_up()
                else:
                    await self._socket.send_text(item)
                    self._queued -= len(item)
        except (OSError, RuntimeError, WebSocketDisconnect):
            self._hang_up()
        finally:
            self._sender = None

    def _hang_up(self) -> None:
        self.closed = True
        self._queue.clear()
        with suppress(RuntimeError):  # the reader has already finished
            self._deadline.reschedule(0)
