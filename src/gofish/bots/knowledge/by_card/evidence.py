"""Everything that play has shown about where named cards came from.

`Deduction` knows where a card may be now, which is enough for certainties. Chances also depend on
when it could have got there: a seat that denied a card and has drawn once is an unlikely holder.
"""

from collections import defaultdict
from collections.abc import Iterable

from gofish.bots.knowledge.by_card.puzzle import Clause, Group, Puzzle, simplified
from gofish.bots.knowledge.following import Follower, cards_laid
from gofish.engine.errors import GoFishError
from gofish.engine.events import AskEvent, BookEvent, ClaimEvent, DrawEvent, Event, FoulEvent
from gofish.engine.view import View


class Evidence(Follower):
    """One seat's (or an onlooker's) evidence, kept up by calling `update` with each new view.

    A place is a seat, or the pond, which is numbered after the last seat. Each place starts with
    the lot of its own number, and `lots_of` it grows with every hidden draw. A card stays in the
    place of its lot until it is shown; from then on it is in `seen`, with its seat or None if laid.
    """

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._seat = view.seat
        self._pond = view.players
        self._sizes, hand, self._families = table_after_deal(view)
        self.lots_of = [1 << place for place in range(self._pond + 1)]
        self.seen: dict[str, int | None] = {}
        self._ruled_out: defaultdict[str, int] = defaultdict(int)
        self._clauses: defaultdict[str, list[Clause]] = defaultdict(list)
        self._own_lot = dict.fromkeys(hand, self.lots_of[view.seat or 0])
        # By seat: the lot that it has just drawn, or 0 if its latest card came in the open.
        self._just_drawn = [0] * view.players
        self.asks = [0] * view.players
        self.asks_before = [0] * len(self._sizes)  # by lot: its seat's asks when it was drawn
        # By seat and family: its asks when it last lost a card, or None if it has asked since.
        self._quiet_from: dict[tuple[int, str], int | None] = {}
        self.update(view)

    def puzzle(self) -> Puzzle:
        every_lot = (1 << len(self._sizes)) - 1
        others = every_lot if self._seat is None else every_lot & ~self.lots_of[self._seat]
        options = {}
        groups = []
        for family in self._families:
            cards = self.deck.cards_of[family]
            for card in cards:
                options[card] = self._own_lot.get(card) or others & ~self._ruled_out[card]
            clauses = self._clauses[family] + self._no_book(family, range(self._pond))
            groups.append(Group(cards, tuple(clauses)))
        puzzle = simplified(Puzzle(options, tuple(self._sizes), tuple(groups)))
        if puzzle is None:
            raise GoFishError("bad-view", "This view's events don't agree with its hands.")
        return puzzle

    def silence(self, seat: int, family: str) -> int:
        """How many asks a seat has made since it was last known to hold a family."""
        start = self._quiet_from.get((seat, family), 0)
        if start is None or seat in map(self.seen.get, self.deck.cards_of[family]):
            return 0
        return self.asks[seat] - start

    def _note(self, event: Event) -> None:
        if isinstance(event, AskEvent):
            self._note_ask(event)
        elif isinstance(event, DrawEvent) and event.reason != "deal":
            self._note_draw(event)
        elif isinstance(event, BookEvent | ClaimEvent):
            if lot := self._just_drawn[event.seat]:
                self._clauses[event.family].append(Clause(self._unseen(event.family), lot))
            for card, holder in cards_laid(event).items():
                self._show(card, holder, None)
        elif isinstance(event, FoulEvent):
            for card in self._unseen(self.deck.family_of[event.what]):
                self._ruled_out[card] |= self.lots_of[event.seat]

    def _note_ask(self, ask: AskEvent) -> None:
        seat, card = ask.seat, ask.what
        family = self.deck.family_of[card]
        self.asks[seat] += 1
        self._quiet_from[seat, family] = None
        if seat not in map(self.seen.get, self.deck.cards_of[family]):
            self._clauses[family].append(Clause(self._unseen(family), self.lots_of[seat]))
        if ask.cards:
            if not self.rules.teams:
                self._clauses[family] += self._no_book(family, (ask.target,))
            self._show(card, ask.target, seat)
            self._quiet_from[ask.target, family] = self.asks[ask.target]
            self._just_drawn[seat] = 0
        elif card not in self.seen:
            self._ruled_out[card] |= self.lots_of[ask.target]
            if not self.rules.ask_own:
                self._ruled_out[card] |= self.lots_of[seat]

    def _note_draw(self, draw: DrawEvent) -> None:
        if draw.shown:
            self._show(draw.cards[0], self._pond, draw.seat)
            self._just_drawn[draw.seat] = 0
            return
        lot = self._just_drawn[draw.seat] = 1 << len(self._sizes)
        self._sizes.append(draw.count)
        self.asks_before.append(self.asks[draw.seat])
        self._sizes[self._pond] -= draw.count
        self.lots_of[draw.seat] |= lot
        self._own_lot.update(dict.fromkeys(draw.cards, lot))
        if card := self._not_drawn(draw):
            self._ruled_out[card] |= lot

    def _show(self, card: str, source: int, destination: int | None) -> None:
        if card not in self.seen:
            self._ruled_out[card] |= ~self.lots_of[source]
        self.seen[card] = destination

    def _unseen(self, family: str) -> frozenset[str]:
        return frozenset([card for card in self.deck.cards_of[family] if card not in self.seen])

    def _no_book(self, family: str, seats: Iterable[int]) -> list[Clause]:
        """Books lay themselves, so none of these seats holds the whole family."""
        if self.rules.teams:
            return []
        holders = {self.seen[card] for card in self.deck.cards_of[family] if card in self.seen}
        unseen = self._unseen(family)
        return [Clause(unseen, ~self.lots_of[seat]) for seat in seats if holders <= {seat}]


def table_after_deal(view: View) -> tuple[list[int], set[str], list[str]]:
    """Each place's size, the seat's hand and the families in play, before any ask or book.

    Working back from the view lets a history that starts in mid-game be read like a whole one.
    """
    pond = view.players
    sizes, hand, families = [*view.hand_sizes, view.pond_size], set(view.hand), set()
    for event in reversed(view.events):
        if isinstance(event, AskEvent):
            if event.cards:
                sizes[event.seat] -= 1
                sizes[event.target] += 1
                hand.discard(event.what)
                if event.target == view.seat:
                    hand.add(event.what)
        elif isinstance(event, DrawEvent) and event.reason != "deal":
            sizes[event.seat] -= event.count
            sizes[pond] += event.count
            hand.difference_update(event.cards)
        elif isinstance(event, BookEvent | ClaimEvent):
            families.add(event.family)
            for card, holder in cards_laid(event).items():
                sizes[holder] += 1
                if holder == view.seat:
                    hand.add(card)
    families.update(view.open_families)
    return sizes, hand, [family for family in view.rules.deck.cards_of if family in families]
