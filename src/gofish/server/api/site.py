"""Calls about the server as a whole, and opening tables."""

import asyncio
from functools import cache

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from gofish.server.api.caching import Cacheable
from gofish.server.api.context import (
    address_of,
    is_faraway,
    language_of,
    may_only_join,
    need_hosting_computer,
    parts_of,
)
from gofish.server.api.photos import claimed_photos
from gofish.server.config import Limits
from gofish.server.refusal import Refusal
from gofish.table.catalogue import about_rules, catalogue
from gofish.table.setups import checked, new_state
from gofish.table.state import State
from gofish.text.messages import Language, Message
from gofish.wire.answers import AboutServer, Checked, Health, Opened, OpenedClass
from gofish.wire.requests import ClassSetup, Setup, Switch
from gofish.wire.table import Catalogue

router = APIRouter(prefix="/api")
# A setup may carry a deck or a record.
BODY_LIMITS = {"/api/(tables|classes|setups/check)": 1 << 20}
FOR_FARAWAY_GUESTS = ["GET /api/(health|catalogue|server)", "POST /api/setups/check"]


@router.get("/health")
async def health() -> Health:
    return {"status": "ok"}


@router.get("/catalogue", response_model=Catalogue)
async def get_catalogue(request: Request) -> Response:
    """The games, options, decks, bots and pictures on offer."""
    limits, faraway = parts_of(request).config.limits, is_faraway(request)
    return _catalogue(limits, language_of(request), faraway, may_only_join(request)).answer(request)


@router.post("/setups/check")
async def check_setup(request: Request, setup: Setup) -> Checked:
    """A setup's rules in words, or why it can't be played."""
    await parts_of(request).allowances.pace_call(None, address_of(request))
    return await asyncio.to_thread(checked, setup, language_of(request))


@router.post("/tables")
async def open_table(request: Request, setup: Setup) -> Opened:
    ((code, token),) = (await _open(request, setup)).items()
    return {"code": code, "host_token": token}


@router.post("/classes")
async def open_class(request: Request, setup: ClassSetup) -> OpenedClass:
    """Open several tables alike, each hosted by the first to sit at it."""
    parts = parts_of(request)
    if setup["count"] > (most := parts.config.limits.class_tables):
        raise Refusal(422, "bad-request", Message("refusal-class-too-large", most=most))
    return {
        "tables": [
            {"code": code, "host_token": token, "invitation": parts.network.invitation(code)}
            for code, token in (await _open(request, setup, setup["count"])).items()
        ]
    }


@router.get("/server")
async def about_server(request: Request) -> AboutServer:
    network, may_switch = parts_of(request).network, request.state.at_hosting_computer
    if is_faraway(request):
        return {
            "lan": False,
            "may_switch_lan": False,
            "urls": [*filter(None, [network.tunnel.url])],
        }
    return {"lan": network.lan, "may_switch_lan": may_switch, "urls": network.urls}


@router.post("/server/lan")
async def switch_lan(request: Request, switch: Switch) -> AboutServer:
    """Let phones on this computer's network join, or stop them."""
    await need_hosting_computer(request)
    await parts_of(request).network.switch(switch["on"])
    parts_of(request).invitations_changed()
    return await about_server(request)


@cache
def _catalogue(limits: Limits, language: Language, faraway: bool, joining_only: bool) -> Cacheable:
    offered = catalogue(limits.hold_seconds, limits.class_tables, limits.expiry_days)
    if faraway:
        offered["faraway"] = {"joining_only": joining_only}
    content = to_json(language.worded(offered))
    return Cacheable(content, "application/json", vary="Accept-Encoding, Accept-Language")


async def _open(request: Request, setup: Setup, class_size: int = 0) -> dict[str, str]:
    parts, address, count = parts_of(request), address_of(request), class_size or 1
    parts.allowances.openings.check(address, count)
    state = await asyncio.to_thread(_prepare, setup, language_of(request))
    if class_size:
        state.in_class, state.host = True, None
    photos = await claimed_photos(request, setup, state.rules.deck)
    return await parts.tables.create(state, count, address, photos)


def _prepare(setup: Setup, language: Language) -> State:
    """For a thread, because a long deck or record takes a while to read and to word."""
    state = new_state(setup)
    about_rules(state.rules, state.preset, len(state.seats), language)
    return state
