"""The best claim to make when none is certain."""

from collections import Counter
from itertools import product
from math import perm, prod

from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.engine.moves import Claim
from gofish.engine.view import View, team_of


def best_guess(view: View, deduction: Deduction, families: tuple[str, ...]) -> Claim:
    """The likeliest claim among these families, judging by the unknown cards in each hand."""
    placed = Counter(map(deduction.holder, deduction.places))
    room = [size - placed[seat] for seat, size in enumerate(view.hand_sizes)]
    guesses = [_guess(view, deduction, family, room) for family in families]
    return max(guesses, key=lambda guess: guess[0])[1]


def _guess(view: View, deduction: Deduction, family: str, room: list[int]) -> tuple[float, Claim]:
    assert view.seat is not None
    team = range(team_of(view.seat), view.players, 2)
    cards = view.rules.deck.cards_of[family]
    unsure = [card for card in cards if deduction.holder(card) is None]
    asked = [(seat, some) for seat, some in deduction.holds_one_of if some.issubset(cards)]
    options = [[seat for seat in team if deduction.may_hold(seat, card)] for card in cards]

    def weight(holders: dict[str, int]) -> int:
        if not all(any(holders[card] == seat for card in some) for seat, some in asked):
            return 0
        taken = Counter(holders[card] for card in unsure)
        return prod(perm(room[seat], count) for seat, count in taken.items())

    def share_of_team(card: str) -> float:
        seats = [seat for seat in range(view.players) if deduction.may_hold(seat, card)]
        return sum(room[seat] for seat in seats if seat in team) / sum(room[seat] for seat in seats)

    # It takes an ask that may have been a bluff at face value, unless they can't all be true.
    if_honest = [
        [seat for seat in seats if (seat, card) not in deduction.asked_for] or seats
        for card, seats in zip(cards, options, strict=True)
    ]
    for candidates in (if_honest, options):
        ways = [
            dict(zip(cards, seats, strict=True))
            for seats in product(*(seats or [view.seat] for seats in candidates))
        ]
        weights = [weight(holders) for holders in ways]
        if best := max(weights):
            break
    chance = best / sum(weights) * prod(map(share_of_team, unsure)) if best and all(options) else 0
    return chance, Claim(family, ways[weights.index(best)])
