"""The benchmark's players do what the strategy page says that they do."""

import pytest

from benchmarks import strategy
from gofish import Ask
from tests.coach.positions import sam_has_shown_a_seven
from tests.helpers import ask, stacked


def choices(game, habit, attentive=False, patient=False):
    view = game.view(game.turn)
    return {strategy.Player(habit, attentive, patient, seed).choose(view) for seed in range(40)}


def ranks(game, habit):
    return {each.what for each in choices(game, habit)}


@pytest.mark.parametrize(
    ("habit", "early", "late"),
    [
        (strategy.no_habit, {"7", "2"}, {"7", "2"}),
        (strategy.hold_most, {"7"}, {"7"}),
        (strategy.late_singles, {"7"}, {"2"}),
        (strategy.close_out, {"7", "2"}, {"7"}),
    ],
)
def test_habits_that_go_by_the_hand_and_the_pond(habit, early, late, monkeypatch):
    game = stacked("7C 7D 2C", "KC KD 3C")
    assert ranks(game, habit) == early
    monkeypatch.setattr(strategy, "LATE", game.view(None).pond_size)
    assert ranks(game, habit) == late


def test_habits_that_go_by_the_last_miss():
    game = stacked("7C 2C", "KC KD", pond="2D 9C")
    ask(game, "1 7", "0 K")
    assert ranks(game, strategy.switch_ranks) == {"2"}
    assert ranks(game, strategy.stay_on_rank) == {"7"}


def test_habits_that_go_by_the_other_players():
    game = sam_has_shown_a_seven()
    assert choices(game, strategy.ask_back) == {Ask(1, "7")}
    ask(game, "1 7")
    assert choices(game, strategy.large_hands) == {Ask(2, "2")}


def test_a_patient_player_takes_a_sure_hit_only_for_a_book():
    sure = Ask(1, "7")
    early, finishing = sam_has_shown_a_seven("7C 6D 6H 2C"), sam_has_shown_a_seven()
    assert choices(early, strategy.no_habit, attentive=True) == {sure}
    assert sure not in choices(early, strategy.no_habit, attentive=True, patient=True)
    assert choices(finishing, strategy.no_habit, attentive=True, patient=True) == {sure}
