"""The app's Python, with a browser in memory."""

import asyncio
import functools
import json
from pathlib import Path

import pytest

from gofish import Game, Rules
from gofish.decks.dialogue import with_dialogue
from gofish.offline.routes import ROUTES
from gofish.server.api.app import ROUTERS
from gofish.site.app import UNCHANGING
from tests.offline.device import Browser, Refused, Tab
from tests.server.photos import CAT, DOG, deck_of
from tests.table.recalling import DECK

DEAL = Game(Rules.preset("kids"), players=2, seed=1).to_json()
NEEDS_A_SERVER = (
    "health",
    "server",
    "classes",
    "classrooms",
    "codes",
    "channels",
    "qr.svg",
    "reactions",
    "view",
)
NEEDS_A_SERVER += ("convert",)  # it takes Pillow


def in_a_loop(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


@pytest.fixture
def browser():
    return Browser()


class Sitting:
    """Ana and Sam on one device, and a copy of their game to check the table against."""

    async def open(self, tab, seats=("human", "human")):
        setup = {"record": DEAL, "seats": seats, "settings": {"pace": "fast"}}
        made = await tab.call("POST tables", setup)
        self.code, self.host, self.game = made["code"], made["host_token"], Game.from_json(DEAL)
        self.at, self.tokens = f"tables/{self.code}", []
        for name in ("Ana", "Sam")[: seats.count("human")]:
            seated = await tab.call(f"POST {self.at}/seats", {"name": name}, self.host)
            self.tokens.append(seated["token"])
        await tab.call(f"POST {self.at}/start", token=self.host)
        return self

    async def play(self, tab, moves=1):
        for _ in range(moves):
            if not self.game.over:
                legal = self.game.view(self.game.turn).legal_moves
                move, count = legal[self.game.move_count % len(legal)], self.game.move_count
                moving = {"id": f"m{count}", "version": count + 1, "move": move.to_dict()}
                await tab.call(f"POST {self.at}/moves", moving, self.tokens[self.game.turn])
                self.game.play(move)

    async def hand_seen_in(self, tab):
        return tuple(tab.latest(await tab.follow(self.code, self.tokens[0]), "state")["hand"])


def test_each_of_the_servers_routes_is_answered_or_known_to_need_a_server():
    served = {
        f"{method} {route.path[1:]}"
        for module in ROUTERS
        for route in module.router.routes
        for method in getattr(route, "methods", ())
        if not set(route.path.split("/")) & set(NEEDS_A_SERVER)
    }
    assert served == {*ROUTES, *(f"GET {path}" for path in UNCHANGING)}


@in_a_loop
async def test_a_tab_that_is_killed_after_any_move_loses_nothing(browser):
    sitting = await Sitting().open(Tab(browser))
    while not sitting.game.over:
        tab = Tab(browser)
        assert await sitting.hand_seen_in(tab) == sitting.game.view(0).hand
        await sitting.play(tab)
    record = await Tab(browser).call(f"GET {sitting.at}/record")
    assert Game.from_json(json.dumps(record)).moves == sitting.game.moves


@in_a_loop
async def test_a_bot_moves_and_a_look_at_the_record_leaves_the_table_where_it_is(browser):
    tab = Tab(browser)
    sitting = await Sitting().open(tab, ("expert", "human"))
    page = await tab.follow(sitting.code, sitting.tokens[0])
    await tab.app.tables.report(page, 1, False)
    while tab.latest(page, "version") == 1:
        tab.news.clear()
        await tab.news.wait()
    with pytest.raises(Refused, match="not-over"):
        await Tab(browser).call(f"GET {sitting.at}/record")
    assert all(each["type"] == "update" for each in tab.heard[page])


@in_a_loop
async def test_the_tab_that_opens_a_game_last_has_it_and_the_other_is_told(browser):
    first, second = Tab(browser), Tab(browser)
    sitting = await Sitting().open(first)
    page = await first.follow(sitting.code, sitting.tokens[0])
    await sitting.hand_seen_in(second)
    assert first.heard[page][-1]["code"] == "elsewhere"
    await sitting.play(second, 3)
    assert await sitting.hand_seen_in(first) == sitting.game.view(0).hand


@in_a_loop
async def test_a_tab_that_missed_the_news_cannot_fork_the_game_and_catches_up(browser):
    frozen, awake = Tab(browser, hears_others=False), Tab(browser)
    sitting = await Sitting().open(frozen)
    page = await frozen.follow(sitting.code, sitting.tokens[0])
    other = sitting.game.view(0).legal_moves[-1].to_dict()
    await sitting.play(awake, 3)
    stored = dict(browser.rows[sitting.code])
    moving = {"id": "late", "version": 1, "move": other}
    with pytest.raises(Refused, match="old-version"):
        await frozen.call(f"POST {sitting.at}/moves", moving, sitting.tokens[0])
    assert browser.rows[sitting.code] == stored
    assert frozen.latest(page, "version") == 4
    assert tuple(frozen.latest(page, "state")["hand"]) == sitting.game.view(0).hand


@in_a_loop
async def test_coming_back_to_a_table_shows_what_another_tab_played_meanwhile(browser):
    frozen = Tab(browser, hears_others=False)
    sitting = await Sitting().open(frozen)
    await frozen.app.tables.unfollow(await frozen.follow(sitting.code, sitting.tokens[0]))
    await sitting.play(Tab(browser), 3)
    assert await sitting.hand_seen_in(frozen) == sitting.game.view(0).hand


@pytest.mark.parametrize("fault", ["full", "blocked"])
@in_a_loop
async def test_play_goes_on_without_storage_and_all_is_stored_once_it_is_back(browser, fault):
    browser.fault, tab = fault, Tab(browser)
    sitting = await Sitting().open(tab)
    await sitting.play(tab, 3)
    assert await sitting.hand_seen_in(tab) == sitting.game.view(0).hand
    assert not browser.rows
    browser.fault = None
    await sitting.play(tab)
    assert await sitting.hand_seen_in(Tab(browser)) == sitting.game.view(0).hand


@in_a_loop
async def test_a_game_that_cannot_be_read_is_not_called_missing(browser):
    """The page forgets its keys to a table that is missing."""
    sitting = await Sitting().open(Tab(browser))

    async def refusal(code):
        tab = Tab(browser)
        return tab.latest(await tab.follow(code, sitting.host), "code")

    assert await refusal("BBBBBB") == "no-table"
    browser.fault = "blocked"
    assert await refusal(sitting.code) == "storage-blocked"
    browser.fault, browser.rows[sitting.code]["game 1"] = None, "{"
    assert await refusal(sitting.code) == "damaged-table"


@in_a_loop
async def test_finished_games_are_kept_and_a_stopped_one_leaves_no_rows(browser):
    tab = Tab(browser)
    sitting = await Sitting().open(tab)
    await sitting.play(tab, 1000)
    await tab.call(f"POST {sitting.at}/rematch", token=sitting.host)
    await tab.call(f"POST {sitting.at}/lobby", token=sitting.host)
    assert not [name for name in browser.rows[sitting.code] if name.startswith("game 2")]
    record = await Tab(browser).call(f"GET {sitting.at}/record?game=1")
    assert len(record["moves"]) == sitting.game.move_count
    review = await tab.call("POST review", json.dumps(record).encode())
    assert [player["name"] for player in review["players"]] == ["Ana", "Sam"]


@in_a_loop
async def test_rows_of_the_first_layout_open_whole(browser):
    """Never rewrite this file: devices hold rows like these."""
    kept = json.loads(Path(__file__).with_name("rows-1.json").read_text(encoding="utf-8"))
    browser.rows, tab = {kept["code"]: kept["rows"]}, Tab(browser)
    page = await tab.follow(kept["code"], kept["token"])
    assert tab.latest(page, "state")["hand"] == kept["hand"]
    assert [seat["name"] for seat in tab.latest(page, "table")["seats"]] == ["Ana", "Sam"]


@in_a_loop
async def test_refusals_come_in_the_callers_language(browser):
    tab = Tab(browser)
    sitting = await Sitting().open(tab)
    assert (await tab.call(f"GET {sitting.at}/hint", token=sitting.tokens[0]))["hint"]["move"]
    tab.withheld = {"numpy"}
    with pytest.raises(Refused, match="pas encore téléchargé"):
        await tab.call(f"GET {sitting.at}/hint", token=sitting.tokens[0], language="fr")
    with pytest.raises(Refused, match=r"needs-server.*servidor"):
        await tab.call("POST classes", language="es")
    tab.withheld = set()
    with pytest.raises(Refused, match="too-large"):
        await tab.call("POST review", b" " * (1 << 20) + b"{}")


@in_a_loop
async def test_a_table_fetches_only_the_languages_of_its_readers_and_its_deck(browser):
    tab = Tab(browser)
    deck = with_dialogue(DECK, {"dialogue": "fr-CA"}).to_dict()
    made = await tab.call("POST tables", {"rules": {"deck": deck}}, language="pl")
    await tab.follow(made["code"], made["host_token"], "pt")
    assert tab.asked_for == {"pl", "pt-BR", "fr"}


@in_a_loop
async def test_a_language_that_cannot_be_fetched_gives_way_to_english(browser):
    tab = Tab(browser)
    tab.withheld = {"es"}
    with pytest.raises(Refused, match="isn't on this device"):
        await tab.call("GET tables/BBBBBB", language="es")
    assert "isn't on this device" in tab.latest(await tab.follow("BBBBBB", "", "es"), "message")


@in_a_loop
async def test_a_table_keeps_the_photos_of_its_decks_for_any_tab(browser):
    tab = Tab(browser)

    async def setup(id):
        receipts = await tab.call("POST photos", {"photos": {id: f"file {id}"}})
        return {"rules": {"deck": deck_of(id)}, **receipts}

    made = await tab.call("POST tables", await setup(CAT))
    await tab.call(f"PATCH tables/{made['code']}", await setup(DOG), made["host_token"])
    kept = await Tab(browser).call(f"GET tables/{made['code']}/photos")
    assert kept == {"photos": {CAT: f"file {CAT}", DOG: f"file {DOG}"}}
