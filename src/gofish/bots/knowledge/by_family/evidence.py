"""What one seat's events prove about the cards that it hasn't seen, where asks are by family.

Each hidden card that another player was dealt or drew fills a *slot*. Nearly all that play shows
is a bound of one form: among that player's first n slots, so many cards are of that family.
"""

from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gofish.bots.knowledge.following import Follower
from gofish.engine.events import AskEvent, BookEvent, DrawEvent, Event, FoulEvent, SpareEvent
from gofish.engine.view import View, check_history

Counts = NDArray[np.int16]

# With fewer families than this, the rough count of them in a hand is too rough to use.
_FAMILIES_FOR_SILENCE = 6


class Evidence(NamedTuple):
    """Arrays are by seat, family and n. Wild jokers count as one more family, the last."""

    least: Counts  # among the first n slots
    most: Counts
    fits: NDArray[np.bool_]  # whether the slot numbered n, from 0, may be of that family
    slots: list[int]  # by seat
    hidden: list[int]  # by family: its cards in slots or in the pond
    pond: int
    gone: Counts  # by seat and family: the seat holds some if its slots have more than this
    most_with_jokers: Counts | None  # the family's cards and jokers together, or a book were laid
    silence: NDArray[np.float32]  # see _note_silence; it has a first axis for the count

    def given_jokers(self, jokers: Counts) -> "Evidence":
        """Tightened by knowing that each seat's first n slots have at least so many jokers."""
        if self.most_with_jokers is None:
            return self
        most = self.most.copy()
        most[:, :-1] = np.minimum(most[:, :-1], self.most_with_jokers[:, :-1] - jokers[:, None])
        return self._replace(most=_never_falling(most))


def gather_evidence(view: View) -> Evidence:
    """From the view of the seat on turn, whose legal moves tell which hands are empty."""
    check_history(view)
    reader = _Reader(view)
    reader.update(view)
    return reader.finish()


def _never_falling(most: Counts) -> Counts:
    return np.minimum.accumulate(most[..., ::-1], axis=-1)[..., ::-1]


class _Reader(Follower):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._view = view
        rules, deck = view.rules, view.rules.deck
        self._column = {family: place for place, family in enumerate(deck.cards_of)}
        self._jokers = len(self._column)
        self._origin, self._seen, slots = _trace(view)
        shape = (view.players, self._jokers + 1, max(slots) + 1)
        self._unlaid = np.array([deck.family_size] * self._jokers + [2 * rules.jokers], np.int16)
        self._hidden: list[int] = self._unlaid.tolist()
        self._least = np.zeros(shape, np.int16)
        self._most = np.full(shape, max(self._hidden), np.int16)
        self._most_with_jokers = self._most + 2
        self._fits = np.zeros((*shape[:2], max(slots)), np.bool_)
        self._gone = np.zeros(shape[:2], np.int16)
        self._silence = np.zeros((max(self._hidden), *shape), np.float32)
        self._slots = [0] * view.players
        self._sizes = [0] * view.players
        self._pond = len(rules.cards)
        self._partner = [self._column[rules.pairs_with(each)] for each in self._column]
        self._has_partner = np.array(self._partner) != np.arange(self._jokers)
        # What a hand can hold of each family without laying it.
        room = np.where(self._has_partner, deck.family_size, rules.cards_per_book - 1)
        self._room = np.array([*room, 2], np.int16)

    def _note(self, event: Event) -> None:
        if isinstance(event, AskEvent):
            self._ask(event)
        elif isinstance(event, DrawEvent):
            self._draw(event)
        elif isinstance(event, BookEvent):
            self._book(event)
        elif isinstance(event, SpareEvent):
            family = self._column[event.family]
            self._holds(event.seat, family, len(event.cards), len(event.cards))
            self._lay(event.seat, family, len(event.cards))
        elif isinstance(event, FoulEvent):
            self._before_move(event.seat, event.target)
            self._holds(event.seat, self._partner[self._column[event.what]], most=0)

    def _ask(self, ask: AskEvent) -> None:
        family, won = self._column[ask.what], len(ask.cards)
        if self.rules.must_hold:
            self._holds(ask.seat, self._partner[family], least=1)
            self._note_silence(ask.seat)
        kept = 0
        if won and self._has_partner[family]:
            kept = self._may_keep(ask.target, ask.cards[0], self.deck.cards_of[ask.what])
        self._holds(ask.target, family, won, won + kept)
        self._before_move(ask.seat, ask.target)
        self._move(ask.target, family, -won)
        self._move(ask.seat, family, won)

    def finish(self) -> Evidence:
        view = self._view
        with_cards = {view.turn} | {move.target for move in view.legal_moves}
        self._before_move(*with_cards)
        for seat in set(range(view.players)) - with_cards:
            self._is_empty(seat)
        least = np.maximum.accumulate(self._least, axis=-1)
        most = np.minimum(self._most, np.array(self._hidden, np.int16)[:, None])
        most[..., 0] = 0
        # A hand that can make pairs lays every joker that it can, which _before_move has noted.
        joint = self.rules.jokers and self.rules.cards_per_book > 2
        if joint:
            spare = (self._most_with_jokers - least)[:, :-1].min(axis=1)
            most[:, -1] = np.minimum(most[:, -1], spare)
        return Evidence(
            least,
            _never_falling(most),
            self._fits,
            self._slots,
            self._hidden,
            self._pond,
            self._gone,
            self._most_with_jokers if joint else None,
            self._silence,
        ).given_jokers(least[:, -1])

    def _holds(self, seat: int, family: int, least: int = 0, most: int | None = None) -> None:
        at, gone = (seat, family, self._slots[seat]), self._gone[seat, family]
        self._least[at] = max(self._least[at], gone + least)
        if most is not None:
            self._most[at] = min(self._most[at], gone + most)

    def _holds_at_most(self, seat: int, counts: Counts) -> None:
        most = self._most[seat, :, self._slots[seat]]
        np.minimum(most, self._gone[seat] + counts, out=most)

    def _is_empty(self, seat: int) -> None:
        only_jokers = np.zeros_like(self._room)
        only_jokers[-1] = self._sizes[seat]
        self._holds_at_most(seat, only_jokers)

    def _before_move(self, *with_cards: int) -> None:
        """Between moves nobody has a book or a spare to lay, and some hands can't be empty."""
        rules = self.rules
        if not rules.jokers:
            for seat in with_cards:
                self._holds_at_most(seat, self._room)
                if rules.pair_with == "partner":
                    self._keep_partners_apart(seat)
            return
        if self._pond:
            none_empty = rules.refill == "hand" or rules.ending == "first-out"
        else:
            none_empty = rules.ending != "all-books"
        for seat, size in enumerate(self._sizes):
            self._holds_at_most(seat, self._room)
            joint = self._most_with_jokers[seat, :, self._slots[seat]]
            gone = self._gone[seat]
            np.minimum(joint, gone + (gone[-1] + rules.cards_per_book - 1), out=joint)
            if none_empty or seat in with_cards:
                self._holds(seat, self._jokers, most=min(size - 1, rules.cards_per_book - 2))

    def _keep_partners_apart(self, seat: int) -> None:
        """No hand has both a family and its partner, which bounds one once the other is certain."""
        certain = self._least[seat, :-1].max(axis=-1) > self._gone[seat, :-1]
        for family in np.flatnonzero(certain & self._has_partner).tolist():
            self._holds(seat, self._partner[family], most=0)

    def _note_silence(self, seat: int) -> None:
        """The one piece of evidence that is no proof: a family not asked for is less likely held.

        Each family in a hand makes the ask that was heard less likely. This adds up the log of
        that, against having more than so many of a family among the first n slots.
        """
        if self._jokers < _FAMILIES_FOR_SILENCE or not self._slots[seat]:
            return
        in_play = np.count_nonzero(self._room[:-1] * self._unlaid[:-1])
        held = in_play * (1 - (1 - 1 / in_play) ** self._sizes[seat])
        counts = np.arange(len(self._silence))[:, None]
        at = (slice(None), seat, slice(self._jokers), self._slots[seat])
        self._silence[at] += (counts == self._gone[seat, :-1]) * log((held + 0.5) / (held - 0.5))

    def _move(self, seat: int, family: int, count: int) -> None:
        self._gone[seat, family] -= count
        self._sizes[seat] += count

    def _lay(self, seat: int, family: int, count: int) -> None:
        self._move(seat, family, -count)
        self._unlaid[family] -= count
        fewest = self.rules.cards_per_book if self.rules.jokers else 1
        if family != self._jokers and self._unlaid[family] < fewest:
            self._room[family] = 0

    def _draw(self, event: DrawEvent) -> None:
        seat = event.seat
        if event.reason == "refill":
            self._is_empty(seat)
        self._pond -= event.count
        for family in map(self._column_of, self._seen[event.index]):
            self._move(seat, family, 1)
            self._hidden[family] -= 1
        if unseen := event.count - len(self._seen[event.index]):
            first = self._slots[seat]
            self._slots[seat] += unseen
            self._sizes[seat] += unseen
            self._fits[seat, :, first : first + unseen] = True
            if missed := self._not_drawn(event):
                self._fits[seat, self._column[missed], first] = False

    def _book(self, event: BookEvent) -> None:
        seat, rules = event.seat, self.rules
        naturals = [card for card in event.cards if card in rules.deck.family_of]
        jokers = event.cards[len(naturals) :]
        family = self._column[event.family]
        if self._has_partner[family]:
            for card in naturals:
                cards = rules.deck.cards_of[rules.deck.family_of[card]]
                self._lay_earliest(seat, self._column_of(card), (card,), cards)
            return
        if jokers:
            # No family was nearer to a book, and none as near came first by worth or by place.
            worth = [(-rules.points(each), place) for each, place in self._column.items()]
            nearest = [len(naturals) - (each < worth[family]) for each in worth]
            self._holds_at_most(seat, np.array([*nearest, 2], np.int16))
            self._lay_earliest(seat, self._jokers, jokers, rules.cards[-2:])
        self._lay_earliest(seat, family, tuple(naturals), rules.deck.cards_of[event.family])

    def _lay_earliest(
        self, seat: int, family: int, laid: tuple[str, ...], cards: tuple[str, ...]
    ) -> None:
        self._holds(seat, family, len(laid), len(laid) + self._may_keep(seat, laid[-1], cards))
        self._lay(seat, family, len(laid))

    def _may_keep(self, seat: int, gone: str, cards: tuple[str, ...]) -> int:
        """Cards leave a hand in deck order, so any of the family that stayed come after."""
        later = cards[cards.index(gone) + 1 :]
        if self.rules.pair_with == "partner" and not self.rules.must_hold:
            return len(later)  # it may have won them from others
        return sum(self._origin.get(card, seat) == seat for card in later)

    def _column_of(self, card: str) -> int:
        family = self.rules.deck.family_of.get(card)
        return self._jokers if family is None else self._column[family]


def _trace(view: View) -> tuple[dict[str, int], dict[int, list[str]], list[int]]:
    """The seat that drew each card seen so far, the cards seen in each draw, and each seat's slots.

    Cards laid straight from a new hand count as seen in that draw. They would otherwise be
    mistaken for any cards of their family, when deck order picked them out.
    """
    origin: dict[str, int] = {}
    seen: dict[int, list[str]] = {}
    new_hands: dict[int, list[str]] = {}
    slots = [0] * view.players
    for event in view.events:
        if isinstance(event, AskEvent | DrawEvent | BookEvent | SpareEvent):
            for card in event.cards:
                origin.setdefault(card, event.target if isinstance(event, AskEvent) else event.seat)
        if isinstance(event, AskEvent):
            new_hands.clear()
        elif isinstance(event, DrawEvent):
            seen[event.index] = list(event.cards)
            slots[event.seat] += event.count - len(event.cards)
            if event.reason != "fish" and not event.cards:
                new_hands[event.seat] = seen[event.index]
        elif isinstance(event, BookEvent) and event.seat in new_hands:
            naturals = [card for card in event.cards if card in view.rules.deck.family_of]
            new_hands[event.seat] += naturals
            slots[event.seat] -= len(naturals)
    return origin, seen, slots
