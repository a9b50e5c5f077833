"""Who is in a class, what they play, and how far the lesson has got."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gofish.table.catalogue import HUMAN, USUAL_BOT, player_counts
from gofish.table.state import State, TableError
from gofish.text.messages import Message
from gofish.wire.classes import Stage

# A pupil has the same id at every table, whose bots are numbered from here on.
MOST_IDS = 10_000


@dataclass
class Pupil:
    """One who is `removed` stays on record, so that the report can still name them.

    A place that was `given_up` is on no device, until the teacher lets someone come back to it.
    """

    id: int
    name: str
    picture: str
    key: str
    former_key: str | None = None
    table: int | None = None
    removed: bool = False
    given_up: bool = False


class Comeback(NamedTuple):
    """A request to move a pupil's place to the device that has the `key`."""

    id: int
    pupil: int
    key: str
    check: str
    refused: bool = False


@dataclass
class ClassState:
    teacher_key: str
    game: State  # a table that nobody sits at, which the class's tables are made like
    photos: dict[str, str] = field(default_factory=dict)
    title: str = ""
    bot: str = USUAL_BOT
    made_up_names: bool = False
    automatic: bool = True
    open: bool = True
    minutes: int | None = None

    everyone: list[Pupil] = field(default_factory=list)
    comebacks: tuple[Comeback, ...] = ()
    last_id: int = 0

    lesson: int = 1
    began: tuple[float, ...] = ()  # when each lesson was started
    stage: Stage = "waiting"
    seconds_played: float = 0  # before `running_since`
    running_since: float | None = None
    outdated: dict[int, int] = field(default_factory=dict)  # by table, the last game to put away

    def draft(self) -> "ClassState":
        """A copy to change, which takes this one's place once it has been stored."""
        return replace(self, everyone=[*map(copy, self.everyone)], outdated={**self.outdated})

    @property
    def pupils(self) -> list[Pupil]:
        return [each for each in self.everyone if not each.removed]

    @property
    def under_way(self) -> bool:
        return self.stage in ("playing", "paused")

    @property
    def layout(self) -> list[str]:
        """Each table's seats, as a setup gives them."""
        return [(player and player.bot) or HUMAN for player in self.game.seats]

    @property
    def per_table(self) -> int:
        return self.game.seats.count(None)

    @property
    def most_per_table(self) -> int:
        return max(player_counts(self.game.rules))

    @property
    def groups(self) -> dict[int, list[Pupil]]:
        """By the number of their table."""
        groups: dict[int, list[Pupil]] = {}
        for pupil in self.pupils:
            if pupil.table is not None:
                groups.setdefault(pupil.table, []).append(pupil)
        return dict(sorted(groups.items()))

    def played(self, now: float) -> float:
        running = 0 if self.running_since is None else max(now - self.running_since, 0)
        return self.seconds_played + running

    def seconds_left(self, now: float) -> float | None:
        return None if self.minutes is None else max(self.minutes * 60 - self.played(now), 0)

    def new_id(self) -> int:
        if self.last_id + 1 >= MOST_IDS:
            raise TableError("class-full", Message("refusal-class-full"))
        self.last_id += 1
        return self.last_id

    def pupil(self, pupil_id: int) -> Pupil:
        found = next((each for each in self.pupils if each.id == pupil_id), None)
        if found is None:
            raise TableError("no-pupil", Message("refusal-class-no-pupil"))
        return found

    def pupil_with(self, key: str | None) -> Pupil | None:
        return next((each for each in self.everyone if each.key == key and not each.removed), None)

    def comeback_with(self, key: str | None) -> Comeback | None:
        return next((each for each in self.comebacks if each.key == key and not each.refused), None)

    def knows(self, key: str | None) -> bool:
        return key == self.teacher_key or bool(self.pupil_with(key) or self.comeback_with(key))

    def check_teacher(self, key: str | None) -> None:
        if key != self.teacher_key:
            code = "no-token" if key is None else "not-allowed" if self.knows(key) else "bad-token"
            raise TableError(code, Message("refusal-class-teacher-only"))

    def farewell(self, key: str) -> TableError:
        """Why a key has no place in the class."""
        if any(each.key == key for each in self.everyone):
            return TableError("removed", Message("refusal-class-removed"))
        if any(each.former_key == key for each in self.everyone):
            return TableError("seat-moved", Message("refusal-class-place-moved"))
        if any(each.key == key for each in self.comebacks):
            return TableError("transfer-refused", Message("refusal-class-not-let-back"))
        return TableError("bad-token", Message("refusal-class-no-place"))
