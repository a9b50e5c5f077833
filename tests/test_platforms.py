"""What Windows and macOS do differently, with stand-ins for the parts that only they have."""

import asyncio
import ctypes
import errno
import os
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from gofish import GoFishError, files
from gofish.decks import save_deck
from gofish.engine.builtin import builtin_deck
from gofish.server.network import lan, loops
from gofish.server.storage.database import Store
from gofish.terminal import ansi
from gofish.terminal.saves import SaveFile


def test_a_reset_during_accept_costs_only_that_connection():
    outcomes = [ConnectionResetError(), OSError(errno.EINVAL, "Network name deleted"), "guest"]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(loops.keep_accepting(accept, listener)) == "guest"
    outcomes.append(OSError("Closed"))
    with pytest.raises(OSError, match="Closed"):
        asyncio.run(loops.keep_accepting(accept, listener))


def test_only_a_guests_hanging_up_is_kept_out_of_the_log():
    logged, reset, other = [], OSError(), OSError()
    reset.winerror = 64
    loop = SimpleNamespace(default_exception_handler=logged.append)
    for error in (reset, other):
        loops.log_unless_hung_up(loop, {"exception": error})
    assert logged == [{"exception": other}]


def have_adapters(monkeypatch, *rows):
    adapters = [
        ifaddr.Adapter("{GUID}", driver, [ifaddr.IP(address, prefix, name)])
        for driver, name, address, prefix, _ in rows
    ]
    stats = {name: SimpleNamespace(isup=up) for _, name, _, _, up in rows}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)


WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.178.20", 24, True)


@pytest.mark.parametrize(
    ("driver", "name", "prefix"),
    [
        ("Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter", "Ethernet 2", 24),
        ("PANGP Virtual Ethernet Adapter Secure", "Ethernet 3", 24),
        ("Fortinet SSL VPN Virtual Ethernet Adapter", "Ethernet 4", 24),
        ("OpenVPN Data Channel Offload", "Local Area Connection", 24),
        ("WireGuard Tunnel", "office", 24),
        ("Wintun Userspace Tunnel", "home", 24),
        ("ZeroTier Virtual Port", "ZeroTier One", 24),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "Local Area Connection* 2", 24),
        ("Acme Network Adapter", "School VPN", 24),
        ("Acme Network Adapter", "Ethernet 5", 32),
    ],
)
def test_a_tunnel_never_wins_the_invitation(monkeypatch, driver, name, prefix):
    have_adapters(monkeypatch, (driver, name, "192.168.1.5", prefix, True), WIFI)
    assert lan.lan_addresses() == ["192.168.178.20", "192.168.1.5"]


def test_an_adapter_that_is_down_isnt_shown(monkeypatch):
    unplugged = ("Realtek PCIe GbE Family Controller", "Ethernet", "192.168.0.9", 24, False)
    have_adapters(monkeypatch, unplugged, WIFI)
    assert lan.lan_addresses() == ["192.168.178.20"]


def test_a_real_network_behind_a_virtual_switch_is_still_shown(monkeypatch):
    switch = ("Hyper-V Virtual Ethernet Adapter", "vEthernet (External)", "10.0.0.4", 24, True)
    have_adapters(monkeypatch, switch)
    assert lan.lan_addresses() == ["10.0.0.4"]


@pytest.mark.parametrize("accepts", [True, False])
def test_a_windows_console_is_asked_to_read_ansi(monkeypatch, accepts):
    modes = []

    def get_mode(handle, mode):
        mode._obj.value = 2
        return True

    kernel = SimpleNamespace(
        GetConsoleMode=get_mode, SetConsoleMode=lambda _, mode: modes.append(mode) or accepts
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda _: 7))
    monkeypatch.setattr(ansi, "sys", SimpleNamespace(platform="win32", stdout=sys.__stdout__))
    assert (ansi.enable_ansi(), modes) == (accepts, [7])


@pytest.fixture
def scanner(monkeypatch):
    """Holds each file that is about to be moved, for `holds` tries."""
    scanner, replace = SimpleNamespace(holds=3, tries=0), Path.replace

    def replace_unless_held(path, target):
        scanner.tries += 1
        if scanner.tries % (scanner.holds + 1):
            error = PermissionError(errno.EACCES, "The file is in use")
            error.winerror = 32
            raise error
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_unless_held)
    monkeypatch.setattr(files, "_RETRY_SECONDS", 0)
    return scanner


def test_saving_waits_for_a_virus_scanner(scanner, tmp_path):
    save = SaveFile.for_new_game(None)
    save.write("game", over=True)
    assert (save.path.parent.name, save.path.read_text()) == ("finished", "game")
    save_deck(builtin_deck("sea"), tmp_path / "sea.json")
    assert (tmp_path / "sea.json").exists()


def test_a_file_that_is_never_let_go_keeps_its_old_game(scanner, tmp_path):
    scanner.holds, path = 10**6, tmp_path / "game.json"
    path.write_text("old")
    with pytest.raises(GoFishError, match="in use"):
        SaveFile(path, chosen=True).write("new", over=False)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("supported", [True, False])
def test_a_mac_is_asked_to_empty_the_drives_cache(monkeypatch, tmp_path, supported):
    calls = []

    def fcntl(descriptor, command):
        calls.append(command)
        if not supported:
            raise OSError(errno.ENOTSUP, "Not on a network drive")

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    SaveFile(tmp_path / "game.json", chosen=True).write("game", over=True)
    assert calls == (["full"] if supported else ["full", "plain"])


def test_the_database_asks_for_that_too(tmp_path):
    store = Store(tmp_path)
    assert store._select("PRAGMA fullfsync") == [(1,)]
    asyncio.run(store.close())
