"""What routes need from the server, and from a request."""

import re
from collections.abc import Callable
from typing import Annotated, Concatenate, NamedTuple, ParamSpec, TypeVar

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from gofish.server.config import Config
from gofish.server.limits.allowances import Allowances
from gofish.server.live.classrooms import Classrooms
from gofish.server.live.runner import Runner
from gofish.server.live.services import Services
from gofish.server.live.tables import Tables
from gofish.server.network.lan import Network
from gofish.server.refusal import Refusal
from gofish.table.edit import Edit
from gofish.table.tokens import key_of
from gofish.text.messages import Language, Message, best_language

P = ParamSpec("P")
T = TypeVar("T")

_WAIT = re.compile(r"\bwait\s*=\s*([0-9]{1,9})\b")
_USUAL_PATIENCE_SECONDS = 10


class Parts(NamedTuple):
    config: Config
    network: Network
    services: Services
    allowances: Allowances
    tables: Tables
    classrooms: Classrooms

    def invitations_changed(self) -> None:
        self.tables.invitations_changed()
        self.classrooms.invitations_changed()


class Visit(NamedTuple):
    """A call at a table, with the key of its token if it has one."""

    runner: Runner
    key: str | None

    async def edit(
        self, command: Callable[Concatenate[Edit, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        runner = self.runner
        return await runner.do(runner.table.edit, self.key, lambda e: command(e, *args, **kwargs))


def parts_of(request: HTTPConnection) -> Parts:
    parts: Parts = request.app.state.parts
    return parts


def address_of(request: HTTPConnection) -> str:
    address: str = request.scope["state"]["address"]
    return address


def is_faraway(request: HTTPConnection) -> bool:
    """Whether it came through the tunnel."""
    faraway: bool = request.scope["state"]["faraway"]
    return faraway


def may_only_join(request: HTTPConnection) -> bool:
    return is_faraway(request) and not parts_of(request).network.tunnel.guests_may_open


async def need_hosting_computer(request: Request) -> None:
    if not request.state.at_hosting_computer:
        raise Refusal(403, "not-allowed", Message("refusal-hosting-computer-only"))


def language_of(request: HTTPConnection) -> Language:
    return best_language(request.headers.get("accept-language"))


def patience_of(request: HTTPConnection) -> int | None:
    """The seconds after which the caller would rather be told to call again, as in RFC 7240."""
    preferences = request.headers.get("prefer", "").lower()
    if "respond-async" not in preferences:
        return None
    wait = _WAIT.search(preferences)
    return int(wait[1]) if wait else _USUAL_PATIENCE_SECONDS


def key_in(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme and scheme.lower() != "bearer":
        raise Refusal(401, "bad-token", "Send the token as Authorization: Bearer TOKEN.")
    return key_of(token.strip()) if scheme else None


async def _enter(request: Request, code: str) -> Visit:
    key = key_in(request)
    return Visit(await parts_of(request).tables.enter(code, key, address_of(request)), key)


AtTable = Annotated[Visit, Depends(_enter)]


def answer(content: bytes) -> Response:
    """JSON that is already encoded, or too large to check again."""
    return Response(content, media_type="application/json")


def costly(request: Request, *whose: str | None) -> None:
    """Count a call against an allowance of dear ones: a token's, or an address's at a table."""
    parts_of(request).allowances.costly.spend(whose)
