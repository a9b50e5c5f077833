"""The cards, families and players that typed words may stand for."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from gofish.engine.deck import Deck
from gofish.text import cards as named
from gofish.text.lexicon import Fit, Lexicon
from gofish.text.messages import Language
from gofish.text.vocabulary import (
    card_phrases,
    half_phrases,
    rank_phrases,
    rank_words,
    spellings,
    suit_words,
    words_for,
)

_NUMERALS = frozenset(map(str, range(1, 11)))  # those that have a word in every language


def player_lexicon(names: Sequence[str], language: Language, me: int | None = None) -> Lexicon[int]:
    def fill(lexicon: Lexicon[int]) -> None:
        for seat, name in enumerate(names):
            for phrase in spellings(name, lexicon.language):
                lexicon.add(seat, phrase)
                lexicon.add(seat, *phrase.split()[:1], fit=Fit.PART)
        if me is not None:
            lexicon.add(me, *words_for("me", lexicon.language), fit=Fit.LOOSE)

    return Lexicon(language, fill)


@lru_cache(maxsize=16)
def family_lexicon(deck: Deck, language: Language) -> Lexicon[str]:
    return Lexicon(language, lambda lexicon: _add_families(lexicon, deck))


@lru_cache(maxsize=16)
def card_lexicon(deck: Deck, language: Language) -> Lexicon[str]:
    return Lexicon(language, lambda lexicon: _add_cards(lexicon, deck, deck.card_ids))


@lru_cache(maxsize=64)
def claim_lexicon(deck: Deck, family: str, language: Language) -> Lexicon[str]:
    """The cards of one family, where a rank or a suit alone can be enough."""

    def fill(lexicon: Lexicon[str]) -> None:
        _add_cards(lexicon, deck, deck.cards_of[family])
        cards = deck.family(family).cards
        for card in cards:
            if card.suit:
                lexicon.add(card.id, *rank_words(card.rank or "", lexicon.language))
            # A half-suit's own suit names no card, and its letter may also be an article or "and".
            if card.suit and any(each.suit != card.suit for each in cards):
                lexicon.add(card.id, *suit_words(card.suit, lexicon.language))

    return Lexicon(language, fill)


def _add_families(lexicon: Lexicon[str], deck: Deck) -> None:
    language = lexicon.language
    for family, worded in zip(deck.families, named.worded_deck(deck).families, strict=True):
        names = [worded.name, worded.plural or worded.name, family.picture or ""]
        if language.tag != "en":
            names += [named.family_name(deck, family.id), named.the_family(deck, family.id)]
        lexicon.add(family.id, *_spelt(names, language))
        first, second = family.cards[:2]
        if first.rank and (first.rank == second.rank or not first.suit):
            lexicon.add(family.id, *rank_phrases(first.rank, language))
        elif first.rank:
            lexicon.add(family.id, *half_phrases(family, language))
        else:
            if family.name in _NUMERALS:
                in_words = spellings(named.rank_name(family.name), language)
                lexicon.add(family.id, *in_words, fit=Fit.PART)
            if language.tag == "en":
                lexicon.add(family.id, family.name + "s", family.id, fit=Fit.PART)
            for phrase in _spelt([worded.name, *(c.label for c in worded.cards)], language):
                lexicon.add_parts(family.id, phrase)
                lexicon.add(family.id, phrase, fit=Fit.PART)


def _add_cards(lexicon: Lexicon[str], deck: Deck, cards: Iterable[str]) -> None:
    language = lexicon.language
    for card in map(deck.card, cards):
        labels = spellings(named.card_label(deck, card.id, exact=False), language)
        lexicon.add(card.id, *labels, *spellings(named.card_label(deck, card.id), language))
        if language.tag == "en":
            lexicon.add(card.id, card.id, fit=Fit.LOOSE if card.rank else Fit.PART)
        elif card.id in deck.family_of:
            lexicon.add(card.id, *spellings(named.card_name(deck, card.id), language))
        if card.suit:
            lexicon.add(card.id, *card_phrases(card.rank or "", card.suit, language))
            # In French, "as" is any ace, and not the ace of spades.
            lexicon.reserve(*rank_words(card.rank or "", language))
        else:
            for label in labels:
                lexicon.add_parts(card.id, label)


def _spelt(texts: Iterable[str], language: Language) -> list[str]:
    return list(dict.fromkeys(each for text in texts for each in spellings(text, language)))
