"""All that one seat may know: the only way out of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gofish.engine.errors import GoFishError
from gofish.engine.events import AskEvent, Ending, Event, FoulEvent
from gofish.engine.moves import Ask, Pass, move_from_dict
from gofish.engine.reading import bad_view, event_from_dict, read_field, read_fields
from gofish.engine.rules import Rules
from gofish.engine.values import shown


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

    def since_last_ask(self, asks: int = 1) -> "View":
        """This view with its events from the latest ask, fair or foul, or from so many back."""
        recent = []
        for event in reversed(self.events):
            recent.append(event)
            asks -= isinstance(event, AskEvent | FoulEvent)
            if asks <= 0:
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

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "View":
        """The inverse of `to_dict`, or a GoFishError that names what is wrong."""
        if not isinstance(data, Mapping):
            raise bad_view(f"it should be an object, not {shown(data)}")
        events = tuple(map(event_from_dict, read_field(data, "events", tuple[object, ...])))
        rules = Rules.from_dict(read_field(data, "rules", Mapping[str, object]))
        return View.from_state(data, rules, events)

    @staticmethod
    def from_state(state: Mapping[str, Any], rules: Rules, events: Sequence[Event]) -> "View":
        """The inverse of `state_dict`, for a reader that keeps the rules and the events."""
        moves = tuple(map(move_from_dict, read_field(state, "legal_moves", tuple[object, ...])))
        view = read_fields(View, state, rules=rules, events=events, legal_moves=moves)
        rules.for_players(view.players)
        named = (view.seat or 0, view.turn, view.first, *view.winners)
        if not all(0 <= seat < view.players for seat in named):
            raise bad_view(f"it names a seat that a table of {view.players} doesn't have")
        if not len(view.scores) == len(view.books) == view.players:
            raise bad_view("hand_sizes, scores and books should each list every seat")
        if strays := set(view.hand).difference(rules.cards):
            raise bad_view(f"its deck has no card {shown(min(strays))}")
        return view


def check_history(view: View, from_index: int = 0) -> None:
    """Raise unless the view has every event from that index on."""
    if not view.events or view.events[-1].index + 1 - len(view.events) > from_index:
        raise GoFishError(
            "partial-history",
            "The odds depend on every event since the deal, but this view has only the latest.",
        )


def team_of(seat: int) -> int:
    """Even seats are team 0 and odd seats team 1."""
    return seat % 2
