"""A connection that the network dropped without a word keeps nobody out."""

import pytest

from gofish.server.limits import open_pages
from tests.server.support import ok, until

LIMITS = ["sockets", "sockets_per_address", "onlookers"]


@pytest.fixture(autouse=True)
def no_silence_on_a_slow_machine(monkeypatch):
    monkeypatch.setattr(open_pages, "_SILENT_SECONDS", 600)


def is_following(page):
    return page.sync()["type"] == "update"


@pytest.mark.parametrize("limit", LIMITS)
def test_a_page_takes_the_place_of_its_own_last_connection(serve, limit):
    table = serve(limits={limit: 2}).table()
    other, dead = table.page(page="other"), table.page(page="mine")
    assert is_following(table.page(page="mine"))
    assert dead.error() == "replaced"
    assert table.page(page="third")["type"] == "error"
    assert is_following(other)


def test_a_channel_and_a_socket_replace_each_other(serve):
    table = serve(limits={"sockets_per_address": 1}).table()
    dead = table.page(page="mine")
    channel = ok(table.call("POST", "/channels", page="mine"))["channel"]
    assert dead.error() == "replaced"
    assert is_following(table.page(page="mine"))
    (last,) = ok(table.call("GET", f"/channels/{channel}"))["messages"]
    assert last["code"] == "replaced"


def test_an_id_replaces_nobody_with_another_token(server):
    table = server.seated("human", "human")
    pages = [table.page(token, page="1") for token in table.tokens.values()]
    assert all(map(is_following, pages))


def test_a_seat_that_reconnects_is_never_shown_as_away(serve):
    table = serve(limits={"player_away_seconds": 0}).seated("human", "human")
    dead = table.page(table.tokens[1], page="mine")
    watching = table.page(table.tokens[0])
    table.page(table.tokens[1], page="mine")
    dead.error()
    until(lambda: len(table.client.model(table).presence.pages) == 2)
    assert not any('"online":false' in text for text in watching.sync().texts)


def test_at_the_limit_a_reloaded_page_takes_its_seats_old_place(serve):
    table = serve(limits={"sockets_per_address": 2}).seated("human", "human")
    other, dead = (table.page(table.tokens[seat], page=f"old {seat}") for seat in (0, 1))
    assert is_following(table.page(table.tokens[1], page="new"))
    assert dead.error() == "too-fast"
    assert is_following(other)


@pytest.mark.parametrize("limit", LIMITS)
def test_at_a_limit_the_longest_silent_page_gives_way_but_not_a_program(serve, monkeypatch, limit):
    monkeypatch.setattr(open_pages, "_SILENT_SECONDS", -1)
    table = serve(limits={limit: 3}).table()
    program, pinging, dead = table.page(), table.page(page="a"), table.page(page="b")
    pinging.sync()
    assert is_following(table.page(page="c"))
    assert dead.error() in ("too-fast", "server-full")
    assert is_following(program)
    assert is_following(pinging)


def test_sockets_that_never_say_hello_give_way_and_are_bounded(serve):
    table = serve(limits={"sockets_per_address": 2}).table()
    mute = [table.socket() for _ in range(2)]
    assert is_following(table.page())
    assert mute[0].error() == "too-fast"
