"""Making puzzles for the puzzle page. Nothing is stored."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from gofish.coach.puzzles.jobs import as_json, daily, missed_in_record, numbered
from gofish.coach.uploads import MAX_RECORD_BYTES
from gofish.server.api.context import answer, language_of
from gofish.server.api.heavy import run_heavy
from gofish.wire.puzzles import MissedClaims, Puzzle

router = APIRouter()
BODY_LIMITS = {"/api/puzzles/missed": MAX_RECORD_BYTES}


async def _made(request: Request, job: Callable[..., object], *args: object) -> Response:
    return answer(await run_heavy(request, as_json, language_of(request), job, *args))


@router.get("/api/puzzles/daily/{day}", response_model=Puzzle)
async def daily_puzzle(request: Request, day: str) -> Response:
    """The puzzle for a day, such as 2027-03-14."""
    return await _made(request, daily, day)


@router.get("/api/puzzles/{kind}/{level}/{number}", response_model=Puzzle)
async def numbered_puzzle(request: Request, kind: str, level: int, number: int) -> Response:
    """The kind is who, hit or claim, the level is from 1 to 5, and numbers start at 1."""
    return await _made(request, numbered, kind, level, number)


@router.post("/api/puzzles/missed", response_model=MissedClaims)
async def missed_claims(request: Request, seat: int) -> Response:
    """The body is a record. The answer has the claims that the seat missed, as puzzles."""
    return await _made(request, missed_in_record, await request.body(), seat)
