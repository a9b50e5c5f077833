"""Decks, rules, moves, events and positions, as the engine's `to_dict` methods give them."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from gofish.engine.events import DrawReason, Ending

OptionValue = TypeAliasType("OptionValue", str | bool | int | None)
Options = TypeAliasType("Options", dict[str, OptionValue])


class Card(TypedDict):
    id: str
    label: str
    picture: NotRequired[str]
    rank: NotRequired[str]
    suit: NotRequired[str]
    photo: NotRequired[str]


class Family(TypedDict):
    id: str
    name: str
    plural: str | None
    picture: str | None
    cards: list[Card]
    photo: NotRequired[str]
    partner: NotRequired[str]


class Dialogue(TypedDict):
    language: str | None
    yes: str | None
    no: str | None
    go_fish: str | None


class Deck(TypedDict):
    kind: str
    version: int
    id: str
    name: str
    question: str | None
    columns: list[str | None]
    languages: list[str | None]
    ask_by: int
    families: list[Family]
    dialogue: NotRequired[Dialogue]


RulesWithDeck = TypeAliasType("RulesWithDeck", dict[str, OptionValue | Deck])


class Ask(TypedDict):
    type: Literal["ask"]
    target: int
    what: str


class Pass(TypedDict):
    type: Literal["pass"]
    target: int


class Claim(TypedDict):
    type: Literal["claim"]
    family: str
    holders: dict[str, int]


Move = TypeAliasType("Move", Ask | Pass | Claim)


class Spoken(TypedDict):
    text: str
    language: str


class Line(TypedDict):
    """Speech when it has a speaker, and otherwise narration.

    Where any of it is in another language than the one asked for, `speech` has it in pieces.
    Under recall, an ask's `cued` has the same without the word.
    """

    text: str
    speaker: int | None
    kind: str
    term: str | None
    language: str | None
    speech: NotRequired[list[Spoken]]
    cued: NotRequired[str]


class _Event(TypedDict):
    index: int
    lines: NotRequired[list[Line]]
    timeout: NotRequired[bool]


class AskEvent(_Event, Ask):
    seat: int
    cards: list[str]
    go_fish: bool


class FoulEvent(_Event):
    type: Literal["foul"]
    seat: int
    target: int
    what: str


class DrawEvent(_Event):
    type: Literal["draw"]
    seat: int
    reason: DrawReason
    count: int
    shown: bool
    cards: list[str]


class BookEvent(_Event):
    type: Literal["book", "spare"]
    seat: int
    family: str
    cards: list[str]


class ClaimEvent(_Event, Claim):
    seat: int
    actual: dict[str, int]
    team: int | None


class PassEvent(_Event, Pass):
    seat: int


class SkipEvent(_Event):
    type: Literal["skip"]
    seat: int


class EndEvent(_Event):
    type: Literal["end"]
    reason: Ending
    scores: list[int]
    winners: list[int]


GameEvent = TypeAliasType(
    "GameEvent",
    AskEvent | FoulEvent | DrawEvent | BookEvent | ClaimEvent | PassEvent | SkipEvent | EndEvent,
)


class _Position(TypedDict):
    seat: int | None
    turn: int
    hand: list[str]
    hand_sizes: list[int]
    pond_size: int
    scores: list[int]
    books: list[list[str]]
    over: bool
    winners: list[int]
    legal_moves: list[Ask | Pass]
    claimable: list[str]
    first: int
    open_families: list[str]
    ending: Ending | None


class View(_Position):
    rules: RulesWithDeck
    events: list[GameEvent]


class Task(TypedDict):
    """The learner's move, and its `text`. A `question` stands in for that until they slip."""

    move: Move
    text: str
    question: str | None
    correction: str


class Guide(TypedDict):
    """A tutorial's `texts` are shown in turn, and the first `pauses` of them wait to be read."""

    step: int
    steps: int
    texts: list[str]
    pauses: int
    task: Task | None


class Candidate(TypedDict):
    """An answer to pick. A partner that is a number or has a picture is drawn as its `family`."""

    word: str
    family: str | None


class Position(_Position):
    """`fouls` can be asked for at the cost of the turn. `hands` is for open hands.

    Under recall, `prompts` has the answers to pick from, by the family of the card asked from.
    """

    prompt: Line | None
    result: list[Line]
    fouls: list[str]
    prompts: NotRequired[dict[str, list[Candidate]]]
    hands: list[list[str]] | None
    guide: NotRequired[Guide]


class GameRecord(TypedDict):
    kind: str
    version: int
    meta: dict[str, Any]
    rules: Options
    deck: Deck
    players: int
    first: int
    order: list[str]
    moves: list[dict[str, Any]]
