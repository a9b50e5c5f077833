"""The tables and the company that the network practises with."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import numpy as np

from gofish.engine.deck import Card, Deck, Family
from gofish.engine.errors import RulesError
from gofish.engine.rules import Rules
from gofish.lab.training import opponents
from gofish.lab.training.batch import Batch
from gofish.lab.training.practice import Counts

T = TypeVar("T")

_CLASSIC_GAMES = 448
_VARIANTS = 3
_VARIANT_GAMES = 128

# Repeats make a value more likely.
_PRESETS = (
    *("quick", "tournament", "jokers", "ask-anyone") * 2,
    *("classic", "pairs", "little-fish", "kids", "no-faces"),
)
_LARGER_TABLES = (3, 3, 3, 4, 4, 5, 5, 6, 7, 8)
_HOUSE_RULES: dict[str, Sequence[Any]] = {
    "book_size": (2,),
    "hand_size": (2, 3, 4, 5, 6, 10),
    "pond": (False,),
    "must_hold": (False,),
    "lucky_draw": (False,),
    "after_miss": ("asked",),
    "refill": ("one",),
    "ending": ("pond-and-hand", "first-out"),
    "scoring": ("tournament",),
    "jokers": (True,),
}
_COMPANY = {
    opponents.REGULAR: 0.48,
    opponents.NETWORK: 0.2,
    opponents.RANDOM: 0.04,
    opponents.BEGINNER: 0.04,
    opponents.DISTRACTED: 0.06,
    opponents.LIKELIEST: 0.08,
    opponents.SECRETIVE: 0.1,
}


def round_of_games(two_players: bool, rng: np.random.Generator) -> Iterator[Batch]:
    """The classic game, which most people play, and a few others."""
    yield Batch(Rules(), _company(_CLASSIC_GAMES, 2 if two_players else 4, rng), rng)
    for _ in range(_VARIANTS):
        players = 2 if two_players else _pick(_LARGER_TABLES, rng)
        rules = _variant(players, rng)
        games = _VARIANT_GAMES * 52 // max(len(rules.cards), 52)
        yield Batch(rules, _company(games, players, rng), rng)


def _variant(players: int, rng: np.random.Generator) -> Rules:
    while True:
        preset, options = _pick(_PRESETS, rng), {}
        if rng.random() < 0.5:
            preset = "classic"
            for name, values in _HOUSE_RULES.items():
                if rng.random() < 0.2:
                    options[name] = _pick(values, rng)
            if rng.random() < 0.4:
                options["deck"] = plain_deck(int(rng.integers(4, 25)), int(rng.integers(2, 7)))
        with suppress(RulesError):
            return Rules.preset(preset, **options).for_players(players)


def plain_deck(families: int, size: int) -> Deck:
    return Deck(
        "Practice",
        tuple(
            Family(f"f{n}", f"Family {n}", tuple(Card(f"f{n}-{m}", "Card") for m in range(size)))
            for n in range(families)
        ),
    )


def _company(games: int, players: int, rng: np.random.Generator) -> Counts:
    """The network has a seat in each game. Most tables have one other style, and some a mix."""
    styles = rng.choice(list(_COMPANY), (games, players), p=list(_COMPANY.values()))
    styles = np.where(rng.random((games, 1)) < 0.7, styles[:, :1], styles)
    styles[np.arange(games), rng.integers(players, size=games)] = opponents.NETWORK
    return styles


def _pick(values: Sequence[T], rng: np.random.Generator) -> T:
    return values[int(rng.integers(len(values)))]
