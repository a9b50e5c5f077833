"""A lone player steps through the bots' moves. And what a table shows of earlier asks."""

import pytest

from gofish import Ask, GoFishError
from gofish.table import seating, stepping
from tests.helpers import ranks, stacked
from tests.table.recalling import Lesson, pets
from tests.table.room import Room
from tests.table.test_tutorials import seated_at

HOUR = 3600


def at_a_table(*names, preset="literature", first=1, **settings):
    hands = "AC 2C 3C", "AD 2D 3D", "AH 2H 3H", "AS 2S 3S"
    game = stacked(*hands, preset=preset, deck=ranks("A 2 3"), first=first)
    return Room.started(*names, bots=["regular"] * (4 - len(names)), game=game, settings=settings)


def step(room, version=None):
    room.do(room.table.step, "Ana", room.state.version if version is None else version)
    room.wait(HOUR)
    return room.state.game.move_count


def code_of(call, *args):
    with pytest.raises(GoFishError) as refusal:
        call(*args)
    return refusal.value.code


def test_bots_wait_for_each_step_however_long_and_a_double_tap_is_one():
    room = at_a_table("Ana", stepping=True)
    room.think = lambda asked: asked.view.legal_moves[-1]
    screen, version = room.open("Ana", paced=True), room.state.version
    room.show(screen)
    room.wait(HOUR)
    assert room.state.game.move_count == 0
    assert (step(room), step(room, version)) == (1, 1)


def test_a_reload_and_a_restart_keep_the_place():
    room = at_a_table("Ana")
    room.think = lambda asked: asked.view.legal_moves[-1]
    room.edit("Ana", stepping.switch, True)  # a bot is thinking already
    room.close(room.open("Ana", paced=True))
    room.wait(HOUR)
    room.restart()
    room.wait(HOUR)
    assert room.state.game.move_count == 0
    room.edit("Ana", stepping.switch, False)
    room.wait(HOUR)
    assert room.state.game.move_count > 0


def test_no_clock_runs_against_a_stepper_and_a_full_turn_follows():
    room = at_a_table("Ana", preset="canadian-fish", first=0, turn_seconds=10)
    screen = room.open("Ana", paced=True)
    room.show(screen)
    room.wait(9)
    room.edit("Ana", stepping.switch, True)
    room.do(room.table.hold, "Ana")
    assert screen["clock"] is None
    room.wait(HOUR)
    room.edit("Ana", stepping.switch, False)
    assert (room.state.game.move_count, screen["clock"]["left"]) == (0, 10)


def test_no_clock_runs_on_a_steppers_answer_to_an_ask():
    room = Lesson.of("Ana", bots=["regular"], game=pets(first=1), stepping=True, turn_seconds=10)
    room.browse("Ana")
    assert (step(room), room.state.open_question.target) == (0, 0)


def test_a_guided_game_keeps_its_own_pace():
    assert not seated_at("literature")[1]["you"]["may_step"]


def test_beginning_a_claim_takes_back_a_step():
    room = at_a_table("Ana", preset="canadian-fish", stepping=True)
    room.do(room.table.step, "Ana", room.state.version)
    room.do(room.table.hold, "Ana")
    room.wait(HOUR)
    assert room.state.game.move_count == 0


def test_nobody_can_step_at_a_table_with_others():
    room = at_a_table("Ana", "Sam", first=2, stepping=True)
    assert not room.about("Ana")["you"]["may_step"]
    assert code_of(room.edit, "Ana", stepping.switch, True) == "not-allowed"
    assert code_of(step, room) == "not-allowed"
    room.wait(1)
    assert room.state.game.move_count > 0


@pytest.mark.parametrize("seat", [None, 3])
def test_stepping_ends_once_somebody_is_let_in(seat):
    room = at_a_table("Ana", stepping=True)
    waiting = room.edit(None, seating.join_queue, "Sam", {"name": "Sam"})
    room.wait(5)
    assert room.state.game.move_count == 0
    room.edit("Ana", seating.answer_queue, waiting, {"approve": True, "seat": seat})
    room.wait(5)
    assert room.state.game.move_count > 0


def test_a_pupil_cannot_keep_a_class_waiting():
    room = at_a_table("Ana")
    room.state.in_class = True
    assert code_of(room.edit, "Ana", stepping.switch, True) == "not-allowed"


@pytest.mark.parametrize(
    ("settings", "offered"),
    [
        ({"stepping": True}, True),
        ({"stepping": True, "hints": False}, False),
        ({"stepping": True, "first": 0}, False),
        ({}, False),
    ],
)
def test_checks_are_for_a_stepper_who_is_waiting(settings, offered):
    room = at_a_table("Ana", **settings)
    if offered:
        assert stepping.view_for_check(room.state, "Ana")[0].seat == 0
    else:
        assert code_of(stepping.view_for_check, room.state, "Ana") == "not-allowed"


@pytest.mark.parametrize(
    ("history", "sent"), [("all", 3), ("last-two", 2), ("last", 1), ("none", 1)]
)
def test_a_table_sends_only_the_asks_that_can_be_looked_at(history, sent):
    room = at_a_table(*"ABCD", first=0, history=history, hidden_counts=True)
    cards = ["AD", "2D", "AS"]
    for target, card in zip((1, 1, 3), cards, strict=True):
        room.move("A", Ask(target, card))
    view = room.table.teller.seen_from(0)["view"]
    for events in (view["events"], room.open("A")["events"]):
        assert [event["what"] for event in events if event["type"] == "ask"] == cards[-sent:]
    assert view["hand_sizes"] == [6, 1, 3, 2]  # programs count on them, hidden or not
