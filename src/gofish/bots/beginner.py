"""The forgetful bot: it remembers only the last few things, and not always those."""

from collections.abc import Sequence

from gofish.bots.bot import honest_asks
from gofish.bots.careless import CarelessBot
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.bots.knowledge.by_card.guessing import best_guess
from gofish.engine.events import AskEvent
from gofish.engine.moves import Ask, Move, Pass
from gofish.engine.view import View

_ATTENTION = 0.25  # the share of turns on which it recalls anything
_EVENTS_RECALLED = 4
_TEAM_EVENTS_RECALLED = 12
_IDLE_ASKS_BEFORE_GUESSING = 60


class Beginner(CarelessBot):
    def _choose_carelessly(self, view: View) -> Move | None:
        if view.rules.teams:
            return self._play_for_team(view)
        recalled = self._recalled_asks(view) if self._rng.chance(_ATTENTION) else []
        return self._rng.choice(recalled or view.legal_moves)

    def _recalled_asks(self, view: View) -> list[Ask]:
        """Asking back for what somebody has just shown by asking, or won."""
        by_family = view.rules.ask_for == "family"
        echoes = [
            Ask(event.seat, view.rules.pairs_with(event.what) if by_family else event.what)
            for event in view.events[-_EVENTS_RECALLED:]
            if isinstance(event, AskEvent) and (by_family or event.cards)
        ]
        return [ask for ask in echoes if ask in view.legal_moves]

    def _play_for_team(self, view: View) -> Move | None:
        assert view.seat is not None
        recent = Deduction(view, from_index=max(0, view.events[-1].index - _TEAM_EVENTS_RECALLED))
        sure_claim = next(recent.sure_claims(view.seat, view.claimable), None)
        if sure_claim or view.seat != view.turn:
            return sure_claim
        bored = self._idle_asks(view) >= _IDLE_ASKS_BEFORE_GUESSING and not self._human_partner
        if view.claimable and (bored or not view.legal_moves):
            return best_guess(view, recent, view.claimable)
        hopeful = [
            move
            for move in view.legal_moves
            if isinstance(move, Ask) and recent.may_hold(move.target, move.what)
        ]
        passes = [move for move in view.legal_moves if isinstance(move, Pass)]
        moves: Sequence[Move] = hopeful or passes or honest_asks(view)
        return self._rng.choice(moves)
