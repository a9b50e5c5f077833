"""Puzzles as they are asked for: by the terminal, a server's worker process or the app's."""

import json
from collections.abc import Callable
from typing import Any

from gofish.coach.puzzles.daily import puzzle_of_the_day
from gofish.coach.puzzles.making import make_puzzle, no_such_puzzle
from gofish.coach.puzzles.missed import missed_claims
from gofish.coach.puzzles.wording import worded
from gofish.coach.uploads import uploaded_game
from gofish.engine.game import Game
from gofish.text.messages import Language, Message
from gofish.text.record_meta import read_seats
from gofish.wire.puzzles import MissedClaim, MissedClaims, Puzzle

MOST_PUZZLES = 999_999


def numbered(kind: str, level: int, number: int) -> Puzzle:
    if not 1 <= number <= MOST_PUZZLES:
        raise no_such_puzzle()
    return worded(make_puzzle(kind, level, str(number)), level)


def daily(day: str) -> Puzzle:
    kind, level, name = puzzle_of_the_day(day)
    return worded(make_puzzle(kind, level, name), level)


def missed(game: Game, seat: int) -> list[MissedClaim]:
    game.view(seat)  # It refuses a seat that the table hasn't got.
    names = [each.name for each in read_seats(game.meta, game.players, seat)]
    return [
        {
            "story": Message("puzzle-missed", move=chance.move, wrongly=chance.claimed_wrongly),
            "puzzle": worded(puzzle, None, names),
        }
        for chance, puzzle in missed_claims(game, seat)
    ]


def missed_in_record(record: bytes, seat: int) -> MissedClaims:
    return {"claims": missed(uploaded_game(record), seat)}


def as_json(language: Language, job: Callable[..., object], *args: Any) -> bytes:
    return json.dumps(language.worded(job(*args)), separators=(",", ":")).encode()
