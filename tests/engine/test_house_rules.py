"""The house rules for teams."""

import json

import pytest

from gofish import Ask, Claim, Game, Pass, RecordError, Rules, RulesError
from tests.helpers import ask, play_out, ranks, refusal, stacked

ACES = Claim("A", {"AC": 0, "AD": 0, "AH": 2, "AS": 2})
MIXED_UP = Claim("A", {"AC": 0, "AD": 2, "AH": 0, "AS": 2})


def literature(*hands, **options):
    hands = hands or ("AC AD 2C", "2D 2H 3C", "AH AS 3D", "2S 3H 3S")
    return stacked(*hands, preset="literature", deck=ranks("A 2 3"), **options)


def passes(game):
    return [move.target for move in game.view(game.turn).legal_moves if isinstance(move, Pass)]


def test_a_right_claim_lets_the_next_move_be_a_pass_to_a_teammate():
    game = literature(after_claim="team")
    assert refusal(game, Pass(2)) == "cannot-pass"
    game.play(ACES)
    assert (game.turn, passes(game)) == (0, [2])
    assert [refusal(game, Pass(seat)) for seat in (0, 1)] == ["bad-pass"] * 2
    asked = game.copy()
    ask(asked, "1 2D")
    game.play(Pass(2))
    assert [(each.turn, passes(each)) for each in (asked, game)] == [(0, []), (2, [])]


def test_a_right_claim_out_of_turn_takes_the_turn():
    game = literature(after_claim="team", claim_when="any-time", first=1)
    game.play(ACES, 2)
    assert (game.turn, passes(game)) == (2, [0])


@pytest.mark.parametrize("misplaced_claim", ["void", "opponents"])
def test_any_other_claim_gives_the_turn_to_the_next_opponent_with_cards(misplaced_claim):
    game = literature(after_claim="team", misplaced_claim=misplaced_claim)
    ask(game, "1 2D", "1 2H")
    game.play(Claim("3", dict.fromkeys(("3C", "3D", "3H", "3S"), 2)))
    assert (game.view(None).hand_sizes[1], game.turn, passes(game)) == (0, 3, [])
    void = literature(after_claim="team", misplaced_claim=misplaced_claim)
    void.play(MIXED_UP)
    assert void.turn == 1


def test_with_no_opponent_left_a_wrong_claim_leaves_the_turn_and_a_right_one_may_pass_it():
    game = literature("AC AD 2C", "2D 2H 2S", "AH AS 3D", "3C 3H 3S", after_claim="team")
    ask(game, "1 2D", "1 2H", "1 2S")
    game.play(Claim("3", dict.fromkeys(("3C", "3D", "3H", "3S"), 2)))
    assert (game.turn, game.view(0).legal_moves) == (0, ())
    game.play(Claim("2", dict.fromkeys(("2C", "2D", "2H", "2S"), 0)))
    assert (game.view(0).legal_moves, game.view(0).claimable) == ((Pass(2),), ("A",))


def test_a_bluff_is_an_ordinary_miss():
    assert refusal(literature(), Ask(1, "AC")) == "already-held"
    bluff, honest = (
        literature(ask_own=True),
        literature("AH AD 2C", "2D 2H 3C", "AC AS 3D", "2S 3H 3S", ask_own=True),
    )
    assert refusal(bluff, Ask(1, "3C")) == "not-held"
    for game in (bluff, honest):
        ask(game, "1 AC")
    assert (bluff.turn, bluff.view(1)) == (1, honest.view(1))


def test_high_half_suits_score_double():
    rules = Rules.preset("canadian-fish", scoring="high-double")
    assert [rules.points(family) for family in ("low-C", "high-C", "eights")] == [1, 2, 1]
    assert sum(play_out(Game(rules, 4, seed=1)).scores[:2]) == rules.all_points == 13


def test_a_majority_ends_the_game_and_half_does_not():
    rules = Rules.preset("literature", deck=ranks("A 2 3 4"), ending="majority")
    game, seen = Game(rules, 4, order=rules.cards), []
    for family in "A23":
        game.play(Claim(family, dict.fromkeys(rules.deck.cards_of[family], 0)))
        seen.append((game.scores[1], game.view(None).ending))
    assert (seen, game.winners) == ([(1, None), (2, None), (3, "majority")], (1, 3))


def test_the_deck_without_sevens_runs_from_ace_to_six_and_eight_to_king():
    cards_of = Rules.preset("literature", deck="literature-no-sevens").deck.cards_of
    assert (
        " ".join(cards_of["low-H"] + cards_of["high-H"]) == "AH 2H 3H 4H 5H 6H 8H 9H 10H JH QH KH"
    )


@pytest.mark.parametrize(
    ("preset", "options", "between"),
    [
        ("happy-families", {"ask_own": True}, ("ask_own", "teams")),
        ("classic", {"ending": "majority"}, ("ending", "teams")),
        ("classic", {"scoring": "high-double", "deck": "literature-48"}, ("scoring", "teams")),
        ("literature", {"scoring": "high-double", "deck": "standard"}, ("scoring", "deck")),
        ("literature", {"scoring": "tournament", "deck": "standard"}, ("scoring", "teams")),
        ("literature", {"ending": "first-out"}, ("ending", "teams")),
        ("literature", {"pair_with": "partner"}, ("pair_with", "teams")),
    ],
)
def test_a_house_rule_out_of_place_is_refused(preset, options, between):
    with pytest.raises(RulesError, match=between[0]) as caught:
        Rules.preset(preset, **options)
    assert caught.value.options == between


@pytest.mark.parametrize(
    "rules",
    [
        Rules.preset("make-ten"),
        Rules.preset("literature", after_claim="team"),
        Rules.preset("literature", ask_own=True),
        Rules.preset("literature", scoring="high-double"),
        Rules.preset("literature", ending="majority"),
    ],
)
def test_a_record_that_needs_a_new_option_is_in_format_2(rules):
    record = json.loads(Game(rules, seed=1).to_json())
    assert (record["version"], Game.from_json(json.dumps(record)).rules) == (2, rules)
    del record["rules"]["ask_own"]
    with pytest.raises(RecordError, match="lack ask_own"):
        Game.from_json(json.dumps(record))


def test_any_other_record_is_in_format_1_with_only_its_options():
    game = Game(Rules.preset("literature", deck="literature-no-sevens"), seed=1)
    record = json.loads(game.to_json())
    assert record["version"] == 1
    assert not record["rules"].keys() & {"pair_with", "after_claim", "ask_own"}
