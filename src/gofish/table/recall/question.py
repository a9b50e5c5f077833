"""An ask that has been made, and not yet played."""

from typing import Any, NamedTuple

from gofish.engine.moves import Ask
from gofish.engine.record import PlayedMove


class Question(NamedTuple):
    """It is `put` while its target has yet to answer. It is void once `version` has passed."""

    version: int
    seat: int
    target: int
    what: str
    meta: dict[str, Any]
    put: bool

    @property
    def move(self) -> PlayedMove:
        return PlayedMove(self.seat, Ask(self.target, self.what), self.meta)
