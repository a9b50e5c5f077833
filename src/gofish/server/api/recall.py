"""Recall: answering its questions, and the report."""

import asyncio
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from gofish.decks.reports import report_file
from gofish.server.api.context import AtTable, answer, costly, language_of, parts_of
from gofish.server.api.decks import XLSX
from gofish.server.api.heavy import run_heavy
from gofish.server.storage import attempts
from gofish.table.questions.telling import report_for
from gofish.wire.recall import RecallAnswer, RecallAsk, Report, ReportFile, Verdict

router = APIRouter()
BODY_LIMITS = {"/api/reports/file": 1 << 22}

Format = Literal["csv", "xlsx"]
_TYPES = {"csv": "text/csv", "xlsx": XLSX}
REPORT_FILES: dict[int | str, dict[str, Any]] = {
    200: {"content": {kind: {} for kind in _TYPES.values()}}
}


@router.post("/api/tables/{code}/recall/ask")
async def recall_word(request: Request, visit: AtTable, body: RecallAsk) -> Verdict:
    """Ask by giving the word for a card. Right or wrong, the ask is made."""
    return await visit.runner.do(visit.runner.table.recall, visit.key, body, language_of(request))


@router.post("/api/tables/{code}/recall/answer")
async def recognise_word(request: Request, visit: AtTable, body: RecallAnswer) -> Verdict:
    """Answer the open question with a card, or with "Go fish"."""
    return await visit.runner.do(visit.runner.table.recall, visit.key, body, language_of(request))


@router.get("/api/tables/{code}/report", response_model=Report, responses=REPORT_FILES)
async def get_report(request: Request, visit: AtTable, format: Format | None = None) -> Response:
    """The caller's own attempts, or everyone's for whoever made the table and has no seat."""
    table = visit.runner.table
    table.state.known(visit.key)
    costly(request, visit.key)
    store = parts_of(request).services.store
    made = await attempts.made_at(store, table.code)
    decks = await attempts.decks_at(store, table.code)
    parts = table.state, visit.key, made, decks[table.code], language_of(request)
    return await sent_report(request, await asyncio.to_thread(report_for, *parts), format)


@router.post("/api/reports/file", response_class=Response, responses=REPORT_FILES)
async def save_report(request: Request, body: ReportFile) -> Response:
    """A report as a file to keep. Nothing is stored."""
    return await sent_report(request, body["report"], body["format"])


async def sent_report(request: Request, report: Report, format: Format | None) -> Response:
    if format is None:
        return answer(to_json(report))
    body: ReportFile = {"report": report, "format": format}
    content = await run_heavy(request, report_file, body, language_of(request))
    return Response(content, media_type=_TYPES[format])
