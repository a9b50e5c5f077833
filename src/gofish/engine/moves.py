"""The three moves, and their JSON form."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from gofish.engine.errors import IllegalMove
from gofish.engine.values import FrozenDict, is_int, plain_int, shown


@dataclass(frozen=True, slots=True)
class Ask:
    """Ask the player in seat `target` for a family or, where the rules say so, one card."""

    target: int
    what: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "target", plain_int(self.target))

    def __reduce__(self) -> tuple[Any, ...]:
        # A view has scores of asks, and a dataclass's own way with slots is several times slower.
        return Ask, (self.target, self.what)

    def to_dict(self) -> dict[str, Any]:
        return {"type": "ask", "target": self.target, "what": self.what}


@dataclass(frozen=True, slots=True)
class Claim:
    """Claim a family for your team, naming the seat that holds each of its cards."""

    family: str
    holders: Mapping[str, int]

    def __post_init__(self) -> None:
        if not isinstance(self.holders, Mapping):
            raise IllegalMove("bad-move", "A claim's holders must map each card to a seat.")
        holders = FrozenDict({card: plain_int(seat) for card, seat in self.holders.items()})
        object.__setattr__(self, "holders", holders)

    def to_dict(self) -> dict[str, Any]:
        return {"type": "claim", "family": self.family, "holders": dict(self.holders)}


@dataclass(frozen=True, slots=True)
class Pass:
    """In a team game, give the turn to seat `target`: with no cards left, or by `after_claim`."""

    target: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "target", plain_int(self.target))

    def to_dict(self) -> dict[str, Any]:
        return {"type": "pass", "target": self.target}


Move: TypeAlias = Ask | Claim | Pass


def move_from_dict(data: object) -> Move:
    """Read a move's JSON form. Whether it is legal is for the game to say."""
    match data:
        case {"type": "ask", "target": target, "what": str(what)} if is_int(plain_int(target)):
            return Ask(target, what)
        case {"type": "claim", "family": str(family), "holders": dict(holders)}:
            return Claim(family, holders)
        case {"type": "pass", "target": target} if is_int(plain_int(target)):
            return Pass(target)
    raise IllegalMove(
        "bad-move",
        "A move is an ask (target, what), a claim (family, holders) or a pass (target), "
        f"not {shown(data)}.",
    )
