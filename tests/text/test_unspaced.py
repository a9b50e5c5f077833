"""Moves typed in a script that has no spaces."""

import pytest

from gofish import Ask, Game, ParseError, Pass, Rules, parse_move
from gofish.decks import read_deck
from gofish.text.naming import bot_name
from tests.helpers import stacked

NAMES = ["阿花", "小明", "小红", "Sam", "传奇", bot_name("Finn")]


def read(typed, preset="classic", tag="zh-Hans", **options):
    view = Game(Rules.preset(preset, **options), len(NAMES), seed=1).view(0)
    return parse_move(typed, view, NAMES, tag)


@pytest.mark.parametrize(
    ("preset", "typed", "meant"),
    [
        ("literature", "小明有红桃Q吗", Ask(1, "QH")),
        ("literature", "小明，你有没有方片１０？", Ask(1, "10D")),
        ("literature", "向Ｓａｍ要黑桃Ａ", Ask(3, "AS")),
        ("literature", "sam草花老K有吗", Ask(3, "KC")),
        ("literature", "泡泡 7h", Ask(5, "7H")),
        ("literature", "我要泡泡的大王", "unknown-card"),
        ("canadian-fish", "我要泡泡的大王", Ask(5, "JOKER1")),
        ("literature", "传给小红", Pass(2)),
        ("literature", "传奇有红桃二吗", Ask(4, "2H")),
        ("classic", "请问小红你手里有七吗", Ask(2, "7")),
        ("classic", "小红把你的Q给我", Ask(2, "Q")),
        ("classic", "10问小明", Ask(1, "10")),
        ("classic", "小明有红桃Q吗", "ask-for-family"),
        ("jokers", "小明有百搭吗", "ask-for-joker"),
        ("happy-families", "小明有包妈妈吗", Ask(1, "mrs-bun")),
        ("authors", "小明，有奥斯汀的作品吗？", Ask(1, "austen")),
    ],
)
def test_a_move_needs_no_spaces(preset, typed, meant):
    try:
        move = read(typed, preset)
    except ParseError as error:
        move = error.code
    assert move == meant


@pytest.mark.parametrize(
    ("typed", "quoted"), [("老张头有7吗", "老张头"), ("小明有大香蕉", "大香蕉")]
)
def test_what_is_unclear_is_quoted_as_it_was_typed(typed, quoted):
    with pytest.raises(ParseError, match=f"'{quoted}'"):
        read(typed)


@pytest.mark.parametrize("question", ["", "Question: 你有{}吗？\n"])
def test_a_decks_words_may_be_those_of_the_question(question):
    deck = read_deck(question + "\n".join("你有的我吗没要")).deck
    for family in deck.families:
        assert read(f"小明，你有{family.name}吗？", deck=deck) == Ask(1, family.id)


def test_a_decks_own_question_is_understood_whatever_the_language():
    deck = read_deck("Question: {}がありますか\nねこ\nいぬ\nとり\nさかな\nうま\nかめ").deck
    assert read("小明さかながありますか", tag="en", deck=deck) == Ask(1, deck.families[3].id)


@pytest.mark.parametrize(
    "typed",
    [
        "报牌小红桃：小红有2、3，传奇有6、7",
        "我报小红桃小红有红桃2和红桃3传奇有红桃6和7我有4和5",
        "报小红桃，二三在小红手里，剩下的都在传奇那里",
        "报牌 红桃小 小红２ ３ 传奇其余",
    ],
)
def test_a_claim_needs_no_spaces_and_a_suit_may_come_before_its_rank(typed):
    view = stacked("4H 5H", "", "", "", "", "", preset="literature").view(0)
    holders = {"2H": 2, "3H": 2, "4H": 0, "5H": 0, "6H": 4, "7H": 4}
    assert parse_move(typed, view, NAMES, "zh-Hans").holders == holders
