"""The flags that choose a game, shared by the commands that take them."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from gofish.cli.deck_flags import with_its_flags
from gofish.decks import Choices, ListError, Reading
from gofish.decks.choices import NO_CHOICES
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.deck import Deck
from gofish.engine.errors import GoFishError, RulesError
from gofish.engine.presets import PARTNERS_GAME
from gofish.engine.rules import Rules
from gofish.engine.values import shown
from gofish.text.messages import ENGLISH, Language
from gofish.text.parse import choose_language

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
LanguageOption = Annotated[
    str | None,
    typer.Option(
        "--language", metavar="TAG", help="The language to use, such as fr; English if unset."
    ),
]

_WORDS = {"true": True, "false": False, "none": None}


@contextmanager
def speaking(tag: str | None) -> Iterator[Language]:
    """The language that --language names, in which any error that ends the command is said."""
    language = ENGLISH if tag is None else choose_language(tag)
    try:
        yield language
    except GoFishError as error:
        error.message = language.say(error.message)
        raise


def _to_standard_error(text: str) -> None:
    print(text, file=sys.stderr)


def choose_rules(
    preset: str | None,
    rules: list[str] | None,
    deck: str | Deck | None,
    choices: Choices = NO_CHOICES,
    seed: int | None = None,
    say: Callable[[str], None] = _to_standard_error,
) -> Rules:
    options = dict(map(_read_rule, rules or ()))
    chosen = deck or options.get("deck")
    if isinstance(chosen, str):
        options["deck"] = choose_deck(chosen, choices, seed, say)
    elif chosen is not None:
        options["deck"] = chosen
    elif choices != NO_CHOICES:
        options["deck"] = choose_deck(Rules.preset(preset or "classic").deck.id, choices, seed)
    if choices.partners:
        options = {"pair_with": "partner", "book_size": 2} | options
    is_paired = "deck" in options and options["deck"].partner_of
    return Rules.preset(preset or (PARTNERS_GAME if is_paired else "classic"), **options)


def choose_deck(
    name: str,
    choices: Choices = NO_CHOICES,
    seed: int | None = None,
    say: Callable[[str], None] = _to_standard_error,
) -> Deck:
    """Like `open_deck`, and says how a file was read."""
    reading = open_deck(name, choices, seed)
    for notice in reading.notices:
        say(with_its_flags(notice))
    return reading.deck


def open_deck(name: str, choices: Choices = NO_CHOICES, seed: int | None = None) -> Reading:
    """A built-in deck, or else a file. A bare word that is neither gets the list of decks."""
    from gofish.decks.reader import load_deck
    from gofish.decks.shaping import shape_deck

    if name in BUILTIN_DECKS or (re.fullmatch(r"[\w-]{0,99}", name) and not Path(name).exists()):
        deck = builtin_deck(name)
        return Reading(shape_deck(deck, choices, seed), len(deck.families))
    try:
        return load_deck(name, choices, seed)
    except ListError as error:
        raise ListError(error.code, with_its_flags(error), error.row) from None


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
