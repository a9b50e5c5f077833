"""All that the coach says comes from the catalogues, even after crossing from a worker process."""

import pickle
from itertools import islice

import pytest

from gofish import Deck, Game, RecordError, Rules
from gofish.coach import hint, memory_aid
from gofish.coach.review import replay, review
from gofish.engine.deck import Card, Family
from gofish.engine.presets import PRESETS
from gofish.text.messages import ENGLISH
from tests.coach.positions import ana_has_lost_the_sevens, lee_has_won_the_last_low_clubs
from tests.coach.truth import NAMES
from tests.helpers import ask, play_out, stacked, steps
from tests.pseudo import PSEUDO_LANGUAGE, plain_words

WORDS = ("because", "said", "were", "once", "who", "their", "could", "any")
WORD_DECK = Deck("Mine", [Family(w, w, [Card(f"{w}{n}", w) for n in range(4)]) for w in WORDS])
TITLES = [card.label for each in Rules(deck="authors").deck.families for card in each.cards]
# The keys under which the coach's data has ids, and not words.
IDS = {
    "kind",
    "move",
    "expert_move",
    "reasons",
    "family",
    "cards",
    "what",
    "outcome",
    "bot",
    "hands",
    "books",
}


def texts(data):
    if isinstance(data, dict):
        return texts([value for key, value in data.items() if key not in IDS])
    if isinstance(data, list):
        return [text for each in data for text in texts(each)]
    return [data] if isinstance(data, str) else []


def worded(data):
    return PSEUDO_LANGUAGE.worded(pickle.loads(pickle.dumps(data)))


def left_plain(data, *own):
    return plain_words(" ".join(texts(worded(data))), *NAMES, *own)


def told(game, **options):
    """The title is the rules', which have their own test."""
    return review(game, **options).to_dict() | {"rules": None, "title": None}


@pytest.mark.parametrize(
    ("rules", "own"),
    [
        *(
            pytest.param(rules, TITLES if rules.deck.id == "authors" else (), id=name)
            for name in PRESETS
            for rules in [Rules.preset(name)]
        ),
        pytest.param(Rules(deck=WORD_DECK), WORDS, id="words"),
    ],
)
def test_hints_aids_and_reviews_have_no_plain_words(rules, own):
    game = Game(rules, 4, seed=1)
    for seat, _ in islice(steps(game, ["regular", "random"] * 2), 0, 60, 6):
        view = game.view(seat)
        advice = [hint(view, NAMES).to_dict(), memory_aid(view, NAMES).to_dict()]
        assert left_plain(advice, *own) == []
    assert left_plain(told(game), *own) == []


def test_findings_results_and_notes_have_no_plain_words():
    finished = play_out(lee_has_won_the_last_low_clubs(), "regular")
    finished.meta.update(known_deal=True, open_hands=True)
    for game in (ana_has_lost_the_sevens(), finished):
        assert left_plain(told(game, quick=True)) == []


def test_only_a_bots_name_is_translated():
    game = Game(Rules(), 5, seed=1)
    game.meta.update(names=["Pearl", "Finn", "Finn", "You"], bots=[None, "regular", "expert"])
    names = [player["name"] for player in worded(review(game).to_dict())["players"]]
    assert names == ["Pearl", "Ƒíññ", "Ƒíññ (3)", "Ýóú", "Þļáýéŕ 5"]


def test_a_reviews_deck_is_translated_and_its_record_is_not():
    game = Game(Rules(deck="animals"), 2, seed=1)
    record, data = game.to_json(), review(game).to_dict()
    assert worded(data)["rules"]["deck"]["families"][0]["cards"][0]["label"] == "çáţ"
    assert ENGLISH.worded(data)["rules"] == game.rules.to_dict()
    assert game.to_json() == record


def test_the_refusal_of_a_long_game_has_no_plain_words(monkeypatch):
    monkeypatch.setattr(replay, "MAX_MOVES", 1)
    with pytest.raises(RecordError) as caught:
        review(ana_has_lost_the_sevens())
    assert plain_words(PSEUDO_LANGUAGE.say(caught.value.message)) == []


def test_a_card_that_reads_as_a_list_is_set_apart_in_the_memory_aid():
    deck = Rules(deck="authors").deck
    pride = next(c for c in deck.card_ids if deck.card(c).label == "Pride and Prejudice")
    austen = next(c for c in deck.cards_of["austen"] if c != pride)
    twain, other = deck.cards_of["twain"][:2]
    hands = f"{austen} {twain}", f"{pride} {deck.cards_of['poe'][0]}"
    game = stacked(*hands, pond=deck.cards_of["poe"][1], deck="authors", ask_for="card")
    ask(game, f"1 {pride}", f"1 {other}")
    assert "Pride and Prejudice); at least" in memory_aid(game.view(1), NAMES).seats[0].text
