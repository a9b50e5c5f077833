"""A shortcut for the commonest match: many two-player games at once, in vector registers.

Nothing else depends on it, and a match that it declines is played by the kernel proper.
"""

import numpy as np

from gofish.engine.known_options import Known, unknown_option
from gofish.lab.kernel.compiling import Array
from gofish.lab.kernel.duel.games import MAX_FAMILIES, Terms, play_deals, workspace
from gofish.lab.kernel.duel.lanes import WIDTH
from gofish.lab.match import Match
from gofish.lab.tally import Outcomes

KNOWN: Known = {
    "book_size": (None, 2),
    "must_hold": (True, False),
    "wrong_ask": ("refuse", "lose-turn"),
    "lucky_draw": (True, False),
    "after_miss": ("left", "asked"),
    "refill": ("hand", "one"),
    "ending": ("all-books", "pond-and-hand", "first-out"),
    "scoring": ("books", "tournament"),
    "tie_break": ("shared", "most-cards"),
}


def takes(match: Match) -> bool:
    fits = match.players == 2 and len(match.rules.deck.families) <= MAX_FAMILIES
    return fits and not unknown_option(match.rules, KNOWN)


def room_for(deals: int) -> int:
    return -(-deals // WIDTH) * WIDTH


def play(setup: Array, stream: int, regulars: Array, outcomes: Outcomes, log: Array) -> None:
    points = setup["points"][0, : setup["families"][0]]
    terms = Terms(bool(np.any(points != 1)), *(int(setup[name][0]) for name in Terms._fields[1:]))
    play_deals(terms, stream, points, regulars, workspace(), outcomes, log)
