"""The reasons that bear on one move, drawn from the mover's view."""

from collections import Counter
from collections.abc import Callable, Container, Mapping
from typing import TYPE_CHECKING

from gofish.bots.knowledge.public import Source
from gofish.coach.ledger import Ledger
from gofish.coach.reasons import (
    CouldTake,
    Fact,
    Guess,
    HasCards,
    Holds,
    Lacks,
    Own,
    SureClaim,
)
from gofish.engine.moves import Ask, Claim, Move
from gofish.engine.view import View, team_of

if TYPE_CHECKING:
    from gofish.bots.knowledge.by_card.chances import CardBeliefs

_NEGLIGIBLE = 1e-3


def card_beliefs(view: View) -> "CardBeliefs":
    # This needs NumPy, which a game's first prompt shouldn't wait for.
    from gofish.bots.knowledge.by_card.chances import CardBeliefs

    return CardBeliefs(view)


def family_asked(view: View, ask: Ask) -> str:
    return view.rules.deck.family_of.get(ask.what, ask.what)


def is_bluff(view: View, move: Move) -> bool:
    return isinstance(move, Ask) and move.what in view.hand and view.rules.ask_own


def facts_about(view: View, ledger: Ledger, ask: Ask) -> list[Fact]:
    """What public play says of whether the target has what is asked for, weightiest first."""
    family = family_asked(view, ask)
    if place := ledger.place(ask.what):
        return [place]
    lacks = ledger.lacks(ask.target, ask.what) or ledger.lacks(ask.target, family)
    if lacks and not lacks.drawn:
        return [lacks]
    return [fact for fact in (ledger.holds(ask.target, family), lacks) if fact]


def facts_elsewhere(view: View, ledger: Ledger, ask: Ask) -> list[Fact]:
    """What public play says of the same card or family in the hands of third parties."""
    if ledger.place(ask.what):
        return []
    others = (seat for seat in range(view.players) if seat not in (view.seat, ask.target))
    facts = (facts_about(view, ledger, Ask(seat, ask.what)) for seat in others)
    return [each[0] for each in facts if each and not _is_stale(each[0])]


def _is_stale(fact: Fact) -> bool:
    return isinstance(fact, Lacks) and fact.drawn > 0


def proof_of_hit(view: View, ledger: Ledger, ask: Ask) -> Holds | HasCards:
    """The public fact behind an ask that is sure to hit, or else the bare conclusion."""
    if view.rules.ask_for == "card":
        return ledger.place(ask.what) or HasCards(ask.target, (ask.what,), "deduced")
    return ledger.holds(ask.target, ask.what) or Holds(ask.target, ask.what, 1, "deduced")


def own_cards(view: View, ledger: Ledger, ask: Ask) -> Own:
    assert view.seat is not None
    rules, family = view.rules, view.rules.needed_for(ask.what)
    families = [rules.deck.family_of.get(card) for card in view.hand]
    count, wild = families.count(family), families.count(None)
    known = ledger.holds(ask.target, family)
    takes_all = rules.ask_for == "family" and rules.pair_with == "same"
    gain = known.count if known and takes_all else 1
    # A joker's book leaves spares, which can be asked for but never make a book.
    spent = rules.jokers and ledger.unlaid(family) < rules.cards_per_book
    makes_book = not rules.teams and not spent and count + gain + wild >= rules.cards_per_book
    return Own(view.seat, family, count, makes_book)


def is_longest(view: View, own: Own) -> bool:
    held = Counter(view.rules.deck.family_of.get(card) for card in view.hand)
    return 1 < own.count == max(held.values())


def chance_of_drawing_book(
    view: View, ledger: Ledger, ask: Ask, chances: Mapping[Ask, float]
) -> float | None:
    """That the draw after a miss finishes the book asked for, where the hit chances settle it."""
    rules, own = view.rules, own_cards(view, ledger, ask)
    if rules.jokers or rules.pair_with != "same" or own.count + 1 != rules.cards_per_book:
        return None
    missing = ledger.unlaid(own.family) - own.count
    others = [chance for each, chance in chances.items() if each.what == ask.what and each != ask]
    if missing == 1:
        in_pond = max(0, 1 - sum(others) / (1 - chances[ask]))
    elif rules.ask_for == "family" and not any(others):
        in_pond = missing
    else:
        return None
    chance = in_pond / view.pond_size
    # With other hands in question, their chances may be estimates.
    return chance if chance > _NEGLIGIBLE else None


def could_take(
    view: View, ledger: Ledger, seat: int, holders: Container[int] | None = None
) -> CouldTake | None:
    """The named cards that a seat is known to be able to win from those, or the other team."""
    if view.rules.ask_for != "card":
        return None
    if holders is None:
        holders = range(1 - team_of(seat), view.players, 2)
    families = (family for family in view.open_families if ledger.holds(seat, family))
    places = (ledger.place(card) for each in families for card in view.rules.deck.cards_of[each])
    cards = tuple(place.cards[0] for place in places if place and place.seat in holders)
    return CouldTake(seat, cards) if cards else None


def placings(ledger: Ledger, holders: Mapping[str, int]) -> list[HasCards]:
    """Cards whose holders are certain, gathered by holder and by how that came out."""
    groups: dict[tuple[int, Source], list[str]] = {}
    for card, seat in holders.items():
        public = ledger.place(card)
        groups.setdefault((seat, public.source if public else "deduced"), []).append(card)
    return [HasCards(seat, tuple(cards), how) for (seat, how), cards in sorted(groups.items())]


def certainty_of(
    view: View, claim: Claim, must_hold: Callable[[int, str], bool]
) -> SureClaim | Guess:
    assert view.seat is not None
    unsure = tuple(card for card, seat in claim.holders.items() if not must_hold(seat, card))
    if unsure:
        return Guess(view.seat, unsure, forced=view.seat == view.turn and not view.legal_moves)
    return SureClaim(view.seat, claim.family)
