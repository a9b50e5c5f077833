"""The guided games, from the front page to a real game."""

from playwright.sync_api import expect

from tests.browser.support import assert_accessible
from tests.browser.table import ask, heard, listen, press, skip_waiting
from tests.browser.tutorials import follow_guide


def test_a_tutorial_outlasts_a_reload_and_back_and_leads_to_a_real_game(page):
    skip_waiting(page)
    listen(page)
    page.goto("/")
    press(page, "Learn to play", "link")
    expect(page.get_by_role("heading", name="Common mistakes")).to_be_visible()
    assert_accessible(page)
    page.locator(".tutorial").get_by_role("link", name="Go Fish").click()
    press(page, "Next")
    ask(page, "7", "Finn")
    guide = page.get_by_role("region", name="The guide")
    expect(guide).to_contain_text("Ask Coral for sevens.")
    assert_accessible(page)
    page.go_back()
    page.go_forward()
    page.reload()
    follow_guide(page)
    assert any(line.startswith("Four books to three") for line in heard(page))
    assert page.evaluate("localStorage['gofish.v1.games-seen']") is None
    press(page, "Play a real game")
    expect(page.get_by_role("heading", name="Classic")).to_be_visible()
    page.goto("/")
    expect(page.locator(".recent a")).to_have_count(1)


def test_a_tutorial_whose_table_has_gone_begins_again(page):
    skip_waiting(page)
    page.goto("/api/health")
    page.evaluate("""localStorage["gofish.v1.tables"] = '[{"code": "BBBBBB", "seats": ["x"]}]'""")
    page.goto("/?learn=literature&at=BBBBBB")
    follow_guide(page)
    expect(page.locator(".guide")).to_contain_text("A point for your team!")
