"""The app that needs no server, with its host stopped after one visit."""

import time

from tests.browser.app import STARTING_MS
from tests.browser.conftest import built_app, host  # noqa: F401
from tests.browser.table import ASKABLE
from tests.cross_browser.drivers import WORKER_SECONDS
from tests.cross_browser.person import PHONE, Person
from tests.cross_browser.test_pages import play

STARTING = STARTING_MS / 1000
HAND = "return [...document.querySelectorAll('.hand [data-card]')].map(each => each.dataset.card)"


def visit(person):
    person.open("")
    person.until(lambda: person.sees(".about-app", "Ready to play"), "the app", 3 * STARTING)


def slow_down(host):  # noqa: F811
    """The first file that the service worker asks for is slow to come."""
    answer, delays = host.answer, [WORKER_SECONDS + 4]

    def slowly(request):
        if delays and request.headers.get("Referer", "").endswith("service-worker.js"):
            time.sleep(delays.pop())
        answer(request)

    host.answer = slowly
    return delays


def test_it_is_kept_over_a_slow_link_and_a_game_with_hints_outlasts_a_reload(browser, host):  # noqa: F811
    driver, pictures = browser
    person = Person(driver, host.url, pictures)
    person.resize(PHONE)
    delays = slow_down(host)
    visit(person)
    assert not delays
    host.stop()
    visit(person)
    person.inspect("app-front", ".play-now")
    person.press("Play now", to_see=".table")
    play(person, taps=4)
    person.wait_for(ASKABLE, seconds=STARTING)
    person.press("Hint", to_see="dialog[open]")
    person.inspect("app-hint", "dialog[open]")
    held = driver.execute_script(HAND)
    driver.get(driver.current_url)  # Firefox's driver would refresh past the service worker
    person.wait_for(ASKABLE, seconds=STARTING)
    assert driver.execute_script(HAND) == held
    assert not person.flaws
    driver.get("about:blank")
