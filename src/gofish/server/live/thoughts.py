"""What a thinker's process does. It keeps each seat's events, and its bot, between questions."""

import pickle
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from pydantic_core import to_json

from gofish.engine.events import Event
from gofish.engine.moves import Move
from gofish.engine.rules import Rules
from gofish.engine.view import View
from gofish.server.live.workers import outcome_of
from gofish.table.effects import Think
from gofish.text.messages import Language
from gofish.thinking import Bots, advise

_MOST_SEATS = 10_000
_KEPT_SECONDS = 300
_CHANGING = tuple(each.name for each in fields(View) if each.name not in ("rules", "events"))
changing_parts = attrgetter(*_CHANGING)


class ForgottenError(Exception):
    """The process lacks what came before a parcel, so the view must be sent whole."""


class Parcel(NamedTuple):
    """A view, with its events from `start` on. If that is 0, it has its `rules`, pickled."""

    table: int
    seat: int | None
    rules: bytes | None
    start: int
    events: tuple[Event, ...]
    parts: tuple[Any, ...]


class Order(NamedTuple):
    job: Callable[..., Any]
    parcel: Parcel
    args: tuple[object, ...]


@dataclass
class _Seat:
    rules: Rules
    events: tuple[Event, ...] = ()
    bots: Bots = field(default_factory=Bots)
    used_at: float = 0


_seats: OrderedDict[tuple[int, int | None], _Seat] = OrderedDict()


def choose(bots: Bots, view: View, deal: int, kind: str, human_partner: bool) -> Move | None:
    assert view.seat is not None
    return bots.think(Think(deal, view.seat, kind, human_partner, view))


def give_advice(
    _: Bots, view: View, kind: str, version: int, language: Language, *how_told: Any
) -> bytes:
    return to_json({"version": version, kind: language.worded(advise(kind, view, *how_told))})


def carry_out(orders: list[Order]) -> list[Any]:
    """Each order's answer, or its exception."""
    return [_carry_out(order) for order in orders]


def _carry_out(order: Order) -> Any:
    job, parcel, args = order
    if (seat := _catch_up(parcel)) is None:
        return ForgottenError()
    parts = dict(zip(_CHANGING, parcel.parts, strict=True))
    return outcome_of(job, seat.bots, View(rules=seat.rules, events=seat.events, **parts), *args)


def _catch_up(parcel: Parcel) -> _Seat | None:
    which, now = (parcel.table, parcel.seat), time.monotonic()
    seat = _seats.pop(which, None)
    if parcel.rules:
        seat = _Seat(_rules(parcel.rules))
    if seat is None or len(seat.events) != parcel.start:
        return None
    seat.events, seat.used_at, _seats[which] = seat.events + parcel.events, now, seat
    while len(_seats) > _MOST_SEATS or next(iter(_seats.values())).used_at < now - _KEPT_SECONDS:
        _seats.popitem(last=False)
    return seat


@lru_cache(maxsize=64)
def _rules(pickled: bytes) -> Rules:
    """Unpickling checks the whole deck, and most tables play one of a few games."""
    rules: Rules = pickle.loads(pickled)
    return rules
