"""The named games. Each is only a set of options that differ from the defaults."""

from typing import Any, NamedTuple

from gofish.engine.messages import EngineMessage


class Preset(NamedTuple):
    title: str
    summary: str
    options: dict[str, Any]


_QUICK = {"ending": "pond-and-hand", "tie_break": "most-cards"}
_NAMED_CARDS = {"pond": False, "ask_for": "card", "after_miss": "asked"}
_TEAMS = {"teams": True, **_NAMED_CARDS}
# A game of partners deals this many where it can, and otherwise the automatic number.
PARTNERS_HAND = 5

_OPTIONS: dict[str, dict[str, Any]] = {
    "classic": {},
    "quick": _QUICK,
    "tournament": {**_QUICK, "scoring": "tournament"},
    "pairs": {"book_size": 2},
    "jokers": {"jokers": True},
    "ask-anyone": {"must_hold": False},
    "kids": {"deck": "ace-to-seven"},
    "no-faces": {"deck": "no-faces"},
    "little-fish": {"deck": "sea", "book_size": 2},
    "make-ten": {
        "deck": "one-to-nine",
        "book_size": 2,
        "pair_with": "partner",
        "hand_size": PARTNERS_HAND,
    },
    "authors": {"deck": "authors"},
    "authors-traditional": {"deck": "authors", **_NAMED_CARDS},
    "happy-families": {"deck": "happy-families", **_NAMED_CARDS},
    "literature": {"deck": "literature-48", **_TEAMS},
    "canadian-fish": {
        "deck": "literature-54",
        **_TEAMS,
        "claim_when": "any-time",
        "misplaced_claim": "opponents",
    },
}

PRESETS = {
    name: Preset(EngineMessage(f"game-{name}"), EngineMessage(f"game-{name}-summary"), options)
    for name, options in _OPTIONS.items()
}

PARTNERS_GAME = next(name for name, options in _OPTIONS.items() if "pair_with" in options)

# A team game is Literature with, at most, another deck and these house rules.
TEAM_OPTIONS = _TEAMS
CLAIM_RULES: dict[str, Any] = {
    "claim_when": "any-time",
    "misplaced_claim": "opponents",
    "after_claim": "team",
}
# A game without teams ignores the rules for claims, and refuses these.
ONLY_FOR_TEAMS: dict[str, Any] = {"ask_own": True, "scoring": "high-double", "ending": "majority"}
TEAM_HOUSE_RULES = CLAIM_RULES | ONLY_FOR_TEAMS
