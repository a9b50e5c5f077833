"""Commands for coming into a class, and for coming back to it on another device."""

from collections import Counter

from gofish.table.catalogue import PICTURES, picture_name
from gofish.table.classes.edit import ClassEdit
from gofish.table.classes.state import ClassState, Comeback, Pupil
from gofish.table.names import unique_name
from gofish.table.state import TableError
from gofish.text.messages import ENGLISH, Language, Message
from gofish.text.naming import NAMELESS, capitalised, check_name, look_of

_COMEBACKS_EACH = 3


def join(edit: ClassEdit, new_key: str, name: str = "", language: Language = ENGLISH) -> None:
    state = edit.state
    if state.pupil_with(new_key):
        return
    _check_door(state, new_key)
    if not state.open:
        raise TableError("class-closed", Message("refusal-class-closed"))
    if len(state.pupils) >= edit.most_tables * state.per_table:
        raise TableError("class-full", Message("refusal-class-full"))
    used = Counter(each.picture for each in state.pupils)
    picture = min(edit.rng.sample(list(PICTURES), len(PICTURES)), key=used.__getitem__)
    if state.made_up_names or look_of(name) == look_of(NAMELESS):
        name = language.say(capitalised(picture_name(picture)))
    state.everyone.append(pupil := Pupil(state.new_id(), "", picture, new_key))
    name_pupil(state, pupil, name)


def name_pupil(state: ClassState, pupil: Pupil, name: str) -> None:
    """A name in use gets a number. That of a pupil who was removed stays theirs, for the report."""
    taken = [each.name for each in state.everyone if each is not pupil]
    pupil.name = unique_name(check_name(name), taken)


def ask_to_come_back(edit: ClassEdit, new_key: str, pupil_id: int) -> None:
    """It would show a hand to someone new, so only the teacher can allow it."""
    state = edit.state
    if state.comeback_with(new_key) or state.pupil_with(new_key):
        return
    _check_door(state, new_key)
    pupil, taken = state.pupil(pupil_id), {each.check for each in state.comebacks}
    check = edit.rng.choice([each for each in map(str, range(100, 1000)) if each not in taken])
    request = Comeback(edit.rng.getrandbits(48), pupil.id, new_key, check)
    alike = [each for each in state.comebacks if each.pupil == pupil.id]
    others = [each for each in state.comebacks if each.pupil != pupil.id]
    state.comebacks = (*others, *alike[1 - _COMEBACKS_EACH :], request)


def give_up(edit: ClassEdit) -> None:
    """The caller's device isn't that pupil's. Groups that the teacher made keep their place."""
    if pupil := edit.state.pupil_with(edit.key):
        pupil.given_up, pupil.key = True, f"given up {pupil.id}"  # which no token hashes to
        if edit.state.automatic:
            pupil.table = None


def withdraw(edit: ClassEdit) -> None:
    edit.state.comebacks = tuple(each for each in edit.state.comebacks if each.key != edit.key)


def answer_comeback(edit: ClassEdit, request_id: int, approve: bool) -> None:
    """Allowing one refuses any others for the same pupil."""
    state = edit.as_teacher()
    request = next((e for e in state.comebacks if e.id == request_id and not e.refused), None)
    if request is None:
        raise TableError("no-transfer", Message("refusal-transfer-lapsed"))
    if approve:
        pupil = state.pupil(request.pupil)
        pupil.former_key, pupil.key, pupil.given_up = pupil.key, request.key, False
        state.comebacks = tuple(each for each in state.comebacks if each != request)
    state.comebacks = tuple(
        each._replace(refused=True)
        if each == request or (approve and each.pupil == request.pupil)
        else each
        for each in state.comebacks
    )


def _check_door(state: ClassState, new_key: str) -> None:
    if state.stage == "ended":
        raise TableError("class-ended", Message("refusal-class-ended"))
    if state.knows(new_key) or state.farewell(new_key).code != "bad-token":
        raise TableError("bad-request", "That token has been used. Send a new one, or none.")
