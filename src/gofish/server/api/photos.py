"""Photos: uploaded before a table is opened, and handed to its guests all together."""

import base64
import hashlib
from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from gofish.decks.photos.packing import unpacked
from gofish.engine.deck import Deck
from gofish.server.api.context import (
    AtTable,
    address_of,
    costly,
    need_hosting_computer,
    parts_of,
)
from gofish.server.api.heavy import run_heavy
from gofish.server.refusal import Refusal
from gofish.server.storage import photos
from gofish.server.storage.database import Store
from gofish.wire.deck_requests import Upload
from gofish.wire.decks import PhotoFiles, Uploaded
from gofish.wire.requests import Change

router = APIRouter(prefix="/api")
BODY_LIMITS = {"/api/photos": 3 << 19, "/api/photos/convert": 20 << 20}


@router.post("/photos")
async def upload_photos(request: Request, upload: Upload) -> Uploaded:
    """Each is checked and encoded afresh. What no table claims within an hour is dropped."""
    files = await run_heavy(request, _clean_uploads, upload["photos"])
    services = parts_of(request).services
    await services.room.check_opening(sum(map(len, files.values())))
    return {"photos": await photos.keep(services.store, files, services.limits.photos_mb)}


@router.post(
    "/photos/convert", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}}
)
async def convert_photo(request: Request) -> Response:
    """The body is a picture that the browser can't read, such as HEIC. Nothing is stored."""
    # The original may say where it was taken, and its decoder is too intricate to offer strangers.
    await need_hosting_computer(request)
    jpeg = await run_heavy(request, _clean, await request.body())
    return Response(jpeg, media_type="image/jpeg")


@router.get("/tables/{code}/photos", response_model=PhotoFiles)
async def table_photos(request: Request, visit: AtTable) -> Response:
    """All of the table's photos, so that what a page fetches says nothing of its cards."""
    store, code = parts_of(request).services.store, visit.runner.table.code
    digests = await photos.claimed_by(store, code)
    tag = f'"{hashlib.sha256(repr(digests).encode()).hexdigest()[:20]}"'
    headers = {"ETag": tag, "Cache-Control": "private, no-cache"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    costly(request, code, address_of(request))
    return StreamingResponse(_as_json(store, digests), 200, headers, "application/json")


async def claimed_photos(request: Request, setup: Change, deck: Deck) -> dict[str, str]:
    """The digests of those of the deck's photos that the setup has receipts for."""
    given = (setup.get("rules") or {}).get("deck")
    if isinstance(given, dict) and given.get("photos"):
        why = "Send a deck's photos to POST /api/photos, and give its answer's as `photos`."
        raise Refusal(422, "bad-request", why)
    receipts = setup.get("photos") or {}
    digests = {id: receipts[id] for id in deck.photo_ids if id in receipts}
    if digests:
        await photos.check_kept(parts_of(request).services.store, digests.values())
    return digests


async def _as_json(store: Store, digests: dict[str, str]) -> AsyncIterator[bytes]:
    """A photo at a time, so that a class's phones don't each hold a deck in our memory."""
    yield b'{"photos":{'
    comma = b""
    for id, digest in digests.items():
        if jpeg := await photos.read(store, digest):
            yield b'%s"%s":"%s"' % (comma, id.encode(), base64.b64encode(jpeg))
            comma = b","
    yield b"}}"


def _clean_uploads(files: dict[str, str]) -> dict[str, bytes]:
    return {id: _clean(unpacked(text)) for id, text in files.items()}


def _clean(data: bytes) -> bytes:
    """Only the worker process loads Pillow."""
    from gofish.decks.photos.cleaning import cleaned

    return cleaned(data)
