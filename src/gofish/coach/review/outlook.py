"""What one seat could know at one moment, and the clues that it had for a move."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property

from gofish.bots.knowledge import hit_chances
from gofish.bots.knowledge.by_card.chances import CardBeliefs
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.bots.knowledge.by_card.evidence import Evidence
from gofish.coach.clues import (
    certainty_of,
    facts_about,
    facts_elsewhere,
    is_bluff,
    own_cards,
    placings,
)
from gofish.coach.ledger import Ledger
from gofish.coach.reasons import Bluff, Chance, HandSize, Reason
from gofish.engine.moves import Ask, Claim, Move
from gofish.engine.view import View, team_of

Hands = Sequence[Sequence[str]]


class Outlook(ABC):
    """Every answer follows from the view alone.

    The real `hands` only spare work: what is false can't be certain, so it needs no proving.
    """

    def __init__(self, view: View, ledger: Ledger, hands: Hands) -> None:
        assert view.seat is not None
        self.view, self.seat, self.ledger = view, view.seat, ledger
        self._hands = hands

    @abstractmethod
    def chance(self, ask: Ask) -> float | None:
        """The chance that a legal ask hits, if it is worked out."""

    def _is_sure(self, ask: Ask) -> bool:
        return self.chance(ask) == 1

    def _sure_claims(self, families: list[str]) -> Iterable[Claim]:
        return ()

    def _claim_clues(self, claim: Claim) -> list[Reason]:
        return []

    def sure_hits(self) -> list[Ask]:
        return [ask for ask in self._asks() if self._would_hit(ask) and self._is_sure(ask)]

    def is_hopeless(self) -> bool:
        """Whether the seat could tell that none of its asks would hit."""
        asks = self._asks()
        return not any(map(self._would_hit, asks)) and all(self.chance(ask) == 0 for ask in asks)

    def sure_claims(self, families: Iterable[str]) -> Iterable[Claim]:
        ours = {card for hand in self._hands[team_of(self.seat) :: 2] for card in hand}
        whole = [each for each in families if ours.issuperset(self.view.rules.deck.cards_of[each])]
        return self._sure_claims(whole) if whole else ()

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
            return self._claim_clues(move)
        if not isinstance(move, Ask) or move not in self.view.legal_moves:
            return []
        if is_bluff(self.view, move):
            return [Bluff(self.seat)]
        own, chance = own_cards(self.view, self.ledger, move), self.chance(move)
        return [own] if chance is None else [own, Chance(move.target, move.what, chance)]

    def _asks(self) -> list[Ask]:
        return [move for move in self.view.legal_moves if isinstance(move, Ask)]

    def _would_hit(self, ask: Ask) -> bool:
        wanted = self.view.rules.deck.cards_of.get(ask.what, (ask.what,))
        return any(card in self._hands[ask.target] for card in wanted)


class FamilyOutlook(Outlook):
    @cached_property
    def _chances(self) -> dict[Ask, float]:
        return hit_chances(self.view)

    def chance(self, ask: Ask) -> float:
        return self._chances[ask]


class CardOutlook(Outlook):
    """`evidence` is the seat's own, kept from move to move to save rereading its events."""

    def __init__(self, view: View, ledger: Ledger, hands: Hands, evidence: Evidence) -> None:
        super().__init__(view, ledger, hands)
        self._evidence = evidence

    @cached_property
    def beliefs(self) -> CardBeliefs:
        return CardBeliefs(self.view, self._evidence)

    def chance(self, ask: Ask) -> float:
        return self.beliefs.chance(ask.target, ask.what)

    def _is_sure(self, ask: Ask) -> bool:
        return self.beliefs.must_hold(ask.target, ask.what)

    def _sure_claims(self, families: list[str]) -> Iterable[Claim]:
        return self.beliefs.sure_claims(self.seat, families)

    def _claim_clues(self, claim: Claim) -> list[Reason]:
        return [certainty_of(self.view, claim, self.beliefs.must_hold)]


class QuickOutlook(Outlook):
    """No odds, and only the certainties that play showed plainly: little work at any size.

    `deduction` is the seat's own, where asks are for named cards.
    """

    def __init__(
        self, view: View, ledger: Ledger, hands: Hands, deduction: Deduction | None
    ) -> None:
        super().__init__(view, ledger, hands)
        self._kept = deduction

    @cached_property
    def _deduction(self) -> Deduction | None:
        if self._kept:
            self._kept.update(self.view)
        return self._kept

    def chance(self, ask: Ask) -> float | None:
        if self._deduction:
            sure = self._deduction.holder(ask.what) == ask.target
            hopeless = not self._deduction.may_hold(ask.target, ask.what)
        else:
            lacks = self.ledger.lacks(ask.target, ask.what)
            sure = self.ledger.holds(ask.target, ask.what) is not None
            hopeless = lacks is not None and not lacks.drawn
        return 1.0 if sure else 0.0 if hopeless else None

    def _sure_claims(self, families: list[str]) -> Iterable[Claim]:
        return self._deduction.sure_claims(self.seat, families) if self._deduction else ()


class Outlooks:
    """Makes one game's outlooks, move after move."""

    def __init__(self, dealt: Sequence[View], ledger: Ledger, quick: bool) -> None:
        self._ledger, self._quick = ledger, quick
        by_card = dealt[0].rules.ask_for == "card"
        self._evidence = [Evidence(view) for view in dealt if by_card and not quick]
        self._deductions = [Deduction(view) if by_card and quick else None for view in dealt]

    def of(self, view: View, hands: Hands) -> Outlook:
        assert view.seat is not None
        if self._quick:
            return QuickOutlook(view, self._ledger, hands, self._deductions[view.seat])
        if self._evidence:
            return CardOutlook(view, self._ledger, hands, self._evidence[view.seat])
        return FamilyOutlook(view, self._ledger, hands)
