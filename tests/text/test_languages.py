"""One game, told in each language."""

import pickle
from dataclasses import replace

import pytest

from gofish import Ask, Deck, Game, Rules, make_bot
from gofish.decks import read_deck
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.deck import Dialogue
from gofish.engine.presets import PRESETS
from gofish.text.cards import deck_in, worded_deck
from gofish.text.messages import ENGLISH, Message, best_language, language_tags
from gofish.text.talk import Narrator
from tests.pseudo import PSEUDO_LANGUAGE, plain_words

NAMES = ["Ana", "Sam", "Lee", "Kit", "Zoe", "Max"]
TITLES = [card.label for family in builtin_deck("authors").families for card in family.cards]


def transcript(preset, **settings):
    game = Game(Rules.preset(preset), seed=3)
    bot = make_bot("regular", seed=1)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    narrator, view = Narrator(game.rules, NAMES[: game.players], you=0, **settings), game.view(0)
    lines = [line for event in view.events for line in narrator.lines(event)]
    return [line.written(NAMES) for line in lines + narrator.result(view)]


@pytest.mark.parametrize("preset", PRESETS)
def test_all_of_a_games_talk_comes_from_the_catalogues_and_can_be_said_in_every_language(preset):
    talk = transcript(preset, timeouts={9}) + transcript(preset, silent=True)[:20]
    assert plain_words(" ".join(map(PSEUDO_LANGUAGE.say, talk)), *NAMES, *TITLES) == []
    for language in map(best_language, language_tags()[1:]):
        assert [line for line in talk if language.say(line) == line and len(line) > 9] == []


@pytest.mark.parametrize("name", BUILTIN_DECKS)
def test_a_built_in_deck_has_its_own_english_and_distinct_families_in_every_language(name):
    deck = builtin_deck(name)
    assert worded_deck(deck) == deck
    for language in map(best_language, language_tags()):
        translated = deck_in(deck, language)
        assert translated.card_ids == deck.card_ids
        assert len({family.name for family in translated.families}) == len(deck.families)


def test_books_keep_their_titles_and_an_english_voice():
    narrator = Narrator(Rules.preset("authors"), NAMES[:2])
    assert ("Little Women", "en") in best_language("fr").pieces(
        narrator.move(Ask(1, "little-women"))
    )


@pytest.mark.parametrize(
    ("accepted", "tag"),
    [("kw, fr-CA;q=0.8, en;q=0.5", "fr"), ("PL_pl", "pl"), ("fr;q=0, es;q=0.1", "es"), ("*", "en")],
)
def test_the_best_language_that_we_have_is_chosen(accepted, tag):
    assert best_language(accepted).tag == tag


def test_a_locales_region_is_not_taken_for_a_language():
    assert best_language("br_FR.UTF-8;q=0.9, es_MX.UTF-8;q=0.5").tag == "es"


def test_a_name_that_runs_the_other_way_is_isolated_only_for_a_page_that_asked():
    mixed = Message("notice-won", names=["مريم", "Ana"], number=1)
    assert "\u2068مريم\u2069 and Ana" in best_language("en").worded(mixed)
    assert "\u2068Ana\u2069" in best_language("ar").worded(mixed)
    assert "\u2068" not in ENGLISH.worded(mixed) + best_language("ar").say(mixed)


def test_someone_called_you_isnt_taken_for_the_reader():
    assert (
        Narrator(Rules(), ["you", "Sam"], you=1).turn(Game(Rules()).view(1)).text == "you's turn."
    )


def test_spanish_lists_mind_the_next_sound():
    grammar = best_language("es").grammar
    assert [grammar.join(["Ana", name], "and") for name in ("Inés", "Sam")] == [
        "Ana e Inés",
        "Ana y Sam",
    ]


def test_a_message_and_a_language_survive_a_trip_to_a_worker():
    sent = Message("talk-draw", player=Message("you"), cards="x"), best_language("pl"), ENGLISH
    message, polish, english = pickle.loads(pickle.dumps(sent))
    assert (polish.say(message), english) == (sent[1].say(sent[0]), ENGLISH)


def test_a_decks_dialogue_is_said_as_written_and_in_its_own_language():
    deck = read_deck("le chat\nle chien\nla vache\nle coq\nla poule\nle lapin").deck
    dialogue = Dialogue(yes="Voilà !", no="Non.", go_fish="Pioche !")
    deck = replace(deck, question="As-tu {} ?", languages=("fr",), dialogue=dialogue)
    assert Deck.from_dict(deck.to_dict()) == deck
    game = Game(Rules.preset("classic", deck=deck, hand_size=1), order=deck.card_ids[::-1])
    game.play(game.view(0).legal_moves[0])
    ask = next(event for event in game.view(0).events if event.type == "ask")
    polish = best_language("pl")
    told = Narrator(game.rules, NAMES[:2]).lines(ask)
    lines = [line.to_dict(polish) for line in told]
    assert [[tuple(piece.values()) for piece in line["speech"]] for line in lines] == [
        [("Sam,", "pl"), ("as-tu le lapin ?", "fr")],
        [("Voilà !", "fr")],
    ]
    assert told[1].to_dict(best_language("ar"))["text"] == "\u2068Voilà !\u2069"


def test_a_name_in_another_script_has_a_voice_that_can_read_it():
    pieces = best_language("pl").pieces(Message("notice-joined", name="ليلى"))
    assert [tag for text, tag in pieces if text == "ليلى"] == ["ar"]


def test_a_language_can_choose_a_lists_last_separator():
    asked = Message("terminal-who-claims", names=["Ana", "Sam", "Lee"])
    assert "Ana, Sam czy Lee" in best_language("pl").say(asked)
