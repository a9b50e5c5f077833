"""What a review holds, and its JSON form."""

from dataclasses import dataclass, fields
from typing import Any, Literal, TypeAlias

from gofish.engine.moves import Move
from gofish.engine.rules import Rules
from gofish.text.cards import worded_deck

REVIEW_KIND = "gofish-review"
REVIEW_VERSION = 1

FindingKind: TypeAlias = Literal["sure-hit-passed", "could-not-hit", "deducible-claim"]
MomentKind: TypeAlias = Literal["mistake", "good-choice", "good-luck", "bad-luck"]
Outcome: TypeAlias = Literal["taken", "teammate", "gift", "lost", "left"]


@dataclass(frozen=True, slots=True)
class _Data:
    def to_dict(self) -> dict[str, Any]:
        return {each.name: _plain(getattr(self, each.name)) for each in fields(self)}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [item if isinstance(item, str | int) else _plain(item) for item in value]
    return value.to_dict() if hasattr(value, "to_dict") else value


@dataclass(frozen=True, slots=True)
class Said(_Data):
    """A line of table talk. For a hidden draw, `secret` is the line as seat `seen_by` knew it."""

    text: str
    speaker: int | None
    kind: str
    seen_by: int | None = None
    secret: str | None = None


@dataclass(frozen=True, slots=True)
class Step(_Data):
    """Move `number` and the position after it. Step 0 is the deal.

    `clues` are the public facts that bore on the move, `known` is all that public play had shown
    before it, and `private` is what the mover alone could add. `bot` made the move, if one did.
    """

    number: int
    seat: int | None
    move: Move | None
    title: str
    bot: str | None
    timeout: bool
    lines: tuple[Said, ...]
    clues: tuple[str, ...]
    known: tuple[str, ...]
    private: tuple[str, ...]
    chance: float | None
    turn: int | None
    hands: tuple[tuple[str, ...], ...]
    pond_size: int
    books: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Finding(_Data):
    """Something that `seat` could know about a card or family. `step` is the first move that it
    bore on or, for a mistake, the last.

    A chance that stayed open has an `outcome`, which came at move `closed`: the player took it; a
    teammate did; an opponent's wrong claim was a gift; it was lost; or it was left when play ended.
    """

    kind: FindingKind
    seat: int
    step: int
    what: str
    target: int | None
    outcome: Outcome | None
    closed: int | None
    mistake: bool
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Moment(_Data):
    """A move of `seat` that mattered, and the expert's from the same view: None to wait.

    The chances are of winning: with each of the two before its answer, and by the seat's next turn
    or the end. `lines` say what was played, what the expert would have played, and those chances.
    """

    kind: MomentKind
    seat: int
    step: int
    move: Move
    expert_move: Move | None
    chance: float
    expert_chance: float
    later_chance: float | None
    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Player(_Data):
    """`expected_hits` adds up the chances of their asks, each from their own view at the time."""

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


@dataclass(frozen=True, slots=True)
class Review(_Data):
    """`result` says who won, or that the game is unfinished, and `notes` how it was played."""

    title: str
    rules: Rules
    finished: bool
    result: tuple[str, ...]
    notes: tuple[str, ...]
    players: tuple[Player, ...]
    steps: tuple[Step, ...]
    findings: tuple[Finding, ...]
    moments: tuple[Moment, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        data = _Data.to_dict(self)
        data["rules"]["deck"] = worded_deck(self.rules.deck).to_dict()
        opening = {key: data[key] for key in ("title", "moments")}
        return {"kind": REVIEW_KIND, "version": REVIEW_VERSION} | opening | data
