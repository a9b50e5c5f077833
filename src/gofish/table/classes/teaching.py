"""The teacher's commands. One that is sent twice counts once, but for `regroup`."""

from collections.abc import Mapping
from typing import NamedTuple

from gofish.bots import check_bot
from gofish.engine.errors import RulesError
from gofish.table.classes import grouping
from gofish.table.classes.edit import ClassEdit
from gofish.table.classes.joining import name_pupil
from gofish.table.classes.state import ClassState
from gofish.table.state import State, TableError
from gofish.text.messages import Message
from gofish.text.naming import printable
from gofish.wire.classes import ClassChoices, PupilChange


class ChosenGame(NamedTuple):
    """A setup that has been read, and the receipts for its deck's photos."""

    table: State
    photos: Mapping[str, str]


def new_class(teacher_key: str, choices: ClassChoices, game: ChosenGame) -> ClassState:
    state = ClassState(teacher_key, game.table)
    _choose(state, choices, game)
    return state


def change(edit: ClassEdit, choices: ClassChoices, game: ChosenGame | None = None) -> None:
    """Pupils and groups stay. Games in play go on, and each table's next has the new rules."""
    state = edit.as_teacher()
    per_table, minutes = state.per_table, state.minutes
    _choose(state, choices, game)
    if state.under_way and state.minutes != minutes and state.seconds_left(edit.now) == 0:
        raise TableError("time-passed", Message("refusal-class-time-passed"))
    for group in state.groups.values():
        for pupil in group[state.most_per_table :]:
            pupil.table = None
    was_shuffled = state.stage == "waiting" and state.automatic and state.groups
    if was_shuffled and state.per_table != per_table:
        grouping.shuffle(edit)


def start(edit: ClassEdit) -> None:
    """Begin the lesson, or go on with it after a pause."""
    state = edit.as_teacher()
    if state.stage == "ended":
        raise TableError("class-ended", Message("refusal-class-ended"))
    if state.stage == "waiting":
        if state.automatic and not state.groups:
            grouping.shuffle(edit)
        if not state.groups:
            raise TableError("no-groups", Message("refusal-class-no-groups"))
        _outdate_games(edit)
        state.began += (edit.now,)
    if state.stage != "playing":
        state.stage, state.running_since = "playing", edit.now


def pause(edit: ClassEdit) -> None:
    if _in_lesson(edit).stage == "playing":
        _stop_clock(edit)
        edit.state.stage = "paused"


def end(edit: ClassEdit) -> None:
    if edit.as_teacher().stage != "ended":
        _in_lesson(edit)
        _finish(edit)


def end_on_time(edit: ClassEdit) -> None:
    if edit.state.stage == "playing" and edit.state.seconds_left(edit.now) == 0:
        _finish(edit)


def next_lesson(edit: ClassEdit) -> None:
    """The same pupils wait for another start. Groups that the teacher made are kept."""
    state = edit.as_teacher()
    if state.under_way:
        raise TableError("not-over", Message("refusal-class-not-ended"))
    if state.stage == "ended":
        state.lesson, state.stage, state.seconds_played = state.lesson + 1, "waiting", 0
        for pupil in state.pupils if state.automatic else ():
            pupil.table = None


def regroup(edit: ClassEdit) -> None:
    """Games in play are scored as they stand."""
    state = edit.as_teacher()
    if not any(pupil.id in edit.here for pupil in state.pupils):
        raise TableError("no-groups", Message("refusal-class-nobody-here"))
    grouping.shuffle(edit)
    _outdate_games(edit)


def deal_again(edit: ClassEdit, number: int, game: int) -> None:
    state, table = _in_lesson(edit), edit.tables.get(number)
    if table and table.deals == game:
        state.outdated[number] = game


def change_pupil(edit: ClassEdit, pupil_id: int, wanted: PupilChange) -> None:
    state = edit.as_teacher()
    pupil = state.pupil(pupil_id)
    if "name" in wanted:
        name_pupil(state, pupil, wanted["name"])
    number = wanted.get("table", pupil.table)
    if number not in (None, pupil.table):
        if number > edit.most_tables:
            why = Message("refusal-class-too-large", most=edit.most_tables)
            raise TableError("bad-request", why)
        if len(state.groups.get(number, ())) >= state.most_per_table:
            raise TableError("table-full", Message("refusal-table-full"))
    pupil.table = number


def remove(edit: ClassEdit, pupil_id: int) -> None:
    state = edit.as_teacher()
    for pupil in state.pupils:
        if pupil.id == pupil_id:
            pupil.removed, pupil.table = True, None
    state.comebacks = tuple(each for each in state.comebacks if each.pupil != pupil_id)


def _choose(state: ClassState, choices: ClassChoices, game: ChosenGame | None) -> None:
    state.title = printable(" ".join(choices.get("title", state.title).split()))
    state.bot = check_bot(choices.get("bot", state.bot))
    state.made_up_names = choices.get("made_up_names", state.made_up_names)
    state.automatic = choices.get("automatic", state.automatic)
    state.open = choices.get("open", state.open)
    state.minutes = choices.get("minutes", state.minutes)
    if game:
        if None not in game.table.seats:
            raise RulesError("bad-seats", "A class's tables need a seat for a person.")
        receipts, ids = {**state.photos, **game.photos}, game.table.rules.deck.photo_ids
        state.game, state.photos = game.table, {id: receipts[id] for id in ids if id in receipts}


def _in_lesson(edit: ClassEdit) -> ClassState:
    if not edit.as_teacher().under_way:
        raise TableError("not-started", Message("refusal-class-not-started"))
    return edit.state


def _outdate_games(edit: ClassEdit) -> None:
    edit.state.outdated = {number: table.deals for number, table in edit.tables.items()}


def _stop_clock(edit: ClassEdit) -> None:
    edit.state.seconds_played, edit.state.running_since = edit.state.played(edit.now), None


def _finish(edit: ClassEdit) -> None:
    _stop_clock(edit)
    edit.state.stage, edit.state.comebacks = "ended", ()
