"""Most of these use three families of four, so that a position can be read at a glance."""

from functools import partial

import pytest

from gofish import Ask, Claim, Game, Pass, Rules
from tests.helpers import ask, hand, ranks, refusal, stacked

literature = partial(stacked, preset="literature", deck=ranks("A 2 3"))
canadian = partial(stacked, preset="canadian-fish", deck=ranks("A 2 3"))
MIXED = "AC AD 2C", "2D 2H 3C", "AH AS 3D", "2S 3H 3S"


def claim(rank, holders):
    """The seats said to hold the clubs, diamonds, hearts and spades: claim("A", "0022")."""
    return Claim(rank, {rank + suit: int(seat) for suit, seat in zip("CDHS", holders, strict=True)})


@pytest.mark.parametrize(
    ("preset", "players", "sizes"),
    [
        ("literature", 4, (12,) * 4),
        ("literature", 6, (8,) * 6),
        ("literature", 8, (6,) * 8),
        ("canadian-fish", 6, (9,) * 6),
        ("canadian-fish", 8, (7,) * 6 + (6, 6)),
    ],
)
def test_every_card_is_dealt(preset, players, sizes):
    assert Game(Rules.preset(preset), players, seed=1).view(None).hand_sizes == sizes


def test_a_hit_keeps_the_turn_and_a_miss_gives_it_to_the_player_asked():
    game = literature(*MIXED)
    ask(game, "1 2D")
    assert game.turn == 0
    ask(game, "3 2H")
    assert game.turn == 3


def test_only_opponents_are_asked():
    game = literature(*MIXED)
    assert {move.target for move in game.view(0).legal_moves} == {1, 3}
    assert refusal(game, Ask(2, "AH")) == "ask-teammate"


def test_a_right_claim_scores_for_the_team_and_keeps_the_turn():
    game = literature(*MIXED)
    game.play(claim("A", "0022"))
    assert (game.scores, game.turn, hand(game, 2)) == ((1, 0, 1, 0), 0, "3D")


def test_a_claim_of_an_opponents_card_scores_for_them():
    game = literature(*MIXED)
    game.play(claim("2", "0222"))
    event = game.view(None).events[-1]
    assert (game.scores, game.turn, event.team) == ((0, 1, 0, 1), 0, 1)
    assert event.actual == {"2C": 0, "2D": 1, "2H": 1, "2S": 3}


def test_a_misplaced_claim_is_void():
    game = literature(*MIXED)
    game.play(claim("A", "0202"))
    view = game.view(None)
    assert (view.scores, view.events[-1].team, view.open_families) == ((0,) * 4, None, ("2", "3"))


def test_in_canadian_fish_a_misplaced_claim_is_lost():
    game = canadian(*MIXED)
    game.play(claim("A", "0202"))
    assert game.scores == (0, 1, 0, 1)


def test_the_claimer_need_hold_none_of_the_family():
    game = literature("2C 2D 3C", "2H 2S 3D", "AC AD AH", "AS 3H 3S", first=0)
    game.play(claim("A", "2222"))
    assert game.scores == (0, 1, 0, 1)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (claim("A", "0022"), "already-claimed"),
        (Claim("3", {"3C": 0, "3D": 2, "3H": 2}), "claim-incomplete"),
        (claim("3", "1222"), "claim-opponent"),
        (claim("3", "4222"), "no-such-seat"),
        (Claim("3", {**claim("3", "2222").holders, "2C": 0}), "claim-stray-card"),
        (claim("9", "2222"), "unknown-card"),
        (Pass(2), "cannot-pass"),
    ],
)
def test_a_bad_claim_is_refused_and_changes_nothing(move, code):
    game = literature(*MIXED)
    game.play(claim("A", "0022"))
    assert refusal(game, move) == code


def test_a_hand_of_only_whole_families_must_claim():
    game = literature("AC AD AH AS", "", "", "", deck=ranks("A 2 3 4"))
    view = game.view(0)
    assert (view.hand_sizes[0], view.legal_moves, view.claimable) == (4, (), ("A", "2", "3", "4"))


def test_claiming_your_last_cards_forces_a_pass_to_a_teammate():
    game = literature("AC AD AH", "2C 2D 3C", "AS 2H 3D", "2S 3H 3S")
    game.play(claim("A", "0002"))
    assert (game.view(0).legal_moves, game.view(0).claimable) == ((Pass(2),), ())
    assert refusal(game, Pass(1)) == "bad-pass"
    assert refusal(game, claim("2", "2222")) == "no-cards"
    game.play(Pass(2))
    assert game.turn == 2


def test_an_empty_team_passes_to_an_opponent():
    game = literature("AC AD AH", "3C 3D 2S", "AS 2C 2D", "3H 3S 2H")
    game.play(claim("A", "0002"))
    game.play(Pass(2))
    game.play(claim("2", "2222"))
    assert game.view(2).legal_moves == (Pass(1), Pass(3))


def test_the_last_claimer_carries_on_with_no_cards():
    hands = "AC AD 2C 2D", "AH AS 2H 2S", "4C 4D 4H 4S", "3C 3D 3H 3S"
    game = literature(*hands, deck=ranks("A 2 3 4"))
    for rank in "3A2":
        game.play(claim(rank, "0000"))
    view = game.view(0)
    assert (view.hand_sizes, view.legal_moves, view.claimable) == ((0, 0, 4, 0), (), ("4",))
    assert refusal(game, Pass(2)) == "must-claim"
    game.play(claim("4", "2222"))
    assert (game.over, game.scores, game.winners) == (True, (1, 3, 1, 3), (1, 3))


def test_level_teams_all_win():
    game = literature(*MIXED)
    game.play(claim("A", "0022"))
    game.play(claim("2", "0222"))
    game.play(Pass(2))
    ask(game, "1 3C", "3 3H", "3 3S")
    game.play(claim("3", "0222"))
    assert (game.scores, game.winners) == ((1, 1, 1, 1), (0, 1, 2, 3))


def test_own_turn_claims_wait_for_the_turn():
    game = literature(*MIXED)
    assert game.view(2).claimable == ()
    assert refusal(game, claim("A", "0022"), seat=2) == "not-your-turn"


def test_a_claim_out_of_turn_empties_the_player_on_turn():
    game = canadian("AC AD AH", "2C 2D 3C", "AS 2H 3D", "2S 3H 3S")
    game.play(claim("A", "0002"), seat=2)
    assert (game.turn, game.view(0).legal_moves) == (0, (Pass(2),))
    game.play(Pass(2))
    assert refusal(game, claim("2", "2222"), seat=0) == "no-cards"
