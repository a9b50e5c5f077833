"""Pages coming and going, and the host's role passing on when the host stays away."""

import asyncio
import time

from gofish.server import lobby
from gofish.server.model import MAKER
from gofish.server.refusal import Refusal
from gofish.server.table import Table
from gofish.server.watcher import Watcher

_SOCKETS_PER_TOKEN = 6


def arrive(table: Table, watcher: Watcher) -> None:
    caller, data = table.caller(watcher.key), table.data
    alike = [each for each in table.watchers if each.key == watcher.key]
    if watcher.key is None and len(alike) >= table.hall.limits.onlookers:
        raise Refusal(503, "server-full", "This table has as many onlookers as it can take.")
    if watcher.key is not None and len(alike) >= _SOCKETS_PER_TOKEN:
        # The oldest is the likeliest to be dead.
        table.watchers.remove(alike[0])
        alike[0].dismiss("too-fast")
    table.watchers.append(watcher)
    table.changed()
    if caller.device is not None and watcher.paced and not data.followed:
        data.followed = True
        table.hall.in_background(_note_followed(table))
    if caller.device == MAKER and data.maker_key and data.host != MAKER and not data.in_class:
        table.hall.in_background(_return_role(table))
    _mind_the_host(table)


def depart(table: Table, watcher: Watcher) -> None:
    # When the server stops every page goes, and telling each of the others would only slow that.
    if watcher in table.watchers and not table.hall.closing:
        table.used_at = time.monotonic()
        if table.data.host == table.caller(watcher.key).device:
            table.host_seen_at = table.used_at
        table.watchers.remove(watcher)
        table.called_at.pop(watcher.key or "", None)
        table.changed()
        _mind_the_host(table)


async def _note_followed(table: Table) -> None:
    async with table.editing() as data:
        data.followed = True


async def _return_role(table: Table) -> None:
    async with table.editing() as data:
        if data.maker_key and data.host != MAKER:
            lobby.make_host(data, MAKER)


def _heir(table: Table) -> int | None:
    """The device that would become the host, if the host isn't online."""
    data = table.data
    if data.host is None or any(table.caller(w.key).device == data.host for w in table.watchers):
        return None
    return next((seat.device for seat in data.seats if table.online(seat)), None)


def _mind_the_host(table: Table) -> None:
    if table.host_check:
        table.host_check.cancel()
        table.host_check = None
    if _heir(table) is None:
        return
    wait = table.host_seen_at + table.hall.limits.host_away_seconds - time.monotonic()
    if wait > 0:
        table.host_check = asyncio.get_running_loop().call_later(wait, _mind_the_host, table)
    else:
        table.hall.in_background(_pass_role(table))


async def _pass_role(table: Table) -> None:
    async with table.editing() as data:
        if (heir := _heir(table)) is not None:
            lobby.make_host(data, heir)
