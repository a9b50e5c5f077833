"""What callers send. What it means is checked by the engine and the table."""

from typing import Annotated, Any, Literal, NotRequired

from annotated_types import Ge, Interval, Len, MaxLen
from typing_extensions import TypeAliasType, TypedDict

from gofish.wire.decks import MAX_PHOTOS
from gofish.wire.recall import ChosenRecall
from gofish.wire.table import History, Pace

PhotoId = Annotated[str, Len(32, 32)]
Word = Annotated[str, Len(1, 64)]
SeatNumber = Annotated[int, Interval(ge=0, le=7)]
Count = Annotated[int, Interval(ge=0, lt=2**53)]
SHORTEST_TURN, LONGEST_TURN = 3, 600


class Request(TypedDict):
    pass


class ChosenSettings(TypedDict, total=False):
    """A setting that is left out, or null, takes its default, which may depend on the game."""

    small_children: bool | None
    open_hands: bool | None
    silent: bool | None
    turn_seconds: Annotated[int, Interval(ge=SHORTEST_TURN, le=LONGEST_TURN)] | None
    history: History | None
    hints: bool | None
    pace: Pace | None
    recall: ChosenRecall | None
    hidden_counts: bool | None
    leave_claims: bool | None
    stepping: bool | None


# Pydantic reads these, and they are set without it so that a table needn't import it.
Request.__pydantic_config__ = {"strict": True}  # type: ignore[attr-defined]
ChosenSettings.__pydantic_config__ = {"strict": True, "extra": "forbid"}  # type: ignore[attr-defined]


class Change(Request, total=False):
    """In `seats`, a number keeps whoever is in that seat now. `photos` has uploads' receipts."""

    preset: Word | None
    rules: dict[str, Any] | None
    seats: Annotated[list[Word | SeatNumber], MaxLen(64)] | None
    settings: ChosenSettings | None
    photos: Annotated[dict[PhotoId, Word], MaxLen(MAX_PHOTOS)] | None


class Setup(Change, total=False):
    record: dict[str, Any] | str | None
    tutorial: Word | None


class ClassSetup(Setup):
    count: Annotated[int, Ge(1)]


class Identity(Request):
    name: Annotated[str, MaxLen(1000)]
    picture: NotRequired[Word | None]


class OwnToken(Request, total=False):
    """With a random `token` of the caller's own making, a call that is sent twice counts once."""

    token: Annotated[str, Len(22, 64)] | None


class Joining(Identity, OwnToken):
    """With `bot`, the caller says that it is a program, and is shown as one."""

    bot: NotRequired[bool]
    seat: NotRequired[SeatNumber | None]


class Starting(Request, total=False):
    fill: Word | None


class Again(Request, total=False):
    same_deal: bool


class Moving(Request):
    id: Word | int
    version: int
    move: dict[str, Any]


class NextStep(Request):
    version: int


class Calling(Request):
    family: Annotated[str, MaxLen(1000)]


class StandIn(Request, total=False):
    bot: Word


class Reacting(Request):
    picture: Word


class Answer(Request):
    approve: bool


class Admission(Answer):
    """`seat` is a bot's, to be handed over at once."""

    seat: NotRequired[SeatNumber | None]


class Switch(Request):
    on: bool


class Sharing(Request, total=False):
    """`agree_to` names the relay, the first time that it is used."""

    on: bool
    agree_to: Annotated[str, MaxLen(255)]
    guests_may_open: bool


class Since(Request):
    game: Count
    events: Count


class Following(Request, total=False):
    """With `since`, events that the page already has are left out.

    Under recall, an ask of this seat waits for its answer if it `answers`. A connection with the
    `page` id of an earlier one takes its place.
    """

    paced: bool
    answers: bool
    since: Since | None
    language: Word | None
    page: Word | None


class Hello(Following):
    type: Literal["hello"]
    token: NotRequired[str | None]


class Shown(Request):
    """While it is `covered`, by a curtain or by cards in the air, the seat's timer doesn't run."""

    type: Literal["shown"]
    version: Count
    covered: NotRequired[bool]


class Ping(Request):
    type: Literal["ping"]


class SocketMove(Moving):
    type: Literal["move"]


PageMessage = TypeAliasType("PageMessage", Hello | Shown | Ping | SocketMove)
