"""The second half of reading a list: its table into a deck."""

from dataclasses import replace

from gofish.decks.cells import is_word
from gofish.decks.choices import NO_HEADER, Choices, Fix, ListError, quoted, too_many_rows
from gofish.decks.columns import Column, as_columns
from gofish.decks.dialogue import with_dialogue
from gofish.decks.entries import Entry, card_columns, one_row_a_word, read_entries
from gofish.decks.faults import (
    check_text,
    notice_oddities,
    of_one_size,
    without_overlong,
    without_repeats,
)
from gofish.decks.grid import Section
from gofish.decks.headings import language_of, place_of
from gofish.decks.languages import language_coded
from gofish.decks.notices import Notices
from gofish.decks.numbering import strip_markers
from gofish.decks.partners import (
    as_partners,
    in_one_voice,
    partner_places,
    read_pairs,
    suggest_partners,
)
from gofish.decks.photos.album import Album
from gofish.decks.sections import find_sections, list_sections, section_fixes
from gofish.decks.shaping import find_column, pick, shape_deck, spoken_languages
from gofish.decks.table import Table
from gofish.engine.deck import FAMILY_SIZES, MAX_FAMILIES, MAX_TEXT, Card, Deck, Family
from gofish.engine.errors import DeckError
from gofish.text.messages import Message, sentences
from gofish.wire.decks import MAX_LIST

COPIES_OF_A_WORD = 4
_A_FEW = 13


def make_deck(
    table: Table, choices: Choices, seed: int | None, untitled: str, notices: Notices, album: Album
) -> tuple[Deck, int]:
    """The deck, and how many families there were to pick from."""
    entries = _entries(table, choices, notices)
    entries = _in_sections(entries, table, choices, notices)
    wording = replace(choices, families=None, partners=None, copies=None)
    if table.copies:
        entries = as_partners(entries, table.copies, notices)
        outline = _outline(table, entries, untitled, notices)
        deck = in_one_voice(shape_deck(outline, replace(wording, ask_by=None)), notices)
    else:
        deck = shape_deck(_outline(table, entries, untitled, notices), wording)
        if choices.partners is None:
            suggest_partners(entries, table.columns, notices)
        if column := find_column(deck.ask_by, deck.columns, deck.languages, deck.family_size):
            entries = [entry._replace(name=_labels(entry)[column]) for entry in entries]
        entries = without_repeats(entries, notices)
        notice_oddities(entries, notices)

    count = len(entries) if choices.families is None else choices.families
    if min(len(entries), count) > MAX_FAMILIES:
        sections = () if choices.sections else section_fixes(list_sections(table.section_of))
        raise too_many_families(len(entries), *sections)
    partners = partner_places(entries)
    families = (
        _with_photos(_family(n + 1, entry, partners[n] + 1), entry, album, notices)
        for n, entry in pick(list(enumerate(entries)), count, seed, partners)
    )
    return replace(deck, families=tuple(families), photos=album.photos), len(entries)


def too_many_families(count: int, *sections: Fix) -> ListError:
    told = [Message("reader-too-many-families", count=count, most=MAX_FAMILIES)]
    if sections:
        told.append(Message("reader-or-sections"))
    few = Fix("families", _A_FEW, Message("reader-fix-pick", count=_A_FEW))
    return ListError("too-many-families", sentences(told), fixes=(few, *sections))


def _entries(table: Table, choices: Choices, notices: Notices) -> list[Entry]:
    for row in table.rows.every:
        if table.rows.jobs[row.number] != "skip":
            check_text(row)
    headed = table.rows.first("header") is not None
    body, columns = table.body, table.columns
    if table.words:
        body = one_row_a_word(body, columns)
    if len(body) > MAX_LIST:
        raise too_many_rows()
    if table.words:
        body, _ = strip_markers(body, choices.numbered, notices)
        columns = as_columns(None, body, width=2)
    if table.layout == "sections":
        names = [table.section_of.get(row.number, "") for row in body]
        columns = [Column(len(columns), "", names, "family"), *columns]
    if table.copies and (pairs := read_pairs(body, columns)):
        return without_overlong(pairs, notices)
    if entries := read_entries(body, columns, notices):
        return of_one_size(without_overlong(entries, notices), headed and not table.words, notices)
    if table.body:
        raise ListError("empty", Message("reader-no-card-column"))
    if headed:
        raise ListError("empty", Message("reader-only-header"), fixes=(NO_HEADER,))
    raise ListError("empty", Message("reader-no-words"))


def _in_sections(
    entries: list[Entry], table: Table, choices: Choices, notices: Notices
) -> list[Entry]:
    sections = list_sections(table.section_of)
    if not choices.sections:
        if sections[1:] and table.layout != "sections":
            text = Message("reader-all-sections", count=len(sections))
            notices.add(
                "sections", text, *section_fixes(sections), *_as_families(sections, entries)
            )
        return entries
    wanted = find_sections(choices.sections, sections)
    others = {row.number for row in table.body if table.section_of.get(row.number) not in wanted}
    notices.left_out |= dict.fromkeys(others, "other-section")
    if kept := [entry for entry in entries if entry.row.number not in others]:
        return kept
    raise ListError("empty", Message("reader-empty-sections"))


def _as_families(sections: tuple[Section, ...], entries: list[Entry]) -> list[Fix]:
    sizes = {section.rows for section in sections}
    could_be = len(sizes) == 1 == len(entries[0].labels) and min(sizes) in FAMILY_SIZES
    return [Fix("layout", "sections", Message("reader-fix-sections-families"))] if could_be else []


def _outline(table: Table, entries: list[Entry], untitled: str, notices: Notices) -> Deck:
    """The deck with only its first family, which is enough to check the user's wording against."""
    if table.title and len(table.title) > MAX_TEXT:
        notices.add("title", Message("reader-title-cut", most=MAX_TEXT))
    columns = [c for c in card_columns(table.columns) if any(map(is_word, c.cells))]
    headings = [column.heading[:MAX_TEXT] or None for column in columns]
    if table.words or len(headings) != (2 if table.copies else len(entries[0].labels)):
        headings = []
    only_count = all(heading is None or place_of(heading) for heading in headings)
    deck = Deck(
        name=(table.title or untitled or _first_words(entries))[:MAX_TEXT],
        families=(_family(1, entries[0]),),
        question=table.question,
        columns=tuple(headings) if headings[1:] and not only_count else (),
    )
    deck = with_dialogue(deck, table.dialogue)
    languages = [each and (language_of(each) or language_coded(each)) for each in headings]
    return replace(deck, languages=spoken_languages(table.languages or languages, deck))


def _first_words(entries: list[Entry]) -> str:
    """A name that tells one pasted list from another."""
    names = ", ".join(entry.name for entry in entries[:3])
    return names[:40].rstrip(", ") + ("…" if entries[3:] or names[40:] else "")


def _labels(entry: Entry) -> tuple[str, ...]:
    return entry.labels if entry.labels[1:] else entry.labels * COPIES_OF_A_WORD


def _family(number: int, entry: Entry, partner: int | None = None) -> Family:
    """Ids are made of numbers, so that no word can collide with another, a rank or a joker."""
    labels = _labels(entry)
    drawn = zip(labels, entry.card_pictures or [None] * len(labels), strict=True)
    cards = (Card(f"card-{number}-{n}", *each) for n, each in enumerate(drawn, 1))
    paired = f"family-{partner}" if entry.partner and partner else None
    return Family(f"family-{number}", entry.name, tuple(cards), entry.picture, partner=paired)


def _with_photos(family: Family, entry: Entry, album: Album, notices: Notices) -> Family:
    def photo(name: str) -> str | None:
        try:
            return album.id_of(name) if name else None
        except DeckError as error:
            if error.code != "bad-photo":
                raise
            if notices.admits("photo"):
                row = entry.row.number
                left_out = Message("photo-left-out-of-row", row=row, name=quoted(name))
                notices.add("photo", sentences([left_out, error.message]), row=row)
            return None

    if len(entry.files) == 1:
        return replace(family, photo=photo(entry.files[0]))
    files = (*entry.files, *[""] * len(family.cards))
    cards = (replace(card, photo=photo(files[n])) for n, card in enumerate(family.cards))
    return replace(family, cards=tuple(cards))
