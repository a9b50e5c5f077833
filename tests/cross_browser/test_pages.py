"""Every screen, reached as a player reaches it."""

import base64
import random
import re
import time

from tests import pictures
from tests.browser.table import MOST_TAPS, TAPS, seeded
from tests.cross_browser.person import REACTION_SECONDS

NAME = "input[autocomplete]"
WORDS = "cat, le chat\ndog, le chien\nhen, la poule\npig, le cochon\nowl, le hibou\nfox, le renard"


def test_the_front_page_and_set_up_lead_to_a_lobby(person):
    person.open("")
    person.inspect("front", ".play-now")
    person.press("Play with friends", to_see=".tile")
    person.inspect("set-up", ".tile")
    person.press("Open the table", to_see=NAME)
    sit_down(person)
    person.inspect("lobby", ".seat-row")


def test_a_whole_game_is_played_shown_on_a_tv_and_reviewed(person, client):
    made = client.table("human", "regular", record=seeded("classic"), settings={"pace": "fast"})
    table = f"t/{made.code}"
    person.return_to(made)
    sit_down(person)
    person.press("Start the game", to_see=".table")
    person.inspect("table", TAPS[-1])
    play(person, taps=6)  # with the cards flying
    person.open(f"{table}/screen")
    person.inspect("tv", ".table .seat")

    person.open(table)
    person.press("Menu", to_see="dialog[open]")
    person.inspect("menu", "dialog[open]")
    person.switch_on("No waiting")
    person.open(table)
    play(person, taps=MOST_TAPS)
    person.inspect("ending", ".ending")
    person.press("Review this game", to_see=".hand-row")
    person.inspect("review", ".hand-row")


def test_a_typed_list_is_laid_out_for_printing_and_for_a_class(person):
    person.open("decks/")
    person.type("textarea", WORDS)
    person.inspect("decks", "[aria-label=Families] [role=img]")
    person.press("Print", to_see=".papers")
    person.inspect("print", ".papers")
    person.open("decks/")
    person.wait_for("[aria-label=Families] [role=img]")
    person.press("For a class", to_see=".class-choices")
    person.press("Open the class", to_see=".code")
    person.inspect("class", ".code")


def test_a_photo_is_turned_upright_and_kept_through_a_reload(person, tmp_path):
    (path := tmp_path / "Aunt_Jo.jpg").write_bytes(pictures.from_a_phone())
    person.open("decks/")
    person.wait_for("textarea")
    person.driver.find_element("css selector", "input[type=file]").send_keys(str(path))
    person.wait_for("[aria-current=true] image[href]")
    person.open("decks/")
    person.inspect("photos", "[aria-label='Aunt Jo'] image[href]")
    shown = person.driver.execute_async_script(
        """const [done, image] = [arguments[0], new Image()];
        image.onload = () => {
            const canvas = document.createElement("canvas");
            Object.assign(canvas, {width: image.width, height: image.height});
            canvas.getContext("2d").drawImage(image, 0, 0);
            done(canvas.toDataURL("image/jpeg"));
        };
        image.src = document.querySelector(".families image").getAttribute("href");"""
    )
    pictures.assert_upright_and_bare(base64.b64decode(shown.partition(",")[2]))


def test_a_script_error_and_a_wide_page_are_noticed(person, proxy):
    proxy.scripts["/faulty.js"] = b"""console.error(Error("logged"));
        Promise.reject(Error("rejected"));
        throw Error("thrown");"""
    person.open("review/")
    person.wait_for(".welcome")
    person.driver.execute_script(
        """document.body.style.width = "400px";
        document.head.append(Object.assign(document.createElement("script"), {src: "/faulty.js"}));
        """
    )
    person.until(lambda: len(proxy.faults) == 3, "the reports")
    assert sorted(re.search("Error: (.*)", each)[1] for each in proxy.faults) == [
        "logged",
        "rejected",
        "thrown",
    ]
    proxy.faults.clear()
    person.inspect("made-too-wide", ".welcome")
    assert person.flaws.pop().startswith("made-too-wide at 360 px scrolls sideways")


def sit_down(person):
    person.type(NAME, "Ana")
    person.press("Sit down", to_see=".seat-row")


def play(person, taps):
    """Whatever is offered is tapped, so a tap that had no effect is simply made again."""
    choose = random.Random(1).choice
    for _ in range(taps):
        selector = person.until(lambda: next(filter(person.sees, TAPS), None), "a move")
        if selector == ".ending":
            return
        time.sleep(REACTION_SECONDS)
        if offered := person.sees(selector):
            person.try_tap(choose(offered))
