"""The flags that say how to read a deck's file and what to make of it, for any command."""

import functools
import inspect
import shlex
from collections.abc import Callable, Mapping
from typing import Annotated, Any

import typer

from gofish.decks.choices import Choices, Fix, ListError, Notice, quoted
from gofish.text.messages import Message, sentences


def _flag(kind: Any, spelling: str, meaning: str, metavar: str | None = None) -> Any:
    option = typer.Option(spelling, help=meaning, metavar=metavar, show_default=False)
    return Annotated[kind | None, option]


_FLAGS = {
    "ask_by": _flag(
        str, "--ask-by", "Ask by this column: its heading, or number from 1.", "COLUMN"
    ),
    "families": _flag(int, "--families", "Use a random N of the deck's families.", "N"),
    "partners": _flag(
        bool, "--partners/--no-partners", "Whether a row's two words are partners, such as 3 and 7."
    ),
    "copies": _flag(int, "--copies", "How many cards each partner has: 2, 4 or 6.", "N"),
    "question": _flag(str, "--question", "How to ask, such as 'Do you like {}?'.", "TEXT"),
    "yes": _flag(str, "--yes", "What a player says who has the card.", "TEXT"),
    "no": _flag(str, "--no", "What a player says who hasn't.", "TEXT"),
    "go_fish": _flag(str, "--go-fish", "What they say to send the asker to the pond.", "TEXT"),
    "dialogue": _flag(
        str, "--dialogue", "The language of those four. One of ours fills them in.", "TAG"
    ),
    "languages": _flag(str, "--languages", "Each column's spoken language, such as en,fr.", "TAGS"),
    "name": _flag(str, "--deck-name", "The deck's name, in place of the list's title.", "TEXT"),
    "title": _flag(bool, "--title/--no-title", "Whether the list's first row is its title."),
    "header": _flag(bool, "--header/--no-header", "Whether a row of column names comes first."),
    "numbered": _flag(bool, "--numbered/--no-numbered", "Whether to leave rows' numbers off."),
    "words": _flag(bool, "--words/--no-words", "Whether every cell is a word of its own."),
    "markup": _flag(bool, "--markup/--no-markup", "Whether to keep HTML and Markdown as written."),
    "hidden": _flag(bool, "--hidden/--no-hidden", "Whether to read hidden rows and columns."),
    "separator": _flag(
        str, "--separator", "comma, semicolon, tab, dash, none or any sign, if misjudged.", "NAME"
    ),
    "row_separator": _flag(str, "--row-separator", "The sign that ends a row, or none.", "SIGN"),
    "layout": _flag(str, "--layout", "rows, blocks, alternate, named or sections.", "NAME"),
    "encoding": _flag(str, "--encoding", "The file's encoding, such as cp1251.", "NAME"),
    "sheet": _flag(str, "--sheet", "The workbook's sheet, by name or number.", "NAME"),
    "sections": _flag(list[str], "--section", "Use only this section or unit. May repeat.", "NAME"),
    "columns": _flag(
        list[str], "--column", "A column's job: cards, family, picture, section or skip.", "N=JOB"
    ),
    "rows": _flag(
        list[str], "--row", "A row's job: cards, title, header, section, join or skip.", "N=JOB"
    ),
    "cells": _flag(list[str], "--cell", "Other text for a cell, such as 5:2=chat.", "ROW:COL=TEXT"),
}
# These flags may repeat, and each names one of the things that its choice holds.
_SINGULAR = {"sections": "section", "columns": "column", "rows": "row", "cells": "cell"}


def deck_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command these flags, gathered into its keyword parameter `choices`."""

    @functools.wraps(command)
    def with_flags(*args: Any, **kwargs: Any) -> None:
        given = {name: kwargs.pop(f"deck_{name}", None) for name in _FLAGS}
        if given["languages"] is not None:
            given["languages"] = tuple(given["languages"].split(","))
        given["sections"] = tuple(given["sections"] or ()) or None
        for name in ("columns", "rows", "cells"):
            given[name] = _by_place(_SINGULAR[name], given[name] or []) or None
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


def _by_place(flag: str, given: list[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for each in given:
        place, equals, value = each.partition("=")
        if not equals:
            raise ListError(
                "bad-choice",
                Message("reader-flag-needs-place", flag=f"--{flag}", text=quoted(each)),
            )
        values.pop(place.strip(), None)  # The later flag wins, also over a range between the two.
        values[place.strip()] = value.strip()
    return values


def with_its_flags(told: Notice | ListError) -> str:
    """The sentence, and the flags that overrule the reader."""
    text = told.message if isinstance(told, ListError) else told.text
    fixes = (Message("reader-flags", label=fix.label, flags=_spelled(fix)) for fix in told.fixes)
    return sentences([text, *fixes])


def _spelled(fix: Fix) -> str:
    flag, value = _SINGULAR.get(fix.choice, fix.choice.replace("_", "-")), fix.value
    if isinstance(value, bool):
        return f"--{flag}" if value else f"--no-{flag}"
    if isinstance(value, Mapping):
        return " ".join(f"--{flag} {place}={job}" for place, job in value.items())
    texts = value if isinstance(value, tuple) else (str(value),)
    return " ".join(f"--{flag} {shlex.quote(text)}" for text in texts)
