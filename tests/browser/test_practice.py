"""Practising Literature with bots, and its table settings."""

import re

from playwright.sync_api import expect

from tests.browser.support import assert_accessible
from tests.browser.table import open_table, press
from tests.helpers import ranks, stacked

# Ana's first partner holds every ace. Whatever it asks for instead shows her its two.
HANDS = "2C 2D 2H", "", "AC AD AH AS 2S", "", "", ""


def test_a_lone_player_steps_is_checked_and_has_a_left_claim_made(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    deal = stacked(*HANDS, preset="canadian-fish", deck=ranks("A 2 3 4 5 6 7"), first=2)
    settings = {"stepping": True, "leave_claims": True, "hidden_counts": True}
    seats = ["human", "regular", "expert", "regular", "regular", "regular"]
    open_table(page, record=deal.to_json(), seats=seats, settings=settings)

    press(page, "How?")
    expect(page.get_by_role("dialog")).to_contain_text("it holds the four")
    table = page.locator(".table").element_handle()
    page.go_back()
    expect(page.locator("dialog, .banner")).to_have_count(0)
    assert table.evaluate("it => it.isConnected")
    expect(page.locator(".seat-count")).to_have_text(["4"])
    expect(page.locator('.seat[aria-label*=" cards"]')).to_have_count(1)

    press(page, "Next")
    expect(page.locator(".caption .answer")).to_be_visible()
    asked = page.locator(".caption .asked").inner_text()
    page.reload()
    expect(page.locator(".caption .asked")).to_have_text(asked, use_inner_text=True)

    press(page, "Quiz me")
    page.locator(".holders-to-choose button").first.click()
    expect(page.locator(".reasons li").first).to_be_visible()
    assert_accessible(page)
    press(page, "Back to the game")

    press(page, "Claim")
    page.locator(".pick", has_text="Left by").get_by_role("button").click()
    expect(page.locator(".holders")).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text(re.compile(r"has \d+ cards"))
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(page.locator(".holder").first).to_have_css("display", "grid")
    names = page.locator(".holder .short-name > span")
    assert names.evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)")
    press(page, "Let my partner claim it")
    expect(page.locator('.team-score[data-team="0"] > b')).to_have_text("1")
    page.go_back()  # with no sheet open, once is enough
    expect(page).to_have_url(re.compile("/api/health"))


def test_the_settings_for_teams_are_offered_for_no_other_game(page):
    page.goto("/?setup")
    page.get_by_role("heading", name="Table settings").click()
    choices = page.get_by_label("Looking back").locator("option")
    switches = page.get_by_role("switch", name=re.compile("Leave claims|Step by|Hidden hand"))
    expect(choices).to_have_count(2)
    expect(switches).to_have_count(0)
    page.get_by_role("radio", name=re.compile("^Literature")).first.press("Space")
    expect(choices).to_have_count(4)
    expect(switches).to_have_count(3)
