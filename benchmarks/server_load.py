"""How long people wait when one server is full of tables, in the mix in which they really come.

The server is a `gofish serve` process with its data on disk, and this generator runs beside it.
Each table has one person (lone_players.py), in any of the languages. Seven in ten play two
regulars, one plays two experts, one asks for a hint on every turn, and one plays Literature with
five experts. Every 2 seconds the game that has just ended is reviewed, and someone tries to open
a new table. A bot's wait is how much later than its pause its move came.

With --flood, a second stage adds clients that flood, send junk or stop reading, from the players'
own address. With --overload, people then keep coming, and those who were playing are measured.
"""

import argparse
import asyncio
import gc
import json
import resource
import statistics
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import psutil
import uvloop
from baseline import source_at
from lone_players import EXPERTS, HINTED, LITERATURE, REGULARS, LonePlayer, Tally, seat_over
from server_client import Connection, Refused, server_process, worked_by
from websockets.asyncio.client import connect

from gofish.server.config import Limits
from gofish.text.messages import language_tags

MIX = (REGULARS,) * 7 + (EXPERTS, HINTED, LITERATURE)
REVIEW_SECONDS = 2
ARRIVALS_A_SECOND = 40


async def every(seconds, tally, name, call):
    """Make a call on a beat, without waiting for the last, and tally how it goes."""

    async def timed():
        began = time.perf_counter()
        try:
            await call(began)
        except Refused as refusal:
            tally.refusals[f"{name}: {refusal.args[1]}"] += 1

    async with asyncio.TaskGroup() as calls:
        while True:
            await asyncio.sleep(seconds)
            calls.create_task(timed())


async def look_in(port, tally):
    async def review(began):
        if tally.finished:
            http, (path, game) = Connection(port), tally.finished.pop()
            record = await http.call("GET", f"{path}/record?game={game}")
            await http.call("POST", "/review", **record)
            tally.waits["review"].append(time.perf_counter() - began)
            http.close()

    async def open_table(began):
        await (http := Connection(port)).call("POST", "/tables", preset="classic")
        tally.waits["new table"].append(time.perf_counter() - began)
        http.close()

    await asyncio.gather(
        every(REVIEW_SECONDS, tally, "review", review),
        every(REVIEW_SECONDS, tally, "new table", open_table),
    )


async def stage(label, server, tally, seconds):
    tally.clear()
    before, own = worked_by(server), time.process_time()
    await asyncio.sleep(seconds)
    after, own = worked_by(server), time.process_time() - own
    main, workers = after[0] - before[0], sum(after[1:]) - sum(before[1:])
    process = psutil.Process(server.process.pid)
    memory = sum(each.memory_info().rss for each in (process, *process.children())) / 1e6
    print(
        f"{label}: {tally.moves / seconds:.0f} moves/s, {tally.games.total()} games ended "
        f"({tally.games[LITERATURE]} of Literature), refused {dict(tally.refusals) or 'none'}\n"
        f"  {memory:.0f} MB; of a core, the server used {main / seconds:.0%}, its workers "
        f"{workers / seconds:.0%} and this generator {own / seconds:.0%}"
    )
    for name, waits in sorted(tally.waits.items()):
        cuts = statistics.quantiles([wait * 1000 for wait in waits * 2], n=100, method="inclusive")
        print(
            f"  {name:9} {len(waits):7} times: median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms, "
            f"worst {max(waits) * 1000:.0f} ms",
            flush=True,
        )


async def misbehave(port, table, seconds):
    """Flood one table and the server, send junk, and leave a socket unread. Counts the answers."""
    answers, url = Counter(), f"ws://127.0.0.1:{port}/api{table.path}/socket"
    stop_at = time.perf_counter() + seconds

    async def flood(method, path, token=None, **body):
        http = Connection(port)
        while time.perf_counter() < stop_at:
            try:
                await http.call(method, path, token, **body)
                answers["answered"] += 1
            except Refused as refusal:
                answers[refusal.args[1]] += 1

    async def send_junk():
        while time.perf_counter() < stop_at:
            async with connect(url, proxy=None, open_timeout=None) as socket:
                await socket.send(b"junk")
                answers[json.loads(await socket.recv())["code"]] += 1

    unread = await connect(url, proxy=None, open_timeout=None)
    await unread.send('{"type": "hello"}')
    unread.transport.pause_reading()
    floods = (
        lambda: flood("GET", f"{table.path}/view", table.token),
        lambda: flood("POST", f"{table.path}/moves", table.token, junk=True),
        lambda: flood("GET", "/tables/BBBBBB"),
        lambda: flood("GET", "/catalogue"),
        send_junk,
    )
    await asyncio.gather(*(each() for each in floods * 20))
    unread.transport.abort()
    return dict(answers)


async def measure(server, options):
    tally, port = Tally(), server.port
    languages = cycle((None,) if options.baseline else language_tags())
    # Each ten in turn have one language, so that every kind of table meets every language.
    people = ((kind, language) for language in languages for kind in MIX)

    def players(count, tally):
        return [LonePlayer(k, tally, options.pace, tag) for k, tag in islice(people, count)]

    gc.disable()  # the generator's own pauses aren't the server's
    looking = asyncio.create_task(look_in(port, tally))
    seated = await seat_over(options.seating, port, players(options.tables, tally))
    count = sum(isinstance(each, LonePlayer) for each in seated)
    await stage(f"{count} tables of {options.tables}", server, tally, options.seconds)
    if options.flood:
        (victim,) = await seat_over(0, port, [LonePlayer(REGULARS, Tally(), options.pace, "en")])
        answers, _ = await asyncio.gather(
            misbehave(port, victim, 20), stage("With 100 bad clients", server, tally, 20)
        )
        print(f"  they got {answers}")
    if options.overload:
        newcomers = players(int(ARRIVALS_A_SECOND * options.overload), Tally())
        seated, _ = await asyncio.gather(
            seat_over(options.overload, port, newcomers),
            stage(f"While {len(newcomers)} more come", server, tally, options.overload),
        )
        refused = Counter(each.args[1] for each in seated if isinstance(each, Refused))
        print(f"  {sum(isinstance(e, LonePlayer) for e in seated)} sat; refused {dict(refused)}")
        await stage("Afterwards", server, tally, options.overload / 2)
    looking.cancel()


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tables", type=int, default=2000)
    parser.add_argument(
        "--pace",
        type=float,
        default=3,
        help="the mean seconds to show a move, and to think. The real page takes about 3",
    )
    parser.add_argument("--seating", type=float, default=210, help="seconds over which people come")
    parser.add_argument("--seconds", type=float, default=210, help="for which they are measured")
    parser.add_argument("--flood", action="store_true")
    parser.add_argument("--overload", type=float, metavar="SECONDS")
    parser.add_argument("--baseline", help="measure this git revision's server, or this folder's")
    parser.add_argument("--folder", default=".", help="on the disk to measure: /tmp may be memory")
    options = parser.parse_args()
    with suppress(ValueError):
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with tempfile.TemporaryDirectory(dir=options.folder) as name:
        folder = Path(name).resolve()
        # What holds a flood back is left as it is by default.
        limits = "tables=100000", "sockets=100000", f"other_burst={Limits().other_burst}"
        server = server_process(folder / "home", *(f"--limit={each}" for each in limits))
        server.source = options.baseline and source_at(options.baseline, folder)
        with server:
            uvloop.run(measure(server, options))


if __name__ == "__main__":
    main()
