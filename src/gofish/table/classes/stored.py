"""A class's state as plain data. Every earlier format must go on opening."""

from dataclasses import asdict, fields
from typing import Any

from gofish.table import stored
from gofish.table.classes.state import ClassState, Comeback, Pupil

FORMAT = 1
_NAMES = [each.name for each in fields(ClassState)]


def to_data(state: ClassState) -> dict[str, Any]:
    return {name: getattr(state, name) for name in _NAMES} | {
        "format": FORMAT,
        "game": stored.to_data(state.game),
        "everyone": [asdict(pupil) for pupil in state.everyone],
        "outdated": list(state.outdated.items()),
    }


def from_data(data: dict[str, Any]) -> ClassState:
    parts: dict[str, Any] = {name: data[name] for name in _NAMES if name in data} | {
        "game": stored.from_data(data["game"]),
        "everyone": [Pupil(**pupil) for pupil in data["everyone"]],
        "comebacks": tuple(Comeback(*each) for each in data["comebacks"]),
        "began": tuple(data["began"]),
        "outdated": dict(data["outdated"]),
    }
    return ClassState(**parts)
