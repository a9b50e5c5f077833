"""Who sits with whom."""

import math

from gofish.table.classes.edit import ClassEdit
from gofish.table.classes.orders import open_seats
from gofish.table.classes.state import Pupil


def shuffle(edit: ClassEdit) -> None:
    """Those who are here go to as few tables as will hold them, and as evenly as can be."""
    state = edit.state
    here = [pupil for pupil in state.pupils if pupil.id in edit.here]
    edit.rng.shuffle(here)
    # Two who have the same picture then come one after the other, and so sit apart.
    pictures = [pupil.picture for pupil in here]
    here.sort(key=lambda pupil: pictures.index(pupil.picture))
    count = min(math.ceil(len(here) / state.per_table), edit.most_tables)
    for pupil in state.pupils:
        pupil.table = None
    for place, pupil in enumerate(here[: count * state.per_table]):
        pupil.table = place % count + 1


def fit_in(edit: ClassEdit) -> None:
    """Give each latecomer a table, if possible one where they can play at once."""
    state = edit.state
    if state.automatic and state.under_way:
        for pupil in state.pupils:
            if pupil.table is None and pupil.id in edit.here:
                pupil.table = _table_for(edit, pupil)


def _table_for(edit: ClassEdit, pupil: Pupil) -> int | None:
    groups = edit.state.groups
    short = [number for number, group in groups.items() if len(group) < edit.state.per_table]
    short.sort(key=lambda number: len(groups[number]))
    ready = [number for number in short if _can_seat(edit, number, [*groups[number], pupil])]
    empty = [number for number in range(1, edit.most_tables + 1) if number not in groups]
    return next(iter(ready + empty + short), None)


def _can_seat(edit: ClassEdit, number: int, group: list[Pupil]) -> bool:
    """Whether the last of the group can sit down now, or at a deal that is about to come."""
    table = edit.tables.get(number)
    if table is None or table.status != "playing" or table.deals == edit.state.outdated.get(number):
        return True
    standing = sum(table.player(pupil.id) is None for pupil in group)
    return len(open_seats(table, group[-1].id)) >= standing
