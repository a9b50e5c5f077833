"""`gofish serve` as a process."""

import os
import subprocess
import sys

import psutil
import pytest

from gofish import GoFishError
from gofish.server import config
from tests.helpers import stacked
from tests.server.process import ServerProcess
from tests.server.support import Client, ThreadedServer, ok, until


def test_a_killed_server_comes_back_with_its_games_and_leaves_no_worker_behind(gofish_home):
    with ServerProcess(gofish_home) as server:
        client = Client(server.url)
        table = client.dealt(stacked("7H 2C", "7S 3C"))
        ok(table.ask(0, 1, "7"))
        ok(table.call("GET", "/memory", table.tokens[0]))
        workers, before = psutil.Process(server.process.pid).children(), table.look(0)
        server.kill()
        server.start()
        assert table.page(table.tokens[0])["state"]["hand"] == before["view"]["hand"]
        assert table.look(0) == before
        assert workers
        until(lambda: all(map(has_ended, workers)))
        client.closing.close()
    assert server.process.returncode == 0


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_busy_port_gets_a_plain_message(server, gofish_home):
    port = server.http.base_url.port
    ran = subprocess.run(
        [sys.executable, "-m", "gofish", "serve", "--no-browser", "--port", str(port)],
        env=os.environ,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert ran.returncode == 2
    assert ran.stderr.startswith(f"gofish: Port {port} is in use.")
    assert ran.stderr.count("\n") == 1


def test_a_folder_that_is_in_use_or_cant_be_written_gets_a_plain_message(server, tmp_path):
    with pytest.raises(GoFishError, match="Another Go Fish server is using"):
        ThreadedServer(server.folder)
    (tmp_path / "file").touch()
    with pytest.raises(GoFishError, match="Games can't be kept in"):
        ThreadedServer(tmp_path / "file" / "home")


def test_flags_are_read_as_people_write_them():
    limits = config.Limits.parse(["expiry-days=0.5", "tables=10"])
    assert (limits.expiry_days, limits.tables) == (0.5, 10)
    assert config.read_public_url("https://Fish.Example:443/") == "https://fish.example"
    for name in ("Fish.Example", "https://fish.example/", "fish.example:8642"):
        assert config.read_host_name(name) == "fish.example"


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (config.Limits.parse, ["fish=1"]),
        (config.Limits.parse, ["tables=nan"]),
        (config.Limits.parse, ["tables"]),
        (config.read_public_url, "https://fish.example/games"),
        (config.read_proxy, "anyone"),
        (config.read_lan_address, "0.0.0.0"),
    ],
)
def test_a_bad_flag_is_refused(read, text):
    with pytest.raises(GoFishError):
        read(text)
