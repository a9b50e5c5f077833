"""The expert's playouts, its search, and its chances of winning."""

from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings

from gofish import Ask, Game, Rules, RulesError, make_bot, sample_game, win_chances
from gofish.bots.expert.by_family.notes import Notes
from gofish.bots.expert.by_family.player import FamilyExpert, position
from gofish.bots.expert.by_family.playouts import Worlds
from gofish.bots.expert.by_family.search import is_endgame, sample_worlds
from tests.helpers import ask, games, ranks, stacked, steps

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def seen(game):
    view = game.view(game.turn)
    return position(view, Notes(view))


def as_world(game):
    view = game.view(None)
    notes, family_of = Notes(view), game.rules.deck.family_of
    hands = [notes.count(game.view(seat).hand).astype(int) for seat in range(game.players)]
    order = [notes.column[family_of[card]] for card in reversed(game.order)]
    parts = hands, order, view.pond_size, game.turn, notes.unlaid, np.float32(game.scores)
    parts += notes.marks, notes.habits, False
    return Worlds(game.rules, *(np.array([part]) for part in parts)), notes.column


@settings(max_examples=30)
@given(games(ask_for="family", jokers=False, pair_with="same"))
def test_playouts_keep_to_the_engine_and_the_notes(game):
    world, column = as_world(game)
    for seat, move in islice(steps(game, "regular"), 150):
        assert not world.over[0]
        if game.move_count % 4 == 0:
            for ours, theirs in zip(world.positions(), seen(game), strict=True):
                np.testing.assert_allclose(ours, theirs, atol=1e-4)
        assert world.turn[0] == seat
        world.ask(np.array([move.target - seat]), np.array([column[move.what]]))
    if game.over and game.moves:
        assert (world.over[0], tuple(world.scores[0])) == (True, game.scores)


def endgames(players):
    for seed in range(99):
        game = Game(Rules(), players, seed=seed)
        for _ in steps(game, "random", seed):
            if len(game.view(game.turn).legal_moves) > 2 and is_endgame(seen(game), game.rules):
                yield game
                break


@pytest.mark.parametrize("players", [3, 4])
def test_sampled_worlds_look_as_the_real_one_does(players):
    game = next(endgames(players))
    worlds = sample_worlds(seen(game), game.rules, 20, np.random.default_rng(1))
    for ours, theirs in zip(worlds.positions(), seen(game), strict=True):
        assert (ours == theirs).all()
    in_pond = (worlds.order[..., None] == np.arange(14)).sum(axis=1)
    assert (worlds.hands.sum(axis=1) + in_pond == worlds.unlaid).all()
    assert len(np.unique(worlds.order, axis=0)) > 1


def test_hidden_cards_do_not_steer_the_search():
    game = next(endgames(4))
    twins = [game, *(sample_game(game.view(game.turn), seed) for seed in range(3))]
    assert len({tuple(twin.view(n).hand for n in range(4)) for twin in twins}) > 1
    assert len({make_bot("expert", 1).choose(twin.view(game.turn)) for twin in twins}) == 1


def test_the_search_sometimes_overrules_the_network():
    def overruled(game):
        view = game.view(game.turn)
        liking = FamilyExpert().preferences(view)
        return liking[FamilyExpert(1).choose(view)] < max(liking.values()) / 3

    assert any(map(overruled, islice(endgames(4), 30)))


@pytest.mark.parametrize("preset", ["classic", "jokers", "happy-families", "canadian-fish"])
def test_every_candidate_is_legal_and_has_a_chance(preset):
    game = Game(Rules.preset(preset), seed=1)
    for _ in islice(steps(game, "regular"), 0, None, 15):
        chances = win_chances(game.view(game.turn))
        assert chances == win_chances(game.view(game.turn)) != {}
        for move, chance in chances.items():
            game.check(move)
            assert 0 <= chance <= 1
        assert win_chances(game.view((game.turn + 1) % game.players)) == {}


def test_a_lead_that_cannot_be_caught_is_a_certain_win():
    game = stacked("AC AD AH 2C 2D 2H", "AS 2S 3C 3D 4C 4D", deck=ranks("A 2 3 4"), pond="3H")
    before = win_chances(game.view(0))[Ask(1, "A")]
    ask(game, "1 A")
    assert 0.4 < before < 1
    game = stacked("AC AD AH 2C 2D", "AS 2H 2S 3C 3D", deck=ranks("A 2 3"))
    ask(game, "1 A", "1 2")
    assert set(win_chances(game.view(0)).values()) == {1}


def test_playouts_decline_an_option_that_they_dont_know():
    with pytest.raises(RulesError, match="pair_with=partner"):
        as_world(Game(Rules.preset("make-ten"), 3, seed=1))
