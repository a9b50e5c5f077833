"""The bots that are at tables now. The server and its worker process each keep their own."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from gofish.bots import Bot, make_bot
from gofish.engine.moves import Move
from gofish.engine.rules import Rules
from gofish.engine.view import View

_MOST_KEPT = 2000


class Mind(NamedTuple):
    """Names one bot: that of one seat in one game."""

    game: Hashable
    seat: int
    kind: str
    human_partner: bool


# A bot reads only the events that are new to it. One that was dropped catches up from the view.
_bots: dict[Mind, tuple[Bot, Rules]] = {}


def think(mind: Mind, view: View) -> Move | None:
    # Taken out while it thinks, so that a bot which fails isn't used again.
    kept = _bots.pop(mind, None)
    bot, rules = kept or (make_bot(mind.kind, human_partner=mind.human_partner), view.rules)
    # A view that crossed to the worker has its own copy of the rules, which would defeat caches.
    move = bot.choose(view if view.rules is rules else replace(view, rules=rules))
    _bots[mind] = bot, rules
    if len(_bots) > _MOST_KEPT:
        _bots.pop(list(_bots)[0], None)  # noqa: RUF015 (other threads change the dict)
    return move
