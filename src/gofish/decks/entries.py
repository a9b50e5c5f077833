"""Rows of cards as the families that they list."""

from typing import NamedTuple

from gofish.decks.cells import Row, is_picture, is_word, same_word
from gofish.decks.choices import ALL_WORDS, ListError, leave_out_row, quoted
from gofish.decks.columns import Column
from gofish.decks.exports import right_answers
from gofish.decks.headings import place_of
from gofish.decks.notices import Notices
from gofish.decks.photos.album import is_link, is_picture_file, last_part, name_of_file
from gofish.text.messages import Message


class Entry(NamedTuple):
    """One family as the list has it: one label, or one for each card.

    `places` are the columns that the labels stood in, and `card_pictures` those of single cards.
    `files` name photos: one for the family, or one for each card, with "" for none.
    `partner` is the name of the family that it pairs with.
    """

    row: Row
    name: str
    labels: tuple[str, ...]
    picture: str | None = None
    places: tuple[int, ...] = ()
    card_pictures: tuple[str | None, ...] = ()
    files: tuple[str, ...] = ()
    partner: str | None = None


def card_columns(columns: list[Column]) -> list[Column]:
    """In the order of their headings, if those count them."""
    cards = [column for column in columns if column.job in ("cards", "key")]
    if all(place_of(column.heading) for column in cards):
        cards.sort(key=lambda column: place_of(column.heading) or "")
    return cards


def card_texts(body: list[Row], columns: list[Column]) -> dict[int, list[str]]:
    """By its place, what each column of cards has for each row."""
    options = [column.place for column in columns if column.job == "option"]
    return {
        column.place: right_answers(body, column.place, options)
        if column.job == "key"
        else column.cells
        for column in card_columns(columns)
    }


def read_entries(body: list[Row], columns: list[Column], notices: Notices) -> list[Entry]:
    cards, texts = card_columns(columns), card_texts(body, columns)
    keys = [column.place for column in cards if column.job == "key"]
    pictures = [column for column in columns if column.job == "picture"]
    of_files = [column for column in pictures if any(map(names_a_file, column.cells))]
    family = next((column for column in columns if column.job == "family"), None)
    a_card_a_row = family is not None and sum(any(map(is_word, c.cells)) for c in cards) == 1
    names = (family.carried_down() if a_card_a_row else family.cells) if family else None

    entries = []
    for n, row in enumerate(body):
        cells = {place: column[n] for place, column in texts.items()}
        shown = [column.cells[n] for column in pictures]
        files = tuple(c.cells[n] if names_a_file(c.cells[n]) else "" for c in of_files)
        if not any(cells.values()) and not any(shown):
            if notices.leave_out(row.number, "no-cards"):
                notices.add(
                    "no-cards", Message("reader-no-card-word", named=row.named), row=row.number
                )
        elif not all(cells[key] for key in keys):
            if notices.leave_out(row.number, "no-answer"):
                notices.add(
                    "no-answer", Message("reader-no-answer", named=row.named), row=row.number
                )
        else:
            if any(files) and not any(map(is_word, cells.values())):
                cells = {of_files[0].place: name_of_file(last_part(next(filter(None, files))))}
            emoji = [cell for cell in shown if cell not in files]
            entry = _entry(row, cells, emoji, names[n] if names else None, notices)
            entries.append(entry._replace(files=files))
    return _gathered(entries) if a_card_a_row else entries


def names_a_file(cell: str) -> bool:
    return is_picture_file(cell) or is_link(cell)


def _entry(
    row: Row, cells: dict[int, str], shown: list[str], name: str | None, notices: Notices
) -> Entry:
    words = {place: cell for place, cell in cells.items() if is_word(cell)}
    pictures = list(filter(is_picture, (*shown, *cells.values())))
    for odd in filter(is_word, shown):
        if notices.admits("not-a-picture"):
            text = Message("reader-not-a-picture", row=row.number, text=quoted(odd))
            notices.add("not-a-picture", text, row=row.number)
    if len(set(pictures)) > 1:
        raise ListError(
            "two-pictures",
            Message("reader-two-pictures", named=row.named, count=len(pictures)),
            row.number,
            (ALL_WORDS, leave_out_row(row.number)),
        )
    labels = tuple(words.values()) or tuple(pictures[:1])
    if not labels or name == "":
        text = Message("reader-no-word-to-ask", named=row.named)
        raise ListError("uneven-rows", text, row.number, (leave_out_row(row.number),))
    return Entry(row, name or labels[0], labels, next(iter(pictures), None), tuple(words))


def _gathered(cards: list[Entry]) -> list[Entry]:
    """The families of a list with a card a row. Each is known by its first row."""
    groups: dict[str, list[Entry]] = {}
    for card in cards:
        groups.setdefault(same_word(card.name), []).append(card)
    families = []
    for group in groups.values():
        family = group[0]._replace(labels=tuple(card.labels[0] for card in group))
        pictures = tuple(card.picture for card in group)
        if len(set(pictures) - {None}) > 1:
            family = family._replace(picture=None, card_pictures=pictures)
        files = tuple(next(filter(None, card.files), "") for card in group)
        families.append(family._replace(files=files if len(set(files)) > 1 else files[:1]))
    return families


def one_row_a_word(body: list[Row], columns: list[Column]) -> list[Row]:
    """Every cell as a row of its own, but for a picture, which stays with its word."""
    places = [column.place for column in columns if column.job in ("cards", "picture")]
    words: list[Row] = []
    for row in body:
        cells = list(filter(None, map(row.cell, places)))
        pairs = list(zip(cells[::2], cells[1::2], strict=False))
        if len(cells) % 2 == 0 and all(is_picture(a) != is_picture(b) for a, b in pairs):
            words += (Row(row.number, pair, " ".join(pair)) for pair in pairs)
        else:
            words += (Row(row.number, (cell,), cell) for cell in cells)
    return words
