"""A lone player goes through the bots' moves one at a time, and no clock runs meanwhile."""

from gofish.engine.view import View
from gofish.table.edit import Edit
from gofish.table.state import State, TableError
from gofish.text.messages import Message


def stepper(state: State) -> int | None:
    """The seat that may step: that of the only person, if nobody else would be kept waiting."""
    people = state.people
    if len(people) != 1 or any(each.accepted for each in state.queue):
        return None
    is_led = state.in_class or state.lead or state.tutorial  # by a teacher or a guide
    if people[0].program or people[0].stand_in or is_led:
        return None
    return state.seat_of(people[0].id)


def is_on(state: State) -> bool:
    return bool(state.chosen.get("stepping")) and stepper(state) is not None


def awaits_step(state: State) -> bool:
    """Whether the move that is due is a bot's, which waits to be called for."""
    return is_on(state) and state.status == "playing" and state.game_in_play().turn in state.bots


def offers_checks(state: State) -> bool:
    """A check needs a card that can be named, and is help that a table may forbid."""
    return is_on(state) and state.rules.ask_for == "card" and state.settings["hints"]


def check_stepper(state: State, key: str | None) -> int:
    seat, _ = state.seated(key)
    if seat != stepper(state):
        raise TableError("not-allowed", Message("step-not-alone"))
    return seat


def switch(edit: Edit, on: bool) -> None:
    check_stepper(edit.state, edit.key)
    edit.state.chosen = edit.state.chosen | {"stepping": on}


def view_for_check(state: State, key: str | None) -> tuple[View, list[str]]:
    """What the caller may be asked about, and the names to word it with."""
    seat = check_stepper(state, key)
    if not offers_checks(state) or state.status != "playing":
        raise TableError("not-allowed", Message("check-not-now"))
    if not awaits_step(state):
        raise TableError("not-allowed", Message("check-own-turn"))
    return state.game_in_play().view(seat), state.names(seat)
