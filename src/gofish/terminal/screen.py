"""What a game needs from a screen, and the plain one: whole lines, nothing redrawn."""

import shutil
import sys
from collections.abc import Callable
from typing import Protocol

from gofish.bots.knowledge.following import events_since, next_index
from gofish.engine.view import View
from gofish.terminal.keyboard import read_line, seconds_until
from gofish.terminal.seen import SeenTable
from gofish.terminal.summary import (
    aim_line,
    glance,
    hand_lines,
    has_expert_partner,
    is_out_of_earshot,
    seating_line,
    told,
)
from gofish.text.messages import ENGLISH, Language, Message, sentences
from gofish.text.naming import printable


class Screen(Protocol):
    def begin(self, table: SeenTable, view: View) -> None:
        """A game starts, or is taken up again."""

    def follow(self, view: View) -> None:
        """Tell what has happened since the last view."""

    def reveal(self, view: View) -> None:
        """Show the seat's hand, as it is about to move."""

    def conceal(self, onlooker: View) -> None:
        """Remove every trace of the hand that was showing."""

    def tell(self, *lines: str) -> None:
        """Add to what is shown until the next answer is typed."""

    def ask(
        self, prompt: str, deadline: float | None = None, listen: Callable[[], None] | None = None
    ) -> str:
        """Read a line. Raises EOFError at the end of input, and TimeUp at the deadline.

        `listen` is called a few times a second, and may raise to end the wait.
        """

    def wait(self, status: str) -> None:
        """Show the table while somebody elsewhere decides."""

    def offer_claim(self) -> str:
        """Give people a moment to claim out of turn. Returns what they typed, if anything."""

    def close(self) -> None: ...


class PlainScreen:
    def __init__(self, language: Language = ENGLISH) -> None:
        self._language = language
        self._next_index = 0
        self._heard_by_all = 0

    def begin(self, table: SeenTable, view: View) -> None:
        self._table = table
        known = [Message("terminal-known-deal")] if table.known_deal else []
        self.tell(sentences([Message("terminal-opening", title=table.title), *known]))
        self.tell(aim_line(view), seating_line(table))
        if has_expert_partner(table, view):
            self.tell(Message("signal-pointer"))
        if not is_out_of_earshot(table, view):
            self.tell(*told(table, view.since_last_ask()))
        self._next_index = self._heard_by_all = next_index(view)

    def follow(self, view: View) -> None:
        self._say(view, self._next_index)

    def _say(self, view: View, from_index: int) -> None:
        narrator = self._table.narrator(view.seat)
        for event in events_since(view, from_index):
            self.tell(*(line.written(self._table.names) for line in narrator.lines(event)))
        self._next_index = next_index(view)
        if view.seat is None:
            self._heard_by_all = self._next_index

    def reveal(self, view: View) -> None:
        if not self._table.settings["silent"]:
            self.tell(glance(self._table, view))
        self.tell(*hand_lines(view))

    def conceal(self, onlooker: View) -> None:
        # Blank lines push the hand off the screen, and a screen reader passes over them.
        if sys.stdout.isatty():
            print("\n" * shutil.get_terminal_size().lines)
            self._say(onlooker, self._heard_by_all)  # the talk went with the hand

    def tell(self, *lines: str) -> None:
        for line in lines:
            print(printable(self._language.say(line)), flush=True)

    def ask(
        self, prompt: str, deadline: float | None = None, listen: Callable[[], None] | None = None
    ) -> str:
        if deadline is not None:
            prompt = sentences([prompt, Message("terminal-seconds", count=seconds_until(deadline))])
        self.tell(prompt)
        return read_line("", deadline, listen)

    def wait(self, status: str) -> None:
        """Whole lines can't be taken back, so only what is told is said."""

    def offer_claim(self) -> str:
        return self.ask(Message("terminal-offer-claim"))

    def close(self) -> None:
        sys.stdout.flush()
