"""Recall: answering its questions, and the report."""

from fastapi import APIRouter, Request, Response

from gofish.decks.reports import report_file
from gofish.server.api.context import costly, language_of, run_heavy
from gofish.server.api.decks import SECONDS, XLSX
from gofish.wire.recall import ReportFile

router = APIRouter()
BODY_LIMITS = {"/api/reports/file": 1 << 22}

_TYPES = {"csv": "text/csv", "xlsx": XLSX}


@router.post(
    "/api/reports/file",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in _TYPES.values()}}},
)
async def save_report(request: Request, body: ReportFile) -> Response:
    """A report as a file to keep. Nothing is stored."""
    costly(request)
    content = await run_heavy(request, report_file, body, language_of(request), seconds=SECONDS)
    return Response(content, media_type=_TYPES[body["format"]])
