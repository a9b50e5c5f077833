"""Reviewing a record for the review page. Nothing is stored."""

import hashlib
from collections import deque

from fastapi import APIRouter, Request, Response

from gofish.coach.review.jobs import review_json
from gofish.coach.uploads import MAX_RECORD_BYTES
from gofish.server.api.context import answer, costly, language_of, may_only_join, run_heavy
from gofish.server.api.faraway import joining_only
from gofish.server.refusal import Refusal
from gofish.wire.review import Review

router = APIRouter()
BODY_LIMITS = {"/api/review": MAX_RECORD_BYTES}
FOR_FARAWAY_GUESTS = ["POST /api/review"]

# For each of two tries: the page gives up at 20.
_SECONDS = 8
_RECORDS_KNOWN = 1000


class RecordsSent:
    """Those that faraway guests have fetched from their tables. To send one back is no upload."""

    def __init__(self) -> None:
        self._digests = deque[bytes](maxlen=_RECORDS_KNOWN)

    def add(self, record: bytes) -> None:
        if record not in self:
            self._digests.append(hashlib.sha256(record).digest())

    def __contains__(self, record: bytes) -> bool:
        return hashlib.sha256(record).digest() in self._digests


@router.post("/api/review", response_model=Review)
async def review_record(request: Request) -> Response:
    """The body is a record, and the answer is what `gofish review --json` prints."""
    costly(request)
    record, language = await request.body(), language_of(request)
    if may_only_join(request) and record not in request.app.state.records_sent:
        raise joining_only()
    try:
        return answer(await run_heavy(request, review_json, record, language, seconds=_SECONDS))
    except Refusal:
        # On a slow or busy machine, a review without the odds is better than none.
        return answer(
            await run_heavy(request, review_json, record, language, True, seconds=_SECONDS)
        )
