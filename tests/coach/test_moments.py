"""The moments that mattered: what is blamed, what is luck, and that neither uses hidden cards."""

import random
from itertools import islice

import pytest

from gofish import Ask, Claim, Game, Rules, win_chances
from gofish.coach import hint
from gofish.coach.review import moments, review
from tests.coach.positions import (
    ana_has_lost_the_sevens,
    lee_has_won_the_last_low_clubs,
    sam_has_shown_a_seven,
)
from tests.coach.truth import NAMES, at_move, twin
from tests.helpers import ask, play_out, stacked, steps


def mistakes(game):
    return [each for each in review(game).moments if each.kind == "mistake"]


def test_a_mistake_names_the_experts_move_and_both_chances():
    (moment,) = mistakes(ana_has_lost_the_sevens())
    assert (moment.seat, moment.step) == (0, 3)
    assert (moment.move, moment.expert_move) == (Ask(1, "2"), Ask(1, "7"))
    assert moment.expert_chance - moment.chance >= moments.LEAST_DIFFERENCE
    played, experts, chances = moment.lines
    assert played.startswith("Ana asked Sam for twos. The chance of a hit was about")
    assert experts.startswith("The expert would have asked Sam for sevens. Sam had asked for")
    assert chances == (
        f"The chance of winning was about {moment.chance:.0%} with the move played, "
        f"and about {moment.expert_chance:.0%} with the expert's."
    )


def test_a_poor_ask_is_a_mistake_even_if_it_hits():
    game = sam_has_shown_a_seven("7C 7D 7H 3D")
    ask(game, "1 3")
    (moment,) = mistakes(game)
    assert moment.lines[0].endswith("It hit.")


def test_finding_the_one_good_move_is_a_good_choice():
    game = sam_has_shown_a_seven()
    ask(game, "1 7")
    assert [(each.kind, each.step) for each in review(game).moments if each.seat == 0] == [
        ("good-choice", 3)
    ]


@pytest.mark.parametrize(
    ("asked", "pond", "ending"),
    [
        ("1 7", "9C", "It hit. That made a book of sevens."),
        ("1 2", "2D", "It missed, but the card from the pond was the one asked for."),
        ("1 Q", "QS", "was the one asked for. That made a book of queens."),
        ("1 2", "QS", "the card from the pond was useful. That made a book of queens."),
    ],
)
def test_a_moment_says_what_was_drawn_and_laid(asked, pond, ending, monkeypatch):
    monkeypatch.setattr(moments, "LEAST_COST", 100)
    monkeypatch.setattr(moments, "_LEAST_SWING", -1)
    game = stacked("7C 7D 7H QC QD QH 2C", "7S KC KD 3C", pond=f"{pond} 9D 9H")
    ask(game, asked)
    if game.turn == 1:
        ask(game, "0 K")
    ask(game, "1 2")
    assert review(game).moments[0].lines[0].endswith(ending)


def test_a_sure_hit_names_the_book_that_it_made():
    game = sam_has_shown_a_seven()
    ask(game, "1 7")
    (moment,) = [each for each in review(game).moments if each.seat == 0]
    assert moment.lines[0].endswith("The ask was sure to hit. That made a book of sevens.")


@pytest.mark.parametrize(("sams", "kind"), [("7S KC KD 3C", "good-luck"), ("8S KC KD 3C", None)])
def test_the_same_choice_has_the_same_chance_however_it_turns_out(sams, kind):
    game = stacked("7C 7D 7H 2C", sams, pond="9C 9D")
    before = win_chances(game.view(0))[Ask(1, "7")]
    ask(game, "1 7")
    ask(game, "1 2" if kind else "0 K")
    firsts = [each for each in review(game).moments if each.step == 1]
    assert [(each.kind, each.chance) for each in firsts] == [(kind, round(before, 3))] * bool(kind)
    assert all(each.later_chance > each.chance for each in firsts)


@pytest.mark.parametrize("meta", [{"timeout": True}, {"bot": "regular"}])
def test_a_move_made_for_a_player_is_no_moment_of_theirs(meta):
    game = sam_has_shown_a_seven()
    game.play(Ask(1, "2"), meta=meta)
    assert [each for each in review(game).moments if each.seat == 0] == []


def test_a_misplaced_claim_is_set_beside_the_right_one():
    game = lee_has_won_the_last_low_clubs(misplaced_claim="opponents")
    game.play(Claim("low-C", dict.fromkeys(game.rules.deck.cards_of["low-C"], 0)))
    moment = mistakes(game)[-1]
    assert moment.step == 6
    assert "The chance that the claim was right was 0%." in moment.lines[0]
    assert moment.expert_chance - moment.chance > 0.1


def test_a_wild_claim_out_of_turn_should_have_waited():
    game = stacked("9D", "2C 3C 4C", "5C 6C 7C", "9H", preset="canadian-fish")
    game.play(Claim("low-C", dict.fromkeys(game.rules.deck.cards_of["low-C"], 1)), seat=1)
    (moment,) = mistakes(game)
    assert (moment.expert_move, moment.lines[1]) == (None, "The expert would have waited.")


def test_a_bluff_is_not_judged():
    game = stacked("2C 3C 9D", "4C", "", "", preset="literature", ask_own=True)
    ask(game, "1 2C")
    assert review(game).moments == review(game).findings == ()


@pytest.mark.parametrize("preset", ["kids", "literature"])
def test_the_experts_own_play_is_not_blamed(preset):
    reviewed = review(play_out(Game(Rules.preset(preset), 4, seed=1), "expert"))
    assert {each.seat for each in reviewed.moments} == {0, 1, 2, 3}
    assert all(each.kind != "mistake" for each in reviewed.moments)


@pytest.mark.parametrize("preset", ["kids", "ask-anyone", "literature"])
def test_a_hinted_move_is_never_scolded_even_with_no_allowance_for_noise(preset, monkeypatch):
    monkeypatch.setattr(moments, "LEAST_COST", 1e-9)
    monkeypatch.setattr(moments, "LEAST_DIFFERENCE", 0)
    game = Game(Rules.preset(preset), 4, seed=2)
    while not game.over and game.move_count < 30:
        game.play(hint(game.view(game.turn), NAMES).move)
    reviewed = review(game)
    assert all(each.kind != "mistake" for each in reviewed.moments)
    assert all(each.kind == "deducible-claim" and not each.mistake for each in reviewed.findings)


@pytest.mark.parametrize("preset", ["classic", "canadian-fish"])
def test_a_players_moments_are_the_same_wherever_the_unseen_cards_were(preset):
    game = Game(Rules.preset(preset), 4, seed=5)
    list(islice(steps(game, "beginner"), 25))
    double = twin(game, 0, random.Random(1), tries=60)
    own, again = ([m for m in review(each).moments if m.seat == 0] for each in (game, double))
    assert own == again != []
    for moment in own:
        view = at_move(game, moment.step - 1).view(0)
        assert round(max(win_chances(view).values()), 3) == pytest.approx(
            moment.expert_chance, abs=0.003
        )


def test_a_quick_review_has_no_moments():
    assert review(ana_has_lost_the_sevens(), quick=True).moments == ()
