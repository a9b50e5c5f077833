"""What one seat could know at one moment, and the clues that it had for a move."""

from functools import cached_property

from gofish.bots.beliefs import hit_chances
from gofish.bots.beliefs.card_evidence import Evidence
from gofish.bots.beliefs.cards import CardBeliefs
from gofish.coach.clues import (
    certainty_of,
    chance_of,
    facts_about,
    facts_elsewhere,
    own_cards,
    placings,
)
from gofish.coach.ledger import Ledger
from gofish.coach.reasons import HandSize, Reason
from gofish.engine.moves import Ask, Claim, Move
from gofish.engine.view import View


class Outlook:
    """`evidence` is shared by a game's outlooks, to save reading each seat's events afresh."""

    def __init__(self, view: View, ledger: Ledger, evidence: dict[int, Evidence]) -> None:
        assert view.seat is not None
        self.view, self.seat, self.ledger = view, view.seat, ledger
        self._evidence = evidence

    @cached_property
    def beliefs(self) -> CardBeliefs:
        if self.seat not in self._evidence:
            self._evidence[self.seat] = Evidence(self.view)
        return CardBeliefs(self.view, self._evidence[self.seat])

    @cached_property
    def chances(self) -> dict[Ask, float]:
        if self.view.rules.ask_for == "family":
            return hit_chances(self.view)
        asks = (move for move in self.view.legal_moves if isinstance(move, Ask))
        return {ask: self.beliefs.chance(ask.target, ask.what) for ask in asks}

    def public_clues(self, move: Move) -> list[Reason]:
        view, ledger = self.view, self.ledger
        if isinstance(move, Claim):
            places = filter(None, map(ledger.place, move.holders))
            return [*placings(ledger, {place.cards[0]: place.seat for place in places})]
        size = HandSize(move.target, view.hand_sizes[move.target])
        if isinstance(move, Ask):
            return [*facts_about(view, ledger, move), *facts_elsewhere(view, ledger, move), size]
        return [size]

    def private_clues(self, move: Move) -> list[Reason]:
        if isinstance(move, Claim):
            return [certainty_of(self.view, self.beliefs, move)]
        if isinstance(move, Ask) and move in self.chances:
            return [own_cards(self.view, self.ledger, move), chance_of(move, self.chances)]
        return []
