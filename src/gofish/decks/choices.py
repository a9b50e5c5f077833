"""What a user can tell the reader, and what the reader tells the user."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from gofish.engine.deck import Deck
from gofish.engine.errors import DeckError
from gofish.text.messages import Message
from gofish.wire.decks import MAX_LIST, ColumnJob, Layout, RowJob

if TYPE_CHECKING:
    from gofish.decks.grid import Grid

MAX_FILE_BYTES = 1024 * 1024
MAX_CELLS = 200_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Choices:
    """How to read a list and what to make of it. None leaves a choice to the reader.

    `columns`, `rows` and `cells` name places in the grid, counting from 1: a column as "3" or by
    its heading, rows as "5" or "5-9", and a cell as "5:3". Of two for one place, the later wins.

    With `partners`, each word of a row is a family of so many `copies`, and pairs with the other.

    `dialogue` is the language of `question`, `yes`, `no` and `go_fish`, and fills in those that
    aren't given if it is one of ours. For all five, "" means none.
    """

    title: bool | None = None
    header: bool | None = None
    numbered: bool | None = None
    words: bool | None = None
    markup: bool | None = None
    hidden: bool | None = None
    separator: str | None = None
    row_separator: str | None = None
    layout: Layout | None = None
    encoding: str | None = None
    sheet: str | None = None
    columns: Mapping[str, ColumnJob] | None = None
    rows: Mapping[str, RowJob] | None = None
    cells: Mapping[str, str] | None = None
    sections: tuple[str, ...] | None = None
    partners: bool | None = None
    copies: int | None = None

    name: str | None = None
    question: str | None = None
    yes: str | None = None
    no: str | None = None
    go_fish: str | None = None
    dialogue: str | None = None
    languages: tuple[str | None, ...] | None = None
    ask_by: int | str | None = None
    families: int | None = None


NO_CHOICES = Choices()


class Fix(NamedTuple):
    """A choice that overrules the reader. The command shows it as a flag, the page as a button."""

    choice: str
    value: bool | int | str | tuple[str, ...] | Mapping[str, str]
    label: str

    def applied_to(self, choices: Choices) -> Choices:
        """Those choices and this one. A job for one row or column leaves the others' alone."""
        value: Any = self.value
        if isinstance(value, Mapping):
            earlier = getattr(choices, self.choice) or {}
            value = {place: job for place, job in earlier.items() if place not in value} | {**value}
        return replace(choices, **{self.choice: value})


IS_TITLE = Fix("title", True, Message("reader-fix-is-title"))
NO_TITLE = Fix("title", False, Message("reader-fix-no-title"))
IS_HEADER = Fix("header", True, Message("reader-fix-is-header"))
NO_HEADER = Fix("header", False, Message("reader-fix-no-header"))
IS_NUMBERED = Fix("numbered", True, Message("reader-fix-numbered"))
NOT_NUMBERED = Fix("numbered", False, Message("reader-fix-not-numbered"))
ALL_WORDS = Fix("words", True, Message("reader-fix-all-words"))
WHOLE_LINES = Fix("separator", "none", Message("reader-fix-whole-lines"))


def leave_out_row(row: int) -> Fix:
    return Fix("rows", {str(row): "skip"}, Message("reader-fix-skip-row", row=row))


class Notice(NamedTuple):
    """Something that the reader assumed or left out. `code` tells programs which kind it is."""

    text: str
    fixes: tuple[Fix, ...] = ()
    code: str = ""
    row: int | None = None


class Reading(NamedTuple):
    """A deck, and how it was read. `listed` counts the families before any were picked."""

    deck: Deck
    listed: int
    notices: tuple[Notice, ...] = ()
    title: str | None = None
    header: tuple[str, ...] | None = None
    grid: "Grid | None" = None


class ListError(DeckError):
    """A user's list is wrong or ambiguous. `row` counts from 1, as in the user's own editor.

    `grid` and `notices` show how far the reader came, since the cause may lie in an earlier guess.
    """

    def __init__(
        self, code: str, message: str, row: int | None = None, fixes: tuple[Fix, ...] = ()
    ) -> None:
        super().__init__(code, message)
        self.row = row
        self.fixes = fixes
        self.grid: Grid | None = None
        self.notices: tuple[Notice, ...] = ()


def excerpt(text: str, limit: int) -> str:
    """A user's text, short and safe to print."""
    short = text if len(text) <= limit else text[: limit - 1] + "…"
    safe = (c if c.isprintable() or c in "\u200c\u200d" else ascii(c)[1:-1] for c in short)
    return "".join(safe)


def quoted(text: str, limit: int = 60) -> str:
    return Message("reader-quoted", text=excerpt(text, limit))


def too_many_rows() -> ListError:
    return ListError("too-large", Message("reader-too-many-rows", most=MAX_LIST))


def too_many_cells() -> ListError:
    return ListError("too-large", Message("reader-too-many-cells"))
