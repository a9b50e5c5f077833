"""A class and its tables, driven with a number for a clock."""

import json
from contextlib import suppress
from random import Random

import pytest

from gofish.engine.errors import GoFishError
from gofish.engine.presets import PRESETS
from gofish.engine.rules import Rules
from gofish.table import dealing, seating, transfers
from gofish.table.classes import joining, teaching
from gofish.table.classes.classroom import Direct, StoreClass
from gofish.table.classes.report import Made, class_report, games_in_play
from gofish.table.recall.attempts import Attempt
from gofish.text.messages import ENGLISH, best_language
from tests.table.recalling import CAT, pets
from tests.table.school import TEACHER, Killed, School, game_of

THREE = ("Ana", "Sam", "Lee")


def names(count):
    return [f"P{n}" for n in range(count)]


def refusal(call, *args):
    with pytest.raises(GoFishError) as caught:
        call(*args)
    return caught.value.code


def started(*pupils, **choices):
    school = School(*pupils, **choices)
    school.teach(teaching.start)
    return school


def seated(*groups, **choices):
    school = School(*(name for group in groups for name in group), automatic=False, **choices)
    for number, group in enumerate(groups, 1):
        for name in group:
            school.seat(name, number)
    school.teach(teaching.start)
    return school


@pytest.mark.parametrize(
    ("pupils", "sizes"), [(1, [1]), (5, [3, 2]), (28, [4] * 7), (29, [4] * 5 + [3] * 3)]
)
def test_pupils_are_spread_evenly_and_bots_take_the_odd_places(pupils, sizes):
    tables = started(*names(pupils), game=game_of(*["human"] * 4)).tables.values()
    assert [len(seats) - seats.count(None) for seats in tables] == sizes
    assert {len(seats) for seats in tables} == {4}
    assert {name for seats in tables for name in seats} - {None} == set(names(pupils))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_is_dealt_and_scored_as_it_stands(preset):
    size = Rules.preset(preset).usual_players
    school = started(*THREE, game=game_of(*["human"] * size, preset=preset))
    school.play(1, moves=3)
    scores = list(school.rooms[1].state.game.scores)
    school.teach(teaching.end)
    assert [game["scores"] for game in school.live["games"]] == [scores]


def test_two_pupils_with_one_name_are_told_apart_and_a_join_sent_twice_counts_once():
    school = School("Ana")
    for _ in range(2):
        school.edit(None, joining.join, "other", " ana ")
    assert [each["name"] for each in school.live["pupils"]] == ["Ana", "ana 2"]


def test_made_up_names_ignore_what_was_typed_and_are_in_the_pupils_language():
    school = School(made_up_names=True)
    for name in names(20):
        school.edit(None, joining.join, name, name, best_language("fr"))
    given = {each["name"] for each in school.live["pupils"]}
    assert len(given - set(names(20))) == 20
    assert "Renard" in given


def test_only_the_teacher_leads_the_class_and_its_tables():
    school = started(*THREE)
    sam = school.id_of("Sam")
    commands = [
        *([each] for each in (teaching.start, teaching.pause, teaching.end, teaching.regroup)),
        [teaching.next_lesson],
        [teaching.change, {"minutes": 1}],
        [teaching.deal_again, 1, 1],
        [teaching.change_pupil, sam, {"name": "X"}],
        [teaching.remove, sam],
        [joining.answer_comeback, 1, True],
    ]
    for key, code in [("Ana", "not-allowed"), (None, "no-token"), ("guess", "bad-token")]:
        assert {refusal(school.edit, key, *command) for command in commands} == {code}
    at_table = [
        [seating.remove, 1],
        [seating.leave],
        [seating.stand_in, None],
        [seating.join_queue, "new", {"name": "X"}],
        [transfers.ask, "new", 1],
        [dealing.to_lobby],
    ]
    for key in (*THREE, None):
        assert {refusal(school.rooms[1].edit, key, *each) for each in at_table} == {"not-allowed"}


def test_a_latecomer_takes_a_bots_seat_or_else_gets_a_new_table():
    school = started("Ana", "Sam")
    school.play(1, moves=2)
    hand = school.rooms[1].state.game.view(2).hand
    school.join("Lee", "Kim", "Joe")
    assert school.tables == {1: ["Ana", "Sam", "Lee"], 2: ["Kim", "Joe", None]}
    assert school.rooms[1].open("Lee")["state"]["hand"] == list(hand)


def test_a_pupil_is_always_told_what_they_wait_for():
    school, told = School(*THREE, "Kim", automatic=False), []

    def note():
        told.append(school.place("Kim")["waiting_for"])

    note()
    for name in THREE:
        school.seat(name, 1)
    steps = [
        lambda: school.teach(teaching.start),
        lambda: school.seat("Kim", 1),
        lambda: school.teach(teaching.deal_again, 1, 1),
        lambda: school.teach(teaching.end),
        lambda: school.teach(teaching.next_lesson),
    ]
    for step in steps:
        school.roused.clear()
        school.open("Kim")
        step()
        note()
        assert "Kim" in school.roused
    assert told == ["start", "table", "next-game", None, "next-lesson", "start"]


def test_nobody_who_is_moved_sees_two_hands_or_a_classmates():
    school = seated(["Ana", "Sam"], ["Lee", "Kim", "Joe"])
    school.seat("Ana", 2)
    assert school.tables == {1: [None, "Sam", None], 2: ["Lee", "Kim", "Joe"]}
    school.seat("Lee", 1)
    school.seat("Kim", 1)
    assert school.tables == {1: [None, "Sam", "Lee"], 2: [None, None, "Joe"]}
    school.seat("Ana", 1)
    assert school.tables[1] == ["Ana", "Sam", "Lee"]


def test_a_bot_stands_in_while_a_device_sleeps_unless_the_whole_table_is_away():
    school = started("Ana", "Sam")
    school.sleep("Ana")
    school.wait(11)
    assert [each["here"] for each in school.live["pupils"]] == [False, True]
    assert school.rooms[1].column("stand_in") == [None] * 3
    school.wait(20)
    assert {seat["name"] for seat in school.rooms[1].seats if seat["stand_in"]} == {"Ana"}
    school.open("Ana")
    assert school.rooms[1].column("stand_in") == [None] * 3
    for name in ("Ana", "Sam"):
        school.sleep(name)
    school.wait(600)
    assert school.rooms[1].column("stand_in") == [None] * 3
    assert school.wake_at is None


def test_a_place_moves_to_another_device_only_when_the_teacher_allows_it():
    school = started(*THREE)
    room, ana = school.rooms[1], school.id_of("Ana")
    screen = room.open("Ana")
    school.sleep("Ana")
    for key in ("spare", "prankster"):
        school.edit(None, joining.ask_to_come_back, key, ana)
    school.wait(3600)
    assert set(school.about("spare")) & {"pupil", "teacher"} == set()
    assert refusal(room.about, "spare") == "bad-token"
    asked = school.about("spare")["comeback"]
    assert asked in school.live["comebacks"]
    assert len({each["check"] for each in school.live["comebacks"]}) == 2
    school.teach(joining.answer_comeback, asked["id"], True)
    assert room.open("spare")["state"]["hand"] == screen["state"]["hand"]
    assert screen["code"] == refusal(school.about, "Ana") == "seat-moved"
    assert refusal(school.about, "prankster") == "transfer-refused"
    assert school.live["comebacks"] == []


def test_renaming_and_removing_reach_the_table_and_a_closed_class_keeps_a_pupil_out():
    school = seated(THREE)
    screen = school.rooms[1].open("Sam")
    school.teach(teaching.change_pupil, school.id_of("Ana"), {"name": "Anna"})
    school.teach(teaching.remove, school.id_of("Sam"))
    assert school.rooms[1].column("name") == ["Anna", "Finn", "Lee"]
    assert screen["code"] == refusal(school.about, "Sam") == "removed"
    school.teach(teaching.change, {"open": False})
    assert refusal(school.join, "Sam again") == "class-closed"


def test_a_pause_stops_moves_bots_the_turn_timer_and_the_lessons_clock():
    game = game_of("human", "regular", settings={"turn_seconds": 5})
    school = started("Ana", game=game, minutes=10)
    room = school.rooms[1]
    room.open("Ana")
    school.wait(60)
    school.teach(teaching.pause)
    version, move = room.state.version, room.state.game.view(0).legal_moves[0]
    assert refusal(room.move, "Ana", move) == "paused"
    room.wait(3600)
    school.wait(3600)
    assert (room.state.version, school.about()["seconds_left"]) == (version, 540)
    school.teach(teaching.start)
    room.wait(6)
    assert room.state.version > version


def test_the_time_limit_outlasts_a_restart_and_scores_games_as_they_stand():
    school = seated(THREE, minutes=10)
    school.play(1, moves=12)
    scores = school.rooms[1].state.game.scores
    assert (max(scores) > 0, school.rooms[1].state.status) == (True, "playing")
    school.wait(400)
    assert refusal(school.teach, teaching.change, {"minutes": 5}) == "time-passed"
    school.restart()
    school.wait(199)
    assert school.state.stage == "playing"
    school.wait(1)
    assert (school.state.stage, school.tables) == ("ended", {})
    tallies = [(each["games"], each["wins"], each["points"]) for each in school.live["pupils"]]
    assert tallies == [(1, score == max(scores), score) for score in scores]
    assert school.about()["roll"] == []


def test_a_table_that_finishes_plays_again_by_the_latest_rules():
    school = seated(THREE, ["Kim"])
    school.teach(teaching.change, {}, game_of("human", "human", preset="little-fish"))
    assert school.rooms[1].state.preset == "kids"
    school.play(1)
    school.wait(14)
    assert [table["status"] for table in school.live["tables"]] == ["over", "playing"]
    school.wait(1)
    assert [(table["game"], table["played"]) for table in school.live["tables"]] == [(2, 1), (1, 0)]
    assert (school.rooms[1].state.preset, school.tables[1]) == ("little-fish", list(THREE))


def test_the_live_view_says_who_is_stuck_and_holds_no_card_or_key():
    school = seated(THREE, game=game_of(*["human"] * 3, settings={"open_hands": True}))
    school.wait(45)
    assert [seat["stuck"] for seat in school.live["tables"][0]["seats"]] == [True, False, False]
    school.play(1, moves=1)
    assert not any(seat["stuck"] for seat in school.live["tables"][0]["seats"])
    told = json.dumps(school.about(TEACHER) | {"teacher": list(school.live.values())})
    assert [card for card in school.state.game.rules.cards if f'"{card}"' in told] == []
    assert told.count(TEACHER) == 1  # the part's own name


def test_whoever_leaves_a_question_unanswered_is_on_turn_and_stuck_before_it_lapses():
    game = game_of("human", "human", record=pets().to_json(), preset=None, settings={"recall": {}})
    school = seated(["Léa", "Hugo"], game=game)
    room = school.rooms[1]
    room.open("Hugo", answers=True)
    body = {"version": room.state.version, "target": 1, "family": CAT, "word": "le chat"}
    room.do(room.table.recall, "Léa", body, ENGLISH)
    school.do(school.classroom.wake)

    def marks_after(seconds):
        school.wait(seconds)
        return [(seat["on_turn"], seat["stuck"]) for seat in school.live["tables"][0]["seats"]]

    assert marks_after(22) == [(False, False), (True, False)]
    assert marks_after(1) == [(False, False), (True, True)]


def test_a_place_that_is_given_up_is_away_at_once_until_its_pupil_comes_back():
    school = started(*THREE)
    school.join("Zoé")
    zoe = school.id_of("Zoé")
    school.edit("Zoé", joining.give_up)
    school.join("Kim")
    school.teach(teaching.regroup)
    assert {name for seats in school.tables.values() for name in seats} == {*THREE, "Kim", None}
    assert [each["name"] for each in school.live["pupils"] if not each["here"]] == ["Zoé"]
    assert refusal(school.about, "Zoé") == "bad-token"
    school.edit(None, joining.ask_to_come_back, "own", zoe)
    school.teach(joining.answer_comeback, school.live["comebacks"][0]["id"], True)
    assert school.room_of("own").state.player(zoe).name == "Zoé"


def test_a_pupil_on_the_way_to_their_table_is_not_called_away():
    school = seated(THREE)
    ana = school.rooms[1].open("Ana")
    assert [seat["online"] for seat in ana["table"]["seats"]] == [True, True, True]
    school.sleep("Lee")
    school.do(school.classroom.wake)
    school.wait(10)
    assert [seat["online"] for seat in ana["table"]["seats"]] == [True, True, False]


def test_a_move_rouses_the_teacher_alone():
    school = started(*names(6))
    for key in (TEACHER, *names(6)):
        school.open(key)
    school.roused.clear()
    school.play(1, moves=5)
    assert school.roused == {TEACHER}


def test_a_change_that_cant_be_stored_is_refused_and_a_table_that_cant_is_tried_again():
    school = School(*THREE)
    school.fails = StoreClass
    assert refusal(school.teach, teaching.start) == "storage-failed"
    assert school.state.stage == "waiting"
    school.fails = Direct
    school.teach(teaching.start)
    assert (school.live["trouble"], school.tables) == ("The disk is full.", {})
    school.fails = None
    school.wait(2)
    assert (school.live["trouble"], len(school.tables)) == (None, 1)


@pytest.mark.parametrize("command", [teaching.regroup, teaching.end])
@pytest.mark.parametrize("effects", range(4))
def test_a_kill_after_any_effect_neither_loses_nor_doubles_a_game(command, effects):
    school = started(*names(9))
    for number in school.tables:
        school.play(number, moves=4)
    school.effects_left = effects
    with pytest.raises(Killed):
        school.teach(command)
    for _ in range(2):
        school.restart()
    assert [each["games"] for each in school.live["pupils"]] == [1] * 9
    deals = {room.state.deals for room in school.rooms.values()}
    assert deals == ({2} if command is teaching.regroup else {1})


@pytest.mark.parametrize("seed", range(8))
def test_whatever_happens_tables_match_the_class_and_no_hand_is_seen_twice(seed):
    rng, school = Random(seed), started(*names(5), minutes=30)
    seen, counted = {}, set()

    def anyone():
        return rng.choice(school.state.everyone)

    def swap():
        key = f"device {rng.random()}"
        school.edit(None, joining.ask_to_come_back, key, anyone().id)
        school.teach(joining.answer_comeback, school.state.comeback_with(key).id, True)
        school.open(key)

    def change():
        layout = ["human"] * rng.choice([2, 4]) + ["gentle"] * rng.choice([0, 2])
        game = game_of(*layout, preset=rng.choice(["kids", "classic"]))
        school.teach(teaching.change, {"automatic": rng.random() < 0.7}, game)

    lesson = (teaching.pause, teaching.regroup, teaching.end, teaching.next_lesson)
    steps = [
        *(swap, change),
        lambda: school.join(f"N{rng.getrandbits(20)}"),
        lambda: school.teach(teaching.change_pupil, anyone().id, {"table": rng.randint(1, 3)}),
        lambda: school.teach(teaching.remove, anyone().id) if rng.random() < 0.3 else None,
        lambda: school.teach(rng.choice(lesson)),
        lambda: school.teach(teaching.start),
        lambda: school.sleep(anyone().key),
        lambda: school.open(anyone().key),
        lambda: school.wait(rng.choice([5, 40])),
        lambda: school.play(rng.choice(list(school.rooms)), 4) if not paused() else None,
    ]

    def paused():
        return school.state.stage == "paused"

    for _ in range(80):
        school.effects_left = rng.randrange(3) if rng.random() < 0.1 else None
        try:
            with suppress(GoFishError):
                rng.choice(steps)()
        except Killed:
            school.restart()
        school.effects_left = None
        results = set()
        for number, room in school.rooms.items():
            table = room.state
            results |= {(number, each) for each in table.lead.results}
            assert len({each.game for each in table.lead.results}) == len(table.lead.results)
            for person in table.people:
                pupil, seat = school.state.pupil(person.id), table.seat_of(person.id)
                assert (pupil.table, pupil.key, pupil.name) == (number, person.key, person.name)
                assert school.state.under_way
                assert seen.setdefault((number, table.deals, "seat", seat), pupil.id) == pupil.id
                assert seen.setdefault((number, table.deals, "pupil", pupil.id), seat) == seat
        assert results >= counted
        counted = results


def test_the_report_follows_a_pupil_across_tables_lessons_and_a_new_name():
    school = started("Sam", "Ana", "Prank", "Gone", title="7B")
    school.wait(100)
    for command in (teaching.end, teaching.next_lesson, teaching.start):
        school.teach(command)
    ids = {key: school.id_of(key) for key in school.pages}
    school.teach(teaching.change_pupil, ids["Sam"], {"name": "Samir"})
    for key in ("Prank", "Gone"):
        school.teach(teaching.remove, ids[key])
    tries = [(10, "Sam", 1, False), (20, "Gone", 1, True), (110, "Sam", 2, True)]
    attempts = [
        Made(time, 1, Attempt(ids[key], key, game, 1, "ask", "7", "chat", "cat", right))
        for time, key, game, right in tries
    ]

    def figures(lesson):
        in_play = games_in_play(school.classroom.tables)
        pupils = class_report(school.state, attempts, {}, in_play, lesson)["pupils"]
        return [(each["name"], each["tries"], each["right_first"]) for each in pupils]

    assert figures(2) == [("Ana", 0, 0), ("Samir", 0, 0)]
    school.teach(teaching.end)
    assert figures(None) == [("Ana", 0, 0), ("Gone", 1, 1), ("Samir", 2, 0)]
    assert figures(1) == [("Ana", 0, 0), ("Gone", 1, 1), ("Samir", 1, 0)]
    assert figures(2) == [("Ana", 0, 0), ("Samir", 1, 1)]
    assert class_report(school.state, [], {}, {})["title"] == "7B"
