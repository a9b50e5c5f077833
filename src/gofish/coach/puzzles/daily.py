"""One puzzle for each day of the calendar."""

from datetime import date

from gofish.coach.puzzles.making import RECIPES, no_such_puzzle
from gofish.wire.puzzles import PuzzleKind

_LEVELS_FROM_MONDAY = (1, 2, 2, 3, 3, 4, 5)


def puzzle_of_the_day(day: str) -> tuple[PuzzleKind, int, str]:
    """The kind, level and name for a day such as 2027-03-14. The kinds take turns."""
    try:
        found = date.fromisoformat(day)
    except ValueError:
        raise no_such_puzzle() from None
    kind = list(RECIPES)[found.toordinal() % len(RECIPES)]
    return kind, _LEVELS_FROM_MONDAY[found.weekday()], found.isoformat()
