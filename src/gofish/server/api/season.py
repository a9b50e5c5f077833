"""Results and standings for the page "Your games". Nothing is stored."""

from fastapi import APIRouter, Request, Response

from gofish.season.jobs import results_json, standings_json
from gofish.server.api.context import answer, language_of
from gofish.server.api.heavy import run_heavy
from gofish.wire.season import ReadResults, RecordTexts, Season, Standings

router = APIRouter()
BODY_LIMITS = {"/api/(results|standings)": 4 << 20}


@router.post("/api/results", response_model=ReadResults)
async def read_results(request: Request, body: RecordTexts) -> Response:
    """What came of each of these games, or why its record can't say."""
    return answer(await run_heavy(request, results_json, body, language_of(request)))


@router.post("/api/standings", response_model=Standings)
async def add_up_results(request: Request, body: Season) -> Response:
    """What `gofish standings --json` prints."""
    return answer(await run_heavy(request, standings_json, body))
