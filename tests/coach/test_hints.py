import json
import random
from itertools import islice
from typing import get_args

import pytest
from hypothesis import given, settings

from gofish import Ask, Claim, Game, Pass, Rules
from gofish.coach import hint, memory_aid
from gofish.coach.reasons import Holds, Reason, SureClaim
from gofish.coach.wording import percent
from gofish.engine.presets import PRESETS
from tests.coach.positions import sam_has_shown_a_seven
from tests.coach.truth import CHECKS, NAMES, check, twin
from tests.helpers import games, play_out, stacked, steps


def checked_hint(game, seat):
    advice = hint(game.view(seat), NAMES)
    if advice is not None:
        game.check(advice.move, seat)
        assert len(advice.because) == len(advice.reasons) >= 1
        for reason in advice.reasons:
            check(game, advice.move, reason)
    return advice


def test_every_kind_of_reason_has_a_check():
    assert set(CHECKS) == {kind.kind for kind in get_args(Reason)}


@pytest.mark.parametrize("preset", PRESETS)
def test_every_hint_is_legal_and_its_reasons_are_true(preset):
    rules = Rules.preset(preset)
    game = Game(rules, 4 if rules.teams else 3, seed=11)
    for seat, _ in islice(steps(game, "regular"), 0, None, 3):
        assert checked_hint(game, seat) or seat != game.turn


@settings(max_examples=12)
@given(games())
def test_reasons_are_true_under_any_house_rules(game):
    for seat, _ in islice(steps(game, "regular"), 2, 90, 11):
        assert checked_hint(game, seat) or seat != game.turn


@pytest.mark.parametrize("preset", ["classic", "jokers", "happy-families", "canadian-fish"])
def test_a_hint_is_the_same_wherever_the_unseen_cards_are(preset):
    game, rng, compared = Game(Rules.preset(preset), 4, seed=5), random.Random(1), 0
    for seat, _ in islice(steps(game, "regular"), 0, 40, 4):
        if double := twin(game, seat, rng):
            assert hint(double.view(seat), NAMES) == hint(game.view(seat), NAMES)
            assert memory_aid(double.view(seat), NAMES) == memory_aid(game.view(seat), NAMES)
            compared += 1
    assert compared >= 5


@pytest.mark.parametrize("preset", ["kids", "happy-families", "literature"])
def test_following_every_hint_finishes_the_game(preset):
    game = Game(Rules.preset(preset), 4, seed=2)
    while not game.over:
        game.play(checked_hint(game, game.turn).move)
    assert game.view(None).ending == "all-books"


def test_a_hint_gives_the_ask_that_showed_the_cards():
    advice = hint(sam_has_shown_a_seven().view(0), NAMES)
    assert advice.move == Ask(1, "7")
    assert advice.reasons[1] == Holds(1, "7", 1, "asked", event=3)
    assert advice.text == (
        "Ask Sam for sevens. It is sure to hit. Sam asked for sevens and hasn't given any away. "
        "You hold three sevens, so a hit makes a book."
    )
    assert json.loads(json.dumps(advice.to_dict())) == advice.to_dict()


def test_a_sure_claim_is_hinted_even_out_of_turn_where_that_is_allowed():
    for preset, expected in (("canadian-fish", True), ("literature", False)):
        game = stacked("", "2C 3C 4C 5C 6C 7C", "", "", preset=preset)
        advice = hint(game.view(1), NAMES)
        assert (advice is not None) == expected
        if expected:
            assert advice.move == Claim("low-C", dict.fromkeys(game.view(1).hand[:6], 1))
            assert advice.reasons == (SureClaim(1, "low-C"),)


def test_a_forced_claim_says_which_cards_it_guesses_at():
    rules = Rules.preset("literature")
    ours, theirs = list(rules.cards[:24]), list(rules.cards[24:])
    game = stacked(
        *(" ".join(cards[n::3]) for n in range(3) for cards in (ours, theirs)),
        preset="literature",
        first=1,
    )
    where = {card: seat for seat in (1, 3, 5) for card in game.view(seat).hand}
    for family in list(rules.deck.cards_of)[4:]:
        game.play(Claim(family, {card: where[card] for card in rules.deck.cards_of[family]}))
    game.play(Pass(0))
    advice = checked_hint(game, 0)
    assert len(advice.reasons[0].cards) == 4
    assert advice.because[0].startswith("You have no move but to claim, and this claim guesses at")


def test_an_empty_hand_is_told_whom_to_pass_to():
    game = stacked("2C 3C 4C 5C 6C 7C", *[""] * 7, preset="literature")
    game.play(hint(game.view(0), NAMES).move)
    advice = checked_hint(game, 0)
    assert isinstance(advice.move, Pass)
    assert advice.because[0] == "You have 0 cards."


def test_there_is_no_hint_for_a_seat_with_nothing_to_do():
    game = Game(Rules.preset("kids"), seed=1)
    assert hint(game.view(1), NAMES) is None
    assert hint(game.view(None), NAMES) is None
    assert hint(play_out(game).view(game.turn), NAMES) is None


def test_rounding_never_makes_a_chance_look_certain():
    words = [percent(chance) for chance in (0, 0.001, 0.334, 0.999, 1)]
    assert words == ["0%", "under 1%", "about 33%", "over 99%", "100%"]
