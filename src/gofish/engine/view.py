"""All that one seat may know: the only way out of a game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from gofish.engine.events import AskEvent, Ending, Event, FoulEvent
from gofish.engine.moves import Ask, Pass
from gofish.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """A snapshot for one seat, or for an onlooker when `seat` is None.

    In a team game each seat lists its team's books, as it has its team's score. `open_families`
    still have cards to be laid or claimed, and `ending` says why the game ended.
    """

    seat: int | None
    turn: int
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    pond_size: int
    scores: tuple[int, ...]
    rules: Rules
    books: tuple[tuple[str, ...], ...]
    over: bool
    winners: tuple[int, ...]
    legal_moves: tuple[Ask | Pass, ...]
    claimable: tuple[str, ...]
    events: Sequence[Event]
    first: int
    open_families: tuple[str, ...]
    ending: Ending | None

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    def since_last_ask(self) -> "View":
        """This view under history `last`: its events start at the latest ask, fair or foul."""
        recent = []
        for event in reversed(self.events):
            recent.append(event)
            if isinstance(event, AskEvent | FoulEvent):
                break
        return replace(self, events=tuple(reversed(recent)))

    def state_dict(self) -> dict[str, Any]:
        """`to_dict` without the rules and the events: the part that is small and changes."""
        return {
            "seat": self.seat,
            "turn": self.turn,
            "hand": list(self.hand),
            "hand_sizes": list(self.hand_sizes),
            "pond_size": self.pond_size,
            "scores": list(self.scores),
            "books": [list(books) for books in self.books],
            "over": self.over,
            "winners": list(self.winners),
            "legal_moves": [move.to_dict() for move in self.legal_moves],
            "claimable": list(self.claimable),
            "first": self.first,
            "open_families": list(self.open_families),
            "ending": self.ending,
        }

    def to_dict(self) -> dict[str, Any]:
        return self.state_dict() | {
            "rules": self.rules.to_dict(),
            "events": [event.to_dict() for event in self.events],
        }


def team_of(seat: int) -> int:
    """Even seats are team 0 and odd seats team 1."""
    return seat % 2
