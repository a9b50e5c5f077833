"""A match in the terminal: its progress, its tables and its charts."""

import hashlib
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import accumulate
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from gofish.home import data_folder
from gofish.lab.plain import BotError
from gofish.lab.result import Estimate, Result
from gofish.text.explain import title
from gofish.text.naming import printable

_BAR_WIDTH = 20
_LENGTH_ROWS = 10
_RARE = 0.002  # the share of games at each extreme that doesn't get to stretch the chart
_EIGHTHS = " ▏▎▍▌▋▊▉"


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    console = Console(stderr=True)
    columns = "{task.description}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Getting ready", total=None)
        yield lambda done, total: bar.update(
            task, description=f"{done:,} of {total:,} games", completed=done, total=total
        )


def bot_failure(error: BotError) -> str:
    """Save the game's record, and say what went wrong and where the record is."""
    fault = printable(error.message)
    name = f"bot-failure-{hashlib.sha256(error.record.encode()).hexdigest()[:8]}.json"
    for folder in (data_folder() / "failures", Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(error.record, encoding="utf-8")
            return (
                f"{fault}\nThe game's record is in {folder / name}\n"
                "To make it happen again, pass that file's text and the bots to gofish.lab.rerun."
            )
    return f"{fault}\nThe game's record couldn't be saved, so here it is:\n{error.record}"


def show(result: Result) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    blocks = not console.options.ascii_only
    engine = f"plain engine, as {result.why_plain}" if result.why_plain else "compiled kernel"
    console.print(f"{title(result.rules)}, {result.players} players", style="bold")
    games, deals = _counted(result.games, "game"), _counted(result.deals, "deal")
    console.print(f"{games} from {deals}, seed {result.seed}")
    console.print(f"{result.seconds:,.2f} s on the {engine}", soft_wrap=True)
    for part in (_by_bot(result, blocks), _by_seat(result, blocks), _length_summary(result)):
        console.print()
        console.print(part)
    console.print(_lengths(result, blocks))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _table(label: str, *figures: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(label, overflow="fold")
    for heading in figures:
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("", style="cyan", overflow="crop")
    return table


def _by_bot(result: Result, blocks: bool) -> Table:
    table = _table("Bot", "Seats", "Wins", "95% interval", "Score")
    digits = _digits(result.wins)
    for name, seats, wins, score in zip(
        result.bots, result.seats_held, result.wins, result.scores, strict=True
    ):
        figures = str(seats), *_rate(wins, digits), f"{score.mean:.2f}"
        table.add_row(printable(name), *figures, _bar(wins.mean, blocks))
    return table


def _by_seat(result: Result, blocks: bool) -> Table:
    table = _table("Seat", "Wins", "95% interval")
    sides = 2 if result.rules.teams else result.players
    digits = _digits(result.seat_wins)
    for side, wins in enumerate(result.seat_wins[:sides]):
        seats = ", ".join(map(str, range(side, result.players, sides)))
        label = seats if side else f"{seats} (starts)"
        table.add_row(label, *_rate(wins, digits), _bar(wins.mean, blocks))
    return table


def _digits(rates: Sequence[Estimate]) -> int:
    """Enough decimal places to tell an interval's ends apart."""
    widest = max(each.high - each.low for each in rates)
    return 1 + (widest < 0.005) + (widest < 0.0005)


def _rate(rate: Estimate, digits: int) -> tuple[str, str]:
    return f"{rate.mean:.{digits}%}", f"{100 * rate.low:.{digits}f} to {rate.high:.{digits}%}"


def _length_summary(result: Result) -> str:
    asks = result.asks
    interval = f" ({asks.low:.2f} to {asks.high:.2f})" if result.deals > 1 else ""
    text = f"A game took {asks.mean:.2f} asks on average{interval}."
    if result.ties:
        text += f" {result.ties / result.games:.1%} were tied."
    if stalls := result.endings.get("stall"):
        text += f" {_counted(stalls, 'game')} stalled."
    return text


def _lengths(result: Result, blocks: bool) -> Table:
    lengths = result.lengths
    running = list(zip(lengths, accumulate(lengths.values()), strict=True))
    low, high = (
        next(asks for asks, games in running if games >= share * result.games)
        for share in (_RARE, 1 - _RARE)
    )
    width = (high - low) // _LENGTH_ROWS + 1
    last = (high - low) // width
    rows: Counter[int] = Counter()
    for asks, games in lengths.items():
        rows[min(max((asks - low) // width, 0), last)] += games
    table = _table("Asks", "Games")
    for row in range(last + 1):
        first = low + row * width if row else min(lengths)
        final = low + (row + 1) * width - 1 if row < last else max(lengths)
        label = f"{first} to {final}" if final > first else str(first)
        share = f"{rows[row] / result.games:.1%}"
        table.add_row(label, share, _bar(rows[row] / max(rows.values()), blocks))
    return table


def _bar(share: float, blocks: bool) -> Text:
    whole, eighths = divmod(round(share * _BAR_WIDTH * 8), 8)
    return Text(("█" * whole + _EIGHTHS[eighths]).rstrip() if blocks else "#" * whole)
