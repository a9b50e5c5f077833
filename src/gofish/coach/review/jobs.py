"""The review page's work, for a server's worker process or a page with no server."""

import json

from gofish.coach.review import review
from gofish.coach.uploads import uploaded_game
from gofish.engine.errors import RecordError
from gofish.text.messages import ENGLISH, Language, Message

# Each step of a review lists every hand, so its size goes by moves times cards.
MAX_MOVES_TIMES_CARDS = 1_000_000


def review_json(record: bytes, language: Language = ENGLISH, quick: bool | None = None) -> bytes:
    game = uploaded_game(record)
    if game.move_count * len(game.order) > MAX_MOVES_TIMES_CARDS:
        raise RecordError("too-long", Message("refusal-too-long-to-review"))
    reviewed = language.worded(review(game, quick=quick).to_dict())
    return json.dumps(reviewed, separators=(",", ":")).encode()
