"""A recall report as a file for a spreadsheet. Whatever a pupil typed stays text."""

import csv
import io
import re

from gofish.decks.saving import Cell, workbook_of
from gofish.text.messages import Language, Message
from gofish.text.naming import printable
from gofish.wire.recall import Figures, Mistake, Report, ReportFile, WordFigures

# CSV has no types, and a spreadsheet takes a cell that begins so for a formula, a number or a date.
_NOT_PLAIN_TEXT = re.compile(r"\s*[-=+@＝＋－＠]|(?!\d+ \+ \d+$)\s*\d[\d\s/.,:%eE+-]*$")
# It looks like a space, but a spreadsheet's searches, filters and formulas don't take it for one.
_NO_BREAK_SPACE = re.compile("[\u00a0\u2007\u202f]")
_FIGURES = ("tries", "right", "met", "right-first")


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
    pupils, of_pairs = report["pupils"], report["of_pairs"]
    unit = "pair" if of_pairs else "word"
    columns = (unit, *(() if of_pairs else ("cue",)), *_FIGURES, "mistakes")
    return {
        Message("report-by-pupil"): [
            _headings("pupil", *_FIGURES),
            *([each["name"], *_figures(each)] for each in pupils),
        ],
        Message(f"report-by-{unit}"): [
            _headings(*columns),
            *(_word(word, of_pairs) for word in report["words"]),
        ],
        Message(f"report-by-pupil-and-{unit}"): [
            _headings("pupil", *columns),
            *([each["name"], *_word(word, of_pairs)] for each in pupils for word in each["words"]),
        ],
    }


def _headings(*columns: str) -> list[Cell]:
    return [Message(f"report-column-{column}") for column in columns]


def _figures(figures: Figures) -> list[Cell]:
    return [figures["tries"], figures["right"], figures["met"], figures["right_first"]]


def _word(word: WordFigures, of_pairs: bool) -> list[Cell]:
    mistakes = Message("report-mistakes", mistakes=list(map(_mistake, word["mistakes"])))
    cue = [] if of_pairs else [word["cue"]]
    return [word["word"], *cue, *_figures(word), mistakes if word["mistakes"] else ""]


def _mistake(mistake: Mistake) -> str:
    given = mistake["given"] or Message(f"report-blank-{mistake['skill']}")
    return Message("report-mistake", given=given, count=mistake["count"])


def _said(cell: Cell, language: Language) -> Cell:
    if not isinstance(cell, str):
        return cell
    return _NO_BREAK_SPACE.sub(" ", printable(language.say(cell)))


def _as_text(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _NOT_PLAIN_TEXT.match(cell) else cell
