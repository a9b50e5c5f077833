"""Who can reach the server, and the limits on what they can make it do."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from gofish.engine.builtin import builtin_deck
from gofish.server.limits import overload
from gofish.server.network import lan
from gofish.server.refusal import Refusal
from gofish.table.tokens import key_of
from tests.helpers import stacked
from tests.server.support import PATIENCE, Client, Table, ok, refused, until


def test_pages_have_a_strict_policy_and_are_cached_by_tag(server):
    page = server.http.get("/t/BCDFGH")
    assert page.text.replace('href="../"', 'href="./"') == server.http.get("/").text
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    again = server.http.get("/t/BCDFGH", headers={"If-None-Match": page.headers["etag"]})
    assert (again.status_code, again.headers["cache-control"]) == (304, "no-cache")
    assert server.call("GET", "/health").headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    "host", ["evil.example", "localhost.evil.example", "fish.local", "a b", ""]
)
def test_an_unknown_host_is_refused(server, host):
    assert refused(server.http.get("/api/health", headers={"Host": host})) == (400, "bad-host")


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_can_neither_call_nor_listen(server, origin):
    made = server.http.post("/api/tables", json={}, headers={"Origin": origin})
    assert refused(made) == (403, "bad-origin")
    table = server.table()
    with pytest.raises(InvalidStatus, match="403"):
        table.socket(origin=origin)
    table.socket(origin=server.url)


def test_phones_can_join_only_once_the_hosting_computer_lets_them(serve):
    server = serve()
    table, phone = server.table(), Client(f"http://127.0.0.2:{server.port}", "127.0.0.9")
    server.closing.callback(phone.closing.close)
    page = table.page(table.host)
    assert page["table"]["invitation"] is None
    assert refused(table.call("GET", "/qr.svg")) == (409, "no-invitation")
    with pytest.raises(httpx.ConnectError):
        phone.call("GET", "/health")

    assert ok(server.call("POST", "/server/lan", on=True))["urls"] == [phone.url]
    invitation = page.sync()["table"]["invitation"]
    assert invitation["url"] == f"{phone.url}/t/{table.code}"
    assert phone.http.get(invitation["url"]).status_code == 200
    assert "<svg" in phone.http.get(invitation["qr"]).text
    assert ok(phone.http.get("/api/health", headers={"Host": "fish.local"}))
    guest = Table(phone, table.code, None).page()
    assert refused(phone.call("POST", "/server/lan", on=False)) == (403, "not-allowed")

    ok(server.call("POST", "/server/lan", on=False))
    assert page.sync()["table"]["invitation"] is None
    with pytest.raises(ConnectionClosed):
        guest.until(lambda page: False)


def test_an_address_that_cant_be_listened_on_is_never_shown(serve):
    server = serve()
    with lan.listen("127.0.0.2", server.port):
        assert refused(server.call("POST", "/server/lan", on=True)) == (409, "no-network")
    assert ok(server.call("GET", "/server")) == {"lan": False, "may_switch_lan": True, "urls": []}


def test_the_home_network_is_preferred_to_tunnels_and_containers(monkeypatch):
    found = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "tun0": ["10.8.0.2"],
        "eth0": ["169.254.3.4"],
        "wlan0": ["10.9.0.7"],
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[lan.ifaddr.IP(ip, 24, f"my {name}") for ip in ips])
        for name, ips in found.items()
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    assert lan.lan_addresses() == ["10.9.0.7", "10.8.0.2"]


@pytest.mark.parametrize(
    "headers", [{"X-Forwarded-For": "127.0.0.1"}, {"Via": "1.1 proxy"}, {"Host": "a.localhost"}]
)
def test_a_proxy_on_loopback_isnt_the_hosting_computer(server, headers):
    switched = server.http.post("/api/server/lan", json={"on": True}, headers=headers)
    assert refused(switched) == (403, "not-allowed")


def test_behind_a_proxy_invitations_show_the_public_url(serve):
    server = serve(public_url="https://fish.example")
    table = server.table()
    assert table.about()["table"]["invitation"]["url"] == f"https://fish.example/t/{table.code}"
    assert ok(server.http.get("/api/health", headers={"Host": "fish.example"}))
    assert not ok(server.call("GET", "/server"))["may_switch_lan"]
    table.socket(origin="https://fish.example")


@pytest.mark.parametrize("trusted", [False, True])
def test_forwarded_addresses_count_only_from_a_trusted_proxy(serve, trusted):
    proxies = (ip_network("127.0.0.1"),) if trusted else ()
    server = serve(trusted_proxies=proxies, limits={"guess_burst": 1, "guess_rate": 1e-3})

    def guess(forwarded):
        headers = {"X-Forwarded-For": forwarded}
        return server.http.get("/api/tables/BBBBBB", headers=headers).status_code

    assert guess("192.0.2.1") == 404
    assert guess("192.0.2.2") == (404 if trusted else 429)
    assert guess("192.0.2.3, 192.0.2.1") == 429  # the proxy's own word comes last


def test_guessing_codes_is_cut_off_while_a_class_at_that_address_gets_in(serve):
    server = serve(limits={"guess_burst": 100, "guess_rate": 1e-3})
    school, other = server.elsewhere("127.0.0.3"), server.table()
    made = ok(server.call("POST", "/classes", count=10, seats=["human"] * 3))["tables"]
    tables = [Table(school, each["code"], None) for each in made]
    for pupil in range(30):
        assert refused(school.call("GET", "/tables/TYPO")) == (404, "no-table")
        tables[pupil % 10].page(tables[pupil % 10].join(f"Pupil {pupil}"))
    guesses = [school.call("GET", "/tables/BBBBBB") for _ in range(71)]
    assert [guess.status_code for guess in guesses] == [404] * 70 + [429]
    assert int(guesses[-1].headers["retry-after"]) > 0
    assert refused(school.call("GET", f"/tables/{other.code}")) == (429, "too-many-guesses")
    assert tables[0].view(0)["hand"]
    assert tables[0].view()
    assert other.about()


def test_tables_and_sockets_are_limited_with_clear_refusals(serve):
    limits = {"tables": 3, "table_burst": 2, "table_rate": 1e-3, "sockets": 4, "onlookers": 2}
    server = serve(limits=limits | {"sockets_per_address": 3})
    table, _ = server.table(), server.table()
    assert refused(server.call("POST", "/tables", preset="kids")) == (429, "too-fast")
    other = server.elsewhere("127.0.0.3")
    theirs = other.table()
    assert refused(other.call("POST", "/tables", preset="kids")) == (503, "server-full")
    assert [table.page().parts.get("code") for _ in range(3)] == [None, None, "server-full"]
    until(lambda: len(server.parts.allowances.pages) == 2)
    table.page(table.host)
    assert theirs.page()["code"] == "too-fast"


def test_an_overloaded_server_refuses_new_tables_and_keeps_its_games_going(serve):
    server = serve()
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    server.parts.allowances.overload = after([FULL] * 30)
    assert refused(server.call("POST", "/tables", preset="kids")) == (503, "busy")
    ok(table.ask(0, 1, "7"))


CALM, FULL = overload.Second(0.6, 0.002, 0), overload.Second(0.95, 0.01, 0)


def after(seconds):
    watched = overload.Overload(lag_seconds=0.02)
    for second in seconds:
        watched.note(second)
    return watched


@pytest.mark.parametrize(
    "strain",
    [FULL, CALM._replace(late=0.05), CALM._replace(backlog=2)],
    ids=["always-at-work", "running-late", "experts-behind"],
)
def test_overload_is_a_strain_that_lasts(strain):
    with pytest.raises(Refusal):
        after([CALM] * 60 + [strain] * 16).check()
    after([CALM] * 60 + [strain] * 15).check()
    after([strain] * 60 + [CALM] * 15).check()


def test_pauses_and_a_busy_neighbour_are_no_overload():
    after([CALM, CALM, overload.Second(1, 0.9, 0.9)] * 20).check()
    after([overload.Second(0.2, 0.3, 0)] * 60).check()


def test_a_busy_server_counts_each_call_for_more(serve):
    server = serve(limits={"call_burst": 12, "call_rate": 0.001})
    table = server.started("human", "human")
    server.parts.allowances.overload = overload.Overload(lag_seconds=1)
    server.parts.allowances.overload.price = 10
    table.view(0)
    assert server.parts.allowances.calls.wait(key_of(table.tokens[0]), cost=3) > 0
    assert server.parts.allowances.calls.wait(key_of(table.tokens[1]), cost=3) == 0


def test_a_class_with_no_tokens_yet_is_slowed_but_never_refused(serve):
    server = serve(limits={"call_burst": 2, "call_rate": 20})
    code = ok(server.call("POST", "/tables", preset="kids"))["code"]
    room = ok(server.call("POST", "/classrooms", made_up_names=False))["code"]
    calls = [("POST", "/setups/check"), ("GET", f"/tables/{code}"), ("GET", f"/classrooms/{room}")]
    with ThreadPoolExecutor(45) as pupils:
        answers = pupils.map(lambda call: server.call(*call, preset="kids"), calls * 15)
    assert {each.status_code for each in answers} == {200}


def test_a_script_that_polls_hard_is_slowed_but_not_refused(serve):
    table = serve(limits={"call_burst": 1, "call_rate": 200}).started("human", "human")
    assert all(table.view(0) for _ in range(20))


def test_calls_that_pile_up_are_refused_and_other_seats_arent(serve):
    table = serve(limits={"call_burst": 5, "call_rate": 1}).started("human", "human")
    with ThreadPoolExecutor(30) as pool:
        answers = list(pool.map(lambda _: table.call("GET", "/view", table.tokens[0]), range(30)))
    assert {refused(each) for each in answers if each.status_code != 200} == {(429, "too-fast")}
    assert table.view(1)["hand"]


def test_bodies_are_limited_whether_or_not_their_length_is_given(server):
    table = server.table()
    assert refused(table.call("POST", "/seats", name="x" * 20_000)) == (413, "too-large")
    chunks = (b" " * 65536 for _ in range(20))
    assert refused(server.http.post("/api/tables", content=chunks)) == (413, "too-large")


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe",
        b"[" * 10_000,
        b'{"name": "\\ud800", "id": "\\ud800", "preset": "\\ud800", "version": 1, "move": {}}',
        b'{"name": 1, "rules": {"\\ud800": NaN}, "id": 1, "version": 1e999, "move": {}}',
        b'{"record": {"a": NaN}, "version": %s}' % (b"9" * 5000),
    ],
)
def test_a_malformed_body_gets_a_plain_refusal(server, body):
    table = server.started("human", "human")
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {table.tokens[0]}"}
    for path in ("", f"/{table.code}/seats", f"/{table.code}/moves"):
        response = server.http.post(f"/api/tables{path}", content=body, headers=headers)
        assert refused(response)[0] in (400, 422)


@pytest.mark.parametrize(
    "junk", [b"\x00\xffjunk\r\n\r\n", b"GET / HTTP/1.1\r\nHost: localhost\r\nX: " + b"x" * 40_000]
)
def test_junk_and_endless_headers_are_dropped(server, junk):
    with socket.create_connection(("127.0.0.1", server.http.base_url.port), PATIENCE) as raw:
        raw.sendall(junk)
        assert raw.recv(100).startswith(b"HTTP/1.1 400")


def test_no_request_makes_the_server_import_a_module_or_open_a_path(server, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("class Bot: ...")
    (tmp_path / "planted.json").write_text("{}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    table, record = server.table(), stacked("7H", "8S").to_json()
    playing = server.started("human", "human")
    path = str(tmp_path / "planted.json")
    names = ["planted", "planted:Bot", "planted.py:Bot", "planted.json", path, f"../../..{path}"]
    touched, watching = [], [True]

    def audit(event, details):
        if watching and event in ("open", "import", "exec", "os.listdir", "os.scandir"):
            touched.append(str(details[0]))

    sys.addaudithook(audit)
    try:
        statuses = set()
        for name in names:
            with_deck = record.replace('"deck":{', f'"deck":"{name}","was":{{')
            for setup in (
                {"preset": name},
                {"seats": ["human", name]},
                {"rules": {"deck": name}},
                {"record": name},
                {"record": with_deck},
            ):
                statuses.add(server.call("POST", "/tables", **setup).status_code)
                statuses.add(server.call("POST", "/classes", count=1, **setup).status_code)
                if "record" not in setup:
                    statuses.add(table.call("PATCH", "", table.host, **setup).status_code)
            stand_in = playing.call("PUT", "/seats/0/stand-in", playing.tokens[0], bot=name)
            statuses.add(stand_in.status_code)
            statuses.add(server.http.get(f"/{name.replace('/', '%2F')}").status_code)
            deck = builtin_deck("sea").to_dict() | {"id": name[-100:]}
            server.table(rules={"deck": deck}).about()
        statuses.add(server.http.get("/%2E%2E/server/app.py").status_code)
        (tmp_path / "control.txt").write_text("The hook must see this.")
    finally:
        watching.clear()
    assert statuses == {404, 422}
    assert [each for each in touched if "planted" in each or "app.py" in each] == []
    assert str(tmp_path / "control.txt") in touched
