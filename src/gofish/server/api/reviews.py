"""Reviewing a record for the review page. Nothing is stored."""

import hashlib
from collections import deque

from fastapi import APIRouter, Request, Response

from gofish.coach.review.jobs import analysis, analysis_json, quick_analysis
from gofish.coach.uploads import MAX_RECORD_BYTES
from gofish.server.api.context import answer, language_of, may_only_join
from gofish.server.api.faraway import joining_only
from gofish.server.api.heavy import run_heavy
from gofish.wire.review import Review

router = APIRouter()
BODY_LIMITS = {"/api/review": MAX_RECORD_BYTES}
FOR_FARAWAY_GUESTS = ["POST /api/review"]

# After that, on a slow or busy machine, a review without the odds is better than none.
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
    record = await request.body()
    if may_only_join(request) and record not in request.app.state.records_sent:
        raise joining_only()
    found = await run_heavy(request, analysis, record, seconds=_SECONDS, fallback=quick_analysis)
    return answer(await run_heavy(request, analysis_json, found, language_of(request)))
