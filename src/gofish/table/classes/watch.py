"""What a class notices without being told: who is here, and which tables have come to a stop."""

from collections.abc import Mapping
from dataclasses import dataclass

from gofish.table.classes.state import ClassState, Pupil
from gofish.table.presence import Presence, Timing
from gofish.table.questions.waiting import seconds_to_answer
from gofish.table.table import Table


@dataclass(frozen=True, kw_only=True)
class ClassLimits(Timing):
    """docs/reference/limits.md says what each limits."""

    class_tables: int = 40
    class_days: float = 90
    next_game_seconds: float = 15
    stuck_seconds: float = 45


class Watch:
    """`look` brings it up to date, and says when time alone would next change it."""

    def __init__(self, limits: ClassLimits, now: float) -> None:
        self.here: set[int] = set()
        self.absent: set[int] = set()  # pupils who have been away too long to wait for
        self.stuck: set[int] = set()  # tables where nobody has moved for long
        self.rested: set[int] = set()  # tables whose result has been on show for long enough
        self.presence = Presence(limits, now)
        self._limits = limits
        self._moved: dict[int, tuple[object, float]] = {}  # by table: where play is, since when

    def look(self, state: ClassState, tables: Mapping[int, Table], now: float) -> list[float]:
        self.here, self.absent, self.stuck, self.rested = set(), set(), set(), set()
        times = [time for each in state.pupils for time in self._at_pupil(each, tables, now)]
        if state.stage != "playing":
            self._moved = {}
        else:
            times += [self._at_table(number, table, now) for number, table in tables.items()]
        return [time for time in times if time > now]

    def _at_pupil(self, pupil: Pupil, tables: Mapping[int, Table], now: float) -> list[float]:
        presence, table = self.presence, tables.get(pupil.table or 0)
        if table and table.presence.online(pupil.key):
            presence.hear(pupil.key, now)
        seen = presence.last_seen([pupil.key], now)
        away_at = seen + self._limits.player_away_seconds
        absent_at = seen + self._limits.absence_seconds
        if now >= absent_at or pupil.given_up:
            self.absent.add(pupil.id)
        elif now < away_at and presence.has_come(pupil.key):
            self.here.add(pupil.id)
        return [away_at, absent_at]

    def _at_table(self, number: int, table: Table, now: float) -> float:
        position = table.state.version, table.state.open_question
        earlier, since = self._moved.get(number, (None, now))
        if position != earlier:
            self._moved[number] = position, (since := now)
        if table.state.game is None:
            return now
        over, limits = table.state.game.over, self._limits
        due = since + (limits.next_game_seconds if over else limits.stuck_seconds)
        if table.state.open_question:  # it lapses, and the teacher should know well before that
            due = min(due, since + seconds_to_answer(table.state) / 2)
        if now >= due:
            (self.rested if over else self.stuck).add(number)
        return due
