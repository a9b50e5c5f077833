"""Prints what tables with recall tell their pages, and the ten-frames that are printed."""

import json

from gofish.decks.printing.ten_frame import MOST, ten_frame_paths
from gofish.thinking import advise
from tests.page.scenes import Scene
from tests.table.recalling import CAT, DOG, PUPIL, Lesson, tens


def words():
    room = Lesson.of("Ana", "Sam")
    scene = Scene(room)
    room.browse("Ana"), room.browse("Sam")
    scene.cut("start")
    scene["verdict"] = room.ask("Ana", CAT, "le chien")
    scene.cut("asked")
    scene["answer"] = room.answer("Sam", CAT)
    return scene.cut("played")


def asked_again():
    """Sam taps the wrong card, and Ana asks him again."""
    room = Lesson.of("Ana", "Sam")
    room.browse("Ana")
    scene = Scene(room)
    room.browse("Sam")
    room.ask("Ana", CAT, "le chat")
    scene.cut("asked")
    scene["verdict"] = room.answer("Sam", PUPIL)
    scene.cut("played")
    room.ask("Ana", DOG, "le chien")
    scene.cut("again")
    room.wait(70)
    return scene.cut("lapsed")


def make_ten():
    room = Lesson.of("Ana", "Sam", game=tens(), by=None)
    scene = Scene(room, "Ana")
    scene["hint"] = advise("hint", *room.state.view_for_advice("Ana"))
    scene["verdict"] = room.ask("Ana", "3", "6")
    return scene.cut("played")


if __name__ == "__main__":
    frames = [ten_frame_paths(number) for number in range(MOST + 1)]
    scenes = {"words": words(), "askedAgain": asked_again(), "makeTen": make_ten()}
    print(json.dumps(scenes | {"frames": frames}))
