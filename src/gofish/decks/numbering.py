"""The numbers, letters and bullets that begin a list's lines."""

import re
from string import ascii_lowercase

from gofish.decks.cells import Row
from gofish.decks.choices import NOT_NUMBERED, quoted
from gofish.decks.notices import Notices
from gofish.text.messages import Message

_BULLET = "[•●○◦▪▫■□‣⁃∙·・➢➤►☐\uf0b7\uf0a7]"
_NUMBER = r"(?:\(\d{1,4}\)|#?\d{1,4}[.)．）、]\)?|#\d{1,4}|[①-⑳])"
# The first kind that begins most rows is taken. "-ing", "1st" and "1.5" begin with none of them.
_NUMBERED = re.compile(rf"(?P<mark>{_NUMBER})(?: |$|(?=[^\W\d]))")
_BULLETED = re.compile(rf"(?P<mark>{_BULLET}) ?")
_DASH = re.compile(r"(?P<mark>[-–—*+>](?: \[[ xX]?\])?|\[ ?\])(?: |$)")
# These mark a list only if they count up: "A. Lincoln" and "10 o'clock" are labels.
_LETTER = re.compile(r"\(?(?P<mark>[a-zA-Z])[.)](?: |$)")
_BARE_NUMBER = re.compile(r"(?P<mark>\d{1,4})(?::| [-–—])? (?=[^\W\d])")
_MARKERS = (_NUMBERED, _BULLETED, _DASH, _LETTER, _BARE_NUMBER)
_BEFORE_WORD = re.compile(
    rf"^[ \t]*+({_NUMBER}|{_BULLET}|[-–—*]|[a-z][.)]|o(?=\t))[ \t]++(?=\S)", re.MULTILINE
)


def join_markers(text: str) -> str:
    """Word processors put a tab after each marker, and indent it. Neither separates cells."""
    joined, count = _BEFORE_WORD.subn(lambda m: "• " if m[1] == "o" else f"{m[1]} ", text)
    lines = sum(1 for line in text.split("\n") if line.strip())
    return joined if count >= 2 and 2 * count >= lines else text


def begins_with_marker(cell: str) -> bool:
    return any(pattern.match(cell) for pattern in _MARKERS)


def without_marker(line: str) -> str:
    found = _NUMBERED.match(line) or _BULLETED.match(line) or _DASH.match(line)
    return line[found.end() :] if found else line


def strip_markers(
    rows: list[Row], numbered: bool | None, notices: Notices
) -> tuple[list[Row], set[int]]:
    """The rows without their markers, and the numbers of those that had none while most did."""
    if numbered is False:
        return rows, set()
    for pattern in _MARKERS:
        found = [pattern.match(row.filled[0]) for row in rows]
        marks = [each["mark"] for each in found if each]
        if len(marks) < 2 or 2 * len(marks) < len(rows):
            continue
        if pattern is _DASH and len({mark[0].strip("–—") or "-" for mark in marks}) > 1:
            continue
        if pattern is _LETTER and "".join(marks).lower() != ascii_lowercase[: len(marks)]:
            continue
        if pattern is _BARE_NUMBER and not (numbered or count_up(marks)):
            continue
        stripped = [_without(row, each) for row, each in zip(rows, found, strict=True)]
        words = [row.text for row in stripped]
        if 2 * words.count("") >= len(marks):
            continue
        if pattern is _BARE_NUMBER and not numbered and _needs_its_numbers(words, found):
            continue
        first = next(row for row, each in zip(rows, found, strict=True) if each)
        notices.add(
            "markers",
            Message("reader-numbers-left-off", text=quoted(first.text))
            if any(c.isalnum() for c in marks[0])
            else Message("reader-bullets-left-off", text=quoted(first.text)),
            NOT_NUMBERED,
        )
        unlisted = {row.number for row, each in zip(rows, found, strict=True) if not each}
        return [row for row in stripped if row.filled], unlisted
    return rows, set()


def count_up(marks: list[str]) -> bool:
    return [mark.lstrip("0") for mark in marks] == [str(n + 1) for n in range(len(marks))]


def _needs_its_numbers(words: list[str], found: list[re.Match[str] | None]) -> bool:
    """Whether they are what tells the rows apart, or their first cells: "1 o'clock", "1 x 2"."""
    shapes = {re.sub(r"\b\d+\b", "", each.string) for each in found if each}
    return len(shapes) == 1 or 2 * len(set(words)) <= len(words) + 1


def _without(row: Row, marker: re.Match[str] | None) -> Row:
    if marker is None:
        return row
    cells = list(row.cells)
    rest = marker.string[marker.end() :]
    cells[cells.index(marker.string)] = rest
    text = row.text.removeprefix(marker[0]).lstrip(" ,;")
    return row._replace(cells=tuple(cells), text=text)
