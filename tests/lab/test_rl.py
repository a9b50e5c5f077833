import random

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from gofish import Ask, Claim, Game, IllegalMove, Rules, RulesError, make_bot, rl
from gofish.engine.presets import PRESETS
from gofish.lab import simulate
from gofish.rl.seat import Seat
from tests.helpers import stacked, tables

# PettingZoo warns of observations with masks, except in its own environments.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def dealt(game, **settings):
    table = rl.env(players=game.players, **game.rules.to_dict(), **settings)
    table.reset(options={"order": game.order, "first": game.first})
    return table


def play(table, move):
    for action in table.actions.encode(move, table.game.turn):
        table.step(action)


def fields(table, seat):
    return table.layout.split(table.observe(f"player_{seat}")["observation"])


def same(one, other):
    return all(np.array_equal(one[key], other[key]) for key in ("observation", "action_mask"))


@pytest.mark.parametrize("preset", PRESETS)
def test_it_passes_pettingzoos_own_tests(preset):
    api_test(rl.env(preset), num_cycles=40)
    seed_test(lambda: rl.env(preset), num_cycles=20)


@settings(max_examples=25)
@given(tables(), st.integers(0, 2**32))
def test_masks_are_the_legal_moves_and_observations_need_only_the_view(table_rules, seed):
    rules, players = table_rules
    game = Game(rules, players, seed=seed)
    if game.over:
        reject()
    table, bots = dealt(game), [make_bot("regular", seed + seat) for seat in range(players)]
    while not game.over:
        view, seen = game.view(game.turn), table.last()[0]
        assert table.observation_space(table.agent_selection).contains(seen)
        steps = [table.actions.decode(n, game.turn, None) for n in seen["action_mask"].nonzero()[0]]
        moves = len(view.legal_moves)
        assert set(steps[:moves]) == set(view.legal_moves)
        assert tuple(draft.family for draft in steps[moves:]) == view.claimable
        if game.move_count % 9 == 0:
            assert same(seen, Seat(view).observe(view))
        move = bots[game.turn].choose(view)
        game.play(move)
        play(table, move)
    assert table.game.moves == game.moves
    assert all(table.terminations.values())
    assert sum(table.rewards.values()) == pytest.approx(0)
    best = max(table.rewards.values())
    assert [table.rewards[f"player_{seat}"] == best for seat in range(players)] == [
        seat in game.winners for seat in range(players)
    ]


@pytest.mark.parametrize("preset", PRESETS)
def test_moving_cards_that_a_seat_cant_see_changes_nothing_that_it_is_given(preset):
    """Two deals differ by a swap of other seats' cards, and play alike until the swap shows."""
    rng, compared = random.Random(preset), 0
    for seed in range(100):
        if compared >= 60:
            break
        game = Game(Rules.preset(preset), 4, seed=seed)
        seat, order = seed % 4, list(game.order)
        one, other = rng.sample([n for n in range(12) if n % 4 != seat] + [len(order) - 1], 2)
        order[one], order[other] = order[other], order[one]
        twin = Game(game.rules, 4, order=order)
        if game.over or twin.over:
            continue
        both = [dealt(each, render_mode="ansi") for each in (game, twin)]
        agent = f"player_{seat}"
        for _ in range(25):
            views = [table.game.view(seat) for table in both]
            if views[0].over or views[0] != views[1]:
                break
            assert same(*(table.observe(agent) for table in both))
            assert both[0].render() == both[1].render()
            assert both[0].infos == both[1].infos
            compared += 1
            common = np.logical_and(*(table.last()[0]["action_mask"] for table in both))
            if not common.any():
                break
            action = rng.choice(common.nonzero()[0])
            for table in both:
                table.step(action)
    assert compared >= 60


def test_a_seat_off_turn_has_an_empty_mask_even_where_it_could_claim():
    table = rl.env("canadian-fish")
    table.reset(seed=1)
    masks = [table.observe(agent)["action_mask"] for agent in table.agents]
    assert table.game.view(1).claimable
    assert [bool(mask.any()) for mask in masks] == [True] + [False] * 5
    assert masks[0].dtype == np.int8


def test_a_claim_is_a_family_then_a_holder_for_each_card_and_is_private_until_done():
    game = stacked("2C 3C", "", "4C 5C", "", "6C 7C", "", preset="literature", first=2)
    table = dealt(game)
    claim = Claim("low-C", {"2C": 0, "3C": 0, "4C": 2, "5C": 2, "6C": 4, "7C": 4})
    *steps, final = table.actions.encode(claim, 2)
    before = table.observe("player_0")
    for action in steps:
        table.step(action)
        assert list(table.last()[0]["action_mask"].nonzero()[0]) == [
            *table.actions.ranges["holder"]
        ]
        assert same(before, table.observe("player_0"))
    assert fields(table, 2)["claim_holders"].nonzero()[1].tolist() == [2, 2, 0, 0, 1]
    table.step(final)
    assert table.game.scores == (1, 0) * 3
    assert not fields(table, 2)["claim_family"].any()


def test_the_observation_shows_what_asks_by_family_revealed():
    table = dealt(stacked("2C 3C 4C", "2D 2H 5C", "6C 7C 8C", pond="KS"))
    play(table, Ask(1, "2"))
    play(table, Ask(2, "3"))
    seen = fields(table, 1)  # its rows are seats 1, 2 and 0
    assert (seen["known"][2, :4] * 4).tolist() == [0, 3, 1, 0]
    assert (seen["unseen"][1, 1:3] * 52).round().tolist() == [3, 0]
    assert (seen["last_asker"].argmax(), seen["last_target"].argmax()) == (2, 1)
    assert (seen["hand_sizes"] * 52).round().tolist() == [1, 3, 6]
    assert seen["hand"].nonzero()[0].tolist() == [16]


def test_the_observation_shows_what_asks_for_cards_revealed():
    table = dealt(stacked("2C", "3C", "4C", "5C", "6C", "7C", preset="literature"))
    play(table, Ask(1, "3C"))
    play(table, Ask(1, "4C"))
    seen = fields(table, 3)  # seat 0 is row 3, and seat 1 row 4
    assert seen["holds"][:, 1].tolist() == [0, 0, 0, 1, 0, 0, 0]
    assert seen["may_hold"][:, 2].tolist() == [0, 1, 1, 0, 0, 1, 0]
    assert seen["holds_family"][:, 0].tolist() == [1, 0, 0, 1, 0, 0]


@pytest.mark.parametrize("action", [12, -1, 13, None, 1.0])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    table = dealt(stacked("AC 2C", "3C 4C"))
    with pytest.raises(IllegalMove):
        table.step(action)
    assert table.game.move_count == 0


def test_resets_follow_from_the_seed_and_differ_from_each_other():
    def orders():
        table = rl.env()
        return [table.reset(seed=seed) or table.game.order for seed in (7, None, None)]

    assert orders() == orders()
    assert len(set(orders())) == 3


def test_a_game_that_ends_with_its_deal_is_dealt_again():
    table = rl.env("little-fish", 4, hand_size=2, ending="first-out")
    for seed in range(20):
        table.reset(seed=seed)
        assert table.last()[0]["action_mask"].any()
    with pytest.raises(RulesError, match="as soon as it is dealt"):
        dealt(stacked("AC AD", "2C 3C", book_size=2, ending="first-out"))


def test_rendering_tells_what_is_new(capsys):
    table = dealt(stacked("2C 3C", "2D 5C"), render_mode="human")
    capsys.readouterr()
    play(table, Ask(1, "2"))
    out = capsys.readouterr().out
    assert "do you have any twos?" in out
    assert "player_1  cards: 1" in out
    play(table, Ask(1, "3"))
    assert "twos" not in capsys.readouterr().out


@pytest.mark.parametrize("preset", ["kids", "canadian-fish"])
def test_a_policy_plays_as_a_bot(preset):
    def policy_bot(seed):
        rng = random.Random(seed)
        return rl.PolicyBot(lambda seen: rng.choice(seen["action_mask"].nonzero()[0]))

    result = simulate([policy_bot, "regular"], preset, games=2, seed=1, jobs=1)
    assert result.endings == {"all-books": 2}
