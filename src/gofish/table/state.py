"""Who is at a table, and what is played there."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gofish.engine.errors import GoFishError
from gofish.engine.game import Game
from gofish.engine.moves import Claim
from gofish.engine.rules import Rules
from gofish.engine.view import View
from gofish.table.catalogue import PICTURES, picture_name
from gofish.table.lesson import Lead
from gofish.table.recall.attempts import Attempt
from gofish.table.recall.cues import cued_rules, hides_words
from gofish.table.recall.question import Question
from gofish.text.messages import ENGLISH, Language, Message
from gofish.text.naming import bot_name, capitalised
from gofish.text.notices import NOTICE_KINDS, Argument
from gofish.wire.recall import Recall
from gofish.wire.requests import ChosenSettings
from gofish.wire.table import Settings, Status

MAKER = 0  # the id of whoever made the table, until they sit down, and of their device
_NOTICES_KEPT = 20
_USUAL_RECALL: Recall = {"by": "picking", "accents": False, "articles": False}


class TableError(GoFishError):
    """A command was refused, and nothing changed."""


def record_of(game: Game | None, even_unfinished: bool = False) -> str:
    if game is None or not (game.over or even_unfinished):
        raise TableError("no-record", Message("refusal-no-record"))
    return game.to_json()


class FormerDevice(NamedTuple):
    """One that lost a seat without being asked. `notice` and `by` say who allowed that."""

    key: str
    device: int
    notice: str
    by: str


@dataclass(slots=True)
class Player:
    """A bot, or a person, who is known by a key and is on a device that others may share."""

    id: int
    name: str
    picture: str | None = None
    nameless: bool = False
    bot: str | None = None
    program: bool = False  # a guest's own bot, which has a key and moves as a person does
    inherited: bool = False
    key: str | None = None
    device: int | None = None
    former: tuple[FormerDevice, ...] = ()
    stand_in: str | None = None
    accepted: bool = False  # in the queue, and promised a seat
    wins: int = 0
    points: int = 0
    games: int = 0

    @property
    def called(self) -> str:
        """A name that the table gave, to a bot or after a picture, is said in each language."""
        if self.bot:
            return bot_name(self.name)
        if self.nameless and self.picture in PICTURES:
            after_picture = capitalised(picture_name(self.picture))
            return after_picture if after_picture == self.name else self.name
        return self.name


class Transfer(NamedTuple):
    """A request to move a person's seat to the `device` that has the `key`."""

    id: str
    check: str
    player: int
    key: str
    device: int
    asked_at: float


class Notice(NamedTuple):
    id: int
    kind: str
    seat: int | None
    message: str
    args: dict[str, Argument]


class KnownDeal(NamedTuple):
    order: tuple[str, ...]
    first: int


class LeftClaim(NamedTuple):
    """A claim that the bot in `seat` has left to a person."""

    seat: int
    family: str
    holders: dict[str, int]

    @property
    def claim(self) -> Claim:
        return Claim(self.family, self.holders)


class Caller(NamedTuple):
    """Who holds a key. An onlooker has none, and the maker's own key belongs to no player."""

    key: str | None = None
    device: int | None = None
    player: Player | None = None
    seat: int | None = None


@dataclass(slots=True)
class State:
    preset: str | None
    rules: Rules
    seats: list[Player | None] = field(default_factory=list)
    queue: list[Player] = field(default_factory=list)
    chosen: ChosenSettings = field(default_factory=ChosenSettings)
    known_deal: KnownDeal | None = None
    tutorial: str | None = None
    seed: int | None = None
    in_class: bool = False
    lead: Lead | None = None  # a class decides who sits here, and when to deal
    followed: bool = False  # a page has followed play here, so bots keep to a person's pace

    maker_key: str | None = None
    owner: int | None = None  # the maker, once seated: the host's role comes back to them
    host: int | None = MAKER
    last_id: int = MAKER  # players and devices are numbered from one count
    notices: list[Notice] = field(default_factory=list)

    deals: int = 0
    games_played: int = 0
    scored: bool = False  # whether the present game is in the running scores yet
    first: int = 0  # at the next deal
    base_version: int = 0
    question: Question | None = None
    attempts: tuple[Attempt, ...] = ()  # each person's latest. Storage keeps the earlier ones
    left_claims: tuple[LeftClaim, ...] = ()  # in this deal, whether or not they are made yet

    # These are not stored with the rest.
    game: Game | None = None
    transfers: tuple[Transfer, ...] = ()
    host_since: float = float("-inf")

    def draft(self) -> "State":
        """A copy to change, which takes this one's place once it has been stored."""
        seats, queue = [*map(copy, self.seats)], [*map(copy, self.queue)]
        return replace(self, seats=seats, queue=queue, notices=[*self.notices])

    @property
    def status(self) -> Status:
        return "lobby" if self.game is None else "over" if self.game.over else "playing"

    @property
    def paused(self) -> bool:
        return self.lead is not None and self.lead.paused

    @property
    def version(self) -> int:
        return self.base_version + (self.game.move_count if self.game else 0)

    @property
    def settings(self) -> Settings:
        chosen = self.chosen
        small_children, recall = bool(chosen.get("small_children")), chosen.get("recall")
        teams, open_hands = self.rules.teams, bool(chosen.get("open_hands"))
        return {
            "small_children": small_children,
            "open_hands": open_hands,
            "silent": bool(chosen.get("silent")),
            "turn_seconds": chosen.get("turn_seconds"),
            "history": chosen.get("history") or ("last" if teams else "all"),
            "hints": chosen.get("hints") is not False,
            "pace": chosen.get("pace") or ("slow" if small_children else "normal"),
            "recall": None if recall is None else {**_USUAL_RECALL, **recall},
            "hidden_counts": teams and bool(chosen.get("hidden_counts")) and not open_hands,
            "leave_claims": teams and bool(chosen.get("leave_claims")),
            "stepping": bool(chosen.get("stepping")),
        }

    @property
    def open_question(self) -> Question | None:
        return self.question if self.question and self.question.version == self.version else None

    @property
    def allows_hints(self) -> bool:
        settings = self.settings
        return settings["hints"] and (settings["history"] == "all" or self.status == "over")

    @property
    def players(self) -> list[Player]:
        return [player for player in self.seats if player]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.seats if player and player.key]

    @property
    def bots(self) -> dict[int, str]:
        """The kind of bot that plays each seat which has one, stand-ins included."""
        seats = enumerate(self.seats)
        return {seat: kind for seat, each in seats if each and (kind := each.bot or each.stand_in)}

    @property
    def keys(self) -> set[str]:
        keys = [each.key for each in (*self.people, *self.queue)]
        return {key for key in (*keys, *(t.key for t in self.transfers), self.maker_key) if key}

    def names(self, seen_from: int | None = None) -> list[str]:
        """Someone who gave no name is called after their picture, but not to their face."""
        return [
            Message("nameless") if player.nameless and seat == seen_from else player.called
            for seat, player in enumerate(self.seats)
            if player
        ]

    def attempts_since(self, before: "State") -> list[Attempt]:
        return [each for each in self.attempts if each not in before.attempts]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def seat_of(self, player_id: int | None) -> int | None:
        seats = (seat for seat, each in enumerate(self.seats) if each and each.id == player_id)
        return next(seats, None)

    def player(self, player_id: int | None) -> Player | None:
        return next((each for each in self.players if each.id == player_id), None)

    def person_at(self, seat: int) -> Player:
        player = self.seats[seat] if 0 <= seat < len(self.seats) else None
        if player is None or player.key is None:
            raise TableError("no-seat", Message("refusal-nobody-there"))
        return player

    def check_not_paused(self) -> None:
        if self.paused:
            raise TableError("paused", Message("refusal-class-paused"))

    def game_in_play(self) -> Game:
        if self.game is None:
            raise TableError("not-started", Message("refusal-not-started"))
        return self.game

    def view_for_advice(
        self, key: str | None, language: Language = ENGLISH
    ) -> tuple[View, list[str], bool]:
        """What the caller may be given a hint from, the names to use, and if counts are hidden."""
        seat, _ = self.seated(key)
        view = self.game_in_play().view(seat)
        if not self.allows_hints:
            raise TableError("hints-off", Message("refusal-hints-off"))
        if hides_words(self.rules, self.settings):
            view = replace(view, rules=cued_rules(view.rules, language))
        return view, self.names(seat), self.settings["hidden_counts"]

    def deal_for_record(self, wanted: int | None) -> int:
        """The number of that deal, or of the latest, unless its record would show hidden cards."""
        number = wanted or self.deals
        # An earlier game's record may be of the very deal that is being played again.
        if self.status == "playing" and (number == self.deals or self.known_deal):
            raise TableError("not-over", Message("refusal-no-record-yet"))
        return number

    def holder_of(self, key: str | None) -> Caller | None:
        if key is None:
            return Caller()
        for seat, player in enumerate(self.seats):
            if player and player.key == key:
                return Caller(key, player.device, player, seat)
        others = (
            *(Caller(each.key, each.device, each) for each in self.queue),
            *(Caller(each.key, each.device) for each in self.transfers),
            Caller(self.maker_key, MAKER),
        )
        return next((each for each in others if each.key == key), None)

    def caller(self, key: str | None) -> Caller:
        if (caller := self.holder_of(key)) is None:
            raise TableError("bad-token", Message("refusal-device-has-no-place"))
        return caller

    def known(self, key: str | None) -> Caller:
        if key is None:
            raise TableError("no-token", Message("refusal-present-only"))
        return self.caller(key)

    def seated(self, key: str | None) -> tuple[int, Player]:
        _, _, player, seat = self.known(key)
        if player is None or seat is None:
            raise TableError("not-seated", Message("refusal-seated-only"))
        return seat, player

    def device_of(self, player_id: int | None) -> int | None:
        player = self.player(player_id)
        return player.device if player else MAKER if player_id == MAKER else None

    def keys_on(self, device: int | None) -> list[str]:
        keys = [person.key for person in self.people if person.device == device]
        return [key for key in (*keys, self.maker_key if device == MAKER else None) if key]

    def is_maker(self, caller: Caller) -> bool:
        at_owners_device = caller.device == self.device_of(self.owner)
        return caller.key is not None and (caller.key == self.maker_key or at_owners_device)

    def is_host(self, caller: Caller) -> bool:
        """Whether they have the host's powers, which the maker keeps while the role is away."""
        at_hosts_device = caller.key is not None and caller.device == self.device_of(self.host)
        return at_hosts_device or self.is_maker(caller)

    def may_change_rules(self, caller: Caller) -> bool:
        return self.is_maker(caller) if self.in_class else self.is_host(caller)

    def announce(self, message: str, about: Player | None = None, **args: Argument) -> None:
        number = self.notices[-1].id + 1 if self.notices else 1
        seat = self.seat_of(about.id) if about else None
        args |= {"name": about.called} if about else {}
        self.notices.append(Notice(number, NOTICE_KINDS[message], seat, message, args))
        del self.notices[:-_NOTICES_KEPT]

    def score_game(self) -> None:
        if self.game and self.game.over:
            self.count_game(self.game.winners)

    def count_game(self, winners: tuple[int, ...]) -> None:
        """Add the game to the running score of each who played it, once."""
        game = self.game_in_play()
        if not self.scored:
            self.scored, self.games_played = True, self.games_played + 1
            for seat, player in enumerate(self.players):
                player.wins += seat in winners
                player.points += game.scores[seat]
                player.games += 1
