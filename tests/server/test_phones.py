"""The choice to let phones join outlasts a restart, for as long as it matters."""

from ipaddress import ip_network

import pytest

from gofish.server import run
from gofish.server.network import lan
from tests.server.process import ServerProcess
from tests.server.support import Client, Table, ok, refused, sql, until

HOUR = 3600


@pytest.fixture(autouse=True)
def quick_checks(monkeypatch):
    monkeypatch.setattr(run, "_NETWORK_CHECK_SECONDS", 0.01)


def press(server, on=True):
    return server.call("POST", "/server/lan", on=on)


def urls(server):
    return ok(server.call("GET", "/server"))["urls"]


def let_pass(server, seconds):
    sql(server.folder, "UPDATE settings SET value = value - ?", seconds)


def test_a_press_lasts_a_day_however_many_restarts_there_are(serve):
    server = serve()
    pressed = ok(press(server))
    let_pass(server, 23 * HOUR)
    server = serve()
    assert ok(server.call("GET", "/server")) == pressed
    server.table().page()  # the hosting computer is no phone
    let_pass(server, 2 * HOUR)
    assert not urls(serve())


def test_a_phone_at_a_table_starts_the_day_again(serve):
    server = serve()
    ok(press(server))
    let_pass(server, 23 * HOUR)
    server = serve()
    before = sql(server.folder, "SELECT value FROM settings")
    phone = Client(urls(server)[0], "127.0.0.9")
    with phone.closing:
        Table(phone, server.table().code, None).page()
        until(lambda: sql(server.folder, "SELECT value FROM settings") > before)
    let_pass(server, 23 * HOUR)
    assert urls(serve())


def test_stopping_phones_is_remembered_too(serve):
    server = serve()
    for _ in range(3):
        assert ok(press(server))["urls"]
        assert not ok(press(server, on=False))["urls"]
    assert not urls(serve())


def test_the_flag_isnt_remembered_and_doesnt_undo_a_press(serve):
    assert urls(serve(lan=True))
    server = serve()
    assert not urls(server)
    ok(press(server))
    serve(lan=True)
    assert urls(serve())


@pytest.mark.parametrize(
    "proxy", [{"public_url": "https://fish.example"}, {"trusted_proxies": (ip_network("::1"),)}]
)
def test_a_press_doesnt_carry_over_to_a_server_with_no_button_to_undo_it(serve, proxy):
    ok(press(serve()))
    assert not ok(serve(**proxy).call("GET", "/server"))["lan"]


def test_a_network_that_comes_up_after_the_restart_is_opened(serve, monkeypatch):
    ok(press(serve()))
    found = []
    monkeypatch.setattr(lan, "lan_addresses", lambda: list(found))
    server = serve(lan_addresses=())
    table = server.table()
    page = table.page(table.host)
    assert refused(press(server)) == (409, "no-network")
    found.append("127.0.0.3")
    page.until(lambda page: page["table"]["invitation"])
    assert urls(server) == [f"http://127.0.0.3:{server.port}"]


def test_with_a_failing_disk_phones_can_be_stopped_but_not_let_in(serve, tmp_path):
    server = serve()
    ok(press(server))
    server.folder.rename(tmp_path / "away")
    assert not ok(press(server, on=False))["urls"]
    assert refused(press(server)) == (503, "storage-failed")
    assert not urls(server)
    (tmp_path / "away").rename(server.folder)
    until(lambda: sql(server.folder, "SELECT name FROM settings WHERE value = 0"))
    assert not urls(serve())


def test_the_terminal_says_so_after_a_kill_and_no_lan_forgets(gofish_home):
    def greeting(*flags):
        with ServerProcess(gofish_home, *flags) as server:
            return "".join(server.process.stdout.readline() for _ in range(2))

    with ServerProcess(gofish_home) as server, (host := Client(server.url)).closing:
        ok(press(host))
        server.kill()
    assert "--no-lan" in greeting()
    assert "Only this computer" in greeting("--no-lan")
    assert "Only this computer" in greeting()


def test_the_schemas_version_keeps_an_older_go_fish_out(serve):
    assert sql(serve().folder, "PRAGMA user_version")[0][0] >= 2
