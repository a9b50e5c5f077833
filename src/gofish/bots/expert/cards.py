"""The expert at games that ask for named cards."""

from collections import Counter

from gofish.bots.beliefs.card_evidence import Evidence
from gofish.bots.beliefs.cards import CardBeliefs
from gofish.bots.bot import pick_best
from gofish.bots.regular import Regular
from gofish.engine.moves import Ask, Move
from gofish.engine.rng import Rng
from gofish.engine.view import View


class CardExpert:
    def __init__(self, seed: int | None = None, human_partner: bool = False) -> None:
        self._rng = Rng(seed)
        self._regular = Regular(self._rng.next64(), human_partner)
        self._evidence: Evidence | None = None

    def choose(self, view: View) -> Move | None:
        move = self._regular.choose(view)
        if not isinstance(move, Ask):
            return move
        self._evidence = self._evidence or Evidence(view)
        beliefs = CardBeliefs(view, self._evidence)
        family_of = view.rules.deck.family_of
        held = Counter(family_of[card] for card in view.hand)
        asks = (ask for ask in view.legal_moves if isinstance(ask, Ask))
        chances = {ask: p for ask in asks if (p := beliefs.chance(ask.target, ask.what))}
        if not chances:
            return move
        return pick_best(chances, lambda a: chances[a] + held[family_of[a.what]] / 10, self._rng)
