"""The folk strategy, with perfect memory."""

from collections import Counter

from gofish.bots.bot import honest_asks, pick_best
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.bots.knowledge.by_card.guessing import best_guess
from gofish.bots.knowledge.public import PublicPlay
from gofish.engine.moves import Ask, Move, Pass
from gofish.engine.rng import Rng
from gofish.engine.view import View

# Misses in a row, for each player, after which play has stopped moving.
_PATIENCE = 2
# With a human partner it holds out until the only other way forward is the stall limit.
MISSES_BEFORE_FORCED = 100


class Regular:
    def __init__(self, seed: int | None = None, human_partner: bool = False) -> None:
        self._rng = Rng(seed)
        self._human_partner = human_partner
        self._play: PublicPlay | None = None
        self._deduction: Deduction | None = None
        self._told: set[str] = set()

    def choose(self, view: View) -> Move | None:
        if not view.legal_moves and not view.claimable:
            return None
        held = Counter(map(view.rules.deck.family_of.get, view.hand))
        asks = honest_asks(view)
        if view.rules.ask_for == "family":
            return self._ask_by_family(view, asks, held)
        self._deduction = Deduction.kept_up(self._deduction, view)
        if view.rules.teams:
            return self._play_for_team(view, asks, held, self._deduction)
        return self._ask_by_card(view, asks, held, self._deduction)

    def _ask_by_family(self, view: View, asks: list[Ask], held: Counter[str | None]) -> Ask:
        play = self._play = PublicPlay.kept_up(self._play, view)
        if view.rules.pair_with == "partner":
            held = Counter(view.rules.pairs_with(family) for family in held if family)

        def rank(ask: Ask) -> tuple[int, ...]:
            return (
                play.known[ask.target].get(ask.what, 0) > 0,
                not play.denied(ask.target, ask.what),
                held[ask.what],
                view.hand_sizes[ask.target],
            )

        return pick_best(asks, rank, self._rng)

    def _ask_by_card(
        self, view: View, asks: list[Ask], held: Counter[str | None], deduction: Deduction
    ) -> Ask:
        def rank(ask: Ask) -> tuple[int, ...]:
            family = view.rules.deck.family_of[ask.what]
            return (
                deduction.holder(ask.what) == ask.target,
                deduction.may_hold(ask.target, ask.what),
                deduction.holds_family(ask.target, family),
                held[family],
                view.hand_sizes[ask.target],
            )

        return pick_best(asks, rank, self._rng)

    def _play_for_team(
        self, view: View, asks: list[Ask], held: Counter[str | None], deduction: Deduction
    ) -> Move | None:
        assert view.seat is not None
        sure_claim = next(deduction.sure_claims(view.seat, view.claimable), None)
        if sure_claim or view.seat != view.turn:
            return sure_claim
        if not view.legal_moves:
            return best_guess(view, deduction, view.claimable)
        hopeful = [ask for ask in asks if deduction.may_hold(ask.target, ask.what)]
        if handing_over := self._pass(view, hopeful, deduction):
            return handing_over
        family_of = view.rules.deck.family_of
        if hopeful:

            def promise(ask: Ask) -> tuple[int, ...]:
                sure = deduction.holder(ask.what) == ask.target
                # Whoever asked for the card has it only if that was a bluff.
                likely = sure or (ask.target, ask.what) not in deduction.asked_for
                return sure, likely, held[family_of[ask.what]]

            return pick_best(hopeful, promise, self._rng)
        self._play = PublicPlay.kept_up(self._play, view)
        patience = MISSES_BEFORE_FORCED if self._human_partner else _PATIENCE * view.players
        if self._play.misses >= patience:
            return best_guess(view, deduction, tuple(f for f in view.claimable if f in held))
        # No ask can hit, but each shows teammates a card that this hand lacks.
        ask = pick_best(
            asks,
            lambda ask: (deduction.holder(ask.what) is None, ask.what not in self._told),
            self._rng,
        )
        self._told.add(ask.what)
        return ask

    def _pass(self, view: View, hopeful: list[Ask], deduction: Deduction) -> Pass | None:
        """Where it may pass, it does if it can't hit, or only a teammate is sure to."""
        passes = [move for move in view.legal_moves if isinstance(move, Pass)]
        if passes and view.rules.after_claim == "team":
            if hopeful and deduction.has_sure_hit(view.turn):
                return None
            promising = [move for move in passes if deduction.has_sure_hit(move.target)]
            passes = promising or ([] if hopeful else passes)
        if not passes:
            return None
        return pick_best(passes, lambda to: view.hand_sizes[to.target], self._rng)
