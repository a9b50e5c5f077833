"""Where every card is, and the small steps that move them. Nothing here leaves the engine."""

from collections.abc import Iterable, Sequence

from gofish.engine.events import DrawEvent, DrawReason, EndEvent, Ending
from gofish.engine.history import History
from gofish.engine.rules import Rules


class State:
    def __init__(self, rules: Rules, players: int, order: Sequence[str], first: int) -> None:
        self.rules = rules
        self.deck = rules.deck
        self.players = players
        self.turn = first
        self.pond = list(reversed(order))  # the top card is last, to be popped
        self.hands: list[list[str]] = [[] for _ in range(players)]  # each in deck order
        self.held: list[dict[str, int]] = [{} for _ in range(players)]  # family: count, no jokers
        self.unlaid = dict.fromkeys(self.deck.cards_of, self.deck.family_size)
        self.open_families = tuple(self.unlaid)
        self.books: tuple[tuple[str, ...], ...] = ((),) * players
        self.scores = (0,) * players
        self.winners: tuple[int, ...] = ()
        self.ending: Ending | None = None
        self.asks_without_progress = 0
        self.history = History(players)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def seats_from(self, seat: int) -> list[int]:
        return [*range(seat, self.players), *range(seat)]

    def cards_of(self, seat: int, family: str) -> tuple[str, ...]:
        hand = self.hands[seat]
        return tuple([card for card in self.deck.cards_of[family] if card in hand])

    def give(self, seat: int, cards: Iterable[str]) -> None:
        hand, held = self.hands[seat], self.held[seat]
        for card in cards:
            hand.append(card)
            if family := self.deck.family_of.get(card):
                held[family] = held.get(family, 0) + 1
        hand.sort(key=self.deck.position.__getitem__)

    def take(self, seat: int, cards: Iterable[str]) -> None:
        hand, held = self.hands[seat], self.held[seat]
        for card in cards:
            hand.remove(card)
            if family := self.deck.family_of.get(card):
                held[family] -= 1
                if not held[family]:
                    del held[family]

    def deal(self) -> None:
        rules = self.rules
        total = rules.deal_size(self.players) * self.players if rules.pond else len(self.pond)
        dealt = [self.pond.pop() for _ in range(total)]
        for place, seat in enumerate(self.seats_from(self.turn)):
            self._receive(seat, tuple(dealt[place :: self.players]), "deal", shown=False)

    def draw(self, seat: int, count: int, reason: DrawReason, *, shown: bool = False) -> None:
        cards = tuple([self.pond.pop() for _ in range(min(count, len(self.pond)))])
        self._receive(seat, cards, reason, shown=shown)

    def _receive(self, seat: int, cards: tuple[str, ...], why: DrawReason, *, shown: bool) -> None:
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
