import csv
import io

import openpyxl
import pytest

from gofish.decks import read_deck
from gofish.decks.reports import report_file
from gofish.engine.builtin import builtin_deck
from gofish.engine.deck import Deck
from gofish.table.recall.attempts import Attempt
from gofish.table.recall.report import report
from gofish.text.messages import ENGLISH, best_language, language_tags

DECK = read_deck("Title: Words\n" + "\n".join(f"mot{n}x, word{n}x" for n in range(1, 21))).deck


def tried(number, right=True, given=None, skill="ask"):
    word, cue = f"mot{number}x", f"word{number}x"
    return Attempt(1, "", 1, 1, skill, f"family-{number}", word, cue, right, given)


def figures(row):
    return row["tries"], row["right"], row["met"], row["right_first"]


def names_in(deck):
    return [family.name for family in Deck.from_dict(deck).families]


PUPILS = [
    ("Ana", [tried(9, False, "mot2x"), tried(9), tried(2), tried(2, False, skill="answer")]),
    ("Ben", [tried(9, False, "mot2x"), tried(3), tried(9, False)]),
    ("Cy", []),
]


def test_figures_by_pupil_and_by_word():
    made = report(PUPILS, DECK)
    assert figures(made) == (7, 3, 4, 2)
    assert [(each["name"], *figures(each)) for each in made["pupils"]] == [
        ("Ana", 4, 2, 2, 1),
        ("Ben", 3, 1, 2, 1),
        ("Cy", 0, 0, 0, 0),
    ]
    assert [(each["word"], *figures(each)) for each in made["words"]] == [
        ("mot9x", 4, 1, 2, 0),
        ("mot2x", 2, 1, 1, 1),
        ("mot3x", 1, 1, 1, 1),
    ]
    assert made["words"][0]["mistakes"] == [
        {"skill": "ask", "given": "mot2x", "count": 2},
        {"skill": "ask", "given": None, "count": 1},
    ]


def test_the_hardest_deck_is_filled_up_with_words_that_are_not_known_to_be_easy():
    hardest = report(PUPILS, DECK)["hardest"]
    assert hardest["name"] == "Words: hardest words"
    assert names_in(hardest) == ["mot1x", "mot2x", "mot4x", "mot5x", "mot6x", "mot9x"]


def test_the_hardest_deck_keeps_the_worst_thirteen():
    attempts = [tried(n, False) for n in (*range(1, 21), *range(8, 21))]
    assert names_in(report([("Ana", attempts)], DECK)["hardest"]) == [
        f"mot{n}x" for n in range(8, 21)
    ]


def test_no_deck_is_made_of_words_that_were_right_or_in_another_deck():
    other = tried(1, False)._replace(word="autre")
    assert report([("Ana", [tried(1), other])], DECK)["hardest"] is None


def test_a_built_in_decks_hardest_words_are_in_the_readers_language():
    missed = Attempt(1, "", 1, 1, "ask", "cat", "chat", "🐱", False)
    made = report([("Ana", [missed])], builtin_deck("animals"), best_language("fr"))
    assert names_in(made["hardest"])[0] == "chat"


TRICKY = ["=1+1", "+SUM(A1)", "-2", "@x", " =1", "1/2", "007"]


def tricky_file(kind, language=ENGLISH):
    pupils = [(text, [tried(1, False, text)]) for text in [*TRICKY, 'Zoé, "Z"']]
    return report_file({"report": report(pupils, DECK), "format": kind}, language)


def test_text_stays_text_in_csv():
    _, *rows = csv.reader(io.StringIO(tricky_file("csv").decode("utf-8-sig")))
    assert rows == [
        [text, "mot1x", "word1x", "1", "0", "1", "0", text]
        for text in [*(f"'{each}" for each in TRICKY), 'Zoé, "Z"']
    ]


@pytest.mark.parametrize("tag", language_tags())
def test_text_stays_text_in_a_workbook(tag):
    book = openpyxl.load_workbook(io.BytesIO(tricky_file("xlsx", best_language(tag))))
    _, by_word, in_full = book.worksheets
    assert [cell.value for cell in by_word[2]][:6] == ["mot1x", "word1x", 8, 0, 8, 0]
    for text, row in zip(TRICKY, in_full.iter_rows(min_row=2), strict=False):
        assert [(cell.value, cell.data_type) for cell in (row[0], row[-1])] == [(text, "s")] * 2
