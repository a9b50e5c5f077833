"""No game is lost: to a reload, a killed server, a dead socket, an absence or a new device."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible, start_server
from tests.browser.table import (
    ask,
    create_table,
    hand,
    heard,
    join,
    listen,
    open_table,
    play_to_end,
    press,
    sit,
    stacked,
)

DEAL = stacked("kids", ["7C 7D 2C", "7H 3C 4C"], ["5C", "6C"])
PEOPLE = ["human", "human"]


@pytest.fixture
def own_server(tmp_path):
    running = start_server(tmp_path)
    yield running
    running.stop()


def test_a_reload_and_a_killed_server_bring_back_the_same_hand(new_page, own_server):
    page = new_page(base_url=own_server.url)
    listen(page)
    open_table(page, record=DEAL)
    ask(page, "7")
    expect(page.locator(".hand .card")).to_have_count(4)
    page.reload()
    assert hand(page) == ["2C", "7C", "7D", "7H"]
    expect(page.locator(".caption")).to_contain_text("do you have any sevens?")

    own_server.kill()
    expect(page.locator(".banner")).to_contain_text("Reconnecting")
    own_server.start()
    expect(page.locator(".banner")).to_have_count(0)
    assert hand(page) == ["2C", "7C", "7D", "7H"]
    assert not [text for text in heard(page) if "sevens" in text]
    play_to_end(page)


def test_a_shared_device_with_open_hands_comes_back_to_whoever_is_on_turn(page):
    code = create_table(page, record=DEAL, seats=PEOPLE, settings={"open_hands": True})
    join(page, code, "Ana")
    press(page, "Share this device")
    sit(page, "Sam")
    press(page, "Start the game")
    ask(page, "2")
    expect(page.locator(".seat.mine")).to_contain_text("Sam")
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    assert hand(page) == ["3C", "4C", "7H"]


def test_a_socket_that_looks_open_but_is_dead_is_replaced(new_page):
    ana, sam = new_page(), new_page()
    listen(sam)
    sam.add_init_script(
        """window.sockets = [];
        window.WebSocket = class extends WebSocket {
            constructor(url) { super(url); sockets.push(this); }
        };"""
    )
    open_table(ana, {"Sam": sam}, record=DEAL, seats=PEOPLE)
    expect(sam.locator(".prompt")).to_have_text("Ana's turn.")
    sam.evaluate("for (const socket of sockets) socket.onmessage = socket.send = () => {}")
    ask(ana, "2")
    expect(ana.locator(".prompt")).to_have_text("Sam's turn.")
    sam.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(sam.locator(".prompt")).to_contain_text("Your turn.")
    assert heard(sam).count("Ana: Sam, do you have any twos?") == 1


def test_a_move_whose_answer_is_lost_is_played_once(page):
    page.add_init_script(
        """const {send} = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
            send.call(this, text);
            if (text.includes('"move"')) this.onclose();
        };"""
    )
    code = open_table(page, record=DEAL)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/moves", lose_the_answer, times=1)
    with page.expect_response("**/moves") as resent:
        ask(page, "7")
    assert resent.value.ok
    events = page.request.get(f"/api/tables/{code}/view").json()["view"]["events"]
    assert [event["type"] for event in events].count("ask") == 1


def test_a_seat_moves_to_a_new_device_only_with_approval(new_page):
    ana, sam, tablet = new_page(), new_page(), new_page()
    code = open_table(ana, {"Sam": sam}, record=DEAL, seats=PEOPLE)
    sam.goto("about:blank")
    expect(ana.locator('.seat[data-seat="1"]')).to_contain_text("away")
    tablet.goto(f"/t/{code}")
    press(tablet, "Is one of these seats yours?")
    press(tablet, "I'm Sam")
    expect(tablet.locator(".banner")).to_contain_text("Your number is")
    number = re.search(r"\d+", tablet.locator(".banner").inner_text())[0]
    expect(ana.locator(".banner")).to_contain_text(number)
    expect(tablet.locator("[data-card]")).to_have_count(0)
    assert_accessible(ana)
    press(ana, "Allow")
    assert hand(tablet) == ["3C", "4C", "7H"]

    sam.goto(f"/t/{code}")
    expect(sam.locator(".table-bar")).to_contain_text("Watching")
    expect(sam.locator("[data-card]")).to_have_count(0)
    expect(sam.locator(".banner")).to_contain_text("approved by Ana")
    press(sam, "Take my seat back")
    assert hand(sam) == ["3C", "4C", "7H"]
    expect(tablet.locator("[data-card]")).to_have_count(0)


def test_both_people_from_a_dead_device_move_to_a_new_one_in_the_lobby(new_page):
    old, new = new_page(), new_page()
    code = create_table(old, record=DEAL, seats=PEOPLE)
    join(old, code, "Ana")
    press(old, "Share this device")
    sit(old, "Sam")
    old.goto("about:blank")
    new.goto(f"/t/{code}")
    press(new, "Get my seat back")
    press(new, "I'm Ana")
    press(new, "Move a seat here")
    press(new, "I'm Sam")
    expect(new.locator(".seat-row", has_text="This device")).to_have_count(2)
    press(new, "Start the game")
    press(new, "Show my cards")
    assert hand(new) == ["2C", "7C", "7D"]


def test_where_no_socket_opens_the_game_goes_on_over_plain_http(new_page, own_server):
    page = new_page(base_url=own_server.url)
    page.route_web_socket(re.compile("/socket"), lambda socket: socket.close())
    open_table(page, record=DEAL)
    ask(page, "7")
    expect(page.locator(".hand .card")).to_have_count(4)
    own_server.kill()
    expect(page.locator(".banner")).to_contain_text("Reconnecting")
    own_server.start()
    play_to_end(page)


def test_a_bot_plays_for_an_absent_player_until_they_take_the_seat_back(new_page):
    ana, sam = new_page(), new_page()
    code = open_table(ana, {"Sam": sam}, record=DEAL, seats=PEOPLE)
    sam.goto("about:blank")
    ask(ana, "2")
    expect(ana.locator(".banner")).to_contain_text("waiting for Sam, who is away")
    press(ana, "Let a bot play")
    expect(ana.locator(".prompt")).to_contain_text("Your turn")
    expect(ana.locator('.seat[data-seat="1"]')).to_contain_text("bot plays")
    sam.goto(f"/t/{code}")
    press(sam, "Take my seat back")
    expect(ana.locator('.seat[data-seat="1"]')).not_to_contain_text("bot plays")


def test_a_wrong_code_says_so(page):
    page.goto("/t/BBBBBB")
    expect(page.locator("main")).to_contain_text("no table")
    assert_accessible(page)


def test_every_unfinished_game_can_be_gone_back_to_in_the_present_language(page):
    codes = [open_table(page, seats=["human", "regular"]) for _ in range(3)]
    page.goto("/?lang=es")
    page.get_by_text("Otras mesas").click()
    page.get_by_role("link", name=f"Volver a Clásico en {codes[0]}").click()
    expect(page.locator(".hand")).to_be_visible()
