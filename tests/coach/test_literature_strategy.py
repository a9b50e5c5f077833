"""The benchmark's teams do what the strategy page says that they do."""

import pytest

from benchmarks.literature_strategy import ADVICE, Player, Style
from gofish import Ask, Claim
from tests.helpers import ask, stacked


def choices(game, style):
    return {Player(style, seed).choose(game.view(game.turn)) for seed in range(25)}


def ana_has_won_a_club():
    """Sam has shown low clubs, and so could take it back. Ana's longest half-suit is high clubs."""
    game = stacked(
        "2C 9C 10C JC QC 2D 3D 9D 10D 2H 3H 9H", "3C 4C", "5C", "6C 7C", preset="literature"
    )
    ask(game, "3 6C", "1 7C", "0 5C")
    return game


@pytest.mark.parametrize(
    ("advice", "families", "targets"),
    [
        ("longest", {"high-C"}, {1, 3}),
        ("already-shown", {"low-C"}, {1, 3}),
        ("fellow-asker", {"low-C"}, {1}),
        ("large-hands", None, {1}),
        ("harmless", None, {3}),
    ],
)
def test_habits_choose_among_the_asks(advice, families, targets):
    game = ana_has_won_a_club()
    asks = choices(game, ADVICE[advice])
    assert {each.target for each in asks} == targets
    asked = {game.rules.deck.family_of[each.what] for each in asks}
    assert asked == families if families else len(asked) > 1


def test_a_sure_claim_is_made_at_once_unless_it_is_hoarded():
    game = stacked("2C 3C 4C 5C 6C 7C 9D", "", "", "", preset="literature")
    assert set(map(type, choices(game, Style()))) == {Claim}
    assert set(map(type, choices(game, ADVICE["hoard-claims"]))) == {Ask}
