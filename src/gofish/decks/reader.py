"""Any file or pasted text into a deck, or a ListError that names the row and the cause."""

import json
import re
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from gofish.decks.cells import tidy
from gofish.decks.choices import (
    MAX_FILE_BYTES,
    MAX_LIST,
    NO_CHOICES,
    Choices,
    Fix,
    ListError,
    Notice,
    Reading,
    quoted,
    too_large,
)
from gofish.decks.decoding import decode, not_a_list
from gofish.decks.families import Entry, check_names, notice_oddities, read_entries
from gofish.decks.headings import language_of, place_of
from gofish.decks.layout import find_layout
from gofish.decks.shaping import find_column, pick, shape_deck, spoken_languages
from gofish.decks.splitting import split_table
from gofish.engine.deck import (
    DECK_KIND,
    MAX_FAMILIES,
    MAX_TEXT,
    UNPRINTABLE,
    Card,
    Deck,
    Family,
)

COPIES_OF_A_WORD = 4
_MAX_NOTICES = 20
_JSON_START = re.compile(r'[\ufeff\s]*+(?:\{\s*+"|\[\s*+[{\["])')


class Source(NamedTuple):
    """A file as text. A workbook's cells are set apart by tabs, as if they had been pasted."""

    text: str
    notices: tuple[Notice, ...] = ()
    separator: str | None = None
    sheets: tuple[str, ...] = ()

    @property
    def is_saved_deck(self) -> bool:
        return _JSON_START.match(self.text) is not None


def load_deck(
    path: str | PathLike[str], choices: Choices = NO_CHOICES, seed: int | None = None
) -> Reading:
    """Read a file. A list with no title is named after it."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "that isn't a file's name"
        raise ListError(
            "unreadable", f"{quoted(str(path), 200)} can't be read: {cause.lower()}."
        ) from None
    return read_deck(data, choices, seed, filename=path.name)


def read_deck(
    data: bytes | str | Source,
    choices: Choices = NO_CHOICES,
    seed: int | None = None,
    *,
    filename: str = "",
) -> Reading:
    """Read a list or a saved deck. `seed` decides which families `choices.families` picks."""
    source = data if isinstance(data, Source) else open_source(data, choices)
    if source.is_saved_deck:
        deck = _read_saved(source.text)
        return Reading(shape_deck(deck, choices, seed), len(deck.families))
    return _read_list(source, choices, seed, _name_of_file(filename))


def open_source(data: bytes | str, choices: Choices = NO_CHOICES) -> Source:
    if len(data) > MAX_FILE_BYTES:
        raise too_large(f"the limit is {MAX_FILE_BYTES >> 20} MiB")
    if isinstance(data, str):
        return Source(data)
    notices: list[Notice] = []
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return Source(decode(data, choices.encoding, notices), tuple(notices))
    from gofish.decks.workbook import read_workbook

    text, sheets = read_workbook(data, choices.sheet, notices)
    one_cell = not re.search(r"[\t\n]", text.strip())
    return Source(text, tuple(notices), None if one_cell else "tab", sheets)


def _read_saved(text: str) -> Deck:
    try:
        data = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise ListError("bad-deck", f"The saved deck is damaged: {error}.") from None
    if not isinstance(data, dict) or data.get("kind") != DECK_KIND:
        raise not_a_list("JSON, but not a saved deck")
    return Deck.from_dict(data)


def _name_of_file(filename: str) -> str:
    stem = filename.rpartition(".")[0] or filename
    name = tidy(UNPRINTABLE.sub(" ", stem).replace("_", " "))
    return name[:MAX_TEXT].strip()


def _read_list(source: Source, choices: Choices, seed: int | None, untitled: str) -> Reading:
    notices = list(source.notices)
    rows, settings = split_table(source.text, choices.separator or source.separator, notices)
    notices += (
        Notice(f"{quoted(text)} was taken as the {name}.") for name, text in settings.items()
    )
    if "title" in settings and choices.title is None:
        choices = replace(choices, title=False)
    layout = find_layout(rows, choices, notices)
    entries, headings = read_entries(layout.header, layout.body, choices, notices)
    listed = len(entries)
    _check_length(listed, choices.families)
    title = settings.get("title", layout.title)
    if title and len(title) > MAX_TEXT:
        notices.append(Notice(f"The title was cut to {MAX_TEXT} characters."))
    deck = Deck(
        name=(title or untitled or _first_words(entries))[:MAX_TEXT],
        families=(_family(1, entries[0], 0),),
        question=settings.get("question", layout.question),
        columns=tuple(headings) if headings[1:] and not all(map(_only_counts, headings)) else (),
    )
    languages = [heading and language_of(heading) for heading in headings]
    if "languages" in settings:
        languages = list(re.split(r" ?[,;] ?| ", settings["languages"]))
    deck = replace(deck, languages=spoken_languages(languages, deck))
    deck = shape_deck(deck, replace(choices, families=None))

    # The whole list is checked, so that no fault hides among the families that weren't picked.
    column = find_column(deck.ask_by, deck.columns, deck.languages, deck.family_size)
    families = [_family(n, entry, column) for n, entry in enumerate(entries, 1)]
    check_names(entries, [f.name for f in families], f" in column {column + 1}" if column else "")
    notice_oddities(entries, notices)
    if choices.families is not None:
        families = pick(families, choices.families, seed)
    if (more := len(notices) - _MAX_NOTICES) > 1:
        notices[_MAX_NOTICES:] = [Notice(f"There are {more} more notices like these.")]
    header = layout.header and tuple(layout.header.filled)
    return Reading(replace(deck, families=tuple(families)), listed, tuple(notices), title, header)


def _first_words(entries: list[Entry]) -> str:
    """A name that tells one pasted list from another."""
    names = ", ".join(entry.name for entry in entries[:3])
    return names[:40].rstrip(", ") + ("…" if entries[3:] or names[40:] else "")


def _only_counts(heading: str | None) -> bool:
    return heading is None or place_of(heading) is not None


def _check_length(listed: int, picked: int | None) -> None:
    if listed > MAX_LIST:
        raise too_large(f"a list has at most {MAX_LIST:,} families, and this has {listed:,}")
    if min(listed, listed if picked is None else picked) > MAX_FAMILIES:
        raise ListError(
            "too-many-families",
            f"The list has {listed} families, and a deck holds at most {MAX_FAMILIES}. "
            "Play with a random few of them.",
            fixes=(Fix("families", 13, "Pick 13 at random"),),
        )


def _family(number: int, entry: Entry, column: int) -> Family:
    """Ids are made of numbers, so that no word can collide with another, a rank or a joker."""
    labels = entry.labels if entry.labels[1:] else entry.labels * COPIES_OF_A_WORD
    cards = (Card(f"card-{number}-{n}", label) for n, label in enumerate(labels, 1))
    name = labels[column] if column else entry.name
    return Family(f"family-{number}", name, tuple(cards), entry.picture)
