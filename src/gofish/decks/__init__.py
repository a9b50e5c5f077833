"""Users' own decks: reading their lists, saving them and printing them."""

from importlib import import_module
from typing import TYPE_CHECKING

from gofish.decks.choices import Choices, ListError, Notice, Reading

if TYPE_CHECKING:
    from gofish.decks.printing import print_sheet
    from gofish.decks.reader import load_deck, read_deck
    from gofish.decks.saving import save_deck
    from gofish.decks.shaping import ask_by, pick_families

__all__ = [
    "Choices",
    "ListError",
    "Notice",
    "Reading",
    "ask_by",
    "load_deck",
    "pick_families",
    "print_sheet",
    "read_deck",
    "save_deck",
]

# Loaded on first use, so that a game with a built-in deck doesn't wait for the reader's tables.
_HOMES = {
    "ask_by": "shaping",
    "load_deck": "reader",
    "pick_families": "shaping",
    "print_sheet": "printing",
    "read_deck": "reader",
    "save_deck": "saving",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
