"""Messages for the browser, a file for each page and language, so that a visit loads no others."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache

from gofish.text.fluent import Entry, expressions_in
from gofish.text.messages import ENGLISH, PSEUDO, Language, best_language, language_tags

PAGE_FILES = ("names.ftl", "page*.ftl")

_NAMED = re.compile(r'"([a-z][\w-]*)"')
_STARTED = re.compile(r"`([a-z][\w-]*-)\$\{")


def page_languages() -> list[Language]:
    return [best_language(tag) for tag in (*language_tags(), PSEUDO)]


def page_messages(language: Language, ids: Iterable[str] | None = None) -> dict[str, Entry]:
    """Those, or all, with any that they refer to."""
    found: dict[str, Entry] = {}
    waiting = [*(_all_ids(language) if ids is None else ids)]
    while waiting:
        if (id := waiting.pop()) not in found:
            found[id] = language.entry(id)
            inside = (each for form in found[id].values() for each in expressions_in(form))
            waiting += [each[1] for each in inside if each[0] == "@"]
    return dict(sorted(found.items()))


def ids_in(script: str) -> frozenset[str]:
    """The messages that a script can ask for: by name, or by a template that starts like them."""
    named, starts = set(_NAMED.findall(script)), tuple(_STARTED.findall(script))
    return frozenset(id for id in _all_ids(ENGLISH) if id in named or id.startswith(starts))


@lru_cache(maxsize=256)
def messages_file(language: Language, ids: frozenset[str] | None = None) -> bytes:
    direction = "rtl" if language.grammar.is_right_to_left else "ltr"
    data = {"tag": language.tag, "direction": direction, "messages": page_messages(language, ids)}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _all_ids(language: Language) -> set[str]:
    return {*ENGLISH.sources_in(*PAGE_FILES), *language.sources_in(*PAGE_FILES)}
