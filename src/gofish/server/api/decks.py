"""Reading, saving and printing decks for the deck page. Nothing is stored."""

from fastapi import APIRouter, Request, Response

from gofish.decks.answers import offered
from gofish.decks.jobs import reading_json, saved_file, sheet_json
from gofish.server.api.context import answer, language_of
from gofish.server.api.heavy import run_heavy
from gofish.wire.deck_requests import Printing, Saving, WordList
from gofish.wire.decks import OfferedData, ReadingData, SheetData
from gofish.wire.game import Deck

router = APIRouter()
# Room for the largest file in base64.
BODY_LIMITS = {"/api/decks/.*": 3 << 19}

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@router.get("/api/decks/choices", response_model=OfferedData)
async def list_choices(request: Request) -> OfferedData:
    """The languages, encodings and separators to offer, each with its name, and the dialogues."""
    return offered(language_of(request))


@router.post("/api/decks/read", response_model=ReadingData)
async def read_list(request: Request, body: WordList) -> Response:
    """A list's deck and grid. A list that makes no deck is answered too, with its `problem`."""
    language, unseeded = language_of(request), body.get("seed") is None
    return answer(await run_heavy(request, reading_json, body, language, varies=unseeded))


@router.post("/api/decks/save", response_model=Deck, responses={200: {"content": {XLSX: {}}}})
async def save_file(request: Request, body: Saving) -> Response:
    """A deck as a file to keep."""
    content = await run_heavy(request, saved_file, body)
    is_workbook = body.get("format") == "xlsx"
    return Response(content, media_type=XLSX if is_workbook else "application/json")


@router.post("/api/decks/sheet", response_model=SheetData)
async def print_cards(request: Request, body: Printing) -> Response:
    """Cards to print: the whole file as `html`, and its `style` and `body` to show in a page."""
    return answer(await run_heavy(request, sheet_json, body, language_of(request)))
