"""`gofish puzzle`."""

import secrets
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from gofish.cli.options import LanguageOption, speaking
from gofish.engine.errors import GoFishError
from gofish.terminal.saves import load_game
from gofish.text.messages import Message
from gofish.text.record_meta import read_seats
from gofish.wire.puzzles import Puzzle

_NUMBERS_DRAWN_FROM = 9999


def puzzle(
    kind: Annotated[
        str | None,
        typer.Argument(metavar="[who|hit|claim]", help="With none, the puzzle of the day."),
    ] = None,
    level: Annotated[int | None, typer.Option(min=1, max=5, help="With none, 1.")] = None,
    number: Annotated[int | None, typer.Option(min=1, help="With none, any.")] = None,
    day: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="Another day's puzzle.")
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The claims that people missed in a game.")
    ] = None,
    tag: LanguageOption = None,
) -> None:
    """Work out who has a card, from what has been asked."""
    from gofish.coach.puzzles import jobs
    from gofish.coach.puzzles.making import RECIPES
    from gofish.terminal.prompts import Quit
    from gofish.terminal.puzzle import PuzzleSolving

    if sum(each is not None for each in (kind, day, record)) > 1:
        raise GoFishError("conflict", "Give only one of a kind, --day and --record.")
    if kind is None and (level or number):
        raise GoFishError("conflict", "--level and --number need a kind: who, hit or claim.")
    if kind not in (None, *RECIPES):
        raise GoFishError("no-puzzle", "The kinds of puzzle are who, hit and claim.")
    with speaking(tag) as language:
        if record:
            game = load_game(record)
            people = [n for n, it in enumerate(read_seats(game.meta, game.players)) if not it.bot]
            claims = (each for seat in people for each in jobs.missed(game, seat))
            found = [(each["story"], each["puzzle"]) for each in claims]
        elif kind:
            number = number or 1 + secrets.randbelow(_NUMBERS_DRAWN_FROM)
            made = jobs.numbered(kind, level or 1, number)
            found = [(_heading(made, Message("page-puzzles-number", number=number)), made)]
        else:
            day = day or date.today().isoformat()
            made = jobs.daily(day)
            found = [(_heading(made, day), made)]
    if not found:
        print(language.say(Message("terminal-puzzle-none-missed")))
    try:
        for heading, each in found:
            PuzzleSolving(each, language).run(heading)
    except (Quit, EOFError, KeyboardInterrupt):
        print()


def _heading(made: Puzzle, which: str) -> str:
    level = Message("page-puzzles-level", level=made["level"])
    return Message("page-notes", notes=[made["game"], level, which])
