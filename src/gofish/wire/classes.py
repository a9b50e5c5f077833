"""What is sent to a class, and what it tells its teacher, its pupils and those at its door."""

from typing import Annotated, Literal, NotRequired

from annotated_types import Interval, MaxLen
from typing_extensions import TypedDict

from gofish.wire.requests import Count, OwnToken, Request, Setup, Word
from gofish.wire.table import Faraway, Invitation

Stage = Literal["waiting", "playing", "paused", "ended"]
Awaited = Literal["start", "table", "next-game", "next-lesson"]
TypedName = Annotated[str, MaxLen(1000)]


class ClassChoices(Request, total=False):
    """In `game`, `seats` is the layout of every table. `bot` is the kind that takes odd places."""

    title: Annotated[str, MaxLen(60)]
    game: Setup
    bot: Word
    made_up_names: bool
    automatic: bool
    open: bool
    minutes: Annotated[int, Interval(ge=1, le=600)] | None


class Enrolling(OwnToken):
    """Where the class has made-up names, `name` is ignored."""

    name: NotRequired[TypedName]


class PupilChange(Request, total=False):
    name: TypedName
    table: Annotated[int, Interval(ge=1, le=1000)] | None


class Redeal(Request):
    """`game` is the one to put away, so that asking twice deals once."""

    game: Count


class OpenedClassroom(TypedDict):
    code: str
    teacher_token: str


class Enrolled(TypedDict):
    token: str


class Found(TypedDict):
    """What a typed code leads to. The code of a class's table leads to the class."""

    kind: Literal["table", "class"]
    code: str


class Classmate(TypedDict):
    id: int
    name: str
    picture: str


class ClassScore(TypedDict):
    """For this lesson."""

    games: int
    wins: int
    points: int


class OwnPlace(Classmate, ClassScore):
    """A pupil has the code of a `table` to play at, or else is told what they are `waiting_for`."""

    number: int | None
    table: str | None
    waiting_for: Awaited | None
    mates: list[Classmate]


class Comeback(TypedDict):
    """A new device says that it is this pupil's. `check` is on its screen, and the teacher's."""

    id: int
    pupil: Classmate
    check: str


class ListedPupil(Classmate, ClassScore):
    table: int | None
    here: bool
    seated: bool


class LiveSeat(TypedDict):
    """`pupil` is null for a bot. While an ask awaits its answer, its target is `on_turn`."""

    pupil: int | None
    name: str
    picture: str | None
    score: int
    stand_in: bool
    on_turn: bool
    stuck: bool
    won: bool


class LiveTable(TypedDict):
    """`progress` is the share of the cards that are out of play. `played` is for this lesson."""

    number: int
    status: Literal["waiting", "playing", "over"]
    game: int
    played: int
    progress: float
    seats: list[LiveSeat]


class ClassGame(TypedDict):
    """A game that was put away. Its record is at its table."""

    number: int
    table: str
    game: int
    finished: bool
    pupils: list[int | None]
    scores: list[int]
    winners: list[int]


class LiveView(TypedDict):
    """For the teacher. It holds only what the whole class may see.

    `lessons` has the time at which each began, in seconds since 1970. `photos_at` is the code of
    a table that serves the deck's photos.
    """

    automatic: bool
    bot: str
    minutes: int | None
    per_table: int
    most_per_table: int
    most_tables: int
    lessons: list[float]
    photos_at: str | None
    kept_days: float
    invitation: Invitation | None
    faraway: Faraway | None
    pupils: list[ListedPupil]
    tables: list[LiveTable]
    games: list[ClassGame]
    comebacks: list[Comeback]
    trouble: str | None


class AboutClass(TypedDict):
    """It has one of the last four parts, according to the caller's token.

    `tag` changes whenever anything but `seconds_left` does.
    """

    code: str
    title: str
    game: str
    stage: Stage
    lesson: int
    open: bool
    made_up_names: bool
    seconds_left: float | None
    tag: str
    teacher: NotRequired[LiveView]
    pupil: NotRequired[OwnPlace]
    comeback: NotRequired[Comeback]
    roll: NotRequired[list[Classmate]]
