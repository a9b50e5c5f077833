"""Making puzzles for the puzzle page, in the worker process that reviews use. Nothing is stored."""

import asyncio
from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from gofish.coach.puzzles.jobs import as_json, daily, missed_in_record, numbered
from gofish.coach.uploads import MAX_RECORD_BYTES
from gofish.server.api.context import answer, costly, language_of, run_heavy
from gofish.wire.puzzles import MissedClaims, Puzzle

router = APIRouter()
BODY_LIMITS = {"/api/puzzles/missed": MAX_RECORD_BYTES}

_SECONDS = 15  # the page gives up at 20
_PUZZLES_KEPT = 100


class PuzzlesMade:
    """A class opens the same puzzle all at once, so each is made once and only that call counts."""

    def __init__(self) -> None:
        self._made: dict[tuple[object, ...], asyncio.Task[bytes]] = {}

    async def get(self, request: Request, job: Callable[..., Puzzle], *args: object) -> bytes:
        key = language_of(request), job, *args
        if not (making := self._made.get(key)):
            costly(request)
            making = asyncio.create_task(run_heavy(request, as_json, *key, seconds=_SECONDS))
            making.add_done_callback(lambda done: self._tidy(key, done))
            self._made[key] = making
        return await asyncio.shield(making)

    def _tidy(self, key: tuple[object, ...], done: asyncio.Task[bytes]) -> None:
        if done.cancelled() or done.exception():
            self._made.pop(key, None)
        elif len(self._made) > _PUZZLES_KEPT:
            del self._made[next(iter(self._made))]


async def _puzzle(request: Request, job: Callable[..., Puzzle], *args: object) -> Response:
    made: PuzzlesMade = request.app.state.puzzles_made
    return answer(await made.get(request, job, *args))


@router.get("/api/puzzles/daily/{day}", response_model=Puzzle)
async def daily_puzzle(request: Request, day: str) -> Response:
    """The puzzle for a day, such as 2027-03-14."""
    return await _puzzle(request, daily, day)


@router.get("/api/puzzles/{kind}/{level}/{number}", response_model=Puzzle)
async def numbered_puzzle(request: Request, kind: str, level: int, number: int) -> Response:
    """The kind is who, hit or claim, the level is from 1 to 5, and numbers start at 1."""
    return await _puzzle(request, numbered, kind, level, number)


@router.post("/api/puzzles/missed", response_model=MissedClaims)
async def missed_claims(request: Request, seat: int) -> Response:
    """The body is a record. The answer has the claims that the seat missed, as puzzles."""
    costly(request)
    job = language_of(request), missed_in_record, await request.body(), seat
    return answer(await run_heavy(request, as_json, *job, seconds=_SECONDS))
