"""What happens in a game. `index` counts the events from 0, and is the same for every seat."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeAlias

DrawReason: TypeAlias = Literal["deal", "fish", "refill"]
Ending: TypeAlias = Literal["all-books", "pond-and-hand", "first-out", "stall", "majority"]


@dataclass(frozen=True, slots=True)
class _Event:
    type: ClassVar[str]
    index: int

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {"type": self.type}
        for name in self.__match_args__:
            value = getattr(self, name)
            if isinstance(value, tuple):
                value = list(value)
            elif isinstance(value, dict):
                value = dict(value)
            data[name] = value
        return data


@dataclass(frozen=True, slots=True)
class AskEvent(_Event):
    """`cards` were handed over: none on a miss. `go_fish` marks a miss with a pond to draw from."""

    type: ClassVar[str] = "ask"
    seat: int
    target: int
    what: str
    cards: tuple[str, ...]
    go_fish: bool = False


@dataclass(frozen=True, slots=True)
class DrawEvent(_Event):
    """`cards` is empty unless the draw was shown (a lucky draw) or is your own."""

    type: ClassVar[str] = "draw"
    seat: int
    reason: DrawReason
    count: int
    shown: bool
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class BookEvent(_Event):
    """`cards` includes any wild jokers used. Of two partners, `family` is the earlier."""

    type: ClassVar[str] = "book"
    seat: int
    family: str
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SpareEvent(_Event):
    """Cards left over from a joker's book were put with it, for no score."""

    type: ClassVar[str] = "spare"
    seat: int
    family: str
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class FoulEvent(_Event):
    """`seat` asked without the card that the ask needs in hand, and lost the turn."""

    type: ClassVar[str] = "foul"
    seat: int
    target: int
    what: str


@dataclass(frozen=True, slots=True)
class ClaimEvent(_Event):
    """`holders` is what was said and `actual` what was so. `team` scored, or nobody did."""

    type: ClassVar[str] = "claim"
    seat: int
    family: str
    holders: Mapping[str, int]
    actual: Mapping[str, int]
    team: int | None


@dataclass(frozen=True, slots=True)
class PassEvent(_Event):
    type: ClassVar[str] = "pass"
    seat: int
    target: int


@dataclass(frozen=True, slots=True)
class SkipEvent(_Event):
    """`seat` was on turn with nobody to ask, so the turn went left."""

    type: ClassVar[str] = "skip"
    seat: int


@dataclass(frozen=True, slots=True)
class EndEvent(_Event):
    type: ClassVar[str] = "end"
    reason: Ending
    scores: tuple[int, ...]
    winners: tuple[int, ...]


Event: TypeAlias = (
    AskEvent
    | DrawEvent
    | BookEvent
    | SpareEvent
    | FoulEvent
    | ClaimEvent
    | PassEvent
    | SkipEvent
    | EndEvent
)
