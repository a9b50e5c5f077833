import json
from itertools import islice

import pytest
from hypothesis import given, settings

from gofish import Ask, Claim, Game, RecordError, Rules
from gofish.coach.review import replay, review
from gofish.engine.presets import PRESETS
from tests.coach.positions import (
    ana_has_lost_the_sevens,
    lee_has_won_the_last_low_clubs,
    sam_has_shown_a_seven,
)
from tests.coach.truth import NAMES, at_move, held
from tests.helpers import ask, games, play_out, stacked, steps

LOW_CLUBS = {"2C": 0, "3C": 0, "4C": 0, "5C": 0, "6C": 2, "7C": 2}


def findings(game, kind, seat=0):
    game.meta["names"] = NAMES
    return [each for each in review(game).findings if (each.kind, each.seat) == (kind, seat)]


def test_a_missed_sure_hit_that_costs_the_book_is_a_mistake():
    (found,) = findings(ana_has_lost_the_sevens(), "sure-hit-passed")
    assert (found.step, found.target, found.what) == (3, 1, "7")
    assert (found.outcome, found.closed, found.mistake) == ("lost", 4, True)
    assert found.text == (
        "Ana could have asked Sam for sevens, at move 3. "
        "Sam had asked for sevens and hadn't given any away. "
        "It would have made a book, which Sam laid instead at move 4."
    )


def test_a_mistake_belongs_to_the_last_move_that_could_have_mended_it():
    game = sam_has_shown_a_seven("7C 7D 7H KH")
    ask(game, "1 K", "2 K", "0 7")  # the first of these hits, and so keeps the turn
    (found,) = findings(game, "sure-hit-passed")
    assert (found.step, found.mistake) == (4, True)
    assert "at moves 3 and 4" in found.text


def test_a_sure_hit_that_is_only_put_off_is_no_mistake():
    game = sam_has_shown_a_seven()
    ask(game, "1 2", "2 K", "0 4", "1 7")
    (found,) = findings(game, "sure-hit-passed")
    assert (found.outcome, found.closed, found.mistake) == ("taken", 6, False)


def test_a_lost_sure_hit_is_no_mistake_unless_it_would_have_scored():
    no_book = sam_has_shown_a_seven("7C 7D 6H 2C")
    no_points = sam_has_shown_a_seven(scoring="tournament")
    for game in (no_book, no_points):
        ask(game, "1 2", "0 7")
        (found,) = findings(game, "sure-hit-passed")
        assert (found.outcome, found.mistake) == ("lost", False)


def test_a_sure_hit_taken_at_once_is_not_reported():
    game = sam_has_shown_a_seven()
    ask(game, "1 7")
    assert findings(game, "sure-hit-passed") == []


def test_a_hit_that_the_player_could_not_know_of_is_not_reported():
    game = stacked("7C 7D 7H 2C", "7S KC KD 3C", pond="9C")
    ask(game, "1 2", "0 7")
    assert review(game).findings == ()


@pytest.mark.parametrize("meta", [{"timeout": True}, {"bot": "regular"}])
def test_a_move_made_for_a_player_is_not_held_against_them(meta):
    game = sam_has_shown_a_seven()
    game.play(Ask(1, "2"), meta=meta)
    ask(game, "0 7")
    assert findings(game, "sure-hit-passed") == []
    step = review(game).steps[3]
    assert (step.timeout, step.bot) == ("timeout" in meta, meta.get("bot"))


def test_an_ask_that_could_not_hit_is_a_fact_and_no_mistake():
    game = stacked("7C 2C", "7D 3C", pond="9C")
    ask(game, "1 7", "1 7")
    (found,) = findings(game, "could-not-hit")
    assert (found.step, found.mistake) == (2, False)
    assert "Sam had handed over all the sevens in hand, and hadn't gained any since." in found.text


def test_a_deducible_claim_is_found_for_the_seat_that_could_deduce_it():
    game = lee_has_won_the_last_low_clubs()
    ask(game, "1 10D")
    (found,) = findings(game, "deducible-claim")
    assert (found.step, found.what, found.outcome, found.mistake) == (6, "low-C", "left", False)
    assert "By elimination, Lee had the six of clubs. Lee had won the seven" in found.text
    assert findings(game, "deducible-claim", seat=2) == []


def test_a_claim_is_deducible_out_of_turn_where_it_may_be_made_then():
    (found,) = findings(lee_has_won_the_last_low_clubs("canadian-fish"), "deducible-claim")
    assert found.step == 2


def test_a_deducible_claim_is_a_mistake_only_if_its_point_is_lost():
    for holders, outcome in ((LOW_CLUBS, "taken"), (LOW_CLUBS | {"6C": 0}, "lost")):
        game = lee_has_won_the_last_low_clubs()
        game.play(Claim("low-C", holders))
        (found,) = findings(game, "deducible-claim")
        assert (found.outcome, found.mistake) == (outcome, outcome == "lost")


def test_a_teammates_wrong_claim_is_no_mistake_of_a_player_who_had_no_turn():
    game = lee_has_won_the_last_low_clubs("canadian-fish")
    game.play(Claim("low-C", dict.fromkeys(LOW_CLUBS, 2)), seat=2)
    (found,) = findings(game, "deducible-claim")
    assert (found.outcome, found.mistake) == ("lost", False)


def test_a_bots_move_lists_its_public_clues_apart_from_its_own_hand():
    game = sam_has_shown_a_seven()
    game.meta.update(bots=["expert", None, None])
    ask(game, "1 7")
    step = review(game).steps[3]
    assert step.bot == "expert"
    assert step.clues == (
        "Sam had asked for sevens and hadn't given any away.",
        "Sam had 5 cards.",
    )
    assert step.private == (
        "Ana held three sevens, so a hit would make a book.",
        "The ask was sure to hit.",
    )
    assert "Sam had at least one seven." in step.known


def test_a_hidden_draw_is_named_only_in_its_secret_line():
    draw = review(sam_has_shown_a_seven()).steps[1].lines[-1]
    assert (draw.text, draw.seen_by) == ("Sam draws a card.", 1)
    assert draw.secret == "Sam draws a card: the nine of clubs."


def check_against_the_cards(game, quick=False):
    reviewed = review(game, quick=quick)
    again = at_move(game, 0)
    for step, played in zip(reviewed.steps, (*game.moves, None), strict=True):
        assert step.hands == tuple(again.view(seat).hand for seat in range(game.players))
        assert step.scores == again.scores
        for found in (each for each in reviewed.findings if each.step == step.number + 1):
            if found.kind == "deducible-claim":
                team = range(found.seat % 2, game.players, 2)
                cards = [card for seat in team for card in held(again, seat, found.what)]
                assert len(cards) == game.rules.deck.family_size
            else:
                assert Ask(found.target, found.what) in again.view(found.seat).legal_moves
                hits = bool(held(again, found.target, found.what))
                assert hits == (found.kind == "sure-hit-passed")
        if played:
            again.play(played.move, played.seat)
    assert reviewed.finished == game.over
    assert json.loads(json.dumps(reviewed.to_dict())) == reviewed.to_dict()


@pytest.mark.parametrize("preset", PRESETS)
def test_every_games_review_agrees_with_its_cards(preset):
    rules = Rules.preset(preset)
    game = Game(rules, 2 if rules.pond else 4, seed=8)
    check_against_the_cards(play_out(game, ["beginner", "regular"] * (game.players // 2)))


@pytest.mark.parametrize("preset", ["kids", "canadian-fish"])
def test_a_very_large_game_gets_a_quick_review_that_is_still_true(preset, monkeypatch):
    monkeypatch.setattr(replay, "_THOROUGH_UP_TO", 10)
    game = play_out(Game(Rules.preset(preset), 4, seed=8), ["beginner", "regular"] * 2)
    check_against_the_cards(game, quick=True)
    reviewed = review(game)
    assert "quick review" in reviewed.notes[0]
    assert reviewed.players[0].expected_hits is None
    assert len({each.kind for each in reviewed.findings}) == (3 if game.rules.teams else 2)


@settings(max_examples=10)
@given(games())
def test_an_unfinished_game_under_any_house_rules_can_be_reviewed(game):
    list(islice(steps(game), 20))
    check_against_the_cards(game)


def test_a_foul_can_be_reviewed():
    game = sam_has_shown_a_seven(wrong_ask="lose-turn")
    ask(game, "1 Q")
    assert findings(game, "sure-hit-passed")[0].step == 3
    assert review(game).steps[3].chance is None


@pytest.mark.parametrize(
    "meta",
    [
        {},
        {"names": "Ana", "bots": 3, "pictures": {"0": "x"}},
        {"names": [7, "\x1b[2J"], "bots": [["expert"], "\x1b[2J"], "pictures": ["x" * 99]},
        {"names": [" ", "x" * 500, "Lee"], "bots": []},
    ],
)
def test_meta_that_makes_no_sense_is_ignored(meta):
    players = review(Game(Rules.preset(), seed=1, meta=meta)).players
    assert [(each.name, each.bot, each.picture) for each in players] == [
        ("Player 1", None, None),
        ("Player 2", None, None),
    ]


def test_players_of_one_name_are_told_apart():
    game = Game(Rules.preset(), seed=1, meta={"names": ["Ana", "Ana"]})
    assert [player.name for player in review(game).players] == ["Ana", "Ana (2)"]


def test_a_player_with_no_name_is_spoken_to():
    game = stacked("7C 2C", "KD 3C", pond="9C")
    game.meta["names"] = ["You", "Finn"]
    ask(game, "1 7")
    assert review(game).steps[1].lines[-1].text == "You draw a card."


def test_a_game_too_long_to_review_is_refused(monkeypatch):
    monkeypatch.setattr(replay, "MAX_MOVES", 1)
    with pytest.raises(RecordError, match="has 2 moves"):
        review(sam_has_shown_a_seven())
