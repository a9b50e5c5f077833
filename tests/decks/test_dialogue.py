import pickle

import pytest

from gofish import Ask, Game, Rules
from gofish.decks import Choices, ask_by, pick_families
from gofish.decks.answers import offered
from gofish.decks.dialogue import parts_of, usual_dialogue
from gofish.decks.saving import as_json, as_workbook
from gofish.decks.shaping import shape_deck
from gofish.engine.builtin import builtin_deck
from gofish.engine.deck import Dialogue
from gofish.engine.events import AskEvent
from gofish.text.messages import PSEUDO, language_tags
from gofish.text.talk import Narrator
from tests.decks.support import cards, read, refusal, workbook

ROWS = "cat,le chat\ndog,le chien\nhen,la poule"
PAIRS = [row.split(",") for row in ROWS.split("\n")]
LINES = {
    "Dialogue": "French",
    "Question": "As-tu {} ?",
    "Yes": "Oui, tiens !",
    "No": "Non, désolé.",
    "Go fish": "Pioche !",
}
FRENCH = Dialogue("fr", "Oui, tiens !", "Non, désolé.", "Pioche !")


def written(form):
    return "".join(form.format(*each) + "\n" for each in LINES.items())


@pytest.mark.parametrize(
    "data",
    [
        written("{}: {}") + ROWS,
        written("{}\xa0: {}") + ROWS,
        written('"{}: {}",') + ROWS,
        written('"{}: {}",""') + ROWS,
        written('{}:,"{}"') + ROWS,
        written('"{}:","{}"') + ROWS,
        written("{}: {}") + ROWS.replace(",", ": "),
        "Go Fish: Pets\n\n" + written("{}: {}") + "Languages: en, fr\n\n" + ROWS,
        workbook(*([f"{name}:", text] for name, text in LINES.items()), *PAIRS),
    ],
    ids=range(9),
)
def test_a_list_sets_its_dialogue(data):
    deck = read(data).deck
    assert (deck.question, deck.dialogue, cards(data)) == ("As-tu {} ?", FRENCH, PAIRS)


def test_answers_need_no_language():
    deck = read(f"Pets\nQuestion: As-tu {{}} ?\nyes: Oui.\ngo-fish: Pioche !\n{ROWS}").deck
    assert (deck.name, deck.dialogue) == ("Pets", Dialogue(yes="Oui.", go_fish="Pioche !"))


@pytest.mark.parametrize(
    ("text", "families"),
    [
        ("Yes: Oui\nNo: Non", 2),
        ("Yes: Oui\nNo: Non\nPlease: S'il te plaît", 3),
        ("Question: Tu dis {} ?\nYes: Oui\nNo: Non\nThanks: Merci", 3),
        ("Dialogue: le dialogue\nYes: oui\nNo: non", 3),
        ("dialogue: rap\nyes: oui\nno: non", 3),
        ("yes,oui\nno,non\ngo fish,pioche", 3),
        (f"Go Fish: Pets\nQuestion: As-tu {{}} ?\n{ROWS}", 3),
        (f"Dialogue: At the farm\n{ROWS}", 3),
        (f"Dialogue:\n{ROWS}", 3),
    ],
)
def test_words_and_titles_that_look_like_dialogue_stay_as_they_are(text, families):
    deck = read(text).deck
    assert (deck.dialogue, len(deck.families)) == (Dialogue(), families)


@pytest.mark.parametrize("tag", [*language_tags(), "en-GB"])
def test_one_of_our_languages_fills_in_what_is_not_given(tag):
    deck = read(f"Yes: Da.\nDialogue: {tag}\n{ROWS}", no="").deck
    assert parts_of(deck) == usual_dialogue(tag) | {"yes": "Da.", "no": None}
    assert {type(text) for text in parts_of(deck).values()} == {str, type(None)}


def test_another_language_fills_in_nothing():
    deck = read(ROWS, dialogue="Welsh", yes="Oes.").deck
    assert (deck.question, deck.dialogue) == (None, Dialogue("cy", "Oes."))
    assert refusal(ROWS, dialogue="not a language").code == "bad-choice"


@pytest.mark.parametrize("save", [None, as_json, as_workbook])
def test_a_new_language_replaces_only_what_the_last_filled_in(save):
    data = f"Dialogue: en\nYes: Aye.\n{ROWS}"
    data = save(read(data).deck) if save else data
    assert parts_of(read(data, dialogue=PSEUDO).deck) == usual_dialogue(PSEUDO) | {"yes": "Aye."}
    deck = read(data, dialogue="").deck
    assert (deck.question, deck.dialogue) == (None, Dialogue(yes="Aye."))


@pytest.mark.parametrize("save", [as_json, as_workbook])
@pytest.mark.parametrize("rows", [ROWS, "Yes: a\tNo: b\nNo: c\t**d**\nq: e\tf"])
@pytest.mark.parametrize(
    "choices",
    [
        {"dialogue": "en"},
        {"dialogue": "en", "question": "", "no": ""},
        {"dialogue": "haw"},
        {"go_fish": "Pioche !"},
        {"yes": '"Oui"', "no": "Non,", "question": '"{}", dis-tu ?'},
    ],
)
def test_the_dialogue_survives_saving(save, rows, choices):
    deck = read(rows, markup=True, languages=("en", "fr"), **choices).deck
    assert deck.dialogue != Dialogue()
    assert read(save(deck)).deck == deck


def test_the_dialogue_survives_reshaping():
    text = written("{}: {}") + ROWS
    deck = read(text, families=2, name="Pets", languages=("en", "fr")).deck
    reshaped = pickle.loads(pickle.dumps(pick_families(ask_by(deck, 1), 1)))
    assert reshaped.dialogue == FRENCH


def test_each_of_our_languages_is_offered():
    dialogues = offered()["dialogues"]
    assert list(dialogues.values()) == [usual_dialogue(tag) for tag in language_tags()]
    assert set(dialogues) <= set(offered()["languages"])
    assert dialogues["en"]["question"] == "Do you have {}?"


@pytest.mark.parametrize(
    ("tag", "asked"),
    [("fr", "as-tu des chats"), ("es", "¿tienes gatos?"), ("en", "have any cats?")],
)
def test_a_built_in_deck_is_asked_for_in_the_language_of_its_dialogue(tag, asked):
    rules = Rules.preset(deck=shape_deck(builtin_deck("animals"), Choices(dialogue=tag)))
    cat = rules.deck.families[0].id
    others = [card for card in rules.cards if rules.deck.family_of[card] != cat]
    game = next(
        game
        for seed in range(50)
        if not set((game := Game(rules, players=2, seed=seed, first=0)).view(0).hand) <= {*others}
    )
    game.play(Ask(1, cat))
    ask = next(event for event in game.view(0).events if isinstance(event, AskEvent))
    assert asked in Narrator(rules, ["Ana", "Sam"]).lines(ask)[0].text
