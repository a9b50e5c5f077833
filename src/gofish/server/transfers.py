"""Moving a seat to a new device. It shows a hand to someone new, so all hear, and one approves."""

import asyncio
import secrets
from typing import TYPE_CHECKING

from gofish.server import lobby
from gofish.server.model import Caller, TableData, Transfer, new_token
from gofish.server.refusal import Refusal

if TYPE_CHECKING:
    from gofish.server.table import Table


async def request(table: "Table", number: int, key: str | None, address: str) -> dict[str, str]:
    async with table.lock:
        caller, seat = table.caller(key), table.data.person(number)
        if any(each.seat_key == seat.key for each in table.transfers):
            raise Refusal(409, "transfer-pending", "Someone is already asking for that seat.")
        table.hall.costly.spend((table.code, address))
        token, new_key = new_token()
        transfer = Transfer(
            id=secrets.token_hex(8),
            check=str(100 + secrets.randbelow(900)),
            seat_key=seat.key or "",
            new_key=new_key,
            device=caller.device,
            askers=_askers(table, caller, seat.device, address),
        )
        table.transfers.append(transfer)
        by = "Someone" if caller.seat is None else table.data.seats[caller.seat].name
        text = f"{by} is asking to move {seat.name}'s seat to another device."
        table.data.announce("transfer", text, number)
        table.changed()
    table.hall.in_background(_lapse(table, transfer))
    return {"id": transfer.id, "token": token, "check": transfer.check}


def may_approve(table: "Table", transfer: Transfer, caller: Caller) -> bool:
    data = table.data
    seat = next(seat for seat in data.seats if seat.key == transfer.seat_key)
    if caller.device == seat.device:
        return True
    if caller.device is None or caller.device in transfer.askers or table.present(seat):
        return False
    if any(map(data.is_host, (seat.device, *transfer.askers))):
        return caller.seat is not None
    return data.is_host(caller.device)


async def answer(table: "Table", transfer_id: str, key: str, approve: bool) -> None:
    async with table.editing(farewell="seat-moved") as data:
        caller = table.caller(key)
        transfer = next((each for each in table.transfers if each.id == transfer_id), None)
        if transfer is None:
            raise Refusal(404, "no-transfer", "That request for a seat has lapsed.")
        if not may_approve(table, transfer, caller):
            raise Refusal(403, "not-allowed", "Another player must answer that request.")
        number = table.seated(transfer.seat_key)
        name = data.seats[number].name
        by = "the host" if caller.seat is None else data.seats[caller.seat].name
        if approve:
            text = f"{name}'s seat has moved to another device, approved by {by}."
            data.announce("transfer", text, number)
            _move_seat(data, number, transfer)
        else:
            data.announce("transfer", f"Moving {name}'s seat was refused by {by}.", number)
    _drop(table, transfer)


def _move_seat(data: TableData, number: int, transfer: Transfer) -> None:
    seat = data.seats[number]
    was_host = seat.device == data.host
    seat.key = transfer.new_key
    seat.device = data.new_device() if transfer.device is None else transfer.device
    if was_host and all(each.device != data.host for each in data.seats):
        data.host = seat.device
    lobby.take_back(data, number)


def _askers(table: "Table", caller: Caller, holder: int | None, address: str) -> frozenset[int]:
    """The devices that may be behind a request, and so mustn't approve it.

    A private window has no token, but it has its device's address. That says nothing when the
    seat's own player was there too, as everyone is behind a school's or a home's router.
    """
    if caller.device is not None:
        return frozenset([caller.device])
    if holder is None or table.address_of.get(holder, address) == address:
        return frozenset()
    return frozenset(device for device, known in table.address_of.items() if known == address)


async def _lapse(table: "Table", transfer: Transfer) -> None:
    await asyncio.sleep(table.hall.limits.transfer_seconds)
    async with table.lock:
        _drop(table, transfer)


def _drop(table: "Table", transfer: Transfer) -> None:
    if transfer in table.transfers:
        table.transfers.remove(transfer)
        table.changed(farewell="transfer-refused")
