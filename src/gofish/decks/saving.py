"""A deck as a file to keep, or as a list to edit."""

import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from errno import errorcode
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from gofish.decks.asides import is_marked_aside
from gofish.decks.choices import ListError, quoted
from gofish.decks.dialogue import parts_of
from gofish.decks.headings import language_of, role_of
from gofish.decks.markup import without_markup
from gofish.decks.numbering import begins_with_marker
from gofish.decks.photos.packing import packed, shown_photos
from gofish.decks.setting_lines import written_setting
from gofish.decks.shaping import has_one_word_a_family, partner_pairs
from gofish.engine.deck import Deck, Dialogue, Family
from gofish.files import write_whole
from gofish.text.messages import Message

Cell: TypeAlias = str | int

# A workbook spells what XML can't hold as _xFFFF_, and so must escape what looks like that.
_ESCAPABLE = re.compile("[\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def save_deck(deck: Deck, path: str | PathLike[str]) -> None:
    """Write the deck as JSON, or as a workbook if the name ends in .xlsx."""
    write_file(Path(path), as_file(deck, Path(path)))


def as_file(deck: Deck, path: Path) -> bytes:
    if path.suffix.lower() not in (".json", ".xlsx"):
        raise ListError("bad-choice", Message("reader-saved-as-what", name=quoted(path.name)))
    return as_workbook(deck) if path.suffix.lower() == ".xlsx" else as_json(deck).encode()


def write_file(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError) -> ListError:
    code, cause = errorcode.get(error.errno or 0, ""), str(error.strerror)
    text = Message("reader-unwritable", path=quoted(str(path), 200), error=code, cause=cause)
    return ListError("unwritable", text)


def as_json(deck: Deck) -> str:
    """The format of the built-in decks, with a family to a line, and then any photos."""
    data = deck.to_dict()
    families = (f"    {json.dumps(each, ensure_ascii=False)}" for each in data.pop("families"))
    head = (f'  "{key}": {json.dumps(value, ensure_ascii=False)},\n' for key, value in data.items())
    text = "{\n" + "".join(head) + '  "families": [\n' + ",\n".join(families) + "\n  ]"
    if photos := [f'    "{id}": "{file}"' for id, file in packed(shown_photos(deck)).items()]:
        text += ',\n  "photos": {\n' + ",\n".join(photos) + "\n  }"
    return text + "\n}\n"


def as_rows(deck: Deck) -> list[list[str]]:
    """The deck as a list that the reader takes back: its settings, a header, and the families."""
    rows = [[f"Title: {deck.name}"], *([line] for line in _dialogue_lines(deck))]
    settings, table = _partner_table(deck) if partner_pairs(deck) else _family_table(deck)
    rows += ([line] for line in settings)
    if without_markup(text := tab_separated(table)) != text:
        rows.append(["Markup: keep"])
    if any(begins_with_marker(row[0]) or is_marked_aside(row[0]) for row in table):
        # Behind a column of row numbers, "1. Mai" isn't taken for one, nor "Week 2" for a heading.
        table = [[str(number or "#"), *row] for number, row in enumerate(table)]
    return rows + table


def _family_table(deck: Deck) -> tuple[list[str], list[list[str]]]:
    """The lines to go above the table, and the table."""
    own_names = any(f.name != f.cards[deck.ask_by].label for f in deck.families)
    size = 1 if has_one_word_a_family(deck) and deck.family_size == 4 else deck.family_size
    headings = [*deck.columns, *[None] * size][:size]
    if own_names or not all(each and role_of(each) == "card" for each in headings):
        headings = [f"Card {n + 1}" for n in range(size)] if size > 1 else ["Word"]
    pictured = any(family.picture for family in deck.families)
    table = [["Family"] * own_names + [each or "" for each in headings] + ["Picture"] * pictured]
    for family in deck.families:
        labels = [card.label for card in family.cards[:size]]
        table.append([family.name] * own_names + labels + [family.picture or ""] * pictured)
    languages = list(deck.languages[:size])
    if any(languages) and languages != [language_of(each or "") for each in headings]:
        return [f"Languages: {', '.join(each or '' for each in languages)}"], table
    return [], table


def _partner_table(deck: Deck) -> tuple[list[str], list[list[str]]]:
    def cells(family: Family) -> list[str]:
        return [family.name, "" if family.picture == family.name else family.picture or ""]

    table = [cells(one) + cells(other) for one, other in partner_pairs(deck)]
    kept = [place for place in range(4) if any(row[place] for row in table)]
    table.insert(0, ["Card 1", "Picture", "Card 2", "Picture"])
    spoken = [f"Languages: {tag}" for tag in deck.languages[:1] if tag]
    settings = [*spoken, f"Partners: {deck.family_size} of each"]
    return settings, [[row[place] for place in kept] for row in table]


def _dialogue_lines(deck: Deck) -> list[str]:
    """A part that is left out would be filled in, so one that the deck lacks has an empty line."""
    if deck.dialogue == Dialogue():
        return [written_setting("Question", deck.question)] if deck.question else []
    lines = {"dialogue": deck.dialogue.language, **parts_of(deck)}
    return [
        written_setting(name.replace("_", " ").capitalize(), text or "")
        for name, text in lines.items()
    ]


def as_workbook(deck: Deck) -> bytes:
    return workbook_of({"Sheet": as_rows(deck)})


def workbook_of(sheets: Mapping[str, Sequence[Sequence[Cell]]]) -> bytes:
    """Text is typed as text, which CSV can't do: =1+1, 1/2 and 007 stay as they are."""
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                sheet.column_dimensions["ABCDEFGHI"[column - 1]].width = 24
                if isinstance(value, int):
                    sheet.cell(number, column, value)
                else:
                    cell = sheet.cell(number, column, _ESCAPABLE.sub(_escaped, value))
                    cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", True
    book.save(file := io.BytesIO())
    return file.getvalue()


def _escaped(found: re.Match[str]) -> str:
    return f"_x{ord(found[0]):04X}_"


def tab_separated(rows: Iterable[Sequence[str]]) -> str:
    def cell(text: str) -> str:
        needs_quotes = re.search(r'[\t\n\r\v\f\x85\u2028\u2029]|^\s*"', text)
        return '"' + text.replace('"', '""') + '"' if needs_quotes else text

    return "".join("\t".join(map(cell, row)) + "\n" for row in rows)
