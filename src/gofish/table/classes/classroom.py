"""The class itself. As at a table, each command is given the time and yields effects.

Run one command at a time, carry out each effect before taking the next, and throw back the error
of one that fails. The time is the calendar's, so that a lesson's limit outlasts a restart. Call
`wake` first, and soon after anything has happened at one of the class's tables.
"""

from collections.abc import Callable, Generator
from random import Random, SystemRandom
from typing import Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar

from gofish.engine.errors import GoFishError
from gofish.table.classes import grouping, teaching
from gofish.table.classes.edit import ClassEdit
from gofish.table.classes.orders import Member, Orders, new_table
from gofish.table.classes.state import ClassState
from gofish.table.classes.telling import ClassTeller, Surroundings
from gofish.table.classes.watch import ClassLimits, Watch
from gofish.table.effects import WakeAt
from gofish.table.presence import Page
from gofish.table.state import State
from gofish.table.table import Table
from gofish.text.messages import ENGLISH, Language
from gofish.wire.classes import AboutClass

P = ParamSpec("P")
T = TypeVar("T")

_RETRY_SECONDS = 2


class StoreClass(NamedTuple):
    """Store the state that is about to replace the one `before`."""

    state: ClassState
    before: ClassState


class AddTable(NamedTuple):
    """Store and run a new table, and put it in `Classroom.tables`."""

    number: int
    state: State


class Direct(NamedTuple):
    """Have that table run `Table.direct` with `orders.obey` and these orders."""

    number: int
    orders: Orders


class Rouse(NamedTuple):
    """What the page last had from `about` is out of date."""

    page: Page


ClassEffect: TypeAlias = StoreClass | AddTable | Direct | Rouse | WakeAt
ClassEffects: TypeAlias = Generator[ClassEffect, None, T]


class Classroom:
    def __init__(
        self,
        state: ClassState,
        limits: ClassLimits,
        now: float,
        code: str,
        rng: Random | None = None,
    ) -> None:
        self.state, self.code = state, code
        self.tables: dict[int, Table] = {}  # it only reads them
        self.surroundings = Surroundings()
        self._limits, self._rng = limits, rng or SystemRandom()
        self._watch = Watch(limits, now)
        self._obeyed: dict[int, Orders] = {}
        self._tags: dict[Page, str] = {}
        self._told_of: tuple[object, ...] = ()

    def about(self, now: float, key: str | None, language: Language = ENGLISH) -> AboutClass:
        return self._teller().about(key, now, language)

    def pages_with(self, key: str | None) -> int:
        return sum(page.key == key for page in self._tags)

    def edit(
        self,
        now: float,
        key: str | None,
        command: Callable[Concatenate[ClassEdit, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> ClassEffects[T]:
        """Run a command of `joining` or `teaching` for the key's holder."""
        answer = yield from self._change(now, key, lambda edit: command(edit, *args, **kwargs))
        yield from self.wake(now)
        return answer

    def arrive(self, now: float, page: Page, tag: str) -> ClassEffects[None]:
        """The page has what `about` said with that tag, and is roused once there is more."""
        self._watch.presence.pages.append(page)
        self._tags[page] = tag
        pupil = self.state.pupil_with(page.key)
        if pupil and pupil.id not in self._watch.here:
            yield from self.wake(now)
        yield from self._rouse(now, [page])

    def depart(self, now: float, page: Page) -> None:
        if self._tags.pop(page, None) is not None:
            self._watch.presence.depart(page, now)

    def wake(self, now: float) -> ClassEffects[None]:
        """Do what has fallen due, and bring the tables into line. It is safe at any time."""
        trouble: str | None
        try:
            yield from self._catch_up(now)
        except GoFishError as error:
            # What led to this has been stored, so the teacher is told and it is tried again.
            trouble, times = error.message, [now + _RETRY_SECONDS]
        else:
            trouble, times = None, self._watch.look(self.state, self.tables, now)
            if self.state.stage == "playing" and self.state.minutes:
                times.append(now + (self.state.seconds_left(now) or 0))
        self.surroundings = self.surroundings._replace(trouble=trouble)
        yield WakeAt(min(times, default=None))
        yield from self._rouse(now, self._pages_to_check())

    def _catch_up(self, now: float) -> ClassEffects[None]:
        yield from self._change(now, None, _chores)
        for number in sorted({1, *self.tables, *self.state.groups}):
            orders = self._orders_for(number)
            # The first is always there, because it is tables that keep a deck's photos.
            if number not in self.tables and (orders.group or number == 1):
                yield AddTable(number, new_table(self.code, number, self.state.game))
            if number in self.tables and orders != self._obeyed.get(number):
                yield Direct(number, orders)
                self._obeyed[number] = orders

    def _change(
        self, now: float, key: str | None, command: Callable[[ClassEdit], T]
    ) -> ClassEffects[T]:
        before, state, watch = self.state, self.state.draft(), self._watch
        watch.look(before, self.tables, now)
        tables = {number: table.state for number, table in self.tables.items()}
        most = self._limits.class_tables
        answer = command(ClassEdit(state, key, now, self._rng, watch.here, tables, most))
        if state != before:
            yield StoreClass(state, before)
            self.state = state
            keys = [{pupil.key for pupil in each.pupils} for each in (before, state)]
            for new_key in keys[1] - keys[0]:
                watch.presence.hear(new_key, now)
        return answer

    def _orders_for(self, number: int) -> Orders:
        state, watch = self.state, self._watch
        group = tuple(
            Member(p.id, p.name, p.picture, p.key, p.id in watch.here, p.id in watch.absent)
            for p in state.everyone
            if p.table == number and state.under_way
        )
        outdated = state.outdated.get(number, 0)
        if number in watch.rested:
            outdated = self.tables[number].state.deals
        return Orders(state.game, state.bot, state.lesson, state.stage == "paused", group, outdated)

    def _pages_to_check(self) -> list[Page]:
        """A move changes only what the teacher sees."""
        states = (self.state, *(table.state for table in self.tables.values()))
        same = [*map(id, states)] == [*map(id, self._told_of)]
        self._told_of = states
        return [page for page in self._tags if not same or page.key == self.state.teacher_key]

    def _rouse(self, now: float, pages: list[Page]) -> ClassEffects[None]:
        teller = self._teller()
        for page in pages:
            known = self.state.knows(page.key)
            if not known or teller.about(page.key, now, page.language)["tag"] != self._tags.get(
                page
            ):
                yield Rouse(page)

    def _teller(self) -> ClassTeller:
        return ClassTeller(
            self.code, self.state, self.tables, self._watch, self._limits, self.surroundings
        )


def _chores(edit: ClassEdit) -> None:
    teaching.end_on_time(edit)
    grouping.fit_in(edit)
