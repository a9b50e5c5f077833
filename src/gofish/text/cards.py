"""What people call cards and families. Only the built-in decks' words are translated."""

import weakref
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from gofish.engine.builtin import BUILTIN_DECKS, builtin_deck
from gofish.engine.deck import JOKER_IDS, Card, Deck, Family
from gofish.engine.rules import Rules
from gofish.text.messages import Foreign, Language, Message

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

# By identity, since comparing two equal decks would take longer than naming a card.
_worded: dict[int, Deck] = {}


def builtin_name(deck: Deck) -> str | None:
    return deck.id if deck.id in BUILTIN_DECKS and deck == builtin_deck(deck.id) else None


def worded_deck(deck: Deck) -> Deck:
    """An equal deck, whose words are messages or else know their language."""
    if id(deck) not in _worded:
        _worded[id(deck)] = _word(deck)
        weakref.finalize(deck, _worded.pop, id(deck), None)
    return _worded[id(deck)]


@lru_cache(maxsize=32)
def _word(deck: Deck) -> Deck:
    if builtin_name(deck):
        families = tuple(_builtin_family(deck.id, family) for family in deck.families)
        return replace(deck, name=Message(f"deck-{deck.id}"), families=families)
    return replace(deck, families=tuple(_own_family(deck, family) for family in deck.families))


def deck_in(deck: Deck, language: Language) -> Deck:
    """The deck as it would be printed in that language. Its ids are the same."""
    if not builtin_name(deck) or language.tag == "en":
        return deck
    worded, say = worded_deck(deck), language.say
    families = tuple(
        replace(
            family,
            name=say(family.name),
            plural=say(family.plural or ""),
            cards=tuple(replace(card, label=say(card.label)) for card in family.cards),
        )
        for family in worded.families
    )
    tags = deck.languages if deck.id == "authors" else (language.tag,) * deck.family_size
    return replace(deck, name=say(worded.name), families=families, languages=tags)


def deck_name(deck: Deck) -> str:
    return worded_deck(deck).name


def rank_name(rank: str) -> str:
    return Message(f"rank-{rank}")


def corner_of(rank: str) -> str:
    return Message(f"corner-{rank}") if rank in ("A", "J", "Q", "K") else rank


def suit_name(suit: str) -> str:
    return Message(f"suit-{suit}")


def card_label(deck: Deck, card: str, *, exact: bool = True) -> str:
    """What is printed on a card. Identical cards are numbered, unless `exact` is false."""
    if card not in deck.family_of:
        return _joker(card)
    family = worded_deck(deck).family(deck.family_of[card])
    place = deck.cards_of[family.id].index(card)
    label = family.cards[place].label
    if exact and sum(each.label == label for each in family.cards) > 1:
        return Message("card-numbered", card=label, number=place + 1)
    return label


def card_name(deck: Deck, card: str, *, exact: bool = True) -> str:
    """A card in a sentence: the queen of hearts, Mrs Bun, “le chat”, owl 2, or inexactly an owl."""
    if deck.card(card).rank:
        return Message("card-the", card=card_label(deck, card, exact=False))
    label, family = card_label(deck, card, exact=exact), deck.family(deck.family_of[card])
    if family.plural is None:
        return Message("word-quoted", word=label)
    if isinstance(label, Foreign) and isinstance(deck_name(deck), Message):
        return Message("card-title", title=label)
    return Message("card-a", card=family_noun(deck, family.id)) if label == family.name else label


def cards_named(deck: Deck, cards: Sequence[str], *, exact: bool, either: bool = False) -> str:
    """the two, five and six of clubs; or with `either`, Mr Bun or Mrs Bun."""
    is_builtin = isinstance(deck_name(deck), Message)
    suits = {deck.card(card).suit for card in cards}
    if len(cards) > 1 and len(suits) == 1 and (suit := suits.pop()) and is_builtin:
        ranks = [rank_name(deck.card(card).rank or "") for card in cards]
        return Message("cards-of-suit", ranks=ranks, suit=suit_name(suit), either=either)
    named = [card_name(deck, card, exact=exact) for card in cards]
    return named[0] if len(named) == 1 else Message("cards-listed", cards=named, either=either)


def pair_named(deck: Deck, first: str, second: str) -> str:
    """A book of these two cards. a pair: 3 and 7 make 10; a pair: “hot” and “cold”."""
    if (total := deck.partners_make) is None:
        one, other = (card_name(deck, card, exact=False) for card in (first, second))
        return Message("talk-book-partners", first=one, second=other)
    one, other = (family_label(deck, deck.family_of[card]) for card in (first, second))
    return Message("talk-book-sum", first=one, second=other, total=str(total))


def book_name(rules: Rules, family: str) -> str:
    """A book in a list: sixes, low clubs, 3 + 7."""
    if rules.pair_with == "same":
        return family_name(rules.deck, family)
    first, second = (family_label(rules.deck, each) for each in (family, rules.pairs_with(family)))
    return Message("book-of-partners", first=first, second=second)


def family_label(deck: Deck, family: str) -> str:
    """What heads a family: six, low clubs, Bun the Baker."""
    return worded_deck(deck).family(family).name


def family_name(deck: Deck, family: str) -> str:
    """A family in a sentence: sixes, low clubs, “because”."""
    if deck.family(family).plural is None:
        return Message("word-quoted", word=family_label(deck, family))
    return Message("family-plural", family=family_noun(deck, family))


def the_family(deck: Deck, family: str) -> str:
    """the sixes, the low clubs, “because”."""
    if deck.family(family).plural is None:
        return family_name(deck, family)
    return Message("family-the", family=family_noun(deck, family))


def count_of(deck: Deck, family: str, count: int) -> str:
    """no sixes, one six, one of the low clubs, two “because” cards."""
    plural = deck.family(family).plural
    if plural is None:
        return Message("word-count", word=family_label(deck, family), count=count)
    return Message(
        "family-count", family=family_noun(deck, family), count=count, group=" " in plural
    )


def family_noun(deck: Deck, family: str) -> str:
    """A family that has a plural, as a message with that among its forms."""
    worded = worded_deck(deck).family(family)
    if isinstance(worded.name, Message):
        return worded.name
    vowel = worded.name[0] in "aeiou"
    return Message("family-own", name=worded.name, plural=worded.plural, vowel=vowel)


def _own_family(deck: Deck, family: Family) -> Family:
    def spoken(text: str, column: int) -> str:
        return Foreign(text, deck.languages[column] if column < len(deck.languages) else None)

    return replace(
        family,
        name=spoken(family.name, deck.ask_by),
        plural=family.plural and spoken(family.plural, deck.ask_by),
        cards=tuple(replace(c, label=spoken(c.label, n)) for n, c in enumerate(family.cards)),
    )


def _builtin_family(deck: str, family: Family) -> Family:
    first, second = family.cards[:2]
    name: str
    if family.id.isdecimal() and not first.rank:
        name = Message("number-card", number=int(family.id), rank=rank_name(family.id))
    elif not first.rank:
        name = Message(f"family-{deck}-{family.id}")
    elif family.id == "eights":
        name = Message("half-suit-eights")
    elif first.rank == second.rank:
        name = rank_name(first.rank)
    else:
        name = Message(f"half-suit-{family.id.partition('-')[0]}", suit=suit_name(first.suit or ""))
    cards = tuple(replace(card, label=_builtin_label(family, name, card)) for card in family.cards)
    return replace(family, name=name, plural=Message("family-plural", family=name), cards=cards)


def _builtin_label(family: Family, name: str, card: Card) -> str:
    if card.id in JOKER_IDS:
        return _joker(card.id)
    if card.rank and card.suit:
        return Message("playing-card", rank=rank_name(card.rank), suit=suit_name(card.suit))
    if card.label == family.name:
        return name
    if card.id.endswith(f"-{family.id}") and card.picture:
        return Message(f"member-{card.id.partition('-')[0]}", family=name)
    return Foreign(card.label, "en")  # a book keeps its published title


def _joker(card: str) -> str:
    return Message("joker-red" if card == JOKER_IDS[0] else "joker-black")


def unit_of(deck: Deck) -> str:
    """What players call this deck's families, for a message to select on."""
    first, second = deck.families[0].cards[:2]
    if not first.rank:
        return "family"
    return "rank" if first.rank == second.rank else "half-suit"
