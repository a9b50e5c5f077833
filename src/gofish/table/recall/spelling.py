"""Whether what was typed is the word. A list's cell may hold several answers, and asides."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Literal

from gofish.table.recall.articles import articles_of, without_article
from gofish.text.lexicon import unaccented
from gofish.text.naming import look_of
from gofish.wire.recall import Recall

_ALIKE = str.maketrans(
    dict.fromkeys("’‘ʼʻ`´′", "'") | dict.fromkeys("‐‑–—−", "-") | {"œ": "oe", "\u0640": ""}
)
_PUNCTUATION = re.compile(r'[!?¿¡"“”„«»…。؟।]|(?<!\d)[.,:]|[.,:](?!\d)|(?<=[^\s\d])-(?=[^\W\d])')
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ASIDE = re.compile(r"[(\[]([^)\]]*)[)\]]")
_BETWEEN_ANSWERS = re.compile(r"[;|؛、]| / |(?<!\d)[,،]|[,،](?!\d)")
_SENTENCE = re.compile(r"[.!?。؟।]\s*$")
_SLASH = re.compile(r"(?<!\d)/|/(?!\d)")
_ENDING = re.compile(r"-\w+|[aeo]s?|in")  # bueno/a, Lehrer/in, acteur/-trice


class Spelling:
    """Judges answers against the `words` of one deck, in their `language` if that is known."""

    def __init__(self, words: Sequence[str], language: str | None) -> None:
        self._tag = (language or "").partition("-")[0].lower()
        self._articles = articles_of(language, [self._tidy(word) for word in words])
        self._accepted = {word: self._answers_in(word) for word in words}

    def is_right(self, typed: str, word: str, recall: Recall) -> bool:
        """Leniency stops at the deck's other words: "ou" won't do for "où" if it has both."""
        if self._tidy(typed) in self._accepted[word]:
            return True
        if any(self._tidy(typed) in answers for answers in self._accepted.values()):
            return False
        parts = [part for part in _BETWEEN_ANSWERS.split(typed) if part.strip()]
        counts = recall["accents"], recall["articles"]
        return self._fits(typed, word, *counts) or (
            len(parts) > 1 and all(self._fits(part, word, *counts) for part in parts)
        )

    def slip(self, typed: str, word: str) -> Literal["accents", "article"] | None:
        """The one thing that was wrong with an answer that was nearly right."""
        if self._fits(typed, word, accents=False, articles=True):
            return "accents"
        return "article" if self._fits(typed, word, accents=True, articles=False) else None

    def _fits(self, typed: str, word: str, accents: bool, articles: bool) -> bool:
        def forms(text: str, drop_article: bool) -> set[str]:
            found = {text, without_article(text, self._articles)} if drop_article else {text}
            if accents:
                return found
            found |= {each.translate(_UMLAUTS) for each in found if self._tag == "de"}
            return set(map(unaccented, found))

        for answer in self._accepted[word]:
            # Where the list gives no article, there is none to check.
            is_free = not articles or without_article(answer, self._articles) == answer
            if forms(self._tidy(typed), is_free) & forms(answer, is_free):
                return True
        return False

    def _answers_in(self, word: str) -> set[str]:
        word = unicodedata.normalize("NFKC", word)
        answers = {word}
        for text in (_ASIDE.sub("", word), _ASIDE.sub(lambda aside: aside[1].lstrip("-"), word)):
            parts = text.split(" / ") if _SENTENCE.search(text) else _BETWEEN_ANSWERS.split(text)
            answers.update([text], parts, *map(_around_slashes, parts))
        worded = {each for each in answers if _PUNCTUATION.sub("", each).strip()} or {word}
        # "chat, le" has no answer "le", though a list of articles does.
        tidied = set(filter(None, map(self._tidy, worded)))
        return tidied.difference(self._articles) or tidied

    def _tidy(self, text: str) -> str:
        if self._tag in ("tr", "az"):
            text = text.replace("I", "ı")
        text = look_of(text.translate(_ALIKE)).translate(_ALIKE).replace("i\u0307", "i")
        # Punctuation counts only where there is nothing else, as in a list of the signs.
        words = _PUNCTUATION.sub(" ", text).split() or text.split()
        return re.sub(" ?' ?", "'", " ".join(words))


def _around_slashes(text: str) -> Iterator[str]:
    first, *others = (part.strip() for part in _SLASH.split(text))
    # In "el/la estudiante", the last word is shared.
    shared = others[-1].partition(" ")[2] if others and " " not in first else ""
    yield f"{first} {shared}"
    for other in others:
        if len(first) > 2 and _ENDING.fullmatch(other):
            yield _with_ending(first, other.lstrip("-"))
        else:
            yield other if " " in other else f"{other} {shared}"


def _with_ending(word: str, ending: str) -> str:
    """A long ending starts where its first letter last stood: sportif, sportive."""
    if len(ending) > 2 and ending[0] in word:
        return word[: word.rindex(ending[0])] + ending
    return re.sub("[aeo]s?$", "", word) + ending
