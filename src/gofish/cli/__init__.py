"""The `gofish` command. Each command imports what is heavy only when it runs."""

import io
import sys
from typing import Annotated

import typer

from gofish.cli import deck
from gofish.cli.join import join
from gofish.cli.play import play
from gofish.cli.puzzle import puzzle
from gofish.cli.review import review
from gofish.cli.rules import rules
from gofish.cli.season import games, standings
from gofish.cli.serve import backup, serve
from gofish.cli.simulate import simulate
from gofish.cli.site import site
from gofish.engine.errors import GoFishError

app = typer.Typer(
    help="Go Fish and its family of games. With no command, plays in the terminal.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play)
app.command()(join)
app.command()(rules)
app.command()(serve)
app.command()(backup)
app.command()(site)
app.command()(review)
app.command()(puzzle)
app.command()(games)
app.command()(standings)
app.command()(simulate)
app.add_typer(deck.app, name="deck")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gofish {version('gofish-cards')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Those that come before any command."""


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a narrow encoding must not end a game
    args = sys.argv[1:]
    if not args or (args[0].startswith("--") and args[0] not in ("--help", "--version")):
        args = ["play", *args]
    try:
        app(args, prog_name="gofish")
    except GoFishError as error:
        print(f"gofish: {error.message}", file=sys.stderr)
        sys.exit(2)
