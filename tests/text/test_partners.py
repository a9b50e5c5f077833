"""How games of partners are worded and typed."""

import pytest

from gofish import Ask, Card, Deck, Family, Rules, parse_move
from gofish.text.explain import explain, title
from gofish.text.messages import best_language
from gofish.text.talk import Narrator
from tests.helpers import ask, stacked, with_partners


def deck_of(words):
    cards = {word: [Card(f"{word}-{n}", word) for n in (1, 2)] for word in words.split()}
    return with_partners(Deck("Ours", [Family(word, word, cards[word]) for word in cards]))


def talk(game, tag="en"):
    narrator, say = Narrator(game.rules, ["Ana", "Sam"]), best_language(tag).say
    return [say(line.text) for e in game.view(None).events[2:4] for line in narrator.lines(e)]


@pytest.mark.parametrize(
    ("words", "book", "aim"),
    [
        ("8 1 19 12", "a pair: 8 and 12 make 20", "make 20, such as 8 and 12"),
        ("hot up down cold", "a pair: “hot” and “cold”", "go together, such as “hot” and “cold”"),
        ("2 3 9 4", "a pair: “2” and “4”", "go together, such as “2” and “4”"),
    ],
)
def test_a_deck_of_your_own_does_a_sum_only_where_every_pair_makes_it(words, book, aim):
    first, second, _, last = words.split()
    hands = f"{first}-1 {second}-1", f"{last}-1 {second}-2"
    game = stacked(*hands, preset="make-ten", deck=deck_of(words))
    ask(game, f"1 {last}")
    assert talk(game) == [f"Sam, do you have “{last}”?", "Yes, here you are.", f"Ana lays {book}!"]
    assert aim in explain(game.rules)[0].sentences[0]


@pytest.mark.parametrize(
    ("tag", "question", "typed"),
    [
        ("en", "do you have an 8?", ["8", "an 8", "eight", "8s", "Sam, do you have any eights?"]),
        ("es", "¿tienes un 8?", ["8", "ocho", "un 8", "ochos"]),
        ("fr", "as-tu un 8", ["8", "huit", "un 8"]),
        ("de", "hast du eine 8?", ["8", "acht", "eine 8", "Achten", "hast du eine Acht?"]),
        ("pl", "czy masz ósemkę?", ["8", "ósemka", "ósemkę"]),
        ("pt-BR", "você tem um 8?", ["8", "oito", "um 8", "Sam, você tem algum oito?"]),
        ("ar", "هل عندك 8؟", ["8", "٨", "ثمانية"]),
        ("zh-Hans", "你有8吗？", ["8", "８", "八", "一张8", "Sam你有八吗"]),
    ],
)
def test_a_number_is_asked_for_one_at_a_time_and_typed_in_figures_or_words(tag, question, typed):
    game = stacked("2-1 3-1", "8-1 1-1", preset="make-ten")
    assert {parse_move(each, game.view(0), ["Ana", "Sam"], tag) for each in typed} == {Ask(1, "8")}
    ask(game, "1 8")
    assert question in talk(game, tag)[0]


def test_a_full_table_is_told_why_it_gets_fewer_cards_and_is_still_make_ten():
    rules = Rules.preset("make-ten")
    assert "each player is dealt 3" in explain(rules, 8)[-1].sentences[0]
    assert title(rules.for_players(8)) == "Make Ten"
