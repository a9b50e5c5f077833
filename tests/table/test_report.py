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
    made = report(PUPILS, [DECK])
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
        {"skill": None, "given": "mot2x", "count": 2},
        {"skill": "ask", "given": None, "count": 1},
    ]


def test_the_hardest_deck_is_filled_up_with_words_that_are_not_known_to_be_easy():
    hardest = report(PUPILS, [DECK])["hardest"]
    assert hardest["name"] == "Words: hardest words"
    assert names_in(hardest) == ["mot1x", "mot2x", "mot4x", "mot5x", "mot6x", "mot9x"]


def test_the_hardest_deck_keeps_the_worst_thirteen():
    attempts = [tried(n, False) for n in (*range(1, 21), *range(8, 21))]
    assert names_in(report([("Ana", attempts)], [DECK])["hardest"]) == [
        f"mot{n}x" for n in range(8, 21)
    ]


def test_no_deck_is_made_of_words_that_were_right_or_in_another_deck():
    other = tried(1, False)._replace(word="autre")
    assert report([("Ana", [tried(1), other])], [DECK])["hardest"] is None


def test_a_built_in_decks_hardest_words_are_in_the_readers_language():
    missed = Attempt(1, "", 1, 1, "ask", "cat", "chat", "🐱", False)
    made = report([("Ana", [missed])], [builtin_deck("animals")], best_language("fr"))
    assert names_in(made["hardest"])[0] == "chat"


def test_a_wrong_word_is_one_mistake_however_it_was_given():
    attempts = [tried(1, False, "mot2x", "answer"), tried(1, False, "mot3x")]
    attempts += [tried(1, False, given) for given in ("mot2x", "Mot2x")]
    (word,) = report([("Ana", attempts)], [DECK])["words"]
    assert [(m["given"], m["count"]) for m in word["mistakes"]] == [("mot2x", 3), ("mot3x", 1)]


def test_a_photo_is_one_word_whatever_number_each_deck_gave_it():
    attempts = [tried(1)._replace(cue=number) for number in ("#7", "#2")]
    assert [*map(figures, report([("Ana", attempts)], [DECK])["words"])] == [(2, 2, 1, 1)]


FOUR_AND_FIVE = Attempt(1, "", 1, 1, "ask", "6", "6", "4", False, "5", "sum")


def test_of_several_decks_the_hardest_word_chooses_and_the_fullest_is_cut():
    numbers = builtin_deck("one-to-nine")
    fewer = Deck.from_dict(report(PUPILS[1:], [DECK])["hardest"])
    made = report([*PUPILS, ("Di", [FOUR_AND_FIVE, tried(20, False)])], [fewer, numbers, DECK])
    assert made["title"] == "Words: hardest words · One to nine · Words"
    assert {"mot9x", "mot20x"} < set(names_in(made["hardest"]))
    made = report([*PUPILS, ("Di", [FOUR_AND_FIVE] * 3)], [DECK, numbers])
    assert made["hardest"]["name"] == "One to nine: hardest pairs"
    assert report(PUPILS, [fewer])["hardest"]["name"] == "Words: hardest words"


def test_partners_are_written_as_a_pair_in_both_files():
    opposite = Attempt(1, "", 1, 1, "ask", "b", "cold", "hot", False, "big", "pair")
    made = report([("Ana", [FOUR_AND_FIVE, opposite])], [builtin_deck("one-to-nine")])
    text, book = (report_file({"report": made, "format": f}, ENGLISH) for f in ("csv", "xlsx"))
    rows = [
        "Pupil,Pair,Tries,Right,First tries,Right first time,Mistaken for",
        "Ana,4 + 6,1,0,1,0,4 + 5",
        "Ana,hot – cold,1,0,1,0,hot – big",
    ]
    assert text.decode("utf-8-sig").splitlines() == rows
    sheet = openpyxl.load_workbook(io.BytesIO(book))["By pupil and pair"]
    assert [",".join(map(str, row)) for row in sheet.values] == rows


TRICKY = ["=1+1", "+SUM(A1)", "-2", "@x", " =1", "1/2", "007"]


def tricky_file(kind, language=ENGLISH):
    pupils = [(text, [tried(1, False, text)]) for text in [*TRICKY, 'Zoé, "Z"']]
    return report_file({"report": report(pupils, [DECK]), "format": kind}, language)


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


def test_neither_file_holds_a_no_break_space():
    made = report([("Ana", [tried(1, False, "un\u202fchat"), tried(1, False, "chien")])], [DECK])
    french = best_language("fr")
    text, book = (report_file({"report": made, "format": f}, french) for f in ("csv", "xlsx"))
    assert text.decode().splitlines()[-1].endswith(",un chat ; chien")
    *_, last = openpyxl.load_workbook(io.BytesIO(book)).worksheets[-1].values
    assert last[-1] == "un chat ; chien"
