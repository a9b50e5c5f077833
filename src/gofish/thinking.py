"""The thinking that tables ask for. It can be done beside the table, or in another process."""

from typing import Any, cast

from gofish.bots import Bot, make_bot
from gofish.coach import hint, memory_aid
from gofish.coach.checks import check
from gofish.coach.uncounted import uncounted
from gofish.engine.moves import Move
from gofish.engine.view import View
from gofish.table.effects import Think
from gofish.wire.answers import Check

# These answer in a fraction of a millisecond, and need no NumPy.
QUICK_BOTS = ("random", "gentle", "beginner", "regular")


class Bots:
    """One table's bots. Each is kept through a deal, so that it reads only what is new to it."""

    def __init__(self) -> None:
        self._deal = 0
        self._kept: dict[tuple[int, str, bool], Bot] = {}

    def think(self, asked: Think) -> Move | None:
        deal, seat, kind, human_partner, view = asked
        if deal != self._deal:
            self._deal, self._kept = deal, {}
        which = seat, kind, human_partner
        # It is out while it thinks, so that one which fails isn't used again.
        bot = self._kept.pop(which, None) or make_bot(kind, human_partner=human_partner)
        move = bot.choose(view)
        self._kept[which] = bot
        return move


def advise(kind: str, view: View, names: list[str], hidden_counts: bool) -> dict[str, Any] | None:
    if kind != "hint":
        return memory_aid(view, names).to_dict()
    advice = uncounted(hint(view, names)) if hidden_counts else hint(view, names)
    return None if advice is None else advice.to_dict()


def pose_check(view: View, names: list[str], number: int) -> Check | None:
    posed = check(view, names, number)
    return cast(Check, posed.to_dict()) if posed else None
