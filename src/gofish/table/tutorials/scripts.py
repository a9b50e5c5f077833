"""The tutorials. tests/table/test_tutorials.py holds their words to what happens in these deals."""

from gofish.engine.moves import Ask, Claim
from gofish.table.tutorials.tutorial import LEARNER, Step, Tutorial

FINN, CORAL, MARLIN, PEARL, GILL = range(1, 6)

_GO_FISH = Tutorial(
    name="go-fish",
    preset="kids",
    cast=("finn", "coral"),
    hands=("7C 7D 3C 3D AC AD AH", "7H 5C 5D 6C 6D 6H AS", "7S 3H 4C 4D 4H 5H 5S"),
    pond="3S 4S 2C 6S 2D 2H 2S",
    steps=(
        Step(LEARNER, Ask(FINN, "7"), ("aim", "hold")),
        Step(LEARNER, Ask(CORAL, "7"), ("hit",)),
        Step(LEARNER, Ask(FINN, "3"), ("book",)),
        Step(LEARNER, Ask(CORAL, "A"), ("lucky",)),
        Step(FINN, Ask(LEARNER, "A"), ("miss",)),
        Step(FINN, Ask(CORAL, "5"), ("overheard",)),
        Step(FINN, Ask(CORAL, "6")),
        Step(CORAL, Ask(FINN, "4")),
        Step(LEARNER, Ask(CORAL, "4"), ("fished",), question="fours"),
        Step(LEARNER, Ask(CORAL, "3"), ("remember",), question="threes"),
        Step(LEARNER, Ask(FINN, "2"), ("refill",)),
        Step(FINN, Ask(CORAL, "6"), ("sit-out",)),
    ),
    next_preset="classic",
    next_bots=("regular", "beginner"),
)

_LOW_HEARTS = dict.fromkeys(("2H", "3H", "4H", "7H"), LEARNER) | dict.fromkeys(("5H", "6H"), CORAL)

# A whole game is far too long, so the script stops at the first claim. Play can go on from there.
_LITERATURE = Tutorial(
    name="literature",
    preset="literature",
    cast=("finn", "coral", "marlin", "pearl", "gill"),
    hands=(
        "2H 3H 4C 5C 10D JD QS KS",
        "4H 10S JS 2C 2D 3D 9H 2S",
        "6H 9C 10C 4D 3S 4S 10H QD",
        "7H 3C 6C JC 5D JH QH 5S",
        "9S AS 7C QC 6D 9D KH 6S",
        "5H KC AC 7D KD AD AH 7S",
    ),
    pond="",
    steps=(
        Step(LEARNER, Ask(FINN, "4H"), ("teams", "half-suits", "hold")),
        Step(LEARNER, Ask(FINN, "5H"), ("hit",)),
        Step(FINN, Ask(CORAL, "9S"), ("miss",)),
        Step(CORAL, Ask(GILL, "5H")),
        Step(CORAL, Ask(MARLIN, "KC"), ("noted",)),
        Step(MARLIN, Ask(LEARNER, "6H")),
        Step(LEARNER, Ask(MARLIN, "7H"), ("deduce",), question="seven"),
        Step(LEARNER, Claim("low-H", _LOW_HEARTS), ("claim", "partner"), question="holders"),
    ),
    next_preset="literature",
    next_bots=("regular",) * 5,
)

TUTORIALS = {tutorial.name: tutorial for tutorial in (_GO_FISH, _LITERATURE)}
