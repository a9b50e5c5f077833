"""The checks that come before any route: Host, Origin, the caller's address and a body's bulk."""

import asyncio
import json
import math
import re
import socket
from collections.abc import Mapping
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from gofish.bundle import POLICY
from gofish.engine.errors import GoFishError
from gofish.engine.values import nests_deeper, shown
from gofish.server.api.context import Parts, language_of, patience_of
from gofish.server.refusal import NotYet, Refusal, error_dict, status_of
from gofish.text.messages import Message
from gofish.wire.answers import InLine

BODY_LIMIT = 16 << 10
# Room for a record's meta, and well short of what pickle or pydantic can recurse through.
_DEPTH_LIMIT = 100
_READS_ITS_OWN_BODY = "/api/review"
# Its calls have an allowance of their own, or a large deck would leave none to open its table.
_UPLOADS = "/api/photos"

_HOST = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?")
_LOCAL_NAMES = ("localhost", "127.0.0.1", "[::1]")
# Nobody on the internet can own these, so no web page can point one at this computer.
_HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
_PROXY_HEADERS = (b"forwarded", b"via", b"x-forwarded-for", b"x-forwarded-host", b"x-real-ip")
_HEADERS = (
    (b"content-security-policy", f"{POLICY}; frame-ancestors 'none'".encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
)


def error_response(request: HTTPConnection, error: GoFishError) -> Response:
    wait = error.retry_after if isinstance(error, Refusal) else 0
    headers = {"Retry-After": str(math.ceil(wait))} if wait else {}
    if isinstance(error, NotYet) and patience_of(request) is not None:
        in_line: InLine = {"ahead": error.ahead}
        return Response(json.dumps(in_line), 202, headers, "application/json")
    if status_of(error) == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(
        json.dumps(language_of(request).worded(error_dict(error))),
        status_of(error),
        headers,
        "application/json",
    )


class Guard:
    """Puts `address`, `faraway`, `at_hosting_computer` and any `body` into a request's state."""

    faraway = False

    def __init__(self, app: ASGIApp, parts: Parts, body_limits: Mapping[str, int]) -> None:
        self._app, self._config, self._network = app, parts.config, parts.network
        self._allowances = parts.allowances
        self._body_limits = [(re.compile(path), size) for path, size in body_limits.items()]
        public = urlsplit(self._config.public_url or "")
        self._names = {*_LOCAL_NAMES, *self._config.allowed_hosts, public.hostname}
        self._own_name = socket.gethostname().lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        peer = scope["client"][0] if scope.get("client") else ""
        address = self._address(peer, scope["headers"])
        state = scope.setdefault("state", {})
        state.update(address=address, faraway=self.faraway, at_hosting_computer=False)

        async def send_with_headers(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start":
                # Play has limits by token, so a flood from the same address doesn't slow it.
                if message["status"] >= 400 or not scope["path"].startswith("/api/tables/"):
                    await self._allowances.others.slow(address, self._allowances.overload.price)
                given = {name for name, _ in message["headers"]}
                missing = (header for header in _HEADERS if header[0] not in given)
                message["headers"] = [*message["headers"], *missing]
            await send(message)

        if scope["type"] == "websocket":
            await self._allowances.others.slow(address, self._allowances.overload.price)
        try:
            self._check(scope, peer)
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = await self._with_body_read(scope, receive)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await error_response(HTTPConnection(scope), refusal)(
                scope, receive, send_with_headers
            )
        return await self._app(
            scope, receive, send_with_headers if scope["type"] == "http" else send
        )

    def _check(self, scope: Scope, peer: str) -> None:
        headers: dict[bytes, bytes] = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1").lower()
        name = match[1] if (match := _HOST.fullmatch(host)) else ""
        if not self._answers_to(name):
            raise Refusal(400, "bad-host", Message("refusal-bad-host", name=shown(name)))
        self._check_origin(headers, self._config.public_url)
        # A proxy on this computer brings everyone's requests from the loopback address.
        scope["state"]["at_hosting_computer"] = (
            peer == "127.0.0.1"
            and name in _LOCAL_NAMES
            and scope["http_version"] != "1.0"
            and not (self._config.public_url or self._config.trusted_proxies)
            and not any(header in headers for header in _PROXY_HEADERS)
        )

    @staticmethod
    def _check_origin(headers: dict[bytes, bytes], public_url: str | None) -> None:
        host, origin = (headers.get(n, b"").decode("latin-1").lower() for n in (b"host", b"origin"))
        if origin not in ("", f"http://{host}", f"https://{host}", public_url):
            raise Refusal(403, "bad-origin", Message("refusal-bad-origin"))

    def _answers_to(self, name: str) -> bool:
        if name in self._names or name.endswith(".localhost") or as_address(name.strip("[]")):
            return True
        return self._network.lan and (name == self._own_name or name.endswith(_HOME_SUFFIXES))

    def _address(self, peer: str, headers: list[tuple[bytes, bytes]]) -> str:
        """Who is calling, as rate limits see it: the nearest hop that isn't a trusted proxy."""
        proxies = self._config.trusted_proxies
        if not proxies:
            return peer
        for address in map(as_address, reversed([*self._forwarded_for(headers), peer])):
            if address is None:
                break
            if not any(address in network for network in proxies):
                return caller_at(address)
        return peer

    @staticmethod
    def _forwarded_for(headers: list[tuple[bytes, bytes]]) -> list[str]:
        forwarded = b",".join(value for name, value in headers if name == b"x-forwarded-for")
        return [hop.strip() for hop in forwarded.decode("latin-1").split(",")]

    def _body_limit(self, path: str) -> int:
        return next((size for each, size in self._body_limits if each.fullmatch(path)), BODY_LIMIT)

    async def _with_body_read(self, scope: Scope, receive: Receive) -> Receive:
        limit, body = self._body_limit(scope["path"]), bytearray()
        try:
            async with asyncio.timeout(self._config.limits.network_seconds * (1 + (limit >> 20))):
                while True:
                    message = await receive()
                    if message["type"] != "http.request":
                        raise TimeoutError
                    body += message.get("body", b"")
                    if len(body) > limit:
                        why = Message("refusal-too-large", limit=limit >> 10)
                        raise Refusal(413, "too-large", why)
                    if not message.get("more_body"):
                        break
        except TimeoutError:
            raise Refusal(408, "too-slow", Message("refusal-too-slow")) from None
        if len(body) > BODY_LIMIT:
            what = "uploads" if scope["path"] == _UPLOADS else "bodies"
            self._allowances.spend_costly(scope["state"]["address"], what, len(body))
        scope["state"]["body"] = content = bytes(body)
        if scope["path"] != _READS_ITS_OWN_BODY and await _too_deep(content):
            raise Refusal(422, "bad-request", f"JSON can be nested {_DEPTH_LIMIT} deep at most.")
        if content.startswith(b"{"):
            # curl and urllib call any body a form. It is Origin that keeps other sites' forms out.
            others = (header for header in scope["headers"] if header[0] != b"content-type")
            scope["headers"] = [*others, (b"content-type", b"application/json")]
        unread: list[AsgiMessage] = [{"type": "http.request", "body": content}]

        async def replay() -> AsgiMessage:
            return unread.pop() if unread else await receive()

        return replay


async def _too_deep(body: bytes) -> bool:
    if body.count(b"{") + body.count(b"[") <= _DEPTH_LIMIT:
        return False
    try:
        return await asyncio.to_thread(lambda: nests_deeper(json.loads(body), _DEPTH_LIMIT))
    except RecursionError:
        return True
    except ValueError:
        return False  # the route says what is wrong with it


def as_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def caller_at(address: IPv4Address | IPv6Address) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    return str(ip_network((int(address) >> 64 << 64, 64)) if address.version == 6 else address)
