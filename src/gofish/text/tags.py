"""Which of several language tags answers to the one that is asked for."""

import re
from collections.abc import Iterable


def nearest_tag(wanted: str, tags: Iterable[str], *, any_script: bool = False) -> str | None:
    """The tag itself, or it without its last parts, or else another region's of that language.

    `wanted` may be written as a locale is, such as fr_CA.UTF-8. Another script is a last resort.
    """
    known = {tag.lower(): tag for tag in tags}
    parts = re.split("[-_]", re.split("[.@]", wanted.lower())[0])
    for count in range(len(parts), 0, -1):
        if tag := known.get("-".join(parts[:count])):
            return tag
    kin = [tag for key, tag in known.items() if key.partition("-")[0] == parts[0]]
    alike = [tag for tag in kin if _script(tag.split("-")) == _script(parts)]
    return next(iter(alike or (kin if any_script else ())), None)


def _script(parts: list[str]) -> str:
    """The one that a tag names, or else the usual one for its language in its region."""
    language, second, *_ = *parts, ""
    if len(second) == 4:
        return second.title()
    from babel.core import get_global

    likely = get_global("likely_subtags")
    full = likely.get(f"{language}_{second.upper()}") or likely.get(language, "_")
    return str(full.split("_")[1])
