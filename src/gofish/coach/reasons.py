"""What the coach says, as claims that a program can check. `wording` turns them into sentences."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar, TypeAlias

from gofish.bots.knowledge.public import Source


@dataclass(frozen=True, slots=True)
class _Reason:
    kind: ClassVar[str]

    def to_dict(self) -> dict[str, Any]:
        fields = asdict(self).items()
        return {"kind": self.kind} | {k: list(v) if isinstance(v, tuple) else v for k, v in fields}


@dataclass(frozen=True, slots=True)
class Holds(_Reason):
    """`seat` holds at least `count` of a family. `event` is the index of the one that showed it."""

    kind: ClassVar[str] = "holds"
    seat: int
    family: str
    count: int
    source: Source
    event: int | None = None


@dataclass(frozen=True, slots=True)
class HasCards(_Reason):
    kind: ClassVar[str] = "has-cards"
    seat: int
    cards: tuple[str, ...]
    source: Source


@dataclass(frozen=True, slots=True)
class Lacks(_Reason):
    """`seat` held none of a family, or lacked a card, before the last `drawn` cards it drew unseen.

    With nothing drawn, it is so now.
    """

    kind: ClassVar[str] = "lacks"
    seat: int
    what: str
    source: Source
    event: int | None = None
    drawn: int = 0


@dataclass(frozen=True, slots=True)
class Own(_Reason):
    """The mover holds just `count` of a family. With `makes_book`, any hit lays a book."""

    kind: ClassVar[str] = "own"
    seat: int
    family: str
    count: int
    makes_book: bool


@dataclass(frozen=True, slots=True)
class Longest(_Reason):
    """The mover holds just `count` of a family, and no more than that of any other."""

    kind: ClassVar[str] = "longest"
    seat: int
    family: str
    count: int


@dataclass(frozen=True, slots=True)
class Exposed(_Reason):
    """Public play has already shown that the mover holds some of a family."""

    kind: ClassVar[str] = "exposed"
    seat: int
    family: str


@dataclass(frozen=True, slots=True)
class Chance(_Reason):
    """What `hit_chances` gives an ask. With `likeliest`, it gives no other ask more."""

    kind: ClassVar[str] = "chance"
    target: int
    what: str
    chance: float
    likeliest: bool = False

    @property
    def probably_misses(self) -> bool:
        """Whether a miss is the likelier, even once the chance is rounded for saying."""
        return round(self.chance, 2) < 0.5


@dataclass(frozen=True, slots=True)
class WouldShow(_Reason):
    """Another ask has that `chance`, but would be the first sign that the mover holds `family`."""

    kind: ClassVar[str] = "would-show"
    target: int
    what: str
    chance: float
    family: str


@dataclass(frozen=True, slots=True)
class HandsOver(_Reason):
    """Another ask has that `chance`, but a miss would give its target the turn."""

    kind: ClassVar[str] = "hands-over"
    target: int
    what: str
    chance: float


@dataclass(frozen=True, slots=True)
class TakenBack(_Reason):
    """Another ask is sure to hit, but not to make a book, and no card is needed to ask back."""

    kind: ClassVar[str] = "taken-back"
    target: int
    what: str


@dataclass(frozen=True, slots=True)
class CouldTake(_Reason):
    """Public play has shown that `seat`, given the turn, has a sure hit for each of `cards`."""

    kind: ClassVar[str] = "could-take"
    seat: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NoHit(_Reason):
    """The mover has no ask that can hit."""

    kind: ClassVar[str] = "no-hit"
    seat: int


@dataclass(frozen=True, slots=True)
class Signal(_Reason):
    """Asking for `card` shows that the mover lacks it and holds another of its family."""

    kind: ClassVar[str] = "signal"
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Bluff(_Reason):
    """The mover held the card that they asked for."""

    kind: ClassVar[str] = "bluff"
    seat: int


@dataclass(frozen=True, slots=True)
class LuckyDraw(_Reason):
    """A miss draws one of `pond` cards, and fishing what was asked for keeps the turn."""

    kind: ClassVar[str] = "lucky-draw"
    pond: int


@dataclass(frozen=True, slots=True)
class Draws(_Reason):
    """A miss draws a card. With `quiet`, the ask tells the table nothing that it didn't know."""

    kind: ClassVar[str] = "draws"
    seat: int
    quiet: bool


@dataclass(frozen=True, slots=True)
class DrawsBook(_Reason):
    """If the ask misses, the card drawn has that `chance` of finishing the book of `family`."""

    kind: ClassVar[str] = "draws-book"
    family: str
    chance: float


@dataclass(frozen=True, slots=True)
class SureClaim(_Reason):
    """The mover can place every card of a family on their own team."""

    kind: ClassVar[str] = "sure-claim"
    seat: int
    family: str


@dataclass(frozen=True, slots=True)
class Guess(_Reason):
    """A claim guesses at `cards`. It is `forced` when the mover has no other kind of move."""

    kind: ClassVar[str] = "guess"
    seat: int
    cards: tuple[str, ...]
    forced: bool


@dataclass(frozen=True, slots=True)
class HandSize(_Reason):
    kind: ClassVar[str] = "hand-size"
    seat: int
    count: int


Fact: TypeAlias = Holds | HasCards | Lacks
Reason: TypeAlias = (
    Fact
    | Own
    | Longest
    | Exposed
    | Chance
    | WouldShow
    | HandsOver
    | TakenBack
    | CouldTake
    | NoHit
    | Signal
    | Bluff
    | LuckyDraw
    | Draws
    | DrawsBook
    | SureClaim
    | Guess
    | HandSize
)
