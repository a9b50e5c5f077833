"""What one page is still to get, however it is connected."""

import asyncio

from pydantic_core import to_json

from gofish.engine.errors import GoFishError
from gofish.server.refusal import status_of
from gofish.table.state import TableError
from gofish.text.messages import ENGLISH, Language
from gofish.wire.answers import TableMessage

_MOST_QUEUED_BYTES = 2 << 20


class Outbox:
    """Sending never waits: a page that doesn't read is dropped, and catches up on reconnecting."""

    def __init__(self, language: Language = ENGLISH) -> None:
        self.language = language
        self.status: int | None = None  # once the last message, a refusal, has been queued
        self.overflowed = False
        self.filled = asyncio.Event()
        self._messages: list[bytes] = []
        self._bytes = 0

    def send(self, message: TableMessage) -> None:
        if self.status or self.overflowed:
            return
        if message["type"] == "error":
            self.status = status_of(TableError(message["code"], message["message"]))
        self._queue(to_json(message))

    def refuse(self, error: GoFishError) -> None:
        if self.status is None:
            message = self.language.worded(error.message)
            self.send({"type": "error", "code": error.code, "message": message})
            self.status = status_of(error)

    def take(self) -> list[bytes]:
        messages, self._messages, self._bytes = self._messages, [], 0
        self.filled.clear()
        return messages

    def _queue(self, text: bytes) -> None:
        if self._bytes > _MOST_QUEUED_BYTES:
            self.overflowed, self._messages = True, []
        else:
            self._messages.append(text)
            self._bytes += len(text)
        self._changed()

    def _changed(self) -> None:
        self.filled.set()
