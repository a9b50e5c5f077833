"""The flags that choose a game, shared by the commands that take them."""

from typing import Annotated, Any

import typer

from gofish.engine.builtin import builtin_deck
from gofish.engine.deck import Deck
from gofish.engine.errors import RulesError
from gofish.engine.rules import Rules
from gofish.engine.values import shown

PresetOption = Annotated[
    str | None,
    typer.Option(
        "--preset", metavar="GAME", help="The game, as listed by `gofish rules`; classic if unset."
    ),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help="A house rule. Give as many as you like."),
]
DeckOption = Annotated[
    str | None,
    typer.Option("--deck", metavar="DECK", help="A built-in deck's name, or a file of your own."),
]

_WORDS = {"true": True, "false": False, "none": None}


def choose_rules(preset: str | None, rules: list[str] | None, deck: str | Deck | None) -> Rules:
    options = dict(map(_read_rule, rules or ()))
    chosen = deck or options.get("deck")
    if chosen is not None:
        options["deck"] = chosen if isinstance(chosen, Deck) else choose_deck(str(chosen))
    return Rules.preset(preset or "classic", **options)


def choose_deck(name: str) -> Deck:
    return builtin_deck(name)


def split_list(text: str | None) -> list[str]:
    """The items of a flag such as --bots regular,expert."""
    return [item.strip() for item in (text or "").split(",") if item.strip()]


def _read_rule(text: str) -> tuple[str, Any]:
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise RulesError(
            "bad-option", f"A rule is KEY=VALUE, such as lucky_draw=false, not {shown(text)}."
        )
    name = name.lower().replace("-", "_")
    if name == "deck":
        return name, value
    if value.isascii() and value.isdigit() and len(value) < 10:
        return name, int(value)
    return name, _WORDS.get(value.lower(), value.lower())
