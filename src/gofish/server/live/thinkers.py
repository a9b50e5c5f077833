"""Experts' moves and hints, asked of other processes at little cost to the event loop.

A process remembers what each seat has seen, so the rules and each event cross to it only once.
Whatever is asked while it is at work crosses together next, and hints go before bots' moves.
"""

import asyncio
import pickle
import time
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeVar
from weakref import WeakSet

from gofish.bots.knowledge.following import events_since, next_index
from gofish.engine.rules import Rules
from gofish.engine.view import View
from gofish.server.live.thoughts import ForgottenError, Order, Parcel, carry_out, changing_parts
from gofish.server.live.warm_up import warm_up_bots
from gofish.server.live.workers import Worker, workers_of_a_kind
from gofish.server.refusal import Refusal
from gofish.text.messages import Message

T = TypeVar("T")

_TABLES_BEFORE_ANOTHER = 100
_MOST_TOGETHER = 12  # the first of them waits for the last
_MOST_URGENT_TOGETHER = 9  # so that no number of hints stops the bots
_BATCHES_AT_ONCE = 2  # one stands ready, so that the process needn't wait for the event loop
_MOST_WAITING = 3000
_numbers = count()


class Thinkers:
    """A second process starts only when the first has many tables."""

    def __init__(self, seconds: float) -> None:
        self._all = [_Thinker(seconds) for _ in range(workers_of_a_kind())]

    def open_line(self) -> "Line":
        roomy = (each for each in self._all if len(each.lines) < _TABLES_BEFORE_ANOTHER)
        return Line(next(roomy, None) or min(self._all, key=lambda each: len(each.lines)))

    def backlog(self) -> float:
        """The seconds for which the oldest question has waited, where many are waiting."""
        return max(each.backlog() for each in self._all)

    def close(self) -> None:
        for each in self._all:
            each.close()


class Line:
    """One table's way to one process."""

    def __init__(self, thinker: "_Thinker") -> None:
        self._thinker, self._number = thinker, next(_numbers)
        self._sent: dict[int | None, tuple[int, Rules, int]] = {}  # by seat: deal, rules, events
        thinker.lines.add(self)

    async def ask(
        self, job: Callable[..., T], deal: int, view: View, *args: object, urgent: bool = False
    ) -> T:
        """Call one of the jobs in `thoughts` with a view that has all its events."""
        answer: asyncio.Future[T | Exception] = asyncio.get_running_loop().create_future()
        self._thinker.put(_Question(self, job, deal, view, args, answer, time.monotonic()), urgent)
        if isinstance(outcome := await answer, Exception):
            raise outcome
        return outcome

    def pack(self, deal: int, view: View) -> Parcel:
        had_deal, had_rules, start = self._sent.get(view.seat, (0, None, 0))
        end = next_index(view)
        if had_deal != deal or had_rules is not view.rules or start > end:
            start = 0
        self._sent[view.seat] = deal, view.rules, end
        rules = None if start else pickle.dumps(view.rules)
        events = events_since(view, start)
        return Parcel(self._number, view.seat, rules, start, events, changing_parts(view))

    def start_over(self) -> None:
        self._sent = {}


class _Question(NamedTuple):
    line: Line
    job: Callable[..., Any]
    deal: int
    view: View
    args: tuple[object, ...]
    answer: asyncio.Future[Any]
    asked_at: float


class _Thinker:
    def __init__(self, seconds: float) -> None:
        self.lines = WeakSet[Line]()
        self._seconds, self._worker = seconds, Worker(warm_up_bots)
        self._urgent, self._others = deque[_Question](), deque[_Question]()
        self._asking = set[asyncio.Task[None]]()

    @property
    def _waiting(self) -> int:
        return len(self._urgent) + len(self._others)

    def put(self, question: _Question, urgent: bool) -> None:
        if self._waiting >= _MOST_WAITING:
            raise Refusal(503, "busy", Message("refusal-busy"), retry_after=2)
        (self._urgent if urgent else self._others).append(question)
        self._asking = {task for task in self._asking if not task.done()}
        if len(self._asking) < _BATCHES_AT_ONCE:
            self._asking.add(asyncio.create_task(self._ask_waiting()))

    def backlog(self) -> float:
        if self._waiting <= _MOST_TOGETHER:  # one slow table can cause that
            return 0
        oldest = min(queue[0].asked_at for queue in (self._urgent, self._others) if queue)
        return time.monotonic() - oldest

    def close(self) -> None:
        for task in self._asking:
            task.cancel()
        self._worker.close()

    async def _ask_waiting(self) -> None:
        while self._waiting:
            questions = _take(self._urgent, _MOST_URGENT_TOGETHER)
            questions += _take(self._others, _MOST_TOGETHER - len(questions))
            await self._ask([each for each in questions if not each.answer.done()])

    async def _ask(self, questions: list[_Question]) -> None:
        orders = [Order(q.job, q.line.pack(q.deal, q.view), q.args) for q in questions]
        try:
            outcomes = await self._worker.run(carry_out, orders, seconds=self._seconds)
        except Exception as error:
            # Which of several overran, or killed the process, is found by asking each alone.
            outcomes = [error if len(orders) == 1 else ForgottenError()] * len(orders)
        again = []
        for question, outcome in zip(questions, outcomes, strict=True):
            if isinstance(outcome, ForgottenError):
                again.append(question)
            elif not question.answer.done():
                question.answer.set_result(outcome)
        for question in again:
            question.line.start_over()
            await self._ask([question])


def _take(queue: deque[_Question], most: int) -> list[_Question]:
    return [queue.popleft() for _ in range(min(len(queue), most))]
