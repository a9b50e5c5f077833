"""A process for work that would hold up the event loop, and that can be killed if it overruns."""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from gofish.engine.errors import GoFishError
from gofish.server.refusal import Refusal
from gofish.text.messages import Message

T = TypeVar("T")
log = logging.getLogger("gofish")

_START_SECONDS = 120  # only so that a process that hangs as it starts is given up on
_MOST_OF_A_KIND = 4


def workers_of_a_kind() -> int:
    """Bots may have half of the cores, and so may heavy work."""
    return min(max((os.cpu_count() or 1) // 2, 1), _MOST_OF_A_KIND)


class Worker:
    """Runs one job at a time. Its process starts with the first job, and again after a failure.

    Each new process first calls `warm_up`, a top-level function that loads what jobs will need.
    """

    def __init__(self, warm_up: Callable[[], object] | None = None, niceness: int = 5) -> None:
        self._warm_up, self._niceness = warm_up, niceness
        self._thread = ThreadPoolExecutor(1, "worker")
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._closed = False

    async def run(self, job: Callable[..., T], *args: Any, seconds: float) -> T:
        """Call a top-level function there. The time limit starts when the function does."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._call, job, args, seconds)

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        if process := self._process:
            process.kill()

    def _call(self, job: Callable[..., T], args: tuple[Any, ...], seconds: float) -> T:
        name = getattr(job, "__name__", job)
        for _ in range(2):  # a death may be no fault of the job's
            try:
                if self._process is None or not self._process.is_alive():
                    self._start()
                outcome: T | Exception = self._ask(job, args, seconds)
            except TimeoutError as overran:
                self._end(grace=0)
                log.error("The worker process %s during %s.", overran, name)
                raise Refusal(503, "busy", Message("refusal-too-much-work")) from None
            except (OSError, EOFError) as error:
                code = self._end(grace=5)  # its pipe closes a moment before it has an exit code
                why = Message("refusal-worker-died", code=code)
                if code is None:
                    why = Message("refusal-worker-unstarted", cause=str(error))
                if self._closed:
                    break
                cause = (
                    f"couldn't start ({error})" if code is None else f"died with exit code {code}"
                )
                log.error("The worker process %s during %s.", cause, name)
            else:
                if isinstance(outcome, Exception):
                    raise outcome
                return outcome
        raise Refusal(503, "busy", why)

    def _start(self) -> None:
        self._process = None
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._niceness), daemon=True)
        with theirs:
            process.start()
        self._process = process
        if self._closed:
            process.kill()
        if fault := self._ask(_warm, (self._warm_up,), _START_SECONDS):
            log.error("The worker process couldn't warm up: %s", fault)

    def _ask(self, job: Callable[..., Any], args: tuple[Any, ...], seconds: float) -> Any:
        self._pipe.send((job, args))
        # It answers when it has the job, and so has imported its modules, and when it is done.
        if (fault := self._answer(_START_SECONDS)) is not None:
            return fault
        return self._answer(seconds)

    def _answer(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError(f"overran {seconds:g} s")
        return self._pipe.recv()

    def _end(self, grace: float) -> int | None:
        if process := self._process:
            process.join(grace)
            process.kill()
            process.join()
        return process.exitcode if process else None


def _warm(warm_up: Callable[[], object] | None) -> None:
    if warm_up:
        warm_up()


def _serve(pipe: Any, niceness: int) -> None:
    """Do jobs until the pipe closes, as it does even when the server is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(threads, "1")
    if hasattr(os, "nice"):
        os.nice(niceness)  # people's moves come first
    with suppress(EOFError, OSError):
        while True:
            request = pipe.recv_bytes()
            pipe.send(outcome_of(_take, request, pipe))


def _take(request: bytes, pipe: Any) -> Any:
    job, args = pickle.loads(request)
    pipe.send(None)
    return job(*args)


def outcome_of(job: Callable[..., T], *args: Any) -> T | Exception:
    """The job's answer, or its failure in a form that can cross to another process."""
    try:
        return job(*args)
    except GoFishError as error:
        return error
    except Exception:
        return RuntimeError(traceback.format_exc())
