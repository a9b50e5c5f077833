"""Limits on a connection's bytes, which uvicorn would take without end before any route ran."""

import asyncio
import time
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

SEND_NOW = "gofish.send_now"  # among a socket's ASGI extensions
HEAD_BYTES = 32 << 10
PATIENCE_SECONDS = 30
_MOST_PIPELINED = 8
_SOCKET_BURST_BYTES = 16 << 10
_SOCKET_BYTES_A_SECOND = 8 << 10


class _Impatient(asyncio.Protocol):
    """Drops a connection that keeps the server waiting, as one that has stopped reading does."""

    loop: asyncio.AbstractEventLoop
    transport: asyncio.Transport
    _clock: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._start_clock()

    def resume_writing(self) -> None:
        self._stop_clock()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def _start_clock(self) -> None:
        if self._clock is None:
            self._clock = self.loop.call_later(PATIENCE_SECONDS, self.transport.abort)

    def _stop_clock(self) -> None:
        if self._clock:
            self._clock.cancel()
            self._clock = None


class HttpConnection(_Impatient, HttpToolsProtocol):
    """Drops a client whose request line and headers are too long or too slow."""

    _head_bytes: int | None = 0  # None while a body is being read

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes and not self.transport.is_closing():
            if self._head_bytes > HEAD_BYTES:
                self.send_400_response("The request's headers are too long.")
            else:
                self._start_clock()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._stop_clock()
        size = len(self.url) + sum(len(name) + len(value) for name, value in self.headers)
        if size > HEAD_BYTES or len(self.pipeline) >= _MOST_PIPELINED:
            raise ValueError  # the parser stops, and uvicorn answers 400
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()


class SocketConnection(_Impatient, WebSocketsSansIOProtocol):
    """Stops listening to a socket that floods, even with frames that no route would see."""

    _allowance: float = _SOCKET_BURST_BYTES
    _heard_at = 0.0

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            cast(dict[str, Any], self.scope["extensions"])[SEND_NOW] = self._send_now

    def _send_now(self, text: bytes) -> bool:
        """Spares a message the task and the layers of ASGI. False if it would have to wait."""
        is_open = self.conn.state is State.OPEN and not self.transport.is_closing()
        if can_send := is_open and self.writable.is_set():
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))
        return can_send

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading at every message, which is dear. Here it waits for a second one."""
        is_alone = self.queue.empty() and not self.read_paused
        self.read_paused |= is_alone
        super().send_receive_event_to_app()
        self.read_paused &= not is_alone

    def send_keepalive_ping(self) -> None:
        """A page pings by itself, so only a socket that has fallen silent needs asking."""
        wait = self._heard_at + (self.ping_interval or 0) - time.monotonic()
        if wait > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            return super().data_received(data)
        if self._allowance < 0:
            return None
        now = time.monotonic()
        earned = (now - self._heard_at) * _SOCKET_BYTES_A_SECOND
        allowed = min(self._allowance + earned, _SOCKET_BURST_BYTES)
        self._allowance, self._heard_at = allowed - len(data), now
        if self._allowance < 0:
            self.loop.call_later(1, self.transport.abort)  # time for a refusal to get out
        return super().data_received(data[: int(allowed)])
