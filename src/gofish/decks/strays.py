"""A row that was typed with another sign between its cells than the rest of its list."""

import re
from collections import Counter
from dataclasses import replace

from gofish.decks.cells import Row, tidy
from gofish.decks.choices import leave_out_row, quoted
from gofish.decks.headings import names_a_section
from gofish.decks.notices import Notices
from gofish.decks.rows import Rows
from gofish.decks.separators import SEPARATORS
from gofish.text.messages import Message

_TRIED = ("dash", "equals", "semicolon", "bar", "comma")


def split_strays(rows: Rows, separator: str, notices: Notices) -> Rows:
    """Only a row of cards is split, and only if that gives it as many cells as most have."""
    cards = {row.number: row for row in rows.every if rows.jobs[row.number] == "cards"}
    widths = Counter(len(row.filled) for row in cards.values())
    usual = next((width for width, count in widths.items() if count > len(cards) / 2), 1)
    if usual == 1:
        return rows
    lone = (row for row in cards.values() if row.filled == [row.cells[0]])
    split = {row.number: _split(row, usual, separator, notices) for row in lone}
    return replace(rows, every=[split.get(row.number, row) for row in rows.every])


def _split(row: Row, width: int, separator: str, notices: Notices) -> Row:
    for pattern in (SEPARATORS[name].pattern for name in _TRIED if name != separator):
        cells = tuple(map(tidy, re.split(pattern, row.cells[0])))
        if len(cells) == width and all(cells) and not names_a_section(cells[0]):
            if notices.admits("other-separator"):
                sign = quoted(re.findall(pattern, row.cells[0])[0])
                text = Message("reader-row-split-at", named=row.named, sign=sign)
                notices.add("other-separator", text, leave_out_row(row.number), row=row.number)
            return row._replace(cells=cells)
    return row
