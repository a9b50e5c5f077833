"""Where batches of games run: here, on threads for the kernel, or in processes."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import contextmanager
from pickle import PicklingError

import loky

from gofish.engine.errors import GoFishError

# There is a process for each core already, so a bot's matrix library shouldn't take more.
_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


class _Processes(loky.ProcessPoolExecutor):  # type: ignore[misc]
    """A pool that we kill when done. Loky fails at that if any of its futures were cancelled."""


def is_own_process_pool(pool: Executor | None) -> bool:
    return isinstance(pool, _Processes)


def usable_cores() -> int:
    return int(loky.cpu_count())


@contextmanager
def threads(jobs: int) -> Iterator[Executor]:
    pool = ThreadPoolExecutor(jobs)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def processes(jobs: int) -> Iterator[Executor]:
    """Loky's never fork, need no __main__ guard, and take classes defined in a notebook."""
    one_thread = {name: os.environ.get(name, "1") for name in _THREAD_LIMITS}
    pool = _Processes(jobs, initializer=_prepare_worker, env=one_thread)
    try:
        with _ctrl_c_ignored():
            started = pool.submit(int)
        started.result()
        yield pool
    except BrokenExecutor as error:
        raise GoFishError(
            "worker-died",
            "A process died while it was playing: a bot may have crashed it or used up the "
            "memory. Run with one job to see it happen.",
        ) from error
    except PicklingError as error:
        raise GoFishError(
            "bad-bot", "A bot can't be pickled to send it to other processes. Run with one job."
        ) from error
    finally:
        pool.shutdown(kill_workers=True)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # a bot's prints must not land in the middle of a report


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Processes started now inherit this, so Ctrl-C can't catch them half loaded."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
