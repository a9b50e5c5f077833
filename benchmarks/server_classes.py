"""A school behind one address, on a server with its default limits.

Ten classes of 30 pupils look their code up and join all at once. Each pupil and teacher follows
their class by waiting calls, and each pupil follows their table on a socket and takes two seconds
over a move. Midway the teachers regroup, and then the server is killed and started again. At the
end, every move that was acknowledged must be in a game that was kept, once.
"""

import asyncio
import json
import random
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
from server_client import Connection, Refused, ServerProcess, Socket

CLASSES, PUPILS, STAGE_SECONDS, THINKING_SECONDS = 10, 30, 20, 2
LOST = (OSError, EOFError)

refusals, acknowledged, tasks = Counter(), {}, set()


def spawn(work):
    tasks.add(task := asyncio.create_task(work))
    task.add_done_callback(tasks.discard)


class Device:
    def __init__(self, port, path):
        self.port, self.path, self.token, self.about = port, path, None, {}

    async def call(self, method, path, **body):
        """On a connection of its own, tried until the server is there."""
        while True:
            http = Connection(self.port)
            try:
                return await http.call(method, path, self.token, **body)
            except LOST:
                await asyncio.sleep(0.5 + random.random())
            except Refused as refusal:
                refusals[refusal.args[1]] += 1
                return None
            finally:
                http.close()

    async def follow(self):
        while True:
            tag = self.about.get("tag", "")
            self.about = await self.call("GET", f"{self.path}?tag={tag}&wait=15") or {}


class Pupil(Device):
    hand_seen = False

    async def join(self, code, name):
        await self.call("GET", f"/codes/{code}")
        self.token = (await self.call("POST", f"{self.path}/pupils", name=name))["token"]
        spawn(self.follow())
        spawn(self.sit())

    async def sit(self):
        table = line = None
        while True:
            wanted = self.about.get("pupil", {}).get("table")
            if wanted != table or (line and line.is_closing()):
                if line:
                    line.close()
                table = line = None
                with suppress(*LOST):
                    line, table = wanted and await self.connect(wanted), wanted
            await asyncio.sleep(0.5)

    async def connect(self, table):
        def hear(data):
            message = json.loads(data)
            if message["type"] == "error" and message["code"] not in ("removed", "bad-token"):
                refusals[message["code"]] += 1
            if (state := message.get("state")) is not None:
                self.hand_seen = True
                if state["legal_moves"]:
                    spawn(self.move(table, message["version"], state["legal_moves"]))

        url = f"ws://localhost/api/tables/{table}/socket"
        hello = json.dumps({"type": "hello", "token": self.token})
        connect = asyncio.get_running_loop().create_connection
        return (await connect(lambda: Socket(url, hello, hear), "127.0.0.1", self.port))[0]

    async def move(self, table, version, moves):
        await asyncio.sleep(THINKING_SECONDS)
        body = {"id": version, "version": version, "move": random.choice(moves)}
        if await self.call("POST", f"/tables/{table}/moves", **body):
            acknowledged[table, version] = True


async def open_class(port):
    teacher = Device(port, "")
    made = await teacher.call("POST", "/classrooms", minutes=30)
    teacher.path, teacher.token = f"/classrooms/{made['code']}", made["teacher_token"]
    spawn(teacher.follow())
    pupils = [Pupil(port, teacher.path) for _ in range(PUPILS)]
    await asyncio.gather(*(each.join(made["code"], f"P{n}") for n, each in enumerate(pupils)))
    return teacher, pupils


async def people_moves(teacher):
    games = (await teacher.call("GET", teacher.path))["teacher"]["games"]
    count = 0
    for game in games:
        await asyncio.sleep(0.6)  # records are dear calls
        reader = Device(teacher.port, "")
        record = await reader.call("GET", f"/tables/{game['table']}/record?game={game['game']}")
        by_people = (move for move in record["moves"] if game["pupils"][move["seat"]])
        count += sum("bot" not in move.get("meta", {}) for move in by_people)
    return count


async def main(server):
    classes = await asyncio.gather(*(open_class(server.port) for _ in range(CLASSES)))

    async def teach(path):
        await asyncio.gather(*(each.call("POST", each.path + path) for each, _ in classes))

    await teach("/start")
    await asyncio.sleep(5)
    process, began = psutil.Process(server.process.pid), time.monotonic()
    worked, moves = sum(process.cpu_times()[:2]), len(acknowledged)
    await asyncio.sleep(STAGE_SECONDS)
    seconds = time.monotonic() - began
    share = (sum(process.cpu_times()[:2]) - worked) / seconds
    print(f"{(len(acknowledged) - moves) / seconds:.0f} moves a second, {share:.0%} of a core")
    print(f"Seated: {sum(each.hand_seen for _, pupils in classes for each in pupils)}")
    print(f"Refused so far: {dict(refusals)}")
    await teach("/regroup")
    await asyncio.sleep(5)
    server.kill()
    await asyncio.to_thread(server.start)
    await asyncio.sleep(STAGE_SECONDS)
    here = sum(p["here"] for each, _ in classes for p in each.about["teacher"]["pupils"])
    await teach("/pause")
    await asyncio.sleep(2 * THINKING_SECONDS)
    await teach("/end")
    kept = sum([await people_moves(teacher) for teacher, _ in classes])
    print(f"Back after the kill: {here}. Moves acknowledged: {len(acknowledged)}, kept: {kept}")
    print(f"Refused in all, with moves that a regrouping or a pause overtook: {dict(refusals)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, ServerProcess(Path(home)) as running:
        asyncio.run(main(running))
