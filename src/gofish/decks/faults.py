"""What can be wrong with a list's families: some faults cost a row, and some stop the list."""

import re
from collections import Counter

from gofish.decks.cells import Row, checked, same_word
from gofish.decks.choices import (
    ALL_WORDS,
    IS_TITLE,
    WHOLE_LINES,
    Fix,
    ListError,
    leave_out_row,
    quoted,
)
from gofish.decks.entries import Entry
from gofish.decks.notices import Notices
from gofish.engine.deck import FAMILY_SIZES, MAX_TEXT
from gofish.text.messages import Message, sentences

# UTF-8 that was once read as Windows-1252, or letters that a spreadsheet couldn't save.
_GARBLED = re.compile(r"Ã[\x80-\xbf]|â€|ðŸ|Ð[°-¿]|^\?{2,}(?: \?+)*$")
_MOST_TO_LEAVE_OUT = 200


def check_text(row: Row) -> None:
    if row.unclosed:
        raise ListError(
            "bad-text",
            Message("reader-unclosed", row=row.number, text=quoted(row.unclosed)),
            row.number,
            (leave_out_row(row.number),),
        )
    for cell in row.cells:
        checked(cell, row.number)


def without_overlong(entries: list[Entry], notices: Notices) -> list[Entry]:
    kept = []
    for entry in entries:
        texts = (entry.name, *entry.labels, entry.picture, *entry.card_pictures)
        long = next((text for text in texts if text and len(text) > MAX_TEXT), None)
        if long is None:
            kept.append(entry)
        elif notices.leave_out(number := entry.row.number, "too-long"):
            told = Message("reader-too-long", row=number, text=quoted(long), most=MAX_TEXT)
            notices.add("too-long", told, row=number)
    if entries and not kept:
        row = entries[0].row
        raise ListError(
            "too-long", Message("reader-all-too-long", named=row.named, most=MAX_TEXT), row.number
        )
    return kept


def without_repeats(entries: list[Entry], notices: Notices) -> list[Entry]:
    """No two families may be asked for by one word, so the first is kept."""
    seen: dict[str, Entry] = {}
    for entry in entries:
        first = seen.setdefault(same_word(entry.name), entry)
        row, earlier = entry.row.number, first.row.number
        if first is entry:
            continue
        text: str
        if row != earlier and notices.leave_out(row, "repeated"):
            text = Message("reader-repeated", row=row, earlier=earlier, word=quoted(first.name))
        elif row == earlier and notices.admits("repeated"):
            text = Message("reader-twice-in-row", row=row, word=quoted(first.name))
        else:
            continue
        if entry.name != first.name and entry.name.lower() == first.name.lower():
            why = Message("reader-only-capitals", word=quoted(entry.name), other=quoted(first.name))
            text = sentences([text, why])
        notices.add("repeated", text, row=row)
    return list(seen.values())


def of_one_size(entries: list[Entry], headed: bool, notices: Notices) -> list[Entry]:
    """A stray uneven row is left out. Where they are more than one in twenty, they may be the
    ones that are right, so the user is asked."""
    size = Counter(len(entry.labels) for entry in entries).most_common(1)[0][0]
    like = next(entry for entry in entries if len(entry.labels) == size)
    if size > FAMILY_SIZES[-1]:
        extra = {str(place + 1): "skip" for place in like.places[2:]}
        raise ListError(
            "too-wide",
            Message("reader-too-wide", named=like.row.named, count=size),
            like.row.number,
            (
                ALL_WORDS,
                *([Fix("columns", extra, Message("reader-fix-two-columns"))] if extra else []),
            ),
        )
    # Typed lists that are lined up with more or fewer tabs have no columns to disagree.
    has_columns = size > 1 and (headed or len({len(entry.row.cells) for entry in entries}) == 1)
    uneven = [entry for entry in entries if len(entry.labels) != size]
    gapped = [
        entry
        for entry in entries
        if has_columns
        and len(entry.labels) == size
        and entry.places != like.places
        and not all(map(entry.row.cell, like.places))
    ]
    odd = {id(entry): entry.row for entry in (*uneven, *gapped)}
    if 20 * len(odd) <= len(entries):
        for row in odd.values():
            if notices.leave_out(row.number, "uneven"):
                notices.add(
                    "uneven", Message("reader-uneven-left-out", named=row.named), row=row.number
                )
        return [entry for entry in entries if id(entry) not in odd]
    if uneven:
        raise _uneven(uneven, like, is_first=uneven[0] is entries[0])
    if gapped:
        row = gapped[0].row
        raise ListError(
            "uneven-rows",
            Message("reader-empty-cell", named=row.named, like=like.row.named),
            row.number,
            leave_out_rows(gapped),
        )
    return entries


def _uneven(odd: list[Entry], like: Entry, *, is_first: bool) -> ListError:
    row, size, usual = odd[0].row, len(odd[0].labels), len(like.labels)
    if len(like.labels) > len(like.places) > 0:
        name, other = quoted(odd[0].name), quoted(like.name)
        text = Message(
            "reader-uneven-family", row=row.number, name=name, count=size, other=other, usual=usual
        )
        return ListError("uneven-rows", text, row.number)
    fixes = [*leave_out_rows(odd), ALL_WORDS]
    if is_first and len(odd) == 1:
        fixes = [IS_TITLE, *leave_out_rows(odd)]
    elif size == 1:
        joined = {str(entry.row.number): "join" for entry in odd if len(entry.labels) == 1}
        headings = dict.fromkeys(joined, "section")
        fixes = [*leave_out_rows(odd), WHOLE_LINES, ALL_WORDS]
        if len(joined) <= _MOST_TO_LEAVE_OUT:
            fixes[1:1] = (
                Fix("rows", joined, Message("reader-fix-lone-joins")),
                Fix("rows", headings, Message("reader-fix-lone-heads")),
            )
    elif usual == 1:
        fixes.insert(0, WHOLE_LINES)
    if extra := {place for entry in odd for place in entry.places[usual:]} - set(like.places):
        skipped = {str(place + 1): "skip" for place in sorted(extra)}
        fixes.append(Fix("columns", skipped, Message("reader-fix-extra-cells")))
    told = [Message("reader-uneven", named=row.named, count=size, like=like.row.named, usual=usual)]
    if more := [entry.row.number for entry in odd[1:]]:
        told.append(
            Message("reader-uneven-too", row=more[0])
            if len(more) == 1
            else Message("reader-uneven-more", count=len(more), rows=more[:5])
        )
    return ListError("uneven-rows", sentences(told), row.number, tuple(fixes))


def leave_out_rows(odd: list[Entry]) -> tuple[Fix, ...]:
    if len(odd) == 1:
        return (leave_out_row(odd[0].row.number),)
    rows = {str(entry.row.number): "skip" for entry in odd}
    return (
        () if odd[_MOST_TO_LEAVE_OUT:] else (Fix("rows", rows, Message("reader-fix-uneven-rows")),)
    )


def notice_oddities(entries: list[Entry], notices: Notices) -> None:
    seen: dict[str, Entry] = {}
    for entry in entries:
        row = entry.row.number
        for label in dict.fromkeys(entry.labels):
            other = seen.setdefault(same_word(label), entry)
            if other is not entry and notices.admits("shared-label"):
                text = Message(
                    "reader-shared-label", word=quoted(label), earlier=other.row.number, row=row
                )
                notices.add("shared-label", text, row=row)
            if _GARBLED.search(label) and notices.admits("garbled"):
                notices.add(
                    "garbled", Message("reader-garbled", row=row, text=quoted(label)), row=row
                )
