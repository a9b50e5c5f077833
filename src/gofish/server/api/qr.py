"""An invitation as a QR code."""

import asyncio
import io
from functools import lru_cache
from typing import Any

import segno
from fastapi import Response

from gofish.server.refusal import Refusal
from gofish.text.messages import Message
from gofish.wire.table import Faraway, Invitation

SVG: dict[int | str, dict[str, Any]] = {200: {"content": {"image/svg+xml": {}}}}


async def qr_of(at_home: Invitation | None, afar: Faraway | None, faraway: bool) -> Response:
    invitation = (afar and afar["invitation"]) if faraway else at_home
    if not invitation:
        raise Refusal(409, "no-invitation", Message("refusal-no-invitation"))
    return Response(await asyncio.to_thread(_qr, invitation["url"]), media_type="image/svg+xml")


@lru_cache(maxsize=256)
def _qr(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", light="#fff", scale=8, omitsize=True)
    return picture.getvalue()
