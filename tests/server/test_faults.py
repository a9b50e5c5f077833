"""Restarts, failing disks, failing bots and bad clients."""

import asyncio
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from gofish import Game, GoFishError, thinking
from gofish.server.live.workers import Worker
from gofish.server.network import connections
from gofish.server.refusal import Refusal
from gofish.server.storage.backup import back_up
from gofish.server.storage.database import (
    DATABASE,
    Store,
    save_deal,
    save_move,
    save_table,
)
from gofish.table import turn
from tests.helpers import stacked
from tests.server.support import Table, ok, refused, until

FIXTURES = Path(__file__).parent / "fixtures"


def at(server, table):
    """The same table and tokens, after a restart."""
    table.client = server
    return table


def database(folder):
    return closing(sqlite3.connect(folder / DATABASE, isolation_level=None))


def test_a_restart_keeps_seats_hands_and_the_ids_of_moves(serve):
    server = serve()
    lobby, table = server.seated("human", "human"), server.dealt(stacked("7H 2C", "7S 3C"))
    answer = ok(table.ask(0, 1, "7", id="once", version=1))
    before = [table.look(0), table.look(1), table.about(table.tokens[0])]
    server = serve()
    assert not server.parts.tables.in_use
    at(server, table)
    assert [table.look(0), table.look(1), table.about(table.tokens[0])] == before
    assert ok(table.ask(0, 1, "7", id="once", version=1)) == answer
    assert table.version == 2
    ok(at(server, lobby).call("POST", "/start", lobby.host))


def test_after_a_restart_bots_go_on_by_themselves_and_the_timer_waits_for_its_player(
    serve, monkeypatch
):
    server = serve()
    bots = server.started("regular", "regular", preset="little-fish", settings={"pace": "slow"})
    timed = server.started("human", "human", settings={"turn_seconds": 600})
    monkeypatch.setitem(turn._UNWATCHED_SECONDS, "slow", 0)
    server = serve()
    until(lambda: bots.code in server.parts.tables.in_use)
    until(lambda: server.model(bots).state.status == "over")
    assert at(server, timed).page(timed.tokens[1]).sync()["clock"] is None
    assert timed.page(timed.tokens[0]).until(lambda page: page["clock"])["clock"]["seconds"] == 600


def test_a_full_disk_acknowledges_nothing_that_it_didnt_store(serve):
    server = serve()
    table = server.started(*["human"] * 4, preset="literature")
    # SQLite then fails as it does on a full disk: the file can't grow.
    asyncio.run(server.parts.services.store.select("PRAGMA max_page_count = 1"))
    while True:
        seen = table.look(table.view()["turn"])
        move = seen["view"]["legal_moves"][-1]
        made = table.move(seen["view"]["seat"], move, id=f"{seen['version']:064}")
        if made.status_code != 200:
            break
    assert refused(made) == (503, "storage-failed")
    assert "disk is full" in made.json()["message"]
    assert table.look(seen["view"]["seat"]) == seen
    assert at(serve(), table).look(seen["view"]["seat"]) == seen
    ok(table.move(seen["view"]["seat"], move))


def test_a_table_waits_out_a_folder_that_has_gone_and_then_plays_on(serve, monkeypatch, tmp_path):
    monkeypatch.setattr("gofish.table.table._RETRY_SECONDS", 0.02)
    server = serve()
    table = server.dealt(stacked("7H 2C", "8S 3C"), "human", "regular", settings={"pace": "fast"})
    page = table.page(table.tokens[0], paced=True)
    ok(table.ask(0, 1, "7"))
    server.folder.rename(tmp_path / "away")
    assert refused(table.call("POST", "/leave", table.tokens[0])) == (503, "storage-failed")
    page.send(type="shown", version=2)
    page.until(lambda page: "storage failed" in page.notices[-1])
    assert (table.version, table.seats[0]["kind"]) == (2, "human")
    (tmp_path / "away").rename(server.folder)
    page.until(lambda page: page["version"] == 3)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET data = '{' WHERE code = ?",
        "UPDATE games SET deal = x'ff00' WHERE code = ?",
        "UPDATE moves SET move = replace(move, '\"seat\":0', '\"seat\":1') WHERE code = ?",
    ],
)
def test_a_damaged_game_doesnt_stop_the_others(serve, damage):
    server = serve()
    tables = [server.dealt(stacked("7H 2C", "7S 3C"), "human", "regular") for _ in range(2)]
    for table in tables:
        ok(table.ask(0, 1, "7"))
    with database(server.folder) as db:
        db.execute(damage, [tables[0].code])
    server = serve()
    assert refused(at(server, tables[0]).call("GET", "/view")) == (503, "damaged-table")
    ok(at(server, tables[1]).ask(0, 1, "2"))


def test_an_idle_table_expires(serve):
    server = serve()
    old, new = server.started("human", "human"), server.started("human", "human")
    with database(server.folder) as db:
        db.execute("UPDATE tables SET touched = touched - 15 * 86400 WHERE code = ?", [old.code])
        db.execute("UPDATE tables SET touched = touched - 13 * 86400 WHERE code = ?", [new.code])
        server = serve()
        until(lambda: db.execute("SELECT code FROM games").fetchall() == [(new.code,)])
    assert refused(at(server, old).call("GET", "/view")) == (404, "no-table")
    assert at(server, new).view(0)["hand"]


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:9000], lambda data: data[:-4096] + bytes(4096), lambda _: b"junk" * 999],
    ids=["cut-short", "a-page-wiped", "junk"],
)
def test_a_damaged_database_is_named_and_leaves_no_backup(tmp_path, spoil):
    asyncio.run(Store(tmp_path).close())
    (tmp_path / DATABASE).write_bytes(spoil((tmp_path / DATABASE).read_bytes()))
    with pytest.raises(GoFishError, match=f"{DATABASE} is damaged"):
        back_up(tmp_path, tmp_path / "copy")
    assert not list(tmp_path.glob("copy*"))


def test_a_backup_of_a_running_server_has_its_latest_move(serve, tmp_path):
    server = serve()
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    ok(table.ask(0, 1, "7"))
    back_up(server.folder, tmp_path / "copy")
    with pytest.raises(GoFishError, match="already exists"):
        back_up(server.folder, tmp_path / "copy")
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("SELECT count(*) FROM moves").fetchone() == (1,)


def test_a_database_of_schema_version_1_still_opens(serve, gofish_home):
    gofish_home.mkdir()
    with database(gofish_home) as db:
        db.executescript((FIXTURES / "schema-1.sql").read_text(encoding="utf-8"))
    table = Table(serve(limits={"expiry_days": 1e6}), "BCDFGH", "host-token")
    table.tokens |= {0: "ana-token", 1: "sam-token"}
    assert [(seat["name"], seat["wins"]) for seat in table.seats] == [("Ana", 1), ("Sam", 0)]
    assert table.page().notices[:2] == ["Ana sat down.", "Sam sat down."]
    assert [seat["host"] for seat in table.seats] == [True, False]
    assert Game.from_json(table.call("GET", "/record?game=1").text).winners == (0,)
    assert ok(table.ask(1, 0, "7", id="stored", version=0)) == {"version": table.version}
    assert table.play_on().view()["over"]
    ok(table.call("POST", "/rematch", table.host))


def test_a_newer_or_ruined_database_is_left_alone(serve, gofish_home):
    gofish_home.mkdir()
    with database(gofish_home) as db:
        db.execute("PRAGMA user_version = 999")
    with pytest.raises(GoFishError, match="newer Go Fish"):
        serve()
    (gofish_home / DATABASE).write_text("ruined " * 100)
    with pytest.raises(GoFishError, match="not a database"):
        serve()
    assert (gofish_home / DATABASE).read_text() == "ruined " * 100


class Broken:
    def __init__(self, choose):
        self.choose = choose


@pytest.mark.parametrize("choose", [lambda view: 1 / 0, lambda view: None, lambda view: "fish"])
def test_a_bot_that_fails_doesnt_hang_its_table(server, monkeypatch, caplog, choose):
    monkeypatch.setattr(thinking, "make_bot", lambda *args, **options: Broken(choose))
    table = server.started("regular", "regular", preset="little-fish")
    until(lambda: table.view()["over"])
    assert "The regular bot failed" in caplog.text


def test_a_worker_that_overruns_or_dies_is_replaced():
    async def try_worker(worker):
        first = await worker.run(os.getpid, seconds=30)
        with pytest.raises(Refusal) as overran:
            await worker.run(time.sleep, 60, seconds=0.05)
        assert overran.value.code == "busy"
        assert await worker.run(os.getpid, seconds=30) != first
        with pytest.raises(Refusal):
            await worker.run(os._exit, 1, seconds=30)

    with closing(Worker()) as worker:
        asyncio.run(try_worker(worker))


@pytest.mark.parametrize("junk", ["{", b"\x00", '{"type": "move"}', '{"type": "hello"}', "[" * 900])
def test_junk_on_a_socket_closes_only_that_socket(server, junk):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    good, bad = table.page(), table.page()
    bad.socket.send(junk)
    assert bad.error() == "bad-request"
    with pytest.raises(ConnectionClosed, match="4422"):
        bad.next()
    ok(table.ask(0, 1, "7"))
    assert good.sync()["version"] == 2


def test_an_oversized_message_closes_its_socket(server):
    page = server.table().page()
    page.socket.send("x" * 2000)
    with pytest.raises(ConnectionClosed, match="1009"):
        page.next()


def test_a_flood_of_messages_is_refused_and_a_flood_of_frames_is_cut_off(serve):
    table = serve(limits={"call_burst": 20, "call_rate": 1}).table()
    messages, frames = table.page(), table.page()
    with suppress(ConnectionClosed):
        for _ in range(30):
            messages.send(type="ping")
    assert messages.error() == "too-fast"
    frames.socket.socket.sendall(b"\x8a\x80\0\0\0\0" * 50_000)  # unasked pongs
    with pytest.raises(ConnectionClosed):
        frames.until(lambda page: False)
    assert table.page()["table"]["code"] == table.code


def test_a_silent_socket_is_dropped(serve):
    with pytest.raises(ConnectionClosed):
        serve(limits={"network_seconds": 0.05}).table().socket().next()


def test_a_page_that_stops_reading_is_dropped_and_holds_nobody_up(server, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", 3600)
    table = server.seated("human", "human")
    stuck = table.socket(max_queue=1)
    stuck.send(type="hello", token=table.tokens[1])
    until(lambda: table.seats[1]["online"])
    long = "long " * 20
    families = [
        {"id": f"{n}", "name": long, "cards": [{"id": f"{n}.{c}", "label": long} for c in range(6)]}
        for n in range(200)
    ]
    for number in range(200):
        ok(
            table.call(
                "PATCH", "", table.host, rules={"deck": {"name": f"{number}", "families": families}}
            )
        )
        if not table.seats[1]["online"]:
            break
    assert number < 199
    stuck.socket.socket.close()


def test_a_crowd_of_moves_is_stored_in_order_with_what_lies_between(tmp_path):
    async def store_together():
        store = Store(tmp_path)
        writes = []
        for code in ("A", "B"):
            writes += [save_table(code, "{}", False), save_deal(code, 1, "deal")]
            writes += [save_move(code, 1, n, None, f"{code}{n}") for n in range(150)]
        await asyncio.gather(*map(store.write, writes))
        games = [await store.game(code, 1) for code in ("A", "B")]
        await store.close()
        return [[move for _, move in game.moves] for game in games]

    assert asyncio.run(store_together()) == [[f"{c}{n}" for n in range(150)] for c in "AB"]
