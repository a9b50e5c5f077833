"""Heavy work, such as reviews: each piece is done once, in its turn, while somebody wants it."""

import asyncio
import hashlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gofish.server.limits.fair_queue import FairQueue, Lane
from gofish.server.live.heavy_worker import HeavyWorker
from gofish.server.live.recent import Recent
from gofish.server.live.warm_up import warm_up_jobs
from gofish.server.live.workers import Worker, workers_of_a_kind
from gofish.server.refusal import NotYet, Refusal
from gofish.text.messages import Message

_ANSWERS_BYTES, _ANSWERS_SECONDS = 32 << 20, 600
_WAITING_BYTES = 128 << 20
_WAITING_BYTES_A_CALLER = 32 << 20
_LEAST_BYTES = 16 << 10  # about what a waiting call holds, however short its body
_PLACE_KEPT_SECONDS = 10

Answer = bytes | dict[str, bytes]


class Job:
    """A call of a top-level function. If it overruns, the same arguments go to `fallback`.

    Its answer is remembered, unless it `varies` from one call to the next.
    """

    def __init__(
        self,
        function: Callable[..., Answer],
        args: tuple[object, ...],
        seconds: float,
        fallback: Callable[..., Answer] | None = None,
        varies: bool = False,
    ) -> None:
        self.function, self._args, self.varies = function, args, varies
        self._seconds, self._fallback = seconds, fallback
        # Pickles of equal values can differ, so an argument's repr must say all that it holds.
        parts = [each if isinstance(each, bytes) else repr(each).encode() for each in args]
        self.key = function, *(hashlib.sha256(part).digest() for part in parts)
        self.size = sum(map(len, parts))
        self.places: dict[str, Place] = {}  # by caller
        self.started, self.done = False, asyncio.Event()
        self.outcome: Answer | Exception = b""

    async def run_in(self, worker: Worker) -> Answer:
        try:
            return await worker.run(self.function, *self._args, seconds=self._seconds)
        except Refusal:
            if self._fallback is None:
                raise
            return await worker.run(self._fallback, *self._args, seconds=self._seconds)


@dataclass(eq=False)
class Place:
    """A job has one in the lane of each caller who wants it, and starts when any comes up."""

    job: Job
    lane: Lane
    askers: int = 0
    kept: asyncio.TimerHandle | None = None


class HeavyWork:
    def __init__(self) -> None:
        self._workers = [HeavyWorker(warm_up_jobs) for _ in range(workers_of_a_kind())]
        self._running: dict[Worker, asyncio.Task[None]] = {}
        self._queue = FairQueue[Place]()
        self._jobs: dict[object, Job] = {}
        self._answers = Recent[Answer](_ANSWERS_BYTES, _ANSWERS_SECONDS)
        self._bytes = Counter[str]()  # that wait, by caller

    def answer_to(self, job: Job) -> Answer | None:
        return self._answers.get(job.key)

    def has(self, job: Job) -> bool:
        return job.key in self._jobs

    @contextmanager
    def asking(self, job: Job, caller: str, body_bytes: int = 0) -> Iterator[Place]:
        """A place for that job, or for an equal one that is here already."""
        if self._bytes[caller] >= _WAITING_BYTES_A_CALLER or self._bytes.total() >= _WAITING_BYTES:
            raise NotYet(503, "busy", Message("refusal-busy"), retry_after=2)
        size = max(job.size, body_bytes)
        place = self._place_for(self._jobs.setdefault(job.key, job), caller)
        place.askers += 1
        self._count(caller, size, +1)
        try:
            self._start_next()
            yield place
        finally:
            place.askers -= 1
            self._count(caller, size, -1)
            self._drop_if_unwanted(place)

    def keep(self, place: Place) -> int:
        """Hold the place for an asker who will call again. Says how many are ahead of it."""

        def lapse() -> None:
            place.kept = None
            self._drop_if_unwanted(place)

        if place.kept:
            place.kept.cancel()
        place.kept = asyncio.get_running_loop().call_later(_PLACE_KEPT_SECONDS, lapse)
        return self._queue.ahead_of(place.lane, place)

    def close(self) -> None:
        for task in self._running.values():
            task.cancel()
        for worker in self._workers:
            worker.close()

    def _place_for(self, job: Job, caller: str) -> Place:
        if caller not in job.places:
            place = job.places[caller] = Place(job, Lane(caller, job.function))
            self._count(caller, job.size, +1)
            if not job.started:
                self._queue.add(place.lane, place)
        return job.places[caller]

    def _drop_if_unwanted(self, place: Place) -> None:
        if place.askers or place.kept:
            return
        job, caller = place.job, place.lane.caller
        self._queue.discard(place.lane, job.places.pop(caller))
        self._count(caller, job.size, -1)
        self._forget_if_unwanted(job)

    def _forget_if_unwanted(self, job: Job) -> None:
        # One that has started is finished, since stopping it would cost a new process.
        is_running = job.started and not job.done.is_set()
        if not job.places and not is_running:
            del self._jobs[job.key]

    def _count(self, caller: str, size: int, sign: int) -> None:
        self._bytes[caller] += sign * max(size, _LEAST_BYTES)
        if not self._bytes[caller]:
            del self._bytes[caller]

    def _start_next(self) -> None:
        worker = next((each for each in self._workers if each not in self._running), None)
        if worker and (first := self._queue.first()):
            first.job.started = True
            for place in first.job.places.values():
                self._queue.discard(place.lane, place)
            self._running[worker] = asyncio.create_task(self._run(first, worker))

    async def _run(self, place: Place, worker: Worker) -> None:
        job, began = place.job, time.monotonic()
        try:
            job.outcome = answer = await job.run_in(worker)
        except Exception as error:
            job.outcome = error
        else:
            if not job.varies:
                self._answers.add(job.key, answer, size_of(answer))
        job.done.set()
        self._forget_if_unwanted(job)
        self._queue.charge(place.lane, time.monotonic() - began)
        del self._running[worker]
        self._start_next()


def size_of(answer: Answer) -> int:
    return len(answer) if isinstance(answer, bytes) else sum(map(len, answer.values()))
