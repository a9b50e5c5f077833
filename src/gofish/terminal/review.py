"""Stepping through a review at a prompt. Nothing is redrawn, so it suits screen readers too."""

from collections.abc import Iterable

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from gofish.coach.review import Review
from gofish.engine.errors import GoFishError
from gofish.engine.values import shown
from gofish.terminal.review_text import ReviewText, Row
from gofish.text.naming import listed

_PROMPT = "Enter: next, b: back, f: finding, s: summary, ?: more, q: quit > "
_HELP = """\
Enter or n   the next move
b            the move before
12           go to move 12; 0 is the deal, and e the last move
f            the next finding, such as a sure hit passed over
c            all that public play had shown before this move
as NAME      see only what that player saw
all          open all hands
s            the result, the score and each player's findings
q            quit"""
_CHART_LABEL_WIDTH = 36


def find_seat(review: Review, wanted: str) -> int:
    """The seat of a player, by the start of their name, or by its number counting from 0."""
    names = [player.name for player in review.players]
    typed = wanted.strip().casefold()
    seats = range(len(names))
    for matches in (
        [seat for seat in seats if names[seat].casefold() == typed],
        [seat for seat in seats if str(seat) == typed],
        [seat for seat in seats if names[seat].casefold().startswith(typed)],
    ):
        if len(matches) == 1:
            return matches[0]
    raise GoFishError(
        "no-such-seat", f"No one player is called {shown(wanted)}. Choose {listed(names, 'or')}."
    )


def step_through(review: Review, seat: int | None = None) -> None:
    _Stepper(ReviewText(review, seat), Console(highlight=False)).run()


class _Stepper:
    def __init__(self, text: ReviewText, console: Console) -> None:
        self._text, self._console = text, console
        self._steps = text.review.steps
        self._at = 0

    def run(self) -> None:
        self._show(self._text.heading())
        self._go(0)
        try:
            while (command := input(_PROMPT).strip()).lower() not in ("q", "quit"):
                self._obey(command)
        except (EOFError, KeyboardInterrupt):
            print()

    def _obey(self, command: str) -> None:
        last = len(self._steps) - 1
        match command.lower().split():
            case [] | ["n" | "next"] if self._at < last:
                self._go(self._at + 1)
            case [] | ["n" | "next" | "s" | "summary"]:
                width = max(10, self._console.width - _CHART_LABEL_WIDTH)
                self._show(self._text.summary(width))
            case ["b" | "back" | "p"]:
                self._go(max(0, self._at - 1))
            case ["e" | "end"]:
                self._go(last)
            case [number] if number.isdecimal():
                if len(number) <= len(str(last)) and int(number) <= last:
                    self._go(int(number))
                else:
                    self._show([Row(f"The moves go up to {last}.")])
            case ["f" | "finding"]:
                self._next_finding()
            case ["c" | "clues"]:
                self._show(self._text.known(self._steps[self._at]))
            case ["all"]:
                self._look_as(None)
            case ["as", _, *_]:
                try:
                    self._look_as(find_seat(self._text.review, command[len("as") :].strip()))
                except GoFishError as error:
                    self._show([Row(error.message)])
            case _:
                self._show(map(Row, _HELP.splitlines()))

    def _next_finding(self) -> None:
        later = [finding.step for finding in self._text.findings() if finding.step > self._at]
        if later:
            self._go(min(later))
        else:
            self._show([Row("There are no findings after this move.")])

    def _look_as(self, seat: int | None) -> None:
        self._text.seat = seat
        self._show([Row(self._text.perspective())])
        self._go(self._at)

    def _go(self, number: int) -> None:
        self._at = number
        self._show(self._text.step(self._steps[number]))

    def _show(self, rows: Iterable[Row]) -> None:
        self._console.print()
        for text, style in rows:
            # Text, so no name is read as markup; padded, so wrapped lines keep the indent.
            indent = len(text) - len(text.lstrip(" "))
            self._console.print(
                Padding(Text(text[indent:], style), (0, 0, 0, indent), expand=False)
            )
