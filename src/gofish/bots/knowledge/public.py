"""What anybody at the table has been shown outright, in any game. Every entry is certain."""

from collections import Counter
from typing import Literal, NamedTuple, TypeAlias

from gofish.bots.knowledge.following import Follower, cards_laid
from gofish.engine.events import (
    AskEvent,
    BookEvent,
    ClaimEvent,
    DrawEvent,
    Event,
    FoulEvent,
    SpareEvent,
)
from gofish.engine.view import View

# How a fact came out. "deduced" rests on several events, or on counting cards, so it names none.
Source: TypeAlias = Literal["asked", "won", "fished", "denied", "gave", "foul", "deduced"]


class Origin(NamedTuple):
    source: Source
    event: int | None = None


class PublicPlay(Follower):
    """The same from any seat's view. Lists are by seat, and `what` is a family or a card."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        seats = range(view.players)
        self.known: list[Counter[str]] = [Counter() for _ in seats]  # by family: at least so many
        self.known_by: list[dict[str, Origin]] = [{} for _ in seats]
        self.lacked: list[dict[str, Origin]] = [{} for _ in seats]  # and not seen to get it since
        self.seen: dict[str, tuple[int, Source]] = {}  # by card: the seat seen to get it
        self.laid: Counter[str] = Counter()  # by family: its cards out of play
        self.idle_asks = 0  # toward the stall limit
        self.misses = 0  # those of them since a hit
        self._partner_of = self.deck.partner_of if self.rules.pair_with == "partner" else {}
        self._draws = [0] * view.players
        self._draws_when_lacking: list[dict[str, int]] = [{} for _ in seats]
        self.update(view)

    def drawn_since_lacking(self, seat: int, what: str) -> int:
        """Its hidden cards since it was last seen without that, or else since before the deal."""
        return self._draws[seat] - self._draws_when_lacking[seat].get(what, 0)

    def denied(self, seat: int, what: str) -> bool:
        """Whether the seat was seen without it, and has had no chance to get it; or is known to
        hold its partner, with which it would have been laid."""
        partner = self._partner_of.get(what)
        if partner and partner != what and self.known[seat].get(partner):
            return True
        return what in self.lacked[seat] and not self.drawn_since_lacking(seat, what)

    def _note(self, event: Event) -> None:
        if isinstance(event, AskEvent):
            self.idle_asks += 1
            self.misses = 0 if event.cards else self.misses + 1
            self._note_ask(event)
        elif isinstance(event, DrawEvent):
            self.idle_asks = self.misses = 0
            if event.shown:
                self._gain(event.seat, event.cards, Origin("fished", event.index))
            else:
                self._draws[event.seat] += event.count
        elif isinstance(event, BookEvent | SpareEvent | ClaimEvent):
            self.idle_asks = self.misses = 0
            for card, holder in cards_laid(event).items():
                if card in self.deck.family_of:
                    self._lose(holder, card)
                    self.laid[self.deck.family_of[card]] += 1
        elif isinstance(event, FoulEvent):
            self.idle_asks += 1
            self.misses += 1
            family = self.rules.needed_for(event.what)
            self._lacks(event.seat, family, Origin("foul", event.index))

    def _note_ask(self, ask: AskEvent) -> None:
        seat, what, index = ask.seat, ask.what, ask.index
        family, by_card = self.rules.needed_for(what), self.rules.ask_for == "card"
        known = self.known[seat].get(family)
        plainer = not known or (known == 1 and self.known_by[seat][family].source == "deduced")
        if self.rules.must_hold and plainer:
            self._holds(seat, family, 1, Origin("asked", index))
        if by_card and not self.rules.ask_own:
            self._lacks(seat, what, Origin("asked", index))
        # A hand that gives up one card of a partner may have more.
        if by_card or what == family or not ask.cards:
            self._lacks(ask.target, what, Origin("gave" if ask.cards else "denied", index))
        for card in ask.cards:
            self._lose(ask.target, card)
        if ask.cards:
            self._gain(seat, ask.cards, Origin("won", index))

    def _holds(self, seat: int, family: str, count: int, origin: Origin) -> None:
        self.known[seat][family], self.known_by[seat][family] = count, origin
        self.lacked[seat].pop(family, None)

    def _lacks(self, seat: int, what: str, origin: Origin) -> None:
        self.lacked[seat][what] = origin
        self._draws_when_lacking[seat][what] = self._draws[seat]

    def _gain(self, seat: int, cards: tuple[str, ...], origin: Origin) -> None:
        family = self.deck.family_of[cards[0]]
        self._holds(seat, family, self.known[seat][family] + len(cards), origin)
        for card in cards:
            self.seen[card] = seat, origin.source
            self.lacked[seat].pop(card, None)

    def _lose(self, seat: int, card: str) -> None:
        self.seen.pop(card, None)
        family = self.deck.family_of[card]
        if before := self.known[seat].get(family):
            # One fewer is known, unless those seen to arrive are all still there.
            seen = [self.seen[each][0] for each in self.deck.cards_of[family] if each in self.seen]
            self.known[seat][family] = max(before - 1, 0 if self._partner_of else seen.count(seat))
            self.known_by[seat][family] = Origin("deduced")
