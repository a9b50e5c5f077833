"""Reading a record's meta, which may be missing or hold anything at all."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from gofish.engine.deck import UNPRINTABLE
from gofish.engine.errors import RulesError
from gofish.text.messages import Message
from gofish.text.naming import NAMELESS, bot_name, check_name, unnamed_player

_MAX_BOT_KIND = 60
_MAX_PICTURE = 12
_YEARS = range(1971, 3000)  # Windows has no local time for others


class Seated(NamedTuple):
    name: str
    bot: str | None
    picture: str | None


def read_seats(meta: Mapping[str, Any], players: int, reader: int | None = None) -> list[Seated]:
    """Who sat where. No two get the same name.

    "You" can't be spoken of as somebody else, so only the `reader`'s seat keeps it, or with no
    reader the first that has it.
    """
    seats: list[Seated] = []
    for seat in range(players):
        bot = bot_kind(_entry(meta, "bots", seat))
        name = _name(_entry(meta, "names", seat))
        if name == NAMELESS and reader in (None, seat):
            name, reader = Message("nameless"), seat
        elif name is None or name == NAMELESS:
            name = unnamed_player(seat)
        elif bot:
            name = bot_name(name)
        while any(name == other.name for other in seats):
            name = Message("review-namesake", name=name, number=seat + 1)
        picture = _short_text(_entry(meta, "pictures", seat), _MAX_PICTURE)
        seats.append(Seated(name, bot, picture))
    return seats


def date_now() -> str:
    """As a record's meta holds it."""
    return _written(datetime.now(UTC))


def read_date(meta: Mapping[str, Any]) -> str | None:
    """In the one form that we write, so that dates can be sorted as text."""
    try:
        date = datetime.fromisoformat(meta.get("date", ""))
        date = date.astimezone(UTC) if date.tzinfo else date
    except (TypeError, ValueError, OverflowError):
        return None
    return _written(date) if date.year in _YEARS else None


def read_notes(meta: Mapping[str, Any]) -> tuple[str, ...]:
    notes = {"known_deal": Message("review-known-deal"), "open_hands": Message("review-open-hands")}
    return tuple(note for key, note in notes.items() if meta.get(key) is True)


def bot_kind(value: object) -> str | None:
    return _short_text(value, _MAX_BOT_KIND)


def _written(date: datetime) -> str:
    return f"{date:%Y-%m-%dT%H:%M:%SZ}"


def _entry(meta: Mapping[str, Any], key: str, seat: int) -> object:
    values = meta.get(key)
    return values[seat] if isinstance(values, list) and seat < len(values) else None


def _name(value: object) -> str | None:
    try:
        return check_name(value) if isinstance(value, str) else None
    except RulesError:
        return None


def _short_text(value: object, longest: int) -> str | None:
    if isinstance(value, str) and len(value) <= longest and not UNPRINTABLE.search(value):
        return value.strip() or None
    return None
