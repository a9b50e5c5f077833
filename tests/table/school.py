"""A front end for a class and its tables: its clock is a number, and its disk is a string."""

import json
from random import Random

from gofish import make_bot
from gofish.table.classes import joining, teaching
from gofish.table.classes.classroom import AddTable, Classroom, Direct, Rouse, StoreClass
from gofish.table.classes.orders import obey
from gofish.table.classes.stored import from_data, to_data
from gofish.table.classes.watch import ClassLimits
from gofish.table.effects import WakeAt
from gofish.table.presence import Page
from gofish.table.setups import new_state
from gofish.table.state import TableError
from tests.table.room import Room

TEACHER = "teacher"


class Killed(BaseException):
    pass


class LedRoom(Room):
    def __init__(self, state):
        self.put_up(state)


def game_of(*seats, **setup):
    table = new_state({"preset": "kids", "seats": list(seats), **setup})
    table.seed = 1
    return teaching.ChosenGame(table, {})


class School:
    """Pupils' keys are the names that they gave. All keep a page open until they `sleep`."""

    def __init__(self, *names, game=None, **choices):
        state = teaching.new_class(TEACHER, choices, game or game_of(*["human"] * 3))
        self.now, self.rng, self.rooms, self.pages = 0.0, Random(1), {}, {}
        self.effects_left = self.fails = None  # before a kill; a kind of effect
        self._row = json.dumps(to_data(state))
        self.restart()
        self.join(*names)

    @property
    def state(self):
        return self.classroom.state

    @property
    def live(self):
        return self.about(TEACHER)["teacher"]

    @property
    def tables(self):
        """Who is seated at each table that has a game, with None for a bot."""
        return {
            number: [player.name if player.key else None for player in room.state.players]
            for number, room in self.rooms.items()
            if room.state.game
        }

    def about(self, key=None):
        return self.classroom.about(self.now, key)

    def place(self, key):
        return self.about(key)["pupil"]

    def id_of(self, key):
        return self.state.pupil_with(key).id

    def room_of(self, key):
        return self.rooms[self.place(key)["number"]]

    def restart(self):
        state = from_data(json.loads(self._row))
        self.classroom = Classroom(state, ClassLimits(), self.now, "CLSSRM", self.rng)
        self.effects_left, self.wake_at, self.roused = None, None, set()
        for number, room in self.rooms.items():
            room.restart()
            self.classroom.tables[number] = room.table
        self.do(self.classroom.wake)
        for key in list(self.pages):
            self.open(key)

    def do(self, command, *args):
        effects = command(self.now, *args)
        try:
            effect = next(effects)
            while True:
                if self.fails and isinstance(effect, self.fails):
                    effect = effects.throw(TableError("storage-failed", "The disk is full."))
                else:
                    self._carry_out(effect)
                    effect = next(effects)
        except StopIteration as end:
            return end.value

    def edit(self, key, command, *args):
        return self.do(self.classroom.edit, key, command, *args)

    def teach(self, command, *args):
        return self.edit(TEACHER, command, *args)

    def join(self, *names):
        for name in names:
            self.edit(None, joining.join, name, name)
            self.open(name)

    def seat(self, key, table):
        self.teach(teaching.change_pupil, self.id_of(key), {"table": table})

    def open(self, key):
        self.sleep(key)
        if self.state.knows(key):
            self.pages[key] = Page(key)
            self.do(self.classroom.arrive, self.pages[key], self.about(key)["tag"])

    def sleep(self, key):
        if page := self.pages.pop(key, None):
            self.classroom.depart(self.now, page)

    def wait(self, seconds):
        """Only the class's clock runs, so bots move only when a test has them."""
        until = self.now + seconds
        while self.wake_at is not None and self.wake_at <= until:
            assert self.wake_at > self.now, "The class would be woken without end."
            self.now = self.wake_at
            self.do(self.classroom.wake)
        self.now = until

    def play(self, number, moves=1000):
        room = self.rooms[number]
        until = room.state.version + moves
        while room.state.status == "playing" and room.state.version < until:
            seat = room.state.game.turn
            if seat in room.state.bots:
                room.wait(3)
            else:
                bot = make_bot("random", self.rng.getrandbits(32))
                room.move(room.state.seats[seat].key, bot.choose(room.state.game.view(seat)))
        self.do(self.classroom.wake)

    def _carry_out(self, effect):
        match effect:
            case StoreClass(state):
                self._row = json.dumps(to_data(state))
            case AddTable(number, state):
                self.rooms[number] = LedRoom(state)
                self.classroom.tables[number] = self.rooms[number].table
            case Direct(number, orders):
                self.rooms[number].do(self.rooms[number].table.direct, obey, orders)
            case Rouse(page):
                self.roused.add(page.key)
            case WakeAt(time):
                self.wake_at = time
        if self.effects_left is not None:
            self.effects_left -= 1
            if self.effects_left < 0:
                raise Killed
