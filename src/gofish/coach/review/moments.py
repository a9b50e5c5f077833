"""Finding each player's moments that mattered, and telling choice from luck.

Choice is the gap between the chance of winning after a move and after the expert's, before either
is answered. Luck is how that chance had moved by the player's next turn.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt
from typing import Literal, TypeAlias

from gofish.bots.expert import Expert
from gofish.bots.knowledge import hit_chances
from gofish.coach.choosing import choose
from gofish.coach.clues import proof_of_hit
from gofish.coach.ledger import Ledger
from gofish.coach.reasons import Reason
from gofish.coach.review.model import MomentKind
from gofish.coach.review.outlook import Outlook
from gofish.coach.review.stakes import Stakes
from gofish.engine.events import AskEvent, BookEvent, ClaimEvent, DrawEvent, Event, FoulEvent
from gofish.engine.moves import Ask, Move
from gofish.engine.view import View, team_of

MOMENTS_EACH = 3
# Smaller differences are noise: in points of a lead, and in the chance of winning.
LEAST_COST, LEAST_DIFFERENCE = 0.35, 0.03
_LEAST_SWING = 0.01

Result: TypeAlias = Literal["hit", "fished", "drew-book", "miss", "foul", "right", "wrong", "pass"]


@dataclass(slots=True)
class Decision:
    """A move that a player chose. `later` is the next move of theirs, and the chance by then."""

    step: int
    seat: int
    move: Move
    stakes: Stakes
    cost: float
    odds: float | None
    experts_move: Move | None
    why_expert: list[Reason] = field(default_factory=list)
    result: Result = "pass"
    books: tuple[BookEvent, ...] = ()
    later: tuple[int, float] | None = None

    @property
    def chance(self) -> float:
        return self.stakes.chance_of_winning(self.cost)

    @property
    def experts_chance(self) -> float:
        return self.chance if self.move == self.experts_move else self.stakes.chance_of_winning()

    @property
    def next_best_chance(self) -> float:
        return self.stakes.chance_of_winning(self.stakes.cost_of_next_best(self.move))


class Moments:
    """Tell it what the mover could see `before` each move, and what came `after`."""

    def __init__(self, players: int) -> None:
        self._expert = Expert(0)
        self._decisions: list[list[Decision]] = [[] for _ in range(players)]
        self._unanswered: Decision | None = None

    def before(self, step: int, outlook: Outlook, move: Move, chosen: bool) -> None:
        stakes, earlier = Stakes(self._expert, outlook), self._decisions[outlook.seat]
        if stakes.on_turn:
            _settle(earlier, step, stakes.chance_of_winning())
        cost = stakes.cost(move) if chosen else None
        if cost is None:
            return
        better = stakes.experts_move(move)
        decision = Decision(step, outlook.seat, move, stakes, cost, stakes.odds(move), better)
        if better and cost >= LEAST_COST:
            if isinstance(better, Ask) and stakes.odds(better) == 1:
                decision.why_expert.append(proof_of_hit(outlook.view, outlook.ledger, better))
            decision.why_expert += outlook.private_clues(better)
        earlier.append(decision)
        self._unanswered = decision

    def after(self, step: int, events: Sequence[Event], table: View) -> None:
        if decision := self._unanswered:
            laid = (each for each in events if isinstance(each, BookEvent))
            decision.books = tuple(book for book in laid if book.seat == decision.seat)
            decision.result = _result(decision, events)
            self._unanswered = None
        if table.over:
            sides = len({team_of(s) if table.rules.teams else s for s in table.winners})
            for seat, decisions in enumerate(self._decisions):
                _settle(decisions, step + 1, (seat in table.winners) / sides)

    def of(self, seat: int, blamed: Container[int]) -> list[tuple[MomentKind, Decision]]:
        """In the order of play. Mistakes come before any luck.

        A move that a finding has `blamed` is a mistake here too, or is left out.
        """
        decisions = self._decisions[seat]
        costly = [each for each in decisions if _is_clear(each.stakes, each.cost)]
        costly.sort(key=lambda each: each.chance - each.experts_chance)
        mistakes = (each for each in costly if each.cost > _cost_of_hint(each.stakes))
        found: list[tuple[MomentKind, Decision]]
        found = [("mistake", each) for each in islice(mistakes, MOMENTS_EACH)]
        sound = (d for d in decisions if d.step not in blamed and d.cost < LEAST_COST)
        others = [(*top, each) for each in sound if (top := max(_merits(each), default=None))]
        others.sort(key=lambda other: -other[0])
        found += [(kind, each) for _, kind, each in others[: MOMENTS_EACH - len(found)]]
        return sorted(found, key=lambda moment: moment[1].step)


def _settle(decisions: list[Decision], step: int, chance: float) -> None:
    for decision in reversed(decisions):
        if decision.later:
            break
        decision.later = step, chance


def _result(decision: Decision, events: Sequence[Event]) -> Result:
    match events[0]:
        case AskEvent(cards=cards) if cards:
            return "hit"
        case AskEvent():
            if any(isinstance(each, DrawEvent) and each.shown for each in events):
                return "fished"
            return "drew-book" if decision.books else "miss"
        case ClaimEvent(team=team):
            return "right" if team == team_of(decision.seat) else "wrong"
    return "foul" if isinstance(events[0], FoulEvent) else "pass"


def _is_clear(stakes: Stakes, cost: float) -> bool:
    """Whether giving up so much is beyond the noise."""
    chance = stakes.chance_of_winning
    return cost >= LEAST_COST and chance() - chance(cost) >= LEAST_DIFFERENCE


def _cost_of_hint(stakes: Stakes) -> float:
    """Nobody is blamed for a move that was as good as the hint's."""
    view = stakes.view
    advised = choose(view, Ledger(view), hit_chances(view))
    return (stakes.cost(advised.move) or 0) if advised else 0


def _merits(decision: Decision) -> Iterator[tuple[float, MomentKind]]:
    """Each way in which a sound move mattered, and by how much."""
    stakes, result = decision.stakes, decision.result
    if not stakes.on_turn:
        return
    found = decision.move == decision.experts_move and decision.odds == 1
    if found and _is_clear(stakes, stakes.cost_of_next_best(decision.move)):
        yield decision.chance - decision.next_best_chance, "good-choice"
    drew_well = result in ("fished", "drew-book")
    if decision.later and decision.odds is not None and (0 < decision.odds < 1 or drew_well):
        step, chance = decision.later
        went_well = drew_well or result in ("hit", "right")
        swing = (chance - decision.chance) * (1 if went_well else -1)
        if swing >= _LEAST_SWING:
            # A chance drifts with every move, so over a long wait it says less about this one.
            yield swing / sqrt(step - decision.step), "good-luck" if went_well else "bad-luck"
