"""A game of partners, put to a network that was trained on pairs.

To whoever holds a 3, each 7 is what another 3 would be in a game of pairs.
"""

import numpy as np

from gofish.bots.expert.by_family.features import Positions
from gofish.bots.expert.by_family.notes import (
    DRAWN,
    KNOWN,
    UNTESTED,
    WANTED,
    Notes,
    note_ask,
    note_holding,
)
from gofish.engine.events import AskEvent, BookEvent, Event, FoulEvent


class PartnerNotes(Notes):
    """Marks are on the cards that a seat holds, so an ask for 7s marks 3s."""

    def _note(self, event: Event) -> None:
        if isinstance(event, AskEvent):
            self._note_ask(event)
        elif isinstance(event, BookEvent) and self._partner(event.family) is not None:
            for card in event.cards:
                column = self.column[self.deck.family_of[card]]
                self._give_up(event.seat, column)
                self.unlaid[column] -= 1
        elif isinstance(event, FoulEvent):
            self.marks[:, event.seat, self.column[self.rules.needed_for(event.what)]] = 0
        else:
            super()._note(event)

    def _partner(self, family: str) -> int | None:
        """Its column, unless the family is its own partner."""
        partner = self.rules.pairs_with(family)
        return None if partner == family else self.column[partner]

    def _note_ask(self, ask: AskEvent) -> None:
        marks, wanted, held = self.marks, self.column[ask.what], self._partner(ask.what)
        if held is None:
            super()._note(ask)
            return
        # Noted as a miss for the family that was shown, which says nothing of the target's.
        of_target = marks[:, ask.target, held].copy()
        note_ask(marks, self.habits, ask.seat, ask.target, held, 0, self.rules.must_hold)
        marks[:, ask.target, held] = of_target
        if self.rules.must_hold:
            marks[:, ask.seat, wanted] = 0
        if ask.cards:
            self._give_up(ask.target, wanted)
            marks[:, ask.target, held] = 0
            marks[KNOWN, ask.seat, wanted] += 1
        else:
            marks[:, ask.target, wanted] = 0

    def _give_up(self, seat: int, column: int) -> None:
        note_holding(self.marks, self.habits, seat, column, 1)
        self.marks[KNOWN, seat, column] -= 1
        self.marks[WANTED, seat, column] = 0

    def as_pairs(self, at: Positions) -> Positions:
        """The position with the mover's cards filed under the families that they let it ask for."""
        partner = np.array([*map(self.column.get, map(self.rules.pairs_with, self.column)), -1])
        marks = at.marks.copy()
        apart = (partner != np.arange(len(partner)))[:, None]
        marks[UNTESTED : DRAWN + 1] *= ~((marks[KNOWN][:, partner] > 0) & apart)
        marks[:, 0] = at.marks[:, 0, partner]
        own = np.minimum(at.own[partner], 1)
        marks[KNOWN, 0] = np.minimum(marks[KNOWN, 0], 1)
        return at._replace(marks=marks, own=own, unlaid=at.unlaid - at.own + own)
