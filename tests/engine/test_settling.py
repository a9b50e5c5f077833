from gofish import Ask, Game, Rules
from gofish.engine.rules import STALL_LIMIT
from tests.helpers import ask, hand, ranks, refusal, stacked


def test_cards_are_dealt_one_at_a_time_from_the_first_seat():
    rules = Rules.preset("kids", hand_size=2)
    game = Game(rules, 3, order=rules.cards, first=1)
    assert [hand(game, seat) for seat in range(3)] == ["AH 2D", "AC AS", "AD 2C"]
    assert game.turn == 1


def test_with_no_pond_every_card_is_dealt_even_unevenly():
    view = Game(Rules.preset("happy-families"), 3, seed=1, first=2).view(None)
    assert [(event.seat, event.count) for event in view.events[:3]] == [(2, 15), (0, 15), (1, 14)]


def test_a_dealt_book_is_laid_and_not_replaced():
    game = stacked("6C 6D 6H 6S 4D", "2D AD 4C 7D 2H")
    assert (game.scores, hand(game, 0), game.view(0).pond_size) == ((1, 0), "4D", 42)


def test_a_hand_emptied_by_a_dealt_book_refills():
    game = stacked("6C 6D 6H 6S", "2D AD 4C 7D", pond="9C 9D JC QC")
    assert (hand(game, 0), game.turn) == ("9C 9D JC QC", 0)


def test_booking_your_last_cards_draws_a_new_hand_and_keeps_the_turn():
    game = stacked("3C 3D 3H", "3S 5D 5H", pond="2D 7S 5S")
    ask(game, "1 3")
    assert (game.scores, hand(game, 0), game.turn) == ((1, 0), "2D 5S 7S", 0)


def test_losing_your_last_card_draws_a_new_hand_off_turn():
    game = stacked("6H 3C", "4S 7H", "6D 6C", pond="5C 5H")
    ask(game, "2 6")
    assert (hand(game, 2), game.turn) == ("5C 5H", 0)


def test_the_mover_refills_before_the_player_asked():
    game = stacked("3C 3D", "3H 3S", pond="9C 10C JC QC", first=1)
    ask(game, "0 3")
    assert (hand(game, 1), hand(game, 0)) == ("9C 10C", "JC QC")


def test_with_nobody_to_ask_the_turn_goes_left():
    game = stacked("5S 2C", "2S 5D", pond="4S", refill="one")
    ask(game, "1 2", "1 5")
    assert (hand(game, 1), game.turn) == ("4S", 1)
    assert [event.type for event in game.view(None).events[-2:]] == ["skip", "draw"]


def test_three_of_a_kind_lay_one_pair_in_deck_order():
    game = stacked("2S 2D 2C 5C", "4S 7H 9C JC", preset="pairs")
    assert (game.scores, hand(game, 0)) == ((1, 0), "2S 5C")


def test_the_ponds_last_cards_make_the_last_book():
    game = stacked("AC AD AH 2C", "AS 2D 2H 2S", pond="3C 3D 3H 3S", deck=ranks("A 2 3"))
    ask(game, "1 A", "1 2")
    assert (game.over, game.scores, game.view(None).ending) == (True, (3, 0), "all-books")


def test_two_of_three_players_tie():
    game = stacked(
        "AC AD AH AS", "2C 2D 2H 2S", "3C 3D 3H 4C", deck=ranks("A 2 3 4"), ending="first-out"
    )
    assert (game.over, game.scores, game.winners) == (True, (1, 1, 0), (0, 1))
    assert refusal(game, Ask(1, "3")) == "game-over"


def test_most_cards_breaks_a_tie():
    hands = "AC AD AH AS 3C", "2C 2D 2H 2S 3D", "4C 4D 4H 5C 5D"
    game = stacked(*hands, ending="first-out", tie_break="most-cards")
    ask(game, "1 3")
    assert (game.over, game.scores, game.winners) == (True, (1, 1, 0), (0,))


def test_quick_goes_on_until_both_the_pond_and_a_hand_are_empty():
    game = stacked("AC AD AH", "AS 2C 2D", "2H 3C 3D", deck=ranks("A 2 3"), preset="quick")
    ask(game, "1 A")
    assert not game.over
    ask(game, "1 2")
    assert (game.view(None).ending, game.winners) == ("pond-and-hand", (0,))


def test_fewer_books_can_win_a_tournament():
    game = stacked(
        "AC AD AH AS KC KD KH 5C",
        "JC JD JH JS QC QD QH QS",
        scoring="tournament",
        ending="first-out",
    )
    assert game.view(None).books == (("A",), ("J", "Q"))
    assert (game.scores, game.winners) == ((4, 3), (0,))


def test_a_game_that_goes_nowhere_is_scored_as_it_stands():
    game = stacked("AC 2C", "3C 4C", wrong_ask="lose-turn")
    for _ in range(STALL_LIMIT):
        assert not game.over
        game.play(Ask(1 - game.turn, "K"))
    assert (game.view(None).ending, game.winners) == ("stall", (0, 1))
