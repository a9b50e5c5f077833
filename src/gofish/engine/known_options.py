"""Which options a second copy of the rules has been taught, so that it can decline the rest."""

from collections.abc import Container, Mapping
from typing import Any, TypeAlias

from gofish.engine.rules import DEFAULTS, OPTIONS, Rules, spelled

Known: TypeAlias = Mapping[str, Container[Any]]


def unknown_option(rules: Rules, known: Known) -> str | None:
    """The first option with a value that isn't known, as name=value.

    Any deck and hand size are known. Of an option that isn't listed, only the default is.
    """
    for name in OPTIONS:
        value = getattr(rules, name)
        if name not in ("deck", "hand_size") and value not in known.get(name, (DEFAULTS[name],)):
            return f"{name}={spelled(value)}"
    return None
