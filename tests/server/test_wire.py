"""What is sent has the shapes in `gofish.wire`, and travels over a socket or plain HTTP alike."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter

from gofish.wire.answers import Hinted, Mail, Remembered, Seen
from gofish.wire.game import GameRecord
from gofish.wire.review import Review
from gofish.wire.table import Catalogue
from tests.helpers import stacked
from tests.server.support import Client, Table, ok, refused, until

SEVENS = {"type": "ask", "target": 1, "what": "7"}


def conforms(shape, response):
    return TypeAdapter(shape).validate_python(ok(response), strict=True, extra="forbid")


@pytest.mark.parametrize("preset", ["little-fish", "literature"])
def test_answers_that_skip_fastapis_check_have_their_shapes(server, preset):
    settings = {"history": "all", "open_hands": True}
    rules = {"deck": "ace-to-seven"} if preset == "literature" else {}
    table = server.started("human", *["regular"] * 3, preset=preset, rules=rules, settings=settings)
    until(lambda: table.view()["turn"] == 0)
    assert conforms(Hinted, table.call("GET", "/hint", table.tokens[0]))["hint"]
    ok(table.call("PUT", "/seats/me/stand-in", table.tokens[0]))
    until(lambda: table.view()["over"])
    conforms(Remembered, table.call("GET", "/memory", table.tokens[0]))
    conforms(Seen, table.call("GET", "/view", table.tokens[0]))
    conforms(Catalogue, server.call("GET", "/catalogue"))
    record = conforms(GameRecord, table.call("GET", "/record"))
    conforms(Review, server.call("POST", "/review", **record))


def test_openapi_gives_every_json_answer_a_shape(server):
    paths = ok(server.call("GET", "/openapi.json"))["paths"]
    vague = [
        path
        for path, calls in paths.items()
        for call in calls.values()
        if call["responses"]["200"]["content"].get("application/json") == {"schema": {}}
    ]
    assert vague == []


def test_a_move_travels_on_the_socket_and_shares_its_id_with_http(server):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    page = table.page(table.tokens[0])
    for _ in range(2):
        page.send(type="move", id="a", version=1, move=SEVENS)
        page.sync()
    assert [each for each in page.texts if '"moved"' in each] == [
        '{"type":"moved","id":"a","version":2}'
    ] * 2
    assert (
        ok(table.move(0, SEVENS, id="a", version=1)) == {"version": 2} == {"version": table.version}
    )


@pytest.mark.parametrize(("seat", "code"), [(1, "not-your-turn"), (None, "no-token")])
def test_a_refused_move_leaves_the_socket_open(server, seat, code):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    page = table.page(table.tokens[seat])
    page.send(type="move", id=1, version=1, move=SEVENS)
    assert page.sync().parts.items() >= {"type": "refused", "id": 1, "code": code}.items()


def open_channel(table, token, **following):
    return conforms(Mail, table.call("POST", "/channels", token, **following or {"paced": False}))


def test_a_channel_carries_what_a_socket_would(server):
    table = server.dealt(stacked("7H 2C", "8S 3C"), "human", "regular", settings={"pace": "fast"})
    token = table.tokens[0]
    mail = open_channel(table, token, paced=True)
    path = f"/channels/{mail['channel']}"
    assert (mail["messages"][0]["state"]["hand"], table.seats[0]["online"]) == (["2C", "7H"], True)
    assert refused(table.call("GET", path)) == (404, "no-channel")

    def versions():
        messages = conforms(Mail, table.call("GET", path, token))["messages"]
        return [each["version"] for each in messages if "version" in each]

    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(until, versions)
        ok(table.move(0, SEVENS))
        assert waiting.result() == [2]
    ok(table.call("POST", path, token, type="shown", version=2))
    assert until(versions) == [3]
    ok(table.call("POST", "/leave", token))
    assert ok(table.call("GET", path, token))["messages"][-1]["code"] == "removed"
    assert refused(table.call("GET", path, token)) == (404, "no-channel")


def test_a_channel_that_nobody_reads_closes_and_frees_its_place(serve):
    server = serve(limits={"player_away_seconds": 0.05})
    table = server.seated("human", "human")
    assert refused(server.call("POST", "/tables/BBBBBB/channels", paced=True))[1] == "no-table"
    open_channel(table, table.tokens[0])
    until(lambda: not table.seats[0]["online"] and not len(server.parts.allowances.pages))


def test_no_timer_runs_against_a_phone_that_has_been_shut_out(serve):
    server = serve(lan=True)
    table = server.started("human", "human", settings={"turn_seconds": 600})
    phone = Client(f"http://127.0.0.2:{server.port}")
    server.closing.callback(phone.closing.close)
    Table(phone, table.code, None).page(table.tokens[0])
    page = table.page(table.tokens[1])
    assert page["clock"]
    ok(server.call("POST", "/server/lan", on=False))
    page.until(lambda page: page["clock"] is None)
