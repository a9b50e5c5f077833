"""A served table, as one seat has been told of it."""

import secrets
import time
from contextlib import suppress
from typing import Any

from gofish.engine.errors import GoFishError, IllegalMove
from gofish.engine.events import Event
from gofish.engine.moves import Claim, Move
from gofish.engine.reading import event_from_dict
from gofish.engine.rules import Rules
from gofish.engine.view import View
from gofish.table.catalogue import GUEST_BOT
from gofish.terminal.joining.calls import Calls, Unreachable, without_isolates
from gofish.terminal.joining.feed import Feed
from gofish.terminal.joining.requests import Request, first_request
from gofish.text.messages import Language, Message
from gofish.text.talk import Narrator
from gofish.wire.answers import Check
from gofish.wire.table import LeftClaim, Settings

_TRIES = 3
_UPDATE_SECONDS = 2


class ServedTable:
    """`view` is None unless this seat is in a game. `news` gathers lines for the reader to take.

    A view's events run unbroken to its latest. `spell` counts up when they start afresh: at a deal,
    or after missing some that the table's history setting won't give again.
    """

    title: str
    rules: Rules
    settings: Settings

    def __init__(self, calls: Calls, feed: Feed, language: Language) -> None:
        self.calls, self.feed, self.language = calls, feed, language
        self.own_help: list[str] = [Message("join-command-answer"), Message("join-command-quit")]
        self.names: list[str] = []
        self.bots: list[str | None] = []
        self.view: View | None = None
        self.deadline: float | None = None
        self.news: list[str] = []
        self.request: Request | None = None
        self.connected = True
        self.spell = 0
        self.told: dict[str, Any] = {}  # the latest of each part of an update
        self._events: list[Event] = []
        self._timeouts: set[int] = set()
        self._last_notice: int | None = None
        self._stepped = -1  # the version at which this seat last called for the bots' move

    @property
    def seat(self) -> int | None:
        seat: int | None = self.told["you"]["seat"]
        return seat

    @property
    def version(self) -> int:
        return int(self.told["version"])

    @property
    def known_deal(self) -> bool:
        return bool(self.told["table"]["known_deal"])

    @property
    def allows_hints(self) -> bool:
        return bool(self.told["you"]["hints"])

    # An older server tells none of the next three.

    @property
    def may_step(self) -> bool:
        return bool(self.told["you"].get("may_step"))

    @property
    def offers_checks(self) -> bool:
        return bool(self.told["you"].get("checks"))

    @property
    def left_claims(self) -> list[LeftClaim]:
        left: list[LeftClaim] = self.told["table"].get("left_claims", [])
        return left

    @property
    def awaits_step(self) -> bool:
        is_stepping = self.may_step and self.settings["stepping"] and self._stepped != self.version
        return is_stepping and self.view is not None and self.view.turn != self.seat

    def switch_stepping(self) -> None:
        on = not self.settings["stepping"]
        self.calls("PUT", "/stepping", {"on": on})
        self.settings["stepping"] = on

    def step(self) -> None:
        self.calls("POST", "/steps", {"version": self.version})
        self._stepped = self.version

    def pose_check(self, number: int) -> Check | None:
        check: Check | None = self.calls("GET", f"/check?number={number}")["check"]
        if check:
            check["question"] = without_isolates(check["question"])
            check["answer"] = without_isolates(check["answer"])
            check["because"] = list(map(without_isolates, check["because"]))
        return check

    def call_left_claim(self, seat: int, family: str) -> None:
        version = self.calls("POST", "/left-claims", {"family": family})["version"]
        while self.version < version and self.listen(_UPDATE_SECONDS):
            pass

    def narrator(self, seat: int | None) -> Narrator:
        return Narrator(self.rules, self.names, seat, self.settings["silent"], self._timeouts)

    def check(self, move: Move, seat: int) -> None:
        """The server checks the rest."""
        if isinstance(move, Claim) and not (self.view and move.family in self.view.claimable):
            raise IllegalMove("cannot-claim", Message("refusal-cannot-claim"))

    def play(self, move: Move, version: int) -> None:
        """Raises what the server refuses with. A move that is sent again is played only once."""
        moving = {"id": secrets.token_hex(8), "version": version, "move": move.to_dict()}
        for tries_left in reversed(range(_TRIES)):
            try:
                self.calls("POST", "/moves", moving)
                return
            except Unreachable:
                if not tries_left:
                    raise
                time.sleep(1)

    def answer(self, typed: str) -> str | None:
        """What to tell the player, if the line answers the request that is waiting."""
        return self.request.answer(typed, self.calls, self.language) if self.request else None

    def listen(self, seconds: float = 0) -> bool:
        """Take in one message, if one comes in that time. Raises if the seat or table has gone."""
        message = self.feed.take(seconds)
        if message is None:
            return False
        if message["type"] == "error":
            raise GoFishError(message["code"], without_isolates(message["message"]))
        if self.connected != (message["type"] != "lost"):
            self.connected = not self.connected
            self.news.append(Message("join-back") if self.connected else Message("join-lost"))
        if message["type"] == "update":
            self._update(message)
        return True

    def _update(self, update: dict[str, Any]) -> None:
        before = self.told and (self.told["table"]["game"], self.seat)
        left = [each["family"] for each in self.left_claims] if self.told else []
        self.told |= update
        table = self.told["table"]
        fresh = [each["text"] for each in self.left_claims if each["family"] not in left]
        fresh += [self._reaction(update["reaction"])] if "reaction" in update else []
        self.news += map(without_isolates, fresh)
        if update.get("snapshot"):
            self._stepped = -1  # a server that has restarted has forgotten the call
        if before != (table["game"], self.seat):
            self._events, self._timeouts, self.spell = [], set(), self.spell + 1
        if update.keys() & {"table", "rules"}:
            self._seat_players(table, self.told["rules"])
        if (
            update.get("snapshot")
            and self.seat is not None
            and table["seats"][self.seat]["stand_in"]
        ):
            with suppress(GoFishError):  # a move takes the seat back too
                self.calls("DELETE", "/seats/me/stand-in")
        if "clock" in update:
            clock = update["clock"]
            is_mine = clock and (clock["kind"], clock["seat"]) == ("turn", self.seat)
            self.deadline = time.monotonic() + clock["left"] if is_mine else None
        self._note_notices(update.get("notices", []))
        self._note_request()
        for event in update.get("events", []):
            self._note_event(event)
        if "state" in update:
            state, events = update["state"], tuple(self._events)
            in_game = state and self.seat is not None
            self.view = View.from_state(state, self.rules, events) if in_game else None

    @staticmethod
    def _reaction(reaction: dict[str, Any]) -> str:
        return f"{reaction['picture']} {reaction['text']}"

    def _seat_players(self, table: dict[str, Any], rules: dict[str, Any]) -> None:
        seats = table["seats"]
        self.names = [without_isolates(seat["name"] or "") for seat in seats]
        if self.seat is not None and seats[self.seat]["nameless"]:
            self.names[self.seat] = Message("nameless")
        self.bots = [seat["bot"] or GUEST_BOT if seat["kind"] == "bot" else None for seat in seats]
        self.settings = {"hidden_counts": False, "stepping": False} | table["settings"]
        self.title = without_isolates(rules["title"])
        options = rules["options"] | {"deck": rules["builtin_deck"] or rules["deck"]}
        self.rules = Rules.from_dict(options).for_players(len(seats))

    def _note_notices(self, notices: list[dict[str, Any]]) -> None:
        """Those from before this seat came aren't news, and a snapshot repeats some."""
        if self._last_notice is not None:
            fresh = [notice for notice in notices if notice["id"] > self._last_notice]
            self.news += [without_isolates(notice["text"]) for notice in fresh]
        self._last_notice = max([self._last_notice or 0, *(notice["id"] for notice in notices)])

    def _note_request(self) -> None:
        """One at a time, so that an answer needn't say which it is for."""
        before, self.request = self.request, first_request(self.told)
        if self.request and not (before and before.path == self.request.path):
            self.news += self.request.lines

    def _note_event(self, told: dict[str, Any]) -> None:
        event = event_from_dict(told)
        expected = self._events[-1].index + 1 if self._events else event.index
        if event.index > expected:
            self._events, self.spell = [], self.spell + 1
        if event.index >= expected:
            self._events.append(event)
        if told.get("timeout"):
            self._timeouts.add(event.index)
