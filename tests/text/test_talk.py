import pytest
from hypothesis import given, settings

from gofish import Claim, Game, Rules, RulesError
from gofish.engine.presets import PRESETS
from gofish.engine.rules import CHOICES
from gofish.text.explain import explain, oddities, title
from gofish.text.naming import check_name
from gofish.text.options import OPTION_WORDS
from gofish.text.talk import Narrator
from tests.helpers import ask, games, play_out, ranks, stacked

NAMES = ["Ana", "Sam", "Lee", "Zoë", "Kit", "Max", "Bo", "Jo"]


def talk(game, you=None, silent=False):
    narrator = Narrator(game.rules, NAMES, you, silent)
    events = game.view(you).events[game.players :]
    return [line.written(NAMES) for event in events for line in narrator.lines(event)]


def test_a_miss_a_hit_and_a_book():
    game = stacked("6C 7C 7D 7H", "7S 8C 9C 10C", pond="KS QS")
    ask(game, "1 6", "0 8", "1 7")
    assert talk(game, you=0) == [
        "Ana: Sam, do you have any sixes?",
        "Sam: Go fish!",
        "You draw the king of spades.",
        "Sam: Ana, do you have any eights?",
        "Ana: Go fish!",
        "Sam draws a card.",
        "Ana: Sam, do you have any sevens?",
        "Sam: Yes, here is one.",
        "You lay a book of sevens!",
    ]
    assert talk(game, you=0, silent=True)[-3:] == [
        "Ana: No.",
        "Ana: Sam, do you have any sevens?",
        "Sam: One.",
    ]


def test_going_again_is_pointed_out():
    game = stacked("6C 7C", "7S 8C", pond="6D KS QS")
    narrator, said = Narrator(game.rules, NAMES, 0), []
    for each in ("1 7", "1 6", "1 6", "0 8"):
        ask(game, each)
        said.append(narrator.turn(game.view(0)).text)
    assert said == ["Your turn again.", "Your turn again.", "Sam's turn.", "Your turn."]


def test_nobody_says_go_fish_without_a_pond():
    game = stacked("mr-bun", "", "mrs-bun", preset="happy-families")
    ask(game, "1 mrs-bun")
    assert talk(game)[-2:] == ["Ana: Sam, do you have Mrs Bun?", "Sam: No, sorry."]


def test_a_failed_claim_shows_who_really_held_what():
    hands = "AC AD 2C", "2D 2H 3C", "AH AS 3D", "2S 3H 3S"
    game = stacked(*hands, preset="literature", deck=ranks("A 2 3"))
    game.play(Claim("A", {"AC": 0, "AD": 0, "AH": 0, "AS": 2}))
    assert talk(game, you=2)[-2:] == [
        "In fact Ana had the ace of clubs and the ace of diamonds; "
        "you had the ace of hearts and the ace of spades.",
        "Wrong: the team had them all, but not as named. Nobody scores.",
    ]


def test_the_result_gives_the_tie_break_and_the_points():
    hands = "AC AD AH AS 3C 5C 6C 7C 8C", "KC KD KH KS JC JD JH JS 3D"
    game = stacked(*hands, preset="tournament", ending="first-out")
    ask(game, "1 3")
    assert [line.text for line in Narrator(game.rules, NAMES).result(game.view(None))] == [
        "Ana wins with 4 points!",
        "The scores were level, so most cards in hand decided it: Ana 6 and Sam 0.",
        "Ana scores 4: aces 4.",
        "Sam scores 4: jacks 1 and kings 3.",
    ]


@settings(max_examples=30)
@given(games())
def test_every_game_can_be_told_and_explained_in_whole_sentences(game):
    narrator = Narrator(game.rules, NAMES, 0)
    sentences = talk(play_out(game), you=0) + [line.text for line in narrator.result(game.view(0))]
    sentences += [each for _, section in explain(game.rules, game.players) for each in section]
    assert all(each[0].isupper() and each[-1] in ".!?" for each in sentences)


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_known_by_its_title_and_plays_as_expected(name):
    rules = Rules.preset(name)
    assert (title(Game(rules).rules), oddities(rules)) == (PRESETS[name].title, [])


def test_odd_combinations_are_pointed_out():
    assert oddities(Rules.preset("kids", scoring="tournament")) == [
        "With this deck, only aces score."
    ]
    assert "dealt 10 cards" in oddities(Rules.preset("happy-families"), 2)[0]
    assert title(Rules(lucky_draw=False)) == "Classic, with house rules"


def test_every_option_has_words_for_its_values():
    assert all(set(OPTION_WORDS[name].values) == set(values) for name, values in CHOICES.items())


@pytest.mark.parametrize("name", ["", " ", "\x1b[2JAna", "a" * 25, "\u202eAna", "\u200b"])
def test_a_name_that_is_not_plain_text_is_refused(name):
    with pytest.raises(RulesError):
        check_name(name)
