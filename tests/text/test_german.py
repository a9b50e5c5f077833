"""German as it is typed, and the cases that its sentences need."""

import pytest

from gofish import Ask, Pass, parse_move
from gofish.engine.builtin import builtin_deck
from gofish.text.cards import card_name, count_of, family_name
from gofish.text.messages import Message, best_language
from tests.helpers import stacked
from tests.text.test_typing import NAMES, read


@pytest.mark.parametrize(
    ("preset", "typed", "meant"),
    [
        ("classic", "Nixe, hast du Könige?", Ask(3, "K")),
        ("classic", "frag Nixe nach den Koenigen", Ask(3, "K")),
        ("classic", "hast du 7er, Nixe?", Ask(3, "7")),
        ("classic", "Nixe gib mir alle deine Buben bitte", Ask(3, "J")),
        ("classic", "Asse von Nixe", Ask(3, "A")),
        ("literature", "frag Nixe nach dem Pik-Buben", Ask(3, "JS")),
        ("literature", "nixe herzdame", Ask(3, "QH")),
        ("literature", "nixe kr10", Ask(3, "10C")),
        ("literature", "abgeben an Lee", Pass(2)),
    ],
)
def test_the_ways_people_move(preset, typed, meant):
    assert read(typed, "de", preset) == meant


@pytest.mark.parametrize(
    ("typed", "lees"),
    [
        ("ansage Pik hoch: Lee B D K, ich Rest", ["JS", "QS", "KS"]),
        ("ich sage die hohen Pikkarten an: Lee hat den Buben, ich habe den Rest", ["JS"]),
        ("ansage kleine Pik lee p2 p3 ich rest", ["2S", "3S"]),
    ],
)
def test_the_ways_people_claim(typed, lees):
    view = stacked("2C", "", "", "", preset="literature").view(0)
    holders = parse_move(typed, view, NAMES, "de").holders
    assert [card for card, seat in holders.items() if seat == 2] == lees


def test_articles_adjectives_and_weak_nouns_follow_their_case():
    deck, say = builtin_deck("literature-54"), best_language("de").say
    jack, joker = card_name(deck, "JH"), card_name(deck, "JOKER1")
    assert say(Message("check-question", card=joker)) == "Wer hat den roten Joker?"
    asked = Message("talk-move-ask", target=Message("you"), what=jack)
    assert say(asked) == "frag dich nach dem Herz-Buben"
    lacks = Message("aid-lacks", player="Ana", families=[family_name(deck, "low-H")])
    assert say(lacks) == "Ana hat keine tiefen Herzkarten."
    one = count_of(builtin_deck("animals"), "lion", 1)
    assert say(Message("hint-own", held=one)) == "Du hast einen Löwen."
