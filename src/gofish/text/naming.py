"""What people call each other."""

import re
import unicodedata
from collections.abc import Sequence

from gofish.engine.deck import UNPRINTABLE
from gofish.engine.errors import RulesError
from gofish.engine.messages import Worded
from gofish.engine.rules import Rules
from gofish.engine.values import shown
from gofish.text.messages import Message

BOT_NAMES = ("Finn", "Coral", "Marlin", "Pearl", "Gill", "Sandy", "Ray", "Wade")
# Stands in for the name of a player who gave none, in what is said to them alone.
NAMELESS = "You"
MAX_NAME = 24
# Letters and symbols by Unicode's reckoning, which show as nothing: fillers, an empty Braille cell.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]")
# Marks that show as nothing and, like format characters, can't tell two names apart.
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def printable(text: str) -> str:
    """Text that can't steer a terminal or reorder the line around it."""
    if isinstance(text, Worded) and not UNPRINTABLE.search(text):
        return text
    return UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def check_name(name: str) -> str:
    """A player's name with its spaces tidied, or a RulesError."""
    tidy = unicodedata.normalize("NFC", " ".join(_BLANKS.sub(" ", name).split()))
    if not any(unicodedata.category(each)[0] in "LNS" for each in tidy):
        raise RulesError("bad-name", Message("refusal-name-blank"))
    if len(tidy) > MAX_NAME:
        raise RulesError("bad-name", Message("refusal-name-too-long", most=MAX_NAME))
    if UNPRINTABLE.search(tidy):
        raise RulesError("bad-name", Message("refusal-name-unprintable", name=shown(tidy)))
    return tidy


def look_of(name: str) -> str:
    """The same for names that people couldn't tell apart."""
    seen = (each for each in _UNSEEN_MARKS.sub("", name) if unicodedata.category(each) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(seen)).casefold().split())


def capitalised(text: str) -> str:
    return Message("capitalised", text=text)


def teams_line(players: Sequence[str]) -> str:
    return Message("teams-line", stars=list(players[::2]), moons=list(players[1::2]))


def unnamed_player(seat: int) -> str:
    return Message("player-numbered", number=seat + 1)


def bot_name(name: str) -> str:
    """One of `BOT_NAMES` as a message. Any other name stays as it is."""
    return Message(f"bot-name-{name.lower()}") if name in BOT_NAMES else name


def score_of(rules: Rules, count: int) -> str:
    """3 books, 1 pair, 10 points."""
    if rules.teams or rules.scoring == "tournament":
        return Message("score-points", count=count)
    return Message("score-pairs" if rules.cards_per_book == 2 else "score-books", count=count)
