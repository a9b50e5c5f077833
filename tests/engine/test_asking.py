import pytest

from gofish import Ask, Claim, Pass
from tests.helpers import ask, hand, ranks, refusal, stacked


def test_a_hit_takes_every_matching_card_and_keeps_the_turn():
    game = stacked("7C 2C 3C", "7D 7H 9C")
    ask(game, "1 7")
    assert (hand(game, 0), hand(game, 1), game.turn) == ("2C 3C 7C 7D 7H", "9C", 0)


def test_a_miss_draws_and_the_turn_goes_left():
    game = stacked("7C 2C", "8D 9C", "JC QC", pond="KS")
    ask(game, "2 7")
    assert (hand(game, 0), game.turn) == ("2C 7C KS", 1)


def test_after_miss_can_give_the_turn_to_the_player_asked():
    game = stacked("7C 2C", "8D 9C", "JC QC", after_miss="asked")
    ask(game, "2 7")
    assert game.turn == 2


def test_a_miss_with_no_pond_just_passes_the_turn():
    game = stacked("AC AD 2C", "2D 2H 3C", "AH 3D 3H", pond="2S 3S AS", deck=ranks("A 2 3"))
    ask(game, "1 A", "2 2", "0 3")
    before = game.view(0)
    assert (before.pond_size, before.turn) == (0, 0)
    ask(game, "2 2")
    after = game.view(0)
    assert (after.hand, after.turn, after.events[-1].go_fish) == (before.hand, 1, False)


def test_a_lucky_draw_is_shown_and_goes_again():
    game = stacked("7C 2C", "8D 9C", pond="7S")
    ask(game, "1 7")
    assert game.turn == 0
    assert game.view(None).events[-1].cards == ("7S",)


def test_without_lucky_draws_the_card_stays_hidden_and_the_turn_ends():
    game = stacked("7C 2C", "8D 9C", pond="7S", lucky_draw=False)
    ask(game, "1 7")
    assert game.turn == 1
    assert game.view(1).events[-1].cards == ()


def test_a_lucky_draw_that_completes_a_book_goes_again():
    game = stacked("5C 5D 5H 2C", "8D 9C JC QC", pond="5S")
    ask(game, "1 5")
    assert (game.scores, game.turn) == ((1, 0), 0)


def test_a_book_from_any_other_draw_does_not():
    game = stacked("5C 5D 5H 2C", "8D 9C JC QC", pond="5S")
    ask(game, "1 2")
    assert (game.scores, game.turn) == ((1, 0), 1)


def test_a_named_card_is_lucky_only_if_it_is_that_very_card():
    game = stacked("7C 2C", "8D 9C", pond="7D 8H", ask_for="card")
    ask(game, "1 7S")
    assert game.turn == 1
    ask(game, "0 8H")
    assert game.turn == 1


def test_a_named_card_is_handed_over_alone():
    game = stacked("7C 2C", "7D 7H", ask_for="card")
    ask(game, "1 7H")
    assert hand(game, 1) == "7D"


def test_a_foul_moves_no_cards_and_the_turn_goes_left():
    game = stacked("7C 2C", "8D 9C", "JC QC", wrong_ask="lose-turn", after_miss="asked")
    assert Ask(2, "J") not in game.view(0).legal_moves
    ask(game, "2 J")
    view = game.view(None)
    assert (view.events[-1].type, view.hand_sizes, view.turn) == ("foul", (2, 2, 2), 1)


def test_ask_anyone_allows_any_family_still_in_play():
    game = stacked("5C 5D 5H 5S 2C", "8D 9C JC QC KC", preset="ask-anyone")
    assert refusal(game, Ask(1, "5")) == "family-gone"
    ask(game, "1 8")
    assert hand(game, 0) == "2C 8D"


@pytest.mark.parametrize(
    ("options", "move", "seat", "code"),
    [
        ({}, Ask(1, "8"), 0, "not-held"),
        ({}, Ask(0, "7"), 0, "ask-yourself"),
        ({}, Ask(0, "8"), 1, "not-your-turn"),
        ({}, Ask(2, "7"), 0, "no-such-seat"),
        ({}, Ask(-1, "7"), 0, "no-such-seat"),
        ({}, Ask(True, "7"), 0, "no-such-seat"),
        ({}, Ask(1, "7H"), 0, "ask-for-family"),
        ({}, Ask(1, "11"), 0, "unknown-card"),
        ({}, Ask(1, ["7"]), 0, "unknown-card"),
        ({}, Pass(1), 0, "no-teams"),
        ({}, Claim("7", {}), 0, "no-teams"),
        ({}, "7", 0, "bad-move"),
        ({"jokers": True}, Ask(1, "JOKER1"), 0, "ask-for-joker"),
        ({"ask_for": "card"}, Ask(1, "7"), 0, "ask-for-card"),
        ({"ask_for": "card"}, Ask(1, "7C"), 0, "already-held"),
        ({"ask_for": "card"}, Ask(1, "8D"), 0, "not-held"),
    ],
)
def test_a_refusal_has_a_code_and_changes_nothing(options, move, seat, code):
    assert refusal(stacked("7C 2C", "8D 9C", **options), move, seat) == code


def test_an_empty_hand_cannot_be_asked():
    game = stacked("7C 2C", "7D 7H", "8C 9C", refill="one")
    ask(game, "1 7")
    assert refusal(game, Ask(1, "2")) == "empty-target"
