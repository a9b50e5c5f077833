"""Recall: its setting, its questions, and the report on the answers."""

from typing import Annotated, Literal

from annotated_types import Interval, MaxLen
from typing_extensions import TypedDict

from gofish.wire.game import Deck, Line

Skill = Literal["ask", "answer"]
Tally = Annotated[int, Interval(ge=0, lt=2**31)]
Text = Annotated[str, MaxLen(1000)]


class Recall(TypedDict):
    """To ask, a player picks the word or types it. Typed `accents` and `articles` may count."""

    by: Literal["picking", "typing"]
    accents: bool
    articles: bool


class ChosenRecall(TypedDict, total=False):
    by: Literal["picking", "typing"]
    accents: bool
    articles: bool


class RecallAsk(TypedDict):
    """`family` is that of the card asked from. `word` is null for "I don't know"."""

    version: int
    target: int
    family: Text
    word: Text | None


class RecallAnswer(TypedDict):
    """`family` is that of the card tapped, or null for "Go fish"."""

    version: int
    family: Text | None


class Question(TypedDict):
    """An ask that waits to be played until its `target` has answered."""

    seat: int
    target: int
    line: Line


class Verdict(TypedDict):
    """`line` gives the right answer, which names `family`. `remark` says what was amiss."""

    right: bool
    family: str
    line: Line
    remark: str | None


class Mistake(TypedDict):
    """`given` is what the word was taken for. With none, `skill` says how nothing was given:
    "I don't know" to ask, or "Go fish" to answer.
    """

    skill: Skill | None
    given: Text | None
    count: Tally


class Figures(TypedDict):
    """`met` counts each pupil's first try at each word, and `right_first` those that were right."""

    tries: Tally
    right: Tally
    met: Tally
    right_first: Tally


class WordFigures(Figures):
    """`cue` is what the word's card shows. With partners, `word` has both, as in "4 + 6"."""

    word: Text
    cue: Text
    mistakes: list[Mistake]


class PupilFigures(Figures):
    name: Text
    words: list[WordFigures]


class Report(Figures):
    """Words come hardest first. `hardest` is a deck of them, if any was missed.

    `of_pairs` says that all of them are from games of partners.
    """

    title: Text
    of_pairs: bool
    pupils: list[PupilFigures]
    words: list[WordFigures]
    hardest: Deck | None


class ReportFile(TypedDict):
    report: Report
    format: Literal["csv", "xlsx"]


RecallAsk.__pydantic_config__ = {"strict": True}  # type: ignore[attr-defined]
RecallAnswer.__pydantic_config__ = {"strict": True}  # type: ignore[attr-defined]
ChosenRecall.__pydantic_config__ = {"strict": True, "extra": "forbid"}  # type: ignore[attr-defined]
