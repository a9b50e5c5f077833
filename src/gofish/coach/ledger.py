"""What public play has shown, as reasons that say how each thing came out. All are certain."""

from dataclasses import replace

from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.bots.knowledge.public import PublicPlay
from gofish.coach.reasons import HasCards, Holds, Lacks
from gofish.engine.view import View


class Ledger:
    """An onlooker's knowledge, from any seat's view. Call `update` with each new view."""

    def __init__(self, view: View) -> None:
        self._rules, self._deck = view.rules, view.rules.deck
        self._play = PublicPlay(view)
        self._deduction = Deduction(_onlooker(view)) if view.rules.ask_for == "card" else None
        self._open = frozenset(view.open_families)

    def update(self, view: View) -> None:
        self._play.update(view)
        self._open = frozenset(view.open_families)
        if self._deduction:
            self._deduction.update(_onlooker(view))

    def holds(self, seat: int, family: str) -> Holds | None:
        """The most of a family that a seat is known to hold, if that is one or more."""
        if family not in self._open:
            return None
        shown = self._play.known[seat][family]
        if self._deduction and (placed := len(self.cards_held(seat, family))) > shown:
            return Holds(seat, family, placed, "deduced")
        return Holds(seat, family, shown, *self._play.known_by[seat][family]) if shown else None

    def place(self, card: str) -> HasCards | None:
        """Who is known to hold a card."""
        if card in self._play.seen:
            seat, source = self._play.seen[card]
            return HasCards(seat, (card,), source)
        if self._deduction is None:
            return None
        holder = self._deduction.holder(card)
        if holder is None or holder == self._deduction.pond:
            return None
        return HasCards(holder, (card,), "deduced")

    def cards_held(self, seat: int, family: str) -> tuple[str, ...]:
        places = map(self.place, self._deck.cards_of[family])
        return tuple(place.cards[0] for place in places if place and place.seat == seat)

    def lacks(self, seat: int, what: str) -> Lacks | None:
        """When a seat was last seen without a family or a card, unless it has got one since."""
        origin = self._play.lacked[seat].get(what)
        if origin is None or self._deck.family_of.get(what, what) not in self._open:
            return None
        if origin.source == "foul" and self._rules.pairs_with(what) != what:
            return None  # a foul's wording names the family asked for, and this is its partner
        return Lacks(seat, what, *origin, self._play.drawn_since_lacking(seat, what))

    def unlaid(self, family: str) -> int:
        return self._deck.family_size - self._play.laid[family]


def _onlooker(view: View) -> View:
    return replace(view, seat=None, hand=())
