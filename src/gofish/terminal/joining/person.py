"""A person's game at a served table."""

import time
from contextlib import suppress
from functools import partial

from gofish.engine.errors import GoFishError
from gofish.engine.moves import Move
from gofish.engine.view import View
from gofish.terminal.claiming import guide_claim
from gofish.terminal.joining.lobby import BEAT_SECONDS
from gofish.terminal.joining.table import ServedTable
from gofish.terminal.keyboard import TimeUp, typed_ahead
from gofish.terminal.practice import await_step
from gofish.terminal.prompts import MovedOn, Prompts, why_not
from gofish.terminal.screen import Screen
from gofish.terminal.typed_moves import MoveReader
from gofish.text.messages import Message, sentences
from gofish.text.parse_claim import ClaimDraft

_CLOCK_SECONDS = 1  # the timer starts once the position has been reported as shown


class Person:
    def __init__(self, table: ServedTable, screen: Screen) -> None:
        self._table, self._screen = table, screen
        self._prompts, self._reader = Prompts(table, screen), MoveReader()
        self._moment = -1, True, False  # as `_now` was when the screen last caught up
        self._answered = -1  # the version that this seat's last move was made at

    def play(self) -> None:
        """Until the game ends, or the host goes back to the lobby."""
        table, spell = self._table, None
        while table.view:
            version, view = table.version, table.view
            if spell != table.spell:
                self._screen.begin(table, view)
            else:
                self._screen.follow(view)
            if view.over:
                return
            spell = table.spell
            table.feed.shown(version)
            with suppress(MovedOn):
                self._attend(view, version)

    def _attend(self, view: View, version: int) -> None:
        table = self._table
        self._moment = version, *self._now()[1:]
        if table.awaits_step and table.connected and version != self._answered:
            ask = partial(self._answer, view=view)
            self._move(await_step(table, view, self._screen, ask), view)
            return
        if view.seat != view.turn or version == self._answered or not table.connected:
            self._wait(view)
            return
        if table.settings["turn_seconds"]:
            until = time.monotonic() + _CLOCK_SECONDS
            while table.deadline is None and time.monotonic() < until:
                self._listen(BEAT_SECONDS)
        self._screen.reveal(view)
        while not self._move(self._answer(self._prompts.for_turn(view), view), view):
            pass

    def _wait(self, view: View) -> None:
        table, said = self._table, None
        self._listen(BEAT_SECONDS)
        while True:
            status = self._status(view)
            if table.news or status != said:
                self._tell_news()
                self._screen.wait(said := status)
            self._listen(BEAT_SECONDS)
            if typed_ahead():
                self._interject(input().strip(), view)
                said = None

    def _status(self, view: View) -> str:
        table, clock = self._table, self._table.told.get("clock")
        if clock and clock["kind"] == "hold" and clock["seat"] != view.seat:
            return Message("refusal-held", name=table.names[clock["seat"]])
        if view.seat == view.turn or not table.connected:
            return ""
        turn = table.narrator(view.seat).turn(view).text
        return sentences([turn, Message("terminal-stop-to-claim")]) if view.claimable else turn

    def _interject(self, typed: str, view: View) -> None:
        """Out of turn, a line is a command or a claim."""
        if not typed and view.claimable and self._table.connected:
            self._hold("POST")
            try:
                typed = self._answer(Message("terminal-table-waits"), view)
                if typed:
                    self._interject(typed, view)
            finally:
                self._hold("DELETE")
        elif typed and not self._obey(typed, view):
            if not self._table.connected:
                self._screen.tell(Message("join-not-sent"))
            elif view.claimable and self._prompts.is_claim(typed):
                self._move(typed, view)
            else:
                self._screen.tell(Message("engine-not-your-turn"))

    def _obey(self, typed: str, view: View) -> bool:
        """Whether it was a command."""
        if reply := self._table.answer(typed):
            self._screen.tell(reply)
            return True
        return self._prompts.obey(typed, view)

    def _move(self, typed: str, view: View) -> bool:
        """Whether it was played. If not, the player has been told why."""
        if not typed:
            return False
        table, version = self._table, self._moment[0]
        try:
            move = self._reader.read(typed, view, table.names, table.language)
            whole = self._claim(move, view) if isinstance(move, ClaimDraft) else move
            if whole is None:
                return False
            table.play(whole, version)
        except GoFishError as error:
            self._screen.tell(why_not(error))
            return False
        self._answered = version
        return True

    def _claim(self, draft: ClaimDraft, view: View) -> Move | None:
        self._hold("POST")
        self._table.deadline = None
        claim = guide_claim(
            self._table, view, draft, self._screen, lambda prompt: self._answer(prompt, view)
        )
        if claim is None:
            self._hold("DELETE")
        return claim

    def _hold(self, method: str) -> None:
        with suppress(GoFishError):  # a claim can be tried without
            self._table.calls(method, "/hold")

    def _answer(self, prompt: str, view: View) -> str:
        """What was typed at a prompt, after any commands have been obeyed."""
        table = self._table

        def listen() -> None:
            self._listen()
            if (table.deadline is None) != (deadline is None) or table.request != request:
                raise TimeUp

        while True:
            self._listen()
            self._tell_news()
            request = table.request
            if (deadline := table.deadline) and deadline <= time.monotonic():
                deadline = table.deadline = None  # the server's clock is the one that counts
            with suppress(TimeUp):
                typed = self._screen.ask(prompt, deadline, listen).strip()
                if not self._obey(typed, view):
                    return typed

    def _listen(self, seconds: float = 0) -> None:
        """Raises MovedOn when there is more to show."""
        table = self._table
        while table.listen(seconds):
            if self._now() != self._moment:
                raise MovedOn
            seconds = 0

    def _now(self) -> tuple[int, bool, bool]:
        return self._table.version, self._table.connected, self._table.awaits_step

    def _tell_news(self) -> None:
        self._screen.tell(*self._table.news)
        self._table.news.clear()
