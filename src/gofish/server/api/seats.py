"""Calls about who sits where at a table, and what is played there."""

import asyncio
import time
from typing import Literal

from fastapi import APIRouter, Request, Response

from gofish.engine.builtin import as_deck
from gofish.server.api.context import (
    AtTable,
    address_of,
    costly,
    language_of,
    may_only_join,
    parts_of,
)
from gofish.server.api.faraway import joining_only
from gofish.server.api.photos import claimed_photos
from gofish.server.api.qr import SVG, qr_of
from gofish.server.storage import photos
from gofish.table import dealing, seating, setups, transfers
from gofish.table.tokens import new_token
from gofish.wire import requests
from gofish.wire.answers import About, Done, InQueue, Seated, TransferAsked

router = APIRouter(prefix="/api/tables/{code}")
BODY_LIMITS = {"/api/tables/[^/]+": 1 << 20}  # a change may carry a deck

# A number can be out of date by the time that it arrives, as the host may have moved people.
SeatOrMe = int | Literal["me"]


@router.get("")
async def about_table(request: Request, visit: AtTable) -> About:
    return visit.runner.table.about(time.monotonic(), visit.key, language_of(request))


@router.patch("")
async def change_setup(request: Request, visit: AtTable, change: requests.Change) -> Done:
    table, options = visit.runner.table, change.get("rules") or {}
    store, digests = parts_of(request).services.store, {}
    if "deck" in options and table.state.is_host(table.state.known(visit.key)):
        deck = await asyncio.to_thread(as_deck, options["deck"])  # it may be long
        is_upload = not isinstance(options["deck"], str) and deck != table.state.rules.deck
        if (is_upload or change.get("photos")) and may_only_join(request):
            raise joining_only()
        digests = await claimed_photos(request, change, deck)
        options["deck"] = deck
    before = table.state.rules.deck
    if digests:
        # Before the change, since pages fetch the photos as soon as they hear of it.
        await store.write(photos.claim(table.code, digests))
    try:
        await visit.edit(setups.change, change)
    finally:
        if digests or (before.photo_ids and table.state.rules.deck != before):
            await store.write(photos.release(table.code, but=table.state.rules.deck.photo_ids))
    return {}


@router.post("/seats")
async def sit_down(visit: AtTable, joining: requests.Joining) -> Seated:
    token, key = new_token(joining.get("token"))
    return {"seat": await visit.edit(seating.sit, key, joining), "token": token}


@router.patch("/seats/{seat}")
async def rename(visit: AtTable, seat: SeatOrMe, identity: requests.Identity) -> Done:
    await visit.edit(seating.rename, _number(seat), identity)
    return {}


@router.delete("/seats/{seat}")
async def remove_player(visit: AtTable, seat: int) -> Done:
    await visit.edit(seating.remove, seat)
    return {}


@router.post("/queue")
async def ask_for_a_seat(request: Request, visit: AtTable, joining: requests.Joining) -> InQueue:
    """Ask the host for a seat at a table that is full, or in mid-game."""
    costly(request, visit.runner.table.code, address_of(request))
    token, key = new_token(joining.get("token"))
    return {"id": await visit.edit(seating.join_queue, key, joining), "token": token}


@router.post("/queue/{person}")
async def answer_queue(visit: AtTable, person: int, admission: requests.Admission) -> Done:
    await visit.edit(seating.answer_queue, person, admission)
    return {}


@router.post("/leave")
async def leave(visit: AtTable) -> Done:
    await visit.edit(seating.leave)
    return {}


@router.post("/start")
async def start(visit: AtTable, starting: requests.Starting | None = None) -> Done:
    await visit.edit(dealing.start, (starting or {}).get("fill"))
    return {}


@router.post("/rematch")
async def rematch(visit: AtTable, again: requests.Again | None = None) -> Done:
    await visit.edit(dealing.rematch, (again or {}).get("same_deal", False))
    return {}


@router.post("/lobby")
async def back_to_lobby(visit: AtTable, again: requests.Again | None = None) -> Done:
    await visit.edit(dealing.to_lobby, (again or {}).get("same_deal", False))
    return {}


@router.put("/seats/{seat}/stand-in")
async def let_a_bot_play(
    visit: AtTable, seat: SeatOrMe, body: requests.StandIn | None = None
) -> Done:
    await visit.edit(seating.stand_in, _number(seat), (body or {}).get("bot"))
    return {}


@router.delete("/seats/{seat}/stand-in")
async def end_stand_in(visit: AtTable, seat: SeatOrMe) -> Done:
    await visit.edit(seating.play_again, _number(seat))
    return {}


@router.post("/seats/{seat}/transfers")
async def ask_to_move_seat(
    request: Request, visit: AtTable, seat: int, own: requests.OwnToken | None = None
) -> TransferAsked:
    """Ask to move a person's seat to this device."""
    costly(request, visit.runner.table.code, address_of(request))
    token, key = new_token((own or {}).get("token"))
    transfer = await visit.edit(transfers.ask, key, seat)
    return {"id": transfer.id, "token": token, "check": transfer.check}


@router.post("/transfers/{transfer}")
async def answer_transfer(visit: AtTable, transfer: str, reply: requests.Answer) -> Done:
    await visit.edit(transfers.answer, transfer, reply["approve"])
    return {}


@router.post("/take-back")
async def take_seat_back(visit: AtTable) -> Done:
    """With the token that a seat had until it was moved without that device's consent."""
    await visit.edit(transfers.take_back)
    return {}


@router.get("/qr.svg", response_class=Response, responses=SVG)
async def invitation_qr(visit: AtTable, faraway: bool = False) -> Response:
    return await qr_of(visit.runner.table.invitation, visit.runner.table.faraway, faraway)


def _number(seat: SeatOrMe) -> int | None:
    return None if seat == "me" else seat
