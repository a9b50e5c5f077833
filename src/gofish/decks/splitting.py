"""Text into rows of cells."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gofish.decks.cells import Row, checked, tidy
from gofish.decks.choices import (
    MAX_LIST,
    MAX_ROWS,
    WHOLE_LINES,
    Fix,
    ListError,
    Notice,
    quoted,
    too_large,
)
from gofish.decks.numbering import join_markers


class Separator(NamedTuple):
    plural: str
    pattern: str


# Of two that fit a list equally well the earlier wins, being the less likely inside a phrase.
SEPARATORS = {
    "tab": Separator("tabs", r"\t"),
    "bar": Separator("bars", r"\|"),
    "semicolon": Separator("semicolons", "[;；؛]"),
    "dash": Separator("dashes", r"(?<=[ \xa0])(?:--?|[–—])(?=[ \xa0]|$)"),
    "comma": Separator("commas", "[,，、،]"),
    "equals": Separator("equals signs", r"(?<= )=(?= )"),
    "slash": Separator("slashes", r"(?<= )/(?= )"),
    "colon": Separator("colons", r":(?= +\S)|："),
    "space": Separator("spaces", r"[ \u3000]"),
    "none": Separator("line ends", r"(?!)"),
}
_GUESSED = tuple(SEPARATORS)[:-2]
_SIGNS = {"\t": "tab", "|": "bar", ";": "semicolon", "-": "dash", ",": "comma", "/": "slash"}
_LINE_ENDS = re.compile("\r\r?\n|[\r\v\f\x85\u2028\u2029]")
# A code fence, the rule under a Markdown header, or an underline: none holds a word.
_DECORATION = re.compile(r"^ *+(?:```\w*+|(?=.*[-=]{3})[-=|: ]++) *+$", re.MULTILINE)
_SEP_LINE = re.compile(r'"?sep=(.)"?[ ,;\t]*(?=\n)')
_SETTING = re.compile(
    r'^[ \t,;]*+(?P<quote>")?(?P<name>title|question|languages?) ?:[ \t,;]*+(?P<value>.*)$',
    re.IGNORECASE | re.MULTILINE,
)
_PHRASE_COMMAS = re.compile(r"(?:[^,]|, |(?<=\d),(?=\d))*+")
_MAX_CELLS = 60_000
_MAX_CELL = 2000
_SAMPLE_ROWS = 60


class Table(NamedTuple):
    rows: list[Row]
    settings: dict[str, str]


def split_table(text: str, separator: str | None, notices: list[Notice]) -> Table:
    text = _LINE_ENDS.sub("\n", text.lstrip("\ufeff").rstrip("\0\x1a"))
    if text.count("\n") > 20 * MAX_ROWS:
        raise too_large(f"a list has at most {MAX_LIST:,} rows")
    text = _DECORATION.sub("", re.sub(" {3,}", "  ", text))
    if (told := _SEP_LINE.match(text)) and told[1] in _SIGNS:
        separator, text = separator or _SIGNS[told[1]], text[told.end() :]
    text, settings = _take_settings(text)
    text = join_markers(text)
    name = _known_separator(separator) if separator else _guess_separator(text, notices)
    rows = list(islice(_rows(text, name, notices), MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise too_large(f"a list has at most {MAX_LIST:,} rows")
    return Table(rows, settings)


def split_item(item: Row) -> Row:
    """An item of a one-line list, such as "cat - le chat", as a row of its own."""
    return item._replace(cells=tuple(map(tidy, re.split(SEPARATORS["dash"].pattern, item.text))))


def _known_separator(name: str) -> str:
    known = _SIGNS.get(name, name.lower())
    if known not in SEPARATORS:
        raise ListError(
            "bad-choice", f"The separator is one of {', '.join(SEPARATORS)}, not {quoted(name)}."
        )
    return known


def _take_settings(text: str) -> tuple[str, dict[str, str]]:
    """Lines near the top such as "Question: Do you like {}?", which mustn't be split."""
    settings: dict[str, str] = {}

    def take(line: re.Match[str]) -> str:
        name, value = line["name"].lower(), line["value"].rstrip(" \t,;")
        if line["quote"] or (value.startswith('"') and value.endswith('"')):
            value = value.removeprefix('"').removesuffix('"').replace('""', '"')
        if not value or name in settings or (name == "question" and "{}" not in value):
            return line[0]
        if line["name"].islower() and name != "question" and has_other_colons:
            return line[0]
        if name == "language" and not value.istitle() and len(value) > 5:
            return line[0]
        settings[name] = checked(tidy(value), text.count("\n", 0, line.start()) + 1)
        return ""

    lines = text.split("\n", 6)
    has_other_colons = any(": " in line and not _SETTING.match(line) for line in lines[:6])
    top = _SETTING.sub(take, "\n".join(lines[:6]))
    if "language" in settings:
        settings.setdefault("languages", settings["language"])
    return "\n".join([top, *lines[6:]]), settings


def _raw_rows(text: str, name: str) -> Iterator[tuple[int, list[str], str, str | None]]:
    """Each row's number, cells, text and fault. The csv module has no spaced dashes, and it drops
    the quotes of a phrase that only begins with one."""
    separator = SEPARATORS[name].pattern
    cell = re.compile(
        rf'(?: *+"(?P<quoted>(?:[^"]|"")*+)" *?|(?P<bare>[^\n]*?))(?P<end>{separator}|\n|\Z)',
        re.MULTILINE,
    )
    number, start, fault = 1, 0, None
    cells: list[str] = []
    for count, found in enumerate(cell.finditer(text)):
        if count > _MAX_CELLS:
            raise too_large(f"it has over {_MAX_CELLS:,} cells")
        bare = found["bare"]
        if bare is not None and bare.lstrip().startswith('"') and bare.count('"') == 1:
            fault = f"opens a quotation mark that isn't closed, at {quoted(bare.strip())}"
        cells.append(found["quoted"].replace('""', '"') if bare is None else bare)
        if found["end"] in ("\n", ""):
            line = text[start : found.end()]
            yield number, cells, line, fault
            number, start, cells, fault = number + line.count("\n"), found.end(), [], None


def _rows(text: str, name: str, notices: list[Notice]) -> Iterator[Row]:
    gap = 0
    for number, raw, line, fault in _raw_rows(text, name):
        if long := next((cell for cell in raw if len(cell) > _MAX_CELL), None):
            fault = f"has a cell far too long for a card: {quoted(long)}"
        if fault:
            raise ListError("bad-text", f"Row {number} {fault}.", number)
        cells = tuple(checked(tidy(cell), number) for cell in raw)
        filled = [cell for cell in cells if cell]
        if not filled:
            gap += 1
            continue
        if broken := next((cell for cell in raw if "\n" in cell.strip()), None):
            notices.append(Notice(f"Row {number}: lines were joined in {quoted(tidy(broken))}."))
        shown = filled[0] if len(filled) == 1 else tidy(line).strip(",;| ")
        if name == "tab":
            shown = " / ".join(filled)
        yield Row(number, cells, shown, gap)
        gap = 0


def _guess_separator(text: str, notices: list[Notice]) -> str:
    """The separator that most rows have, the same number of times."""
    lines = list(islice(filter(str.strip, text.split("\n")), _SAMPLE_ROWS))
    sample = "\n".join(line[:_MAX_CELL] for line in lines)
    tables = {name: _sample(sample, name) for name in _GUESSED}
    if len(lines) == 1 or _is_title_and_list(tables):
        return _separator_of_one_line(tables, lines[-1], notices)
    fits = {name: _fit(rows) for name, rows in tables.items()}
    best = max(_GUESSED, key=lambda name: fits[name])
    if fits[best] < 0.5:
        return _separator_of_few_rows(tables, notices)
    rivals = [name for name in _GUESSED if name != best and fits[name] >= 0.5]
    sentences = best == "comma" and all(re.match(r"\W*[A-Z][^,]*, [a-z]", x) for x in lines[-2:])
    if (rivals and best != "tab") or sentences or best in ("equals", "slash", "colon"):
        others = (Fix("separator", n, f"Split at {SEPARATORS[n].plural}") for n in rivals)
        notices.append(
            Notice(f"Rows were split at {SEPARATORS[best].plural}.", (*others, WHOLE_LINES))
        )
    return best


def _sample(text: str, name: str) -> list[list[str]]:
    rows = (cells for _, cells, _, _ in _raw_rows(text, name))
    return [cells for cells in rows if any(map(str.strip, cells))]


def _width(cells: list[str]) -> int:
    return sum(1 for cell in cells if cell.strip())


def _fit(rows: list[list[str]]) -> float:
    """The share of rows that are split, and a little more if they are split alike."""
    widths = Counter(_width(cells) for cells in rows if _width(cells) > 1)
    if not widths or (widths.total() == 1 and _width(rows[0]) > 1 and len(rows) > 2):
        return 0
    share = widths.total() / len(rows)
    return share + max(widths.values()) / len(rows) / 4 if share >= 0.5 else share


def _is_title_and_list(tables: dict[str, list[list[str]]]) -> bool:
    return any(
        len(rows) == 2 and _width(rows[0]) == 1 < _width(rows[1]) for rows in tables.values()
    )


def _separator_of_one_line(
    tables: dict[str, list[list[str]]], line: str, notices: list[Notice]
) -> str:
    widths = {name: _width(rows[-1]) if rows else 0 for name, rows in tables.items()}
    for names in (("tab",), ("bar", "semicolon", "comma"), ("dash", "slash")):
        if widths[best := max(names, key=lambda name: widths[name])] > 1:
            return best
    if line.rstrip().endswith((",", ";")):
        return _SIGNS[line.rstrip()[-1]]
    if len(line.split()) > 1 and len(tables["tab"]) == 1:
        notices.append(Notice("The line was split into words at its spaces.", (WHOLE_LINES,)))
        return "space"
    return "none"


def _separator_of_few_rows(tables: dict[str, list[list[str]]], notices: list[Notice]) -> str:
    """In a list of one column, a separator is padding, part of a phrase, or an uneven row."""
    for name in ("tab", "semicolon", "comma"):
        rows = tables[name]
        if rows and sum(len(cells) > 1 for cells in rows) >= 0.8 * len(rows):
            return name
    for name in ("tab", "semicolon", "dash", "comma", "bar"):
        split = [cells for cells in tables[name][1:] if len(cells) > 1]
        if name == "comma" and all(_is_phrase(cells) for cells in split):
            continue
        if split:
            return name
    if phrase := next((cells for cells in tables["comma"][1:] if len(cells) > 1), None):
        notices.append(
            Notice(
                f"Few rows have commas, so {quoted(','.join(phrase))} was kept as one phrase.",
                (Fix("separator", "comma", "Split at commas"),),
            )
        )
    return "none"


def _is_phrase(cells: list[str]) -> bool:
    return _PHRASE_COMMAS.fullmatch(",".join(cells)) is not None
