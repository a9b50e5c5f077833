"""The bot that lets a small child win. It sees no more than the others: it asks where it expects
to miss, and for the families that it is furthest from finishing."""

from collections import Counter

from gofish.bots.beginner import Beginner
from gofish.bots.bot import pick_best
from gofish.bots.knowledge.public import PublicPlay
from gofish.engine.moves import Ask, Move, Pass
from gofish.engine.view import View

# With no pond a miss changes nothing. After so many in a row for each player, it asks in earnest.
_PATIENCE = 2


class Gentle(Beginner):
    def _choose_carelessly(self, view: View) -> Move | None:
        # On a team, playing to lose would let its partners down.
        if view.rules.teams:
            return super()._choose_carelessly(view)
        play = self._play = PublicPlay.kept_up(self._play, view)
        if play.misses >= _PATIENCE * view.players:
            return super()._choose_carelessly(view)
        family_of = view.rules.deck.family_of
        held = Counter(map(family_of.get, view.hand))

        def harmlessness(ask: Ask | Pass) -> tuple[int, ...]:
            assert isinstance(ask, Ask)
            family = family_of.get(ask.what, ask.what)
            may_hold = play.drawn_since_lacking(ask.target, ask.what)
            return -play.known[ask.target][family], -held[view.rules.pairs_with(family)], -may_hold

        return pick_best(view.legal_moves, harmlessness, self._rng)
