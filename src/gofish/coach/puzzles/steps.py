"""A step of reasoning, and a chain of them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from gofish.coach.reasons import HasCards, Holds, Lacks, Own

Rule: TypeAlias = Literal[
    # Read from the screen
    "own",  # your hand
    "empty",  # a hand of no cards
    "asked",  # whoever asks holds the family
    "got",  # cards that were won, or fished in the open
    "lacked",  # a miss, or all of a family handed over
    "no-book",  # a whole family would have been laid
    # Worked out from earlier steps
    "full",  # a hand's cards are all accounted for
    "room",  # a hand has room for only so many
    "placed",  # a family's cards are all accounted for
    "leftover",  # cards have nowhere else to be
    "fill",  # a hand has nothing else to be made of
    "only",  # one card is left to explain an ask
    "crowd",  # some players' asks take as many cards to explain
]

_EFFORT: dict[Rule, int] = {
    "own": 0,
    "no-book": 2,
    "full": 2,
    "room": 2,
    "placed": 2,
    "leftover": 2,
    "fill": 2,
    "only": 2,
    "crowd": 4,
}


class AtMost(NamedTuple):
    seat: int
    family: str
    most: int


class OneOf(NamedTuple):
    """The seat holds at least one of these cards."""

    seat: int
    cards: tuple[str, ...]


Finding: TypeAlias = Holds | HasCards | Lacks | Own | AtMost | OneOf
# A seat, and a family or a card.
Spot: TypeAlias = tuple[int, str]


@dataclass(frozen=True, eq=False)
class Step:
    """`facts` follow from the clues at `events`, the steps that it `rests_on`, and hand sizes."""

    rule: Rule
    facts: tuple[Finding, ...]
    events: tuple[int, ...] = ()
    rests_on: tuple["Step", ...] = ()

    @cached_property
    def trail(self) -> tuple["Step", ...]:
        """It and all that it needs. Long detours come first, so that the rest stand next to it."""
        premises = sorted(self.rests_on, key=lambda step: -len(step.trail))
        return (*dict.fromkeys(step for each in premises for step in each.trail), self)


class Proofs:
    """What has been proved: who has what, and who hasn't."""

    def __init__(self) -> None:
        self.has: dict[Spot, Step] = {}
        self.lacks: dict[Spot, Step] = {}

    def add(self, step: Step) -> bool:
        """Whether it proves anything new."""
        before = len(self.has) + len(self.lacks)
        for fact in step.facts:
            match fact:
                case Holds():
                    self.has.setdefault((fact.seat, fact.family), step)
                case HasCards():
                    for card in fact.cards:
                        self.has.setdefault((fact.seat, card), step)
                case Lacks():
                    self.lacks.setdefault((fact.seat, fact.what), step)
        return len(self.has) + len(self.lacks) > before

    def ruled_out(self, seat: int, what: str) -> Step | None:
        return self.lacks.get((seat, what))

    def exhaust(self, infer: Callable[[], Iterator[Step]]) -> None:
        """Add the shortest new proof until there is none, so that each fact gets a short one."""
        while any(map(self.add, sorted(infer(), key=lambda step: len(step.trail)))):
            pass


def chain(goals: Iterable[Step]) -> list[Step]:
    """The steps that prove the goals, in order. Those that one sentence can say become one."""
    ordered = sorted(goals, key=lambda goal: len(goal.trail))
    groups: dict[object, list[Step]] = {}
    for step in dict.fromkeys(step for goal in ordered for step in goal.trail):
        groups.setdefault(_sentence_of(step), []).append(step)
    return [group[0] if len(group) == 1 else _joined(group) for group in groups.values()]


def effort(steps: Iterable[Step]) -> int:
    """One for each thing to be read from the clues, and more for each to be worked out."""
    return sum(_EFFORT.get(step.rule, 1) for step in steps)


def _sentence_of(step: Step) -> object:
    fact = step.facts[0]
    if step.rule == "empty":
        return step.rule
    if step.rule == "got" and isinstance(fact, HasCards):
        return step.rule, fact.seat
    return (step.rule, step.events) if step.rule == "lacked" else step


def _joined(steps: list[Step]) -> Step:
    events = sorted({event for step in steps for event in step.events})
    return Step(steps[0].rule, tuple(fact for step in steps for fact in step.facts), tuple(events))
