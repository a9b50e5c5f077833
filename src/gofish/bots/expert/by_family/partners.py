"""A game of partners, put to a network that was trained on pairs.

To whoever holds a 3, each 7 is what another 3 would be in a game of pairs.
"""

from functools import cached_property

import numpy as np

from gofish.bots.expert.by_family.features import Ints, Positions
from gofish.bots.expert.by_family.notes import (
    FADE,
    FRESH,
    KNOWN,
    REPEATS,
    UNTESTED,
    WANTED,
    Notes,
    note_holding,
)
from gofish.engine.events import AskEvent, BookEvent, Event, FoulEvent


class PartnerNotes(Notes):
    """Marks are on the cards that a seat holds, so an ask for 7s marks 3s."""

    @cached_property
    def _partner(self) -> Ints:
        """By column, its partner's."""
        return np.array(
            [*(self.column[self.rules.pairs_with(f)] for f in self.column), self.jokers]
        )

    def as_pairs(self, at: Positions) -> Positions:
        """The position with the mover's cards filed under the families that they let it ask for."""
        partner, marks = self._partner, at.marks.copy()
        # Whoever is known to hold a 3 has no 7.
        apart = (partner != np.arange(len(partner)))[:, None]
        marks[UNTESTED:WANTED] *= ~((marks[KNOWN][:, partner] > 0) & apart)
        marks[:, 0] = at.marks[:, 0, partner]
        marks[KNOWN, 0] = np.minimum(marks[KNOWN, 0], 1)
        own = np.minimum(at.own[partner], 1)
        return at._replace(marks=marks, own=own, unlaid=at.unlaid - at.own + own)

    def _note(self, event: Event) -> None:
        if isinstance(event, AskEvent):
            self._note_ask(event)
        elif isinstance(event, BookEvent):
            for card in event.cards:
                column = self.column[self.deck.family_of[card]]
                self._give_up(event.seat, column)
                self.unlaid[column] -= 1
        elif isinstance(event, FoulEvent):
            self.marks[:, event.seat, self._partner[self.column[event.what]]] = 0
        else:
            super()._note(event)

    def _note_ask(self, ask: AskEvent) -> None:
        marks, habits, seat, wanted = self.marks, self.habits, ask.seat, self.column[ask.what]
        held = self._partner[wanted]
        if not ask.cards:
            habits[REPEATS, seat] += 0.25 * (
                min(marks[KNOWN, seat, held], 1) - habits[REPEATS, seat]
            )
        if self.rules.must_hold:
            note_holding(marks, habits, seat, held, 1)
            marks[UNTESTED:WANTED, seat, wanted] *= held == wanted
        if ask.cards:
            self._give_up(ask.target, wanted)
            marks[:, ask.target, held] = 0
            marks[KNOWN, seat, wanted] += 1
        else:
            marks[:, ask.target, wanted] = 0
            # It passed up any sure hits, so it seems to lack what would have let it make them.
            marks[FRESH, seat] *= (marks[KNOWN].sum(axis=0) == marks[KNOWN, seat])[self._partner]
            marks[WANTED, seat] *= FADE
        marks[WANTED, seat, held] += 1 - FADE

    def _give_up(self, seat: int, column: int) -> None:
        note_holding(self.marks, self.habits, seat, column, 1)
        self.marks[KNOWN, seat, column] -= 1
        self.marks[WANTED, seat, column] = 0
