"""What can be played, in the words that a page shows. The browser holds no rules of its own."""

from functools import lru_cache
from typing import Any, cast

from gofish.bots import BOTS
from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.deck import WILD_JOKERS
from gofish.engine.errors import RulesError
from gofish.engine.presets import CLAIM_RULES, PRESETS
from gofish.engine.rules import OPTIONS, PLAYER_COUNTS, Rules, choices_for
from gofish.table.presence import Timing
from gofish.table.tokens import CODE_LENGTH
from gofish.text.cards import (
    builtin_name,
    card_label,
    card_name,
    family_label,
    family_name,
    worded_deck,
)
from gofish.text.explain import explain, oddities, title
from gofish.text.messages import ENGLISH, Language, Message, best_language, language_tags
from gofish.text.naming import MAX_NAME
from gofish.text.options import OPTION_WORDS
from gofish.wire import game as game_wire
from gofish.wire import table as wire

HUMAN = "human"
USUAL_BOT = "regular"
GUEST_BOT = "guest"  # in a record: a program that joined from elsewhere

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


def catalogue(
    hold_seconds: float = Timing.hold_seconds, class_tables: int = 0, expiry_days: float = 0
) -> wire.Catalogue:
    """With no server there are no classes, and nothing expires."""
    limits: wire.OfferedLimits = {
        "name_length": MAX_NAME,
        "code_length": CODE_LENGTH,
        "class_tables": class_tables,
        "hold_seconds": hold_seconds,
        "expiry_days": expiry_days,
    }
    return {
        "presets": list(map(_about_preset, PRESETS)),
        "options": list(map(_about_option, OPTION_WORDS)),
        "decks": list(map(_about_deck, BUILTIN_DECKS)),
        "bots": list(map(_about_bot, BOTS)),
        "pictures": [{"picture": each, "name": picture_name(each)} for each in PICTURES],
        "teams": [Message(f"team-{team}") for team in (0, 1)],
        "languages": [{"tag": tag, "name": best_language(tag).name} for tag in language_tags()],
        "limits": limits,
    }


@lru_cache(maxsize=128)
def about_rules(
    rules: Rules, preset: str | None, players: int, language: Language = ENGLISH
) -> wire.Rules:
    """The rules as chosen, and in words as a table of that size plays them."""
    deck = rules.deck
    cards = {card: card_name(deck, card) for card in rules.cards}
    named = cards | {family.id: family_name(deck, family.id) for family in deck.families}
    about: wire.Rules = {
        "preset": preset,
        "title": title(rules, preset),
        "options": options_of(rules),
        "deck": cast(game_wire.Deck, worded_deck(deck).to_dict()),
        "builtin_deck": builtin_name(deck),
        "jokers": [
            cast(game_wire.Card, each.to_dict() | {"label": card_label(deck, each.id)})
            for each in WILD_JOKERS
            if rules.jokers
        ],
        "cards_per_book": rules.cards_per_book,
        "partners_make": deck.partners_make if rules.pair_with == "partner" else None,
        "points_to_win": rules.majority if rules.ending == "majority" else None,
        "player_counts": player_counts(rules),
        "families": {
            family.id: {
                "name": family_label(deck, family.id),
                "forms": language.forms(family_label(deck, family.id)),
                "plural": named[family.id],
                "points": rules.points(family.id),
            }
            for family in deck.families
        },
        "cards": cards,
        "forms": {id: forms for id, name in named.items() if (forms := language.forms(name))},
        "sections": [
            {"heading": heading, "sentences": list(sentences)}
            for heading, sentences in explain(rules, players)
        ],
        "oddities": oddities(rules, players),
    }
    return language.worded(about)


def picture_name(picture: str) -> str:
    return Message(f"picture-{PICTURES[picture]}")


def options_of(rules: Rules) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in OPTIONS if name != "deck"}


def player_counts(rules: Rules) -> list[int]:
    def suits(players: int) -> bool:
        try:
            rules.for_players(players)
        except RulesError:
            return False
        return True

    return list(filter(suits, PLAYER_COUNTS))


def _about_preset(name: str) -> wire.Preset:
    preset, rules = PRESETS[name], Rules.preset(name)
    return {
        "name": name,
        "title": preset.title,
        "summary": preset.summary,
        "players": rules.usual_players,
        "player_counts": player_counts(rules),
        "options": {"deck": rules.deck.id} | options_of(rules),
    }


def _about_option(name: str) -> wire.Option:
    words = OPTION_WORDS[name]
    with_teams, without = choices_for(name, teams=True), choices_for(name, teams=False)
    return {
        "name": name,
        "label": words.label,
        "in_team_games": len(with_teams) > 1,
        "in_other_games": name not in ("teams", "ask_own", *CLAIM_RULES),
        "values": [
            {
                "value": value,
                "label": label,
                "in_team_games": value in with_teams,
                "in_other_games": value in without,
            }
            for value, label in words.values.items()
        ],
    }


def _about_bot(name: str) -> wire.OfferedBot:
    label, summary = Message(f"bot-kind-{name}"), Message(f"bot-kind-{name}-summary")
    return {"name": name, "label": label, "summary": summary}


def _about_deck(name: str) -> wire.OfferedDeck:
    deck = worded_deck(builtin_deck(name))
    return {
        "name": name,
        "title": deck.name,
        "families": len(deck.families),
        "cards": len(deck.card_ids),
        "pictures": [family.picture for family in deck.families if family.picture],
        "deck": cast(game_wire.Deck, deck.to_dict()),
    }
