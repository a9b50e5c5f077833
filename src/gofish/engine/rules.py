"""The options of a game, and the combinations that are refused."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeAlias

from gofish.engine.builtin import as_deck, builtin_deck, name_of
from gofish.engine.deck import JOKER_IDS, Deck
from gofish.engine.errors import RulesError
from gofish.engine.messages import EngineMessage
from gofish.engine.presets import (
    ONLY_FOR_TEAMS,
    PARTNERS_HAND,
    PRESETS,
    TEAM_HOUSE_RULES,
    TEAM_OPTIONS,
)
from gofish.engine.values import is_int, plain_int, shown

PLAYER_COUNTS = range(2, 9)
TEAM_PLAYER_COUNTS = (4, 6, 8)
TOURNAMENT_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
HIGH_HALF_SUIT = "high-"  # how the ids of those families start
STALL_LIMIT = 1000
_TWO_PLAYER_HAND = 10

# What is wrong, and then the options that it is between.
_Conflict: TypeAlias = tuple[str, *tuple[str, ...]]

# Every option but deck and hand_size, with its values, the default first.
CHOICES: dict[str, tuple[Any, ...]] = {
    "book_size": (None, 2),
    "pair_with": ("same", "partner"),
    "pond": (True, False),
    "ask_for": ("family", "card"),
    "must_hold": (True, False),
    "wrong_ask": ("refuse", "lose-turn"),
    "lucky_draw": (True, False),
    "after_miss": ("left", "asked"),
    "refill": ("hand", "one"),
    "ending": ("all-books", "pond-and-hand", "first-out", "majority"),
    "scoring": ("books", "tournament", "high-double"),
    "tie_break": ("shared", "most-cards"),
    "jokers": (False, True),
    "teams": (False, True),
    "claim_when": ("own-turn", "any-time"),
    "misplaced_claim": ("void", "opponents"),
    "after_claim": ("stay", "team"),
    "ask_own": (False, True),
}


def spelled(value: object) -> str:
    """An option's value as people type it: none, true, 2, lose-turn."""
    return "none" if value is None else value if isinstance(value, str) else json.dumps(value)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One game's options. A set that can't be played raises RulesError when it is made."""

    deck: Deck = field(default_factory=lambda: builtin_deck("standard"))
    book_size: int | None = None
    pair_with: Literal["same", "partner"] = "same"
    hand_size: int | None = None
    pond: bool = True
    ask_for: Literal["family", "card"] = "family"
    must_hold: bool = True
    wrong_ask: Literal["refuse", "lose-turn"] = "refuse"
    lucky_draw: bool = True
    after_miss: Literal["left", "asked"] = "left"
    refill: Literal["hand", "one"] = "hand"
    ending: Literal["all-books", "pond-and-hand", "first-out", "majority"] = "all-books"
    scoring: Literal["books", "tournament", "high-double"] = "books"
    tie_break: Literal["shared", "most-cards"] = "shared"
    jokers: bool = False
    teams: bool = False
    claim_when: Literal["own-turn", "any-time"] = "own-turn"
    misplaced_claim: Literal["void", "opponents"] = "void"
    after_claim: Literal["stay", "team"] = "stay"
    ask_own: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "deck", as_deck(self.deck))
        for name in ("book_size", "hand_size"):
            object.__setattr__(self, name, plain_int(getattr(self, name)))
        _check_values(self)
        if conflict := _team_conflict(self) or _partner_conflict(self) or _other_conflict(self):
            raise RulesError("conflict", conflict[0], conflict[1:])

    @staticmethod
    def preset(name: str = "classic", /, **options: Any) -> "Rules":
        """A named game, with any options changed. A deck is a Deck, its data or a built-in name."""
        if not isinstance(name, str) or name not in PRESETS:
            raise RulesError(
                "unknown-preset",
                EngineMessage("engine-unknown-game", given=shown(name), names=", ".join(PRESETS)),
            )
        return Rules.from_dict(PRESETS[name].options | options)

    @staticmethod
    def from_dict(options: Mapping[str, Any]) -> "Rules":
        for name in options:
            if name not in OPTIONS:
                raise RulesError(
                    "unknown-option",
                    EngineMessage(
                        "engine-unknown-option", given=shown(name), names=", ".join(OPTIONS)
                    ),
                )
        return Rules(**options)

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS} | {"deck": self.deck.to_dict()}

    @property
    def cards(self) -> tuple[str, ...]:
        """Every card in play, in deck order, wild jokers last."""
        return self.deck.card_ids + JOKER_IDS if self.jokers else self.deck.card_ids

    @property
    def cards_per_book(self) -> int:
        return self.book_size or self.deck.family_size

    @property
    def usual_players(self) -> int:
        return 6 if self.teams else 2 if self.pond else 4

    def pairs_with(self, family: str) -> str:
        """The family that makes a book with this one: its partner in a game of those, or itself."""
        return self.deck.partner_of[family] if self.pair_with == "partner" else family

    def needed_for(self, what: str) -> str:
        """The family that you must hold, under `must_hold`, to ask for that family or card."""
        return self.pairs_with(self.deck.family_of.get(what, what))

    def points(self, family: str) -> int:
        """What one book of this family scores."""
        if self.scoring == "high-double":
            return 2 if family.startswith(HIGH_HALF_SUIT) else 1
        return TOURNAMENT_POINTS.get(family, 0) if self.scoring == "tournament" else 1

    @property
    def all_points(self) -> int:
        """What every book together would score."""
        place = {family: number for number, family in enumerate(self.deck.cards_of)}
        # A book of partners is named for the earlier of the two.
        named = (min(family, self.pairs_with(family), key=place.__getitem__) for family in place)
        return self.deck.family_size // self.cards_per_book * sum(map(self.points, named))

    @property
    def majority(self) -> int:
        """The least that is more than half of all the points."""
        return self.all_points // 2 + 1

    def deal_size(self, players: int) -> int:
        """The cards dealt to each player, and drawn by an empty hand, when there is a pond."""
        return self.hand_size or self._capped(7 if players <= 3 else 5, players)

    def _capped(self, hand_size: int, players: int) -> int:
        return min(hand_size, len(self.cards) // plain_int(players) - 1)

    def for_players(self, players: int) -> "Rules":
        """These rules as a table of that size plays them, or a RulesError if it can't."""
        players = plain_int(players)
        if not is_int(players) or players not in PLAYER_COUNTS:
            raise RulesError(
                "bad-players", EngineMessage("engine-bad-players", given=shown(players))
            )
        if self.teams and players not in TEAM_PLAYER_COUNTS:
            raise RulesError(
                "bad-players", EngineMessage("engine-bad-team-players", players=players)
            )
        cards = len(self.cards)
        if (self.pair_with, self.hand_size) == ("partner", PARTNERS_HAND) and (
            PARTNERS_HAND * players >= cards
        ):
            return replace(self, hand_size=None).for_players(players)
        needs_pond = self.pond or players == 2
        fewest = 2 * players if needs_pond and self.hand_size is None else players
        if cards < fewest:
            raise RulesError(
                "too-few-cards",
                EngineMessage("engine-too-few-cards", players=players, cards=cards, fewest=fewest),
                ("deck", "players"),
            )
        if self.hand_size and self.hand_size * players >= cards:
            raise RulesError(
                "conflict",
                EngineMessage(
                    "engine-no-pond-left", count=self.hand_size, players=players, cards=cards
                ),
                ("hand_size", "deck", "players"),
            )
        if needs_pond and not self.pond:
            return replace(self, pond=True, hand_size=self._capped(_TWO_PLAYER_HAND, players))
        return self


OPTIONS = tuple(each.name for each in fields(Rules))
DEFAULTS: dict[str, Any] = {"deck": "standard", "hand_size": None} | {
    name: values[0] for name, values in CHOICES.items()
}


def _check_values(rules: Rules) -> None:
    for name, allowed in CHOICES.items():
        value = getattr(rules, name)
        # The types are compared too, because 1 == True and 2.0 == 2.
        if not any(type(value) is type(each) and value == each for each in allowed):
            raise RulesError("bad-option", _not_a_choice(name, shown(value)))
    size = rules.hand_size
    if size is not None and not (is_int(size) and 1 <= size < 10_000):
        raise RulesError("bad-option", EngineMessage("engine-bad-hand-size", given=shown(size)))


def _not_a_choice(option: str, given: str) -> str:
    first, second, *more = map(spelled, CHOICES[option])
    args = {"option": option, "first": first, "second": second, "given": given}
    args |= zip(("third", "fourth"), more, strict=False)
    return EngineMessage(f"engine-option-of-{('two', 'three', 'four')[len(more)]}", **args)


def choices_for(name: str, *, teams: bool) -> tuple[Any, ...]:
    """The values that an option may have with teams, or without. A hand size isn't listed."""
    if not teams:
        every = CHOICES.get(name, (None,))
        return tuple(each for each in every if (name, each) not in ONLY_FOR_TEAMS.items())
    usual = TEAM_OPTIONS.get(name, DEFAULTS[name])
    return (usual, TEAM_HOUSE_RULES[name]) if name in TEAM_HOUSE_RULES else (usual,)


def _team_conflict(rules: Rules) -> _Conflict | None:
    for name in ("hand_size", *CHOICES):
        value = getattr(rules, name)
        if not rules.teams:
            if (name, value) in ONLY_FOR_TEAMS.items():
                why = EngineMessage("engine-needs-teams", option=name, value=spelled(value))
                return why, name, "teams"
        elif value not in (allowed := choices_for(name, teams=True)):
            why = EngineMessage("engine-teams-need", option=name, value=spelled(allowed[0]))
            return why, name, "teams"
    return None


def _partner_conflict(rules: Rules) -> _Conflict | None:
    if rules.pair_with != "partner":
        return None
    if rules.ask_for == "card":
        return EngineMessage("engine-partners-with-named-cards"), "pair_with", "ask_for"
    if rules.jokers:
        return EngineMessage("engine-partners-with-jokers"), "pair_with", "jokers"
    if not rules.book_size:
        return EngineMessage("engine-partners-need-pairs"), "pair_with", "book_size"
    deck = rules.deck
    if not deck.partner_of:
        return EngineMessage("engine-no-partners", deck=name_of(deck)), "pair_with", "deck"
    for family in deck.families:
        if family.id not in deck.partner_of:
            why = EngineMessage("engine-partner-missing", deck=name_of(deck), family=family.name)
            return why, "pair_with", "deck"
    return None


def _other_conflict(rules: Rules) -> _Conflict | None:
    deck = rules.deck
    if rules.ask_for == "card":
        if rules.jokers:
            return EngineMessage("engine-named-cards-with-jokers"), "ask_for", "jokers"
        if rules.book_size:
            return EngineMessage("engine-named-cards-with-pairs"), "ask_for", "book_size"
        if not rules.must_hold:
            return EngineMessage("engine-named-cards-unheld"), "ask_for", "must_hold"
    if rules.book_size and deck.family_size % 2:
        return (
            EngineMessage(
                "engine-pairs-of-odd-families", deck=name_of(deck), count=deck.family_size
            ),
            "book_size",
            "deck",
        )
    if rules.scoring == "tournament" and not TOURNAMENT_POINTS.keys() & deck.cards_of.keys():
        return EngineMessage("engine-nothing-scores", deck=name_of(deck)), "scoring", "deck"
    if rules.scoring == "high-double" and max(map(rules.points, deck.cards_of)) == 1:
        return EngineMessage("engine-nothing-doubles", deck=name_of(deck)), "scoring", "deck"
    if rules.hand_size and not rules.pond:
        return EngineMessage("engine-hand-size-without-pond"), "hand_size", "pond"
    if rules.jokers and any(joker in deck.family_of for joker in JOKER_IDS):
        return EngineMessage("engine-jokers-twice", deck=name_of(deck)), "jokers", "deck"
    return None
