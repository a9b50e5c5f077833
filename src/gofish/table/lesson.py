"""What a table knows of the class that leads it. `gofish.table.classes` does the leading."""

from typing import Any, NamedTuple


class Result(NamedTuple):
    """One game's score. A game that isn't `finished` was scored as it stood."""

    lesson: int
    game: int
    finished: bool
    pupils: tuple[int | None, ...]  # by seat, and None for a bot
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class Lead(NamedTuple):
    classroom: str
    number: int
    lesson: int = 0  # that the present game was dealt in
    paused: bool = False
    seen_by: tuple[int | None, ...] = ()  # by seat, the pupil who has seen this game's hand
    results: tuple[Result, ...] = ()
    here: tuple[int, ...] = ()  # pupils who are in the class, if not yet at this table's page


def read_lead(data: list[Any]) -> Lead:
    lead = Lead(*_as_tuples(data))
    return lead._replace(results=tuple(Result(*each) for each in lead.results))


def _as_tuples(data: Any) -> Any:
    return tuple(map(_as_tuples, data)) if isinstance(data, list | tuple) else data
