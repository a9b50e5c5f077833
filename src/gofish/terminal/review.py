"""Stepping through a review at a prompt. Nothing is redrawn, so it suits screen readers too."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from gofish.coach.review import Review
from gofish.engine.errors import GoFishError
from gofish.engine.values import shown
from gofish.terminal.review_text import ReviewText, Row
from gofish.terminal.widths import padded, width_of, wrapped
from gofish.text.keywords import after, keyword
from gofish.text.lexicon import fold
from gofish.text.messages import ENGLISH, Language, Message
from gofish.text.unspaced import joined, pieces_of

COMMANDS = "next", "back", "end", "finding", "clues", "all", "moments", "summary", "quit"
_HELP = "next", "back", "number", "finding", "clues", "as", "all", "moments", "summary", "quit"
_CHART_LABEL_WIDTH = 36


def find_seat(review: Review, wanted: str, language: Language = ENGLISH) -> int:
    """The seat of a player, by the start of their name, or by its number counting from 0."""
    names = [player.name for player in review.players]
    said = [language.say(name).casefold() for name in names]
    english = [name.casefold() for name in names]
    typed, loose = wanted.strip().casefold(), fold(wanted)
    for matches in (
        [name == typed for name in said],
        [name == typed for name in english],
        [typed.isdecimal() and str(seat) == loose for seat in range(len(names))],
        [name.startswith(typed) for name in said],
        [bool(loose) and fold(name).startswith(loose) for name in said],
    ):
        if matches.count(True) == 1:
            return matches.index(True)
    refusal = Message("terminal-review-no-such-player", typed=shown(wanted), names=names)
    raise GoFishError("no-such-seat", refusal)


def step_through(review: Review, seat: int | None = None, language: Language = ENGLISH) -> None:
    _Stepper(ReviewText(review, seat, language), Console(highlight=False)).run()


class _Stepper:
    def __init__(self, text: ReviewText, console: Console) -> None:
        self._text, self._console = text, console
        self._steps, self._language = text.review.steps, text.language
        self._at = 0

    def run(self) -> None:
        self._show(self._text.opening(people_last=True))
        self._tell(Message("terminal-moments-go"))
        prompt = f"{self._language.say(Message('terminal-review-prompt'))} > "
        try:
            while self._obey(input(prompt)):
                pass
        except (EOFError, KeyboardInterrupt):
            print()

    def _obey(self, typed: str) -> bool:
        """False once it is time to leave."""
        pieces = [piece for word in typed.split() for piece in pieces_of(word)]
        last, words = len(self._steps) - 1, tuple(map(str.lower, pieces))
        command = keyword(words, (f"review-{name}" for name in COMMANDS), self._language)
        match command if words else "review-next":
            case "review-quit":
                return False
            case "review-next" if self._at < last:
                self._go(self._at + 1)
            case "review-next" | "review-summary":
                width = max(10, self._console.width - _CHART_LABEL_WIDTH)
                self._show(self._text.summary(width))
            case "review-moments":
                self._show(self._text.moments(people_last=True))
            case "review-back":
                self._go(max(0, self._at - 1))
            case "review-end":
                self._go(last)
            case "review-finding":
                self._next_finding()
            case "review-clues":
                self._show(self._text.known(self._steps[self._at]))
            case "review-all":
                self._look_as(None)
            case _ if (number := typed.strip()).isdecimal():
                if len(number) <= len(str(last)) and int(number) <= last:
                    self._go(int(number))
                else:
                    self._tell(Message("terminal-review-last-move", last=last))
            case _ if name := after("review-as", words, self._language):
                wanted = joined(pieces[-len(name) :])
                try:
                    self._look_as(find_seat(self._text.review, wanted, self._language))
                except GoFishError as error:
                    self._tell(error.message)
            case _:
                self._help()
        return True

    def _help(self) -> None:
        say = self._language.say
        keys = [say(Message(f"terminal-review-key-{name}")) for name in _HELP]
        meanings = [say(Message(f"terminal-review-help-{name}")) for name in _HELP]
        width = max(map(width_of, keys)) + 3
        self._show(
            Row(padded(key, width) + meaning) for key, meaning in zip(keys, meanings, strict=True)
        )

    def _tell(self, text: str) -> None:
        self._show([self._text.row(text)])

    def _next_finding(self) -> None:
        later = [finding.step for finding in self._text.findings() if finding.step > self._at]
        if later:
            self._go(min(later))
        else:
            self._tell(Message("terminal-review-no-findings"))

    def _look_as(self, seat: int | None) -> None:
        self._text.seat = seat
        self._show([self._text.perspective()])
        self._go(self._at)

    def _go(self, number: int) -> None:
        self._at = number
        self._show(self._text.step(self._steps[number]))

    def _show(self, rows: Iterable[Row]) -> None:
        self._console.print()
        for text, style in rows:
            indent = len(text) - len(text.lstrip(" "))
            line = Text(text[indent:], style)  # so that no name is read as markup
            for part in wrapped(line, self._console.width - indent, self._console):
                self._console.print(Text(" " * indent) + part)
