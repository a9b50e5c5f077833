"""Calls for someone who practises with bots: stepping, checks, and claims left to them."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from gofish.server.api.context import AtTable, answer, costly, language_of
from gofish.table import stepping
from gofish.thinking import pose_check
from gofish.wire.answers import Done, Posed, Versioned
from gofish.wire.requests import Calling, NextStep, Switch

router = APIRouter(prefix="/api/tables/{code}")


@router.put("/stepping")
async def switch_stepping(visit: AtTable, switch: Switch) -> Done:
    """Have the bots wait before each move. It is only for the one person at a table."""
    await visit.edit(stepping.switch, switch["on"])
    return {}


@router.post("/steps")
async def take_step(visit: AtTable, step: NextStep) -> Done:
    """Let the bots make the move after that version. If they have, it does nothing."""
    await visit.runner.do(visit.runner.table.step, visit.key, step["version"])
    return {}


@router.get("/check", response_model=Posed)
async def get_check(
    request: Request, visit: AtTable, number: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> Response:
    """A question of who has a card, with its answer, for someone who is stepping."""
    state = visit.runner.table.state
    (view, names), version = stepping.view_for_check(state, visit.key), state.version
    costly(request, visit.key)
    check = await asyncio.to_thread(pose_check, view, names, number)
    return answer(to_json({"version": version, "check": language_of(request).worded(check)}))


@router.post("/left-claims")
async def call_left_claim(visit: AtTable, calling: Calling) -> Versioned:
    """Make a claim as the bot partner who left it would have."""
    table = visit.runner.table
    return {"version": await visit.runner.do(table.call_left_claim, visit.key, calling["family"])}
