"""Calls that look at a game or play in it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from gofish.server.api.context import (
    AtTable,
    Visit,
    address_of,
    answer,
    costly,
    is_faraway,
    language_of,
    parts_of,
)
from gofish.server.live.thoughts import give_advice
from gofish.table.state import record_of
from gofish.wire.answers import Done, Hinted, Remembered, Seen, Versioned
from gofish.wire.game import GameRecord
from gofish.wire.requests import Moving, Reacting

router = APIRouter(prefix="/api/tables/{code}")


@router.post("/moves")
async def make_move(visit: AtTable, moving: Moving) -> Versioned:
    """Play a move. Sending its id again gives the same answer, and plays nothing."""
    return {"version": await visit.runner.do(visit.runner.table.move, visit.key, moving)}


@router.get("/view", response_model=Seen)
async def get_view(visit: AtTable) -> Response:
    """All that the token's seat may know, or an onlooker."""
    table = visit.runner.table
    return answer(to_json(table.teller.seen_from(table.state.caller(visit.key).seat)))


@router.post("/hold")
async def hold_table(visit: AtTable) -> Done:
    """Stop play for a while, to make a claim."""
    await visit.runner.do(visit.runner.table.hold, visit.key)
    return {}


@router.delete("/hold")
async def release_table(visit: AtTable) -> Done:
    await visit.runner.do(visit.runner.table.release, visit.key)
    return {}


@router.post("/reactions")
async def react(visit: AtTable, reacting: Reacting) -> Done:
    """Show everyone at the table one of a few pictures."""
    await visit.runner.do(visit.runner.table.react, visit.key, reacting["picture"])
    return {}


@router.get("/hint", response_model=Hinted)
async def get_hint(request: Request, visit: AtTable) -> Response:
    return await _advise(request, visit, "hint")


@router.get("/memory", response_model=Remembered)
async def get_memory_aid(request: Request, visit: AtTable) -> Response:
    """What public play has revealed."""
    return await _advise(request, visit, "memory")


@router.get("/record", response_model=GameRecord)
async def get_record(
    request: Request, visit: AtTable, game: Annotated[int | None, Query(ge=1, lt=2**31)] = None
) -> Response:
    """A finished game's record: the latest, or that of an earlier deal at this table."""
    code, state = visit.runner.table.code, visit.runner.table.state
    number = state.deal_for_record(game)
    played = state.game if number == state.deals else None
    if played is None:
        costly(request, code, address_of(request))
        saved = await parts_of(request).services.store.game(code, number)
        played = saved and await asyncio.to_thread(saved.game)
    # A class keeps the games that it stopped.
    text = await asyncio.to_thread(record_of, played, even_unfinished=state.lead is not None)
    response = answer(record := text.encode())
    if is_faraway(request):
        request.app.state.records_sent.add(record)
    response.headers["Content-Disposition"] = f'attachment; filename="gofish-{code}-{number}.json"'
    return response


async def _advise(request: Request, visit: Visit, kind: str) -> Response:
    state, language = visit.runner.table.state, language_of(request)
    view, *how_told = state.view_for_advice(visit.key, language)
    costly(request, visit.key)
    asked = kind, state.version, language, *how_told
    return answer(await visit.runner.line.ask(give_advice, state.deals, view, *asked, urgent=True))
