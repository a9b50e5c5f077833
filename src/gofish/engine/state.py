"""Where every card is, and the small steps that move them. Nothing here leaves the engine."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache

from gofish.engine.events import DrawEvent, DrawReason, EndEvent, Ending
from gofish.engine.history import History
from gofish.engine.moves import Ask
from gofish.engine.rules import Rules


@lru_cache(maxsize=64)
def _every_ask(target: int, whats: tuple[str, ...]) -> dict[str, Ask]:
    """Moves are immutable, so games share them: making them afresh would dominate a view."""
    return {what: Ask(target, what) for what in whats}


class State:
    def __init__(self, rules: Rules, players: int, order: Sequence[str], first: int) -> None:
        self.rules = rules
        self.deck = rules.deck
        self.players = players
        self.book_size = rules.cards_per_book
        self.partner_of = dict(self.deck.partner_of) if rules.pair_with == "partner" else {}
        self.mixed_books = rules.jokers or bool(self.partner_of)  # not all of one family
        self.turn = first
        self.may_pass = False  # with cards in hand, for the one move after a right claim
        self.pond = list(reversed(order))  # the top card is last, to be popped
        self.hands: list[list[str]] = [[] for _ in range(players)]  # each in deck order
        self.held: list[dict[str, int]] = [{} for _ in range(players)]  # family: count, no jokers
        self.unlaid = dict.fromkeys(self.deck.cards_of, self.deck.family_size)
        self.open_families = tuple(self.unlaid)
        whats = self.deck.card_ids if rules.ask_for == "card" else self.open_families
        self.asks = [_every_ask(target, whats) for target in range(players)]
        self.opponents = [
            [other for other in range(players) if (other - seat) % (2 if rules.teams else players)]
            for seat in range(players)
        ]
        self.books: tuple[tuple[str, ...], ...] = ((),) * players
        self.scores = (0,) * players
        self.winners: tuple[int, ...] = ()
        self.ending: Ending | None = None
        self.asks_without_progress = 0
        self.history = History(players)
        self._places: list[list[int]] = [[] for _ in range(players)]  # of each hand, in the deck
        # Plain dicts are quicker to read than the deck's frozen ones.
        self._family_of = dict(self.deck.family_of)
        self._position = dict(self.deck.position)

    def copy(self) -> "State":
        """It shares only what is never changed in place."""
        twin = copy(self)
        twin.pond, twin.unlaid = self.pond.copy(), self.unlaid.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        twin.held = [held.copy() for held in self.held]
        twin._places = [places.copy() for places in self._places]
        twin.history = self.history.copy()
        return twin

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def seats_from(self, seat: int) -> list[int]:
        return [*range(seat, self.players), *range(seat)]

    def cards_of(self, seat: int, family: str) -> tuple[str, ...]:
        hand, cards = self.hands[seat], self.deck.cards_of[family]
        start = bisect_left(self._places[seat], self._position[cards[0]])
        return tuple(hand[start : start + self.held[seat].get(family, 0)])

    def give(self, seat: int, cards: Iterable[str]) -> None:
        hand, places, held = self.hands[seat], self._places[seat], self.held[seat]
        for card in cards:
            place = self._position[card]
            at = bisect_left(places, place)
            places.insert(at, place)
            hand.insert(at, card)
            if family := self._family_of.get(card):
                held[family] = held.get(family, 0) + 1

    def take(self, seat: int, cards: Iterable[str]) -> None:
        hand, places, held = self.hands[seat], self._places[seat], self.held[seat]
        for card in cards:
            at = hand.index(card)
            del hand[at], places[at]
            if family := self._family_of.get(card):
                held[family] -= 1
                if not held[family]:
                    del held[family]

    def deal(self) -> None:
        rules = self.rules
        total = rules.deal_size(self.players) * self.players if rules.pond else len(self.pond)
        dealt = self.off_the_top(total)
        for place, seat in enumerate(self.seats_from(self.turn)):
            self.draw(seat, dealt[place :: self.players], "deal")

    def off_the_top(self, count: int) -> tuple[str, ...]:
        """Take that many cards from the pond, or all that are left."""
        cards = tuple(self.pond[: -count - 1 : -1])
        del self.pond[-count:]
        return cards

    def draw(self, seat: int, cards: tuple[str, ...], why: DrawReason, shown: bool = False) -> None:
        self.give(seat, cards)
        self.asks_without_progress = 0
        index, count = self.history.length, len(cards)
        whole = DrawEvent(index, seat, why, count, shown, cards)
        if shown:
            self.history.add(whole)
        else:
            self.history.add_secret(DrawEvent(index, seat, why, count, False, ()), seat, whole)

    def retire(self, family: str, count: int) -> None:
        """Note that some of a family's cards have left play."""
        self.asks_without_progress = 0
        self.unlaid[family] -= count
        if not self.unlaid[family]:
            del self.unlaid[family]
            self.open_families = tuple(self.unlaid)

    def award(self, seats: Iterable[int], family: str) -> None:
        books, scores = list(self.books), list(self.scores)
        for seat in seats:
            books[seat] += (family,)
            scores[seat] += self.rules.points(family)
        self.books, self.scores = tuple(books), tuple(scores)

    def end(self, reason: Ending) -> None:
        best = max(self.scores)
        leaders = [seat for seat, score in enumerate(self.scores) if score == best]
        if self.rules.tie_break == "most-cards":
            most = max(len(self.hands[seat]) for seat in leaders)
            leaders = [seat for seat in leaders if len(self.hands[seat]) == most]
        self.ending, self.winners = reason, tuple(leaders)
        self.history.add(EndEvent(self.history.length, reason, self.scores, self.winners))
