"""A reading as the page gets it. No HTTP is here, so a page with no server can call it too."""

from collections.abc import Mapping
from typing import cast

from gofish.decks.choices import Choices, Fix, ListError
from gofish.decks.dialogue import usual_dialogue
from gofish.decks.encodings import ENCODINGS
from gofish.decks.grid import Grid
from gofish.decks.languages import LANGUAGES, language_name
from gofish.decks.photos.album import Album
from gofish.decks.reader import read_deck
from gofish.decks.saving import as_rows, tab_separated
from gofish.decks.separators import SEPARATORS
from gofish.decks.source import Source, open_source
from gofish.engine.errors import GoFishError
from gofish.text.messages import ENGLISH, Language, language_tags
from gofish.wire.decks import (
    DialogueData,
    FixData,
    GridData,
    OfferedData,
    ProblemData,
    ReadingData,
    SourceData,
)
from gofish.wire.game import Deck

GRID_ROWS = 250


def offered(reader: Language = ENGLISH) -> OfferedData:
    ours = [tag.partition("-")[0] for tag in language_tags()]
    return {
        "languages": {tag: language_name(tag, reader) for tag in LANGUAGES},
        "encodings": reader.worded(ENCODINGS),
        "separators": reader.worded({name: each.label for name, each in SEPARATORS.items()}),
        "dialogues": {tag: cast(DialogueData, usual_dialogue(tag)) for tag in ours},
    }


def reading_data(
    data: bytes | str,
    choices: Choices,
    seed: int | None = None,
    *,
    filename: str = "",
    album: Album | None = None,
    start: int = 0,
    count: int = GRID_ROWS,
) -> ReadingData:
    """`start` and `count` choose the rows of the grid, since a list may have thousands."""
    found = refused(None, choices)
    source, grid = Source(""), None
    try:
        source = open_source(data, choices)
        if isinstance(data, bytes):
            found["source"] = _editable(source)
        reading = read_deck(source, choices, seed, filename=filename, album=album)
        found["deck"], found["listed"] = cast(Deck, reading.deck.to_dict()), reading.listed
        notices, grid = reading.notices, reading.grid
    except GoFishError as error:
        found["problem"], notices = _problem(error, choices), source.notices
        if isinstance(error, ListError):
            notices, grid = error.notices or notices, error.grid
    found["notices"] = [
        {
            "code": each.code,
            "text": each.text,
            "row": each.row,
            "fixes": _fixes(each.fixes, choices),
        }
        for each in notices
    ]
    found["sheets"] = list(source.sheets)
    found["grid"] = None if grid is None else grid_data(grid, start, count)
    return found


def refused(error: GoFishError | None, choices: Choices) -> ReadingData:
    """The answer when nothing was read."""
    return {
        "deck": None,
        "listed": 0,
        "problem": None if error is None else _problem(error, choices),
        "notices": [],
        "source": None,
        "sheets": [],
        "grid": None,
    }


def grid_data(grid: Grid, start: int, count: int) -> GridData:
    starts = {row.section: place for place, row in reversed(list(enumerate(grid.rows)))}
    return {
        "columns": [{"number": c.number, "heading": c.heading, "job": c.job} for c in grid.columns],
        "rows": [
            {
                "number": row.number,
                "cells": list(row.cells),
                "job": row.job,
                "section": row.section,
                "left_out": row.left_out,
            }
            for row in grid.rows[start : start + count]
        ],
        "start": start,
        "total": len(grid.rows),
        "sections": [
            {"name": name, "rows": rows, "start": starts.get(name, 0)}
            for name, rows in grid.sections
        ],
    }


def _editable(source: Source) -> SourceData:
    if source.is_saved_deck:
        return {"text": tab_separated(as_rows(read_deck(source).deck)), "separator": "tab"}
    return {"text": source.text, "separator": source.separator}


def _problem(error: GoFishError, choices: Choices) -> ProblemData:
    row, fixes = (error.row, error.fixes) if isinstance(error, ListError) else (None, ())
    return {
        "code": error.code,
        "message": error.message,
        "row": row,
        "fixes": _fixes(fixes, choices),
    }


def _fixes(fixes: tuple[Fix, ...], choices: Choices) -> list[FixData]:
    found: list[FixData] = []
    for fix in fixes:
        value = getattr(fix.applied_to(choices), fix.choice)
        if isinstance(value, Mapping | tuple):
            value = dict(value) if isinstance(value, Mapping) else list(value)
        found.append({"choice": fix.choice, "value": value, "label": fix.label})
    return found
