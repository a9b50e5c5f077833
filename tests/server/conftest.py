import pytest

from tests.server.bench import Bench
from tests.server.support import ThreadedServer


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    limits = {"call_rate": 1e6, "other_rate": 1e6, "table_rate": 1e6, "costly_rate": 1e6}
    server = ThreadedServer(tmp_path_factory.mktemp("server"), limits=limits)
    yield server
    server.stop()


@pytest.fixture
def server(shared_server):
    """For tests that need no limits or settings of their own."""
    client = shared_server.elsewhere("127.0.0.1")
    client.parts, client.folder = shared_server.parts, shared_server.folder
    yield client
    client.closing.close()


@pytest.fixture
def serve(gofish_home):
    """Starts a server of the test's own. Starting another stops it first: a restart."""
    running = []

    def start(**config):
        if running:
            running[-1].stop()
            config["port"] = running.pop().port
        running.append(ThreadedServer(gofish_home, **config))
        return running[-1]

    yield start
    for server in running:
        server.stop()


@pytest.fixture
def bench(monkeypatch):
    """Servers that are started after this do their heavy work on it."""
    bench = Bench()
    monkeypatch.setattr("gofish.server.live.heavy.HeavyWorker", lambda *_: bench)
    monkeypatch.setattr("gofish.server.live.workers._MOST_OF_A_KIND", 1)
    monkeypatch.setattr("gofish.server.live.heavy._PLACE_KEPT_SECONDS", 600)
    return bench


@pytest.fixture(autouse=True)
def steady_prices(monkeypatch):
    """What a call counts for must not depend on how busy the test machine is."""
    monkeypatch.setattr("gofish.server.limits.overload._BUSY_PRICE", 1)
