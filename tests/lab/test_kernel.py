"""The kernel is a second copy of the rules and of two bots. These hold it to the first."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from gofish import Ask, Card, Deck, Family, Game, Rules, RulesError, make_bot
from gofish.bots.bot import next_bot_move
from gofish.engine import settle
from gofish.engine.presets import PRESETS
from gofish.lab import simulate
from gofish.lab.kernel import compiling, duel, events, matches, setup
from gofish.lab.kernel.tables import Tables
from gofish.lab.match import Match
from gofish.lab.tally import ENDINGS
from tests.helpers import steps, tables
from tests.lab.kernel_moves import columns_of

bot_names = st.sampled_from(["random", "regular"])
seeds = st.integers(-(2**65), 2**65)


def deck_of(families, size):
    """Some ids are ranks, out of their usual order, so that tournament scoring applies."""
    ids = [f"f{number}" for number in range(families)]
    for place, rank in zip((families // 2, 1, 0, families - 1), "JQKA", strict=True):
        ids[place % families] = rank
    cards = {each: [Card(f"{each}-{n}", each) for n in range(size)] for each in ids}
    return Deck("Test", [Family(each, each, cards[each]) for each in ids])


def logged(game, as_duel):
    """A game's moves as the kernel logs them."""
    rules, words = game.rules, []
    lasts = setup.setup_of(rules, game.players)["last_card"][0].tolist()
    for seat, move, _ in game.moves:
        kind, seat, target, family, member, holders = columns_of(rules, seat, move)
        card = lasts[family] + 1 - rules.deck.family_size + member
        said = sum(holder << events.HOLDER_BITS * n for n, holder in enumerate(holders))
        word = events.pack(kind, seat, target, card * (kind != events.PASS), said)
        words.append(seat << 12 | target << 8 | family if as_duel else word)
    return words


def assert_same_games(match, start=0, count=1):
    games = {}
    for deal in range(count):
        for seating, (deck_seed, entrants, bot_seeds) in enumerate(match.games_of(start + deal)):
            game = games[seating, deal] = Game(match.rules, match.players, seed=deck_seed)
            names = [match.entrants[entrant].name for entrant in entrants]
            bots, mover = dict(enumerate(map(make_bot, names, bot_seeds))), None
            while chosen := next_bot_move(game.view, bots, mover):
                mover, move = chosen
                game.play(move, mover)
    room = max(game.move_count for game in games.values()) + len(match.rules.cards)
    for as_duel in {False, duel.takes(match)}:
        outcomes, log = matches.play_logged(match, start, count, room, as_duel=as_duel)
        for (seating, deal), game in games.items():
            assert [*filter(None, log[seating, :, deal].tolist())] == logged(game, as_duel)
            assert tuple(outcomes.scores[seating, :, deal]) == game.scores
            assert outcomes.winners[seating, deal] == sum(1 << seat for seat in game.winners)
            assert outcomes.asks[seating, deal] == sum(type(m.move) is Ask for m in game.moves)
            assert ENDINGS[outcomes.endings[seating, deal]] == game.view(None).ending
    return games.values()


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


@settings(max_examples=30)
@given(
    tables(teams=True) | tables(ask_for="card"),
    st.none() | st.tuples(st.integers(2, 14), st.integers(2, 6)),
    st.lists(bot_names, min_size=1, max_size=2),
    seeds,
)
def test_it_plays_the_engines_moves_with_named_cards(table, shape, bots, seed):
    deck = deck_of(*shape) if shape else table[0].deck
    assert_same_games(match_on(deck, *table, bots, seed))


def test_it_guesses_and_passes_as_the_engines_bots_do():
    rules = Rules.preset("literature", deck=deck_of(4, 6))
    games = assert_same_games(Match.of(["regular"], rules, 8, 1), count=12)
    happened = [event for game in games for event in game.view(None).events]
    assert {event.team for event in happened if event.type == "claim"} == {0, 1, None}
    assert any(event.type == "pass" for event in happened)


def test_it_weighs_bluffs_and_earned_passes_as_the_engines_bots_do():
    rules = Rules.preset("literature", deck=deck_of(4, 6), ask_own=True, after_claim="team")
    assert_same_games(Match.of(["regular"], rules, 6, 1), count=6)


def public_events(game, start):
    """The engine's events as (kind, seat, family, count), the deal's from the first seat on."""
    deck, found = game.rules.deck, []
    family_of = {what: n for n, (f, cs) in enumerate(deck.cards_of.items()) for what in (f, *cs)}
    for event in game.view(None).events[start:]:
        if event.type == "ask":
            asked = family_of[event.what]
            found.append((events.ASK, event.seat, asked, len(event.cards)))
        elif event.type == "draw":
            kind = events.DEALT if event.reason == "deal" else events.DREW
            ruled_out = asked if event.reason == "fish" and game.rules.lucky_draw else -1
            found.append(
                (events.FISHED if event.shown else kind, event.seat, ruled_out, event.count)
            )
        elif event.type in ("book", "spare"):
            kind = events.BOOK if event.type == "book" else events.SPARE
            naturals = sum(card in family_of for card in event.cards)
            found.append((kind, event.seat, family_of[event.family], naturals))
        elif event.type == "claim":
            found += [(events.SHOWN, seat, family_of[c], 1) for c, seat in event.actual.items()]
    return found


@settings(max_examples=25)
@given(tables(), st.integers(0, 2**32), st.integers(0, 7))
def test_stepped_it_has_the_engines_hands_and_events_after_every_move(table, seed, first):
    rules, players = table
    game, only = Game(rules, players, seed=seed, first=first % players), np.array([0])
    stepped, told = Tables(rules, players, np.array([seed]), np.array([game.first])), 0
    moves = steps(game, "random", seed)
    while True:
        chosen = next(moves, None)
        assert public_events(game, told) == [
            (each.kind, *each.seat, *each.family, *each.count)
            for each in stepped.events()
            if each.kind not in (events.CLAIM, events.PASS)
        ]
        told = len(game.view(None).events)
        hands, jokers = stepped.hands(only)[0], stepped.jokers(only)[0]
        for seat in range(players):
            naturals = [rules.cards[place] for place in np.flatnonzero(hands[seat])]
            hand = game.view(seat).hand
            assert (tuple(naturals), len(naturals) + jokers[seat]) == (
                hand[: len(naturals)],
                len(hand),
            )
        assert tuple(stepped.scores[0]) == game.scores
        assert len(stepped.playing()) == (not game.over)
        if not chosen:
            break
        assert stepped.turn[0] == game.turn
        columns = columns_of(rules, *chosen)
        stepped.play(only, stepped.moves(*(np.array([each], int) for each in columns)))
    assert stepped.winners[0] == sum(1 << seat for seat in game.winners)


def test_an_option_or_a_value_that_a_path_doesnt_know_is_declined(monkeypatch):
    match = Match.of(["random"], Rules(refill="one"), 2, 1)
    assert duel.takes(match)
    monkeypatch.delitem(duel.KNOWN, "refill")
    assert not duel.takes(match)
    monkeypatch.setitem(setup.KNOWN, "refill", ("hand",))
    result = simulate(["random"], match.rules, games=1)
    assert (result.engine, result.why_plain) == ("plain", "the kernel doesn't know refill=one")
    with pytest.raises(RulesError, match="refill=one"):
        setup.setup_of(match.rules, 2)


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
    assert duel.takes(match)
    assert_same_games(match)
    # Its lanes must not disturb each other, which takes more deals than the engine has time for.
    in_lanes, in_turn = (
        matches.play_logged(match, 5, 35, 0, as_duel=way)[0] for way in (True, False)
    )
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
    assert ENDINGS.index("stall") in matches.play_deals(match, 0, 4).endings
    assert_same_games(match, count=4)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_seed_gives_one_result_on_either_engine(preset):
    compiled, plain = (
        simulate(["regular", "random"], preset, games=4, seed=3, jobs=1, engine=engine)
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
    assert compiling.entry(double)(21) == 42


def test_its_cache_is_renamed_when_any_of_its_files_changes(monkeypatch, tmp_path):
    def cache_name():
        return compiling.entry(lambda: None)._cache._impl.filename_base

    monkeypatch.setattr(compiling, "__file__", str(tmp_path / "compiling.py"))
    callee = tmp_path / "bots" / "callee.py"
    callee.parent.mkdir()
    callee.write_text("LIMIT = 1")
    before = cache_name()
    assert cache_name() == before
    callee.write_text("LIMIT = 2")
    assert cache_name() != before
