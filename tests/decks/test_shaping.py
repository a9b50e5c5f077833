"""Choosing a column or a few families, saving a deck, and playing with it."""

import io
from pathlib import Path

import openpyxl
import pytest

from gofish import Game, Rules, RulesError
from gofish.bots import BOTS
from gofish.decks import (
    Choices,
    ListError,
    ask_by,
    load_deck,
    pick_families,
    print_sheet,
    read_deck,
    save_deck,
)
from gofish.decks.saving import as_json, as_rows, as_workbook, tab_separated
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.presets import PRESETS
from gofish.text.talk import Narrator
from tests.decks.support import read, refusal
from tests.helpers import play_out

FIXTURES = Path(__file__).parent / "fixtures"
PETS = """Pets
English,German,Picture
cat,die Katze,🐈
dog,der Hund,🐕
hen,das Huhn,
fish,der Fisch,🐟"""


def names(deck):
    return [family.name for family in deck.families]


@pytest.mark.parametrize("column", [1, "2", "german", "de", "Deutsch"])
def test_asking_by_a_column_renames_the_families_and_keeps_their_cards(column):
    plain, german = read(PETS).deck, read(PETS, ask_by=column).deck
    assert names(german) == ["die Katze", "der Hund", "das Huhn", "der Fisch"]
    assert (german.ask_by, german.cards_of) == (1, plain.cards_of)
    assert ask_by(plain, column) == german
    assert ask_by(german, 0) == plain


def test_players_speak_the_decks_question_with_the_chosen_column():
    deck = read(PETS, ask_by="German", question="Hast du {}?").deck
    game = play_out(Game(Rules.preset(deck=deck), 2, seed=3))
    asked = next(event for event in game.view(0).events if event.to_dict()["type"] == "ask")
    line = Narrator(game.view(0).rules, ["Ana", "Sam"]).lines(asked)[0]
    assert deck.family(asked.what).name in line.text
    assert "ast du" in line.text
    assert line.language == "de"


def test_a_word_that_repeats_in_the_column_to_ask_by_costs_a_row_but_a_deck_stays_whole():
    text = "hello,salut\nthanks,merci\nbye,salut"
    assert names(read(text, ask_by="2").deck) == ["salut", "merci"]
    with pytest.raises(ListError, match=r"“salut” is in .* “hello” and “bye”"):
        ask_by(read(text).deck, 1)


@pytest.mark.parametrize(
    "choice",
    [{"ask_by": "3"}, {"ask_by": -1}, {"ask_by": "French"}, {"families": 0}, {"families": 500},
     {"languages": ("en", "de", "fr")}, {"languages": ("not a language",)}, {"separator": "?"}],
)  # fmt: skip
def test_a_choice_that_does_not_fit_is_refused(choice):
    assert refusal(PETS, **choice).code == "bad-choice"


def test_families_with_names_of_their_own_are_not_renamed():
    with pytest.raises(ListError, match="names of their own"):
        ask_by(builtin_deck("authors"), 1)


def test_a_random_few_families_follow_the_seed_and_keep_their_order():
    deck = builtin_deck("animals")
    picks = [names(pick_families(deck, 4, seed)) for seed in range(30)]
    assert picks[0] == names(pick_families(deck, 4, 0))
    assert {name for pick in picks for name in pick} == set(names(deck))
    assert all(pick == [name for name in names(deck) if name in pick] for pick in picks)
    assert {len(pick) for pick in picks} == {4}


@pytest.mark.parametrize("name", BUILTIN_DECKS)
def test_built_in_decks_are_in_the_saved_format(name):
    assert read_deck(as_json(builtin_deck(name)).encode()).deck == builtin_deck(name)


def test_a_deck_saved_by_the_first_release_opens():
    deck = load_deck(FIXTURES / "pets-v1.json").deck
    assert deck == read(PETS, ask_by=1, question="Hast du {}?").deck


@pytest.mark.parametrize("suffix", [".json", ".xlsx"])
@pytest.mark.parametrize(
    "text",
    [
        PETS,
        "word\nEnglish\nno\n🐜",
        "Family,Card 1,Card 2\nfruit,fig,plum\nfish,cod,eel",
        "1. a\n2. 1. b\n3. 2. c",
        "Markup: keep\n<b>bold</b>\n**stars**\n&amp;",
        "#,Word\n1,once\n2,Week 2\n3,again\n4,# sign\n5,every\n6,know",
    ],
)
def test_a_saved_deck_opens_as_it_was(tmp_path, suffix, text):
    deck = read(text, question="Well, do you like {}?", name="Mine, all mine").deck
    save_deck(deck, tmp_path / f"saved{suffix}")
    assert load_deck(tmp_path / f"saved{suffix}").deck == deck


def test_a_decks_listing_reads_back_with_its_languages():
    deck = read("a,b,c\nd,e,f", languages=("fr", None, "pt-BR")).deck
    assert read(tab_separated(as_rows(deck))).deck == deck


def test_a_spreadsheet_gets_every_label_as_text():
    labels = ["=1+1", "+44", "-ing", "@home", "1/2", "007", "TRUE", "#N/A", "_x0041_", "a\uffff"]
    deck = read("\n".join(labels)).deck
    sheet = openpyxl.load_workbook(io.BytesIO(as_workbook(deck))).active
    assert {(cell.data_type, cell.number_format) for cell in sheet["A"]} == {("s", "@")}
    assert names(read(as_workbook(deck)).deck) == labels


def test_a_list_with_no_title_is_named_after_its_file(tmp_path):
    (tmp_path / "week_3.TXT").write_text("once\nagain")
    assert load_deck(tmp_path / "week_3.TXT").deck.name == "week 3"
    assert load_deck(tmp_path / "week_3.TXT", Choices(name="Mine")).deck.name == "Mine"
    assert read("once\nagain\nevery\nknow").deck.name == "once, again, every…"


def deck_of(size):
    rows = (",".join(f"{letter}{n}" for n in range(size)) for letter in "AKQJxyzw")
    return read("\n".join(rows) if size > 1 else "A\nK\nQ\nJ\nJOKER1\n7").deck


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("size", [1, 2, 3, 6])
def test_a_deck_plays_under_every_rule_that_suits_its_shape(preset, size):
    options = PRESETS[preset].options
    if options.keys() & {"scoring", "pair_with"} or (options.get("book_size") and size == 3):
        with pytest.raises(RulesError, match="the deck"):
            Rules.preset(preset, deck=deck_of(size))
        return
    game = play_out(Game(Rules.preset(preset, deck=deck_of(size)), 4, seed=size), "regular")
    assert game.over
    assert Game.from_json(game.to_json()).view(0).rules.deck == deck_of(size)


@pytest.mark.parametrize("preset", ["classic", "literature"])
@pytest.mark.parametrize("size", [2, 5])
def test_every_bot_plays_a_users_deck(preset, size):
    bots = (list(BOTS) * 4)[:4]
    assert play_out(Game(Rules.preset(preset, deck=deck_of(size)), 4, seed=1), bots).over


def test_a_cards_small_list_has_more_room_for_words_with_vowel_marks():
    def sheet(text):
        return print_sheet(Rules.preset(deck=read(text).deck))

    assert 'class="members marked"' in sheet("عِلْمٍ,science\nأُمٌّ,mother")
    assert 'class="members marked"' not in sheet("علم,science\nété,summer")
