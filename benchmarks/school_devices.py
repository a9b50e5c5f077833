"""The devices of server_school.py, which call the server as the page does."""

import asyncio
import gzip
import json
import random
import re
import secrets
from collections import Counter
from contextlib import suppress

from server_client import Fetch, Refused, Socket

SCHOOL = "127.0.0.3"
THINKING_SECONDS, PING_SECONDS, HINT_SHARE = 2, 10, 0.25
LOST = (OSError, EOFError)
# These say that the game has moved on, and nothing about the load.
OVERTAKEN = {"old-version", "paused", "removed", "bad-token", "not-started", "replaced"}

tasks = set()


def spawn(work):
    async def quietly():
        with suppress(Refused):  # it has been counted
            await work

    tasks.add(task := asyncio.create_task(quietly()))
    task.add_done_callback(tasks.discard)
    return task


class Site:
    """The devices behind one address, and what they have met."""

    def __init__(self, port, address=SCHOOL):
        self.port, self.address = port, address
        self.refusals, self.in_line, self.acknowledged = Counter(), set(), set()

    def refuse(self, code):
        self.refusals[code] += code not in OVERTAKEN


class Device:
    def __init__(self, site, language="en"):
        self.site, self.language, self.token = site, language, None

    async def fetch(self, path, content=None, expected=None):
        """Tried until the server is there, and sent again for as long as it is in line."""
        site, patience = self.site, 2
        method = "GET" if content is None else "POST"
        headers = {"Accept-Language": self.language, "Accept-Encoding": "gzip"}
        headers |= {"Authorization": f"Bearer {self.token}"} if self.token else {}
        while True:
            headers["Prefer"] = f"respond-async, wait={patience}"
            try:
                call = method, path, headers, content or b""
                answer = await Fetch().send(site.address, site.port, *call)
            except LOST:
                await asyncio.sleep(0.5 + random.random())
                continue
            if answer.status != 202:
                break
            site.in_line.add(self)
            patience = 6
            await asyncio.sleep(float(answer.headers.get("retry-after", 0)) * (1 + random.random()))
        if answer.status != 200 and (code := json.loads(answer.body)["code"]) != expected:
            site.refuse(code)
            raise Refused(answer.status, code)
        return answer

    async def get(self, path, expected=None):
        return json.loads((await self.fetch(f"/api{path}", expected=expected)).body)

    async def post(self, path, **body):
        return json.loads((await self.fetch(f"/api{path}", json.dumps(body).encode())).body)

    async def load_page(self):
        answer = await self.fetch("/")
        is_packed = "content-encoding" in answer.headers
        page = (gzip.decompress(answer.body) if is_packed else answer.body).decode()
        files = re.findall(r'"(assets/[^"]+\.(?:js|css|svg))"', page)
        await asyncio.gather(*(self.fetch(f"/{path}") for path in files))
        messages = re.search(f'hreflang="{self.language}".*?href="(.*?)"', page)[1]
        await asyncio.gather(self.fetch(f"/{messages}"), self.fetch("/api/catalogue"))


class Pupil(Device):
    """Follows a table on a socket, and any class by waiting calls."""

    def __init__(self, site, language):
        super().__init__(site, language)
        self.table = self._line = self._class = self._waiting = self._keeping = None
        self._page, self._dead = secrets.token_hex(16), []
        self.connected = asyncio.Event()

    async def type_code(self, code, mistypes):
        if mistypes:
            await self.get(f"/codes/{''.join(random.sample('BCDFGHJKLM', 6))}", "no-table")
        await self.get(f"/codes/{code}")

    async def join_class(self, code, name):
        self._class = f"/classrooms/{code}"
        await self.get(self._class)
        self.token = (await self.post(f"{self._class}/pupils", name=name))["token"]
        self._waiting = spawn(self._follow_class())

    def follow(self, table):
        if self._keeping:
            self._keeping.cancel()
        if self._line:
            self._line.close()
        self.connected.clear()
        self.table, self._line = table, None
        self._keeping = table and spawn(self._keep_connected())

    async def drop_silently(self):
        """Nothing is closed, and nothing more is read or answered."""
        if self._class:
            self._waiting = spawn(self._follow_class())
        if self._line:
            self._line.pause_reading()
            self._dead.append(self._line)
            self._line = None
        if self.table:
            self.follow(self.table)
            await self.connected.wait()
        else:
            await self.get(self._class)

    def leave(self):
        self.follow(None)
        for line in self._dead:
            line.abort()
        self.token = self._class = self._waiting = None

    async def _follow_class(self):
        tag = ""
        while self._waiting is asyncio.current_task():
            about = await self.get(f"{self._class}?tag={tag}&wait=15")
            tag, table = about["tag"], about["pupil"]["table"]
            if self._waiting is asyncio.current_task() and table != self.table:
                self.follow(table)

    async def _keep_connected(self):
        url = f"ws://localhost/api/tables/{self.table}/socket"
        hello = {"type": "hello", "token": self.token, "language": self.language}
        greeting = json.dumps(hello | {"page": self._page})
        while True:
            with suppress(*LOST):
                self._line, socket = await asyncio.get_running_loop().create_connection(
                    lambda: Socket(url, greeting, self._hear),
                    "127.0.0.1",
                    self.site.port,
                    local_addr=(self.site.address, 0),
                )
                while not self._line.is_closing():
                    for _ in range(PING_SECONDS):
                        await asyncio.sleep(0 if self._line.is_closing() else 1)
                    if not self._line.is_closing():
                        socket.send('{"type": "ping"}')
            self.connected.clear()
            await asyncio.sleep(0.5 + random.random())

    def _hear(self, data):
        message = json.loads(data)
        if message["type"] == "error":
            self.site.refuse(message["code"])
        elif message["type"] == "update":
            self.connected.set()
            if moves := (message.get("state") or {}).get("legal_moves"):
                spawn(self._move(self.table, message["version"], moves))

    async def _move(self, table, version, moves):
        if random.random() < HINT_SHARE:
            await self.get(f"/tables/{table}/hint")
        await asyncio.sleep(THINKING_SECONDS)
        if table == self.table and self.token:
            move = random.choice(moves)
            await self.post(f"/tables/{table}/moves", id=version, version=version, move=move)
            self.site.acknowledged.add((table, version))
