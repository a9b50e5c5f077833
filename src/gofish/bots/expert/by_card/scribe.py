"""Turning a real game's events into notes."""

import numpy as np

from gofish.bots.expert.by_card.notes import Bools, Notes
from gofish.bots.expert.by_card.signals import note_signal
from gofish.bots.knowledge.by_card.evidence import table_after_deal
from gofish.bots.knowledge.following import Follower, cards_laid, events_since
from gofish.engine.events import AskEvent, BookEvent, ClaimEvent, DrawEvent, Event, FoulEvent
from gofish.engine.view import View

# A bot that joins late weighs only so many of the latest choices, to answer in good time.
_CHOICES_RECALLED = 250
# Under ask_own: what is left of a card's chance of being with its asker, and with a known bluffer.
_DOUBT, _DOUBT_ONCE_CAUGHT = 0.02, 0.5


class Scribe(Follower):
    """Keeps the notes of one real game, from one seat's views."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        deck = self.deck
        self.families = tuple(deck.cards_of)
        self.index = {card: divmod(n, deck.family_size) for n, card in enumerate(deck.card_ids)}
        sizes, _, in_play = table_after_deal(view)
        column = np.array(sizes[: view.players + view.rules.pond], np.float32)[:, None]
        self.notes = Notes.start(view.rules, column, np.isin(self.families, in_play))
        self.notes.seen[~self.notes.may.any(axis=(1, 2, 3))] = True
        self._asked_for: set[tuple[int, str]] = set()
        self._bluffers: set[int] = set()
        self.update(view)

    def update(self, view: View) -> None:
        events = events_since(view, self.next_index)
        in_play, family_of = set(view.open_families), view.rules.deck.family_of
        for event in self._reading(events[:-_CHOICES_RECALLED]):
            if not isinstance(event, AskEvent) or family_of[event.what] in in_play:
                self._note(event)
            else:
                self._skim(event)
        for event in self._reading(events[-_CHOICES_RECALLED:]):
            self._note_choice(event)
            self._note(event)

    def hand(self, view: View) -> Bools:
        hand = np.zeros_like(self.notes.seen)
        hand.flat[[view.rules.deck.position[card] for card in view.hand]] = True
        return hand

    def _note_choice(self, event: Event) -> None:
        notes = self.notes
        if isinstance(event, AskEvent):
            family, card = self.index[event.what]
            notes.chose(0, event.seat, event.target, family, card)
            if notes.rules.teams:
                note_signal(notes, *np.array([[0], [event.seat], [family], [card]]))
                if event.cards:
                    notes.revealed(0, event.target, family, card)
        elif isinstance(event, ClaimEvent):
            for name, holder in event.actual.items():
                notes.revealed(0, holder, *self.index[name])

    def _skim(self, ask: AskEvent) -> None:
        """An old ask for a family since laid matters only to the sizes of hands."""
        if ask.cards:
            self.notes.sizes[ask.seat, 0] += 1
            self.notes.sizes[ask.target, 0] -= 1

    def _note(self, event: Event) -> None:
        notes = self.notes
        if isinstance(event, AskEvent):
            family, card = self.index[event.what]
            notes.asked(0, event.seat, family)
            if event.cards:
                self._judge_asks(event.target, event.what)
                notes.moved(0, event.target, event.seat, family, card)
            else:
                self._asked_in_vain(event.seat, event.what)
                notes.lacks(0, event.target, family, card)
        elif isinstance(event, DrawEvent) and event.shown:
            notes.moved(0, notes.players, event.seat, *self.index[event.cards[0]])
        elif isinstance(event, DrawEvent) and event.reason != "deal":
            for _ in range(event.count):
                notes.drew(0, event.seat)
            if missed := self._not_drawn(event):
                notes.lacks(0, event.seat, *self.index[missed])
        elif isinstance(event, BookEvent | ClaimEvent):
            for name, holder in cards_laid(event).items():
                self._judge_asks(holder, name)
                notes.sizes[holder, 0] -= 1
            notes.laid(0, self.families.index(event.family))
        elif isinstance(event, FoulEvent):
            for name in self.deck.cards_of[self.deck.family_of[event.what]]:
                notes.lacks(0, event.seat, *self.index[name])

    def _asked_in_vain(self, seat: int, name: str) -> None:
        family, card = self.index[name]
        if not self.rules.ask_own:
            self.notes.lacks(0, seat, family, card)
        elif not self.notes.seen[family, card, 0]:
            self._asked_for.add((seat, name))
            doubt = _DOUBT_ONCE_CAUGHT if seat in self._bluffers else _DOUBT
            self.notes.lacks(0, seat, family, card, doubt)
        elif self.notes.may[family, card, seat, 0]:
            self._caught_bluffing(seat)

    def _judge_asks(self, holder: int, name: str) -> None:
        """A card is about to be shown. If its holder ever asked for it, that was a bluff."""
        if (holder, name) in self._asked_for and not self.notes.seen[*self.index[name], 0]:
            self._caught_bluffing(holder)

    def _caught_bluffing(self, seat: int) -> None:
        self._bluffers.add(seat)
        may = self.notes.may[:, :, seat]
        may[may == np.float32(_DOUBT)] = _DOUBT_ONCE_CAUGHT
