"""A two-column list as partners, from the Decks page."""

import re

from playwright.sync_api import expect

from tests.browser.table import press, stacked
from tests.browser.test_decks import choose_files, downloaded, paste
from tests.browser.test_review import upload


def test_opposites_are_mended_moved_to_another_device_printed_and_played(page, new_page):
    paste(page, "Opposites\n\nhot, cold\nbig, small\nup, down\nlittle, big")
    page.get_by_role("switch", name="Play as partners").check()
    press(page, "Leave out row 6")
    expect(page.locator(".families")).to_contain_text("with cold")
    page.get_by_label("Cards for each word").select_option("4 of each")
    expect(page.locator(".shelf.own")).to_contain_text("24 cards")

    other = new_page()
    other.goto("/decks/")
    choose_files(other, {"decks.json": downloaded(page, "Export all")}, "Import")
    press(other, "Print Opposites")
    expect(other.get_by_text("hot and cold; big and small; up and down.").first).to_be_attached()

    choose_files(page, {"opposites.json": downloaded(page, "Download deck")})
    expect(page.get_by_role("textbox", name="Your words")).to_have_value(
        "Title: Opposites\nPartners: 4 of each\nCard 1, Card 2\nhot, cold\nbig, small\nup, down\n"
    )
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".tile.game:has(:checked) b")).to_have_text("Partners")
    saying_ten = re.compile("Make Ten|makes ten")
    expect(page.locator("summary, .tile:has(:checked)", has_text=saying_ten)).to_have_count(0)
    expect(page.locator(".tile.game", has_text=saying_ten)).to_have_count(1)
    press(page, "Deal")
    expect(page.get_by_role("heading", name="Partners, with the deck “Opposites”")).to_be_visible()


def test_the_review_names_a_book_by_both_partners(page):
    page.goto("/review/")
    upload(page, stacked("make-ten", ["3-1 7-1 4-1", "1-1 2-1 5-1"]))
    expect(page.locator(".laid .chip")).to_have_text(["3 and 7 make 10"])
