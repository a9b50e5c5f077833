"""Prints what real tables tell their pages. A scene has parts, each a list of [token, message]."""

import json

from gofish import Ask, Claim, Game, Rules
from gofish.engine.record import PlayedMove
from gofish.table import dealing, seating
from gofish.table.catalogue import catalogue
from gofish.table.tutorials.scripts import TUTORIALS
from tests.helpers import stacked
from tests.table.room import MAKER, Room

SUITS = [
    "2C 3C 4C 5C 6C 2D 9C 10C JC QC KC AC",
    "3D 4D 5D 6D 7D 9D 10D JD QD KD AD 2H",
    "7C 3H 4H 5H 6H 7H 9H 10H JH QH KH AH",
    "2S 3S 4S 5S 6S 7S 9S 10S JS QS KS AS",
]


class Scene(dict):
    def __init__(self, room, *tokens):
        self.room, self._told = room, []
        room.on_tell = lambda page, message: self._told.append([page.key or "", message])
        for token in tokens:
            room.open(token)
        self.cut("start")

    def cut(self, name):
        self[name], self._told = self._told, []
        return self


def whole_game(preset, players, **settings):
    room = Room.started("Ana", bots=["regular"] * (players - 1), preset=preset, settings=settings)
    scene = Scene(room, "Ana")
    room.play_out()
    scene.cut("play")
    room.edit("Ana", dealing.rematch)
    return scene.cut("again")


def two_people(**settings):
    game = stacked("7H 2C", "8S 3C", pond="KD")
    room = Room.started("Ana", "Sam", game=game, settings=settings)
    scene = Scene(room, "Ana", "Sam")
    room.move("Ana", Ask(1, "7"))
    scene.cut("miss")
    room.edit("Ana", seating.remove, 1)
    return scene.cut("removed")


def lobby():
    room = Room("human", "human")
    room.sit("Ana", device=MAKER)
    room.sit("Sam")
    scene = Scene(room, "Sam")
    room.edit("Ana", seating.remove, 1)
    scene.cut("removed")
    room.open()
    return scene.cut("watching")


def claim(family, **options):
    """A says that they hold it all, which is so of the high clubs and not of the low."""
    order = [card for cards in zip(*map(str.split, SUITS), strict=True) for card in cards]
    rules = Rules.preset("literature", **options)
    room = Room.started(*"ABCD", game=Game(rules, 4, order=order))
    scene = Scene(room, "A")
    room.move("A", Claim(family, dict.fromkeys(rules.deck.cards_of[family], 0)))
    return scene.cut("claimed")


def club(**settings):
    """Ana misses, and then the bots ask three times."""
    room = Room.started("Ana", bots=["regular"] * 3, preset="literature", settings=settings)
    scene, game = Scene(room, "Ana"), room.state.game
    room.move("Ana", next(m for m in game.view(0).legal_moves if m.what in game.view(2).hand))
    scene.cut("miss")
    room.think = lambda asked: next(m for m in asked.view.legal_moves if m.target)
    for _ in range(3 * bool(settings.get("stepping"))):
        room.do(room.table.step, "Ana", room.state.version)
        room.wait()
    scene.cut("steps")
    room.open("Ana")
    return scene.cut("reload")


def tutorial(name):
    """A part for each step: all that was told on the way to it."""
    room = Room(tutorial=name)
    room.sit("Ana", device=MAKER)
    room.edit("Ana", dealing.start)
    scene = Scene(room, "Ana")
    for number, (seat, move, *_) in enumerate(TUTORIALS[name].steps, 1):
        room.table.replay(room.now, [(PlayedMove(seat, move, {}), None)])
        room.do(room.table.report, next(iter(room.screens)), room.state.version)
        scene.cut(number)
    return list(scene.values())


if __name__ == "__main__":
    games = {"classic": 3, "pairs": 2, "happy-families": 4, "literature": 4, "little-fish": 2}
    scenes = {
        "catalogue": catalogue(),
        "games": {preset: whole_game(preset, players) for preset, players in games.items()},
        "twoPeople": two_people(),
        "timed": two_people(turn_seconds=30),
        "child": two_people(small_children=True),
        "lobby": lobby(),
        "tutorials": {name: tutorial(name) for name in TUTORIALS},
        "club": {
            "two": club(history="last-two", stepping=True, hidden_counts=True),
            "none": club(history="none"),
        },
        "voidClaim": claim("low-C"),
        "earnedPass": claim("high-C", after_claim="team", ask_own=True),
    }
    print(json.dumps(scenes))
