"""What a class's command works with."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from random import Random

from gofish.table.classes.state import ClassState
from gofish.table.state import State


@dataclass
class ClassEdit:
    """`state` is a draft, so a command that refuses has changed nothing. `key` is the caller's."""

    state: ClassState
    key: str | None
    now: float
    rng: Random
    here: Set[int]  # pupils' ids
    tables: Mapping[int, State]  # to read, and never to change
    most_tables: int

    def as_teacher(self) -> ClassState:
        self.state.check_teacher(self.key)
        return self.state
