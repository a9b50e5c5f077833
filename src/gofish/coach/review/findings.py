"""Following each certainty that a player had, from the move when it arose to what became of it.

Good players put off sure hits and claims, and make asks that can't hit, on purpose. So these are
reported as facts, and a mistake is only this: a point was there for certain, and was then lost.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gofish.coach.clues import (
    facts_about,
    family_asked,
    is_bluff,
    own_cards,
    placings,
    proof_of_hit,
)
from gofish.coach.reasons import HasCards, Lacks, Reason
from gofish.coach.review.model import FindingKind, Outcome
from gofish.coach.review.outlook import Hands, Outlook
from gofish.engine.events import BookEvent, ClaimEvent, Event
from gofish.engine.moves import Ask, Move
from gofish.engine.rules import Rules
from gofish.engine.view import team_of


@dataclass(slots=True, eq=False)
class Case:
    """A finding in the making. `passed` lists the moves at which the player did something else.

    `last_point` is the last of them at which a sure hit would have scored, with the proof of the
    hit as it then stood. `scored` says who got that point instead, and when.
    """

    kind: FindingKind
    seat: int
    step: int
    what: str
    family: str
    target: int | None
    reasons: list[Reason]
    passed: list[int] = field(default_factory=list)
    last_point: tuple[int, Reason] | None = None
    outcome: Outcome | None = None
    closed: int | None = None
    closed_by: int | None = None
    scored: tuple[int, int] | None = None

    @property
    def mistake(self) -> bool:
        if self.kind == "deducible-claim":
            return self.outcome == "lost" and bool(self.passed)
        return self.outcome == "lost" and None not in (self.last_point, self.scored)


class Findings:
    """Tell it what each seat could see `before` each move, and what came `after`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._cases: list[Case] = []
        self._hits: dict[tuple[int, Ask], Case] = {}
        self._claims: dict[tuple[int, str], Case] = {}
        self._books: list[tuple[int, BookEvent]] = []

    def before_ask(self, step: int, outlook: Outlook, ask: Ask) -> None:
        sure_hits = outlook.sure_hits()
        if ask not in sure_hits:
            for sure in sure_hits:
                self._note_passed(step, outlook, sure)
        in_earnest = ask in outlook.view.legal_moves and not is_bluff(outlook.view, ask)
        if in_earnest and outlook.chance(ask) == 0 and not outlook.is_hopeless():
            self._note_hopeless(step, outlook, ask)

    def before_any_move(self, step: int, outlook: Outlook) -> None:
        seat = outlook.seat
        unnoted = (each for each in outlook.view.claimable if (seat, each) not in self._claims)
        for claim in outlook.sure_claims(unnoted):
            elsewhere = {card: holder for card, holder in claim.holders.items() if holder != seat}
            reasons: list[Reason] = [*placings(outlook.ledger, elsewhere)]
            case = Case("deducible-claim", seat, step, claim.family, claim.family, None, reasons)
            self._claims[seat, claim.family] = case
            self._cases.append(case)

    def after(
        self, step: int, seat: int, move: Move, chosen: bool, events: Sequence[Event], hands: Hands
    ) -> None:
        """A move that was not `chosen` by its seat's player doesn't count against them."""
        for event in events:
            if isinstance(event, BookEvent):
                self._books.append((step, event))
            elif isinstance(event, ClaimEvent):
                self._close_claims(step, event, chosen)
        if chosen and isinstance(move, Ask):
            for case in self._claims.values():
                if case.seat == seat:
                    case.passed.append(step)
        for (asker, ask), case in list(self._hits.items()):
            if (asker, ask) == (seat, move):
                case.outcome = "taken"
            elif not self._still_there(case, hands):
                case.outcome = "lost"
            else:
                continue
            case.closed, case.closed_by = step, seat
            del self._hits[asker, ask]

    def cases(self) -> list[Case]:
        """In the order of their moves. A mistake belongs to the last move that could mend it."""
        for case in (*self._hits.values(), *self._claims.values()):
            case.outcome = "left"
        for case in self._cases:
            if case.kind == "sure-hit-passed":
                case.scored = self._scored_by_another(case)
            if case.mistake and case.last_point:
                case.step, case.reasons[0] = case.last_point
            elif case.mistake:
                case.step = case.passed[-1]
        return sorted(self._cases, key=lambda case: case.step)

    def _note_hopeless(self, step: int, outlook: Outlook, ask: Ask) -> None:
        view = outlook.view
        proofs = [
            fact
            for fact in facts_about(view, outlook.ledger, ask)
            if isinstance(fact, HasCards) or (isinstance(fact, Lacks) and not fact.drawn)
        ]
        reasons: list[Reason] = [proofs[0] if proofs else Lacks(ask.target, ask.what, "deduced")]
        family = family_asked(view, ask)
        self._cases.append(
            Case("could-not-hit", outlook.seat, step, ask.what, family, ask.target, reasons)
        )

    def _note_passed(self, step: int, outlook: Outlook, sure: Ask) -> None:
        view, seat = outlook.view, outlook.seat
        own = own_cards(view, outlook.ledger, sure)
        if not own.makes_book and not self._rules.must_hold:
            return  # anyone could take the cards back, so a hint may leave them too
        proof: Reason = proof_of_hit(view, outlook.ledger, sure)
        case = self._hits.get((seat, sure))
        if case is None:
            family = family_asked(view, sure)
            case = Case("sure-hit-passed", seat, step, sure.what, family, sure.target, [proof])
            self._hits[seat, sure] = case
            self._cases.append(case)
        case.passed.append(step)
        # Where an empty hand ends the game, leaving a book unmade may be the way to play on.
        sizes, most = view.hand_sizes, self._rules.deck.family_size
        may_end = self._rules.ending != "all-books" and min(sizes[seat], sizes[sure.target]) < most
        if own.makes_book and self._rules.points(own.family) and not may_end:
            case.last_point = step, proof

    def _still_there(self, case: Case, hands: Hands) -> bool:
        assert case.target is not None
        cards = self._rules.deck.cards_of[case.family]
        wanted = {case.what} if case.what in cards else set(cards)
        needed = self._rules.deck.cards_of[self._rules.needed_for(case.what)]
        may_ask = not self._rules.must_hold or not set(needed).isdisjoint(hands[case.seat])
        return may_ask and not wanted.isdisjoint(hands[case.target])

    def _scored_by_another(self, case: Case) -> tuple[int, int] | None:
        """Who next laid a book of the family, and when, unless the player laid one after all."""
        named = case.family, self._rules.pairs_with(case.family)
        later = [
            (book.seat, step)
            for step, book in self._books
            if step >= case.step and book.family in named
        ]
        return later[0] if later and all(seat != case.seat for seat, _ in later) else None

    def _close_claims(self, step: int, claim: ClaimEvent, chosen: bool) -> None:
        for key in [key for key in self._claims if key[1] == claim.family]:
            case = self._claims.pop(key)
            case.closed, case.closed_by = step, claim.seat
            ours = team_of(case.seat)
            if claim.team != ours:
                case.outcome = "lost"
            elif claim.seat == case.seat:
                case.outcome = "taken"
            else:
                case.outcome = "teammate" if team_of(claim.seat) == ours else "gift"
            if case.outcome == "lost" and claim.seat == case.seat and chosen:
                case.passed.append(step)
            elif case.outcome in ("teammate", "gift") and case.step == step:
                self._cases.remove(case)  # somebody else was merely quicker
