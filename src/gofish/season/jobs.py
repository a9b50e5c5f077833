"""The work of the page "Your games", for a server's worker process or a page with no server."""

import json

from gofish.engine.errors import RecordError
from gofish.engine.game import Game
from gofish.season.results import result_of
from gofish.season.standings import standings
from gofish.text.messages import Language
from gofish.wire.season import ReadResult, RecordTexts, Season


def results_json(body: RecordTexts, language: Language) -> bytes:
    return json.dumps(language.worded({"results": [*map(_read, body["records"])]})).encode()


def standings_json(body: Season) -> bytes:
    return json.dumps(standings(body["results"])).encode()


def _read(record: str) -> ReadResult:
    try:
        return {"result": result_of(Game.from_json(record)), "problem": None}
    except RecordError as error:
        return {"result": None, "problem": error.message}
