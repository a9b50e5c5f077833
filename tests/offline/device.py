"""A browser in memory: its storage, and tabs that each run the app."""

import asyncio
import json

from gofish.offline.app import App
from gofish.table.presence import Timing


class Unpaused(Timing):
    pause_scale = 0


class Refused(Exception):
    pass


class Browser:
    def __init__(self):
        self.rows, self.tabs, self.fault = {}, [], None


class Tab:
    """It is its app's Device too."""

    def __init__(self, browser, hears_others=True):
        self.browser, self.hears_others = browser, hears_others
        self.app, self.heard = App(self, Unpaused()), {}
        self.asked_for, self.withheld = set(), set()
        self.news = asyncio.Event()
        browser.tabs.append(self)

    async def read(self, code):
        await asyncio.sleep(0)
        blocked = self.browser.fault == "blocked"
        return json.dumps(None if blocked else self.browser.rows.get(code, {}))

    async def write(self, code, text):
        await asyncio.sleep(0)
        if self.browser.fault:
            return self.browser.fault
        rows, changes = self.browser.rows.get(code, {}), json.loads(text)
        if int(rows.get("revision", 0)) + 1 != int(changes["revision"]):
            return "stale"
        self.browser.rows[code] = {k: v for k, v in (rows | changes).items() if v is not None}
        return "stored"

    async def load(self, part):
        self.asked_for.add(part)
        return part not in self.withheld

    def tell(self, page, message):
        self.heard.setdefault(page, []).append(json.loads(message))
        self.news.set()

    def claim(self, code):
        for tab in self.browser.tabs:
            if tab is not self and tab.hears_others:
                tab.app.tables.give_up(code)

    async def call(self, line, body=None, token="", language="en"):
        method, path = line.split()
        content = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        done, answer = await self.app.call(method, f"api/{path}", token, language, content)
        if not done:
            raise Refused(*json.loads(answer).values())
        return json.loads(answer)

    async def follow(self, code, token, language="en"):
        """Returns the page's number."""
        self.heard[page := len(self.heard)] = []
        await self.app.follow(page, code, token, language)
        return page

    def latest(self, page, part):
        return next(each[part] for each in reversed(self.heard[page]) if part in each)
