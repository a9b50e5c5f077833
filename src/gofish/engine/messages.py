"""Text that remembers which message it is, so that it can be said again in another language."""

import pkgutil
import re
from collections.abc import Mapping
from functools import cache, partial
from typing import Any, Self


class Worded(str):
    """A message in English, with the `id` and `args` that word it in any language.

    Joining, slicing or formatting one gives plain English. Pass it as another's argument instead.
    """

    id: str
    args: Mapping[str, Any]
    wordings: dict[object, str]  # those that have been made, by whatever made them

    def __new__(cls, id: str, /, **args: Any) -> Self:
        message = super().__new__(cls, cls._english(id, args))
        message.id, message.args, message.wordings = id, args, {}
        return message

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return partial(type(self), self.id, **self.args), ()

    @staticmethod
    def _english(id: str, args: Mapping[str, Any]) -> str:
        raise NotImplementedError


class EngineMessage(Worded):
    """One of engine.ftl, which keeps to plain text and `{ $argument }` so as to need no library."""

    @staticmethod
    def _english(id: str, args: Mapping[str, Any]) -> str:
        return re.sub(
            r'\{ (?:\$(\w+)|"([^"]*)") \}',
            lambda found: str(args[found[1]]) if found[1] else found[2],
            _catalogue()[id],
        )


@cache
def _catalogue() -> dict[str, str]:
    source = (pkgutil.get_data("gofish", "text/locales/en/engine.ftl") or b"").decode()
    return dict(re.findall(r"^([\w-]+) = (.*?)\r?$", source, re.M))
