"""The reasons in a game of Go Fish: whole books, no jokers, and you hold what you ask for."""

from collections.abc import Iterator

from gofish.bots.knowledge.public import PublicPlay
from gofish.coach.puzzles.shown import Shown
from gofish.coach.puzzles.steps import AtMost, Proofs, Step
from gofish.coach.reasons import Holds, Lacks, Own


class FamilyProofs(Proofs):
    def __init__(self, shown: Shown) -> None:
        super().__init__()
        self._shown, self._sizes = shown, shown.view.hand_sizes
        self._family_size = shown.view.rules.deck.family_size
        self._play = PublicPlay(shown.view)
        self._own = {family: len(shown.held(family)) for family in shown.families}
        self._own_steps = {
            family: Step("own", (Own(shown.seat, family, count, makes_book=False),))
            for family, count in self._own.items()
        }
        for seat in shown.others:
            for step in self._read(seat):
                self.add(step)
        self.exhaust(self._infer)

    def last_lacked(self, seat: int, family: str) -> Step | None:
        """When the seat was last seen with none, whatever it has drawn since."""
        if not (origin := self._play.lacked[seat].get(family)):
            return None
        assert origin.event is not None
        fact = Lacks(seat, family, *origin, self._play.drawn_since_lacking(seat, family))
        return Step("lacked", (fact,), (origin.event,))

    def _read(self, seat: int) -> Iterator[Step]:
        families = self._shown.families
        if not self._sizes[seat]:
            yield Step("empty", tuple(Lacks(seat, family, "deduced") for family in families))
        for family in families:
            if count := self._play.known[seat].get(family):
                fact = Holds(seat, family, count, *self._play.known_by[seat][family])
                yield Step("asked" if count == 1 else "got", (fact,), self._asks_by(seat, family))
            elif self._play.denied(seat, family) and (step := self.last_lacked(seat, family)):
                yield step

    def _asks_by(self, seat: int, family: str) -> tuple[int, ...]:
        """Those since the seat was last asked for the family."""
        indexes: list[int] = []
        for ask in self._shown.asks:
            if ask.what == family and seat in (ask.seat, ask.target):
                indexes = [*indexes, ask.index] if ask.seat == seat else []
        return tuple(indexes)

    def _infer(self) -> Iterator[Step]:
        for family in self._shown.families:
            holders = [self.has[s, family] for s in self._shown.others if (s, family) in self.has]
            all_placed = self._own[family] + _count(holders) == self._family_size
            for seat in self._shown.others:
                if (seat, family) in self.has or (seat, family) in self.lacks:
                    continue
                none = (Lacks(seat, family, "deduced"),)
                if all_placed:
                    yield Step("placed", none, rests_on=(self._own_steps[family], *holders))
                if _count(rest := self._others_held(seat, family)) == self._sizes[seat]:
                    yield Step("full", none, rests_on=rest)
                if not self._shown.view.pond_size:
                    yield from self._leftover(seat, family)
                if self._shown.families_left:
                    yield from self._fill(seat, family)

    def _others_held(self, seat: int, family: str) -> tuple[Step, ...]:
        return tuple(step for (at, what), step in self.has.items() if at == seat and what != family)

    def _leftover(self, seat: int, family: str) -> Iterator[Step]:
        limits = [self._limit(other, family) for other in self._shown.others if other != seat]
        left = self._family_size - self._own[family] - sum(most for most, _ in limits)
        if left > 0:
            premises = (self._own_steps[family], *(step for _, step in limits))
            yield Step("leftover", (Holds(seat, family, left, "deduced"),), rests_on=premises)

    def _limit(self, seat: int, family: str) -> tuple[int, Step]:
        """The most of a family that a seat can have, and why."""
        if step := self.lacks.get((seat, family)):
            return 0, step
        rest = self._others_held(seat, family)
        room, short_of_a_book = self._sizes[seat] - _count(rest), self._family_size - 1
        if room < short_of_a_book:
            return room, Step("room", (AtMost(seat, family, room),), rests_on=rest)
        return short_of_a_book, Step("no-book", (AtMost(seat, family, short_of_a_book),))

    def _fill(self, seat: int, family: str) -> Iterator[Step]:
        rest = [self.lacks.get((seat, each)) for each in self._shown.families if each != family]
        if all(rest):
            fact = Holds(seat, family, self._sizes[seat], "deduced")
            yield Step("fill", (fact,), rests_on=tuple(filter(None, rest)))


def _count(steps: tuple[Step, ...] | list[Step]) -> int:
    return sum(fact.count for step in steps for fact in step.facts if isinstance(fact, Holds))
