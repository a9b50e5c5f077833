"""How old stored things are, by a clock that a wrong date can't hurry.

Things are stamped with served time, which passes only while the server runs. Whatever else the
calendar does is a gap: the computer was off or asleep, or its date was changed. Those can't be told
apart, so a gap makes nothing older until the calendar has stood by it for a while.
docs/reference/limits.md gives the rule to hosts.
"""

import json
import time
from typing import NamedTuple

_TRIAL_SECONDS = 14 * 86400  # by the calendar
_TRIAL_SERVED_SECONDS = 1800  # so that one wrong date can't at once vouch for another
_LEAST_GAP_SECONDS = 60
_TICK_SECONDS = 0.001


class Gap(NamedTuple):
    at: float  # in served time
    seconds: float


class Clock:
    def __init__(self, note: str | None, latest_stamp: float | None) -> None:
        """With no note from an earlier run, stamps are the calendar's."""
        calendar = time.time()
        latest = calendar if latest_stamp is None else latest_stamp
        self._gaps: list[Gap] = []
        self._behind = 0.0  # how far served time is behind the calendar
        self._owed = max(latest - calendar, 0)  # how far the calendar was set back
        served = min(latest, calendar)
        if note is not None:
            served, self._behind, self._owed, gaps = json.loads(note)
            served, self._gaps = max(served, latest_stamp or 0), [Gap(*each) for each in gaps]
        self._zero = served + _TICK_SECONDS - time.monotonic()
        self._noted = served, self._behind

    def now(self) -> float:
        """The stamp for something that is used now."""
        served = self._zero + time.monotonic()
        jump = time.time() - served - self._behind
        if abs(jump) >= _LEAST_GAP_SECONDS:
            self._behind += jump
            (self._go_forward if jump > 0 else self._go_back)(served, abs(jump))
        return served

    def ago(self, seconds: float) -> float:
        """Whatever has an earlier stamp than this is surely that old."""
        now = self.now()
        passed = counted = 0.0  # the gaps that came later: all of them, and those that count
        for gap in reversed(self._gaps):
            served = now - gap.at
            if served + counted >= seconds:
                break
            if not _on_trial(served, passed, longest=seconds):
                counted += gap.seconds
                if served + counted >= seconds:
                    return gap.at
            passed += gap.seconds
        return now + counted - seconds

    def is_noted(self, within: float) -> bool:
        served, behind = self._noted
        return self.now() < served + within and behind == self._behind

    def note(self, oldest_stamp: float | None) -> str:
        """What the next run needs. Gaps that came before everything stored are forgotten."""
        now = self.now()
        self._gaps = [gap for gap in self._gaps if gap.at > (oldest_stamp or 0)]
        self._noted = now, self._behind
        return json.dumps([now, self._behind, self._owed, self._gaps])

    def _go_forward(self, at: float, seconds: float) -> None:
        if seconds >= self._owed / 2:  # it looks like the date being put right again
            seconds, self._owed = seconds - self._owed, 0
        if seconds > 0:
            self._gaps.append(Gap(at, seconds))

    def _go_back(self, at: float, seconds: float) -> None:
        """It takes back the gaps that were still on trial."""
        passed = 0.0
        while self._gaps and seconds > 0 and _on_trial(at - self._gaps[-1].at, passed):
            gap = self._gaps.pop()
            if gap.seconds > seconds:
                self._gaps.append(Gap(gap.at, gap.seconds - seconds))
            seconds, passed = seconds - gap.seconds, passed + gap.seconds
        self._owed += max(seconds, 0)


def _on_trial(served: float, passed: float, longest: float = _TRIAL_SECONDS) -> bool:
    """Whether a gap is still in doubt, after that much serving and that much in later gaps."""
    trial, trial_served = min(_TRIAL_SECONDS, longest), min(_TRIAL_SERVED_SECONDS, longest)
    return served + passed < trial or served < trial_served
