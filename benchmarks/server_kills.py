"""Whether killing the server in mid-play loses or doubles a move.

Scripts play at several tables, against each other and a bot, as fast as they can. At a random
moment, some 5 to 60 moves after each start, the server gets SIGKILL. A script whose call fails
sends the same move again, with the same id, until it has an answer. At the end of each game, the
people's moves in its record must be exactly those that were acknowledged, each at the version that
its answer gave. This tests a dying process, not a power cut.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from collections import Counter

from server_client import Connection, Refused, server_process, start_table

SEATS = ["human", "human", "regular"]


class Script:
    def __init__(self, port, counts):
        self.http, self.counts = Connection(port), counts
        self.stopping = False

    async def persist(self, attempt, count=None):
        """Try until the server answers."""
        while True:
            try:
                return await attempt()
            except (OSError, EOFError):
                self.http.close()
                self.counts[count] += 1
                count = None
                await asyncio.sleep(0.05)

    async def call(self, method, path, token=None, count=None, **body):
        return await self.persist(lambda: self.http.call(method, path, token, **body), count)

    async def play(self):
        while not self.stopping:
            path, _, tokens = await self.persist(lambda: start_table(self.http, SEATS))
            acknowledged = await self.play_game(path, tokens)
            record = await self.call("GET", f"{path}/record")
            # The deal is version 1, so the first move makes version 2.
            stored = {v: move for v, move in enumerate(record["moves"], 2) if move["seat"] < 2}
            self.counts["games"] += 1
            self.counts["acknowledged"] += len(acknowledged)
            self.counts["lost"] += sum(stored.get(v) != move for v, move in acknowledged)
            self.counts["doubled"] += len(stored.keys() - dict(acknowledged).keys())
        self.http.close()

    async def play_game(self, path, tokens):
        acknowledged, seat = [], 0
        while True:
            seen = await self.call("GET", f"{path}/view", tokens[seat])
            view = seen["view"]
            if view["over"]:
                return acknowledged
            if view["turn"] != seat:
                seat = view["turn"] % 2
                await asyncio.sleep(0.002)
                continue
            move = random.choice(view["legal_moves"])
            body = {"id": str(len(acknowledged)), "version": seen["version"], "move": move}
            try:
                answer = await self.call("POST", f"{path}/moves", tokens[seat], "resent", **body)
            except Refused as refusal:
                sys.exit(f"A legal move was refused: {refusal.args}")
            self.counts["answers"] += 1
            acknowledged.append((answer["version"], {"seat": seat, **move}))


async def measure(server, kills, tables):
    counts = Counter()
    scripts = [Script(server.port, counts) for _ in range(tables)]
    playing = asyncio.gather(*(script.play() for script in scripts))
    for _ in range(kills):
        enough = counts["answers"] + random.randint(5, 60)
        while counts["answers"] < enough:
            if (await asyncio.wait([playing], timeout=random.uniform(0, 0.02)))[0]:
                playing.result()  # a script has failed
        server.kill()
        await asyncio.to_thread(server.start)
    for script in scripts:
        script.stopping = True
    await playing
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=10)
    parser.add_argument("--folder", default=".", help="on the disk to test")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.folder) as home, server_process(home) as server:
        counts = asyncio.run(measure(server, options.kills, options.tables))
    print(
        f"{options.kills} kills, {counts['games']} games, {counts['acknowledged']} moves "
        f"acknowledged ({counts['resent']} sent again after a kill): "
        f"{counts['lost']} lost, {counts['doubled']} doubled"
    )
    sys.exit(bool(counts["lost"] or counts["doubled"]))


if __name__ == "__main__":
    main()
