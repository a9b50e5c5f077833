"""The command line of a benchmark that plays games, in parts that can be run one at a time."""

import argparse
from collections.abc import Callable, Mapping

Part = Callable[[int, int | None], None]


def run_parts(description: str, parts: Mapping[str, Part], games: int) -> None:
    """Call each part named on the command line, or all, with the games in a row and the jobs."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no part {', '.join(unknown)}; the parts are {', '.join(parts)}")
    for name in arguments.parts or parts:
        print(f"\n{name}")
        parts[name](arguments.games, arguments.jobs)
