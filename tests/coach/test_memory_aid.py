import random
from itertools import islice

from hypothesis import given, settings

from gofish import Ask, Game, Rules
from gofish.coach import memory_aid
from gofish.coach.ledger import Ledger
from tests.coach.truth import NAMES, check, held
from tests.helpers import ask, games, stacked, steps


def check_ledger(game, ledger):
    deck = game.rules.deck
    ledger.update(game.view(None))
    facts = list(map(ledger.place, deck.card_ids))
    for seat in range(game.players):
        facts += [ledger.holds(seat, family) for family in deck.cards_of]
        facts += [ledger.lacks(seat, what) for what in (*deck.cards_of, *deck.card_ids)]
    for fact in filter(None, facts):
        check(game, None, fact)


@settings(max_examples=18)
@given(games())
def test_all_that_the_aid_shows_is_true_and_the_same_for_every_seat(game):
    ledger = Ledger(game.view(None))
    for seat, _ in islice(steps(game, "beginner"), 0, 120, 9):
        check_ledger(game, ledger)
        own, onlookers = memory_aid(game.view(seat), NAMES), memory_aid(game.view(None), NAMES)
        for notes, public in zip(own.seats, onlookers.seats, strict=True):
            assert (notes.holds, notes.lacks) == (public.holds, public.lacks)
            for family, count, cards, _ in notes.holds:
                assert len(held(game, notes.seat, family)) >= count >= len(cards)
                assert set(cards) <= set(held(game, notes.seat, family))
            for family, cards, _ in notes.lacks:
                assert not any(held(game, notes.seat, what) for what in cards or [family])


def test_what_fouls_show_is_true():
    rng = random.Random(4)
    for ask_for in ("family", "card"):
        game = Game(Rules.preset("kids", wrong_ask="lose-turn", ask_for=ask_for), 3, seed=1)
        ledger, deck = Ledger(game.view(None)), game.rules.deck
        for _ in range(25):
            view = game.view(game.turn)
            wishes = deck.cards_of if ask_for == "family" else deck.card_ids
            what = rng.choice([each for each in wishes if each not in view.hand])
            game.play(Ask(view.legal_moves[0].target, what))
            check_ledger(game, ledger)
        assert any(event.type == "foul" for event in game.view(None).events)


def test_the_aid_follows_asks_denials_and_draws():
    game = stacked("7C KC 2C", "7D 7H 3C", "4C 4D 5C", pond="9C 9D")
    assert memory_aid(game.view(0), NAMES).lines() == [
        "Play has shown nothing for certain about any hand."
    ]
    ask(game, "1 7", "1 K")
    assert memory_aid(game.view(1), NAMES).lines() == [
        "Ana has three sevens and at least one king.",
        "You have no sevens or kings.",
    ]
    ask(game, "2 3")  # Sam draws, and so may have sevens or kings again
    assert memory_aid(game.view(None), NAMES).lines()[1:] == [
        "Sam has at least one three.",
        "Lee has no threes.",
    ]


def test_the_aid_names_cards_where_asks_do():
    game = stacked("2C 3C", "4C", "5C", "6C 7C", preset="literature")
    ask(game, "1 4C", "1 5C")
    ana, sam, *_ = memory_aid(game.view(None), NAMES).to_dict()["seats"]
    assert ana["holds"] == [
        {
            "family": "low-C",
            "count": 2,
            "cards": ["4C"],
            "text": "at least two low clubs (including the four of clubs)",
        }
    ]
    assert sam["text"] == "Sam hasn't got the five of clubs."
