"""Your games: kept as they end, found again, carried to another device, and added up."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from gofish.text.record_meta import read_date
from tests.browser.support import assert_accessible
from tests.browser.table import ask, open_table, press, stacked
from tests.season.games import claimed_by_the_first

ONE_ASK = stacked("kids", ["7C 7D", "7H 7S"], ending="first-out")


def add(page, **files):
    chosen = [
        {"name": f"{name}.json", "mimeType": "application/json", "buffer": text.encode()}
        for name, text in files.items()
    ]
    expect(page.locator("[aria-busy=false]")).to_be_attached()
    page.locator("#picker").set_input_files(chosen)


def test_a_game_is_kept_by_all_who_played_and_outlasts_its_table(page, new_page):
    away = new_page()
    open_table(page, {"Sam": away}, seats=["human", "human"], record=ONE_ASK)
    expect(away.locator(".hand .card")).to_have_count(2)
    away.goto("/")
    ask(page, "7")
    expect(page.locator(".podium")).to_be_visible()
    for device in (page, away):
        device.goto("/games/")
        expect(device.locator(".game .won")).to_contain_text("Ana")
    page.route("**/api/tables/**", lambda route: route.abort())
    page.reload()
    assert_accessible(page)
    press(page, "Review: Kids", "link")
    expect(page.get_by_role("heading", name="Review: Kids")).to_be_visible()
    page.go_back()
    with page.expect_download() as saved:
        press(page, "Save all")
    text = saved.value.path().read_text(encoding="utf-8")
    [game] = json.loads(text)["games"]
    assert game["seats"] == [0]
    assert datetime.fromisoformat(read_date(game["record"]["meta"])) <= datetime.now(UTC)

    add(away, anas=text)
    expect(away.get_by_role("status")).to_contain_text("1 was here already")
    press(away, "Remove: Kids")
    press(away.get_by_role("dialog"), "Remove")
    expect(away.locator(".nothing-yet")).to_be_visible()
    add(away, anas=text)
    expect(away.locator(".game")).to_have_count(1)


def test_a_club_gets_its_season_from_files(page):
    page.goto("/games/")
    january = claimed_by_the_first(wrong=1, date="2026-01-10T12:00:00Z").to_json()
    names = ["ana", "<b>Ben</b>", "CLEO", "Dev"]
    march = claimed_by_the_first(names, wrong=2, date="2026-03-10T12:00:00Z").to_json()
    add(page, january=january, again=january, march=march, notes="Bring biscuits")
    expect(page.get_by_role("status")).to_contain_text("Added 2 games. 1 was here already")
    expect(page.get_by_role("alert")).to_contain_text("notes.json")
    press(page, "Standings")
    dev = page.get_by_role("row", name="Dev").get_by_role("cell")
    expect(dev.nth(2)).to_have_text("2")
    expect(page.get_by_role("rowheader", name="<b>Ben</b>")).to_be_visible()
    expect(page.get_by_role("rowheader")).to_have_count(5)
    assert_accessible(page)
    page.get_by_label("Since").fill("2026-02-01")
    page.get_by_role("combobox", name="Game").select_option(index=1)
    page.goto(f"{page.url}&lang=ar")
    expect(page.locator(".choices select option:checked")).to_contain_text("ليتراتشر")
    page.goto(f"{page.url}&lang=en")
    expect(page.get_by_role("heading", name="After 1 game")).to_be_visible()
    ana = page.get_by_role("row", name="ana").get_by_role("cell")
    expect(ana).to_contain_text(["1", "0", "2", "6"])
