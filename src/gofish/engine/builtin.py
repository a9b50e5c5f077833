"""The built-in decks: package data, in the same format as a saved deck."""

import json
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import Any

from gofish.engine.deck import Deck
from gofish.engine.errors import RulesError
from gofish.engine.messages import EngineMessage, Worded
from gofish.engine.values import shown

BUILTIN_DECKS = (
    "standard",
    "no-faces",
    "ace-to-seven",
    "literature-48",
    "literature-54",
    "literature-no-sevens",
    "animals",
    "sea",
    "authors",
    "happy-families",
    "one-to-nine",
)


@cache
def builtin_deck(name: str) -> Deck:
    """A deck by name. The name is matched against the list, never used as a path."""
    if name not in BUILTIN_DECKS:
        names = ", ".join(BUILTIN_DECKS)
        raise RulesError(
            "unknown-deck", EngineMessage("engine-unknown-deck", given=shown(name), names=names)
        )
    return Deck.from_dict(json.loads(pkgutil.get_data("gofish.engine", f"decks/{name}.json") or ""))


def as_deck(value: object) -> Deck:
    """A deck from a built-in name, plain data or a deck."""
    if isinstance(value, Deck):
        return value
    return builtin_deck(value) if isinstance(value, str) else Deck.from_dict(value)


def name_of(deck: Deck) -> str:
    """For a refusal, in which a built-in deck's name is translated."""
    is_builtin = deck.id in BUILTIN_DECKS and deck == builtin_deck(deck.id)
    return _DeckName(f"deck-{deck.id}") if is_builtin else deck.name


class _DeckName(Worded):
    @staticmethod
    def _english(id: str, args: Mapping[str, Any]) -> str:
        return builtin_deck(id.removeprefix("deck-")).name
