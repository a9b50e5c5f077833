"""Results and standings."""

from typing import Annotated

from annotated_types import Interval, Len, MaxLen
from typing_extensions import TypedDict

_Count = Annotated[int, Interval(ge=0, le=10_000)]
_Words = Annotated[str, MaxLen(400)]


class SeatResult(TypedDict):
    name: _Words
    bot: _Words | None
    picture: _Words | None
    team: Annotated[int, Interval(ge=0, le=1)] | None
    score: _Count
    won: bool
    claims_right: _Count
    claims_wrong: _Count


class GameResult(TypedDict):
    """`id` is the same for every copy of a game's record. `date` is when it was dealt, in UTC."""

    id: _Words
    date: _Words | None
    title: _Words
    seats: Annotated[list[SeatResult], Len(2, 8)]


class RecordTexts(TypedDict):
    records: Annotated[list[str], MaxLen(100)]


class ReadResult(TypedDict):
    """One record's result, or else why it has none."""

    result: GameResult | None
    problem: str | None


class ReadResults(TypedDict):
    results: list[ReadResult]


class Season(TypedDict):
    results: list[GameResult]


class Standing(TypedDict):
    name: str
    games: int
    wins: int
    claims_right: int
    claims_wrong: int
    rating: int


class Standings(TypedDict):
    games: int
    players: list[Standing]
