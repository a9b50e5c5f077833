"""`gofish simulate`."""

import json
import sys
from contextlib import redirect_stdout
from enum import StrEnum
from typing import Annotated

import typer

from gofish.cli.options import DeckOption, PresetOption, RuleOption, choose_rules, split_list
from gofish.engine.errors import GoFishError

_INTERRUPTED = 130


class EngineChoice(StrEnum):
    auto = "auto"
    kernel = "kernel"
    plain = "plain"


def simulate(
    bots: Annotated[
        str,
        typer.Option(
            metavar="BOT,BOT",
            help="Built-in bots, or your own as module:Class. One for each seat, the last filling "
            "any seats left; or, in a team game, one for each team.",
        ),
    ],
    preset: PresetOption = None,
    rule: RuleOption = None,
    deck: DeckOption = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="The table's size, if --bots doesn't give it.")
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", help="How many games, rounded up to whole deals.")
    ] = 1000,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same result.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="How many cores to use; all if unset.")
    ] = None,
    engine: Annotated[
        EngineChoice, typer.Option(help="auto uses the compiled kernel where it can.")
    ] = EngineChoice.auto,
    as_json: Annotated[bool, typer.Option("--json", help="The result as JSON.")] = False,
) -> None:
    """Match bots fairly, and report who wins."""
    rules = choose_rules(preset, rule, deck)

    from gofish import lab
    from gofish.lab import report

    result: lab.Result | None
    interrupted = False
    try:
        # A bot's prints must not land in the middle of the report.
        with redirect_stdout(sys.stderr), report.progress_bar() as progress:
            result = lab.simulate(
                split_list(bots),
                rules,
                players=players,
                games=games,
                seed=seed,
                jobs=jobs,
                engine=engine.value,
                progress=progress,
            )
    except lab.Interrupted as stop:
        result, interrupted = stop.result, True
    except lab.BotError as error:
        raise GoFishError(error.code, report.bot_failure(error)) from None
    if interrupted:
        played = f"after {result.games:,} games" if result else "before any deal was finished"
        print(f"Stopped {played}.", file=sys.stderr)
    if result and as_json:
        print(json.dumps(result.to_dict() | {"interrupted": interrupted}))
    elif result:
        report.show(result)
    if interrupted:
        raise typer.Exit(_INTERRUPTED)
