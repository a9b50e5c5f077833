"""A question about what is shown, with its answers and how hard they are to reach."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from gofish.coach.puzzles.by_card import CardProofs
from gofish.coach.puzzles.by_family import FamilyProofs
from gofish.coach.puzzles.shown import Shown
from gofish.coach.puzzles.solving import Solver
from gofish.coach.puzzles.steps import Spot, Step, chain, effort
from gofish.engine.view import team_of
from gofish.wire.puzzles import PuzzleKind


@dataclass(frozen=True)
class Puzzle:
    """`family` is the one in question. A sure hit in Go Fish may be for any that you hold."""

    kind: PuzzleKind
    shown: Shown
    family: str | None

    @cached_property
    def proofs(self) -> FamilyProofs | CardProofs:
        return _proofs_of(self.shown)

    @cached_property
    def subjects(self) -> list[str]:
        """The families or cards that an answer can name."""
        shown, view = self.shown, self.shown.view
        if self.family is None:
            return [family for family in shown.families if shown.held(family)]
        if not view.rules.teams:
            return [self.family]
        return [card for card in view.rules.deck.cards_of[self.family] if card not in view.hand]

    @cached_property
    def seats(self) -> list[int]:
        """The players that an answer can name."""
        shown, view = self.shown, self.shown.view
        mates = [seat for seat in shown.others if team_of(seat) == team_of(shown.seat)]
        if self.kind == "claim":
            return mates
        askable = [seat for seat in shown.others if view.hand_sizes[seat]]
        return [seat for seat in askable if not (view.rules.teams and seat in mates)]

    @cached_property
    def choices(self) -> list[Spot]:
        return [(seat, what) for what in self.subjects for seat in self.seats]

    @cached_property
    def right(self) -> list[Spot]:
        """The choices that are proved, the easiest first. A claim takes them all."""
        proved = [choice for choice in self.choices if choice in self.proofs.has]
        return sorted(proved, key=lambda choice: effort(chain([self.proofs.has[choice]])))

    @property
    def is_answered(self) -> bool:
        return len(self.right) >= (len(self.subjects) if self.kind == "claim" else 1)

    @cached_property
    def steps(self) -> list[Step]:
        """The reasons for the easiest answer."""
        goals = self.right if self.kind == "claim" else self.right[:1]
        return chain(self.proofs.has[goal] for goal in goals)

    @property
    def events_needed(self) -> set[int]:
        return {event for step in self.steps for event in step.events}

    @property
    def effort(self) -> int:
        return effort(self.steps) + self._has_false_trail

    @property
    def _has_false_trail(self) -> bool:
        """Whether a clue shows a choice to be right, and a later one takes that back."""
        wrong = set(self.choices).difference(self.right)
        held = (ask for ask in self.shown.asks if ask.cards or not self.shown.view.rules.teams)
        return any((ask.seat, ask.what) in wrong for ask in held)

    @cached_property
    def other_deals(self) -> dict[Spot, dict[str, int] | None]:
        """In a team game: for each choice, a deal in which it fails, if the clues allow one."""
        solver = Solver(self.shown)
        return {choice: solver.deal_without(*choice) for choice in self.choices}

    @property
    def solver_agrees(self) -> bool:
        """Whether the reasons reach just the choices that no deal can fail."""
        return {choice for choice, deal in self.other_deals.items() if not deal} == set(self.right)

    def shortened(self, fewest: int, most: int) -> "Puzzle":
        return Puzzle(
            self.kind, self.shown.shortened(self.events_needed, fewest, most), self.family
        )


# A position is searched for a question about each family in turn.
@lru_cache(maxsize=1)
def _proofs_of(shown: Shown) -> FamilyProofs | CardProofs:
    return CardProofs(shown) if shown.view.rules.teams else FamilyProofs(shown)
