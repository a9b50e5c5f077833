"""Feed mutated files and text to their readers, looking for a traceback or a hang.

Each reader starts from valid inputs. Text and bytes are cut, repeated, spliced and sprinkled with
the words and signs that it treats specially; JSON also has its values swapped for others of any
type, and a workbook is mutated inside its archive. An input that is accepted, or refused in a new
way, is kept to be mutated further. A reader may only answer or raise a GoFishError, within two
seconds of CPU time and in any language, and what it accepts must be usable: fuzz_readers.py says
how. The same seed tries the same inputs in the same order. Each finding is written to a file, and
fails the run.
"""

import argparse
import random
import re
import signal
import sys
import tempfile
import time
import traceback
from contextlib import suppress

from fuzz_mutations import mutate
from fuzz_readers import LANGUAGES, TARGETS, Target

from gofish import GoFishError

HANG_SECONDS = 2
MOST_KEPT = 3000


class Hang(BaseException):
    """Not an Exception, so that no parser can take it for damage to its input."""


def hang(*_: object) -> None:
    raise Hang


def attempt(target: Target, data: bytes, rng: random.Random) -> None:
    language = rng.choice(LANGUAGES)
    try:
        target.run(data, rng, language)
    except GoFishError as error:
        language.say(error.message)
        raise


def fuzz(name: str, target: Target, seconds: float, seed: int) -> int:
    rng, pool = random.Random(seed), list(target.seeds)
    refusals: set[str] = set()
    findings: set[str] = set()
    tried = accepted = 0
    for data in target.seeds:  # so that loading a library isn't taken for a hang
        with suppress(GoFishError):
            attempt(target, data, rng)
    deadline = time.process_time() + seconds
    while time.process_time() < deadline:
        data = mutate(rng.choice(rng.choice((pool, target.seeds))), pool, rng)
        tried += 1
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            attempt(target, data, rng)
            accepted += 1
            keep = len(data) < 20_000
        except GoFishError as error:
            kind = error.code + re.sub(r"[“'\"].*|\d+", "", error.message)[:60]
            keep = kind not in refusals
            refusals.add(kind)
        except (Exception, Hang) as error:
            keep = False
            place = traceback.extract_tb(error.__traceback__)[-2 if isinstance(error, Hang) else -1]
            if (
                finding := f"{type(error).__name__} at {place.filename}:{place.lineno}"
            ) not in findings:
                findings.add(finding)
                with tempfile.NamedTemporaryFile(prefix=f"fuzz-{name}-", delete=False) as file:
                    file.write(data)
                print(
                    f"{name}: {finding}: {ascii(error)[:200]}; the input is in {file.name}",
                    flush=True,
                )
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        if keep and len(pool) < MOST_KEPT:
            pool.append(data)
    print(f"{name}: {tried:,} inputs, {accepted:,} accepted, {len(findings)} findings", flush=True)
    return len(findings) + (not accepted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TARGETS, nargs="+", help="in place of every reader")
    parser.add_argument("--seconds", type=float, default=20, help="CPU time for each reader")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    signal.signal(signal.SIGPROF, hang)
    names = args.only or TARGETS
    sys.exit(min(sum(fuzz(name, TARGETS[name](), args.seconds, args.seed) for name in names), 1))


if __name__ == "__main__":
    main()
