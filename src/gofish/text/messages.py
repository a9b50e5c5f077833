"""Messages, and the languages that they can be said in. See docs/reference/messages.md."""

import builtins
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from gofish.engine.messages import Worded
from gofish.text.cldr import English, Grammar
from gofish.text.fluent import Entry, Pattern, compile_entry, split_entries
from gofish.text.formatting import EnglishFormatter, Formatter
from gofish.text.tags import nearest_tag

T = TypeVar("T")

LOCALES = Path(__file__).parent / "locales"
# English with an accent on every letter, in which text that isn't from a catalogue stands out.
PSEUDO = "en-XA"

_ACCENTS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķļḿñóþʠŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻḾÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_LEFT_TO_RIGHT = re.compile(r"[^\W\d_\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# No name or card can hold these control characters.
_SPOKEN = re.compile("\x01([^\x02]*)\x02([^\x03]*)\x03")
_PREFERENCE = re.compile(r"([a-z]+(?:[-_.@][a-z0-9]+)*)\s*(?:;\s*q=(\d(?:\.\d*)?))?", re.I)

_MOST_SHARED = 20_000
_lately_made: dict[tuple[object, ...], "Message"] = {}


class Message(Worded):
    """`Message("talk-draw", player=name)`. An argument is text, a number, a bool, a message or a
    list of them.

    Tables say the same things again and again, so a message with the very same arguments is shared.
    """

    def __new__(cls, id: str, /, **args: Any) -> Self:
        # Equal arguments may differ in other languages. A kept message keeps its arguments' ids.
        key = id, *args, *map(builtins.id, args.values())
        if (message := _lately_made.get(key)) is None:
            message = super().__new__(cls, id, **args)
            if len(_lately_made) >= _MOST_SHARED:
                _lately_made.clear()
            if list not in map(type, args.values()):
                _lately_made[key] = message
        return cast(Self, message)

    @staticmethod
    def _english(id: str, args: Mapping[str, Any]) -> str:
        return ENGLISH.plain.word(id, args)


class Foreign(str):
    """Words in a language of their own, whatever the sentence around them is in."""

    language: str | None

    def __new__(cls, text: str, language: str | None = None) -> Self:
        words = super().__new__(cls, text)
        words.language = language
        return words


class Language:
    """A message that its catalogue lacks is said in English."""

    def __init__(self, tag: str) -> None:
        self.tag = tag
        self._is_english = tag in ("en", PSEUDO)
        self._entries: dict[str, Entry] = {}

    def __repr__(self) -> str:
        return f"Language({self.tag!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return best_language, (None if self is ENGLISH else self.tag,)

    @property
    def name(self) -> str:
        return self.say(Message("language-name"))

    @cached_property
    def grammar(self) -> English:
        return English() if self._is_english else Grammar(self.tag)

    @cached_property
    def plain(self) -> Formatter:
        return (EnglishFormatter if self.tag == "en" else Formatter)(self.entry, self.grammar)

    def say(self, text: str) -> str:
        """For a terminal or a voice. Text that isn't a message is said as it is."""
        return self.plain.text(text) if isinstance(text, Worded) and self.tag != "en" else str(text)

    def worded(self, data: T) -> T:
        """For a page: data with every message in it said. A name that runs the other way is
        isolated, so that it can't disorder the words around it."""
        return data if self is ENGLISH else cast(T, self._worded(data))

    def forms(self, text: str) -> dict[str, str]:
        """A message's other forms, such as a card's name in each case."""
        if not isinstance(text, Worded):
            return {}
        return {form: self._isolating.text(text, form) for form in self.entry(text.id) if form}

    def pieces(self, text: str) -> list[tuple[str, str]]:
        """For a voice: the text in parts, each with its language."""
        before, *rest = _SPOKEN.split(self._marking.text(text))
        found = [(before, self.tag)]
        for tag, words, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            found += [(words, tag), (after, self.tag)]
        return [(part.strip(), tag) for part, tag in found if re.search(r"\w", part)]

    def needs_other_voices(self, text: str) -> bool:
        return "\x01" in self._marking.text(text)

    def entry(self, id: str) -> Entry:
        if id not in self._entries:
            if id not in self.sources and self is not ENGLISH:
                return ENGLISH.entry(id)
            entry = compile_entry(self.sources[id])
            if self.tag == PSEUDO:
                entry = {form: _accented(pattern) for form, pattern in entry.items()}
            self._entries[id] = entry
        return self._entries[id]

    @cached_property
    def sources(self) -> dict[str, str]:
        return self.sources_in("*.ftl")

    def sources_in(self, *patterns: str) -> dict[str, str]:
        folder = LOCALES / ("en" if self._is_english else self.tag)
        files = sorted(path for pattern in patterns for path in folder.glob(pattern))
        return dict(each for path in files for each in split_entries(path.read_text("utf-8-sig")))

    @cached_property
    def _isolating(self) -> Formatter:
        return Formatter(self.entry, self.grammar, self._isolated)

    @cached_property
    def _marking(self) -> Formatter:
        return Formatter(self.entry, self.grammar, self._marked)

    def _runs_against(self, text: str) -> bool:
        against = _LEFT_TO_RIGHT if self.grammar.is_right_to_left else _RIGHT_TO_LEFT
        return bool(against.search(text))

    def _isolated(self, text: str) -> str:
        return f"\u2068{text}\u2069" if self._runs_against(text) else str(text)

    def _marked(self, text: str) -> str:
        tag = text.language if isinstance(text, Foreign) else None
        if tag is None and self._runs_against(text):
            tag = _likely_language(text)
        return f"\x01{tag}\x02{text}\x03" if tag and tag != self.tag else str(text)

    def _worded(self, data: Any) -> Any:
        if isinstance(data, Worded):
            is_done = self.tag == "en" and not _RIGHT_TO_LEFT.search(data)
            return data if is_done else self._isolating.text(data)
        if isinstance(data, dict):
            return {key: self._worded(value) for key, value in data.items()}
        if isinstance(data, list | tuple):
            return [self._worded(each) for each in data]
        return data


# For those who ask for no language. Unlike English that is asked for, it never has isolation marks.
ENGLISH = Language("en")


@cache
def language_tags() -> tuple[str, ...]:
    others = sorted(path.name for path in LOCALES.iterdir() if any(path.glob("*.ftl")))
    return "en", *(tag for tag in others if tag != "en")


def language_named(wanted: str | None, *, any_script: bool = False) -> Language | None:
    """The language that we have for a tag such as fr-CA, if any. A reader is better off with their
    language in another script than with none, but a deck must not mix two."""
    tag = nearest_tag(wanted or "", (*language_tags(), PSEUDO), any_script=any_script)
    return _language(tag) if tag else None


def best_language(accepted: str | None) -> Language:
    """From one tag, or a list of them as in Accept-Language."""
    ranked = [(float(q or 1), tag) for tag, q in _PREFERENCE.findall((accepted or "")[:500])]
    tags = (tag for q, tag in sorted(ranked, key=lambda each: -each[0]) if q > 0)
    return next(filter(None, (language_named(tag, any_script=True) for tag in tags)), ENGLISH)


def sentences(texts: Iterable[str]) -> str:
    """Whole sentences, one after another."""
    return Message("sentences", sentences=list(texts))


@cache
def _language(tag: str) -> Language:
    return Language(tag)


def _likely_language(name: str) -> str:
    """A name says nothing of its language, but the reader's voice can't read another script."""
    if re.search("[\u0600-\u06ff]", name):
        return "ar"
    return "en" if re.search("[A-Za-z]", name) else "und"


def _accented(pattern: Pattern) -> Pattern:
    def accent(part: Any) -> Any:
        if isinstance(part, str):
            return part.translate(_ACCENTS)
        if part[0] == "?":
            return ["?", part[1], {key: _accented(p) for key, p in part[2].items()}, part[3]]
        return part

    return [accent(part) for part in pattern]
