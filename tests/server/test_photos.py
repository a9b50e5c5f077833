"""A photo is stored once, goes only to its tables' guests, and lasts no longer than they do."""

import sqlite3
from contextlib import closing

import pytest

from gofish.decks.photos.packing import packed
from gofish.server.storage import database, photos
from tests import pictures
from tests.pictures import BLUE, RED, plain
from tests.server.photos import CAT, DOG, deck_of, served, upload, with_photos
from tests.server.support import ok, refused, sql, until


def stored(server):
    return sql(server.folder, "SELECT count(*) FROM photos")[0][0]


def test_guests_get_all_the_photos_cleaned_and_updates_carry_none(server):
    wanted = with_photos(server, {CAT: pictures.from_a_phone(), DOG: plain(BLUE)})
    table = server.started("human", "human", **wanted)
    page = table.page(table.tokens[0])
    table.play_on()
    assert not any("/9j/" in text for text in page.sync().texts)
    assert set(served(table)) == {CAT, DOG}
    pictures.assert_upright_and_bare(served(table)[CAT])

    answer = table.call("GET", "/photos")
    assert "private" in answer.headers["cache-control"]
    again = server.http.get(answer.url, headers={"If-None-Match": answer.headers["etag"]})
    assert again.status_code == 304


def test_knowing_a_photos_id_neither_fetches_it_nor_replaces_it(server):
    table = server.table(**with_photos(server, {CAT: plain(RED)}))
    assert served(server.table(rules={"deck": deck_of(CAT)})) == {}
    other = server.table(**with_photos(server, {CAT: plain(BLUE)}))
    assert pictures.is_near(pictures.colour_of(served(table)[CAT]), RED)
    assert pictures.is_near(pictures.colour_of(served(other)[CAT]), BLUE)
    assert refused(server.call("GET", "/tables/BBBBBB/photos")) == (404, "no-table")


def test_a_class_shares_one_copy_through_a_restart_until_its_last_table_goes(serve):
    server = serve()
    wanted = with_photos(server, {CAT: plain(RED), DOG: plain(BLUE)})
    tables = ok(server.call("POST", "/classes", count=3, **wanted))["tables"]
    server.table(**with_photos(server, {"e" * 32: plain(RED)}))
    assert stored(server) == 2
    last = tables[0]["code"]
    sql(server.folder, f"UPDATE tables SET touched = 0 WHERE code != '{last}'")

    server = serve()
    until(lambda: sql(server.folder, "SELECT code FROM tables") == [(last,)])
    assert set(ok(server.call("GET", f"/tables/{last}/photos"))["photos"]) == {CAT, DOG}
    sql(server.folder, "UPDATE tables SET touched = 0")
    server = serve()
    until(lambda: stored(server) == 0)


def test_a_change_of_deck_keeps_only_the_photos_that_a_review_may_need(serve):
    server = serve()
    table = server.seated("human", "human", **with_photos(server, {CAT: plain(RED)}))
    change = with_photos(server, {DOG: plain(BLUE)})
    assert refused(table.call("PATCH", "", table.tokens[1], **change))[0] == 403
    assert set(served(table)) == {CAT}
    ok(table.call("PATCH", "", table.host, **change))
    assert (set(served(table)), stored(server)) == ({DOG}, 1)

    ok(table.call("POST", "/start", table.host))
    ok(table.play_on().call("POST", "/lobby", table.host))
    ok(table.call("PATCH", "", table.host, rules={"deck": "animals"}))
    assert set(served(table)) == {DOG}


def test_what_no_table_claims_is_dropped_and_its_receipt_refused(serve, monkeypatch):
    server = serve()
    wanted = with_photos(server, {CAT: plain(RED)})
    server.table(**with_photos(server, {DOG: plain(BLUE)}))
    monkeypatch.setattr(photos, "_UNCLAIMED_SECONDS", -1)
    server = serve()
    until(lambda: stored(server) == 1)
    assert refused(server.call("POST", "/tables", **wanted)) == (422, "no-photo")


@pytest.mark.parametrize(
    "data",
    [pictures.SVG, b"https://pictures.test/a.jpg", pictures.jpeg_bomb(), plain()[:200]],
    ids=["svg", "link", "bomb", "cut short"],
)
def test_a_bad_upload_is_refused_whole(server, data):
    before = stored(server)
    assert refused(upload(server, {CAT: plain((1, 2, 3)), DOG: data})) == (422, "bad-photo")
    assert stored(server) == before


def test_photos_inside_a_setups_deck_are_not_dropped_in_silence(server):
    deck = deck_of(CAT) | {"photos": packed({CAT: plain()})}
    assert "POST /api/photos" in server.call("POST", "/tables", rules={"deck": deck}).text


def test_photos_cant_crowd_games_off_the_disk(serve):
    server = serve(limits={"photos_mb": 0.0001})
    assert refused(upload(server, {CAT: plain()})) == (503, "server-full")
    server.started("human", "regular")


def test_uploads_that_use_up_their_allowance_leave_enough_to_open_the_table(serve):
    server = serve(limits={"costly_burst": 1, "costly_rate": 1e-6, "costly_per_address": 1})
    heavy = {CAT: plain() + bytes(20_000)}
    wanted = with_photos(server, heavy)
    assert refused(upload(server, heavy)) == (429, "too-fast")
    wanted["rules"]["deck"]["padding"] = "x" * 20_000
    assert set(served(server.table(**wanted))) == {CAT}


def test_only_the_hosting_computer_has_pictures_converted(server, shared_server):
    heic = pictures.from_a_phone("HEIF")
    pictures.assert_upright_and_bare(server.http.post("/api/photos/convert", content=heic).content)
    phone = shared_server.elsewhere("127.0.0.3")
    assert refused(phone.http.post("/api/photos/convert", content=heic)) == (403, "not-allowed")


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_database_takes_photos(serve, gofish_home, version):
    gofish_home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(gofish_home / database.DATABASE)) as db:
        script = "".join(database._MIGRATIONS[:version])
        db.executescript(f"{script} PRAGMA user_version = {version};")
    server = serve()
    assert set(served(server.table(**with_photos(server, {CAT: plain()})))) == {CAT}
