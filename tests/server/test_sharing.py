"""The link for faraway friends. No relay is contacted: see tests/no_tunnels."""

import os
import pty
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import psutil
import pytest
from typer.testing import CliRunner

from gofish import GoFishError
from gofish.cli import app
from gofish.engine.builtin import builtin_deck
from gofish.server.network.sharing import tunnel
from tests.pictures import plain
from tests.server.classes import Class
from tests.server.photos import CAT, served, upload, with_photos
from tests.server.process import ServerProcess
from tests.server.relays import Caddy, Scripted, Sshd, has_ended, is_listening
from tests.server.support import Client, Table, ok, refused, until

FIRST, SECOND = (f"https://{name}.example" for name in ("first", "second"))
AT = "2026-01-01T10:00:00Z"
REGISTERED = f"{AT} INF Registered tunnel connection connIndex=0 location=ams01 protocol=http2"
TOO_MANY = f"{AT} ERR Error unmarshaling QuickTunnel response: error code: 1015"


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(tunnel, "RETRY_SECONDS", (0.05,))


@pytest.fixture
def cloudflared(programs):
    with Scripted(programs, "cloudflared") as program:
        yield program


@pytest.fixture
def sshd(programs):
    with Sshd(programs) as running:
        yield running


def sharing(server):
    return ok(server.call("GET", "/server/share"))


def share(server, **more):
    body = {"on": True, "agree_to": sharing(server)["relay"]} | more
    return ok(server.call("POST", "/server/share", **body))


def reaches(server, **wanted):
    return until(lambda: wanted.items() <= (now := sharing(server)).items() and now)


def says(server, words):
    return until(lambda: words in ((now := sharing(server))["problem"] or "") and now)


def give_link(cloudflared, url=FIRST):
    cloudflared.started().say(f"{AT} INF |  {url}     |", REGISTERED)


def guest_of(server, url, address="127.0.0.1"):
    guest = Client(url, address)
    server.closing.callback(guest.closing.close)
    return guest


@pytest.fixture
def shared(serve, cloudflared):
    """Starts a server, and a guest who comes as a relay that adds no header would bring them."""

    def start(**config):
        server = serve(**config)
        share(server)
        give_link(cloudflared)
        reaches(server, url=FIRST)
        return server, guest_of(server, f"http://127.0.0.1:{cloudflared.door}")

    return start


def own_host(sshd, url=FIRST):
    return {"relay": sshd.login, "relay_url": url, "relay_port": sshd.forwarded}


def test_the_real_programs_are_hidden_from_tests():
    for name in ("ssh", "cloudflared"):
        assert Path(shutil.which(name)).parents[1].name == "no_tunnels"


def test_a_guest_plays_through_sshd_and_caddy_and_again_after_a_drop(serve, sshd, programs):
    unchecked = ssl.create_default_context()
    unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
    with Caddy(programs, sshd.forwarded) as caddy:
        server = serve(**own_host(sshd, caddy.url), limits={"guess_burst": 1, "guess_rate": 1e-6})
        table = server.table("human", "human", preset="kids")
        host = table.page(table.join("Ana", table.host))
        share(server)
        host.until(lambda page: page["table"]["invitation"])
        assert host["table"]["faraway"]["invitation"]["url"] == f"{caddy.url}/t/{table.code}"

        afar = Table(guest_of(server, caddy.url), table.code, None)
        afar.tokens = table.tokens
        page = afar.socket(ssl=unchecked, origin=caddy.url)
        page.send(type="hello", token=afar.join("Gran"))
        ok(table.call("POST", "/start", table.host))
        page.until(lambda page: page.parts.get("state"))

        sshd.drop_connections()
        host.until(lambda page: page["table"]["faraway"]["status"] == "retrying")
        assert host["table"]["faraway"]["problem"] == "The connection to 127.0.0.1 dropped."
        host.until(lambda page: page["table"]["faraway"]["status"] == "open")
        assert afar.play_on().view()["over"]

        # Caddy tells guests apart, whatever they claim.
        one, other = (guest_of(server, caddy.url, f"127.0.0.{n}") for n in (5, 6))
        assert refused(one.call("GET", "/tables/BBBBBB")) == (404, "no-table")
        one.http.headers["X-Forwarded-For"] = "203.0.113.9"
        assert refused(one.call("GET", "/tables/BBBBBB")) == (429, "too-many-guesses")
        assert refused(other.call("GET", "/tables/BBBBBB")) == (404, "no-table")

        ok(server.call("POST", "/server/share", on=False))
        host.until(lambda page: page["table"]["faraway"] is None)
        until(lambda: not is_listening(sshd.forwarded))


@pytest.mark.parametrize("killed", ["server", "server and keeper", "politely"])
def test_no_tunnel_outlives_the_server(gofish_home, sshd, killed):
    flags = ["--relay", sshd.login, "--relay-url", FIRST, "--relay-port", sshd.forwarded]
    with ServerProcess(gofish_home, "--share", "--yes", *flags) as server:
        assert any(FIRST in line for line in server.process.stdout)
        family = psutil.Process(server.process.pid).children(recursive=True)
        (ssh,) = (each for each in family if each.name() == "ssh")
        assert is_listening(sshd.forwarded)
        if killed == "server and keeper":
            if not psutil.LINUX:
                pytest.skip("Only Linux and Windows can tie a program to its parent.")
            psutil.Process(server.process.pid).suspend()
            ssh.parent().kill()
        server.stop() if killed == "politely" else server.kill()
        until(lambda: all(map(has_ended, family)) and not is_listening(sshd.forwarded))


def test_each_trouble_with_ssh_is_named_and_the_home_game_goes_on(serve, sshd):
    server = serve(**own_host(sshd))
    for file, words in ((sshd.known_hosts, "new or has changed"), (sshd.authorized, "refused")):
        kept = file.read_text()
        file.write_text("")
        share(server)
        assert says(server, words)["status"] == "failed"
        file.write_text(kept)
    sshd.stop()
    share(server)
    assert says(server, "can't reach 127.0.0.1")["status"] == "retrying"
    assert server.started("human", "regular").view(0)["hand"]
    with socket.create_server(("127.0.0.1", sshd.forwarded)):
        sshd.start()
        says(server, "won't open the game's port")
    reaches(server, url=FIRST)


@pytest.mark.parametrize(("relay", "program"), [(None, "ssh"), ("cloudflare", "cloudflared")])
def test_a_missing_program_is_named(serve, programs, monkeypatch, relay, program):
    monkeypatch.setenv("PATH", str(programs))
    share(server := serve(relay=relay))
    assert says(server, f"needs the program {program},")["status"] == "failed"


def test_localhost_run_gets_nothing_of_the_users_and_may_change_the_address(
    serve, programs, monkeypatch
):
    monkeypatch.setenv("PATH", str(programs))
    with Scripted(programs, "ssh") as ssh:
        server = serve()
        assert share(server)["relay"] == "localhost.run"
        arguments = " ".join(ssh.started().arguments)
        assert arguments.endswith(f"-R 80:127.0.0.1:{ssh.door} -- nokey@localhost.run")
        assert arguments.startswith("-F none -oPubkeyAuthentication=no")
        assert "-oUserKnownHostsFile=relay_known_hosts" in arguments
        assert Path(ssh.process.cwd()) == server.folder
        seen = []
        server.server.tunnel.watchers.append(lambda: seen.append(server.server.tunnel.url))
        ssh.say("To manage custom domains go to https://admin.localhost.run/")
        for url in (FIRST, SECOND):
            ssh.say(f"\x1b[1m{url[8:]}\x1b[0m tunneled with tls termination, {url}\r")
        assert until(lambda: SECOND in seen and seen) == [FIRST, SECOND]


def test_cloudflared_is_followed_through_all_that_it_says(serve, cloudflared, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "mine")
    server = serve()
    assert share(server)["status"] == "opening"
    cloudflared.started().say(
        'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
    )
    assert "TUNNEL_NAME" not in cloudflared.environment
    assert "ingress" not in (server.folder / cloudflared.arguments[2]).read_text()
    assert says(server, "can't reach Cloudflare")["url"] is None
    give_link(cloudflared)
    reaches(server, url=FIRST)

    cloudflared.say(f"{AT} INF Retrying connection in up to 1s connIndex=0")
    assert says(server, "dropped")["url"] is None
    cloudflared.say(f"{AT} INF Retrying connection in up to 2s connIndex=0")
    says(server, "can't reach Cloudflare")
    cloudflared.say(REGISTERED)
    reaches(server, url=FIRST)

    forgotten = cloudflared.process
    cloudflared.say(f'{AT} ERR Register tunnel error error="Unauthorized: Tunnel not found"')
    give_link(cloudflared, SECOND)
    reaches(server, url=SECOND)
    until(lambda: has_ended(forgotten))

    cloudflared.end()
    cloudflared.started().say(TOO_MANY)
    assert says(server, "Cloudflare refused")["status"] == "retrying"
    give_link(cloudflared)
    reaches(server, url=FIRST)


def test_a_relay_that_refuses_from_the_first_is_left_alone(serve, cloudflared):
    share(server := serve())
    cloudflared.started().say(TOO_MANY)
    assert says(server, "Cloudflare refused")["status"] == "failed"
    until(lambda: not is_listening(cloudflared.door))


def test_a_relay_that_gives_no_link_is_given_up_on(serve, cloudflared, monkeypatch):
    monkeypatch.setattr(tunnel, "OPENING_SECONDS", 0)
    share(server := serve())
    says(server, "Cloudflare gave no link.")


def test_a_relay_is_used_only_once_the_host_has_agreed_to_that_one(serve):
    server = serve(relay="cloudflare")
    for body in ({}, {"agree_to": "localhost.run"}):
        answer = server.call("POST", "/server/share", on=True, **body)
        assert refused(answer) == (409, "not-agreed")
        assert "pass through Cloudflare" in answer.json()["message"]
    assert sharing(server)["status"] == "off"
    phone = server.elsewhere("127.0.0.9")
    answer = phone.call("POST", "/server/share", on=True, agree_to="Cloudflare")
    assert refused(answer) == (403, "not-allowed")
    share(server)
    reaches(serve(relay="cloudflare"), agreed=True, status="off")
    assert not sharing(serve(relay="localhost.run"))["agreed"]


@pytest.mark.parametrize("typed", ["y\n", "\n", None])
def test_the_terminal_asks_first(gofish_home, tmp_path, cloudflared, typed):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, (typed or "").encode())
    stdin = subprocess.DEVNULL if typed is None else terminal
    with (tmp_path / "asked").open("w") as asked:
        process = ServerProcess(gofish_home, "--share").start(stdin=stdin, stderr=asked)
    try:
        with (host := Client(process.url)).closing:
            if typed == "y\n":
                for url, news in ((FIRST, FIRST), (SECOND, "The link has changed.")):
                    give_link(cloudflared, url)
                    assert any(news in line for line in process.process.stdout)
                    cloudflared.end()
            else:
                reaches(host, agreed=False, status="off")
    finally:
        process.stop()
        os.close(keyboard)
        os.close(terminal)
    notice, question, *_ = Path(asked.name).read_text().splitlines()
    assert "pass through Cloudflare" in notice
    assert ("Use Cloudflare? [y/N]" if typed else "add --yes") in question


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--relay=-oProxyCommand=x", "A relay is"),
        ("--relay cloudfare", "The relays that Go Fish knows"),
        ("--relay-url https://fish.example", "Name it with --relay"),
        ("--relay me@fish.example --relay-url http://fish.example", "must begin with https"),
    ],
)
def test_flags_that_name_no_relay_are_explained(flags, words):
    error = CliRunner().invoke(app, ["serve", "--port=0", *flags.split()]).exception
    assert isinstance(error, GoFishError)
    assert words in error.message


def test_a_guest_is_never_at_the_hosting_computer(shared):
    server, guest = shared(lan=True, guests_may_open=True)
    guest.http.headers["Host"] = f"localhost:{server.port}"
    about = {"lan": False, "may_switch_lan": False, "urls": [FIRST]}
    assert ok(guest.call("GET", "/server")) == about
    for path in ("/server/lan", "/server/share"):
        assert refused(guest.call("POST", path, on=False)) == (403, "not-allowed")
    guest.http.headers["Origin"] = FIRST
    ok(guest.call("POST", "/tables", preset="kids"))
    guest.http.headers["Origin"] = SECOND
    assert refused(guest.call("POST", "/tables", preset="kids")) == (403, "bad-origin")


def test_a_guest_has_only_the_page_and_known_tables_until_the_host_allows_more(shared):
    server, guest = shared()
    routes = ok(guest.call("GET", "/openapi.json"))["paths"]
    answers = {
        f"{method} {path}": guest.http.request(method, path)
        for path, methods in routes.items()
        for method in methods
        if "{code}" not in path
    }
    assert {call for call, answer in answers.items() if "joining-only" not in answer.text} == {
        "get /api/health",
        "get /api/catalogue",
        "get /api/server",
        "post /api/setups/check",
    }
    assert guest.http.get("/t/BBBBBB").status_code == 200
    assert ok(guest.call("GET", "/catalogue"))["faraway"] == {"joining_only": True}
    assert "faraway" not in ok(server.call("GET", "/catalogue"))
    ok(server.call("POST", "/server/share", guests_may_open=True))
    assert ok(guest.call("GET", "/catalogue"))["faraway"] == {"joining_only": False}
    assert guest.started("human", "regular").view(0)["hand"]


def test_pupils_join_a_class_by_the_faraway_link(shared):
    server, guest = shared()
    school = Class(server)
    link = school.about(school.teacher)["teacher"]["faraway"]["invitation"]
    assert link["url"] == f"{FIRST}/class/?join={school.code}"
    school.client = guest
    assert guest.http.get(link["qr"]).status_code == 200
    assert ok(guest.call("GET", f"/codes/{school.code}"))["kind"] == "class"
    assert school.started("Ana", "Sam").view(0)["hand"]
    game = {"rules": {"deck": builtin_deck("sea").to_dict() | {"name": "Theirs"}}}
    assert refused(school.call("PATCH", "", school.teacher, game=game)) == (403, "joining-only")


def test_a_guest_who_hosts_a_table_can_change_its_rules_but_brings_no_deck(shared):
    server, guest = shared()
    own, other = (builtin_deck("sea").to_dict() | {"name": name} for name in ("Ours", "Theirs"))
    table = server.table("human", "human", rules={"deck": own})
    table.client = guest
    ok(table.call("PATCH", "", table.host, rules={"deck": own, "lucky_draw": False}))
    assert refused(table.call("PATCH", "", table.host, rules={"deck": other}))[1] == "joining-only"
    assert refused(table.call("PATCH", "", table.host, preset="x" * 20_000))[1] == "too-large"
    ok(table.call("PATCH", "", table.host, rules={"deck": "animals"}))


def test_a_guest_sees_a_tables_photos_but_uploads_none_until_the_host_allows_it(shared):
    server, guest = shared()
    wanted = with_photos(server, {CAT: plain()})
    table = server.table(**wanted)
    table.client = guest
    assert set(served(table)) == {CAT}
    assert refused(upload(guest, {CAT: plain()})) == (403, "joining-only")
    assert refused(table.call("PATCH", "", table.host, **wanted)) == (403, "joining-only")
    ok(server.call("POST", "/server/share", guests_may_open=True))
    ok(upload(guest, {CAT: plain()}))
    assert refused(guest.http.post("/api/photos/convert", content=plain())) == (403, "not-allowed")


def test_a_guest_can_review_a_game_from_their_table_and_no_other_file(shared):
    server, guest = shared()
    table = server.started("human", "human", preset="kids").play_on()
    record = table.call("GET", "/record").content
    assert refused(guest.http.post("/api/review", content=record)) == (403, "joining-only")
    record = guest.call("GET", f"/tables/{table.code}/record").content
    assert ok(guest.http.post("/api/review", content=record))["title"]


def test_guests_with_forged_addresses_share_allowances_that_home_doesnt(shared):
    limits = {"guess_burst": 1, "guess_rate": 1e-6, "sockets_per_address": 1}
    server, guest = shared(limits=limits)
    table = server.table("human", "human")
    afar = Table(guest, table.code, None)
    token = afar.join("Gran")
    afar.page(token)
    another = afar.socket(additional_headers={"X-Forwarded-For": "127.0.0.7"})
    another.send(type="hello")
    assert another.error() == "too-fast"
    assert table.page(table.host)["you"]["host"]

    def guess(number):
        guest.http.headers["X-Forwarded-For"] = f"127.0.0.{number}"
        return guest.call("GET", "/tables/BBBBBB").status_code

    assert [guess(number) for number in (1, 1, 2, 3, 4, 5, 6)] == [404, 429, *[404] * 4, 429]
    assert server.call("GET", "/tables/BBBBBB").status_code == 404


def test_no_timer_runs_against_a_guest_who_is_cut_off(shared):
    server, guest = shared()
    table = server.started("human", "human", settings={"turn_seconds": 600})
    turn = table.view()["turn"]
    home = table.page(table.tokens[1 - turn])
    page = Table(guest, table.code, None).page(table.tokens[turn])
    home.until(lambda home: home["clock"] and home["table"]["seats"][turn]["online"])
    page.close()
    assert home.until(lambda home: not home["table"]["seats"][turn]["online"])["clock"] is None
