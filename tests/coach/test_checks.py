"""Checks are true, and are answered with reasons that are."""

from collections import Counter
from random import Random

import pytest

from gofish import Claim, Game, Rules, make_bot
from gofish.coach.checks import check, provable
from gofish.thinking import advise
from tests.coach import truth
from tests.helpers import ask, ranks, stacked
from tests.table.room import Room

NAMES = ["Ana", "Sam", "Lee", "Kit", "Max", "Bo"]


def four_seats(**options):
    hands = "AC AD 2C", "AH 2D 3C", "2H 3D 3H", "AS 2S 3S"
    return stacked(*hands, preset="literature", deck=ranks("A 2 3"), first=1, **options)


def asked_of_ana(game):
    checks = (check(game.view(0), NAMES, number) for number in range(6))
    return {each.card: [each.question, each.answer, *each.because] for each in checks if each}


def test_there_is_nothing_to_ask_at_the_deal():
    assert check(four_seats().view(0), NAMES) is None


def test_one_ask_can_place_two_cards():
    game = four_seats()
    ask(game, "2 AS")
    assert asked_of_ana(game) == {
        "AS": [
            "Who has the ace of spades?",
            "Kit has the ace of spades.",
            "Sam asked for the ace of spades, and hasn't gained it since.",
            "Lee said no to the ace of spades, and hasn't gained it since.",
            "You don't have it either, so only one player is left.",
        ],
        "AH": [
            "Who has the ace of hearts?",
            "Sam has the ace of hearts.",
            "Sam asked for one of the aces and hasn't given any away.",
            "Sam asked for the ace of spades, and hasn't gained it since.",
            "You hold the ace of clubs and the ace of diamonds.",
            "To ask, you must hold one of the family, and no other card is left.",
        ],
    }


def test_an_ask_that_may_be_a_bluff_places_nothing():
    game = four_seats(ask_own=True)
    ask(game, "2 AH")
    assert asked_of_ana(game) == {}


@pytest.mark.parametrize(
    ("preset", "players", "options"),
    [
        ("literature", 4, {}),
        ("literature", 4, {"ask_own": True}),
        ("canadian-fish", 6, {}),
        ("happy-families", 3, {"pond": True}),
    ],
)
def test_every_answer_and_reason_is_true(preset, players, options):
    game, kinds = Game(Rules.preset(preset, **options), players, seed=2), Counter()
    rng, bot = Random(1), make_bot("random", 1)
    while game.move_count < 90 and not game.over:
        view = game.view(game.turn)  # bluffs are among its legal moves, where they are allowed
        honest = not game.rules.ask_own or not view.legal_moves
        game.play(bot.choose(view) if honest else rng.choice(view.legal_moves))
        for proof in provable(game.view(game.move_count % players)):
            kinds[proof.kind] += 1
            assert proof.card in game.view(proof.holder).hand
            for fact in proof.facts:
                truth.check(game, None, fact)
    assert len(kinds) == (1 if game.rules.pond else 3)


def test_a_hint_to_pass_can_leave_out_the_sizes_of_hands():
    hands = "AC AD AH", "2C 2D 3C", "AS 3D 3H", "2H 2S 3S"
    game = stacked(*hands, preset="literature", deck=ranks("A 2 3"))
    for hidden in (False, True):
        settings = {"history": "all", "hidden_counts": hidden}
        room = Room.started(*NAMES[:4], game=game, settings=settings)
        room.move("Ana", Claim("A", {"AC": 0, "AD": 0, "AH": 0, "AS": 2}))
        text = advise("hint", *room.state.view_for_advice("Ana"))["text"]
        assert (text[:12], "2 cards" in text) == ("Pass to Lee.", not hidden)
