"""The named games. Each is only a set of options that differ from the defaults."""

from typing import Any, NamedTuple


class Preset(NamedTuple):
    title: str
    summary: str
    options: dict[str, Any]


_QUICK = {"ending": "pond-and-hand", "tie_break": "most-cards"}
_NAMED_CARDS = {"pond": False, "ask_for": "card", "after_miss": "asked"}
_TEAMS = {"teams": True, **_NAMED_CARDS}

PRESETS: dict[str, Preset] = {
    "classic": Preset("Classic", "Collect fours of a kind, and play on to the last book.", {}),
    "quick": Preset(
        "Quick", "The other standard ruling: stop when the pond and a hand are empty.", _QUICK
    ),
    "tournament": Preset(
        "Tournament",
        "A quick game in which only aces, kings, queens and jacks score.",
        {**_QUICK, "scoring": "tournament"},
    ),
    "pairs": Preset("Pairs", "Two of a kind make a book.", {"book_size": 2}),
    "jokers": Preset("Jokers", "Two wild jokers can finish any book.", {"jokers": True}),
    "ask-anyone": Preset(
        "Ask Anyone", "Ask for any rank, even one that you don't hold.", {"must_hold": False}
    ),
    "kids": Preset("Kids", "A short game with ace to seven.", {"deck": "ace-to-seven"}),
    "no-faces": Preset("No Faces", "Numbers only: ace to ten.", {"deck": "no-faces"}),
    "little-fish": Preset(
        "Little Fish",
        "Pairs of sea pictures, for children who can't read yet.",
        {"deck": "sea", "book_size": 2},
    ),
    "authors": Preset(
        "Authors", "The classic game under its old name, with famous writers.", {"deck": "authors"}
    ),
    "authors-traditional": Preset(
        "Traditional Authors",
        "No pond: ask for each work by its title.",
        {"deck": "authors", **_NAMED_CARDS},
    ),
    "happy-families": Preset(
        "Happy Families",
        "No pond: ask for Mrs Bun and her neighbours by name.",
        {"deck": "happy-families", **_NAMED_CARDS},
    ),
    "literature": Preset(
        "Literature",
        "Two teams work out who holds each card, and claim half-suits.",
        {"deck": "literature-48", **_TEAMS},
    ),
    "canadian-fish": Preset(
        "Canadian Fish",
        "Literature with nine half-suits, claims at any time and no mercy for slips.",
        {
            "deck": "literature-54",
            **_TEAMS,
            "claim_when": "any-time",
            "misplaced_claim": "opponents",
        },
    ),
}

# A team game is Literature with, at most, these options changed.
TEAM_OPTIONS = _TEAMS
FREE_IN_TEAM_GAMES = ("deck", "claim_when", "misplaced_claim")
