"""The one file in which the page saves all of a device's games."""

import json

from gofish.engine.errors import RecordError
from gofish.engine.record import COLLECTION_KIND
from gofish.text.messages import Message

VERSION = 1
MAX_BYTES = 200 << 20


def records_in(content: bytes) -> list[str | bytes]:
    """Any other file is taken for one record, so that its reader says what is wrong with it."""
    if len(content) > MAX_BYTES:
        raise RecordError("too-large", Message("engine-record-too-large", limit=MAX_BYTES >> 20))
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        return [content]
    if not isinstance(data, dict) or data.get("kind") != COLLECTION_KIND:
        return [content]
    games = data.get("games")
    if data.get("version") != VERSION or not isinstance(games, list):
        raise RecordError("damaged", Message("page-games-unknown-file"))
    return [json.dumps(game.get("record") if isinstance(game, dict) else None) for game in games]
