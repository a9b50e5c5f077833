"""What a user can tell the reader, and what the reader tells the user."""

from dataclasses import dataclass
from typing import NamedTuple

from gofish.engine.deck import Deck
from gofish.engine.errors import DeckError

MAX_FILE_BYTES = 1024 * 1024
MAX_UNPACKED_BYTES = 5 * 1024 * 1024
MAX_LIST = 1000
# A list may have a title, a header and a few more rows above its families.
MAX_PREAMBLE = 10
MAX_ROWS = MAX_LIST + MAX_PREAMBLE


@dataclass(frozen=True, slots=True, kw_only=True)
class Choices:
    """How to read a list and what to make of it. None leaves a choice to the reader."""

    title: bool | None = None
    header: bool | None = None
    numbered: bool | None = None
    words: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    sheet: str | None = None

    name: str | None = None
    question: str | None = None
    languages: tuple[str | None, ...] | None = None
    ask_by: int | str | None = None
    families: int | None = None


NO_CHOICES = Choices()


class Fix(NamedTuple):
    """A choice that overrules the reader. The command shows it as a flag, the page as a button."""

    choice: str
    value: bool | int | str
    label: str


IS_TITLE = Fix("title", True, "The first row is a title")
NO_TITLE = Fix("title", False, "It isn't a title")
IS_HEADER = Fix("header", True, "It is a header")
NO_HEADER = Fix("header", False, "It isn't a header")
IS_NUMBERED = Fix("numbered", True, "They only number the rows")
NOT_NUMBERED = Fix("numbered", False, "Keep them on the cards")
ALL_WORDS = Fix("words", True, "Every cell is a word of its own")
WHOLE_LINES = Fix("separator", "none", "Keep each line whole")


class Notice(NamedTuple):
    """Something that the reader assumed or left out."""

    text: str
    fixes: tuple[Fix, ...] = ()


class Reading(NamedTuple):
    """A deck, and how it was read. `listed` counts the families before any were picked."""

    deck: Deck
    listed: int
    notices: tuple[Notice, ...] = ()
    title: str | None = None
    header: tuple[str, ...] | None = None


class ListError(DeckError):
    """A user's list is wrong or ambiguous. `row` counts from 1, as in the user's own editor."""

    def __init__(
        self, code: str, message: str, row: int | None = None, fixes: tuple[Fix, ...] = ()
    ) -> None:
        super().__init__(code, message)
        self.row = row
        self.fixes = fixes


def quoted(text: str, limit: int = 60) -> str:
    """A user's text, short and safe to print, in quotes."""
    short = text if len(text) <= limit else text[: limit - 1] + "…"
    safe = (c if c.isprintable() or c in "\u200c\u200d" else ascii(c)[1:-1] for c in short)
    return f"“{''.join(safe)}”"


def too_large(what: str) -> ListError:
    return ListError("too-large", f"The file is too large for a deck: {what}.")
