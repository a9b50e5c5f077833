"""The processor time of a move at a table of one person and two regulars, beside another version.

    python benchmarks/server_move_cost.py 0e27298

Both servers run at once, each with the same number of tables, so that they meet the same machine.
The time is all that a server and its workers use, in the kernel too, divided by the moves made:
it includes pacing reports, pings, storing and new deals. The other version's pages behave as
the first release's did. The ratio is taken in each round.
"""

import argparse
import asyncio
import gc
import statistics
import tempfile
from pathlib import Path

import uvloop
from baseline import source_at
from lone_players import REGULARS, LonePlayer, Tally, seat_over
from server_client import server_process, worked_by

SEATING_SECONDS = 20


async def measure(servers, options):
    tallies = [Tally(), Tally()]
    seatings = (
        seat_over(
            SEATING_SECONDS,
            server.port,
            [LonePlayer(REGULARS, tally, options.pace, language) for _ in range(options.tables)],
        )
        for server, tally, language in zip(servers, tallies, ("en", None), strict=True)
    )
    players = await asyncio.gather(*seatings)
    assert all(isinstance(each, LonePlayer) for seated in players for each in seated)
    gc.disable()
    ratios = []
    for _ in range(options.rounds):
        before = [sum(worked_by(server)) for server in servers]
        for tally in tallies:
            tally.clear()
        await asyncio.sleep(options.seconds)
        ours, theirs = (
            (sum(worked_by(server)) - worked) / tally.moves * 1000
            for server, worked, tally in zip(servers, before, tallies, strict=True)
        )
        ratios.append(ours / theirs)
        rates = " and ".join(f"{tally.moves / options.seconds:.0f}" for tally in tallies)
        print(f"{ours:.2f} ms against {theirs:.2f} ms, at {rates} moves/s", flush=True)
    print(f"Ratio: {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("baseline", help="a git revision, or a folder with a copy of the source")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--pace", type=float, default=1, help="see server_load.py")
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--seconds", type=float, default=20, help="for each round")
    parser.add_argument("--folder", default=".", help="on the disk to measure: /tmp may be memory")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=options.folder) as name:
        folder = Path(name).resolve()
        earlier = server_process(folder / "theirs")
        earlier.source = source_at(options.baseline, folder)
        with server_process(folder / "ours") as ours, earlier as theirs:
            uvloop.run(measure((ours, theirs), options))


if __name__ == "__main__":
    main()
