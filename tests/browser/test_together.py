"""Several people at one table: inviting, seating, teams, sharing a device and watching."""

import re

from playwright.sync_api import expect

from tests.browser.support import DESKTOP, HOST_NAME, assert_accessible
from tests.browser.table import (
    ASKABLE,
    ask,
    create_table,
    hand,
    join,
    open_table,
    press,
    sit,
    skip_waiting,
    stacked,
)

MARKUP = "<img src=x>Lee"
# Four players. Ana and her partner, in seat 2, hold the low clubs between them.
LITERATURE = [
    "2C 3C 4C 5C 9C 10C JC 2D 3D 4D 9D 10D",
    "QC KC AC 5D 6D 7D JD QD KD AD 2H 3H",
    "6C 7C 4H 5H 6H 7H 9H 10H JH QH KH AH",
    "2S 3S 4S 5S 6S 7S 9S 10S JS QS KS AS",
]


def faces(page):
    return set(page.locator("[data-card]").evaluate_all("all => all.map(it => it.dataset.card)"))


def test_three_phones_on_plain_http_play_a_game_and_a_rematch(new_page, server):
    address = f"http://{HOST_NAME}:{server.port}"
    ana, sam, lee = (new_page(base_url=address) for _ in range(3))
    hands = ["7C 2C", "7H 3C", "3D 4C"]
    record = stacked("classic", hands, ["KC"], ending="first-out", book_size=2)
    code = create_table(ana, record=record, seats=["human"] * 3)
    join(ana, code, "Ana")
    assert ana.evaluate("[isSecureContext, typeof crypto.randomUUID]") == [False, "undefined"]
    skip_waiting(sam)
    sam.goto("/")
    sam.get_by_label("Got a code?").fill("BBBBBB")
    press(sam, "Join")
    expect(sam.get_by_text("Check the letters: no table or class").first).to_be_visible()
    sam.get_by_label("Got a code?").fill(f" {code.lower()} ")
    press(sam, "Join")
    expect(sam.get_by_label("Your name")).to_be_visible()
    assert_accessible(sam)
    sit(sam, "Sam")
    join(lee, code, MARKUP)
    press(ana, "Start the game")

    for page, cards in zip((ana, sam, lee), hands, strict=True):
        expect(page.locator(".hand .card")).to_have_count(2)
        assert faces(page) == set(cards.split())
    ask(ana, "2", "Sam")
    expect(lee.locator(".caption")).to_contain_text("Ana: Sam, do you have any twos? Go fish!")
    assert "KC" in hand(ana)
    assert "KC" not in faces(lee)
    ask(sam, "3", re.escape(MARKUP))
    ask(sam, "7", "Ana")
    expect(sam.locator(".podium h2")).to_have_text("You win!")
    expect(ana.locator(".podium h2")).to_have_text("Sam wins!")
    expect(ana.locator(".standings")).to_contain_text(MARKUP)
    expect(ana.locator("main img")).to_have_count(0)

    expect(sam.get_by_role("button", name="Play again")).to_have_count(0)
    press(ana, "Play again")
    # A pair in the new deal can end that game at once.
    expect(sam.locator('.table[data-key^="table 2"]')).to_be_visible()
    assert sam.request.get(f"{server.url}/api/tables/{code}/view").json()["view"]["first"] == 1
    press(sam, "Menu")
    press(sam, "Players and books")
    expect(sam.locator(".player", has_text="Sam")).to_contain_text(re.compile("[12] win"))
    assert_accessible(sam)


def test_the_host_invites_seats_and_removes_people_and_changes_the_game(new_page):
    host, guest = new_page(viewport=DESKTOP), new_page()
    host.goto("/")
    press(host, "Play with friends", role="link")
    for section in ("Deck", "House rules", "Table settings"):
        host.get_by_role("heading", name=section).click()
    assert_accessible(host)
    press(host, "Open the table")
    sit(host, "Ana")
    expect(host.get_by_role("button", name="Let phones join")).to_be_visible()
    expect(host.locator(".invitation.at-home")).not_to_contain_text("http")
    press(host, "Let phones join")
    expect(host.locator(".address")).to_contain_text("http://127.0.0.2:")
    host.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    guest.goto(host.locator(".address").inner_text())
    sit(guest, "Sam")

    press(host, "Change the game")
    host.get_by_role("radio", name=re.compile("^Literature")).click()
    press(host, "Save")
    expect(guest.get_by_role("heading", level=1)).to_have_text("Literature")
    expect(guest.locator(".seat-row")).to_have_count(6)
    press(host, "Fewer seats")
    expect(host.locator(".seat-row")).to_have_count(4)
    host.get_by_label("Seat 3", exact=True).select_option("Beginner bot")
    expect(host.locator(".seat-row.empty")).to_have_count(1)
    expect(guest.locator(".seat-row", has_text="Sam")).to_contain_text("Moons")
    press(host, "Move Sam up")
    expect(guest.locator(".seat-row", has_text="Sam")).to_contain_text("Stars")
    assert_accessible(host)

    press(host, "Remove Sam")
    host.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(guest.locator(".banner")).to_contain_text("no longer have a place")
    sit(guest, "Sam")
    expect(guest.locator(".banner")).to_have_count(0)
    press(host, "Stop phones joining")
    press(host, "Stop them")
    expect(host.get_by_role("button", name="Let phones join")).to_be_visible()


def test_a_claim_holds_the_table_and_is_confirmed_before_it_scores(new_page):
    ana, sam = new_page(), new_page()
    record = stacked("literature", LITERATURE)
    open_table(ana, {"Sam": sam}, record=record, seats=["human", "human", "regular", "regular"])
    expect(ana.locator(ASKABLE).first).to_be_visible()
    expect(ana.get_by_role("button", name="Hint")).to_be_hidden()
    press(ana, "Claim")
    expect(sam.locator(".prompt")).to_have_text("Ana is making a claim.")
    ana.reload()
    expect(ana.get_by_role("dialog")).to_contain_text("The table is waiting for you.")
    press(ana, "Close")
    expect(sam.locator(".prompt")).to_have_text("Ana's turn.")

    press(ana, "Claim")
    sheet = ana.get_by_role("dialog")
    expect(sheet.get_by_role("timer")).to_be_visible()
    press(sheet, "low clubs")
    expect(sheet.get_by_text("In your hand")).to_have_count(4)
    assert_accessible(ana)
    press(sheet, "Check the claim")
    ana.reload()
    expect(sheet).to_contain_text("Claim low clubs like this?")
    assert_accessible(ana)
    expect(sam.locator(".team-score > b")).to_have_text(["0", "0"])
    press(sheet, "Claim it")
    expect(sam.locator(".team-score > b")).to_have_text(["1", "0"])
    expect(ana.locator(".hand .card")).to_have_count(8)
    assert_accessible(sam)

    for card in ("queen of clubs", "king of clubs"):
        ask(ana, "high-C")
        press(ana.get_by_role("dialog"), card)
        expect(ana.locator(".seat.target")).to_have_count(2)
        press(ana, "Ask Sam for")
    expect(sam.locator(".hand .card")).to_have_count(10)
    press(sam, "Look back")
    expect(sam.locator(".history")).to_contain_text("king of clubs")
    expect(sam.locator(".history")).not_to_contain_text("queen of clubs")


def test_two_people_share_a_device_and_a_tv_shows_neither_hand(new_page):
    page, tv = new_page(), new_page(viewport=DESKTOP)
    record = stacked("classic", ["7C 2C", "9H 3C"], ["KC"])
    code = create_table(page, record=record, seats=["human", "human"])
    join(page, code, "Ana")
    press(page, "Share this device")
    sit(page, "Sam")
    tv.goto(f"/t/{code}/screen")
    press(page, "Start the game")
    press(page, "Show my cards")
    assert hand(page) == ["2C", "7C"]
    ask(page, "7")
    expect(page.get_by_role("heading", name="Pass the device to Sam")).to_be_visible()
    assert not faces(page)
    assert "king of" not in page.locator("body").text_content()
    assert_accessible(page)
    press(page, "Show my cards")
    assert hand(page) == ["3C", "9H"]
    assert "king of" not in page.locator("body").text_content()

    expect(tv.locator(".caption")).to_contain_text("Ana draws a card.")
    assert not faces(tv)
    assert_accessible(tv)
    page.goto(f"/t/{code}/screen")
    expect(page.locator(".caption")).to_contain_text("Ana draws a card.")
    assert not faces(page)


def test_a_latecomer_asks_for_a_seat_and_takes_over_from_a_bot(new_page):
    ana, lee = new_page(), new_page()
    code = open_table(ana, record=stacked("classic", ["7C 2C", "9H 3C"]))
    lee.goto(f"/t/{code}")
    press(lee, "Ask for a seat")
    lee.get_by_label("Your name").fill("Lee")
    press(lee, "Ask the host")
    expect(lee.locator(".banner")).to_contain_text("Waiting for the host")
    expect(ana.locator(".banner")).to_contain_text("Lee is asking for a seat.")
    assert_accessible(ana)
    press(ana, "In place of Finn")
    assert hand(lee) == ["3C", "9H"]


def test_one_of_two_people_on_a_device_is_renamed_and_then_leaves_alone(page):
    record = stacked("classic", ["7C 2C", "9H 3C"])
    join(page, create_table(page, record=record, seats=["human", "human"]), "Ana")
    press(page, "Share this device")
    sit(page, "Sam")
    press(page, "Rename Sam")
    page.get_by_role("textbox", name="Your name").fill("Samir")
    press(page, "Save")
    press(page, "Start the game")
    for step in ("Show my cards", "Menu", "Give up Ana's seat", "Give it up"):
        press(page, step)
    expect(page.get_by_role("heading", name="Pass the device to Samir")).to_be_visible()
    assert not faces(page)
    press(page, "Show my cards")
    expect(page.locator('.seat[data-seat="0"]')).to_contain_text("bot plays")


def test_an_open_invitation_follows_the_door_and_gives_a_tv_a_short_address(new_page):
    page, tv = new_page(), new_page()
    code = open_table(page)
    for step in ("Menu", "Invite to table", "Let phones join"):
        press(page, step)
    link = page.locator("dialog .address").inner_text()
    tv.goto("/")
    tv.get_by_label("Got a code?").fill(f"Come and watch: {link}/screen")
    press(tv, "Join")
    expect(tv.locator(".table-bar")).to_contain_text("Watching")
    for step in ("Close", "Menu", "Show on a TV"):
        press(page, step)
    address = page.locator("dialog .address").inner_text()
    assert re.fullmatch(rf"127\.0\.0\.2:\d+/tv/{code}", address)
    tv.goto(f"http://{address.lower()}")
    expect(tv.locator(".table-bar")).to_contain_text("Watching")
    page.request.post("/api/server/lan", data={"on": False})
    expect(page.get_by_role("button", name="Let phones join")).to_be_visible()
