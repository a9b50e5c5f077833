"""A list of partners: each word is a family, and makes a book with the other in its row."""

import re
from collections import Counter
from dataclasses import replace

from gofish.decks.cells import Row, is_picture, is_word, same_word
from gofish.decks.choices import Choices, Fix, ListError, leave_out_row, quoted
from gofish.decks.columns import Column
from gofish.decks.entries import Entry, card_columns, card_texts, names_a_file
from gofish.decks.faults import leave_out_rows, notice_oddities
from gofish.decks.notices import Notices
from gofish.engine.deck import Deck
from gofish.engine.values import shown
from gofish.text.messages import Message, sentences
from gofish.wire.decks import PARTNER_COPIES

AS_PARTNERS = Fix("partners", True, Message("partners-fix-on"))
NOT_PARTNERS = Fix("partners", False, Message("partners-fix-off"))
_HEADINGS = ("partner", "partners", "opposite", "opposites", "antonym", "antonyms")
# In other lists these divide nothing: "3 + 7" and "ice cream" are words.
_BETWEEN = re.compile(r" ?\+ ?| ")


def copies_wanted(choices: Choices, by_list: int | None) -> int | None:
    """How many cards each partner has, or None if the rows aren't partners."""
    if not (bool(by_list) if choices.partners is None else choices.partners):
        if choices.copies is not None and choices.partners is None:
            raise ListError("bad-choice", Message("partners-copies-alone"), fixes=(AS_PARTNERS,))
        return None
    if choices.copies not in (None, *PARTNER_COPIES):
        raise ListError("bad-choice", Message("partners-bad-copies", given=shown(choices.copies)))
    return choices.copies or by_list or PARTNER_COPIES[0]


def read_pairs(body: list[Row], columns: list[Column]) -> list[Entry]:
    """An entry for each row, with two labels, and a picture and a file for each of them."""
    texts = card_texts(body, columns)
    if len(card_columns(columns)) == 1:
        # Where a word stands in several rows, its column is taken to name families.
        texts |= {column.place: column.cells for column in columns if column.job == "family"}
    drawn = {column.place: column.cells for column in columns if column.job == "picture"}
    if len(texts) == 1 and not drawn:
        ((place, cells),) = texts.items()
        halves = [_BETWEEN.split(cell) for cell in cells]
        if all(len(each) == 2 and all(each) for each in halves):
            texts = dict(enumerate(map(list, zip(*halves, strict=True)), place))
    return [
        _pair(row, _cells(texts, n), _cells(drawn, n), pictures_pair=len(texts) == 1)
        for n, row in enumerate(body)
    ]


def _cells(columns: dict[int, list[str]], row: int) -> dict[int, str]:
    return {place: columns[place][row] for place in sorted(columns) if columns[place][row]}


def _pair(row: Row, texts: dict[int, str], drawn: dict[int, str], *, pictures_pair: bool) -> Entry:
    """A picture is a partner where there is no second word, as in "3, 🍎🍎🍎"."""
    sides = {place: cell for place, cell in texts.items() if is_word(cell)}
    pictures = {place: cell for place, cell in (texts | drawn).items() if is_picture(cell)}
    for place in sorted(pictures, reverse=True):
        if len(sides) < 2 and (place in texts or pictures_pair):
            sides[place] = pictures.pop(place)
    places = sorted(sides)
    # "1, 9, 1, 9" is how such a row is written for a game of plain pairs.
    words = list(dict.fromkeys(sides[place] for place in places))
    labels = tuple(words * 2 if len(words) == 1 < len(places) else words)
    files = {place: cell for place, cell in drawn.items() if names_a_file(cell)}
    if len(labels) != 2:
        return Entry(row, "", labels, places=tuple(places))
    beside = zip(labels, _shared(pictures, places[1]), strict=True)
    own = (word if is_picture(word) else picture or None for word, picture in beside)
    return Entry(row, labels[0], labels, None, tuple(places), tuple(own), _shared(files, places[1]))


def _shared(cells: dict[int, str], second_word: int) -> tuple[str, str]:
    """Two go to the words in their order, and one alone to the word before it."""
    first, second, *_ = [*(cells[place] for place in sorted(cells)), "", ""]
    return ("", first) if first and not second and min(cells) > second_word else (first, second)


def as_partners(pairs: list[Entry], copies: int, notices: Notices) -> list[Entry]:
    """An entry for each word. Numbers come in their order, and words in the list's."""
    _check_two_each(pairs)
    words: dict[str, Entry] = {}
    repeats: list[Row] = []
    for pair in pairs:
        if same_word(pair.name) in words:
            repeats.append(pair.row)
        for word, other, picture, file in zip(
            pair.labels, reversed(pair.labels), pair.card_pictures, pair.files, strict=True
        ):
            fresh = Entry(pair.row, word, (word,) * copies, partner=other)
            known = words.get(same_word(word), fresh)
            if same_word(known.partner or "") != same_word(other):
                raise _two_partners(known, fresh)
            files = known.files or ((file,) if file else ())
            words[same_word(word)] = known._replace(picture=known.picture or picture, files=files)
    if repeats:
        notices.left_out |= {row.number: "repeated" for row in repeats}
        text = Message("partners-repeated", named=repeats[0].named, count=len(repeats))
        notices.add("repeated", text, row=repeats[0].number)
    _notice_odd_sums([pair for pair in pairs if pair.row.number not in notices.left_out], notices)
    entries = list(words.values())
    notice_oddities(entries, notices)
    if all(entry.name.isdecimal() for entry in entries):
        entries.sort(key=lambda entry: int(entry.name))
    return entries


def partner_places(entries: list[Entry]) -> list[int]:
    """Where in the list each entry's partner is. One that has none stands for itself."""
    places = {same_word(entry.name): n for n, entry in enumerate(entries) if entry.partner}
    return [places[same_word(e.partner)] if e.partner else n for n, e in enumerate(entries)]


def in_one_voice(deck: Deck, notices: Notices) -> Deck:
    """A deck has a language for each card of a family, and not for each family."""
    tags = set(filter(None, deck.languages))
    if len(tags) > 1:
        notices.add("languages", Message("partners-two-languages"))
    spoken = (*tags,) * deck.family_size if len(tags) == 1 else ()
    return replace(deck, columns=(), languages=spoken)


def suggest_partners(entries: list[Entry], columns: list[Column], notices: Notices) -> None:
    """Offer it, and no more: the same list has always made families of two."""
    if len(entries) < 2 or any(len(e.labels) < 2 or len(set(e.labels)) > 2 for e in entries):
        return
    if any(same_word(column.heading) in _HEADINGS for column in card_columns(columns)):
        notices.add("partners", Message("partners-suggested"), AS_PARTNERS)
    elif (total := _sum_of(entries[0])) and all(_sum_of(entry) == total for entry in entries):
        notices.add("partners", Message("partners-suggested-sum", total=total), AS_PARTNERS)


def _sum_of(pair: Entry) -> str | None:
    one, other = min(pair.labels), max(pair.labels)
    return str(int(one) + int(other)) if one.isdecimal() and other.isdecimal() else None


def _notice_odd_sums(pairs: list[Entry], notices: Notices) -> None:
    """One slip in a list for make twenty would teach a wrong sum."""
    for total, count in Counter(map(_sum_of, pairs)).most_common(1):
        if total is None or count <= 2 * (len(pairs) - count):
            return
        for row in (pair.row for pair in pairs if _sum_of(pair) != total):
            text = Message("partners-odd-sum", named=row.named, total=total)
            notices.add("odd-sum", text, leave_out_row(row.number), row=row.number)


def _check_two_each(pairs: list[Entry]) -> None:
    odd = [pair for pair in pairs if len(pair.labels) != 2]
    if not odd:
        return
    row, fixes = odd[0].row, [*(leave_out_rows(odd) if len(odd) < len(pairs) else ())]
    usual = Counter(pair.places for pair in pairs).most_common(1)[0][0]
    if extra := {place for pair in odd for place in pair.places[2:]} - set(usual[:2]):
        skipped = {str(place + 1): "skip" for place in sorted(extra)}
        fixes.append(Fix("columns", skipped, Message("reader-fix-two-columns")))
    told = [Message("partners-not-two", named=row.named, count=len(odd[0].labels))]
    if len(odd[0].labels) == 1:
        told.append(Message("partners-own"))
    raise ListError("not-two-partners", sentences(told), row.number, (*fixes, NOT_PARTNERS))


def _two_partners(known: Entry, fresh: Entry) -> ListError:
    earlier, row = known.row.number, fresh.row.number
    text = Message(
        "partners-two",
        word=quoted(known.name),
        one=quoted(known.partner or ""),
        earlier=earlier,
        other=quoted(fresh.partner or ""),
        row=row,
    )
    return ListError("two-partners", text, row, (leave_out_row(row), leave_out_row(earlier)))
