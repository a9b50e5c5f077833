"""What is said of a table, and of the games on offer."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gofish.wire.game import Card, Deck, Options, OptionValue
from gofish.wire.recall import Recall

History = Literal["all", "last-two", "last", "none"]
Pace = Literal["normal", "slow", "fast"]
Status = Literal["lobby", "playing", "over"]
SharingStatus = Literal["opening", "open", "retrying", "failed"]


class Settings(TypedDict):
    small_children: bool
    open_hands: bool
    silent: bool
    turn_seconds: int | None
    history: History
    hints: bool
    pace: Pace
    recall: Recall | None
    hidden_counts: bool
    leave_claims: bool
    stepping: bool


class Seat(TypedDict):
    """`id` is the player's, wherever they sit, and null in an empty seat.

    A `nameless` person is called after their picture. A seat is `inherited` while a bot plays out
    the hand of someone who has gone. `wins`, `points` and `games` are the player's running score.
    A `kind` of bot with a null `bot` is a guest's own program, which comes and goes as people do.
    """

    id: int | None
    kind: Literal["human", "bot"]
    name: str | None
    nameless: bool
    picture: str | None
    bot: str | None
    inherited: bool
    stand_in: str | None
    online: bool
    host: bool
    team: int | None
    wins: int
    points: int
    games: int


class Invitation(TypedDict):
    url: str
    qr: str
    other_urls: list[str]


class Faraway(TypedDict):
    """The link that works from anywhere, while it is `open`, or else the `problem` with it."""

    status: SharingStatus
    invitation: Invitation | None
    problem: str | None


class Transfer(TypedDict):
    """A request to move a seat to a new device. `check` is shown on both devices."""

    id: str
    seat: int
    check: str


class Queued(TypedDict):
    """Someone who has asked for a seat. Once `accepted`, they have one in the next game."""

    id: int
    name: str
    picture: str | None
    accepted: bool
    online: bool


class LeftClaim(TypedDict):
    """The bot in `seat` is sure of a family, and leaves the claim to a person on its team."""

    seat: int
    family: str
    text: str


class AboutTutorial(TypedDict):
    """A guided first game, and the setup of the real one that it leads on to."""

    name: str
    next_preset: str
    next_seats: list[str]


class Table(TypedDict):
    """`class_table` is its number in the class that leads it, if one does."""

    code: str
    status: Status
    game: int
    games_played: int
    known_deal: bool
    in_class: bool
    class_table: int | None
    tutorial: AboutTutorial | None
    settings: Settings
    invitation: Invitation | None
    faraway: Faraway | None
    seats: list[Seat]
    transfers: list[Transfer]
    queue: list[Queued]
    left_claims: list[LeftClaim]


class Picture(TypedDict):
    picture: str
    name: str


class Reaction(TypedDict):
    seat: int
    picture: str
    text: str


class You(TypedDict):
    """`waiting` is the id of your transfer, and `queued` your id in the queue."""

    seat: int | None
    host: bool
    may_change_rules: bool
    hints: bool
    waiting: str | None
    queued: int | None
    may_approve: list[str]
    reactions: list[Picture]
    may_step: bool
    checks: bool


class FamilyWords(TypedDict):
    forms: dict[str, str]
    name: str
    plural: str
    points: int


class Section(TypedDict):
    heading: str
    sentences: list[str]


class Rules(TypedDict):
    """The rules as chosen, and in words. `cards` has each card as it is said in a sentence.

    `forms` has, by id, the other forms that a card's or a family's name has in the language.
    `partners_make` is the 10 of Make Ten, in a game of partners that are numbers with one sum.
    `points_to_win` is the majority that ends a game under `ending=majority`.
    """

    preset: str | None
    title: str
    options: Options
    deck: Deck
    builtin_deck: str | None
    jokers: list[Card]
    cards_per_book: int
    partners_make: int | None
    points_to_win: int | None
    player_counts: list[int]
    families: dict[str, FamilyWords]
    cards: dict[str, str]
    forms: dict[str, dict[str, str]]
    sections: list[Section]
    oddities: list[str]


class Notice(TypedDict):
    """`text` is the `message` worded with its `args`."""

    id: int
    kind: str
    seat: int | None
    message: str
    args: dict[str, str | int | list[str]]
    text: str


class Clock(TypedDict):
    """`left` is in seconds from now."""

    kind: Literal["turn", "hold", "host", "transfer"]
    seat: int | None
    seconds: float
    left: float


class Preset(TypedDict):
    name: str
    title: str
    summary: str
    players: int
    player_counts: list[int]
    options: Options


class Choice(TypedDict):
    value: OptionValue
    label: str
    in_team_games: bool
    in_other_games: bool


class Option(TypedDict):
    name: str
    label: str
    in_team_games: bool
    in_other_games: bool
    values: list[Choice]


class OfferedDeck(TypedDict):
    name: str
    title: str
    families: int
    cards: int
    pictures: list[str]
    deck: Deck


class OfferedBot(TypedDict):
    name: str
    label: str
    summary: str


class OfferedLimits(TypedDict):
    name_length: int
    code_length: int
    class_tables: int
    hold_seconds: float
    expiry_days: float


class OfferedLanguage(TypedDict):
    tag: str
    name: str


class FarawayGuest(TypedDict):
    joining_only: bool


class Catalogue(TypedDict):
    """`faraway` is there for a caller who came by the link for faraway friends."""

    presets: list[Preset]
    options: list[Option]
    decks: list[OfferedDeck]
    bots: list[OfferedBot]
    pictures: list[Picture]
    teams: list[str]
    languages: list[OfferedLanguage]
    limits: OfferedLimits
    faraway: NotRequired[FarawayGuest]
