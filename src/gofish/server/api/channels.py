"""Following a table over plain HTTP, where a socket won't open: each call waits for news."""

import asyncio
import secrets
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from gofish.server.api.context import answer, key_in, language_of, parts_of
from gofish.server.api.follower import Follower
from gofish.server.live.outbox import Outbox
from gofish.server.refusal import Refusal
from gofish.text.messages import Message
from gofish.wire.answers import Done, Mail
from gofish.wire.requests import Following, Ping, Shown

router = APIRouter(prefix="/api/tables/{code}/channels")

LONGEST_WAIT = 20  # proxies give up on a call after 30 seconds or so


class _Channel:
    """It closes unless a call is waiting on it, or one comes soon."""

    def __init__(self, request: Request) -> None:
        self.id, self._open = secrets.token_urlsafe(16), request.app.state.channels
        self.follower = Follower(request, Outbox(language_of(request)))
        self._patience = parts_of(request).config.limits.player_away_seconds
        self._expiry: asyncio.TimerHandle | None = None
        self._open[self.id] = self

    def expect_call(self, after: float = 0) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._expiry = asyncio.get_running_loop().call_later(after + self._patience, self.close)

    def deliver(self) -> Response:
        outbox = self.follower.outbox
        self.expect_call()
        if outbox.status or outbox.overflowed:
            self.close()
        return answer(
            b'{"channel":"%s","messages":[%s]}' % (self.id.encode(), b",".join(outbox.take()))
        )

    def close(self) -> None:
        if self._open.pop(self.id, None):
            self.follower.close()
            self.follower.outbox.filled.set()


@router.post("", response_model=Mail)
async def open_channel(request: Request, code: str, following: Following) -> Response:
    """Like a socket's hello. The answer has the snapshot."""
    key, channel = key_in(request), _Channel(request)
    try:
        await channel.follower.follow(code, key, following)
    except BaseException:
        channel.close()
        raise
    return channel.deliver()


@router.get("/{channel}", response_model=Mail)
async def read_channel(
    request: Request,
    code: str,
    channel: str,
    wait: Annotated[float, Query(ge=0, le=LONGEST_WAIT)] = LONGEST_WAIT,
) -> Response:
    """The messages that a socket would have had, as soon as there are any."""
    found, parts = _find(request, channel), parts_of(request)
    await parts.allowances.calls.queue(found.follower)
    found.expect_call(after=wait)
    if not await wait_for_news(request, found.follower.outbox.filled, wait):
        found.close()
    return found.deliver()


@router.post("/{channel}")
async def write_channel(request: Request, code: str, channel: str, sent: Shown | Ping) -> Done:
    """What a page would say on its socket, other than a move."""
    await _find(request, channel).follower.take(sent)
    return {}


def _find(request: Request, channel_id: str) -> _Channel:
    channel: _Channel | None = request.app.state.channels.get(channel_id)
    if channel is None or channel.follower.page.key != key_in(request):
        raise Refusal(404, "no-channel", Message("refusal-connection-closed"))
    return channel


async def wait_for_news(request: Request, news: asyncio.Event, seconds: float | None) -> bool:
    """Says whether the caller is still there to be answered."""
    hung_up = asyncio.create_task(_hanging_up(request))
    events = news, parts_of(request).services.stopping
    waits = [hung_up, *(asyncio.create_task(event.wait()) for event in events)]
    try:
        await asyncio.wait(waits, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        return not hung_up.done()
    except asyncio.CancelledError:  # phones have been stopped from joining
        return False
    finally:
        for each in waits:
            each.cancel()


async def _hanging_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
