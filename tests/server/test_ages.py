"""A wrong date deletes nothing, and yet what is old expires on a computer that is seldom on."""

import asyncio
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from gofish.server.storage import ages, classes, database, photos
from gofish.server.storage.database import DATABASE, Store
from tests.pictures import plain
from tests.server.classes import Class
from tests.server.photos import CAT, with_photos
from tests.server.support import sql, until

HOUR, DAY, YEAR = 3600, 86400, 365 * 86400
TABLE, CLASS = 14 * DAY, 90 * DAY


class Computer:
    """Its two clocks, and a server's clock that is kept from run to run."""

    def __init__(self, monkeypatch):
        self.date, self.uptime, self.stamps = 1.8e9, 0.0, []
        clocks = SimpleNamespace(time=lambda: self.date, monotonic=lambda: self.uptime)
        monkeypatch.setattr(ages, "time", clocks)
        self.clock = ages.Clock(None, None)

    def store(self):
        self.stamps.append(self.clock.now())
        self.serve(1)
        return self.stamps[-1]

    def serve(self, seconds):
        self.date, self.uptime = self.date + seconds, self.uptime + seconds
        self.clock.now()

    def jump(self, seconds):
        self.date += seconds
        self.clock.now()

    def restart(self, seconds):
        note = self.clock.note(min(self.stamps))
        self.date, self.uptime = self.date + seconds, 0
        self.clock = ages.Clock(note, max(self.stamps))
        self.clock.now()

    def days_until_gone(self, stamp, lifetime, off=0, on=DAY):
        began = self.date
        while stamp >= self.clock.ago(lifetime):
            assert self.date < began + 3 * YEAR
            self.restart(off)
            self.serve(on)
        return round((self.date - began) / DAY)


@pytest.fixture
def computer(monkeypatch):
    return Computer(monkeypatch)


@pytest.fixture(params=["jump", "restart"])
def change_date(request, computer):
    return getattr(computer, request.param)


@pytest.mark.parametrize("seconds", [0, 2 * DAY, 15 * DAY, YEAR, -15 * DAY, -YEAR])
def test_a_table_has_its_two_weeks_whatever_the_date_does(computer, change_date, seconds):
    table = computer.store()
    change_date(seconds)
    assert computer.days_until_gone(table, TABLE) == 14


@pytest.mark.parametrize("seconds", [15 * DAY, YEAR, -15 * DAY, -25 * YEAR])
def test_a_date_that_is_put_right_leaves_no_trace(computer, change_date, seconds):
    before = computer.store()
    change_date(seconds)
    meanwhile = computer.store()
    computer.serve(3 * DAY)
    change_date(-seconds)
    assert computer.days_until_gone(before, CLASS) == 87
    assert computer.days_until_gone(meanwhile, CLASS) == 0


def test_one_wrong_date_doesnt_vouch_for_another(computer, change_date):
    table = computer.store()
    for seconds in (15 * DAY, YEAR):
        change_date(seconds)
        computer.serve(300)
    assert table >= computer.clock.ago(TABLE)


@pytest.mark.parametrize(
    ("off", "table_days", "class_days"),
    [(DAY - HOUR, 28, 104), (7 * DAY - HOUR, 28, 105), (30 * DAY - HOUR, 60, 120)],
    ids=["daily", "weekly", "monthly"],
)
def test_things_expire_on_a_computer_that_serves_an_hour_at_a_time(
    computer, off, table_days, class_days
):
    stamp = computer.store()
    assert computer.days_until_gone(stamp, TABLE, off, HOUR) == table_days
    assert computer.days_until_gone(stamp, CLASS, off, HOUR) == class_days - table_days


def test_a_date_that_was_set_back_for_good_doesnt_put_expiry_off(computer):
    stamp = computer.store()
    computer.jump(-YEAR)
    assert computer.days_until_gone(stamp, CLASS, 7 * DAY - HOUR, HOUR) == 105


def test_after_a_long_rest_only_what_is_used_again_is_kept(computer):
    unused = computer.store()
    computer.restart(YEAR)
    used = computer.store()
    assert computer.days_until_gone(unused, CLASS) == 14
    assert computer.days_until_gone(used, CLASS) == 76


def test_a_short_lifetime_has_a_short_trial(computer):
    photo = computer.store()
    computer.restart(DAY)
    assert photo >= computer.clock.ago(HOUR)
    computer.serve(HOUR)
    assert photo < computer.clock.ago(HOUR)


def kept(folder):
    names = ("tables", "classes", "photos")
    return [sql(folder, f"SELECT count(*) FROM {name}")[0][0] for name in names]


def test_a_server_keeps_everything_through_a_jump_and_deletes_it_once_the_date_has_held(
    serve, computer, monkeypatch
):
    sweeps, drop, look = [], photos.drop_unclaimed, classes.untouched_for

    async def dropped(store):
        await drop(store)
        sweeps.append("tables and photos")

    async def looked(*args):
        sweeps.append(await look(*args))
        return sweeps[-1]

    server = serve()
    server.table(), Class(server), with_photos(server, {CAT: plain()})
    monkeypatch.setattr(photos, "drop_unclaimed", dropped)
    monkeypatch.setattr(classes, "untouched_for", looked)
    computer.serve(1)
    computer.date += YEAR
    serve()
    until(lambda: "tables and photos" in sweeps and [] in sweeps)
    assert kept(server.folder) == [2, 1, 1]
    computer.serve(TABLE + 1)
    serve()
    until(lambda: kept(server.folder) == [0, 0, 0])


@pytest.mark.parametrize("age", [YEAR, -YEAR])
def test_a_released_databases_tables_have_two_weeks_at_any_date(computer, tmp_path, age):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db:
        db.executescript(f"{database._MIGRATIONS[0]} PRAGMA user_version = 1;")
    sql(tmp_path, "INSERT INTO tables VALUES ('BBBBBB', ?, 0, '')", computer.date - age)

    async def sweep_after(days):
        store = Store(tmp_path)
        computer.serve(days * DAY)
        gone = await store.expire(await store.ago(TABLE), (), 10)
        await store.close()
        return gone

    assert [asyncio.run(sweep_after(days)) for days in (0, 13, 2)] == [0, 0, 1]
