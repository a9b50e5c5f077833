"""Which rows are a title, a header and families."""

import re
from statistics import median_low
from typing import NamedTuple

from gofish.decks.cells import Row, is_picture, tidy
from gofish.decks.choices import (
    IS_HEADER,
    IS_TITLE,
    MAX_PREAMBLE,
    NO_HEADER,
    NO_TITLE,
    Choices,
    Notice,
)
from gofish.decks.headings import heads_a_list, language_of, role_of
from gofish.decks.numbering import strip_markers

_TITLE_WORDS = re.compile(
    r"\b(?:words|list|vocab(?:ulary)?|spellings?|verbs|nouns|adjectives|deck|go fish|flashcards"
    r"|(?:week|unit|lesson|chapter|grade|year|term|level|set|phase) \d+)\b",
    re.IGNORECASE,
)
_TITLE_MARKS = re.compile(r"#+ (.+)|\*\*(.+)\*\*:?|(.+?) ?[:：]")


class Layout(NamedTuple):
    title: str | None
    question: str | None
    header: Row | None
    body: list[Row]


def find_layout(rows: list[Row], choices: Choices, notices: list[Notice]) -> Layout:
    question = None
    if asking := next((row for row in rows[:3] if row.text.count("{}") == 1), None):
        notices.append(Notice(f"Row {asking.named} was taken as the question."))
        question, rows = asking.text, [row for row in rows if row is not asking]
    if len(rows) == 1 and choices.title is not False:
        rows = _split_off_title(rows[0])
    rows, unmarked = strip_markers(rows, choices.numbered, notices)
    above = _rows_above(rows, unmarked, choices)
    title = None
    if above:
        title = title_text(rows[0].text)
        notices.append(Notice(f"Row {rows[0].named} was taken as the title.", (NO_TITLE,)))
        notices += (Notice(f"Row {row.named}, under it, was left out.") for row in rows[1:above])
    rows = rows[above:]
    if rows and (choices.header or (choices.header is None and _is_header(rows))):
        notices.append(Notice(f"Row {rows[0].named} was taken as the header.", (NO_HEADER,)))
        repeats = [row for row in rows[1:] if row.filled[1:] and row.filled == rows[0].filled]
        notices += (Notice(f"Row {row.number} repeats it, and was left out.") for row in repeats)
        return Layout(title, question, rows[0], [row for row in rows[1:] if row not in repeats])
    if len(rows) > 2 and _stands_out(rows):
        may_be_title = len(rows[0].filled) == 1 and title is None and choices.title is None
        if may_be_title or (choices.header is None and choices.title is not False):
            fix = IS_TITLE if may_be_title else IS_HEADER
            notices.append(Notice(f"Row {rows[0].named} was taken as cards.", (fix,)))
    return Layout(title, question, None, rows)


def _split_off_title(row: Row) -> list[Row]:
    """A line such as "Pets: cat, dog, hen" as a title and a list."""
    first, *others = row.filled
    title, _, word = map(tidy, first.partition(": "))
    if not (title and word) or len(others) < 2 or any(":" in cell for cell in others):
        return [row]
    cells = (word, *others)
    return [Row(row.number, (title,), title), Row(row.number, cells, ", ".join(cells))]


def title_text(text: str) -> str:
    marked = _TITLE_MARKS.fullmatch(text)
    return (marked and tidy(next(filter(None, marked.groups())))) or text


def _rows_above(rows: list[Row], unmarked: int, choices: Choices) -> int:
    """How many rows come before the header or the first family."""
    if choices.title is False or len(rows) < 2:
        return 0
    for place in range(1, min(len(rows) - 1, MAX_PREAMBLE)):
        if _is_header(rows[place:]) and _all_stand_apart(rows[:place], rows[place:]):
            return place
    if choices.title:
        return 1
    header_is_second = _is_narrow(rows[0], rows[1:]) or (len(rows) > 3 and _stands_out(rows[1:]))
    if (choices.header and not header_is_second) or _is_header(rows):
        return 0
    if unmarked == 1 and _words(rows[0]) == 1:
        return 1
    if _is_title(rows[0], rows[1:]):
        subtitle = len(rows) > 3 and _is_narrow(rows[1], rows[2:]) and _gap_above(rows[2:])
        return 2 if subtitle else 1
    return 0


def _words(row: Row) -> int:
    return sum(1 for cell in row.filled if not is_picture(cell))


def _usual_width(rows: list[Row]) -> int:
    return median_low(map(_words, rows[:50]))


def _is_narrow(row: Row, below: list[Row]) -> bool:
    return len(row.filled) == 1 < median_low(len(each.filled) for each in below[:50])


def _gap_above(rows: list[Row]) -> bool:
    """Whether the first row has more blank rows above it than the others have."""
    return rows[0].gap > (median_low(row.gap for row in rows[1:]) if rows[1:] else 0)


def _all_stand_apart(above: list[Row], table: list[Row]) -> bool:
    if len(table[0].filled) == 1:
        capital = table[0].text[0].isupper() and table[1].text[0].islower()
        return len(above) == 1 and (
            _is_title(above[0], table) or (capital and not above[0].text[0].islower())
        )
    width = len(table[0].filled)
    details = _gap_above(table) and not any(_is_header([row, *table[1:]]) for row in above)
    return all(
        len(row.filled) < width
        or row.filled[0].endswith(":")
        or (details and not row.text[0].islower())
        for row in above
    )


def _is_title(row: Row, below: list[Row]) -> bool:
    text = row.text
    others = [each.filled[0] for each in below[:50]]
    worded = bool(_TITLE_WORDS.search(text)) and not any(map(_TITLE_WORDS.search, others[1:]))
    marked = bool(_TITLE_MARKS.fullmatch(text)) and not any(map(_TITLE_MARKS.fullmatch, others))
    lower_case, apart = text[0].islower(), _gap_above(below)
    if marked:
        return True
    if len(row.filled) > 1:
        # A title with a comma or a dash in it.
        differs = _words(row) != _usual_width(below)
        return not lower_case and ((apart and (worded or differs)) or (worded and differs))
    if is_picture(text):
        return False
    if _usual_width(below) > 1:
        return apart or worded or " " in text or not lower_case or len(below) == 1
    plain_words = not any(" " in each for each in others)
    if apart:
        return worded or not lower_case or (" " in text and plain_words)
    all_lower = all(each[0].islower() or each == "I" for each in others)
    if _is_narrow(row, below) and not lower_case and all_lower:
        return True
    return " " in text and (
        worded or (not lower_case and plain_words and all_lower and bool(below[1:]))
    )


def _is_header(rows: list[Row]) -> bool:
    first, below = rows[0], rows[1:6]
    names = first.filled
    if not below:
        # One line is a list of words, unless it is plainly a header with nothing under it.
        languages = len(names) > 2 and all(map(language_of, names))
        return len(names) > 1 and all(map(role_of, names)) and not languages
    if len(names) == 1 and role_of(names[0]) == "picture":
        return all(is_picture(row.text) for row in below)
    if len(names) == 1:
        languages = bool(language_of(names[0])) and _mostly_names(below)
        beside_pictures = _usual_width(below) == 1
        return heads_a_list(names[0]) and beside_pictures and not languages
    roles = [role_of(name) for name in names]
    for place, cell in enumerate(first.cells):
        under = [row.cells[place] for row in below if place < len(row.cells) and row.cells[place]]
        if under and role_of(cell) == "picture" and all(map(is_picture, under)):
            return True
        if under and role_of(cell) == "number" and all(each.isdecimal() for each in under):
            return True
    if any(map(is_picture, names)) or roles[0] == "number":
        return False
    # "English, anglais" is a word and its translation, not two columns in one language.
    languages_named = [language_of(name) for name in names]
    if languages_named[0] and len(set(languages_named)) == 1 and _mostly_names(below):
        return False
    unknown = roles.count(None)
    return unknown == 0 or (unknown == 1 and len(roles) > 2 and not _mostly_names(below))


def _mostly_names(rows: list[Row]) -> bool:
    return 2 * sum(1 for row in rows if role_of(row.filled[0])) >= len(rows)


def _stands_out(rows: list[Row]) -> bool:
    first = rows[0].filled
    capitals = all(cell[0].isupper() for cell in first) and rows[1].text[0].islower()
    return capitals or _gap_above(rows[1:]) or (len(first) > 1 and any(map(role_of, first)))
