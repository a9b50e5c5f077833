"""The bot that asks for anything."""

from gofish.bots.careless import CarelessBot
from gofish.engine.moves import Claim, Move
from gofish.engine.view import View, team_of

_CLAIM_CHANCE = 0.03


class RandomBot(CarelessBot):
    def _choose_carelessly(self, view: View) -> Move | None:
        if view.seat != view.turn:
            return None
        if view.claimable and (claim := self._maybe_claim(view)):
            return claim
        return self._rng.choice(view.legal_moves)

    def _maybe_claim(self, view: View) -> Claim | None:
        seat, cards_of = view.turn, view.rules.deck.cards_of
        hand = set(view.hand)
        for family in view.claimable:
            if hand.issuperset(cards_of[family]):
                return Claim(family, dict.fromkeys(cards_of[family], seat))
        if view.legal_moves and (self._human_partner or not self._rng.chance(_CLAIM_CHANCE)):
            return None
        family = self._rng.choice(view.claimable)
        team = range(team_of(seat), view.players, 2)
        mates = [mate for mate in team if mate != seat and view.hand_sizes[mate]] or [seat]
        return Claim(
            family,
            {card: seat if card in hand else self._rng.choice(mates) for card in cards_of[family]},
        )
