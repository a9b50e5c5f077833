"""What can be played, in the words that a page shows. The browser holds no rules of its own."""

from functools import cache, lru_cache
from typing import Any

from pydantic_core import to_json

from gofish.bots import BOTS
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.deck import WILD_JOKERS
from gofish.engine.errors import RulesError
from gofish.engine.presets import FREE_IN_TEAM_GAMES, PRESETS
from gofish.engine.rules import PLAYER_COUNTS, Rules
from gofish.server.config import Limits
from gofish.server.model import builtin_name, options_of
from gofish.text.explain import explain, oddities, title
from gofish.text.naming import MAX_NAME, card_name, family_name
from gofish.text.options import OPTION_WORDS

CODE_LENGTH = 6

# None of these is on a built-in deck's sea cards, where a child might take it for one to ask for.
PICTURES = {
    "🦊": "fox",
    "🐼": "panda",
    "🐯": "tiger",
    "🐨": "koala",
    "🦄": "unicorn",
    "🐸": "frog",
    "🐵": "monkey",
    "🐰": "rabbit",
    "🦉": "owl",
    "🦖": "dinosaur",
    "🦋": "butterfly",
    "🐞": "ladybird",
    "🚀": "rocket",
    "🌈": "rainbow",
    "🌻": "sunflower",
    "🍓": "strawberry",
}
# A child who can't read tells the bots apart by these.
BOT_PICTURES = ("🤖", "🐧", "🦆", "🦩", "🐊", "🦦", "🦜", "👾")


@cache
def catalogue_json(limits: Limits) -> bytes:
    return to_json(
        {
            "presets": list(map(_about_preset, PRESETS)),
            "options": list(map(_about_option, OPTION_WORDS)),
            "decks": list(map(_about_deck, BUILTIN_DECKS)),
            "bots": [{"name": name, "summary": kind.summary} for name, kind in BOTS.items()],
            "pictures": [{"picture": picture, "name": name} for picture, name in PICTURES.items()],
            "limits": {
                "name_length": MAX_NAME,
                "code_length": CODE_LENGTH,
                "class_tables": limits.class_tables,
                "hold_seconds": limits.hold_seconds,
                "expiry_days": limits.expiry_days,
            },
        }
    )


@lru_cache(maxsize=128)
def rules_json(rules: Rules, preset: str | None, players: int) -> bytes:
    """The rules as chosen, and in words as a table of that size plays them."""
    deck = rules.deck
    return to_json(
        {
            "preset": preset,
            "title": title(rules),
            "options": options_of(rules),
            "deck": deck.to_dict(),
            "builtin_deck": builtin_name(deck),
            "jokers": [joker.to_dict() for joker in WILD_JOKERS] if rules.jokers else [],
            "cards_per_book": rules.cards_per_book,
            "player_counts": _player_counts(rules),
            "families": {
                family.id: {
                    "name": family.name,
                    "plural": family_name(deck, family.id),
                    "points": rules.points(family.id),
                }
                for family in deck.families
            },
            "cards": {card: card_name(deck, card) for card in rules.cards},
            "sections": [section._asdict() for section in explain(rules, players)],
            "oddities": oddities(rules, players),
        }
    )


def _player_counts(rules: Rules) -> list[int]:
    def suits(players: int) -> bool:
        try:
            rules.for_players(players)
        except RulesError:
            return False
        return True

    return list(filter(suits, PLAYER_COUNTS))


def _about_preset(name: str) -> dict[str, Any]:
    preset, rules = PRESETS[name], Rules.preset(name)
    return {
        "name": name,
        "title": preset.title,
        "summary": preset.summary,
        "players": rules.usual_players,
        "player_counts": _player_counts(rules),
        "options": {"deck": rules.deck.id} | options_of(rules),
    }


def _about_option(name: str) -> dict[str, Any]:
    words, for_teams = OPTION_WORDS[name], name in FREE_IN_TEAM_GAMES
    return {
        "name": name,
        "label": words.label,
        "in_team_games": for_teams,
        "in_other_games": not for_teams and name != "teams",
        "values": [{"value": value, "label": label} for value, label in words.values.items()],
    }


def _about_deck(name: str) -> dict[str, Any]:
    deck = builtin_deck(name)
    return {
        "name": name,
        "title": deck.name,
        "families": len(deck.families),
        "cards": len(deck.card_ids),
        "pictures": [family.picture for family in deck.families if family.picture],
        "deck": deck.to_dict(),
    }
