"""What the deck routes answer: a list as it was read, and cards to print."""

from typing import Literal

from typing_extensions import TypedDict

from gofish.wire.game import Deck

MAX_LIST = 20_000
# A list may have a title, a header and a few more rows above its families.
MAX_PREAMBLE = 10
MAX_ROWS = MAX_LIST + MAX_PREAMBLE
MAX_PHOTOS = 400
# How many cards each partner may have, the usual first.
PARTNER_COPIES = (2, 4, 6)

Layout = Literal["rows", "blocks", "alternate", "named", "sections"]
# In a quiz, the key says which of the options is the right answer.
ColumnJob = Literal["cards", "family", "picture", "section", "option", "key", "skip"]
RowJob = Literal["cards", "title", "header", "question", "section", "join", "skip"]


class FixData(TypedDict):
    """To apply it, set `choices[choice]` to `value`, which includes the earlier jobs and edits."""

    choice: str
    value: bool | int | str | list[str] | dict[str, str]
    label: str


class NoticeData(TypedDict):
    code: str
    text: str
    row: int | None
    fixes: list[FixData]


class ProblemData(TypedDict):
    code: str
    message: str
    row: int | None
    fixes: list[FixData]


class SourceData(TypedDict):
    """An opened file, as text to edit."""

    text: str
    separator: str | None


class ColumnData(TypedDict):
    number: int
    heading: str | None
    job: ColumnJob


class RowData(TypedDict):
    """`left_out` says why a row of cards isn't in the deck: a notice's code, or other-section."""

    number: int
    cells: list[str]
    job: RowJob
    section: str | None
    left_out: str | None


class SectionData(TypedDict):
    """`start` is the place of its first row in the whole grid, counting from 0."""

    name: str
    rows: int
    start: int


class GridData(TypedDict):
    """`rows` is the part that was asked for: it begins at `start` of `total`, counting from 0."""

    columns: list[ColumnData]
    rows: list[RowData]
    start: int
    total: int
    sections: list[SectionData]


class ReadingData(TypedDict):
    """Either `deck` or `problem`. `listed` counts the families before any were picked."""

    deck: Deck | None
    listed: int
    problem: ProblemData | None
    notices: list[NoticeData]
    source: SourceData | None
    sheets: list[str]
    grid: GridData | None


class DialogueData(TypedDict):
    """What a language fills a deck's dialogue in with."""

    question: str
    yes: str
    no: str
    go_fish: str


class OfferedData(TypedDict):
    """The choices to offer, each with its name, and the dialogue of each of our languages."""

    languages: dict[str, str]
    encodings: dict[str, str]
    separators: dict[str, str]
    dialogues: dict[str, DialogueData]


class PhotoFiles(TypedDict):
    """JPEG files in base64, by the ids that a deck gives its photos."""

    photos: dict[str, str]


class Uploaded(TypedDict):
    """A receipt for each photo, by its id. A setup takes them as its `photos`."""

    photos: dict[str, str]


class SheetData(TypedDict):
    """The whole file as `html`, and its `style` and `body` to show in a page."""

    name: str
    cards: int
    pages: int
    advice: str
    style: str
    body: str
    html: str
