"""This expert against an earlier one: python benchmarks/baseline.py BASELINE [ROW...].

BASELINE is a git revision, or a folder with a copy of the source in it. Its bots are copied to a
package of another name, and play on today's engine through `simulate`. Each deal is played from
every seat (by teams, from both sides), winners share a win, and intervals are 95%, over deals.
"""

import argparse
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from gofish import Rules
from gofish.lab import simulate

PACKAGE = "baseline_bots"
ROWS = {
    "two": ("classic", 2),
    "four": ("classic", 4),
    "literature": ("literature", 6),
    "canadian-fish": ("canadian-fish", 6),
}


def source_at(baseline: str, scratch: Path) -> Path:
    """The folder that holds the baseline's package."""
    folder = Path(baseline).resolve()
    if not folder.is_dir():
        folder, repository = scratch / "revision", Path(__file__).parents[1]
        command = ["git", "-C", repository, "archive", "--end-of-options", baseline, "src"]
        archive = subprocess.run(command, capture_output=True)
        if archive.returncode:
            sys.exit(f"{baseline} is neither a folder nor a git revision.")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    for source in (folder / "src", folder):
        if (source / "gofish").is_dir():
            return source
    sys.exit(f"There is no gofish in {baseline}.")


def install(bots: Path, scratch: Path) -> None:
    for path in bots.rglob("*"):
        if path.is_file() and path.suffix != ".pyc":
            copy, content = scratch / PACKAGE / path.relative_to(bots), path.read_bytes()
            if path.suffix == ".py":
                content = content.replace(b"gofish.bots", PACKAGE.encode())
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=90_417)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    if unknown := set(given.rows) - set(ROWS):
        parser.error(f"no row {', '.join(unknown)}")
    home = Path.cwd()
    with tempfile.TemporaryDirectory() as scratch:
        install(source_at(given.baseline, Path(scratch)) / "gofish/bots", Path(scratch))
        os.chdir(scratch)  # `simulate` finds a module:Class in the current folder
        try:
            for row in given.rows or ROWS:
                preset, players = ROWS[row]
                result = simulate(
                    ["expert", f"{PACKAGE}:Expert"],
                    preset,
                    players=players,
                    games=given.games,
                    seed=given.seed,
                    jobs=given.jobs,
                )
                mean, low, high = result.wins[0]
                fair = 1 / (2 if Rules.preset(preset).teams else players)
                print(
                    f"{preset}, {players} players: {mean:.1%} ({low:.1%} to {high:.1%}), "
                    f"fair share {fair:.0%}; {result.games} games, "
                    f"{result.endings.get('stall', 0)} stalled",
                    flush=True,
                )
        finally:
            os.chdir(home)


if __name__ == "__main__":
    main()
