"""A match as plain numbers, and how the kernel's functions are compiled."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from numba import njit

from gofish.engine.rules import STALL_LIMIT
from gofish.lab.match import STRIDE, Match
from gofish.lab.tally import ENDINGS

F = TypeVar("F", bound=Callable[..., Any])

ALL_BOOKS, POND_AND_HAND, FIRST_OUT, STALL = (
    ENDINGS.index(each) for each in ("all-books", "pond-and-hand", "first-out", "stall")
)


def signed(word: int) -> int:
    """The kernel has only signed words, since Numba turns a mix with unsigned ones into floats."""
    return (word + (1 << 63)) % (1 << 64) - (1 << 63)


# SplitMix64, as in the engine's Rng.
STEP, MIX_1, MIX_2 = map(signed, (STRIDE, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))


class Setup(NamedTuple):
    """`stream` is the state of the generator whose next draws seed the batch's deals."""

    stream: int
    players: int
    families: int
    family_size: int
    book_size: int
    cards: int
    dealt: int
    hand_size: int
    jokers: int
    must_hold: int
    lucky_draw: int
    turn_to_asked: int
    refill_one: int
    ending: int
    tournament: int
    most_cards: int
    stall_limit: int

    @staticmethod
    def of(match: Match, start: int) -> "Setup":
        rules, players = match.rules, match.players
        return Setup(
            stream=signed(match.seed + start * STRIDE),
            players=players,
            families=len(rules.deck.families),
            family_size=rules.deck.family_size,
            book_size=rules.cards_per_book,
            cards=len(rules.cards),
            dealt=rules.deal_size(players) * players if rules.pond else len(rules.cards),
            hand_size=rules.deal_size(players),
            jokers=int(rules.jokers),
            must_hold=int(rules.must_hold),
            lucky_draw=int(rules.lucky_draw),
            turn_to_asked=int(rules.after_miss == "asked"),
            refill_one=int(rules.refill == "one"),
            ending=ENDINGS.index(rules.ending),
            tournament=int(rules.scoring == "tournament"),
            most_cards=int(rules.tie_break == "most-cards"),
            stall_limit=STALL_LIMIT,
        )


# Without Numba's runtime nothing can allocate, and no time goes on counting references.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def part(function: F) -> F:
    """Compile a function into the kernel functions that call it. Python can't call it."""
    return cast(F, njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def entry(function: F) -> F:
    """Compile a function for Python to call, on any thread, and keep it on disk if possible."""
    # Numba's cache notices changes to this function's own file only, but is named after it.
    function.__qualname__ += f"_{_fingerprint()}"
    try:
        return cast(F, njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # no folder can be written to
        return cast(F, njit(nogil=True, **_OPTIONS)(function))


def _fingerprint() -> str:
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return hashlib.sha256(sources + repr(ENDINGS).encode()).hexdigest()[:12]
