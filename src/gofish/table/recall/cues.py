"""The deck as a learner sees it, with a cue on each card in place of its word.

It keeps the real deck's ids. So whatever draws or words a game from it can't give an answer away.
"""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from gofish.engine.deck import Card, Deck, Family
from gofish.engine.errors import RulesError
from gofish.engine.rules import Rules
from gofish.text.cards import deck_in
from gofish.text.lexicon import fold
from gofish.text.messages import ENGLISH, Language, Message
from gofish.wire.table import Settings

_SENTENCE_WORDS = 3  # a label with this many words besides the answer is an example of its use


def hides_words(rules: Rules, settings: Settings) -> bool:
    """In a game of partners nothing is hidden: the card in your hand is the cue."""
    return settings["recall"] is not None and rules.pair_with != "partner"


def check_suits(rules: Rules, settings: Settings) -> None:
    if not hides_words(rules, settings):
        return
    families = rules.deck.families
    if families[0].cards[0].rank or not any(map(_has_word, families)):
        raise RulesError("conflict", Message("recall-no-words"), ("deck",))
    if rules.ask_for == "card":
        raise RulesError("conflict", Message("recall-named-cards"), ("ask_for",))
    cues = {family.name for family in cued_rules(rules, ENGLISH).deck.families}
    if 2 * len(cues) <= len(families):
        raise RulesError("conflict", Message("recall-no-cues"), ("deck",))


@lru_cache(maxsize=128)
def cued_rules(rules: Rules, language: Language) -> Rules:
    deck = deck_in(rules.deck, language)
    meanings = _meaning_columns(deck)
    shown = [n if n in meanings else next(iter(meanings), None) for n in range(deck.family_size)]
    tags = dict(enumerate(deck.languages))
    cued = replace(
        deck,
        id="cues",
        name=_unrevealing_name(deck, language),
        question=None,
        families=tuple(_cued(each, number, shown) for number, each in enumerate(deck.families, 1)),
        languages=tuple(None if column is None else tags.get(column) for column in shown),
        ask_by=0,
    )
    return replace(rules, deck=cued)


def _unrevealing_name(deck: Deck, language: Language) -> str:
    """A list with no title is named after its first words."""
    is_revealing = any(_blanked(family.name, deck.name) != deck.name for family in deck.families)
    return language.say(Message("recall-nameless-deck")) if is_revealing else deck.name


def _blanked(word: str, text: str) -> str:
    # \w leaves out vowel signs, though a word doesn't end at one.
    signs = "".join(each for each in text if unicodedata.category(each)[0] == "M" and fold(each))
    return re.sub(rf"(?i)(?<![\w{signs}]){re.escape(word)}(?![\w{signs}])", "…", text)


def _has_word(family: Family) -> bool:
    return any(letter.isalnum() for letter in family.name)


def _meaning_columns(deck: Deck) -> list[int]:
    """Those that mostly differ from the word. One "taxi, taxi" doesn't hide a column."""

    def differs(column: int) -> bool:
        same = sum(f.cards[column].label.casefold() == f.name.casefold() for f in deck.families)
        return 2 * same < len(deck.families)

    return list(filter(differs, range(deck.family_size)))


def _cued(family: Family, number: int, shown: list[int | None]) -> Family:
    picture = family.picture or next((card.picture for card in family.cards if card.picture), None)
    photo = family.photo or next((card.photo for card in family.cards if card.photo), None)
    stand_in = picture or (f"#{number}" if photo else _with_gaps(family.name))

    def cued(card: Card, column: int | None) -> Card:
        label = stand_in if column is None else _without(family.name, family.cards[column].label)
        return replace(card, label=label)

    cards = tuple(map(cued, family.cards, shown))
    return replace(
        family, name=cards[0].label, plural=None, cards=cards, picture=picture, photo=photo
    )


def _without(word: str, label: str) -> str:
    if len(label.split()) < len(word.split()) + _SENTENCE_WORDS:
        return label
    return _blanked(word, label)


def _with_gaps(word: str) -> str:
    """For a spelling list, which has nothing else to show: b_c_u_e."""
    shown, place = [], 0
    for letter in word:
        if unicodedata.category(letter)[0] == "M":
            shown.append(letter * (place % 2))  # a mark goes with its letter
        else:
            place = place + 1 if letter.isalnum() else 0
            shown.append("_" if place and not place % 2 else letter)
    gapped = "".join(shown)
    return gapped if "_" in gapped else "_"
