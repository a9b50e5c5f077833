"""What is stored of a table. Fields may be added, with defaults, but never renamed or removed."""

import hashlib
import secrets
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.deck import Deck
from gofish.engine.game import Game
from gofish.engine.rules import OPTIONS, Rules
from gofish.server.refusal import Refusal

MAKER = 0  # the device that made the table
_NOTICES_KEPT = 20


def new_token() -> tuple[str, str]:
    """A token to hand out, and the key that is all that we keep of it."""
    token = secrets.token_urlsafe(24)
    return token, key_of(token)


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def builtin_name(deck: Deck) -> str | None:
    return deck.id if deck.id in BUILTIN_DECKS and deck == builtin_deck(deck.id) else None


def options_of(rules: Rules) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in OPTIONS if name != "deck"}


def _store_rules(rules: Rules) -> dict[str, Any]:
    return options_of(rules) | {"deck": builtin_name(rules.deck) or rules.deck.to_dict()}


def _load_rules(value: Any) -> Rules:
    return value if isinstance(value, Rules) else Rules.from_dict(value)


class Settings(BaseModel):
    """As the host chose them: null takes the default, which may depend on the game."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    small_children: bool | None = None
    open_hands: bool | None = None
    silent: bool | None = None
    turn_seconds: Annotated[int, Field(ge=3, le=600)] | None = None
    history: Literal["all", "last"] | None = None
    hints: bool | None = None
    pace: Literal["normal", "slow", "fast"] | None = None


class Seat(BaseModel):
    """A bot's seat, a person's (it has a key), or an empty one."""

    bot: str | None = None
    name: str | None = None
    picture: str | None = None
    key: str | None = None
    device: int | None = None
    stand_in: str | None = None
    wins: int = 0
    points: int = 0

    @property
    def empty(self) -> bool:
        return self.bot is None and self.key is None


class Notice(BaseModel):
    id: int
    kind: str
    seat: int | None
    text: str


class KnownDeal(BaseModel):
    order: tuple[str, ...]
    first: int


class Caller(NamedTuple):
    """Who holds a token. The maker's own token has a device but no seat; an onlooker, neither."""

    seat: int | None = None
    device: int | None = None


class Transfer(NamedTuple):
    """A request to move a seat to a new device. It is brief, so it isn't stored."""

    id: str
    check: str
    seat_key: str
    new_key: str
    device: int | None  # the asker's, if it is already at the table
    askers: frozenset[int]


class TableData(BaseModel):
    model_config = ConfigDict(arbitrary_types_allowed=True)

    preset: str | None
    rules: Annotated[Rules, PlainValidator(_load_rules), PlainSerializer(_store_rules)]
    seats: list[Seat]
    settings: Settings = Settings()
    known_deal: KnownDeal | None = None
    in_class: bool = False
    followed: bool = False  # a page has followed play here, so bots keep to a person's pace

    maker_key: str | None = None
    host: int | None = MAKER  # a device
    devices: int = 1
    notices: list[Notice] = []

    deals: int = 0
    games_played: int = 0  # like the seats' wins and points, without the present game
    first: int = 0  # at the next deal
    base_version: int = 0
    dealt: bool = False
    game: Game | None = Field(default=None, exclude=True)

    def draft(self) -> "TableData":
        """A copy to change, which takes this one's place once it has been stored."""
        seats = [seat.model_copy() for seat in self.seats]
        return self.model_copy(update={"seats": seats, "notices": list(self.notices)})

    @property
    def status(self) -> Literal["lobby", "playing", "over"]:
        return "lobby" if self.game is None else "over" if self.game.over else "playing"

    @property
    def version(self) -> int:
        return self.base_version + (self.game.move_count if self.game else 0)

    @property
    def history(self) -> str:
        return self.settings.history or ("last" if self.rules.teams else "all")

    @property
    def pace(self) -> str:
        return self.settings.pace or ("slow" if self.settings.small_children else "normal")

    @property
    def allows_hints(self) -> bool:
        forbidden = self.history == "last" and self.status != "over"
        return self.settings.hints is not False and not forbidden

    @property
    def names(self) -> list[str]:
        return [seat.name or "" for seat in self.seats]

    @property
    def bots(self) -> dict[int, str]:
        """The kind of bot that plays each seat which has one, stand-ins included."""
        kinds = (seat.bot or seat.stand_in for seat in self.seats)
        return {number: kind for number, kind in enumerate(kinds) if kind}

    @property
    def running(self) -> bool:
        """Whether play can go on with nobody there."""
        return self.status == "playing" and bool(self.settings.turn_seconds or self.bots)

    def settings_in_force(self) -> dict[str, Any]:
        chosen = self.settings
        return {
            "small_children": bool(chosen.small_children),
            "open_hands": bool(chosen.open_hands),
            "silent": bool(chosen.silent),
            "turn_seconds": chosen.turn_seconds,
            "history": self.history,
            "hints": chosen.hints is not False,
            "pace": self.pace,
        }

    def running_score(self, number: int) -> tuple[int, int]:
        """A seat's wins and points, with the present game once it is over."""
        seat, game = self.seats[number], self.game
        if game is None or not game.over:
            return seat.wins, seat.points
        return seat.wins + (number in game.winners), seat.points + game.scores[number]

    def holder_of(self, key: str | None) -> Caller | None:
        """Who has that key, or None if nobody has."""
        if key is None:
            return Caller()
        for number, seat in enumerate(self.seats):
            if seat.key == key:
                return Caller(number, seat.device)
        return Caller(None, MAKER) if key == self.maker_key else None

    def is_host(self, device: int | None) -> bool:
        return device is not None and (
            device == self.host or (device == MAKER and self.maker_key is not None)
        )

    def may_change_rules(self, device: int | None) -> bool:
        return self.is_host(device) and (device == MAKER or not self.in_class)

    def new_device(self) -> int:
        self.devices += 1
        return self.devices - 1

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal(404, "no-seat", "There is no such seat at this table.")
        return self.seats[number]

    def person(self, number: int) -> Seat:
        seat = self.seat(number)
        if seat.key is None:
            raise Refusal(404, "no-seat", "No person has that seat.")
        return seat

    def game_in_play(self) -> Game:
        if self.game is None:
            raise Refusal(409, "not-started", "The game hasn't started yet.")
        return self.game

    def announce(self, kind: str, text: str, seat: int | None = None) -> None:
        number = self.notices[-1].id + 1 if self.notices else 1
        self.notices.append(Notice(id=number, kind=kind, seat=seat, text=text))
        del self.notices[:-_NOTICES_KEPT]
