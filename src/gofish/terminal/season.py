"""Results read from files, and the tables that show them."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

from gofish.engine.errors import RecordError
from gofish.engine.game import Game
from gofish.season.collection import MAX_BYTES, records_in
from gofish.season.results import result_of
from gofish.terminal.saves import opened
from gofish.terminal.widths import width_of
from gofish.text.messages import Language, Message
from gofish.text.naming import printable
from gofish.wire.season import GameResult, Standings

_COLUMNS = ("games", "wins", "claims_right", "claims_wrong", "rating")


def results_in(
    paths: Sequence[Path], leave_out: Callable[[RecordError], None]
) -> Iterator[tuple[Path, GameResult]]:
    """From records, files of many games, and folders of either."""
    for given in paths:
        for path in _files_in(given) if given.is_dir() else [given]:
            try:
                records = opened(path, records_in, MAX_BYTES)
            except RecordError as error:
                leave_out(error)
                continue
            for number, record in enumerate(records, 1):
                try:
                    yield path, result_of(Game.from_json(record))
                except RecordError as error:
                    name, place = printable(str(path)), number if records[1:] else 0
                    why = Message("season-left-out", file=name, number=place, why=error.message)
                    leave_out(RecordError(error.code, why))


def day_of(result: GameResult) -> datetime | None:
    """By this computer's clock."""
    return datetime.fromisoformat(result["date"]).astimezone() if result["date"] else None


def game_lines(path: Path, result: GameResult, language: Language) -> list[str]:
    day, seats = day_of(result), result["seats"]
    date = f"{day:%Y-%m-%d %H:%M}" if day else Message("page-games-undated")
    scores = [Message("season-score", name=seat["name"], score=seat["score"]) for seat in seats]
    line = Message("season-game", date=date, game=result["title"], scores=scores)
    return [printable(language.say(line)), f"  gofish review {_quoted(printable(str(path)))}"]


def standings_lines(table: Standings, language: Language) -> list[str]:
    players = table["players"]
    if not players:
        return [language.say(Message("page-games-only-bots"))]
    any_claims = any(row["claims_right"] or row["claims_wrong"] for row in players)
    columns = [name for name in _COLUMNS if any_claims or not name.startswith("claims")]
    headings = [Message(f"page-games-column-{name.replace('_', '-')}") for name in columns]
    rows = [
        [language.say(each) for each in (Message("page-games-column-name"), *headings)],
        *(
            [printable(language.say(row["name"])), *(str(dict(row)[name]) for name in columns)]
            for row in players
        ),
    ]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]

    def lined_up(row: list[str]) -> str:
        gaps = [" " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)]
        numbers = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        return "  ".join([row[0] + gaps[0], *numbers])

    return [language.say(Message("page-games-after", count=table["games"])), *map(lined_up, rows)]


def _files_in(folder: Path) -> list[Path]:
    """Whatever their endings, which mail and editors change."""
    return sorted(path for path in folder.rglob("[!.]*") if path.is_file())


def _quoted(path: str) -> str:
    return f'"{path}"' if " " in path else path
