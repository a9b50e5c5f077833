"""The `gofish` command. Each command imports what is heavy only when it runs."""

import sys

import typer

from gofish.engine.errors import GoFishError

app = typer.Typer(
    help="Go Fish and its family of games. With no command, plays in the terminal.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def main() -> None:
    try:
        app(prog_name="gofish")
    except GoFishError as error:
        print(f"gofish: {error.message}", file=sys.stderr)
        sys.exit(2)
