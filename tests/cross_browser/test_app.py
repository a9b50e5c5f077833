"""The app that needs no server, with its host stopped after one visit."""

from tests.browser.app import STARTING_MS
from tests.browser.conftest import built_app, host  # noqa: F401
from tests.browser.table import ASKABLE
from tests.cross_browser.person import PHONE, Person
from tests.cross_browser.test_pages import play

STARTING = STARTING_MS / 1000
HAND = "return [...document.querySelectorAll('.hand [data-card]')].map(each => each.dataset.card)"


def visit(person):
    person.open("")
    person.until(lambda: person.sees(".about-app", "Ready to play"), "the app", STARTING)


def test_a_game_with_hints_outlasts_a_reload(browser, host):  # noqa: F811
    driver, pictures = browser
    person = Person(driver, host.url, pictures)
    person.resize(PHONE)
    visit(person)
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
