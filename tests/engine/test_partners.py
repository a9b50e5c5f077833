"""Make Ten, and other games of partners."""

from dataclasses import replace

import pytest

from gofish import Ask, Deck, Game, IllegalMove, Rules, RulesError
from gofish.engine.builtin import builtin_deck
from gofish.engine.errors import DeckError
from tests.helpers import ask, hand, play_out, refusal, stacked

NUMBERS = builtin_deck("one-to-nine")


def make_ten(*hands, **options):
    return stacked(*hands, preset="make-ten", **options)


def books(game):
    return [(e.seat, e.family, e.cards) for e in game.view(None).events if e.type == "book"]


def test_the_deal_lays_partners_in_deck_order_and_keeps_cards_that_are_alike():
    game = make_ten("7-4 7-2 3-3 9-1 1-2", "5-4 5-1 5-3 2-1 2-2")
    assert books(game) == [
        (0, "1", ("1-2", "9-1")),
        (0, "3", ("3-3", "7-2")),
        (1, "5", ("5-1", "5-3")),
    ]
    assert (hand(game, 0), hand(game, 1)) == ("7-4", "2-1 2-2 5-4")


def test_you_ask_for_a_partner_and_a_hit_hands_over_only_the_earliest():
    game = make_ten("3-1 3-2 5-1", "7-4 7-2 7-3")
    assert game.view(0).legal_moves == (Ask(1, "5"), Ask(1, "7"))
    assert refusal(game, Ask(1, "3")) == "not-held"
    ask(game, "1 7")
    assert books(game) == [(0, "3", ("3-1", "7-2"))]
    assert (hand(game, 0), hand(game, 1), game.turn) == ("3-2 5-1", "7-3 7-4", 0)


def test_a_wrong_ask_is_explained_by_its_sum():
    with pytest.raises(IllegalMove, match="6 and 4 make 10, but you have no 4"):
        make_ten("3-1", "7-1").play(Ask(1, "6"))


@pytest.mark.parametrize(
    ("top", "turn", "left"), [("7-1", 0, "4-1"), ("3-2", 1, "3-1 3-2 4-1"), ("6-1", 1, "3-1")]
)
def test_only_the_family_asked_for_is_a_lucky_draw(top, turn, left):
    game = make_ten("3-1 4-1", "1-1 2-1", pond=top)
    ask(game, "1 7")
    assert (game.turn, hand(game, 0)) == (turn, left)


def test_a_foul_is_an_ask_without_the_partner():
    game = make_ten("3-1 4-1", "3-2 2-1", wrong_ask="lose-turn")
    ask(game, "1 3")
    assert (game.view(None).events[-1].type, game.turn, hand(game, 0)) == ("foul", 1, "3-1 4-1")


def test_without_must_hold_a_card_may_be_won_and_kept():
    game = make_ten("3-1 4-1", "3-2 2-1", must_hold=False)
    ask(game, "1 3")
    assert hand(game, 0) == "3-1 3-2 4-1"


@pytest.mark.parametrize("players", range(2, 9))
def test_every_book_makes_ten_and_five_are_dealt_where_there_is_room(players):
    game = play_out(Game(Rules.preset("make-ten"), players, seed=players))
    assert game.view(None).events[0].count == (5 if players < 8 else 3)
    sums = [sum(int(NUMBERS.family_of[card]) for card in cards) for _, _, cards in books(game)]
    assert sums == [10] * 18
    assert sum(game.scores) == game.rules.all_points


@pytest.mark.parametrize(
    ("options", "between"),
    [
        ({"book_size": None}, "book_size"),
        ({"ask_for": "card"}, "ask_for"),
        ({"jokers": True}, "jokers"),
        ({"deck": "sea"}, "deck"),
        ({"deck": replace(NUMBERS, families=NUMBERS.families[1:])}, "deck"),
    ],
)
def test_what_partners_dont_go_with_is_refused(options, between):
    with pytest.raises(RulesError, match="pair_with=partner") as caught:
        Rules.preset("make-ten", **options)
    assert caught.value.options == ("pair_with", between)


def test_a_hand_size_of_your_own_is_refused_and_not_cut_down():
    with pytest.raises(RulesError, match="leaves no pond"):
        Game(Rules.preset("make-ten", hand_size=6), 6)


def test_a_deck_keeps_its_partners_and_one_without_is_written_as_before():
    assert Deck.from_dict(NUMBERS.to_dict()).partner_of["3"] == "7"
    assert (NUMBERS.partners_make, builtin_deck("sea").partners_make) == (10, None)
    assert "partner" not in builtin_deck("sea").to_dict()["families"][0]


@pytest.mark.parametrize(("partner", "cause"), [("8", "other way round"), (9, "needs some text")])
def test_a_partner_must_be_an_id_and_agree(partner, cause):
    data = NUMBERS.to_dict()
    data["families"][0]["partner"] = partner
    with pytest.raises(DeckError, match=cause):
        Deck.from_dict(data)
