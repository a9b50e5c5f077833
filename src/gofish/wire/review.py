"""A review's JSON, as `Review.to_dict` gives it."""

from typing import Literal

from typing_extensions import TypedDict

from gofish.wire.game import Move, RulesWithDeck


class Said(TypedDict):
    text: str
    speaker: int | None
    kind: str
    seen_by: int | None
    secret: str | None


class Step(TypedDict):
    number: int
    seat: int | None
    move: Move | None
    title: str
    bot: str | None
    timeout: bool
    lines: list[Said]
    clues: list[str]
    known: list[str]
    private: list[str]
    chance: float | None
    turn: int | None
    hands: list[list[str]]
    pond_size: int
    books: list[list[str]]
    scores: list[int]


class Finding(TypedDict):
    kind: Literal["sure-hit-passed", "could-not-hit", "deducible-claim"]
    seat: int
    step: int
    what: str
    target: int | None
    outcome: Literal["taken", "teammate", "gift", "lost", "left"] | None
    closed: int | None
    mistake: bool
    title: str
    text: str


class Moment(TypedDict):
    kind: Literal["mistake", "good-choice", "good-luck", "bad-luck"]
    seat: int
    step: int
    move: Move
    expert_move: Move | None
    chance: float
    expert_chance: float
    later_chance: float | None
    title: str
    lines: list[str]


class Player(TypedDict):
    seat: int
    name: str
    bot: str | None
    picture: str | None
    team: int | None
    score: int
    winner: bool
    asks: int
    hits: int
    expected_hits: float | None
    summary: str


class Review(TypedDict):
    kind: str
    version: int
    title: str
    moments: list[Moment]
    rules: RulesWithDeck
    finished: bool
    result: list[str]
    notes: list[str]
    players: list[Player]
    steps: list[Step]
    findings: list[Finding]
