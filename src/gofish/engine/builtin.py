"""The built-in decks: package data, in the same format as a saved deck."""

import json
import pkgutil
from functools import cache

from gofish.engine.deck import Deck
from gofish.engine.errors import RulesError
from gofish.engine.values import shown

BUILTIN_DECKS = (
    "standard",
    "no-faces",
    "ace-to-seven",
    "literature-48",
    "literature-54",
    "animals",
    "sea",
    "authors",
    "happy-families",
)


@cache
def builtin_deck(name: str) -> Deck:
    """A deck by name. The name is matched against the list, never used as a path."""
    if name not in BUILTIN_DECKS:
        raise RulesError(
            "unknown-deck",
            f"There is no deck called {shown(name)}. The decks are: {', '.join(BUILTIN_DECKS)}.",
        )
    return Deck.from_dict(json.loads(pkgutil.get_data("gofish.engine", f"decks/{name}.json") or ""))


def as_deck(value: object) -> Deck:
    """A deck from a built-in name, plain data or a deck."""
    if isinstance(value, Deck):
        return value
    return builtin_deck(value) if isinstance(value, str) else Deck.from_dict(value)
