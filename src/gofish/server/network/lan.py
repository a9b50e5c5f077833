"""Where the server can be reached from, and so what an invitation may show."""

import re
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr
import psutil

from gofish.engine.errors import GoFishError
from gofish.server.config import Config
from gofish.server.network.listener import LOOPBACK, Listener, listen
from gofish.server.network.sharing.tunnel import Tunnel
from gofish.server.refusal import Refusal
from gofish.server.storage.database import Store, save_setting
from gofish.text.messages import Message
from gofish.wire.table import Invitation

# Adapters of containers, virtual machines and tunnels, which a guest's phone isn't on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "cni", "podman")
# Windows describes an adapter by its driver, where the telling word can come anywhere.
_TUNNEL = re.compile(
    r"\b(u?tun|tap|wg|zt|ppp|ipsec|bridge)|vpn|virtual|tunnel|wireguard|tailscale|hyper-v|vmware"
)
_SETTING = "phones_wanted_at"
_REMEMBER_SECONDS = 24 * 3600
_NOTE_SECONDS = 300


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses that others may reach, the likeliest first."""
    down, found = set(), []
    with suppress(OSError):  # some sandboxes won't say
        down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (name.startswith(_VIRTUAL) or ip.nice_name in down):
                address = IPv4Address(ip.ip)
                if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                    tunnel = _TUNNEL.search(f"{name} {ip.nice_name.lower()}")
                    # Whatever its name, a network with room for only two has no phones on it.
                    rank = bool(tunnel) or ip.network_prefix >= 30, not address.is_private
                    found.append((*rank, not ip.ip.startswith("192.168."), ip.ip))
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def table_links(code: str) -> tuple[str, str]:
    """The paths of a table's page, and of the QR code that leads to it."""
    return f"/t/{code}", f"/api/tables/{code}/qr.svg"


class Network:
    """Listens on each of the computer's network addresses while phones may join.

    A press of "Let phones join" outlasts a restart, until a day after phones were last wanted.
    """

    _store: Store

    def __init__(
        self, config: Config, port: int, serve: Callable[[socket.socket], Listener], tunnel: Tunnel
    ) -> None:
        self._config, self._port, self._serve = config, port, serve
        self.tunnel = tunnel
        self._open: dict[str, Listener] = {}
        self.lan = bool(config.lan)
        self.pressed = False
        self._noted = 0.0  # when phones were last wanted, as the database has it; 0 for never

    @property
    def urls(self) -> list[str]:
        if self._config.public_url:
            return [self._config.public_url]
        at_home = [f"http://{address}:{self._port}" for address in self._open]
        return at_home or ([self.tunnel.url] if self.tunnel.url else [])

    def listens_on(self, address: str) -> bool:
        return address == LOOPBACK or address in self._open

    def invitation(self, code: str) -> Invitation | None:
        return self.invitation_to(*table_links(code))

    def invitation_to(self, path: str, qr: str) -> Invitation | None:
        urls = [url + path for url in self.urls]
        return {"url": urls[0], "qr": qr, "other_urls": urls[1:]} if urls else None

    async def open(self, store: Store) -> None:
        self._store, config = store, self._config
        with suppress(Refusal):  # the store has logged why
            self._noted = await store.setting(_SETTING) or 0
        # Behind a proxy, nobody has the button that would undo it.
        if not (config.lan is False or config.public_url or config.trusted_proxies):
            self.pressed = abs(time.time() - self._noted) < _REMEMBER_SECONDS
        self.lan |= self.pressed
        self.refresh()
        await self.keep_note()

    async def switch(self, on: bool) -> None:
        before = self.lan, self.pressed
        self.lan = self.pressed = on
        self.refresh()
        if not on:
            return await self.keep_note()  # a failing disk must not keep phones in
        try:
            if not self._open:
                message = Message("refusal-no-network")
                raise Refusal(409, "no-network", message)
            return await self._note(time.time())
        except Refusal:
            if self.pressed:  # unless it was stopped meanwhile
                self.lan, self.pressed = before
                self.refresh()
            raise

    async def keep_note(self) -> None:
        """Bring the database up to date. If that fails, the next call tries again."""
        phones = any(listener.has_callers for listener in self._open.values())
        with suppress(Refusal):
            if self.pressed and phones and time.time() > self._noted + _NOTE_SECONDS:
                await self._note(time.time())
            elif self._noted and not self.pressed:
                await self._note(0)

    def refresh(self) -> bool:
        """Follow the computer from one network to another. Says whether anything changed."""
        wanted = (self._config.lan_addresses or lan_addresses()) if self.lan else []
        before, self._open = self._open, {}
        for address in wanted:
            try:
                self._open[address] = before.get(address) or self._serve(
                    listen(address, self._port)
                )
            except GoFishError:
                continue  # an address that we can't listen on is never shown
        for address in before.keys() - self._open.keys():
            before[address].stop()
        return list(before) != list(self._open)

    async def _note(self, when: float) -> None:
        await self._store.write(save_setting(_SETTING, when))
        self._noted = when
