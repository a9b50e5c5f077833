"""`gofish review`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from gofish.cli.options import LanguageOption, speaking
from gofish.engine.errors import GoFishError
from gofish.terminal.saves import load_game
from gofish.text.messages import Language


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game's record.")],
    as_json: Annotated[bool, typer.Option("--json", help="The whole review, as JSON.")] = False,
    seat: Annotated[
        str | None, typer.Option(metavar="NAME", help="Show only what this player saw.")
    ] = None,
    whole: Annotated[
        bool, typer.Option("--whole", "--plain", help="Print every move and finding at once.")
    ] = False,
    tag: LanguageOption = None,
) -> None:
    """See the moments that mattered in a recorded game, and go through it."""
    if as_json and seat is not None:
        raise GoFishError("conflict", "--json has every hand in it, so it doesn't go with --seat.")
    with speaking(tag) as language:
        game = load_game(file)

        from gofish.coach.review import review as review_game
        from gofish.terminal.review import find_seat, step_through
        from gofish.terminal.review_text import ReviewText

        reviewed = review_game(game)
        eyes = None if seat is None else find_seat(reviewed, seat, language)
    if as_json:
        print(json.dumps(_said(reviewed.to_dict(), language)))
    elif whole or not (sys.stdin.isatty() and sys.stdout.isatty()):
        text = ReviewText(reviewed, eyes, language)
        for row in text.whole() if whole else text.short():
            print(row.text)
    else:
        step_through(reviewed, eyes, language)


def _said(data: object, language: Language) -> object:
    """Unlike `Language.worded`, this adds no isolation marks."""
    if isinstance(data, dict):
        return {key: _said(value, language) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_said(each, language) for each in data]
    return language.say(data) if isinstance(data, str) else data
