"""The flags that say how to read a deck's file and what to make of it, for any command."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from gofish.decks.choices import Choices, Fix, ListError, Notice


def _flag(kind: Any, spelling: str, meaning: str, metavar: str | None = None) -> Any:
    option = typer.Option(spelling, help=meaning, metavar=metavar, show_default=False)
    return Annotated[kind | None, option]


_FLAGS = {
    "ask_by": _flag(
        str, "--ask-by", "Ask by this column: its heading, or number from 1.", "COLUMN"
    ),
    "families": _flag(int, "--families", "Use a random N of the deck's families.", "N"),
    "question": _flag(str, "--question", "How to ask, such as 'Do you like {}?'.", "TEXT"),
    "languages": _flag(str, "--languages", "Each column's spoken language, such as en,fr.", "TAGS"),
    "name": _flag(str, "--deck-name", "The deck's name, in place of the list's title.", "TEXT"),
    "title": _flag(bool, "--title/--no-title", "Whether the list's first row is its title."),
    "header": _flag(bool, "--header/--no-header", "Whether a row of column names comes first."),
    "numbered": _flag(bool, "--numbered/--no-numbered", "Whether to leave rows' numbers off."),
    "words": _flag(bool, "--words/--no-words", "Whether every cell is a word of its own."),
    "separator": _flag(
        str, "--separator", "comma, semicolon, tab, dash, none or another, if misjudged.", "NAME"
    ),
    "encoding": _flag(str, "--encoding", "The file's encoding, such as cp1251.", "NAME"),
    "sheet": _flag(str, "--sheet", "The workbook's sheet, by name or number.", "NAME"),
}


def deck_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these flags, gathered into its keyword parameter `choices`."""

    @functools.wraps(command)
    def with_flags(*args: Any, **kwargs: Any) -> None:
        given = {name: kwargs.pop(f"deck_{name}", None) for name in _FLAGS}
        if given["languages"] is not None:
            given["languages"] = tuple(given["languages"].split(","))
        command(*args, **{"choices": Choices(**given)} | kwargs)

    signature = inspect.signature(command)
    parameters = [each for each in signature.parameters.values() if each.name != "choices"] + [
        inspect.Parameter(
            f"deck_{name}", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=f
        )
        for name, f in _FLAGS.items()
    ]
    with_flags.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {each.name: each.annotation for each in parameters}
    return with_flags


def with_its_flags(told: Notice | ListError) -> str:
    """The sentence, and the flags that overrule the reader."""
    text = told.message if isinstance(told, ListError) else told.text
    return " ".join([text, *(f"[{fix.label}: {_spelled(fix)}]" for fix in told.fixes)])


def _spelled(fix: Fix) -> str:
    if isinstance(fix.value, bool):
        return f"--{fix.choice}" if fix.value else f"--no-{fix.choice}"
    value = str(fix.value)
    return f"--{fix.choice} {value if value.isalnum() else repr(value)}"
