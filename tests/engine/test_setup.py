import pytest

from gofish import Card, Deck, Family, Game, Rules, RulesError
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.presets import PRESETS
from gofish.engine.rng import Rng
from tests.helpers import ranks

TRIPLES = Deck("Triples", [Family(f, f, [Card(f + n, f) for n in "123"]) for f in "abcdef"])


@pytest.mark.parametrize(
    ("preset", "options", "players", "named"),
    [
        ("jokers", {"ask_for": "card"}, 2, "wild jokers"),
        ("pairs", {"ask_for": "card"}, 2, "pairs"),
        ("ask-anyone", {"ask_for": "card"}, 2, "must_hold"),
        ("pairs", {"deck": TRIPLES}, 2, "even size"),
        ("tournament", {"deck": "animals"}, 2, "aces, kings"),
        ("kids", {"hand_size": 7}, 4, "no pond"),
        ("classic", {"pond": False, "hand_size": 5}, 3, "hand_size needs a pond"),
        ("jokers", {"deck": "literature-54"}, 2, "jokers of its own"),
        ("literature", {"wrong_ask": "lose-turn"}, 6, "wrong_ask=refuse"),
        ("classic", {"teams": True}, 4, "pond=false"),
        ("literature", {}, 5, "4, 6 or 8"),
        ("classic", {}, 9, "2 to 8"),
        ("classic", {}, 1, "2 to 8"),
        ("classic", {"deck": ranks("A 2")}, 5, "too few cards"),
        ("classic", {"pond": 1}, 2, "true or false"),
        ("classic", {"hand_size": 0}, 2, "hand_size"),
        ("classic", {"luck": True}, 2, "no option 'luck'"),
        ("classic", {"deck": "../standard"}, 2, "no deck called"),
        ("snap", {}, 2, "no game called"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_by_name(preset, options, players, named):
    with pytest.raises(RulesError, match=named):
        Game(Rules.preset(preset, **options), players)


@pytest.mark.parametrize(
    ("preset", "players", "size"),
    [("classic", 3, 7), ("classic", 4, 5), ("kids", 5, 4), ("kids", 8, 2), ("jokers", 8, 5)],
)
def test_the_automatic_hand_size_leaves_a_pond(preset, players, size):
    assert Game(Rules.preset(preset), players, seed=1).view(None).events[0].count == size


def test_two_players_always_have_a_pond():
    rules = Game(Rules.preset("happy-families"), 2).rules
    assert (rules.pond, rules.hand_size) == (True, 10)
    assert Game(Rules(deck=ranks("A 2 3"), pond=False), 2).rules.hand_size == 5


def test_each_preset_has_a_usual_table():
    sizes = {name: Game(Rules.preset(name)).players for name in PRESETS}
    assert (sizes["classic"], sizes["happy-families"], sizes["canadian-fish"]) == (2, 4, 6)


@pytest.mark.parametrize("order", [["AC"], ["AC", *Rules().cards], [1] * 52, 7])
def test_an_order_must_be_the_whole_deck(order):
    with pytest.raises(RulesError, match="order"):
        Game(Rules(), order=order)


def test_the_built_in_decks_have_their_shapes():
    decks = map(builtin_deck, BUILTIN_DECKS)
    assert {deck.id: (len(deck.families), deck.family_size) for deck in decks} == {
        "standard": (13, 4),
        "no-faces": (10, 4),
        "ace-to-seven": (7, 4),
        "literature-48": (8, 6),
        "literature-54": (9, 6),
        "literature-no-sevens": (8, 6),
        "one-to-nine": (9, 4),
        "animals": (13, 4),
        "sea": (7, 4),
        "authors": (13, 4),
        "happy-families": (11, 4),
    }


def test_a_deck_refuses_a_repeated_id_and_control_characters():
    with pytest.raises(RulesError, match="twice"):
        Deck("Twice", [Family("a", "a", [Card("a", "x"), Card("b", "y")])])
    with pytest.raises(RulesError, match="control"):
        Card("a", "\x1b[2J")


def test_the_generator_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.next64(), rng.next64()] == [6457827717110365317, 3203168211198807973]


def test_a_seed_deals_the_same_cards_in_every_version():
    assert Game(Rules(), seed=7).order[:8] == ("9H", "2H", "4S", "5H", "JD", "6H", "KC", "3C")


def test_unseeded_games_differ():
    assert Game(Rules()).order != Game(Rules()).order
