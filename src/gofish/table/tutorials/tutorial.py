"""What a tutorial is made of."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gofish.engine.moves import Move

LEARNER = 0


class Step(NamedTuple):
    """One move, and the messages in tutorials.ftl that the guide `says` before it.

    With a `question`, the learner is left to work the move out, and is told it only after a slip.
    """

    seat: int
    move: Move
    says: tuple[str, ...] = ()
    question: str | None = None


@dataclass(frozen=True)
class Tutorial:
    """`cast` is what the messages call each bot. It leads on to a real game of `next_preset`."""

    name: str
    preset: str
    cast: tuple[str, ...]
    hands: tuple[str, ...]
    pond: str
    steps: tuple[Step, ...]
    next_preset: str
    next_bots: tuple[str, ...]

    @cached_property
    def order(self) -> tuple[str, ...]:
        rounds = zip(*map(str.split, self.hands), strict=True)
        return (*(card for dealt in rounds for card in dealt), *self.pond.split())
