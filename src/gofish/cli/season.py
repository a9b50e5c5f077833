"""`gofish games` and `gofish standings`."""

import json
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from gofish.cli.options import LanguageOption, speaking
from gofish.engine.errors import GoFishError, RecordError
from gofish.terminal.saves import finished_folder
from gofish.terminal.season import day_of, game_lines, results_in, standings_lines
from gofish.text.messages import Language, Message
from gofish.wire.season import GameResult

Files = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[FILES]...",
        help="Records, files saved from Your games, or folders of them. With none, the games"
        " that were finished in this terminal.",
        show_default=False,
    ),
]


def games(tag: LanguageOption = None) -> None:
    """List the games that were finished in this terminal, the latest last."""
    with speaking(tag) as language:
        found, _ = _read(None, language)
    for path, result in sorted(found, key=lambda each: each[1]["date"] or ""):
        print(*game_lines(path, result, language), sep="\n")


def standings(
    files: Files = None,
    since: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], metavar="DATE", help="The season's first day."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="The standings as JSON.")] = False,
    tag: LanguageOption = None,
) -> None:
    """Add up a season from its records: games, wins, claims and a rating for each player."""
    from gofish.season.standings import standings as added_up

    with speaking(tag) as language:
        found, are_all_read = _read(files, language)
    start = since and since.astimezone()
    table = added_up(
        result for _, result in found if not start or ((day := day_of(result)) and day >= start)
    )
    if as_json:
        print(json.dumps(table))
    elif table["games"]:
        print(*standings_lines(table, language), sep="\n")
    else:
        print(language.say(Message("page-games-none-match")))
    if not are_all_read:
        raise typer.Exit(1)


def _read(
    files: list[Path] | None, language: Language
) -> tuple[list[tuple[Path, GameResult]], bool]:
    """The results, and whether all that was left out was unfinished games."""
    codes = set[str]()

    def leave_out(error: RecordError) -> None:
        codes.add(error.code)
        print(f"gofish: {language.say(error.message)}", file=sys.stderr)

    paths = files or [folder for folder in [finished_folder()] if folder.is_dir()]
    if found := list(results_in(paths, leave_out)):
        return found, codes <= {"not-over"}
    raise GoFishError("no-games", Message("season-no-games"))
