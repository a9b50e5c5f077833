"""What a move gave up beside the expert's, judged from its player's view alone."""

from dataclasses import replace
from math import prod

from gofish.bots.expert import Expert
from gofish.bots.expert.outlook import Appraisal
from gofish.bots.knowledge.by_card.chances import CardBeliefs
from gofish.coach.clues import is_bluff
from gofish.coach.review.outlook import CardOutlook, Outlook
from gofish.engine.moves import Ask, Claim, Move
from gofish.engine.view import team_of

_AS_GOOD = 0.5  # the expert itself picks by chance among moves that it scores so nearly alike


class Stakes:
    """Costs are in points of a lead. The model's part in them is measured by move_costs.py."""

    def __init__(self, expert: Expert, outlook: Outlook) -> None:
        self._outlook, self.view = outlook, outlook.view
        self.on_turn = self.view.turn == outlook.seat
        # The model knows only turns, so a claim out of turn is judged as though it had one.
        view = self.view if self.on_turn else replace(self.view, turn=outlook.seat)
        self._appraisal = Appraisal(view, expert.prospects(view))
        self.chance_of_winning = self._appraisal.chance

    def experts_move(self, played: Move) -> Move | None:
        """None where it would have waited for its turn."""
        if not self.on_turn:
            sure = list(self._outlook.sure_claims(self.view.claimable))
            return played if played in sure else next(iter(sure), None)
        liked = self._appraisal.regrets.get(played, _AS_GOOD) < _AS_GOOD
        return played if liked else self._appraisal.favourite

    def odds(self, move: Move) -> float | None:
        """The chance that an ask hits, or that a claim is right."""
        if isinstance(move, Claim):
            return self._beliefs.claim_chance(move)
        if isinstance(move, Ask):
            return self._outlook.chance(move) if move in self.view.legal_moves else 0
        return None

    def cost(self, move: Move) -> float | None:
        """None where the expert has no measure of it, as of a bluff."""
        appraisal = self._appraisal
        if isinstance(move, Claim):
            return self._cost_of_claim(move)
        if move in appraisal.regrets:
            # The expert also reads signals and styles, which nobody is blamed for missing.
            best, own = self.odds(appraisal.favourite), self.odds(move)
            return appraisal.cost(move, 1 if best is None or own is None else best - own)
        if self.odds(move) == 0 and not is_bluff(self.view, move):
            return appraisal.cost_of_a_sure_miss() if self.odds(appraisal.favourite) else 0
        return None

    def cost_of_next_best(self, move: Move) -> float:
        appraisal = self._appraisal
        return min((appraisal.cost(each) for each in appraisal.regrets if each != move), default=0)

    @property
    def _beliefs(self) -> CardBeliefs:
        assert isinstance(self._outlook, CardOutlook), "only games of named cards have claims"
        return self._outlook.beliefs

    def _cost_of_claim(self, claim: Claim) -> float:
        if self.odds(claim) == 1:
            return 0
        appraisal = self._appraisal
        considered = appraisal.regrets if self.on_turn else {}
        claims = {move.family: move for move in considered if isinstance(move, Claim)}
        # It is set beside the expert's own claim of that family, or any that the expert would make.
        other = claims.get(claim.family, appraisal.favourite)
        if claims and isinstance(other, Claim):
            return appraisal.cost(other) + max(0, self._risked(claim) - self._risked(other))
        return max(0, self._risked(claim))

    def _risked(self, claim: Claim) -> float:
        """What the family is worth while it stays in play, less what the claim makes of it."""
        rules, beliefs = self.view.rules, self._beliefs
        team = range(team_of(self._outlook.seat), self.view.players, 2)
        ours = [min(1, sum(beliefs.chance(seat, card) for seat in team)) for card in claim.holders]
        right = beliefs.claim_chance(claim)
        safe = max(right, prod(ours)) if rules.misplaced_claim == "void" else right
        in_play = 2 * sum(ours) / len(ours) - 1
        return rules.points(claim.family) * (in_play - right + (1 - safe))
