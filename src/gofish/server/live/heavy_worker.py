"""A worker that gives way to everything else, and whose jobs aren't blamed for that."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psutil

from gofish.server.live.workers import Worker

_NICENESS = 15  # the bots' moves come first
_MOST_STRETCH = 10
_LEAST_WAIT_SECONDS = 0.05


class HeavyWorker(Worker):
    """A limit is on processor time. A job that gets little is stopped after several times that."""

    def __init__(self, warm_up: Callable[[], object] | None = None) -> None:
        super().__init__(warm_up, _NICENESS)

    def _answer(self, seconds: float) -> Any:
        assert self._process
        with suppress(psutil.NoSuchProcess):  # the pipe will say so
            process = psutil.Process(self._process.pid)
            spent_at = _worked(process) + seconds
            ends_at = time.monotonic() + _MOST_STRETCH * seconds
            left = seconds
            while not self._pipe.poll(max(left, _LEAST_WAIT_SECONDS)):
                left = min(spent_at - _worked(process), ends_at - time.monotonic())
                if left <= 0:
                    raise TimeoutError(f"overran {seconds:g} s")
        return super()._answer(seconds)


def _worked(process: Any) -> float:
    return float(sum(process.cpu_times()[:2]))
