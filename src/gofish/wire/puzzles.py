"""A puzzle's JSON. It has its answers in it, so a page needs no second call."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from gofish.wire.game import Deck

PuzzleKind = TypeAliasType("PuzzleKind", Literal["who", "hit", "claim"])


class PuzzlePlayer(TypedDict):
    name: str
    team: int | None
    cards: int


class PuzzleClue(TypedDict):
    """One ask. `got` is how many cards were handed over."""

    what: str
    text: str
    got: int
    outcome: str


class PuzzleReason(TypedDict):
    """`clues` are the numbers, from 1, of those that it is read from."""

    text: str
    clues: list[int]


class Explanation(TypedDict):
    text: str
    reasons: list[PuzzleReason]


class PuzzleChoice(Explanation):
    """That `seat` has `what`, a family or a card. It is `right` if the clues prove it."""

    seat: int
    what: str
    right: bool


class Puzzle(TypedDict):
    """`hand` has only the cards that bear on it. `left` lists the families in play, if few are."""

    kind: PuzzleKind
    level: int | None
    question: str
    game: str
    rules: list[str]
    deck: Deck
    family: str | None
    seat: int
    players: list[PuzzlePlayer]
    hand: list[str]
    pond: int | None
    left: list[str]
    about_clues: str
    clues: list[PuzzleClue]
    choices: list[PuzzleChoice]
    solution: Explanation


class MissedClaim(TypedDict):
    story: str
    puzzle: Puzzle


class MissedClaims(TypedDict):
    claims: list[MissedClaim]
