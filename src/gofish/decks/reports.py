"""A recall report as a file for a spreadsheet. Whatever a pupil typed stays text."""

import csv
import io
import re

from gofish.decks.saving import Cell, workbook_of
from gofish.text.messages import Language, Message
from gofish.text.naming import printable
from gofish.wire.recall import Figures, Mistake, Report, ReportFile, WordFigures

# CSV has no types, and a spreadsheet takes a cell that begins so for a formula, a number or a date.
_NOT_PLAIN_TEXT = re.compile(r"\s*[-=+@＝＋－＠]|\s*\d[\d\s/.,:%eE+-]*$")
_FIGURES = ("tries", "right", "met", "right-first")
_WORD = ("word", "cue", *_FIGURES, "mistakes")


def report_file(body: ReportFile, language: Language) -> bytes:
    sheets = {
        language.say(title): [[_said(cell, language) for cell in row] for row in rows]
        for title, rows in _sheets(body["report"]).items()
    }
    if body["format"] == "xlsx":
        return workbook_of(sheets)
    *_, in_full = sheets.values()
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in in_full)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _sheets(report: Report) -> dict[str, list[list[Cell]]]:
    pupils = report["pupils"]
    return {
        Message("report-by-pupil"): [
            _headings("pupil", *_FIGURES),
            *([each["name"], *_figures(each)] for each in pupils),
        ],
        Message("report-by-word"): [_headings(*_WORD), *map(_word, report["words"])],
        Message("report-in-full"): [
            _headings("pupil", *_WORD),
            *([each["name"], *_word(word)] for each in pupils for word in each["words"]),
        ],
    }


def _headings(*columns: str) -> list[Cell]:
    return [Message(f"report-column-{column}") for column in columns]


def _figures(figures: Figures) -> list[Cell]:
    return [figures["tries"], figures["right"], figures["met"], figures["right_first"]]


def _word(word: WordFigures) -> list[Cell]:
    mistakes = Message("report-mistakes", mistakes=list(map(_mistake, word["mistakes"])))
    return [word["word"], word["cue"], *_figures(word), mistakes if word["mistakes"] else ""]


def _mistake(mistake: Mistake) -> str:
    given = mistake["given"] or Message(f"report-blank-{mistake['skill']}")
    return Message("report-mistake", given=given, count=mistake["count"])


def _said(cell: Cell, language: Language) -> Cell:
    return printable(language.say(cell)) if isinstance(cell, str) else cell


def _as_text(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _NOT_PLAIN_TEXT.match(cell) else cell
