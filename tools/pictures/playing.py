"""The scenes for the README and docs/play."""

import random
import re
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from gofish.cli.site import site
from tests.browser.app import wait_until_kept
from tests.browser.support import PHONE
from tests.browser.table import ASKABLE, ask, create_table, open_table, press, sit, skip_waiting
from tests.browser.test_games import add
from tests.season.games import played
from tests.static_host import StaticHost
from tools.pictures.studio import LAPTOP

CLUB = ["Ana", "Sam", "Lee", "Kim", "Joe", "Eva"]


def go(page, *names):
    """From the front page, along these links and buttons."""
    page.goto("/")
    for name in names:
        either = page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name))
        either.first.click()


def wait_for(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def wait_for_turn(page):
    expect(page.locator(ASKABLE).first).to_be_visible()


def to_top(locator, margin):
    locator.evaluate("(it, margin) => { it.scrollIntoView(); scrollBy(0, -margin); }", margin)


def hold_still_at(page, selector):
    """Stop the page's clock while something that soon passes is on the screen."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 0.5)
    while not page.locator(selector).count():
        page.clock.run_for(100)


def choose_a_card(page):
    page.locator(ASKABLE).last.click()
    page.locator("dialog[open] .card-button").first.click()
    wait_for(page, "Now tap who to ask")


def table(studio):
    page = studio.device()
    code = create_table(page, seats=["human", *["regular"] * 3], settings={"pace": "slow"})
    page.clock.install()
    page.goto(f"/t/{code}")
    sit(page, "Ana")
    press(page, "Start the game")
    wait_for_turn(page)
    ask(page, "6", "Marlin")
    hold_still_at(page, ".bubble.miss, .bubble.hit")
    studio.shoot(page)
    small_children(studio)
    page = studio.device(color_scheme="dark")
    open_table(page, preset="literature")
    choose_a_card(page)
    studio.shoot(page)


def first_game(studio):
    page = studio.device()
    go(page)
    wait_for(page, "Play now")
    studio.shoot(page)
    press(page, "Play now")
    page.locator(ASKABLE).first.click()
    wait_for(page, "Now tap who to ask")
    studio.shoot(page)


def learning(studio):
    page = studio.device()
    go(page, "Learn to play")
    wait_for(page, "A whole short game")
    studio.shoot(page)
    page.get_by_role("link", name="Go Fish", exact=True).click()
    press(page, "Next")
    wait_for_turn(page)
    studio.shoot(page)


def strategy(studio):
    page = studio.device()
    skip_waiting(page)
    go(page, "Play now")
    ask(page, "4", "Coral")
    expect(page.get_by_label("The pond: 31 cards")).to_have_count(0)
    wait_for_turn(page)
    press(page, "Memory aid")
    wait_for(page, "What the others know of you")
    studio.shoot(page)


def accessibility(studio):
    page = studio.device()
    go(page, "Play now")
    wait_for_turn(page)
    while not page.locator(f":is({ASKABLE}):focus").count():
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    studio.shoot(page, keep_focus=True)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.reload()
    wait_for_turn(page)
    studio.shoot(page)


def small_children(studio):
    page = studio.device()
    go(page, "Little Fish")
    wait_for_turn(page)
    studio.shoot(page)


def choose_a_game(studio):
    page = studio.device(LAPTOP)
    go(page, "Choose a game")
    wait_for(page, "Remembers everything")
    studio.shoot(page)


def friends(studio):
    host, guest = studio.device(LAPTOP | {"width": 800}), studio.device(PHONE | {"height": 720})
    go(host, "Play with friends", "Open the table")
    sit(host, "Ana")
    go(guest)
    guest.get_by_label("Got a code?").fill(host.url.rpartition("/")[2])
    press(guest, "Join")
    guest.get_by_label("Your name").fill("Sam")
    guest.get_by_role("radio", name="panda").check()
    host.evaluate("scrollTo(0, 0)")
    studio.shoot(host)
    studio.shoot(guest)
    press(guest, "Sit down")
    press(host, "Start the game")
    expect(guest.locator(".table")).to_be_visible()


def literature(studio):
    page = studio.device()
    skip_waiting(page)
    go(page, "Choose a game")
    page.get_by_role("radio", name=re.compile("^Literature")).click()
    page.get_by_role("heading", name="Table settings").click()
    for setting in ("Step by step", "Leave claims to me"):
        page.get_by_role("switch", name=setting).check()
    press(page, "Deal")
    choose_a_card(page)
    studio.shoot(page)
    press(page, "Claim")
    page.locator(".pick").get_by_role("button").last.click()
    expect(page.locator(".holders")).to_be_visible()
    studio.shoot(page)


def hints_and_reviews(studio):
    page = studio.device()
    go(page, "Play now")
    wait_for_turn(page)
    press(page, "Hint")
    wait_for(page, "Play it")
    studio.shoot(page)
    go(page, "Your games")
    add(page, game=played(CLUB[:2], seed=3, preset="classic").to_json())
    press(page, "Review: Classic", "link")
    to_top(page.get_by_role("heading", name="Moments that mattered"), margin=24)
    studio.shoot(page)


def puzzles(studio):
    page = studio.device(LAPTOP)
    page.goto("/puzzles/?kind=who&level=1&number=3")
    page.get_by_role("radio", name="Marlin").check()
    press(page, "Check")
    wait_for(page, "Right first time!")
    page.evaluate("scrollTo(0, 0)")
    studio.shoot(page)


def your_games(studio):
    games = {
        preset: played(CLUB[:players], day, preset, date=f"2026-09-{day:02}T12:00:00Z").to_json()
        for day, (preset, players) in enumerate([("kids", 2), ("literature", 6), ("classic", 3)], 5)
    }
    page = studio.device(LAPTOP)
    go(page, "Your games")
    add(page, **games)
    wait_for(page, "Added 3 games.")
    page.reload()
    wait_for(page, "Review")
    studio.shoot(page)


def season(studio):
    seatings, records = random.Random(1), {}
    for week in range(1, 9):
        date = f"2026-{9 + week // 5:02}-{1 + week % 5 * 7:02}T12:00:00Z"
        game = played(seatings.sample(CLUB, 6), week, "literature", date=date)
        records[f"week-{week}"] = game.to_json()
    page = studio.device(LAPTOP)
    go(page, "Your games")
    add(page, **records)
    wait_for(page, "Added 8 games.")
    press(page, "Standings")
    wait_for(page, "After 8 games")
    studio.shoot(page)


def app(studio):
    with tempfile.TemporaryDirectory() as folder:
        site(Path(folder))
        host = StaticHost(folder)
        try:
            wait_until_kept(page := studio.device(base_url=host.url))
        finally:
            host.stop()
    studio.shoot(page)


def languages(studio):
    for language in ("Español", "العربية"):
        page = studio.device()
        go(page)
        page.get_by_label("Language").select_option(label=language)
        expect(page.get_by_text("Play now")).to_have_count(0)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        studio.shoot(page)


SCENES = [
    *(table, first_game, learning, small_children, choose_a_game, friends, literature),
    *(hints_and_reviews, strategy, puzzles, your_games, season, app, languages, accessibility),
]
