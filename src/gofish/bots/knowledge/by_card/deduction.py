"""Where each card may be, in games that ask for named cards. Every conclusion is certain."""

from collections.abc import Callable, Iterable, Iterator

from gofish.bots.knowledge.following import Follower, cards_laid
from gofish.engine.deck import Deck
from gofish.engine.events import AskEvent, BookEvent, ClaimEvent, DrawEvent, Event, FoulEvent
from gofish.engine.moves import Claim
from gofish.engine.view import View, team_of


def sure_claims(
    deck: Deck, team: range, families: Iterable[str], must_hold: Callable[[int, str], bool]
) -> Iterator[Claim]:
    """The claims among these families that can't be wrong for that team."""
    for family in families:
        holders = {}
        for card in deck.cards_of[family]:
            holder = next((mate for mate in team if must_hold(mate, card)), None)
            if holder is None:
                break
            holders[card] = holder
        else:
            yield Claim(family, holders)


class Deduction(Follower):
    """One seat's (or an onlooker's) knowledge, kept up by calling `update` with each new view.

    A place is a seat, or the pond, which is numbered after the last seat. `places` maps each card
    still in play to a bit set of the places that may hold it. `holds_one_of` has a (seat, cards)
    pair for each ask that shows a seat to hold at least one of some cards not yet placed. Where an
    ask may be a bluff, `asked_for` has a (seat, card) pair for each one that missed.
    """

    def __init__(self, view: View, from_index: int = 0) -> None:
        """Events before `from_index` are ignored, which loses knowledge but stays sound."""
        super().__init__(view, from_index)
        self.pond = view.players
        anywhere = (1 << (view.players + view.rules.pond)) - 1
        self.places = dict.fromkeys(self.deck.card_ids, anywhere)
        self.holds_one_of: set[tuple[int, frozenset[str]]] = set()
        self.asked_for: set[tuple[int, str]] = set()
        self.update(view)

    def update(self, view: View) -> None:
        super().update(view)
        self._note_view(view)
        sizes = (*view.hand_sizes, view.pond_size)
        while self._resolve_asks() | self._count_hands(sizes):
            pass

    def may_hold(self, place: int, card: str) -> bool:
        return bool(self.places.get(card, 0) >> place & 1)

    def holder(self, card: str) -> int | None:
        """The place that certainly holds a card, if there is one."""
        places = self.places.get(card, 0)
        return places.bit_length() - 1 if places.bit_count() == 1 else None

    def holds_family(self, seat: int, family: str) -> bool:
        """Whether a seat certainly holds some card of a family."""
        cards = self.deck.cards_of[family]
        return any(self.places.get(card) == 1 << seat for card in cards) or any(
            who == seat and not some.isdisjoint(cards) for who, some in self.holds_one_of
        )

    def has_sure_hit(self, seat: int) -> bool:
        """Whether a seat on a team may certainly ask for some card that an opponent has."""
        opponents = range(1 - team_of(seat), self.pond, 2)
        theirs = {self.deck.family_of[c] for c in self.places if self.holder(c) in opponents}
        return any(self.holds_family(seat, family) for family in theirs)

    def sure_claims(self, seat: int, families: Iterable[str]) -> Iterator[Claim]:
        team = range(team_of(seat), self.pond, 2)
        return sure_claims(
            self.deck, team, families, lambda at, card: self.places.get(card) == 1 << at
        )

    def _note(self, event: Event) -> None:
        match event:
            case AskEvent(seat=seat, target=target, what=card):
                family = self.deck.cards_of[self.deck.family_of[card]]
                if not self.rules.ask_own:
                    self._rule_out(seat, (card,))
                some = frozenset(each for each in family if self.may_hold(seat, each))
                self.holds_one_of.add((seat, some))
                if event.cards:
                    self._move(card, target, seat)
                else:
                    self._rule_out(target, (card,))
                    if self.rules.ask_own:
                        self.asked_for.add((seat, card))
            case DrawEvent(seat=seat, shown=True):
                self._move(event.cards[0], self.pond, seat)
            case DrawEvent(seat=seat) if event.reason != "deal":
                self._note_hidden_draw(seat)
                if card_missed := self._not_drawn(event):
                    self._rule_out(seat, (card_missed,))
            case FoulEvent(seat=seat, what=card):
                self._rule_out(seat, self.deck.cards_of[self.deck.family_of[card]])
            case BookEvent() | ClaimEvent():
                for card, holder in cards_laid(event).items():
                    self._move(card, holder, None)

    def _note_hidden_draw(self, seat: int) -> None:
        for card, places in self.places.items():
            if places >> self.pond & 1:
                self.places[card] = places | 1 << seat

    def _move(self, card: str, source: int, destination: int | None) -> None:
        """The card is seen to leave a place, so it may be all that made that place's asks legal."""
        for seat, some in [pair for pair in self.holds_one_of if card in pair[1]]:
            self.holds_one_of.remove((seat, some))
            if seat != source:
                self.holds_one_of.add((seat, some - {card}))
        if destination is None:
            del self.places[card]
        else:
            self.places[card] = 1 << destination

    def _rule_out(self, place: int, cards: Iterable[str]) -> None:
        for card in cards:
            if card in self.places:
                self.places[card] &= ~(1 << place)

    def _note_view(self, view: View) -> None:
        if len(self.places) > len(view.open_families) * self.deck.family_size:
            still_open = set(view.open_families)
            family_of = self.deck.family_of
            self.places = {c: p for c, p in self.places.items() if family_of[c] in still_open}
        if view.seat is not None:
            self._rule_out(view.seat, self.places)
            self.places.update(dict.fromkeys(view.hand, 1 << view.seat))

    def _resolve_asks(self) -> bool:
        """Place a card that is the only one left to explain an ask."""
        learned = False
        unresolved = set()
        for seat, some in self.holds_one_of:
            possible = [card for card in some if self.may_hold(seat, card)]
            if any(self.places[card] == 1 << seat for card in possible):
                continue
            if len(possible) == 1:
                self.places[possible[0]] = 1 << seat
                learned = True
            else:
                unresolved.add((seat, frozenset(possible)))
        self.holds_one_of = unresolved
        return learned

    def _count_hands(self, sizes: tuple[int, ...]) -> bool:
        """A place whose cards are all known has no others; one with none to spare has them all."""
        learned = False
        for place, size in enumerate(sizes):
            bit = 1 << place
            possible = [card for card, places in self.places.items() if places & bit]
            unsure = [card for card in possible if self.places[card] != bit]
            if unsure and len(possible) == size:
                self.places.update(dict.fromkeys(unsure, bit))
                learned = True
            elif unsure and len(possible) - len(unsure) == size:
                self._rule_out(place, unsure)
                learned = True
        return learned
