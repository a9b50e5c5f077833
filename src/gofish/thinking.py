"""The thinking that tables ask for. It can be done on any thread, or in another process."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import replace
from typing import Any, cast

from gofish.bots import Bot, make_bot
from gofish.coach import hint, memory_aid
from gofish.coach.checks import check
from gofish.coach.uncounted import uncounted
from gofish.engine.moves import Move
from gofish.engine.rules import Rules
from gofish.engine.view import View
from gofish.table.effects import Think
from gofish.wire.answers import Check

# These answer in about a millisecond, and need no NumPy.
QUICK_BOTS = ("random", "gentle", "beginner", "regular")
_MOST_KEPT = 2000
_KEPT_SECONDS = 300


# A bot reads only the events that are new to it. One that was dropped catches up from the view.
_bots: OrderedDict[Hashable, tuple[float, Bot, Rules]] = OrderedDict()
_lock = threading.Lock()


def think(code: str, asked: Think) -> Move | None:
    _, _, kind, human_partner, view = asked
    which = code, *asked[:-1]
    with _lock:
        kept = _bots.pop(which, None)  # out while it thinks, so one that fails isn't used again
    _, bot, rules = kept or (0, make_bot(kind, human_partner=human_partner), view.rules)
    # A view that crossed to the worker has its own copy of the rules, which would defeat caches.
    move = bot.choose(view if view.rules is rules else replace(view, rules=rules))
    with _lock:
        now = time.monotonic()
        _bots[which] = now, bot, rules
        while len(_bots) > _MOST_KEPT or next(iter(_bots.values()))[0] < now - _KEPT_SECONDS:
            _bots.popitem(last=False)
    return move


def advise(kind: str, view: View, names: list[str], hidden_counts: bool) -> dict[str, Any] | None:
    if kind != "hint":
        return memory_aid(view, names).to_dict()
    advice = uncounted(hint(view, names)) if hidden_counts else hint(view, names)
    return None if advice is None else advice.to_dict()


def pose_check(view: View, names: list[str], number: int) -> Check | None:
    posed = check(view, names, number)
    return cast(Check, posed.to_dict()) if posed else None
