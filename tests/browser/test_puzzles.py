"""The puzzle page."""

from playwright.sync_api import expect

from gofish.coach.puzzles.making import make_puzzle
from gofish.coach.puzzles.wording import worded
from gofish.text.messages import PSEUDO
from tests.browser.support import assert_accessible
from tests.browser.table import press
from tests.browser.test_languages import Visitor
from tests.browser.test_small_screens import misfits, unfold
from tests.coach.positions import ana_has_passed_over_a_claim

KEEP = """game => new Promise((done, fail) => {
    const opening = indexedDB.open("gofish-games");
    opening.onerror = fail;
    opening.onsuccess = () => {
        const change = opening.result.transaction("games", "readwrite");
        change.objectStore("games").put(game, game.id);
        change.oncomplete = () => done(opening.result.close());
    };
})"""


def answer(page, number, right):
    puzzle = worded(make_puzzle("who", 1, str(number)), 1)
    expect(page.get_by_text(f"No. {number}")).to_be_visible()
    chosen = next(each for each in puzzle["choices"] if each["right"] == right)
    page.get_by_role("radio", name=puzzle["players"][chosen["seat"]]["name"]).check()
    press(page, "Check")
    expect(page.locator(".verdict")).to_contain_text(chosen["reasons"][0]["text"])


def test_a_wrong_answer_is_explained_and_stars_are_kept(page):
    page.goto("/")
    press(page, "Puzzles", "link")
    page.locator(".rung").first.click()
    answer(page, 1, right=False)
    page.reload()
    answer(page, 1, right=True)
    expect(page.get_by_role("heading", name="Right!")).to_be_focused()
    assert_accessible(page)
    press(page, "Next puzzle", "link")
    answer(page, 2, right=True)
    page.go_back()
    expect(page.get_by_text("No. 1")).to_be_visible()
    page.goto("/puzzles/")
    expect(page.get_by_role("link", name="Level 1 Stars: 1 of 3")).to_have_attribute(
        "href", "puzzles/?kind=who&level=1&number=3"
    )
    assert_accessible(page)


def test_the_list_and_a_solved_claim_fit_a_small_screen_and_are_translated(page):
    visitor = Visitor(page, PSEUDO).go("/puzzles/").see(".rung")
    assert not misfits(page)
    visitor.go("/puzzles/?kind=claim&level=2&number=1").press("page-puzzles-hint")
    visitor.press("page-puzzles-show").see(".verdict")
    unfold(page)
    assert not visitor.look("all of it").faults
    assert not misfits(page)


def test_a_missed_claim_comes_back(page):
    page.goto("/puzzles/")
    expect(page.locator(".own[aria-busy=false]")).to_be_visible()
    record = ana_has_passed_over_a_claim().to_json()
    for id, seat in (("a refused one", 9), ("one", 0)):
        page.evaluate(KEEP, {"id": id, "record": record, "seats": [seat], "photos": []})
    page.reload()
    page.locator(".own").get_by_role("link").click()
    for card in ("six of clubs", "seven of clubs"):
        page.get_by_role("radiogroup", name=card).get_by_role("radio", name="Lee").check()
    press(page, "Check")
    press(page, "More puzzles", "link")
    expect(page.get_by_text("You have been through every claim")).to_be_visible()
