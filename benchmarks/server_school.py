"""A school's day: 300 pupils behind one address, on a server with its default limits.

In each stage they all do one thing in the same instant, and the next begins after a rest as long as
the server's work took. Meanwhile a family at another address plays on and asks for hints, to show
what the school costs others. Name parts (pages, classes, tables, heavy, flood) to run only those.
"""

import asyncio
import io
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import count, cycle
from pathlib import Path

import numpy as np
import psutil
from PIL import Image
from school_devices import THINKING_SECONDS, Device, Pupil, Site, spawn, tasks
from server_client import Refused, ServerProcess

from gofish import Game, Rules, make_bot
from gofish.decks import read_deck
from gofish.decks.photos.packing import packed
from gofish.text.messages import language_tags

PUPILS, CLASS_SIZE, TABLE_SIZE, PHOTOS = 300, 30, 4, 13
PLAY_SECONDS, FAMILY_PAUSE_SECONDS, FLOOD_CALLS = 5, 0.1, 200
FAMILY, FLOODER = "127.0.0.4", "127.0.0.5"
COLUMNS = "Stage", "Refused", "In line", "Median wait", "Longest", "Loop, each", "Move", "Hint"


def record(preset, players, seed):
    game, bot = Game(Rules.preset(preset), players, seed=seed), make_bot("regular", seed)
    while not game.over:
        game.play(bot.choose(game.view(game.turn)))
    return game.to_json()


def photo(seed):
    """Blurred noise, which weighs about what a photo does once the page has shrunk it."""
    noise = np.random.default_rng(seed).integers(256, size=(40, 50, 3), dtype=np.uint8)
    Image.fromarray(noise).resize((640, 480), Image.Resampling.BICUBIC).save(
        file := io.BytesIO(), "JPEG", quality=70
    )
    return file.getvalue()


class Family:
    """Two people at a table of their own, who take a hint before every move."""

    def __init__(self, port):
        self.site, self.moves, self.hints = Site(port, FAMILY), [], []

    async def play(self):
        people = [Device(self.site), Device(self.site)]
        while True:
            made = await people[0].post("/tables", seats=["human"] * 2)
            path, people[0].token = f"/tables/{made['code']}", made["host_token"]
            for n, each in enumerate(people):
                each.token = (await each.post(f"{path}/seats", name=f"P{n}"))["token"]
            await people[0].post(f"{path}/start")
            while not (seen := await people[0].get(f"{path}/view"))["view"]["over"]:
                mover, version = people[seen["view"]["turn"]], seen["version"]
                move = (await timed(mover.get(f"{path}/hint"), self.hints))["hint"]["move"]
                moving = mover.post(f"{path}/moves", id=version, version=version, move=move)
                await timed(moving, self.moves)
                await asyncio.sleep(FAMILY_PAUSE_SECONDS)
            people[0].token = people[1].token = None


async def timed(work, times):
    began = time.monotonic()
    answer = await work
    times.append(time.monotonic() - began)
    return answer


class Day:
    def __init__(self, server):
        self.server, self.site, self.family = server, Site(server.port), Family(server.port)
        languages = cycle(language_tags())
        self.pupils = [Pupil(self.site, next(languages)) for _ in range(PUPILS)]
        self.notes, self.most_memory = [], 0

    def loop_seconds(self):
        threads = psutil.Process(self.server.process.pid).threads()
        loop = min(threads, key=lambda thread: thread.id)
        return loop.user_time + loop.system_time

    async def watch_memory(self):
        while True:
            with suppress(psutil.Error):
                server = psutil.Process(self.server.process.pid)
                memory = sum(each.memory_info().rss for each in (server, *server.children()))
                self.most_memory = max(self.most_memory, memory)
            await asyncio.sleep(1)

    async def stage(self, name, act, devices=None, each=True):
        """Has every device `act(number, device)` at once, and prints the stage's row."""
        devices, waits, family = devices or self.pupils, [], self.family
        for tally in (self.site.in_line, family.moves, family.hints):
            tally.clear()
        worked = self.loop_seconds()
        await asyncio.gather(*(spawn(timed(act(*e), waits)) for e in enumerate(devices)))
        worked = self.loop_seconds() - worked
        refused = self.site.refusals + family.site.refusals
        self.site.refusals, family.site.refusals = Counter(), Counter()
        waited = [f"{of(waits):.1f} s" if waits and each else "" for of in (statistics.median, max)]
        row(
            name,
            ", ".join(f"{number} {code}" for code, number in refused.items()) or 0,
            len(self.site.in_line),
            *waited,
            f"{1000 * worked / len(devices):.0f} ms" if each else "",
            *map(median_and_longest, (family.moves, family.hints)),
        )
        await asyncio.sleep(worked + 1)

    async def let_play(self, name, seconds=PLAY_SECONDS):
        await self.stage(name, lambda *_: asyncio.sleep(seconds), [None], each=False)

    async def drop_twice(self, where):
        async def twice(_, pupil):
            await pupil.drop_silently()
            await pupil.drop_silently()

        await self.stage(f"Two silent drops, {where}", twice)

    def go_out(self):
        for pupil in self.pupils:
            pupil.leave()

    async def pages(self):
        await self.stage("300 first visits, page not built", lambda _, each: each.load_page())
        await self.stage("300 first visits", lambda _, each: each.load_page())
        await self.stage("30 first visits", lambda _, each: each.load_page(), self.pupils[:30])

    async def classes(self):
        teachers = [Device(self.site) for _ in range(PUPILS // CLASS_SIZE)]
        albums = [
            {f"{n:016x}{k:016x}": photo([n, k]) for k in range(PHOTOS)}
            for n in range(len(teachers))
        ]
        size = statistics.mean(map(len, albums[0].values()))
        self.notes.append(f"Each class's deck has {PHOTOS} photos of {size / 1000:.0f} kB.")

        async def open_class(n, teacher):
            deck = read_deck("\n".join(f"word {k}" for k in range(PHOTOS))).deck.to_dict()
            for family, id in zip(deck["families"], albums[n], strict=True):
                family["photo"] = id
            receipts = await teacher.post("/photos", photos=packed(albums[n]))
            made = await teacher.post("/classrooms", game={"rules": {"deck": deck}, **receipts})
            teacher.code, teacher.token = made["code"], made["teacher_token"]

        async def join(n, pupil):
            await pupil.type_code(code := teachers[n // CLASS_SIZE].code, mistypes=n % 3 == 0)
            await pupil.join_class(code, f"P{n}")

        async def teach(order):
            await asyncio.gather(*(t.post(f"/classrooms/{t.code}/{order}") for t in teachers))

        async def sit(_, pupil):
            await pupil.connected.wait()
            await pupil.fetch(f"/api/tables/{pupil.table}/photos")

        await self.stage("10 teachers open classes with photos", open_class, teachers)
        await self.stage("Joining a class, a third after a wrong code", join)
        await self.drop_twice("before the lesson")
        spawn(teach("start"))
        await self.stage("Being seated, and fetching the photos", sit)
        await self.drop_twice("in a class's games")
        await self.let_play("Playing in classes, with hints")
        await teach("regroup")
        await asyncio.sleep(THINKING_SECONDS)
        self.server.kill()
        await asyncio.to_thread(self.server.start)
        await self.stage("Coming back after a kill", lambda _, each: each.connected.wait())
        await asyncio.sleep(THINKING_SECONDS)
        await teach("pause")
        await asyncio.sleep(THINKING_SECONDS)
        await teach("end")
        self.go_out()
        kept = sum(await asyncio.gather(*map(people_moves, teachers)))
        made = len(self.site.acknowledged)
        self.notes.append(f"In classes, {made} moves were acknowledged and {kept} were kept.")

    async def tables(self):
        teacher, seats = Device(self.site), ["human"] * TABLE_SIZE
        sets = [await teacher.post("/classes", count=25, seats=seats) for _ in range(3)]
        codes = [table["code"] for each in sets for table in each["tables"]]

        async def look(pupil, code, mistypes=False):
            await pupil.type_code(code, mistypes)
            pupil.follow(code)
            await pupil.connected.wait()

        async def sit(n, pupil):
            pupil.token = (await pupil.post(f"/tables/{pupil.table}/seats", name=f"P{n}"))["token"]
            pupil.follow(pupil.table)
            await pupil.connected.wait()

        async def open_own(_, pupil):
            for preset in ("classic", "happy-families", "kids"):
                await pupil.post("/setups/check", preset=preset)
            await pupil.post("/tables", preset="kids")

        await self.stage(
            "Finding a plain table, a third after a wrong code",
            lambda n, pupil: look(pupil, codes[n // TABLE_SIZE], n % 3 == 0),
        )
        await self.drop_twice("not yet seated")
        await self.stage("Sitting down", sit)
        await self.drop_twice("at plain tables")
        await self.let_play("Playing at plain tables, with hints")
        self.go_out()
        await self.stage("Watching, 30 to a table", lambda n, p: look(p, codes[n // CLASS_SIZE]))
        await self.drop_twice("as onlookers")
        self.go_out()
        await self.stage("Setting up a table each", open_own)

    async def review(self, name, records):
        def ask(n, pupil):
            return pupil.fetch("/api/review", records[n].encode())

        await self.stage(name, ask, self.pupils[: len(records)])

    async def heavy(self):
        games = await asyncio.to_thread(lambda: [record("classic", 4, n) for n in range(32)])
        short = await asyncio.to_thread(lambda: [record("kids", 2, n) for n in range(PUPILS)])

        async def your_games(n, pupil):
            read = await pupil.post("/results", records=[short[n], games[n % len(games)]])
            await pupil.post("/standings", results=[each["result"] for each in read["results"]])

        def sheet(n, pupil):
            return pupil.post("/decks/sheet", preset="happy-families", backs=bool(n % 2))

        await self.review("30 reviews of one game", games[:1] * 30)
        await self.review("300 reviews of one game", games[1:2] * PUPILS)
        await self.review("30 reviews of 30 games", games[2:])
        await self.review("300 reviews of 300 short games", short)
        await self.stage("Today's puzzle", lambda _, each: each.get("/puzzles/daily/2027-03-01"))
        await self.stage("Your games, with standings", your_games)
        await self.stage("Print sheets", sheet)

    async def flood(self):
        flooder, numbers = Site(self.server.port, FLOODER), count()
        long, short = record("literature", 6, 1), [record("kids", 2, -n) for n in range(1, 31)]

        async def pester():
            while True:
                with suppress(Refused):  # spaces make each a new record to the server
                    content = long + " " * (next(numbers) % 8000)
                    await Device(flooder).fetch("/api/review", content.encode())

        pestering = [spawn(pester()) for _ in range(FLOOD_CALLS)]
        await asyncio.sleep(1)
        await self.review("30 reviews of short games, beside a flood of reviews", short)
        for task in pestering:
            task.cancel()


async def people_moves(teacher):
    count = 0
    for game in (await teacher.get(f"/classrooms/{teacher.code}"))["teacher"]["games"]:
        path = f"/tables/{game['table']}/record?game={game['game']}"
        moves = (await Device(teacher.site).get(path))["moves"]
        by_people = (move for move in moves if game["pupils"][move["seat"]])
        count += sum("bot" not in move.get("meta", {}) for move in by_people)
    return count


def median_and_longest(times):
    return f"{1000 * statistics.median(times):.0f}; {1000 * max(times):.0f} ms" if times else ""


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


async def main(server, parts):
    day, began = Day(server), time.monotonic()
    spawn(day.family.play())
    spawn(day.watch_memory())
    while not day.family.moves:  # its first hint starts the bots' worker
        await asyncio.sleep(0.1)
    row(*COLUMNS)
    print("|---" * len(COLUMNS) + "|")
    await day.let_play("Before school", 2)
    for part in parts:
        await getattr(day, part)()
    print("", *day.notes, sep="\n")
    print(f"The server and its workers held {day.most_memory / 1e6:.0f} MB at most.")
    print(f"The day took {time.monotonic() - began:.0f} s.")
    for task in tasks:
        task.cancel()


if __name__ == "__main__":
    random.seed(1)
    with tempfile.TemporaryDirectory() as home, ServerProcess(Path(home)) as running:
        asyncio.run(main(running, sys.argv[1:] or ["pages", "classes", "tables", "heavy", "flood"]))
