"""What the deck routes are sent."""

from typing import Annotated, Any, Literal, NotRequired

from annotated_types import Interval, MaxLen

from gofish.wire.decks import MAX_PHOTOS, MAX_ROWS, ColumnJob, Layout, RowJob
from gofish.wire.requests import Count, PhotoId, Request, Word

Text = Annotated[str, MaxLen(500)]
CellText = Annotated[str, MaxLen(2000)]


class ListChoices(Request, total=False):
    """`columns` go by number from 1 or by heading: {"3": "skip"}. `rows` go by number or range:
    {"5-9": "skip"}. `cells` go by row and column: {"5:2": "le chat"}. `dialogue` is the dialogue's
    language, and one of ours fills in what isn't given.
    """

    title: bool | None
    header: bool | None
    numbered: bool | None
    words: bool | None
    markup: bool | None
    hidden: bool | None
    separator: Word | None
    row_separator: Word | None
    layout: Layout | None
    encoding: Word | None
    sheet: Text | None
    columns: Annotated[dict[Text, ColumnJob], MaxLen(1000)] | None
    rows: Annotated[dict[Word, RowJob], MaxLen(5000)] | None
    cells: Annotated[dict[Word, CellText], MaxLen(5000)] | None
    sections: Annotated[list[CellText], MaxLen(200)] | None
    partners: bool | None
    copies: int | None
    name: Text | None
    question: Text | None
    yes: Text | None
    no: Text | None
    go_fish: Text | None
    dialogue: Word | None
    languages: Annotated[list[Word | None], MaxLen(6)] | None
    ask_by: int | Text | None
    families: int | None


class WordList(Request, total=False):
    """`file` is a file in base64, in place of `text`. Of the grid's rows, `grid_start` are passed
    over, and `grid_rows` are sent, or 250. `photos` has the id of each picture file that
    the list may name.
    """

    text: str
    file: str | None
    filename: Text
    choices: ListChoices
    photos: Annotated[dict[Text, PhotoId], MaxLen(5 * MAX_PHOTOS)]
    seed: int | None
    grid_start: Count
    grid_rows: Annotated[int, Interval(ge=0, le=MAX_ROWS)]


class Saving(Request):
    """`deck` is a deck, or the name of a built-in one. The usual `format` is JSON."""

    deck: dict[str, Any] | Word
    format: NotRequired[Literal["json", "xlsx"]]


class Printing(Request, total=False):
    """The usual `paper` is A4, without `backs`."""

    preset: Word | None
    rules: dict[str, Any]
    paper: Literal["a4", "letter"]
    backs: bool


class Upload(Request):
    """JPEG files in base64, by the ids that a deck gives its photos."""

    photos: Annotated[dict[PhotoId, str], MaxLen(50)]
