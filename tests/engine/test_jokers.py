from functools import partial

from gofish import Ask
from tests.helpers import ask, hand, ranks, refusal, stacked

with_jokers = partial(stacked, preset="jokers")


def laid(game):
    events = game.view(None).events
    return [(e.type, e.seat, " ".join(e.cards)) for e in events if e.type in ("book", "spare")]


def test_a_jokers_book_makes_another_players_card_a_spare():
    game = with_jokers("6C 6D JOKER1 2C", "6H 3C 4C 5C", "6S 7C 8C 9C")
    ask(game, "1 6")
    assert laid(game) == [("book", 0, "6C 6D 6H JOKER1"), ("spare", 2, "6S")]
    assert game.scores == (1, 0, 0)


def test_a_spare_is_fished():
    game = with_jokers("3C 3D 3H JOKER1 7C", "2C 4C 5C 6C 8C", pond="3S")
    ask(game, "1 7")
    assert laid(game)[-1] == ("spare", 0, "3S")
    assert (game.scores, hand(game, 0), game.turn) == ((1, 0), "7C", 1)


def test_a_natural_book_comes_before_a_jokers():
    game = with_jokers("2C 2D 2H 9C 9D 9H 9S JOKER1", "3C 4C 5C 6C 7C 8C 10C JC")
    assert laid(game)[:2] == [("book", 0, "9C 9D 9H 9S"), ("book", 0, "2C 2D 2H JOKER1")]


def test_the_family_that_needs_fewest_jokers_comes_first():
    game = with_jokers("2C 2D 9C 9D 9H JOKER1 JOKER2", "3C 4C 5C 6C 7C 8C 10C")
    assert (laid(game), hand(game, 0)) == ([("book", 0, "9C 9D 9H JOKER1")], "2C 2D JOKER2")


def test_then_the_family_worth_most_then_deck_order():
    hands = "2C 2D 2H KC KD KH JOKER2", "3C 4C 5C 6C 7C 8C 10C"
    assert with_jokers(*hands, scoring="tournament").view(0).books[0] == ("K",)
    assert with_jokers(*hands).view(0).books[0] == ("2",)


def test_two_jokers_alone_are_not_a_pair():
    game = with_jokers("JOKER1 JOKER2", "3C 4C", pond="9C JC", book_size=2)
    assert laid(game)[:2] == [("book", 0, "9C JOKER1"), ("book", 0, "JC JOKER2")]


def test_a_hand_of_only_jokers_is_empty_and_keeps_them():
    game = with_jokers("AC 2C", "AD JOKER1", "2D 3C", deck=ranks("A 2 3"), refill="one")
    ask(game, "1 A")
    assert (hand(game, 1), game.view(0).hand_sizes[1]) == ("JOKER1", 1)
    assert refusal(game, Ask(1, "2")) == "empty-target"


def test_jokers_count_in_the_tie_break():
    hands = "AC AD AH AS 9C JOKER1", "2C 2D 2H 2S 9D 3C", "3D 9H 5C 6C 7C 8C"
    game = with_jokers(*hands, ending="first-out", tie_break="most-cards", first=2)
    ask(game, "1 3", "0 9")
    assert (hand(game, 0), hand(game, 1), game.winners) == ("JOKER1", "9D", (0, 1))
