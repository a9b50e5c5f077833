"""A list's rows as families, and what can be wrong with them."""

import re
from collections import Counter
from typing import NamedTuple

from gofish.decks.cells import Row, is_picture, same_word
from gofish.decks.choices import (
    ALL_WORDS,
    IS_TITLE,
    NO_HEADER,
    WHOLE_LINES,
    Choices,
    Fix,
    ListError,
    Notice,
    quoted,
)
from gofish.decks.headings import place_of, role_of
from gofish.decks.numbering import counts_the_rows, strip_markers
from gofish.decks.splitting import split_item
from gofish.engine.deck import FAMILY_SIZES, MAX_TEXT

# UTF-8 that was once read as Windows-1252, or letters that a spreadsheet couldn't save.
_GARBLED = re.compile(r"Ã[\x80-\xbf]|â€|ðŸ|Ð[°-¿]|^\?{2,}(?: \?+)*$")


class Entry(NamedTuple):
    """One family as the list has it: one label, or one for each card."""

    row: Row
    name: str
    labels: tuple[str, ...]
    picture: str | None


def read_entries(
    header: Row | None, body: list[Row], choices: Choices, notices: list[Notice]
) -> tuple[list[Entry], list[str | None]]:
    """The families, and the heading of each column of cards."""
    if choices.words or (choices.words is None and len(body) == 1 and header is None):
        body, _ = strip_markers(_one_row_a_word(body, notices), choices.numbered, notices)
        header = None
    if not body:
        raise ListError(
            "empty",
            "There are no words under the header." if header else "There are no words in the list.",
            fixes=(NO_HEADER,) if header else (),
        )
    width = max(len(row.cells) for row in (*body, header or body[0]))
    if width * len(body) > 200_000:
        wide = max(body, key=lambda row: len(row.cells))
        raise ListError("too-wide", f"Row {wide.named} is far too wide for a family.", wide.number)
    names = _padded(header, width)
    cells = [_padded(row, width) for row in body]
    columns, family, pictures = _sort_columns(names, cells, choices, notices)
    entries = [
        _entry(row, each, columns, family, pictures, notices)
        for row, each in zip(body, cells, strict=True)
    ]
    _check_sizes(entries)
    _check_gaps(entries, cells, columns, header is not None)
    headings = [names[c] or None for c in columns if any(_is_word(row[c]) for row in cells)]
    return entries, headings if len(headings) == len(entries[0].labels) and any(headings) else []


def check_names(entries: list[Entry], names: list[str], column: str = "") -> None:
    """No two families may be asked for by one word."""
    seen: dict[str, tuple[Entry, str]] = {}
    for entry, name in zip(entries, names, strict=True):
        earlier, spelling = seen.setdefault(same_word(name), (entry, name))
        if earlier is entry:
            continue
        row, other = entry.row.number, earlier.row.number
        again = "twice" if row == other else f"again: row {other} has {quoted(spelling)}"
        raise ListError(
            "family-twice",
            f"Row {row} has {quoted(name)} {again}. Two families can't have one name{column}: "
            "remove or change one.",
            row,
        )


def notice_oddities(entries: list[Entry], notices: list[Notice]) -> None:
    seen: dict[str, Entry] = {}
    for entry in entries:
        row = entry.row.number
        for label in dict.fromkeys(entry.labels):
            if (other := seen.setdefault(same_word(label), entry)) is not entry:
                notices.append(
                    Notice(f"{quoted(label)} is on cards of both row {other.row.number} and {row}.")
                )
            if _GARBLED.search(label):
                notices.append(Notice(f"Row {row}: {quoted(label)} looks garbled in the file."))


def _is_word(cell: str) -> bool:
    return bool(cell) and not is_picture(cell)


def _padded(row: Row | None, width: int) -> tuple[str, ...]:
    cells = row.cells if row else ()
    return cells + ("",) * (width - len(cells))


def _one_row_a_word(body: list[Row], notices: list[Notice]) -> list[Row]:
    words: list[Row] = []
    for row in body:
        cells = row.filled
        if len(cells) % 2 == 0 and all(
            is_picture(a) != is_picture(b) for a, b in zip(cells[::2], cells[1::2], strict=True)
        ):
            pairs = zip(cells[::2], cells[1::2], strict=True)
            words += (Row(row.number, pair, " ".join(pair)) for pair in pairs)
        else:
            words += (Row(row.number, (cell,), cell) for cell in cells)
    items = [split_item(word) for word in words]
    if len(items) > 1 and all(len(item.filled) > 1 for item in items):
        notices.append(Notice("Each item of the list was split at its dashes."))
        return items
    return words


def _sort_columns(
    names: tuple[str, ...], cells: list[tuple[str, ...]], choices: Choices, notices: list[Notice]
) -> tuple[list[int], int | None, list[int]]:
    """The columns that hold cards, the one that only names the family, and those of pictures."""
    used = [c for c in range(len(names)) if any(row[c] for row in cells)]
    for name in (name for c, name in enumerate(names) if name and c not in used):
        notices.append(Notice(f"The column {quoted(name)} is empty."))
    columns, pictures = [], []
    for place in used:
        role, column = role_of(names[place]), [row[place] for row in cells]
        numbered = choices.numbered if role != "number" else choices.numbered is not False
        if len(used) == 1:
            columns.append(place)
        elif role == "picture":
            pictures.append(place)
        elif role == "note" and place != used[0]:
            notices.append(Notice(f"The column {quoted(names[place])} was left off the cards."))
        elif (place == used[0] or role == "number") and counts_the_rows(column, numbered, notices):
            notices.append(Notice("The column that numbers the rows was left off the cards."))
        else:
            columns.append(place)
    counted = [c for c in columns if place_of(names[c])]
    others = [c for c in columns if c not in counted]
    if len(counted) < 2 or len(others) > 1 or (others and role_of(names[others[0]]) != "family"):
        return columns, None, pictures
    if others:
        notices.append(Notice(f"The column {quoted(names[others[0]])} only names the families."))
    counted.sort(key=lambda c: place_of(names[c]) or "")
    return counted, next(iter(others), None), pictures


def _entry(
    row: Row,
    cells: tuple[str, ...],
    columns: list[int],
    family: int | None,
    picture_columns: list[int],
    notices: list[Notice],
) -> Entry:
    labels = tuple(cells[c] for c in columns if _is_word(cells[c]))
    pictures = [cells[c] for c in (*picture_columns, *columns) if is_picture(cells[c])]
    for odd in filter(_is_word, (cells[c] for c in picture_columns)):
        notices.append(
            Notice(f"Row {row.number}: the picture {quoted(odd)} isn't an emoji, and was left out.")
        )
    if len(set(pictures)) > 1:
        raise ListError(
            "two-pictures",
            f"Row {row.named} has {len(pictures)} pictures, and a family has one.",
            row.number,
            (ALL_WORDS,),
        )
    labels = labels or tuple(pictures[:1])
    name = cells[family] if family is not None else next(iter(labels), "")
    if not labels or not name:
        raise ListError("uneven-rows", f"Row {row.named} has no word to ask for.", row.number)
    for text in (name, *labels, *pictures):
        if len(text) > MAX_TEXT:
            raise ListError(
                "too-long",
                f"Row {row.number} has {len(text)} characters in {quoted(text)}, "
                f"and a card holds {MAX_TEXT}.",
                row.number,
            )
    return Entry(row, name, labels, next(iter(pictures), None))


def _check_sizes(entries: list[Entry]) -> None:
    usual = Counter(len(entry.labels) for entry in entries).most_common(1)[0][0]
    if usual > FAMILY_SIZES[-1]:
        row = next(entry.row for entry in entries if len(entry.labels) == usual)
        raise ListError(
            "too-wide",
            f"Row {row.named} has {usual} cells, and a family has 2 to 6 cards.",
            row.number,
            (ALL_WORDS,),
        )
    odd = [entry for entry in entries if len(entry.labels) != usual]
    if not odd:
        return
    row, size = odd[0].row, len(odd[0].labels)
    like = next(entry.row for entry in entries if len(entry.labels) == usual)
    more = ", ".join(str(entry.row.number) for entry in odd[1:6]) + ("…" if odd[6:] else "")
    fixes: tuple[Fix, ...] = (ALL_WORDS,)
    if odd[0] is entries[0] and len(odd) == 1:
        fixes = (IS_TITLE,)
    elif 1 in (size, usual):
        fixes = (WHOLE_LINES, ALL_WORDS)
    raise ListError(
        "uneven-rows",
        f"Row {row.named} has {size} {'cell' if size == 1 else 'cells'}, but row {like.named} has "
        f"{usual}. Every family needs the same number of cards."
        + (f" Also uneven: {'rows' if odd[2:] else 'row'} {more}." if more else ""),
        row.number,
        fixes,
    )


def _check_gaps(
    entries: list[Entry], cells: list[tuple[str, ...]], columns: list[int], headed: bool
) -> None:
    """Rows that each lack a different cell are of one size, but their columns don't agree.

    Typed lists that are lined up with more or fewer tabs have no columns to disagree.
    """
    is_grid = len({len(entry.row.cells) for entry in entries}) == 1
    if len(entries[0].labels) == 1 or not (headed or is_grid):
        return
    places = [[c for c in columns if _is_word(row[c])] for row in cells]
    for entry, row, filled in zip(entries, cells, places, strict=True):
        if filled != places[0] and any(not row[c] for c in places[0]):
            raise ListError(
                "uneven-rows",
                f"Row {entry.row.named} has an empty cell where row {entries[0].row.named} "
                "has a card.",
                entry.row.number,
            )
