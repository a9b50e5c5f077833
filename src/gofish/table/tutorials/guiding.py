"""Keeping a table to its tutorial. Once the script has run out, it is a table like any other."""

from typing import cast

from gofish.engine.errors import RulesError
from gofish.engine.moves import Move
from gofish.engine.rules import Rules
from gofish.engine.values import shown
from gofish.table.catalogue import HUMAN, USUAL_BOT
from gofish.table.names import name_bots, new_bot
from gofish.table.presence import Presence
from gofish.table.state import KnownDeal, State, TableError
from gofish.table.tutorials.scripts import TUTORIALS
from gofish.table.tutorials.tutorial import LEARNER, Tutorial
from gofish.text.messages import Message, sentences
from gofish.text.talk import Narrator
from gofish.wire import game as wire
from gofish.wire.requests import Setup
from gofish.wire.table import AboutTutorial


def tutorial_state(setup: Setup) -> State:
    name = setup.get("tutorial")
    if name not in TUTORIALS:
        raise RulesError("unknown-tutorial", Message("tutorial-unknown", given=shown(name)))
    if any(value for part, value in setup.items() if part != "tutorial"):
        raise RulesError("conflict", "A tutorial brings its own setup: leave out everything else.")
    tutorial = TUTORIALS[name]
    state = State(tutorial.preset, Rules.preset(tutorial.preset), tutorial=name)
    # A hint might advise another move than the guide does.
    state.chosen = {"hints": False, "history": "all"}
    state.known_deal = KnownDeal(tutorial.order, LEARNER)
    state.seats = [None, *(new_bot(state, USUAL_BOT) for _ in tutorial.cast)]
    name_bots(state)
    return state


def scripted_move(state: State) -> Move | None:
    found = _place(state)
    left = found[0].steps[found[1] :] if found else ()
    return left[0].move if left else None


def check_scripted(state: State, seat: int, move: Move) -> None:
    if (wanted := scripted_move(state)) and move != wanted:
        task = _task(state, seat, wanted)
        raise TableError("not-in-tutorial", sentences([Message("tutorial-slip"), task]))


def awaits_learner(state: State, presence: Presence) -> bool:
    """However long they read, or stay away, the learner misses no ask."""
    if not (state.followed and scripted_move(state)):
        return False
    return not any(page.key and page.shown >= state.version for page in presence.pages)


def title_of(tutorial: AboutTutorial) -> str:
    return Message(f"tutorial-{tutorial['name']}-title")


def about_tutorial(state: State) -> AboutTutorial | None:
    tutorial = TUTORIALS.get(state.tutorial or "")
    if tutorial is None:
        return None
    seats = [HUMAN, *tutorial.next_bots]
    return {"name": tutorial.name, "next_preset": tutorial.next_preset, "next_seats": seats}


def guide(state: State, seat: int | None) -> wire.Guide | None:
    found = _place(state)
    if found is None or seat != LEARNER:
        return None
    tutorial, place = found
    names = dict(zip(tutorial.cast, state.names()[1:], strict=True))

    def words(id: str) -> str:
        return Message(f"tutorial-{tutorial.name}-{id}", **names)

    def told(says: tuple[str, ...], pauses: int, task: wire.Task | None = None) -> wire.Guide:
        texts = list(map(words, says))
        steps = len(tutorial.steps)
        return {"step": place, "steps": steps, "texts": texts, "pauses": pauses, "task": task}

    if place == len(tutorial.steps):
        return told(("end",), 0)
    mover, move, says, question = tutorial.steps[place]
    if mover != LEARNER:
        latest = next(step.says for step in reversed(tutorial.steps[: place + 1]) if step.says)
        return told(says or latest[-1:], len(says))
    correction = [words(says[-1]), Message("tutorial-slip")]
    if question:
        correction = [Message("tutorial-wrong"), words(f"{question}-answer")]
    task: wire.Task = {
        "move": cast(wire.Move, move.to_dict()),
        "text": _task(state, seat, move),
        "question": question and words(f"{question}-question"),
        "correction": sentences(correction),
    }
    return told(says, len(says) - 1, task)


def _place(state: State) -> tuple[Tutorial, int] | None:
    """How far the tutorial has got. A game stored under an earlier script goes on unguided."""
    tutorial, game = TUTORIALS.get(state.tutorial or ""), state.game
    if tutorial is None or game is None or game.order != tutorial.order:
        return None
    scripted = [(step.seat, step.move) for step in tutorial.steps[: game.move_count]]
    played = [(seat, move) for seat, move, _ in game.moves]
    return (tutorial, game.move_count) if played == scripted else None


def _task(state: State, seat: int, move: Move) -> str:
    narrator = Narrator(state.rules, state.names(seat), seat)
    return Message("tutorial-task", move=narrator.move(move))
