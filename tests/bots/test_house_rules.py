"""The bots under bluffs, passes after a claim, and partners. All they are sure of must be so."""

from itertools import islice

import numpy as np
import pytest

from gofish import Ask, Claim, Game, Pass, Rules, hit_chances, make_bot, sample_game
from gofish.bots.expert.by_card.reading import read
from gofish.bots.expert.by_card.scribe import Scribe
from gofish.bots.expert.weights import weights_for
from gofish.bots.knowledge.by_card.chances import CardBeliefs
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.coach.ledger import Ledger
from gofish.engine.rng import Rng
from gofish.rl.clues import CardClues
from tests.bots.family_enumeration import Worlds, deck_of
from tests.helpers import ask, ranks, stacked, steps, with_partners

CLUB = {"after_claim": "team", "ask_own": True, "scoring": "high-double", "ending": "majority"}


def bluffing(game, seed):
    """Regular bots, every other ask of whom is swapped for a bluff. Yields after each move."""
    rng, bots = Rng(seed), [make_bot("regular", seed + seat) for seat in range(game.players)]
    while not game.over:
        view = game.view(game.turn)
        move = bots[game.turn].choose(view)
        if isinstance(move, Ask) and rng.chance(0.5):
            move = Ask(move.target, rng.choice(view.hand))
        game.play(move)
        yield


@pytest.mark.parametrize("players", [4, 6])
def test_no_bluff_makes_anyone_sure_of_what_is_false(players):
    rules = Rules.preset("literature", deck=ranks("A 2 3 4 5 6"), ask_own=True, after_claim="team")
    game, reader = Game(rules, players, seed=players), weights_for(rules, players)["reader"]
    view = game.view(0)
    deduction, clues, ledger, scribe = Deduction(view), CardClues(view), Ledger(view), Scribe(view)
    for _ in islice(bluffing(game, players), 120):
        view = game.view(0)
        for notes in (deduction, ledger, scribe):
            notes.update(view)
        beliefs, concluded = CardBeliefs(view), clues.conclusions(view)
        reading = read(scribe.notes, np.array([0]), scribe.hand(view), reader)
        for seat in range(players):
            for card in game.view(seat).hand:
                assert all(each.may_hold(seat, card) for each in (deduction, concluded, beliefs))
                assert reading.possible[*scribe.index[card], seat, 0]
                assert ledger.place(card) is None or ledger.place(card).seat == seat
                assert ledger.lacks(seat, card) is None
        if game.move_count % 30 == 0:
            assert sample_game(view, seed=1).view(0) == view


def literature(**options):
    hands = "AC AD 2C", "2D 2H 3C", "AH AS 3D", "2S 3H 3S"
    return stacked(*hands, preset="literature", deck=ranks("A 2 3"), **options)


def test_an_asker_may_be_dealt_the_card_only_where_bluffs_are_allowed():
    for ask_own in (False, True):
        game = literature(ask_own=ask_own)
        ask(game, "1 AH")
        hands = (sample_game(game.view(1), seed).view(0).hand for seed in range(20))
        assert any("AH" in hand for hand in hands) == ask_own


@pytest.mark.parametrize("bot", ["regular", "expert"])
@pytest.mark.parametrize(("last_card", "kind"), [("2C", Pass), ("3S", Ask)])
def test_after_a_claim_a_bot_passes_a_sure_hit_that_it_cant_make_itself(bot, last_card, kind):
    other = "3S" if last_card == "2C" else "2C"
    hands = f"AC AD AH AS {last_card}", "3C 2D 4C 4D 5C", "3D 3H 2H 5D 5H", f"{other} 2S 4H 4S 5S"
    deck = ranks("A 2 3 4 5")
    game = stacked(*hands, preset="literature", deck=deck, after_claim="team", first=2)
    # Seat 2 shows its threes, loses one to seat 1 in the open, and is seen to have another.
    ask(game, "1 3S", "2 3D", "2 4H", "1 3S", "0 4H")
    game.play(Claim("A", dict.fromkeys(deck.cards_of["A"], 0)))
    assert isinstance(make_bot(bot, 1).choose(game.view(0)), kind)


@pytest.mark.parametrize("human_partner", [False, True])
@pytest.mark.parametrize("bot", ["random", "gentle", "regular", "expert"])
def test_a_bot_finishes_a_game_under_all_the_house_rules(bot, human_partner):
    rules = Rules.preset("literature", deck="literature-no-sevens", **CLUB)
    game = Game(rules, 4, seed=3)
    bots = [make_bot(bot, 0, human_partner=human_partner)]
    bots += [make_bot("regular", seat) for seat in (1, 2, 3)]
    while not game.over:
        view = game.view(game.turn)
        move = bots[game.turn].choose(view)
        assert bot == "random" or getattr(move, "what", None) not in view.hand
        game.play(move)
    assert game.view(None).ending in ("majority", "all-books")


@pytest.mark.parametrize("bot", ["beginner", "regular", "expert"])
def test_an_ask_for_sevens_is_remembered_as_a_three(bot):
    game = stacked(
        "7-1 1-1 2-1", "3-1 4-1 4-2", "1-2 2-2 5-1", pond="4-3", preset="make-ten", first=1
    )
    ask(game, "2 7")
    game.play(Ask(0, "5"))
    assert hit_chances(game.view(0))[Ask(1, "3")] == 1
    choices = [make_bot(bot, seed).choose(game.view(0)) for seed in range(24)]
    assert max(choices, key=choices.count) == Ask(1, "3")


@pytest.mark.parametrize("options", [{}, {"must_hold": False}, {"lucky_draw": False}])
def test_chances_with_partners_are_close_and_never_falsely_certain(options):
    deck, errors = with_partners(deck_of(5, 2)), []
    for seed in range(4):
        game = Game(Rules.preset("make-ten", deck=deck, hand_size=2, **options), 2, seed=seed)
        worlds = Worlds(game, 0)
        for seat, _ in islice(steps(game, seed=seed), 6):
            if seat:
                worlds.follow()
                continue
            truth = worlds.hit_chances()
            for move, chance in hit_chances(game.view(0)).items():
                assert 0 < chance < 1 or chance == truth[move]
                errors.append(abs(chance - truth[move]))
    assert sum(errors) / len(errors) < 0.05


@pytest.mark.parametrize("players", [2, 7])
def test_a_sampled_game_of_partners_has_no_pair_left_in_a_hand(players):
    game = Game(Rules.preset("make-ten"), players, seed=1)
    for seat, _ in islice(steps(game), 0, None, 9):
        assert sample_game(game.view(seat), seed=1).view(seat) == game.view(seat)


def test_regular_doesnt_expect_a_card_from_whoever_just_asked_for_it():
    hands = "AC AD 2C", "AH 2D 2H", "2S 3C 3D", "AS 3H 3S"
    game = stacked(*hands, preset="literature", deck=ranks("A 2 3"), ask_own=True, first=1)
    ask(game, "0 AS")
    choices = {make_bot("regular", seed).choose(game.view(0)) for seed in range(20)}
    assert choices == {Ask(1, "AH"), Ask(3, "AH"), Ask(3, "AS")}
