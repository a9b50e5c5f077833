import shutil
from pathlib import Path

import pytest

from tests.cross_browser import drivers
from tests.cross_browser.person import PHONE, Person
from tests.cross_browser.watching import WatchingProxy
from tests.server.process import ServerProcess
from tests.server.support import Client

SCREENSHOTS = Path(__file__).parents[2] / "screenshots"


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture
def client(server):
    calling = Client(server.url)
    with calling.closing:
        yield calling


@pytest.fixture(scope="package", params=["firefox", "webkit"])
def browser(request, tmp_path_factory):
    pictures = SCREENSHOTS / request.param
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir(parents=True)
    with getattr(drivers, request.param)(tmp_path_factory.mktemp(request.param)) as driver:
        yield driver, pictures


@pytest.fixture
def proxy(server):
    """Each has its own port, so each test starts with empty storage."""
    with WatchingProxy(server.port) as running:
        yield running


@pytest.fixture
def person(browser, proxy, request):
    driver, pictures = browser
    person = Person(driver, proxy.url, pictures)
    person.resize(PHONE)
    yield person
    driver.save_screenshot(pictures / f"last-in-{request.node.originalname}.png")
    driver.get("about:blank")
    if found := proxy.faults + person.flaws:
        pytest.fail("\n".join(found), pytrace=False)
