"""Reviewing a record for the review page. Nothing is stored."""

import json

from fastapi import APIRouter, Request, Response

from gofish.coach.review import review
from gofish.engine.errors import RecordError
from gofish.engine.game import Game
from gofish.server.plugin import answer, costly, run_heavy

router = APIRouter()
BODY_LIMITS = {"/api/review": 1 << 20}

# Each step of a review lists every hand, so its size goes by moves times cards.
MAX_MOVES_TIMES_CARDS = 1_000_000
_SECONDS = 15  # the page gives up at 20


@router.post("/api/review")
async def review_record(request: Request) -> Response:
    """The body is a record, and the answer is what `gofish review --json` prints."""
    costly(request)
    return answer(await run_heavy(request, review_json, await request.body(), seconds=_SECONDS))


def review_json(record: bytes) -> bytes:
    game = Game.from_json(record)
    if game.move_count * len(game.order) > MAX_MOVES_TIMES_CARDS:
        raise RecordError(
            "too-long", "This game is too long to review in the browser. Try `gofish review FILE`."
        )
    return json.dumps(review(game).to_dict(), separators=(",", ":")).encode()
