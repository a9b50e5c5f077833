"""Cards, families and decks: plain data with ids for programs and labels for people."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, NoReturn

from gofish.engine.errors import DeckError
from gofish.engine.messages import EngineMessage
from gofish.engine.values import FrozenDict, is_int, plain_int, shown

DECK_KIND = "gofish-deck"
DECK_VERSION = 1
MAX_FAMILIES = 200
MAX_TEXT = 120
FAMILY_SIZES = range(2, 7)
SUITS = ("C", "D", "H", "S")

# Control characters, line breaks, overrides of reading order, and halves of surrogate pairs.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
PHOTO_ID = re.compile("[0-9a-f]{32}")


def _refuse(message: str, expected: str, found: object) -> NoReturn:
    """The message is for whoever opened the deck, and its cause for whoever wrote it."""
    raise DeckError("bad-deck", message) from ValueError(f"expected {expected}, not {shown(found)}")


def _check_text(part: str, text: object, *, optional: bool = False) -> None:
    if text is None and optional:
        return
    if not isinstance(text, str) or not text.strip():
        _refuse(EngineMessage("engine-text-missing", part=_part(part)), "text", text)
    if len(text) > MAX_TEXT:
        why = EngineMessage(
            "engine-text-too-long", part=_part(part), most=MAX_TEXT, text=_start_of(text)
        )
        raise DeckError("bad-deck", why)
    if UNPRINTABLE.search(text):
        why = EngineMessage("engine-text-unprintable", part=_part(part), text=_start_of(text))
        raise DeckError("bad-deck", why)


def _check_photo(photo: object) -> None:
    if photo is not None and not (isinstance(photo, str) and PHOTO_ID.fullmatch(photo)):
        _refuse(EngineMessage("engine-unreadable-photo"), "32 hexadecimal digits", photo)


def _part(part: str) -> str:
    return EngineMessage(f"engine-part-{part}")


def _start_of(text: str) -> str:
    return UNPRINTABLE.sub("�", text[:30]) + ("…" if text[30:] else "")


@dataclass(frozen=True, slots=True)
class Card:
    """One card. Only playing cards have a rank, and only those that aren't jokers a suit."""

    id: str
    label: str
    picture: str | None = None
    rank: str | None = None
    suit: str | None = None
    photo: str | None = None

    def __post_init__(self) -> None:
        _check_photo(self.photo)
        _check_text("card-id", self.id)
        _check_text("card-label", self.label)
        _check_text("card-picture", self.picture, optional=True)
        _check_text("card-rank", self.rank, optional=True)
        if self.suit is not None and self.suit not in SUITS:
            why = EngineMessage("engine-unknown-suit", card=_start_of(self.label))
            _refuse(why, "C, D, H or S", self.suit)

    def to_dict(self) -> dict[str, Any]:
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        return {name: value for name, value in values.items() if value is not None}


WILD_JOKERS = (
    Card("JOKER1", "red joker", "🃏", rank="JOKER"),
    Card("JOKER2", "black joker", "🃏", rank="JOKER"),
)
JOKER_IDS = tuple(joker.id for joker in WILD_JOKERS)


@dataclass(frozen=True, slots=True)
class Family:
    """Cards that belong together. `plural` is what follows "do you have any", if known.

    `partner` is the id of the family that this one pairs with under `pair_with=partner`.
    """

    id: str
    name: str
    cards: tuple[Card, ...]
    picture: str | None = None
    plural: str | None = None
    photo: str | None = None
    partner: str | None = None

    def __post_init__(self) -> None:
        _check_photo(self.photo)
        object.__setattr__(self, "cards", tuple(self.cards))
        _check_text("family-id", self.id)
        _check_text("family-name", self.name)
        _check_text("family-picture", self.picture, optional=True)
        _check_text("family-plural", self.plural, optional=True)
        _check_text("family-partner", self.partner, optional=True)
        if len(self.cards) not in FAMILY_SIZES:
            why = EngineMessage("engine-family-size", family=self.name, count=len(self.cards))
            raise DeckError("bad-deck", why)

    def to_dict(self) -> dict[str, Any]:
        extras = {"photo": self.photo, "partner": self.partner}
        return {
            "id": self.id,
            "name": self.name,
            "plural": self.plural,
            "picture": self.picture,
            "cards": [card.to_dict() for card in self.cards],
        } | {name: value for name, value in extras.items() if value}


@dataclass(frozen=True, slots=True)
class Dialogue:
    """A deck's own answers to its question, and the language of both if it isn't the words'."""

    language: str | None = None
    yes: str | None = None
    no: str | None = None
    go_fish: str | None = None

    def __post_init__(self) -> None:
        for text in asdict(self).values():
            _check_text("deck-dialogue", text, optional=True)


@dataclass(frozen=True)
class Deck:
    """Families of one size, in deck order.

    The nth card of each family makes up column n. `columns` and `languages` give each column's
    heading and spoken language, and `ask_by` is the column whose labels name the families.

    A card or family names its `photo` by an id. `photos` has the JPEG files that are at hand, by
    id. They play no part in a game, so they aren't compared, and `to_dict` leaves them out.

    `partner_of` gives each family's partner, by id. It leaves out a family whose partner isn't in
    the deck, so that any part of a deck is still a deck.
    """

    name: str
    families: tuple[Family, ...] = field(repr=False)
    id: str = "custom"
    question: str | None = None
    columns: tuple[str | None, ...] = ()
    languages: tuple[str | None, ...] = ()
    ask_by: int = 0
    dialogue: Dialogue = field(default=Dialogue(), repr=False)
    photos: Mapping[str, bytes] = field(default_factory=dict, repr=False, compare=False)

    card_ids: tuple[str, ...] = field(init=False, repr=False, compare=False)
    family_of: Mapping[str, str] = field(init=False, repr=False, compare=False)
    cards_of: Mapping[str, tuple[str, ...]] = field(init=False, repr=False, compare=False)
    partner_of: Mapping[str, str] = field(init=False, repr=False, compare=False)
    position: Mapping[str, int] = field(init=False, repr=False, compare=False)
    _families: Mapping[str, Family] = field(init=False, repr=False, compare=False)
    _cards: Mapping[str, Card] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        for name in ("families", "columns", "languages"):
            object.__setattr__(self, name, tuple(getattr(self, name)))
        self._check_families()
        self._check_wording()
        cards = {card.id: card for family in self.families for card in family.cards}
        with_jokers = cards | {joker.id: joker for joker in WILD_JOKERS if joker.id not in cards}
        lookups = {
            "card_ids": tuple(cards),
            "family_of": FrozenDict({c.id: f.id for f in self.families for c in f.cards}),
            "cards_of": FrozenDict({f.id: tuple(c.id for c in f.cards) for f in self.families}),
            "partner_of": FrozenDict(self._partners()),
            "position": FrozenDict({card: place for place, card in enumerate(with_jokers)}),
            "_families": FrozenDict({family.id: family for family in self.families}),
            "_cards": FrozenDict(with_jokers),
        }
        for name, lookup in lookups.items():
            object.__setattr__(self, name, lookup)

    def _check_families(self) -> None:
        if not 1 <= len(self.families) <= MAX_FAMILIES:
            why = EngineMessage("engine-family-count", most=MAX_FAMILIES, count=len(self.families))
            raise DeckError("bad-deck", why)
        seen: set[str] = set()
        for family in self.families:
            if len(family.cards) != self.family_size:
                raise DeckError(
                    "bad-deck",
                    EngineMessage(
                        "engine-uneven-families",
                        family=family.name,
                        count=len(family.cards),
                        first=self.families[0].name,
                        size=self.family_size,
                    ),
                )
            if family.id in JOKER_IDS:
                raise DeckError("bad-deck", EngineMessage("engine-joker-id", id=family.id))
            for each in (family.id, *(card.id for card in family.cards)):
                if each in seen:
                    raise DeckError("bad-deck", EngineMessage("engine-repeated-id", id=each))
                seen.add(each)

    def _partners(self) -> dict[str, str]:
        by_id = {family.id: family for family in self.families}
        pairs = [(each, by_id[each.partner]) for each in self.families if each.partner in by_id]
        for family, partner in pairs:
            if partner.partner != family.id:
                why = EngineMessage(
                    "engine-one-sided-partner", family=family.name, partner=partner.name
                )
                raise DeckError("bad-deck", why)
        return {family.id: partner.id for family, partner in pairs}

    def _check_wording(self) -> None:
        _check_text("deck-name", self.name)
        _check_text("deck-id", self.id)
        _check_text("deck-question", self.question, optional=True)
        if self.question is not None and self.question.count("{}") != 1:
            raise DeckError("bad-deck", EngineMessage("engine-question-gap"))
        for what, texts in (("heading", self.columns), ("language", self.languages)):
            if len(texts) > self.family_size:
                raise DeckError("bad-deck", EngineMessage(f"engine-too-many-{what}s"))
            for text in texts:
                _check_text(f"column-{what}", text, optional=True)
        object.__setattr__(self, "ask_by", plain_int(self.ask_by))
        if not is_int(self.ask_by) or not 0 <= self.ask_by < self.family_size:
            _refuse(EngineMessage("engine-no-such-column"), "a column's index", self.ask_by)

    def __hash__(self) -> int:
        return hash((self.id, self.name, len(self.card_ids)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Deck, tuple(getattr(self, each.name) for each in fields(self) if each.init)

    @property
    def family_size(self) -> int:
        return len(self.families[0].cards)

    @property
    def dialogue_language(self) -> str | None:
        asked_by = self.languages[self.ask_by] if self.ask_by < len(self.languages) else None
        return self.dialogue.language or asked_by

    @property
    def partners_make(self) -> int | None:
        """What every pair of partners adds up to, if they are numbers that always make the same."""
        names = [(self.family(a).name, self.family(b).name) for a, b in self.partner_of.items()]
        if not all(name.isdecimal() for name, _ in names):
            return None
        totals = {int(name) + int(partner) for name, partner in names}
        return totals.pop() if len(totals) == 1 else None

    @property
    def photo_ids(self) -> tuple[str, ...]:
        ids = (each for f in self.families for each in (f.photo, *(c.photo for c in f.cards)))
        return tuple(dict.fromkeys(filter(None, ids)))

    def family(self, family_id: str) -> Family:
        return self._families[family_id]

    def card(self, card_id: str) -> Card:
        """A card of this deck, or a wild joker."""
        return self._cards[card_id]

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": DECK_KIND,
            "version": DECK_VERSION,
            "id": self.id,
            "name": self.name,
            "question": self.question,
            "columns": list(self.columns),
            "languages": list(self.languages),
            "ask_by": self.ask_by,
            "families": [family.to_dict() for family in self.families],
        } | ({"dialogue": asdict(self.dialogue)} if self.dialogue != Dialogue() else {})

    @staticmethod
    def from_dict(data: object) -> "Deck":
        """Read what `to_dict` wrote, trusting none of it."""
        deck = _as_object("deck", data)
        version = deck.get("version", DECK_VERSION)
        if not is_int(version) or version < 1:
            _refuse(EngineMessage("engine-unreadable-version"), "1 or more", version)
        if version > DECK_VERSION:
            raise DeckError("newer-version", EngineMessage("engine-newer-deck"))
        return Deck(
            name=deck.get("name", ""),
            families=tuple(map(_read_family, _as_list("families", deck.get("families")))),
            id=deck.get("id", "custom"),
            question=deck.get("question"),
            columns=_as_list("columns", deck.get("columns", ())),
            languages=_as_list("languages", deck.get("languages", ())),
            ask_by=deck.get("ask_by", 0),
            dialogue=_read_dialogue(deck.get("dialogue") or {}),
        )


def _read_dialogue(data: object) -> Dialogue:
    dialogue = _as_object("dialogue", data)
    return Dialogue(*(dialogue.get(each.name) for each in fields(Dialogue)))


def _read_family(data: object) -> Family:
    family = _as_object("family", data)
    return Family(
        id=family.get("id", ""),
        name=family.get("name", ""),
        cards=tuple(map(_read_card, _as_list("cards", family.get("cards")))),
        picture=family.get("picture"),
        plural=family.get("plural"),
        photo=family.get("photo"),
        partner=family.get("partner"),
    )


def _read_card(data: object) -> Card:
    card = _as_object("card", data)
    return Card(
        id=card.get("id", ""),
        label=card.get("label", ""),
        picture=card.get("picture"),
        rank=card.get("rank"),
        suit=card.get("suit"),
        photo=card.get("photo"),
    )


def _as_object(what: str, value: object) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        _refuse(EngineMessage(f"engine-unreadable-{what}"), "a JSON object", value)
    return value


def _as_list(what: str, value: object) -> tuple[Any, ...]:
    if not isinstance(value, list | tuple):
        _refuse(EngineMessage(f"engine-unreadable-{what}"), "a list", value)
    return tuple(value)
