"""A record that a page sends to be looked into."""

from gofish.engine.errors import RecordError
from gofish.engine.game import Game
from gofish.text.messages import Message

MAX_RECORD_BYTES = 1 << 20


def uploaded_game(record: bytes) -> Game:
    if len(record) > MAX_RECORD_BYTES:
        raise RecordError("too-large", Message("refusal-too-large", limit=MAX_RECORD_BYTES >> 10))
    return Game.from_json(record)
