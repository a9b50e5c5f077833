"""Matching typed words, in a language and then in English, however loosely they are spelt."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable
from enum import IntEnum
from functools import lru_cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from gofish.text.messages import ENGLISH, Language
from gofish.text.naming import look_of
from gofish.text.unspaced import pieces_of
from gofish.text.vocabulary import words_for

T = TypeVar("T", bound=Hashable)
Words: TypeAlias = tuple[str, ...]

_EDGE_MARKS = '.?!¿¡"“”„«»()。？！؟।'
# Unicode's combining classes for overlays, nuktas, Hebrew's and Arabic's vowels, and accents.
_ACCENT_CLASSES = frozenset({1, 7, *range(10, 37), *range(200, 241)})
_NASAL_SIGNS = "ANUSVARA", "CANDRABINDU"
_PLAIN_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}
    # Arabic letters that are commonly typed for each other, or left out.
    | {"\u0671": "\u0627", "\u0649": "\u064a", "\u0629": "\u0647", "\u0621": "", "\u0640": ""}
)
_SPELLING = "L", "N", "S", "Mn", "Mc"
_SHORTEST_PART = 3


def split_words(text: str) -> Words:
    """Where a script has no spaces, each letter counts as a word."""
    pieces = (piece for word in split_at_spaces(text) for piece in pieces_of(word))
    return tuple(piece.strip(_EDGE_MARKS) or piece for piece in pieces)


def split_at_spaces(text: str) -> Words:
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return tuple(word.strip(_EDGE_MARKS) or word for word in re.findall(r"[^\s,;:、،؛]+", text))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Without accents, spaces or punctuation, and with Western digits."""
    kept = (each for each in _unmarked(text) if unicodedata.category(each).startswith(_SPELLING))
    return "".join(str(unicodedata.decimal(each, each)) for each in kept)


def unaccented(text: str) -> str:
    bare = (each for each in unicodedata.normalize("NFD", text) if not _is_accent(each))
    return "".join(bare).translate(_PLAIN_LETTERS)


def _is_accent(character: str) -> bool:
    """A mark that people leave out. Any other makes a new letter, as a vowel sign does."""
    return unicodedata.category(character) == "Mn" and (
        unicodedata.combining(character) in _ACCENT_CLASSES
        or unicodedata.name(character).endswith(_NASAL_SIGNS)
    )


def _unmarked(text: str) -> str:
    return unaccented(look_of(text))


@lru_cache(maxsize=4096)
def _stem(word: str, language: Language) -> str:
    """Folded, and without an article or the like that is written as part of it."""
    plain = _unmarked(word)
    prefixes = (_unmarked(each).replace("’", "'") for each in words_for("prefixes", language))
    stems = [fold(plain.removeprefix(prefix)) for prefix in prefixes]
    return min(filter(None, stems), key=len, default=fold(word))


class Fit(IntEnum):
    """How closely words match. A closer match beats a looser one; equal matches are unclear."""

    NONE = 0
    PART = 1
    STEM = 2
    LOOSE = 3
    EXACT = 4


class Match(NamedTuple, Generic[T]):
    """`own` is whether the words are the chosen language's, which beats any fit in English."""

    own: bool
    fit: Fit
    meanings: tuple[T, ...]

    @property
    def closeness(self) -> tuple[bool, Fit]:
        return self.own, self.fit


class Lexicon(Generic[T]):
    def __init__(self, language: Language, fill: "Callable[[Lexicon[T]], None]") -> None:
        """`fill` adds the phrases of the lexicon's `language`, and is called again for English."""
        self.language = language
        self._meanings: defaultdict[tuple[Fit, str], dict[T, None]] = defaultdict(dict)
        self._reserved: set[str] = set()
        self._english = None if language.tag == "en" else Lexicon(ENGLISH, fill)
        fill(self)

    def add(self, meaning: T, *phrases: str, fit: Fit = Fit.EXACT) -> None:
        for phrase in phrases:
            exact, loose, stem = self._keys(split_words(phrase))
            if fit is Fit.EXACT:
                self._meanings[fit, exact][meaning] = None
            for key in ((Fit.LOOSE, loose), (Fit.STEM, loose), (Fit.STEM, stem)):
                self._meanings[min(fit, key[0]), key[1]][meaning] = None

    def add_parts(self, meaning: T, phrase: str) -> None:
        """Let a run of its words stand for the phrase: austen, pride, the baker."""
        words = re.split(r"[\s-]+", phrase)
        minor = {*map(fold, words_for("minor", self.language) + words_for("minor", ENGLISH))}
        for start in range(len(words)):
            for stop in range(start + 1, len(words) + 1):
                part = " ".join(words[start:stop])
                if len(fold(part)) >= _SHORTEST_PART and fold(part) not in minor:
                    self.add(meaning, part, part + "s", fit=Fit.PART)

    def reserve(self, *phrases: str) -> None:
        """These mean something else in this language, so they aren't read as English."""
        self._reserved.update(map(fold, phrases))

    def find(self, words: Words) -> Match[T]:
        exact, loose, stem = self._keys(words)
        for fit, key in (
            *((Fit.EXACT, exact), (Fit.LOOSE, loose), (Fit.STEM, loose), (Fit.STEM, stem)),
            *((Fit.PART, loose), (Fit.PART, stem)),
        ):
            if key and (meanings := self._meanings.get((fit, key))):
                return Match(True, fit, tuple(meanings))
        if self._english and loose not in self._reserved:
            return self._english.find(words)._replace(own=False)
        return Match(False, Fit.NONE, ())

    def _keys(self, words: Words) -> tuple[str, str, str]:
        stems = (_stem(word, self.language) for word in words)
        return " ".join(words), "".join(map(fold, words)), "".join(stems)
