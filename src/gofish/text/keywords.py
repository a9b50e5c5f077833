"""Commands and polite words, in a language or in English. Each list is in typing.ftl."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from gofish.text.lexicon import Fit, Lexicon, Words, fold, split_at_spaces
from gofish.text.messages import ENGLISH, Language
from gofish.text.unspaced import is_unspaced
from gofish.text.vocabulary import words_for

_LONGEST_PHRASE = 4
_MOST_FILLERS = 20  # in a row: each makes more readings to try, and a held key types hundreds
_MOST_LETTERS_IN_A_WORD = 4  # of a script without spaces


def keyword(words: Words, names: Iterable[str], language: Language) -> str | None:
    """Which one of these lists has the words. English is taken only as it is spelt."""
    own, fit, meanings = _keywords(tuple(names), language).find(words)
    is_close = fit is Fit.EXACT or (own and language.tag != "en")
    return meanings[0] if is_close and len(meanings) == 1 else None


def after(name: str, words: Words, language: Language) -> Words | None:
    """What follows a phrase of that list, if the words start with one."""
    stops = reversed([*phrase_ends(words, _LONGEST_PHRASE)])
    return next((words[stop:] for stop in stops if keyword(words[:stop], [name], language)), None)


@cache
def fillers(language: Language, *names: str) -> frozenset[str]:
    """Every word of these lists and of English's, folded. Bare punctuation is among them."""
    return own_fillers(language, *names) | own_fillers(ENGLISH, *names) | {""}


@cache
def own_fillers(language: Language, *names: str) -> frozenset[str]:
    phrases = (phrase for name in names for phrase in words_for(name, language))
    # People type a space, or nothing, for a hyphen or an apostrophe.
    spelt = (each for phrase in phrases for each in (phrase, re.sub("[-'’]", " ", phrase)))
    return frozenset(fold(word) for phrase in spelt for word in split_at_spaces(phrase))


def count_leading(words: Words, among: frozenset[str]) -> int:
    count = 0
    while count < _MOST_FILLERS and (length := filler_length(words[count:], among)):
        count += length
    return count


def count_trailing(words: Words, among: frozenset[str]) -> int:
    backwards = frozenset(word[::-1] if is_unspaced(word[:1]) else word for word in among)
    return count_leading(words[::-1], backwards)


def filler_length(words: Words, among: frozenset[str]) -> int:
    """Of the longest that the words start with, or 0. A filler's letters aren't fillers alone."""
    found = (stop for stop in phrase_ends(words, 1) if "".join(map(fold, words[:stop])) in among)
    return max(found, default=0)


def phrase_ends(words: Words, most: int) -> Iterator[int]:
    """Where a phrase of at most so many words can end."""
    room = most * _MOST_LETTERS_IN_A_WORD
    for stop, word in enumerate(words, 1):
        room -= 1 if is_unspaced(word) else _MOST_LETTERS_IN_A_WORD
        if room < 0:
            return
        yield stop


@cache
def _keywords(names: tuple[str, ...], language: Language) -> Lexicon[str]:
    def fill(lexicon: Lexicon[str]) -> None:
        for name in names:
            lexicon.add(name, *words_for(name, lexicon.language))

    return Lexicon(language, fill)
