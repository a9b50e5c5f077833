"""What calls answer, and what is sent to a page that follows a table."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from gofish.wire.game import GameEvent, Move, Position, View
from gofish.wire.recall import Question
from gofish.wire.table import (
    Clock,
    Invitation,
    Notice,
    Reaction,
    Rules,
    Settings,
    SharingStatus,
    Table,
    You,
)


class Done(TypedDict):
    """The answer to a call that has nothing to tell."""


class Problem(TypedDict):
    code: str
    message: str


class InLine(TypedDict):
    """A 202: the same call is to be sent again. `ahead` counts like calls from the same address."""

    ahead: int


class Health(TypedDict):
    status: str


class AboutServer(TypedDict):
    lan: bool
    may_switch_lan: bool
    urls: list[str]


class AboutSharing(TypedDict):
    """`notice` says what it means to agree to the `relay`."""

    relay: str
    notice: str
    agreed: bool
    guests_may_open: bool
    status: SharingStatus | Literal["off"]
    url: str | None
    problem: str | None


class SetupProblem(Problem):
    """`options` names the choices that don't go together: house rules, `deck` or `players`."""

    options: list[str]


class BadSetup(TypedDict):
    ok: Literal[False]
    problem: SetupProblem


class GoodSetup(TypedDict):
    ok: Literal[True]
    problem: None
    rules: Rules
    seats: list[str]
    settings: Settings


Checked = TypeAliasType("Checked", GoodSetup | BadSetup)


class Opened(TypedDict):
    code: str
    host_token: str


class ClassTable(Opened):
    invitation: Invitation | None


class OpenedClass(TypedDict):
    tables: list[ClassTable]


class About(TypedDict):
    """Under recall, `cued` has the rules again, with a cue in place of each word."""

    table: Table
    you: You
    rules: Rules
    cued: NotRequired[Rules | None]


class Seated(TypedDict):
    seat: int
    token: str


class InQueue(TypedDict):
    id: int
    token: str


class TransferAsked(TypedDict):
    id: str
    token: str
    check: str


class Versioned(TypedDict):
    version: int


class Seen(Versioned):
    view: View | None
    hands: NotRequired[list[list[str]]]


class Hint(TypedDict):
    move: Move
    suggestion: str
    because: list[str]
    text: str
    reasons: list[dict[str, Any]]


class Hinted(Versioned):
    hint: Hint | None


class Fact(TypedDict):
    family: str
    count: NotRequired[int]
    cards: list[str]
    text: str


class SeatFacts(TypedDict):
    seat: int
    name: str
    holds: list[Fact]
    lacks: list[Fact]
    text: str


class Memory(TypedDict):
    seats: list[SeatFacts]
    lines: list[str]


class Remembered(Versioned):
    memory: Memory


class Check(TypedDict):
    """`choices` are the seats to choose among, and `holder` is the right one."""

    card: str
    choices: list[int]
    holder: int
    question: str
    answer: str
    because: list[str]


class Posed(Versioned):
    check: Check | None


class Update(TypedDict):
    """Only the parts that changed. A snapshot has them all, and its events are history.

    `waits` are the clocks that run because somebody is away; a snapshot without it has none.
    """

    type: Literal["update"]
    snapshot: NotRequired[bool]
    table: NotRequired[Table]
    you: NotRequired[You]
    rules: NotRequired[Rules]
    cued: NotRequired[Rules | None]
    question: NotRequired[Question | None]
    notices: NotRequired[list[Notice]]
    version: NotRequired[int]
    events: NotRequired[list[GameEvent]]
    state: NotRequired[Position | None]
    clock: NotRequired[Clock | None]
    waits: NotRequired[list[Clock]]
    reaction: NotRequired[Reaction]


class Farewell(Problem):
    """The last message to a page. With `may_take_back`, its token can get its seat back."""

    type: Literal["error"]
    may_take_back: NotRequired[bool]


class Moved(Versioned):
    type: Literal["moved"]
    id: str | int


class Refused(Problem):
    type: Literal["refused"]
    id: str | int


class Pong(TypedDict):
    type: Literal["pong"]


TableMessage = TypeAliasType("TableMessage", Update | Farewell | Moved | Refused | Pong)


class Mail(TypedDict):
    """What has come on a channel since it was last asked."""

    channel: str
    messages: list[TableMessage]
