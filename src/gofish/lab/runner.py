"""Run a match: cut its deals into batches, hand them out, and add up what comes back."""

import secrets
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager, closing, nullcontext
from typing import Literal, TypeAlias

from gofish.engine.errors import RulesError
from gofish.engine.known_options import unknown_option
from gofish.engine.rules import Rules
from gofish.engine.values import shown
from gofish.lab import plain, workers
from gofish.lab.entrants import BotSource
from gofish.lab.match import Match
from gofish.lab.numbers import whole_number
from gofish.lab.result import Engine, Result, summarise
from gofish.lab.tally import Outcomes, Tally

Player: TypeAlias = Callable[[Match, int, int], Outcomes]

MAX_JOBS = 1024
_EXECUTOR_JOBS = 16  # an executor doesn't say how many workers it has
_BATCH_SECONDS = 0.1  # short enough for a lively progress bar and a prompt Ctrl-C
_MAX_BATCH_GAMES = 1 << 15
_FIRST_KERNEL_CARDS = 1 << 17  # in all the games of a first batch, before any has been timed


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a match. `result` covers the deals finished, and is None if there are none."""

    def __init__(self, result: Result | None) -> None:
        super().__init__()
        self.result = result


def simulate(
    bots: Sequence[BotSource],
    rules: Rules | str = "classic",
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    engine: Engine | Literal["auto"] = "auto",
    progress: Callable[[int, int], None] | None = None,
) -> Result:
    """Play each deal with every bot in every seat, until at least `games` games are done.

    A bot is a built-in name, "module:Class", or a class or function that makes one. The result
    depends on `seed`, but not on `jobs` (all cores if unset), `executor` or `engine`. With an
    executor, `jobs` says how many workers to keep busy. `progress` is told (games done, of).
    """
    rules = Rules.preset(rules) if isinstance(rules, str) else rules
    seed = secrets.randbits(32) if seed is None else whole_number("seed", seed)
    match = Match.of(bots, rules, players, seed)
    rounds = len(match.seatings)
    deals = -(-whole_number("games", games, 1) // rounds)
    if jobs is None:
        jobs = workers.usable_cores() if executor is None else _EXECUTOR_JOBS
    jobs = min(whole_number("jobs", jobs, 1, MAX_JOBS), deals)
    # One name for both, so that Ctrl-C can't come between a tally and its time.
    so_far: tuple[Tally, float] | None = None
    try:
        play, why_plain = _choose_engine(match, engine)
        with _choose_pool(executor, jobs, why_plain) as pool:
            nothing, _ = _play_batch(play, match, 0, 0)  # compiles and imports, off the clock
            if pool:
                for warming in [pool.submit(_play_batch, play, match, 0, 0) for _ in range(jobs)]:
                    warming.result()
            if progress:
                progress(0, deals * rounds)
            started = time.perf_counter()
            size = 1 if why_plain else _FIRST_KERNEL_CARDS // (len(rules.cards) * rounds) + 1
            with closing(_batches(play, match, deals, size, pool, jobs)) as batches:
                for batch in batches:
                    tally = (so_far[0] if so_far else nothing) + batch
                    so_far = tally, time.perf_counter() - started
                    if progress:
                        progress(tally.deals * rounds, deals * rounds)
    except KeyboardInterrupt:
        raise Interrupted(summarise(match, *so_far, why_plain) if so_far else None) from None
    assert so_far
    return summarise(match, *so_far, why_plain)


def _choose_engine(match: Match, wanted: str) -> tuple[Player, str | None]:
    """What plays the games and, if that is the plain engine, why."""
    if wanted not in ("auto", "kernel", "plain"):
        raise RulesError("bad-engine", f"The engine is auto, kernel or plain, not {shown(wanted)}.")
    why_plain = "it was asked for" if wanted == "plain" else _beyond_kernel(match)
    if not why_plain:
        from gofish.lab.kernel import matches

        return matches.play_deals, None
    if wanted == "kernel":
        raise RulesError("bad-engine", f"This match needs the plain engine: {why_plain}.")
    return plain.play_deals, why_plain


def _beyond_kernel(match: Match) -> str | None:
    if not all(each.built_in and each.name in ("random", "regular") for each in match.entrants):
        return "the kernel has only the random and regular bots"
    try:
        from gofish.lab.kernel.setup import KNOWN
    except ImportError as error:
        return f"the kernel needs Numba, from the extra gofish-cards[sim] ({error})"
    option = unknown_option(match.rules, KNOWN)
    return f"the kernel doesn't know {option}" if option else None


def _choose_pool(
    given: Executor | None, jobs: int, why_plain: str | None
) -> AbstractContextManager[Executor | None]:
    if given is not None or jobs == 1:
        return nullcontext(given)
    return workers.processes(jobs) if why_plain else workers.threads(jobs)


def _play_batch(play: Player, match: Match, start: int, count: int) -> tuple[Tally, float]:
    started = time.perf_counter()
    return Tally.of(match, play(match, start, count)), time.perf_counter() - started


def _batches(
    play: Player, match: Match, deals: int, size: int, pool: Executor | None, jobs: int
) -> Generator[Tally, None, None]:
    """Tallies in the order of the deals, from batches that begin at `size` deals.

    So an interrupted match is exactly a shorter one, and a faulty bot is always caught at the
    same deal. Only a few batches are out at a time, which keeps memory flat.
    """
    waiting: deque[Future[tuple[Tally, float]]] = deque()
    start = 0
    try:
        while start < deals or waiting:
            if pool is None:
                tally, seconds = _play_batch(play, match, start, min(size, deals - start))
                start += tally.deals
            else:
                while start < deals and len(waiting) < 4 * jobs:
                    # Batches shrink toward the end, so that the workers finish together.
                    left = deals - start
                    count = min(size, left, max(left // jobs, size // 8, 1))
                    waiting.append(pool.submit(_play_batch, play, match, start, count))
                    start += count
                tally, seconds = waiting.popleft().result()
            fitting = int(tally.deals * _BATCH_SECONDS / max(seconds, 1e-6))
            size = max(1, min(fitting, 16 * size, _MAX_BATCH_GAMES // len(match.seatings)))
            yield tally
    finally:
        if not workers.is_own_process_pool(pool):
            for future in waiting:
                future.cancel()
