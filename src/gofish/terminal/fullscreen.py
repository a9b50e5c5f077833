"""The screen for a real terminal: the table above, its talk in the middle, your hand below.

It uses the terminal's alternate screen, which has no scrollback to give away an earlier hand or
an ask that the history setting has put out of reach.
"""

from collections import deque
from collections.abc import Callable, Iterable
from time import sleep

from rich.console import Console
from rich.control import Control
from rich.text import Text

from gofish.bots.knowledge.following import events_since, next_index
from gofish.engine.view import View
from gofish.table import showing
from gofish.terminal.board import draw_board, seat_colour
from gofish.terminal.cards import hand_drawings
from gofish.terminal.keyboard import (
    read_line,
    seconds_until,
    start_line_editing,
    typed_ahead,
    wait_for_typing,
)
from gofish.terminal.seen import SeenTable
from gofish.terminal.summary import aim_line, glance, has_expert_partner, is_out_of_earshot
from gofish.terminal.widths import wrapped
from gofish.text.messages import ENGLISH, Language, Message
from gofish.text.naming import printable
from gofish.text.talk import Line
from gofish.text.unspaced import gap_after

# Seconds to rest after each kind of line.
_PAUSES = {"ask": 1.1, "hit": 1.0, "miss": 0.8, "book": 1.5, "reveal": 2.5, "foul": 1.5}
_USUAL_PAUSE = 0.9
_OWN_ASK_PAUSE = 0.35
_CLAIM_PAUSE = 2.0
_HURRY_SECONDS = 5
_STYLES = {
    "hit": "green",
    "miss": "bright_blue",
    "book": "bold yellow",
    "lucky": "bold green",
    "foul": "bold red",
    "timeout": "bold red",
    "end": "bold",
}
_FEWEST_TALK_LINES = 4
_MOST_TALK_LINES = 12
_FEWEST_LINES_UNDER_BOARD = 7  # two rules, an ask and its answer, the hand and a prompt


class FullScreen:
    _view: View

    def __init__(self, pace: float, language: Language = ENGLISH) -> None:
        start_line_editing()
        self._console = Console(highlight=False, markup=False, emoji=False)
        self._pace, self._language = pace, language
        self._talk: deque[Text] = deque(maxlen=_MOST_TALK_LINES)
        self._notes: list[str] = []
        self._heard_by_all = self._rows_painted = self._seen_notes = self._since_ask = 0
        self._deadline: float | None = None
        self._console.set_alt_screen(True)

    def begin(self, table: SeenTable, view: View) -> None:
        self._table = table
        if has_expert_partner(table, view):
            self.tell(Message("signal-pointer"))
        self._sit(view)

    def follow(self, view: View) -> None:
        del self._notes[: self._seen_notes]
        self._seen_notes = 0
        self._say(view, next_index(self._view))

    def _say(self, view: View, from_index: int) -> None:
        events, narrator = events_since(view, from_index), self._table.narrator(view.seat)
        for line in (line for event in events for line in narrator.lines(event)):
            if line.kind != "ask":
                self._view = view  # the cards move only once the question has been heard
            self._add_talk(line)
            self._draw()
            is_own_ask = line.kind == "ask" and line.speaker == view.seat
            self._pause(_OWN_ASK_PAUSE if is_own_ask else _PAUSES.get(line.kind, _USUAL_PAUSE))
        self._view = view

    def reveal(self, view: View) -> None:
        if self._view.seat is None:
            self._heard_by_all = next_index(view)
        self._sit(view)

    def conceal(self, onlooker: View) -> None:
        self._notes.clear()
        start_line_editing()  # a refused ask or a cancelled claim tells of the hand
        self._console.clear()
        self._sit(onlooker)
        if self._table.settings["history"] != "all" and not onlooker.over:
            # The others were looking away, and can't look up what they missed.
            if next_index(onlooker) > self._heard_by_all:
                self._talk.clear()
            self._say(onlooker, self._heard_by_all)
        self._draw()

    def tell(self, *lines: str) -> None:
        self._notes += map(self._said, lines)

    def _said(self, text: str) -> str:
        return printable(self._language.say(text))

    def ask(
        self, prompt: str, deadline: float | None = None, listen: Callable[[], None] | None = None
    ) -> str:
        self._deadline = deadline
        try:
            return self._read(prompt, listen)
        finally:
            self._deadline = None
            self._notes.clear()
            self._seen_notes = 0

    def wait(self, status: str) -> None:
        if is_out_of_earshot(self._table, self._view):
            self._talk.clear()
        del self._notes[: self._seen_notes]
        self._draw(Text(self._said(status), "dim"))
        self._seen_notes = len(self._notes)

    def _read(self, prompt: str, listen: Callable[[], None] | None) -> str:
        def tick() -> None:
            if listen:
                listen()
            if self._deadline is not None:
                self._tick()

        watching = listen or self._deadline is not None
        while True:
            # An Enter that hurried the talk along must not go on to uncover somebody's hand.
            early = typed_ahead()
            self._draw(Text(self._said(prompt), "bold"))
            answer = read_line("> ", self._deadline, tick if watching else None)
            if answer.strip() or not early:
                return answer

    def _countdown(self) -> list[Text]:
        if self._deadline is None:
            return []
        left = seconds_until(self._deadline)
        words = self._said(Message("terminal-countdown", count=left))
        return [Text(words, "bold red" if left <= _HURRY_SECONDS else "cyan")]

    def _tick(self) -> None:
        """Redraw the countdown, and put the cursor back where the player is typing."""
        with self._console.capture() as line:
            self._console.print(*self._countdown(), end="")
        self._console.file.write(f"\x1b7\x1b[{self._rows_painted};1H{line.get()}\x1b[K\x1b8")
        self._console.file.flush()

    def offer_claim(self) -> str:
        if not self._notes:
            self._draw(Text(self._said(Message("terminal-stop-to-claim")), "dim"))
            if not wait_for_typing(_CLAIM_PAUSE * max(self._pace, 0.4)):  # a chance at any pace
                return ""
            if typed := input().strip():
                return typed
        return self.ask(Message("terminal-table-waits"))

    def close(self) -> None:
        self._console.set_alt_screen(False)

    def _pause(self, seconds: float) -> None:
        """Talk that is about to go for good can't be hurried, by the pace or by a key."""
        if showing.asks_kept(self._table.settings) == 0 and not self._table.awaits_step:
            sleep(seconds * max(self._pace, 1))
        else:
            wait_for_typing(seconds * self._pace)

    def _sit(self, view: View) -> None:
        """Show the table from this view's seat, with the talk as that seat heard it."""
        self._view = view
        self._talk.clear()
        if next_index(view) < _MOST_TALK_LINES:
            self._talk.append(Text(self._said(aim_line(view))))
        if is_out_of_earshot(self._table, view):
            return
        narrator = self._table.narrator(view.seat)
        for event in view.events[-_MOST_TALK_LINES:]:
            for line in narrator.lines(event):
                self._add_talk(line)

    def _add_talk(self, line: Line) -> None:
        if line.kind == "ask":
            kept = showing.asks_kept(self._table.settings)
            while kept is not None and len(self._talk) > self._since_ask * (kept > 1):
                self._talk.popleft()
            self._since_ask = 0
            for earlier in self._talk:
                earlier.stylize("dim not bold")
        text = Text(self._said(line.text), _STYLES.get(line.kind, ""))
        if line.speaker is not None:
            style = f"bold {seat_colour(self._view, line.speaker)}"
            speaker = self._said(Message("terminal-speaker", name=self._table.names[line.speaker]))
            text = Text.assemble((speaker + gap_after(speaker), style), text)
        self._talk.append(text)
        self._since_ask += 1

    def _draw(self, prompt: Text | None = None) -> None:
        width, height = self._console.width - 1, self._console.height - 1
        rule = Text("─" * min(width, 100), "dim")
        board = draw_board(self._table, self._view, width)
        if len(board) + _FEWEST_LINES_UNDER_BOARD > height:
            in_words = Text(self._said(glance(self._table, self._view)))
            board = min(board, self._wrapped([in_words]), key=len)
        top = [*board, rule]
        asking = self._wrapped([prompt or Text(), *self._countdown()])
        hands: list[list[Text]] = [[]]
        if self._view.seat is not None and not (self._view.over and not self._view.hand):
            hands = list(map(self._wrapped, hand_drawings(self._view, width, self._language)))
        room = height - len(top) - len(asking) - 1
        notes = self._wrapped(Text(note, "yellow") for note in self._notes)
        if prompt and len(notes) > max(2, room - len(hands[-1]) - 1):
            self._page(self._wrapped(Text(note) for note in self._notes), height)
            notes, self._notes = [], []
        room -= len(notes)
        hand = next((each for each in hands if room - len(each) >= _FEWEST_TALK_LINES), hands[-1])
        talk_room = min(max(room - len(hand), 0 if notes else 2), _MOST_TALK_LINES)
        talk = [*self._wrapped(self._talk)[::-1][:talk_room][::-1], *[Text()] * talk_room]
        self._paint([*top, *talk[:talk_room], rule, *hand, *notes, *asking][-height:])

    def _page(self, lines: list[Text], height: int) -> None:
        size = max(1, height - 1)
        for start in range(0, len(lines), size):
            self._paint([*lines[start : start + size], Text()])
            more = start + size < len(lines)
            prompt = Message("terminal-page-more" if more else "terminal-page-back")
            read_line(f"{self._said(prompt)} ", self._deadline)

    def _wrapped(self, lines: Iterable[Text]) -> list[Text]:
        width = self._console.width - 1
        return [part for line in lines for part in wrapped(line, width, self._console)]

    def _paint(self, lines: list[Text]) -> None:
        """Write over the old frame, since clearing it first would flicker."""
        console, self._rows_painted = self._console, len(lines)
        with console.capture() as frame:
            console.control(Control.home())
            for line in lines:
                console.print(line, no_wrap=True, crop=True)
        erase_line, erase_below = "\x1b[K", "\x1b[J"
        console.file.write(frame.get().replace("\n", erase_line + "\n") + erase_below)
        console.file.flush()
