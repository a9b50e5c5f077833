"""Stacked games in which something is known to be there to find."""

from tests.coach.truth import NAMES
from tests.helpers import ask, stacked


def sam_has_shown_a_seven(ana="7C 7D 7H 2C", **options):
    """Ana is on turn, at move 3."""
    game = stacked(ana, "7S KC KD 3C", "4C 4D 5C 5D", pond="9C 9D 9H 9S 8C", first=1, **options)
    game.meta["names"] = NAMES[:3]
    ask(game, "2 7", "0 4")
    return game


def ana_has_lost_the_sevens():
    """She passed over the sure hit at move 3, and Sam made the book at move 4."""
    game = sam_has_shown_a_seven()
    ask(game, "1 2", "0 7")
    return game


def lee_has_won_the_last_low_clubs(preset="literature", **options):
    """Ana is on turn, at move 6. Unlike Lee, she can place all six."""
    hands = "2C 3C 4C 5C 9D", "7C 9H", "6C 9S", "10D 10H 10S"
    game = stacked(*hands, preset=preset, first=2, **options)
    game.meta["names"] = NAMES[:4]
    ask(game, "1 7C", "1 10S", "2 10H", "1 10S", "0 10H")
    return game


def ana_has_passed_over_a_claim():
    game = lee_has_won_the_last_low_clubs()
    ask(game, "1 JD")
    return game
