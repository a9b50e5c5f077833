"""The kernel is a second copy of the rules and of two bots. These hold it to the first."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from gofish import Card, Deck, Family, Game, Rules, RulesError, make_bot
from gofish.engine import settle
from gofish.engine.presets import PRESETS
from gofish.lab import kernel, simulate
from gofish.lab.kernel import setup
from gofish.lab.match import Match
from gofish.lab.tally import ENDINGS
from tests.helpers import tables

BY_FAMILY = [name for name in PRESETS if Rules.preset(name).ask_for == "family"]
bot_names = st.sampled_from(["random", "regular"])
seeds = st.integers(-(2**65), 2**65)


def deck_of(families, size):
    """Some ids are ranks, out of their usual order, so that tournament scoring applies."""
    ids = [f"f{number}" for number in range(families)]
    for place, rank in zip((families // 2, 1, 0, families - 1), "JQKA", strict=True):
        ids[place % families] = rank
    cards = {each: [Card(f"{each}-{n}", each) for n in range(size)] for each in ids}
    return Deck("Test", [Family(each, each, cards[each]) for each in ids])


def assert_same_games(match, start=0, count=1):
    paths = [False, True] if kernel.fits_duel(match) else [False]
    traces = [kernel.trace_deals(match, start, count, as_duel=as_duel) for as_duel in paths]
    for deal in range(count):
        for seating, (deck_seed, entrants, bot_seeds) in enumerate(match.games_of(start + deal)):
            game = Game(match.rules, match.players, seed=deck_seed)
            names = [match.entrants[entrant].name for entrant in entrants]
            bots = list(map(make_bot, names, bot_seeds))
            while not game.over:
                game.play(bots[game.turn].choose(game.view(game.turn)))
            for outcomes, moves in traces:
                assert moves[seating][deal] == [(each.seat, each.move) for each in game.moves]
                assert tuple(outcomes.scores[seating, :, deal]) == game.scores
                assert outcomes.winners[seating, deal] == sum(1 << seat for seat in game.winners)
                assert outcomes.asks[seating, deal] == game.move_count
                assert ENDINGS[outcomes.endings[seating, deal]] == game.view(None).ending


def match_on(deck, rules, players, bots, seed):
    try:
        pairs = None if deck.family_size % 2 else rules.book_size
        return Match.of(bots, replace(rules, deck=deck, book_size=pairs), players, seed)
    except RulesError:
        reject()


@settings(max_examples=120)
@given(tables(ask_for="family"), st.lists(bot_names, min_size=1, max_size=2), seeds)
def test_it_plays_the_engines_moves_under_any_options(table, bots, seed):
    rules, players = table
    assert_same_games(Match.of(bots, rules, players, seed), start=seed % 10**12)


@settings(max_examples=80)
@given(tables(ask_for="family"), st.integers(1, 35), st.integers(2, 6), bot_names, seeds)
def test_it_plays_the_engines_moves_with_any_deck(table, families, size, bot, seed):
    assert_same_games(match_on(deck_of(families, size), *table, [bot], seed))


@settings(max_examples=200)
@given(
    tables(ask_for="family", jokers=False),
    st.integers(1, 16),
    st.integers(2, 6),
    st.lists(bot_names, min_size=2, max_size=2),
    seeds,
)
def test_the_two_player_path_plays_the_engines_moves(table, families, size, bots, seed):
    match = match_on(deck_of(families, size), table[0], 2, bots, seed)
    assert kernel.fits_duel(match)
    assert_same_games(match)
    # Its lanes must not disturb each other, which takes more deals than the engine has time for.
    in_lanes, in_turn = (kernel.trace_deals(match, 5, 35, as_duel=way)[0] for way in (True, False))
    assert all(map(np.array_equal, in_lanes, in_turn))


@pytest.mark.parametrize(
    ("families", "size", "players", "options"),
    [
        (200, 6, 2, {"jokers": True, "book_size": 2}),
        (200, 2, 3, {"pond": False, "scoring": "tournament"}),
        (16, 6, 2, {"must_hold": False, "hand_size": 47}),
        (17, 6, 2, {}),
        (32, 6, 8, {"jokers": True, "scoring": "tournament"}),
    ],
)
def test_it_plays_the_engines_moves_at_its_limits(families, size, players, options):
    rules = Rules(deck=deck_of(families, size), **options)
    assert_same_games(Match.of(["regular"], rules, players, 1))


@pytest.mark.parametrize("book_size", [None, 2])
def test_it_spends_jokers_as_the_engine_does(book_size):
    rules = Rules(deck=deck_of(6, 4), jokers=True, scoring="tournament", book_size=book_size)
    assert_same_games(Match.of(["regular"], rules, 3, 1), count=40)


def test_it_stalls_when_the_engine_does(monkeypatch):
    for module in (settle, setup):
        monkeypatch.setattr(module, "STALL_LIMIT", 6)
    match = Match.of(["random"], Rules(must_hold=False), 5, 1)
    assert ENDINGS.index("stall") in kernel.play_deals(match, 0, 4).endings
    assert_same_games(match, count=4)


@pytest.mark.parametrize("preset", BY_FAMILY)
def test_a_seed_gives_one_result_on_either_engine(preset):
    compiled, plain = (
        simulate(["regular", "random"], preset, games=10, seed=3, jobs=1, engine=engine)
        for engine in ("auto", "plain")
    )
    assert (compiled.engine, plain.engine) == ("kernel", "plain")
    assert (
        replace(compiled, seconds=plain.seconds, engine="plain", why_plain=plain.why_plain) == plain
    )


def test_it_still_compiles_with_nowhere_to_keep_its_cache(monkeypatch):
    def double(number):
        return 2 * number

    monkeypatch.setattr("numba.core.caching.CacheImpl._locator_classes", [])
    assert setup.entry(double)(21) == 42


def test_its_cache_is_renamed_when_any_of_its_files_changes(monkeypatch, tmp_path):
    def cache_name():
        return setup.entry(lambda: None)._cache._impl.filename_base

    monkeypatch.setattr(setup, "__file__", str(tmp_path / "setup.py"))
    (tmp_path / "callee.py").write_text("LIMIT = 1")
    before = cache_name()
    assert cache_name() == before
    (tmp_path / "callee.py").write_text("LIMIT = 2")
    assert cache_name() != before
