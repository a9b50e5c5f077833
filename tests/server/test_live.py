"""What sockets carry, and what a table does by itself: pacing, the timer and holds."""

import json
import time

import pytest

from gofish.table import turn
from tests.helpers import stacked
from tests.server.support import ok, refused, until

LOW_CLUBS = "2C 3C 4C 5C 6C 7C"


def claim(seat):
    return {"type": "claim", "family": "low-C", "holders": dict.fromkeys(LOW_CLUBS.split(), seat)}


def nothing_happens(table):
    version = table.version
    time.sleep(0.25)
    return table.version == version


def shorten_timer(server, table, seconds):
    """A real table's timer is at least three seconds, which is long for a test."""
    server.model(table).state.chosen |= {"turn_seconds": seconds}


def timed(server, game, seconds):
    table = server.seated(*["human"] * game.players, record=game.to_json())
    shorten_timer(server, table, seconds)
    return table


def test_after_the_snapshot_a_socket_carries_only_what_is_new(server):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    table.page(table.tokens[0])
    page = table.page(table.tokens[1])
    parts = {"table", "you", "rules", "notices", "version", "events", "state", "clock"}
    assert page.parts.keys() == {"type", "snapshot", *parts}
    ok(table.ask(0, 1, "7"))
    update = page.next()
    assert update.keys() == {"type", "version", "events", "state"}
    (event,) = update["events"]
    assert event["lines"][0]["text"] == "Sam, do you have any sevens?"
    assert update["state"]["hand"] == ["3C"]


def test_a_page_that_reconnects_gets_the_events_that_it_missed(server):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    ok(table.ask(0, 1, "7"))
    for since, indexes in [((1, 2), [2]), ((1, 3), []), ((1, 99), []), ((5, 2), [0, 1, 2])]:
        page = table.page(table.tokens[1], since={"game": since[0], "events": since[1]})
        assert [event["index"] for event in page.events] == indexes
    ok(table.ask(0, 1, "2"))
    assert page.sync().events[3]["type"] == "ask"


def test_under_history_last_nothing_older_than_the_latest_ask_is_sent(server):
    table = server.dealt(stacked("7H 2C", "7S 3C"), settings={"history": "last"})
    ok(table.ask(0, 1, "7"))
    ok(table.ask(0, 1, "2"))
    for seat in (0, None):
        page = table.page(table.tokens[seat], since={"game": 1, "events": 0})
        for events in (page.events, table.view(seat)["events"]):
            assert [event["index"] for event in events] == [3, 4]


def test_silent_mode_words_only_the_asks(server):
    table = server.dealt(stacked("7H 2C", "8S 3C"), settings={"silent": True})
    ok(table.ask(0, 1, "7"))
    assert {event["type"] for event in table.page().events if event["lines"]} == {"ask"}


def test_open_hands_are_for_seated_people_only(server):
    table = server.dealt(stacked("7H 2C", "8S 3C"), settings={"open_hands": True})
    hands = [["2C", "7H"], ["3C", "8S"]]
    assert table.page(table.tokens[1])["state"]["hands"] == table.look(0)["hands"] == hands
    for token in (None, table.host):
        page = table.page(token)
        assert page["state"]["hands"] is None
        assert "Hands are open" in page.notices[-1]
        assert "hands" not in ok(table.call("GET", "/view", token))


def test_everyone_sees_who_is_online(server):
    table = server.seated("human", "human")
    ana, sam = table.page(table.tokens[0]), table.page(table.tokens[1])
    ana.until(lambda page: page["table"]["seats"][1]["online"])
    sam.close()
    ana.until(lambda page: not page["table"]["seats"][1]["online"])
    assert "rules" not in json.loads(ana.texts[-1])


def test_a_bot_waits_until_every_seated_page_has_shown_the_last_move(server):
    game = stacked("7H 2C", "8S 3C", "9D 4C", pond="KC KD")
    table = server.dealt(game, "human", "regular", "human", settings={"pace": "fast"})
    ana, sam = (table.page(table.tokens[seat], paced=True) for seat in (0, 2))
    table.page(paced=True)  # an onlooker that never reports
    ok(table.ask(0, 1, "7"))
    ana.send(type="shown", version=2)
    sam.send(type="shown", version=1)
    assert nothing_happens(table)
    sam.send(type="shown", version=2)
    assert ana.until(lambda page: page["version"] == 3).events[-2]["seat"] == 1


def test_a_page_that_falls_behind_doesnt_stop_the_table(serve, monkeypatch):
    monkeypatch.setitem(turn._UNWATCHED_SECONDS, "normal", 0)
    table = serve(limits={"page_seconds": 0.1}).seated("regular", "regular", preset="little-fish")
    page = table.page(table.host, paced=True)
    ok(table.call("POST", "/start", table.host))
    assert page.until(lambda page: page["state"] and page["state"]["over"])["state"]["winners"]


def test_bots_dont_race_ahead_while_a_page_reloads(server):
    table = server.seated("regular", "human")
    page = table.page(table.tokens[1], paced=True)
    until(lambda: server.model(table).state.followed)
    page.close()
    until(lambda: not table.seats[1]["online"])
    ok(table.call("POST", "/start", table.host))
    assert nothing_happens(table)


def test_there_is_no_timer_by_default(server):
    table = server.started("human", "human")
    assert table.page().sync()["clock"] is None


def test_the_timer_starts_once_the_turn_has_been_shown(server):
    table = server.seated("human", "human", settings={"turn_seconds": 500})
    page = table.page(table.tokens[0], paced=True)
    ok(table.call("POST", "/start", table.host))
    assert page.sync()["clock"] is None
    page.send(type="shown", version=1)
    clock = page.until(lambda page: page["clock"])["clock"]
    assert clock.items() >= {"kind": "turn", "seat": 0, "seconds": 500}.items()


def test_when_time_runs_out_an_ask_is_made_and_marked(server):
    table = timed(server, stacked("7H 7C", "7S 7D", ending="first-out"), 1)
    page = table.page()
    ok(table.call("POST", "/start", table.host))
    ask = page.until(lambda page: page["version"] == 2).events[2]
    assert (ask["timeout"], ask["lines"][0]["text"]) == (True, "Ana ran out of time.")
    assert table.view()["events"][2]["timeout"]
    assert table.call("GET", "/record").json()["moves"][0]["meta"] == {"timeout": True}


@pytest.fixture
def teams(server):
    return server.dealt(stacked("2D", LOW_CLUBS, "", "", preset="canadian-fish"))


def test_a_hold_is_public_and_stops_others_until_the_claim_is_made(teams):
    onlooker = teams.page()
    ok(teams.call("POST", "/hold", teams.tokens[1]))
    assert onlooker.sync()["clock"].items() >= {"kind": "hold", "seat": 1}.items()
    assert refused(teams.ask(0, 1, "3D")) == (409, "held")
    assert refused(teams.call("POST", "/hold", teams.tokens[2])) == (409, "held")
    ok(teams.call("DELETE", "/hold", teams.tokens[2]))
    assert onlooker.sync()["clock"]
    ok(teams.move(1, claim(1)))
    assert onlooker.sync()["clock"] is None
    ok(teams.ask(0, 1, "3D"))


def test_a_hold_ends_when_its_player_leaves(teams):
    onlooker = teams.page()
    ok(teams.call("POST", "/hold", teams.tokens[2]))
    assert onlooker.sync()["clock"]
    ok(teams.call("POST", "/leave", teams.tokens[2]))
    onlooker.until(lambda page: page["clock"] is None)


def test_a_hold_stops_bots(server):
    game = stacked("2D", LOW_CLUBS, "", "", preset="canadian-fish")
    seats = "regular", "human", "regular", "regular"
    table = server.dealt(game, *seats, settings={"pace": "fast"})
    page = table.page(table.tokens[1], paced=True)
    ok(table.call("POST", "/hold", table.tokens[1]))
    page.send(type="shown", version=table.version)
    assert nothing_happens(table)
    held_at = table.version
    ok(table.call("DELETE", "/hold", table.tokens[1]))
    page.until(lambda page: page["version"] > held_at)
    ok(table.call("POST", "/lobby", table.host))


def test_a_hold_runs_out_and_cant_be_renewed_before_the_next_move(serve):
    server = serve(limits={"hold_seconds": 0.1})
    table = server.dealt(stacked("2D", LOW_CLUBS, "", "", preset="canadian-fish"))
    page = table.page()
    ok(table.call("POST", "/hold", table.tokens[1]))
    page.until(lambda page: page["clock"]).until(lambda page: page["clock"] is None)
    assert refused(table.call("POST", "/hold", table.tokens[1])) == (409, "hold-used")
    ok(table.ask(0, 1, "3D"))
    ok(table.call("POST", "/hold", table.tokens[1]))


def test_only_one_who_may_claim_holds_the_table(server):
    table = server.started(*["human"] * 4, preset="literature")
    assert refused(table.call("POST", "/hold", table.tokens[1])) == (422, "cannot-claim")
    ok(table.call("POST", "/hold", table.tokens[0]))


def test_a_message_of_the_wrong_shape_is_told_its_field(server):
    table = server.started("human", "human")
    page = table.page(table.tokens[0])
    page.send(type="move", id=[], version=1, move={})
    page.until(lambda page: page["type"] == "error")
    assert page["message"].startswith("The request's 'id' is wrong.")
