"""Using a page as a person does: real taps, tried again if nothing happened, and a look at it."""

import json
import time
from contextlib import suppress

from selenium.common import exceptions
from selenium.webdriver import Keys

from tests.cross_browser.drivers import PATIENCE, resize

PHONE, DESKTOP = (360, 640), (1280, 800)
# The page ignores a tap on what has only just appeared.
REACTION_SECONDS = 0.5
MISSED = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
VISIBLE = """const [selector, label] = arguments;
    const words = each => each.getAttribute("aria-label") ?? each.textContent;
    return [...document.querySelectorAll(selector)]
        .filter(each => each.getClientRects().length && words(each).includes(label));"""
STILL = """return document.getAnimations().every(each =>
    each.playState !== "running" || each.effect.getComputedTiming().endTime > 3000);"""
MEASURE = """const {scrollWidth, clientWidth} = document.documentElement;
    const sheets = [...document.querySelectorAll("dialog[open]")];
    const edges = sheets.map(each => Math.floor(each.getBoundingClientRect().right));
    const over = Math.max(scrollWidth, ...edges) - clientWidth;
    return {over, words: document.body.innerText.trim()};"""


class Person:
    def __init__(self, driver, url, pictures):
        self.driver, self.url, self.pictures = driver, url, pictures
        self.flaws = []
        driver.set_page_load_timeout(PATIENCE)

    def open(self, address):
        self.driver.get(self.url + address)

    def return_to(self, table):
        """Open a table as the device that made it, and that has its first seat if that is taken."""
        seats = [table.tokens[0]] if 0 in table.tokens else []
        keys = [{"code": table.code, "host": table.host, "seats": seats, "title": ""}]
        self.open("")
        self.driver.execute_script(
            "localStorage['gofish.v1.tables'] = arguments[0]", json.dumps(keys)
        )
        self.open(f"t/{table.code}")

    def sees(self, selector, label=""):
        while True:
            # Firefox refuses to hand over an element that was redrawn a moment after it was found.
            with suppress(exceptions.StaleElementReferenceException):
                return self.driver.execute_script(VISIBLE, selector, label)

    def until(self, happened, what, seconds=PATIENCE):
        deadline = time.monotonic() + seconds
        while not (result := happened()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Waited in vain for {what}.")
            time.sleep(0.05)
        return result

    def wait_for(self, selector, label="", seconds=PATIENCE):
        return self.until(lambda: self.sees(selector, label), f"{selector} {label}", seconds)[0]

    def try_tap(self, element):
        with suppress(*MISSED):
            element.click()

    def tap(self, selector, label="", *, to_see, saying=""):
        def tapped():
            if not self.sees(to_see, saying) and (found := self.sees(selector, label)):
                self.try_tap(found[0])
            with suppress(TimeoutError):
                return self.wait_for(to_see, saying, 4 * REACTION_SECONDS)

        self.until(tapped, f"“{label or selector}” to lead to {to_see} {saying}")

    def press(self, label, **outcome):
        self.tap("a, button", label, **outcome)

    def switch_on(self, label):
        def switched():
            with suppress(*MISSED):
                row = self.until(lambda: self.sees("label", label), f"“{label}”")[0]
                # WebKit's driver won't scroll to a row of which an edge shows, and then misses it.
                self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", row)
                return row.find_element("css selector", "input").is_selected() or row.click()

        self.until(switched, f"“{label}” to be on")

    def type(self, selector, text):
        def typed():
            with suppress(*MISSED):
                field = self.wait_for(selector)
                field.clear()
                field.send_keys(text.replace("\n", Keys.ENTER))  # WebKit's driver drops a newline
                return field.get_property("value") == text

        self.until(typed, f"{selector} to take its text")

    def inspect(self, name, selector):
        """Photograph the screen at each size, and note what is plainly wrong with it."""
        self.wait_for(selector)
        for size in (DESKTOP, PHONE):
            self.resize(size)
            time.sleep(REACTION_SECONDS)
            with suppress(TimeoutError):  # a browser may never finish an animation that is hidden
                self.until(lambda: self.driver.execute_script(STILL), "stillness", 3)
            self.driver.save_screenshot(self.pictures / f"{name}-{size[0]}.png")
            found, where = self.driver.execute_script(MEASURE), f"{name} at {size[0]} px"
            if found["over"] > 0:
                self.flaws.append(f"{where} scrolls sideways by {found['over']} px")
            if not found["words"] or not self.sees(selector):
                self.flaws.append(f"{where} is empty")

    def resize(self, size):
        resize(self.driver, *size)
        self.until(
            lambda: self.driver.execute_script("return innerWidth") == size[0], f"a size of {size}"
        )
