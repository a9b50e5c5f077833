import pytest

from gofish import Claim, Game, GoFishError, Rules
from gofish.coach.puzzles.jobs import missed_in_record
from gofish.coach.puzzles.missed import missed_claims
from gofish.text.messages import best_language
from tests.coach.positions import (
    ana_has_lost_the_sevens,
    ana_has_passed_over_a_claim,
    lee_has_won_the_last_low_clubs,
)
from tests.coach.puzzles.shy import leaving_claims_to_others

LOW_CLUBS = dict.fromkeys(["2C", "3C", "4C", "5C"], 0) | {"6C": 2, "7C": 2}


def missed(game, seat=0):
    return missed_in_record(game.to_json().encode(), seat)["claims"]


def test_a_claim_that_went_wrong_comes_back_with_the_players_names():
    game = lee_has_won_the_last_low_clubs()
    game.play(Claim("low-C", LOW_CLUBS | {"6C": 0}))
    [found] = missed(game)
    assert found["story"].startswith("At move 6 of your game, this claim went wrong.")
    assert found["puzzle"]["solution"]["text"] == (
        "Claim the low clubs: you have the two, three, four and five of clubs; "
        "Lee has the six and seven of clubs."
    )
    assert [clue["text"] for clue in found["puzzle"]["clues"]] == [
        "Lee asks Sam for the seven of clubs."
    ]
    assert missed(game, 2) == []


@pytest.mark.parametrize("own", ["Ana", "You"])
def test_another_player_with_the_default_name_is_not_called_you(own):
    game = lee_has_won_the_last_low_clubs()
    game.play(Claim("low-C", LOW_CLUBS | {"6C": 0}))
    game.meta["names"] = [own, *("Lee" if n == "Lee" else "You" for n in game.meta["names"][1:])]
    [clue] = missed(game)[0]["puzzle"]["clues"]
    assert best_language("pl").say(clue["text"]) == "Lee pyta Gracza 2 o siódemkę trefl."


def test_a_claim_that_was_passed_over_comes_back_unless_it_was_made_later():
    game = ana_has_passed_over_a_claim()
    assert [each["story"] for each in missed(game)] == [
        "At move 6 of your game, this claim was there to be made."
    ]
    while game.turn != 0:
        game.play(next(move for move in game.view(game.turn).legal_moves if move.target in (0, 1)))
    game.play(Claim("low-C", LOW_CLUBS))
    assert missed(game) == []


@pytest.mark.parametrize("meta", [{"bot": "regular"}, {"timeout": True}])
def test_a_move_that_was_made_for_the_player_is_not_their_miss(meta):
    game = lee_has_won_the_last_low_clubs()
    game.play(game.view(0).legal_moves[0], meta=meta)
    assert missed(game) == []


def test_a_game_without_claims_has_none_and_a_seat_must_be_at_the_table():
    assert missed(ana_has_lost_the_sevens()) == []
    with pytest.raises(GoFishError, match="seat"):
        missed(ana_has_lost_the_sevens(), 3)


@pytest.mark.parametrize(
    "options",
    [
        {"ask_own": True},
        {"ask_own": True, "after_claim": "team", "deck": "literature-no-sevens"},
        {"claim_when": "any-time", "deck": "literature-54", "ending": "majority"},
    ],
    ids=str,
)
def test_under_house_rules_each_answer_is_where_the_cards_really_were(options):
    rules = Rules.preset("literature", **options)
    games = (leaving_claims_to_others(rules, 4, seed) for seed in range(40))
    found = ((played, *each) for played in games for each in missed_claims(played, 0))
    for played, chance, puzzle in (next(found), next(found)):
        game = Game(rules, 4, order=played.order)
        for seat, move, _ in played.moves[: chance.move - 1]:
            game.play(move, seat)
        assert sorted(card for _, card in puzzle.right) == sorted(puzzle.subjects)
        assert all(card in game.view(seat).hand for seat, card in puzzle.right)
        rules_shown = " ".join(missed(played)[0]["puzzle"]["rules"])
        assert ("bluff" in rules_shown) == rules.ask_own
