"""Lines such as "Question: Do you like {}?", and telling them from a list's own rows."""

import csv
import re
from typing import NamedTuple

from gofish.decks.cells import tidy
from gofish.decks.languages import is_language, language_coded, language_named

# French word processors put a no-break space before a colon.
_LINE = re.compile(
    r'[ \t,;]*+(?P<quote>")?(?P<name>(?:title|languages?|markup)(?= ?:)|question|dialog(?:ue)?'
    r'|partners(?=[ \xa0\u202f]?:[ \t,;"]*+(?:yes|[246] of each)[ \t,;"]*+$)'
    r"|yes|no|go[ _-]?fish!?)[ \xa0\u202f]?:[ \t,;]*+(?P<value>.*)",
    re.IGNORECASE,
)
_ANSWERS = ("yes", "no", "go_fish")
_DIALOGUE = ("dialogue", *_ANSWERS)
_MOST_TITLE_LINES = 2
_LONGEST = 2000


class Setting(NamedTuple):
    """`place` counts lines from 0."""

    place: int
    name: str
    value: str
    is_lower_case: bool

    @property
    def is_dialogue(self) -> bool:
        return self.name in _DIALOGUE


def read_setting(place: int, line: str) -> Setting | None:
    if (found := _LINE.fullmatch(line)) is None:
        return None
    value = found["value"].rstrip(" \t,;")
    if found["quote"]:
        # Where every cell is quoted, so are the empty ones, and a name in a cell of its own.
        value = re.sub(r'^"[\t,;](?=")|(?<=")(?:[\t,;]"")++$', "", value[:_LONGEST])
    if found["quote"] or (value.startswith('"') and value.endswith('"')):
        value = value.removeprefix('"').removesuffix('"').replace('""', '"')
    name = found["name"].lower()
    name = "go_fish" if name.startswith("go") else "dialogue" if name == "dialog" else name
    return Setting(place, name, tidy(value), found["name"].islower())


def without_cells_beside(lines: list[str]) -> list[str]:
    """The lines, each setting without what a spreadsheet had in the columns beside it."""
    rows = [line for line in lines if line.strip() and not _LINE.fullmatch(line)]
    return [_own_cells(line, rows) if _LINE.fullmatch(line) else line for line in lines]


def _own_cells(line: str, rows: list[str]) -> str:
    for sign in "\t;,":
        # A spreadsheet gives every row as many cells, and puts no space after its separator.
        cells = next(csv.reader([line[:_LONGEST].replace("\0", "")], delimiter=sign))
        alike = sum(row.count(sign) == len(cells) - 1 for row in rows)
        typed = any(cell.startswith(" ") for cell in cells[1:]) or re.search(r"\d,\d{3}", line)
        if cells[1:] and (sign == "\t" or (2 * alike > len(rows) and not typed)):
            break
    else:
        return line
    filled = [cell for cell in cells if cell.strip()]
    told = read_setting(0, filled[0])
    if told is None:
        return line
    beside = filled[1 if told.value else 2 :]
    if told.name.startswith("language"):
        beside = [cell for cell in beside if not is_language(cell.strip())]
    if not beside:
        return line
    own = cells[: cells.index(beside[0], cells.index(filled[0]) + 1)]
    return sign.join(own)


def written_setting(name: str, value: str) -> str:
    """The line that `read_setting` takes back."""
    if value.strip(',;"') != value:
        value = '"' + value.replace('"', '""') + '"'
    return f"{name}: {value}".rstrip()


def dialogue_lines(lines: list[str]) -> list[Setting]:
    """ "Yes: oui" is a word and its translation, unless the lines around it say otherwise.

    Beside a line "Dialogue:", a part with no text is one that the deck goes without.
    """
    found, others = _above_the_rows(lines)
    has_colons = 2 * sum(":" in line for line in others) >= len(others)
    answers = [
        each
        for each in found.values()
        if each.name in _ANSWERS and each.value and not (has_colons and each.is_lower_case)
    ]
    if heading := found.pop("dialogue", None):
        is_known = language_named(heading.value) or language_coded(heading.value)
        blanks = [each for each in found.values() if not each.value]
        if is_known or answers or (heading.value and (blanks or not has_colons)):
            return sorted([heading, *answers, *blanks])
    has_question = "question" in found and "{}" in found["question"].value
    return answers if not has_colons and len(answers) + has_question > 1 else []


def _above_the_rows(lines: list[str]) -> tuple[dict[str, Setting], list[str]]:
    """The lines that could be dialogue by their names, and those that are no setting."""
    found: dict[str, Setting] = {}
    others: list[str] = []
    filled = [(place, line) for place, line in enumerate(lines) if line.strip(' \t,;"')]
    for place, line in filled:
        told = read_setting(place, line) if len(others) <= _MOST_TITLE_LINES else None
        if told is None or _is_title(told, is_first=place == filled[0][0]):
            others.append(line)
        elif told.is_dialogue or told.name == "question":
            found.setdefault(told.name, told)
    return found, others


def _is_title(line: Setting, *, is_first: bool) -> bool:
    """As "Go Fish: Animals" and "Dialogue: At the market" are."""
    if line.name == "dialogue":
        return bool(line.value) and not is_language(line.value)
    return line.name == "go_fish" and is_first
