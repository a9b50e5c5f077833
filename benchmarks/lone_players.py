"""One person at a page, playing bots game after game, as the server sees them.

The page takes a while to show each move and then reports it, and pings after ten seconds with no
report. On their turn the person thinks, perhaps asks for a hint, and moves. Every wait is timed
from when it was due, so neither a server nor a generator that falls behind can hide it.
"""

import asyncio
import json
import random
import time
from collections import Counter, defaultdict, deque
from contextlib import suppress
from typing import NamedTuple

from pydantic_core import from_json
from server_client import Connection, Refused, Socket

from gofish import Rules
from gofish.table.turn import PAUSE_SECONDS

PING_SECONDS = 10


class Kind(NamedTuple):
    preset: str
    bots: tuple[str, ...]
    hints: bool = False


REGULARS = Kind("classic", ("regular",) * 2)
EXPERTS = Kind("classic", ("expert",) * 2)
HINTED = Kind("classic", ("regular",) * 2, hints=True)
LITERATURE = Kind("literature", ("expert",) * 5)


class Tally:
    """What some tables have met since it was last cleared."""

    def __init__(self):
        self.finished = deque(maxlen=1)  # the path and number of the latest game to end
        self.clear()

    def clear(self):
        self.waits, self.refusals, self.games = defaultdict(list), Counter(), Counter()
        self.moves = 0

    def refused(self, code):
        if code != "old-version":  # a bot has claimed meanwhile, as it may at any time
            self.refusals[code] += 1


class LonePlayer:
    """`pace` is the mean of the seconds that a move takes to show, and that a person thinks.

    With no `language` it is the first release's page, which named none, sent moves over HTTP and
    pinged every ten seconds.
    """

    def __init__(self, kind, tally, pace, language):
        self._kind, self._tally, self._pace, self._language = kind, tally, pace, language
        self._loop = asyncio.get_running_loop()
        self._state = self._version = self._next = self._moved_at = self._bot_due_at = None
        self._game, self._calls = 1, set()

    async def sit(self, port):
        self._http = Connection(port)
        seats, call = ["human", *self._kind.bots], self._http.call
        made = await call("POST", "/tables", seats=seats, preset=self._kind.preset)
        self.path, self._host = f"/tables/{made['code']}", made["host_token"]
        name = f"Player {made['code']}"
        self.token = (await call("POST", f"{self.path}/seats", self._host, name=name))["token"]
        await call("POST", f"{self.path}/start", self._host)
        hello = {"type": "hello", "token": self.token, "paced": True}
        hello |= {"language": self._language} if self._language else {}
        url = f"ws://127.0.0.1:{port}/api{self.path}/socket"
        self._socket = Socket(url, json.dumps(hello), self._take)
        await self._loop.create_connection(lambda: self._socket, "127.0.0.1", port)
        self._spoke_at = self._loop.time()
        self._ping_later()
        return self

    def _ping_later(self):
        self._loop.call_at(self._spoke_at + PING_SECONDS, self._ping, self._spoke_at)

    def _ping(self, spoke_at):
        if spoke_at == self._spoke_at:
            self._spoke_at = self._loop.time()
            self._socket.send('{"type":"ping"}')
        self._ping_later()

    def _take(self, text):
        message, now, tally = from_json(text), time.perf_counter(), self._tally
        if message["type"] == "moved":
            tally.waits["move"].append(now - self._moved_at)
        elif "code" in message:
            tally.refused(message["code"])
        elif message.get("state"):
            if self._bot_due_at:
                tally.waits[self._kind.bots[0]].append(now - self._bot_due_at)
            tally.moves += self._state is not None and not self._state["over"]
            self._state, self._version, self._bot_due_at = message["state"], message["version"], 0
            self._after_a_while(self._report)

    def _after_a_while(self, act):
        if self._next:
            self._next.cancel()
        seconds = self._pace * random.uniform(0.5, 1.5)
        self._next = self._loop.call_later(seconds, act, time.perf_counter() + seconds)

    def _report(self, due):
        self._socket.send(f'{{"type":"shown","version":{self._version}}}')
        if self._language:
            self._spoke_at = self._loop.time()
        if self._state["over"]:
            self._call(self._play_again())
        elif self._state["turn"] != self._state["seat"]:
            self._bot_due_at = due + PAUSE_SECONDS["normal"]
        elif self._kind.hints:
            self._after_a_while(lambda due: self._call(self._follow_hint(due)))
        else:
            self._after_a_while(lambda due: self._move(self._any_move(), due))

    def _any_move(self):
        state = self._state
        if state["legal_moves"]:
            return random.choice(state["legal_moves"])
        family = state["claimable"][0]
        cards = Rules.preset(self._kind.preset).deck.cards_of[family]
        holders = {card: 0 if card in state["hand"] else 2 for card in cards}
        return {"type": "claim", "family": family, "holders": holders}

    def _move(self, move, due):
        self._moved_at, version = due, self._version
        body = {"id": str(version), "version": version, "move": move}
        if self._language:
            self._socket.send(json.dumps({"type": "move", **body}))
        else:
            self._call(self._post_move(body, due))

    async def _post_move(self, body, due):
        await self._http.call("POST", f"{self.path}/moves", self.token, **body)
        self._tally.waits["move"].append(time.perf_counter() - due)

    async def _follow_hint(self, due):
        try:
            move = (await self._http.call("GET", f"{self.path}/hint", self.token))["hint"]["move"]
            self._tally.waits["hint"].append(time.perf_counter() - due)
        except Refused as refusal:
            self._tally.refused(refusal.args[1])
            move = self._any_move()
        self._move(move, time.perf_counter())

    async def _play_again(self):
        self._tally.games[self._kind] += 1
        self._tally.finished.append((self.path, self._game))
        self._game += 1
        await self._http.call("POST", f"{self.path}/rematch", self._host)

    def _call(self, calling):
        async def counting_refusals():
            with suppress(OSError, EOFError):  # the server has been stopped
                try:
                    await calling
                except Refused as refusal:
                    self._tally.refused(refusal.args[1])

        self._calls.add(task := asyncio.create_task(counting_refusals()))
        task.add_done_callback(self._calls.discard)


async def seat_over(seconds, port, players):
    """Seat them evenly over that time, so that their games are at every stage."""
    began, sitting = time.perf_counter(), []
    for number, player in enumerate(players):
        await asyncio.sleep(began + seconds * number / len(players) - time.perf_counter())
        sitting.append(asyncio.create_task(player.sit(port)))
    return await asyncio.gather(*sitting, return_exceptions=True)
