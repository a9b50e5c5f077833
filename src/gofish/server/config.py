"""How a server is set up, and its limits."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from ipaddress import IPv4Address, IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any

from gofish.engine.errors import GoFishError
from gofish.engine.values import shown
from gofish.table.classes.watch import ClassLimits

CLOUDFLARE, LOCALHOST_RUN = "cloudflare", "localhost.run"


@dataclass(frozen=True)
class Limits(ClassLimits):
    """Each can be changed with --limit. A rate is so many a second, after a burst."""

    tables: int = 3000
    sockets: int = 5000
    sockets_per_address: int = 1000
    onlookers: int = 50
    storage_mb: float = 2048
    photos_mb: float = 1024
    expiry_days: float = 14
    call_rate: float = 100
    call_burst: float = 300
    other_rate: float = 300
    other_burst: float = 2000
    table_rate: float = 1
    table_burst: float = 600
    guess_rate: float = 0.2
    guess_burst: float = 300
    costly_rate: float = 2
    costly_burst: float = 60
    costly_per_address: float = 20
    bot_seconds: float = 15
    network_seconds: float = 20
    lag_seconds: float = 0.1

    @staticmethod
    def parse(changes: Iterable[str]) -> "Limits":
        """Limits with changes written as NAME=NUMBER."""
        kinds = {each.name: each.type for each in fields(Limits)}
        values: dict[str, Any] = {}
        for change in changes:
            name, _, text = change.partition("=")
            name = name.replace("-", "_")
            if name not in kinds:
                raise GoFishError(
                    "bad-limit",
                    f"There is no limit {shown(name)}. The limits are: {', '.join(kinds)}.",
                )
            try:
                value = float(text)
            except ValueError:
                value = math.nan
            if not 0 < value < 1e12:
                raise GoFishError(
                    "bad-limit",
                    f"The limit {name} must be a number above 0, such as 2000 or 0.5, "
                    f"not {shown(text)}.",
                )
            values[name] = math.ceil(value) if kinds[name] is int else value
        return Limits(**values)


@dataclass(frozen=True)
class Config:
    folder: Path
    port: int = 0
    lan: bool | None = None  # None leaves it as it was last chosen on the page
    lan_addresses: tuple[str, ...] = ()  # in place of those found on the computer's interfaces
    public_url: str | None = None
    allowed_hosts: tuple[str, ...] = ()
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    limits: Limits = field(default_factory=Limits)
    relay: str | None = None  # a public one's name, or an SSH login; None is the best at hand
    relay_url: str | None = None
    relay_port: int | None = None
    guests_may_open: bool = False


def read_public_url(text: str) -> str:
    """The URL as a browser would give it in an Origin header."""
    url = text.lower().removesuffix("/")
    if not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?", url):
        raise GoFishError(
            "bad-url",
            f"A public URL is like https://fish.example.org, with no path, not {shown(text)}.",
        )
    return url.removesuffix(":443" if url.startswith("https") else ":80")


def read_host_name(text: str) -> str:
    """The name alone, though it may be given as a URL or with a port."""
    return re.sub(r"^https?://|(:[0-9]+)?/?$", "", text.lower())


def read_relay(text: str | None, url: str | None, port: int | None) -> str | None:
    is_public = text is None or text.lower() in (CLOUDFLARE, LOCALHOST_RUN)
    if is_public and (url or port):
        problem = "--relay-url and --relay-port are for your own host. Name it with --relay."
    elif text is None or is_public:
        return text and text.lower()
    elif not re.fullmatch(r"(\w[\w.+-]*@)?\w[\w.-]*(:\d{1,5})?", text, re.ASCII):
        problem = (
            f"A relay is {CLOUDFLARE}, {LOCALHOST_RUN} or an SSH login like me@example.org, "
            f"not {shown(text)}."
        )
    elif url is None and port is None and not text.endswith(f"@{LOCALHOST_RUN}"):
        problem = (
            f"The relays that Go Fish knows are {CLOUDFLARE} and {LOCALHOST_RUN}. If {shown(text)} "
            "is your own host, give its address with --relay-url https://fish.example.org."
        )
    elif url and not url.lower().startswith("https://"):
        problem = f"A link for faraway friends must begin with https://, unlike {shown(url)}."
    else:
        return text
    raise GoFishError("bad-relay", problem)


def read_proxy(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise GoFishError(
            "bad-address", f"A proxy is an address or range, such as 127.0.0.1, not {shown(text)}."
        ) from None


def read_lan_address(text: str) -> str:
    with suppress(ValueError):
        if not IPv4Address(text).is_unspecified:
            return text
    raise GoFishError(
        "bad-address",
        f"The address for phones must be one of this computer's, such as 192.168.1.20, "
        f"not {shown(text)}.",
    )
