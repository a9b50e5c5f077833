"""What a puzzle shows: one seat's view, cut down to a few families and a few moves."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gofish.engine.events import AskEvent, Event
from gofish.engine.view import View

# The families that are left are listed when they are this few, and reasons may then rest on them.
FEW_FAMILIES = 3


@dataclass(frozen=True, eq=False)
class Shown:
    """The view's events are the clues. From the first on, they have every move of a card of
    `families`, so what they prove of those cards is still so."""

    view: View
    families: tuple[str, ...]

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat

    @cached_property
    def others(self) -> list[int]:
        return [seat for seat in range(self.view.players) if seat != self.seat]

    @cached_property
    def asks(self) -> list[AskEvent]:
        return [event for event in self.view.events if isinstance(event, AskEvent)]

    @cached_property
    def cards(self) -> list[str]:
        return [card for each in self.families for card in self.view.rules.deck.cards_of[each]]

    @property
    def families_left(self) -> tuple[str, ...] | None:
        left = self.view.open_families
        return left if len(left) <= FEW_FAMILIES else None

    def held(self, family: str) -> tuple[str, ...]:
        family_of = self.view.rules.deck.family_of
        return tuple(card for card in self.view.hand if family_of[card] == family)

    def last(self, asks: int) -> "Shown":
        start = self.asks[-asks:][0].index if self.asks else 0
        return self._with([event for event in self.view.events if event.index >= start])

    def shortened(self, needed: Collection[int], fewest: int, most: int) -> "Shown":
        """From the first of the `needed` events on. While it has more than `most` asks, it loses
        the needless ones that moved no card."""
        first = min(needed, default=self.view.events[-1].index if self.asks else 0)
        cut = self.last(max(fewest, sum(ask.index >= first for ask in self.asks)))
        idle = [ask for ask in cut.asks if not (ask.cards or ask.go_fish or ask.index in needed)]
        # Where play is shown whole, a gap would be a puzzle of its own.
        dropped = idle[: max(0, len(cut.asks) - most)] if self.view.rules.teams else []
        return cut._with([event for event in cut.view.events if event not in dropped])

    def _with(self, events: Sequence[Event]) -> "Shown":
        return Shown(replace(self.view, events=tuple(events)), self.families)


def latest_play(view: View, asks: int) -> Shown:
    """All that has happened in the last few asks."""
    events: list[Event] = []
    for event in reversed(view.events):
        events.append(event)
        asks -= isinstance(event, AskEvent)
        if not asks:
            break
    while events and not isinstance(events[-1], AskEvent):
        events.pop()
    return Shown(replace(view, events=tuple(reversed(events))), view.open_families)


def asks_about(view: View, families: tuple[str, ...], asks: int) -> Shown:
    """The last few asks for some families, in a game where nothing else can move their cards."""
    family_of = view.rules.deck.family_of
    about = (e for e in view.events if isinstance(e, AskEvent) and family_of[e.what] in families)
    return Shown(replace(view, events=tuple(about)[-asks:]), families)
