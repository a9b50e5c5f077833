"""The first half of reading a list: text into a table whose rows and columns have their jobs."""

from dataclasses import dataclass, replace

from gofish.decks.asides import heading_text
from gofish.decks.cells import Row, checked
from gofish.decks.choices import MAX_CELLS, Choices, Fix, ListError, quoted
from gofish.decks.columns import Column, as_columns, columns_of_files, sort_columns
from gofish.decks.exports import is_quiz_header, is_saved_phrases, phrases_one_way
from gofish.decks.folding import fold
from gofish.decks.grid import Grid, GridColumn, GridRow, edited
from gofish.decks.headings import names_a_section
from gofish.decks.markup import strip_markup
from gofish.decks.notices import Notices
from gofish.decks.partners import copies_wanted
from gofish.decks.photos.album import Album
from gofish.decks.rows import Rows, sort_rows, split_off_title
from gofish.decks.sections import list_sections
from gofish.decks.settings import Settings, take_settings
from gofish.decks.source import Source
from gofish.decks.splitting import even_lines, split_rows
from gofish.decks.strays import split_strays
from gofish.text.messages import Message
from gofish.wire.decks import ColumnJob, Layout


@dataclass(frozen=True)
class Table:
    """`body` is the rows of cards. With `words`, each of their cells is a family of its own.

    `copies` is how many cards each partner has, if the rows are partners.
    """

    rows: Rows
    body: list[Row]
    columns: list[Column]
    section_of: dict[int, str]
    words: bool
    layout: Layout
    title: str | None
    question: str | None
    dialogue: dict[str, str]
    languages: list[str | None] | None
    copies: int | None

    def grid(self, left_out: dict[int, str]) -> Grid:
        width = len(self.columns)
        return Grid(
            tuple(GridColumn(c.place + 1, c.heading or None, c.job) for c in self.columns),
            tuple(
                GridRow(
                    row.number,
                    (row.cells + ("",) * width)[:width],
                    self.rows.jobs[row.number],
                    self.section_of.get(row.number),
                    left_out.get(row.number),
                )
                for row in self.rows.every
            ),
            list_sections(self.section_of),
        )


def read_table(source: Source, choices: Choices, notices: Notices, album: Album) -> Table:
    text, settings = take_settings(even_lines(source.text), notices)
    choices = _with_settings(choices, settings, source)
    if copies := copies_wanted(choices, settings.partner_copies):
        choices = replace(choices, words=False)
    if choices.separator is None and all(map(album.has, filter(None, text.split("\n")))):
        choices = replace(choices, separator="none")  # a path's slashes divide nothing
    if not choices.markup:
        text = strip_markup(text, notices)
    lines, separator = split_rows(text, choices, settings.likely_separator, source.hidden, notices)
    if choices.title is not False and settings.title is None:
        settings.title, lines = split_off_title(lines)
        if settings.title:
            notices.add(
                "title", Message("reader-took-title", text=quoted(checked(settings.title, 1)))
            )
    lines, layout = fold(lines, separator, choices.layout, notices)
    lines = edited(lines, choices)
    width = _width(lines)
    rows = sort_rows(lines, separator, bool(settings.title), choices, notices)
    if not choices.words:
        rows = split_strays(rows, separator, notices)

    header, body = rows.first("header"), rows.body()
    known, languages = settings.columns, settings.languages
    if layout == "named":
        known, choices = _named_lists(body, choices)
    elif is_saved_phrases(body):
        body, spoken = phrases_one_way(body)
        known, languages = {0: "skip", 1: "skip"}, languages or [*spoken]
        notices.add(
            "saved-phrases",
            Message("reader-saved-phrases"),
            Fix("columns", {"1": "cards", "2": "cards"}, Message("reader-fix-languages-too")),
        )
    columns = as_columns(header, body, width)
    known = columns_of_files(columns, album) | known
    if choices.words is None and len(body) == 1 and header is None and not known:
        choices = replace(choices, words=True)
    sort_columns(columns, known, choices, notices, has_fields=settings.from_anki)

    question = rows.first("question")
    return Table(
        rows,
        body,
        columns,
        _sections(rows, body, columns),
        bool(choices.words),
        layout,
        settings.title or _title(rows),
        settings.question or (question.text if question else None),
        settings.dialogue,
        languages,
        copies,
    )


def _with_settings(choices: Choices, settings: Settings, source: Source) -> Choices:
    """What the file says of itself, where the user has said nothing."""
    if settings.header_row and choices.header is None:
        choices = replace(
            choices, rows={str(settings.header_row): "header", **(choices.rows or {})}
        )
    return replace(
        choices,
        separator=choices.separator or source.separator or settings.separator,
        markup=settings.keep_markup if choices.markup is None else choices.markup,
    )


def _width(rows: list[Row]) -> int:
    """Up to the last column that holds anything."""

    def reach(row: Row) -> int:
        return next(n for n in range(len(row.cells), 0, -1) if row.cells[n - 1])

    widest = max(rows, key=reach, default=None)
    if widest and reach(widest) * len(rows) > MAX_CELLS:
        raise ListError(
            "too-wide", Message("reader-far-too-wide", named=widest.named), widest.number
        )
    return reach(widest) if widest else 0


def _named_lists(body: list[Row], choices: Choices) -> tuple[dict[int, ColumnJob], Choices]:
    """ "Fruit: fig, plum" is a family, but "Week 1: said, come" is a section of words."""
    if choices.words is False or not all(names_a_section(row.cells[0]) for row in body):
        return {0: "section" if choices.words else "family"}, choices
    return {0: "section"}, replace(choices, words=True)


def _title(rows: Rows) -> str | None:
    """A quiz template's own name would make a poor name for a deck."""
    title, header = rows.first("title"), rows.first("header")
    if title is None or (
        header and is_quiz_header(header.cells) and "template" in title.text.lower()
    ):
        return None
    return heading_text(title.text)


def _sections(rows: Rows, body: list[Row], columns: list[Column]) -> dict[int, str]:
    column = next((column for column in columns if column.job == "section"), None)
    if column is None:
        return rows.sections()
    return {row.number: name for row, name in zip(body, column.carried_down(), strict=True) if name}
