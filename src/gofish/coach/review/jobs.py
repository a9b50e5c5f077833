"""The review page's work, for a server's worker process or a page with no server."""

import json
import pickle
import zlib
from typing import Any

from gofish.coach.review import review
from gofish.coach.uploads import uploaded_game
from gofish.engine.errors import RecordError
from gofish.text.messages import ENGLISH, Language, Message

# Each step of a review lists every hand, so its size goes by moves times cards.
MAX_MOVES_TIMES_CARDS = 1_000_000


def review_json(record: bytes, language: Language = ENGLISH, quick: bool | None = None) -> bytes:
    return _as_json(_reviewed(record, quick), language)


def analysis(record: bytes, quick: bool | None = None) -> bytes:
    """Most of a review's work, which is the same in every language, packed for `analysis_json`."""
    return zlib.compress(pickle.dumps(_reviewed(record, quick)), 1)


def quick_analysis(record: bytes) -> bytes:
    return analysis(record, quick=True)


def analysis_json(packed: bytes, language: Language) -> bytes:
    """`packed` is unpickled, so it must be our own, and never a caller's."""
    return _as_json(pickle.loads(zlib.decompress(packed)), language)


def _reviewed(record: bytes, quick: bool | None) -> dict[str, Any]:
    game = uploaded_game(record)
    if game.move_count * len(game.order) > MAX_MOVES_TIMES_CARDS:
        raise RecordError("too-long", Message("refusal-too-long-to-review"))
    return review(game, quick=quick).to_dict()


def _as_json(reviewed: dict[str, Any], language: Language) -> bytes:
    return json.dumps(language.worded(reviewed), separators=(",", ":")).encode()
