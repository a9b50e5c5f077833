"""What a view proves about the order of the deck.

A place counts from the top of the deck, and a set of places is a bit set. Until a card is shown, a
seat holds it just if it lay in a place that the seat has drawn.
"""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from gofish.engine.deck import JOKER_IDS
from gofish.engine.events import (
    AskEvent,
    BookEvent,
    ClaimEvent,
    DrawEvent,
    Event,
    FoulEvent,
    SkipEvent,
    SpareEvent,
)
from gofish.engine.view import View


class Count(NamedTuple):
    """From `least` to `most` of these cards lay in these places."""

    cards: tuple[str, ...]
    places: int
    least: int
    most: int


class Bounds:
    """`places` are those open to each card, and `counts` bind several cards together."""

    def __init__(self, view: View) -> None:
        self._rules, self._deck = view.rules, view.rules.deck
        self._seats = range(view.players)
        self._jokers = JOKER_IDS if view.rules.jokers else ()
        self.places = dict.fromkeys(view.rules.cards, (1 << len(view.rules.cards)) - 1)
        self._counts: dict[tuple[int, tuple[str, ...], int, int], int] = {}
        self._shown: dict[str, int | None] = {}  # its seat, or None once it is laid
        self._drawn, self._sizes = [0] * view.players, [0] * view.players
        self._unlaid = dict.fromkeys(self._deck.cards_of, self._deck.family_size)
        self._grown: set[int] = set()
        self._top, self._turn, self._first = 0, view.first, view.first
        self._wanted: Sequence[str] = ()
        for event in view.events:
            self._note(event)
        self._at_rest()
        if not view.over:
            self._on_turn(view.turn)
        if view.legal_moves and self._jokers:
            targets = {move.target for move in view.legal_moves}
            for seat in set(self._seats) - {view.turn}:
                self._has_cards(seat, seat in targets)

    @property
    def counts(self) -> list[Count]:
        return [
            Count(cards, at, least, most) for (_, cards, least, most), at in self._counts.items()
        ]

    def _note(self, event: Event) -> None:
        if isinstance(event, AskEvent | FoulEvent):
            self._ask(event)
        elif isinstance(event, DrawEvent):
            self._draw(event)
        elif isinstance(event, BookEvent) and self._rules.pair_with == "partner":
            self._lay_partners(event)
        elif isinstance(event, BookEvent | SpareEvent):
            self._lay(event)
        elif isinstance(event, ClaimEvent):
            for card, holder in event.actual.items():
                self._move((card,), holder, None)
        elif isinstance(event, SkipEvent):
            for seat in self._seats:
                self._has_cards(seat, seat == event.seat)
            self._turn = (event.seat + 1) % len(self._seats)

    def _ask(self, ask: AskEvent | FoulEvent) -> None:
        seat, rules, deck = ask.seat, self._rules, self._deck
        self._at_rest()
        self._on_turn(seat)
        self._has_cards(ask.target, True)
        family = deck.cards_of[rules.needed_for(ask.what)]
        self._wanted = deck.cards_of.get(ask.what, (ask.what,))
        self._turn = (seat + 1) % len(self._seats)
        if isinstance(ask, FoulEvent):
            self._holds(seat, family, most=0)
            return
        if rules.ask_for == "card" and not rules.ask_own:
            self._holds(seat, self._wanted, most=0)
        if rules.must_hold:
            self._holds(seat, family, least=1)
        self._move(ask.cards, ask.target, seat)
        # Of a partner, only the earliest card is handed over.
        kept = ask.cards and rules.pair_with == "partner"
        upto = self._wanted.index(ask.cards[0]) if kept else None
        self._holds(ask.target, self._wanted[:upto], most=0)
        if ask.cards or rules.after_miss == "asked":
            self._turn = seat if ask.cards else ask.target

    def _draw(self, draw: DrawEvent) -> None:
        seat, players = draw.seat, len(self._seats)
        if draw.reason == "refill":
            self._has_cards(seat, False)
        start, step = self._top, 1
        if draw.reason == "deal":
            start, step = (seat - self._first) % players, players
        self._top += draw.count
        if self._top > len(self.places):
            raise ValueError
        places = [1 << start + step * n for n in range(draw.count)]
        self._drawn[seat] |= sum(places)
        self._sizes[seat] += draw.count
        self._grown.add(seat)
        for card, place in zip(draw.cards, places, strict=False):
            self.places[card] &= place
            self._shown[card] = seat
        if draw.shown:
            self._turn = seat
        elif draw.reason == "fish" and self._rules.lucky_draw:
            for card in self._wanted:
                self.places[card] &= ~places[0]

    def _lay(self, laid: BookEvent | SpareEvent) -> None:
        seat, family = laid.seat, self._deck.cards_of[laid.family]
        naturals = [card for card in laid.cards if card in family]
        wild = laid.cards[len(naturals) :]
        self._move(laid.cards, seat, None)
        self._unlaid[laid.family] -= len(naturals)
        # Deck order picks the cards, and a joker is used only for want of another.
        chosen = isinstance(laid, BookEvent) and not wild
        self._holds(seat, family[: family.index(naturals[-1])] if chosen else family, most=0)
        if wild:
            self._holds(seat, self._jokers[: self._jokers.index(wild[-1])], most=0)
            by_worth = sorted(self._unlaid, key=self._rules.points, reverse=True)
            ahead = by_worth.index(laid.family)
            for rank, other in enumerate(by_worth):
                self._holds(seat, self._deck.cards_of[other], most=len(naturals) - (rank < ahead))

    def _lay_partners(self, book: BookEvent) -> None:
        self._move(book.cards, book.seat, None)
        for card in book.cards:
            family = self._deck.cards_of[self._deck.family_of[card]]
            self._holds(book.seat, family[: family.index(card)], most=0)

    def _at_rest(self) -> None:
        """Between moves nobody has a book or a spare to lay."""
        book = self._rules.cards_per_book
        for seat in () if self._rules.teams else sorted(self._grown):
            # Jokers alone make no book, so two of them may be all of a hand.
            wild = () if book == 2 and self._sizes[seat] == 2 else self._jokers
            for family, unlaid in self._unlaid.items():
                cards = self._deck.cards_of[family]
                if (partner := self._rules.pairs_with(family)) != family:
                    for pair in product(cards, self._deck.cards_of[partner]):
                        self._holds(seat, sorted(pair), most=1)
                elif unlaid >= book:
                    self._holds(seat, cards + wild, most=book - 1)
                elif unlaid:
                    self._holds(seat, cards, most=0)
        self._grown.clear()

    def _on_turn(self, seat: int) -> None:
        """The turn passes over empty hands, which only jokers can hide."""
        if self._jokers:
            for step in range((seat - self._turn) % len(self._seats)):
                self._has_cards((self._turn + step) % len(self._seats), False)
            self._has_cards(seat, True)

    def _has_cards(self, seat: int, has: bool) -> None:
        if self._jokers and has:
            most = min(self._sizes[seat], self._rules.cards_per_book - 1) - 1
            self._holds(seat, self._jokers, most=most)
        elif self._jokers:
            self._holds(seat, self._jokers, least=self._sizes[seat])

    def _holds(self, seat: int, cards: Sequence[str], least: int = 0, most: int = 99) -> None:
        unseen = tuple([card for card in cards if card not in self._shown])
        shown = sum([self._shown.get(card) == seat for card in cards])
        least, most = max(least - shown, 0), min(most - shown, len(unseen))
        if most == 0:
            for card in unseen:
                self.places[card] &= ~self._drawn[seat]
        # A seat's places only grow, so the first lower bound and the last upper bound say most.
        elif least:
            self._counts.setdefault((seat, unseen, least, most), self._drawn[seat])
        elif most < len(unseen):
            self._counts[seat, unseen, least, most] = self._drawn[seat]

    def _move(self, cards: Iterable[str], source: int, destination: int | None) -> None:
        for card in cards:
            if card not in self._shown:
                self.places[card] &= self._drawn[source]
            self._shown[card] = destination
            self._sizes[source] -= 1
            if destination is not None:
                self._sizes[destination] += 1
                self._grown.add(destination)
