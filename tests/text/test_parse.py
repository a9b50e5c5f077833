import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import Ask, Card, Claim, Deck, Family, Game, ParseError, Pass, Rules, parse_move
from tests.helpers import stacked

TWO = ["Ana", "Sam"]
THREE = ["Ana", "Sam", "Zoë"]
SIX = ["Ana", "Sam", "Lee", "Zoë", "Jack", "Max"]


def read(text, names=TWO, preset="classic", **options):
    return parse_move(
        text, Game(Rules.preset(preset, **options), len(names), seed=1).view(0), names
    )


def word_deck(*words):
    families = [
        Family(f"f{n}", word, [Card(f"f{n}-{copy}", word) for copy in range(4)])
        for n, word in enumerate(words)
    ]
    return Deck("Words", families, question="Do you like {} much?")


@pytest.mark.parametrize(
    ("text", "what"),
    [
        *[(text, "7") for text in ("7", "7s", "7's", "Sevens", " SEVEN ", "a seven please", "７")],
        ("sam 10", "10"),
        ("j", "J"),
        ("a", "A"),
        ("ask Sam for jacks", "J"),
        ("Sam, any aces?", "A"),
        ("Sam, do you have any sixes?", "6"),
        ("kings from sam", "K"),
        ("q Sam", "Q"),
        ("Sam, do you have any more kings?", "K"),
        ("ask Sam for her kings", "K"),
    ],
)
def test_the_ways_people_ask(text, what):
    assert read(text) == Ask(1, what)


@pytest.mark.parametrize(
    ("text", "preset", "what"),
    [
        *[(text, "literature", "QH") for text in ("queen of hearts", "qh", "Q♥", "the q of h")],
        ("7s", "literature", "7S"),
        ("10 d", "literature", "10D"),
        ("red joker", "canadian-fish", "JOKER1"),
        ("mrs bun", "happy-families", "mrs-bun"),
        ("Mr. Bun?", "happy-families", "mr-bun"),
        ("les miserables", "authors-traditional", "les-miserables"),
        ("raven", "authors-traditional", "the-raven"),
        ("bronte", "authors", "bronte"),
        ("any works by Jane Austen", "authors", "austen"),
        ("octopuses", "little-fish", "octopus"),
        ("🐙", "little-fish", "octopus"),
    ],
)
def test_named_cards_and_other_decks(text, preset, what):
    assert read(f"zoe {text}", SIX, preset) == Ask(3, what)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("jack 7", Ask(1, "7")),
        ("jack jack", Ask(1, "J")),
        ("ask Jack for kings", Ask(1, "K")),
        ("jack from king", Ask(2, "J")),
        ("King, any jacks?", Ask(2, "J")),
    ],
)
def test_a_player_may_be_called_jack(text, move):
    assert read(text, ["Ana", "Jack", "King"]) == move


@pytest.mark.parametrize(
    ("text", "names", "preset", "code", "named"),
    [
        (
            "jack king",
            ["Ana", "Jack", "King"],
            "classic",
            "ambiguous",
            "Jack for kings or ask King",
        ),
        ("7", THREE, "classic", "no-target", "Sam or Zoë"),
        ("sam", THREE, "classic", "no-card", "Sam for what"),
        ("bob 7", THREE, "classic", "unknown-player", "bob"),
        ("sam 11", THREE, "classic", "unknown-card", "11"),
        ("7 8", TWO, "classic", "ambiguous", "just one"),
        ("sam 7", SIX, "literature", "ask-for-card", "rank and the suit"),
        ("qh", TWO, "classic", "ask-for-family", "queens"),
        ("joker", TWO, "jokers", "ask-for-joker", "can't be asked"),
        ("sam low clubs", SIX, "literature", "ask-for-card", "of clubs"),
        ("sam bun", THREE, "happy-families", "ambiguous", "Mrs Bun"),
        ("sam little", THREE, "authors-traditional", "ambiguous", "Little Men"),
        ("  ", TWO, "classic", "empty", "Type"),
        ("7 " * 500, TWO, "classic", "too-long", "400"),
    ],
)
def test_what_is_unclear_is_said(text, names, preset, code, named):
    with pytest.raises(ParseError, match=named) as caught:
        read(text, names, preset)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("text", "what"),
    [("si", "f0"), ("sí", "f1"), ("the", "f2"), ("oeuf", "f3"), ("do you like please much?", "f4")],
)
def test_a_word_list_is_read_exactly_before_loosely(text, what):
    assert read(text, deck=word_deck("si", "sí", "the", "œuf", "please")) == Ask(1, what)


def claim(text):
    hands = "2S 3S 9H", "", "", "", "", ""
    return parse_move(text, stacked(*hands, preset="literature").view(0), SIX)


@pytest.mark.parametrize(
    "text",
    [
        "claim low spades: me 2 3, Lee 4 5, Jack 6 7",
        "claim low spades lee 4s 5s jack 6s 7s",
        "claim the low spades: Lee has the four and five of spades, Jack has the rest",
        "claim low-S 4s=Lee 5s=Lee 6s=Jack 7s=Jack",
        "I claim low spades: Lee 4 5, Jack 6 7",
        "declare ls lee 4 5 jack rest",
        "claim low spades: Lee has 4 and 5, the rest is with Jack",
    ],
)
def test_a_claim_in_one_line(text):
    assert claim(text) == Claim("low-S", {"2S": 0, "3S": 0, "4S": 2, "5S": 2, "6S": 4, "7S": 4})


def test_jack_can_hold_the_jack():
    holders = claim("claim high hearts jack 10 jack lee q k a").holders
    assert holders == {"9H": 0, "10H": 4, "JH": 4, "QH": 2, "KH": 2, "AH": 2}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("claim", "which half-suit"),
        ("claim low spades lee 4 5 6", "seven of spades"),
        ("claim low spades lee 4 4 5 6 7", "each card once"),
        ("claim high clubs lee has a 9 jack rest", "one card or two"),
        ("claim trumps", "low clubs"),
        ("pass", "no cards left"),
    ],
)
def test_an_unfinished_team_move_says_what_it_lacks(text, named):
    with pytest.raises(ParseError, match=named):
        claim(text)


def test_a_pass_names_its_player():
    assert claim("pass to lee") == claim("Pass Lee") == Pass(2)


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*SIX, "claim", "pass", "low", "s", "qh", "4"]) | st.text()))
def test_any_words_give_a_move_or_a_printable_error(words):
    try:
        outcome = claim(" ".join(words))
    except ParseError as error:
        outcome = error.message
    assert isinstance(outcome, Ask | Claim | Pass) or outcome.isprintable()
