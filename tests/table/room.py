"""A front end for tests: its clock is a number, and its disk is a list."""

import json
from random import Random

from gofish import Game, make_bot
from gofish.table import dealing, seating
from gofish.table.effects import Log, Store, StoreMove, Tell, Think, WakeAt
from gofish.table.presence import Page, Timing
from gofish.table.setups import new_state
from gofish.table.stored import from_data, to_data
from gofish.table.table import Table

MAKER = "maker"


class Screen:
    def __init__(self, page):
        self.page, self.messages, self.parts = page, [], {}

    def __getitem__(self, part):
        return self.parts[part]

    def take(self, message):
        self.messages.append(message)
        self.parts |= message

    @property
    def notices(self):
        return [notice["text"] for each in self.messages for notice in each.get("notices", [])]


class Room:
    """People's keys are their names."""

    def __init__(self, *seats, game=None, **setup):
        setup |= {"record": game.to_json()} if game else {}
        state = new_state({"seats": list(seats), **setup})
        state.maker_key, state.seed = MAKER, 1
        self.put_up(state)

    def put_up(self, state):
        self.now, self.rng, self.logged, self.disk_is_full = 0.0, Random(1), [], False
        self.on_tell = self.on_done = lambda *args: None
        self.attempts = []
        self._row, self._deal, self._moves = json.dumps(to_data(state)), None, []
        self.restart()

    @classmethod
    def started(cls, *names, bots=(), **setup):
        """The first person made the table."""
        room = cls(*["human"] * len(names), *bots, **setup)
        for name in names:
            room.sit(name, device=MAKER if name == names[0] else None)
        room.edit(names[0], dealing.start)
        return room

    @property
    def state(self):
        return self.table.state

    @property
    def seats(self):
        return self.about()["table"]["seats"]

    def column(self, name):
        return [seat[name] for seat in self.seats]

    def about(self, key=None):
        return self.table.about(self.now, key)

    def restart(self):
        data = json.loads(self._row)
        state = from_data(data)
        state.game = Game.from_json(self._deal) if data["dealt"] else None
        self.table = Table(state, Timing(), self.now, "BCDFGH", self.rng)
        if state.game:
            self.table.replay(self.now, self._moves)
        self.screens, self.wake_at, self._thoughts = {}, None, []
        self.do(self.table.wake)

    def do(self, command, *args, **options):
        effects = command(self.now, *args, **options)
        try:
            while True:
                self._carry_out(next(effects))
        except StopIteration as end:
            self.on_done()
            return end.value

    def edit(self, key, command, *args):
        self._hear(key)
        return self.do(self.table.edit, key, command, *args)

    def sit(self, name, device=None, **joining):
        return self.edit(device, seating.sit, name, {"name": name} | joining)

    def open(self, key=None, paced=False, answers=False):
        self._hear(key)
        page = Page(key, paced, answers=answers)
        screen = self.screens[page] = Screen(page)
        self.do(self.table.arrive, page)
        return screen

    def close(self, screen, shut_out=False):
        del self.screens[screen.page]
        self.do(self.table.depart, screen.page, shut_out)

    def show(self, screen, covered=False):
        self.do(self.table.report, screen.page, self.state.version, covered)

    def move(self, key, move):
        self._hear(key)
        version = self.state.version
        moving = {"id": version, "version": version, "move": move.to_dict()}
        return self.do(self.table.move, key, moving)

    def play_out(self):
        """Everyone plays at random, and every page keeps up."""
        while self.state.status == "playing":
            seat = self.state.game.turn
            if seat in self.state.bots:
                for screen in list(self.screens.values()):
                    self.show(screen)
                self.wait(5)
            else:
                bot = make_bot("random", self.rng.getrandbits(32))
                self.move(self.state.seats[seat].key, bot.choose(self.state.game.view(seat)))

    def wait(self, seconds=0):
        """Let time pass. Bots think in no time."""
        until = self.now + seconds
        while self._thoughts or (self.wake_at is not None and self.wake_at <= until):
            if self._thoughts:
                asked = self._thoughts.pop(0)
                self.do(self.table.thought, asked, self.think(asked))
            else:
                self.now, self.wake_at = max(self.now, self.wake_at), None
                self.do(self.table.wake)
        self.now = until

    def think(self, asked):
        return make_bot("random", self.rng.getrandbits(32)).choose(asked.view)

    def _hear(self, key):
        if key and self.state.holder_of(key) and self.table.hear(self.now, key):
            self.do(self.table.wake)

    def _carry_out(self, effect):
        if isinstance(effect, Store | StoreMove) and self.disk_is_full:
            raise OSError("The disk is full.")
        match effect:
            case Store(state, before):
                self.attempts += state.attempts_since(before)
                self._row = json.dumps(to_data(state))
                if state.game and state.game is not before.game:
                    self._deal, self._moves = state.game.to_json(), []
            case StoreMove():
                self._moves.append(tuple(effect))
            case Tell(page, message):
                self.on_tell(page, message)
                self.screens[page].take(message)
                if message["type"] == "error":
                    del self.screens[page]
            case WakeAt(time):
                self.wake_at = time
            case Think():
                self._thoughts.append(effect)
            case Log(text):
                self.logged.append(text)
