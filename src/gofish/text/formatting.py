"""Wording a message: its variables, its choices of variant and the functions that it calls."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from gofish.engine.messages import Worded
from gofish.text.cldr import English
from gofish.text.fluent import Entry, Pattern

Args = Mapping[str, Any]


class Formatter:
    """`outside` is given each text that isn't from a catalogue, such as a name, on its way in."""

    def __init__(
        self, find: Callable[[str], Entry], grammar: English, outside: Callable[[str], str] = str
    ) -> None:
        self._find, self._grammar, self._outside = find, grammar, outside

    def word(self, id: str, args: Args, form: str = "") -> str:
        """A form that the message lacks is sought without its last part: plural-dative, plural."""
        entry = self._find(id)
        while form not in entry:
            form = form.rpartition("-")[0]
        return self._pattern(entry[form], args)

    def text(self, value: Any, form: str = "") -> str:
        if isinstance(value, Worded):
            key = (self, form) if form else self
            if (said := value.wordings.get(key)) is None:
                said = value.wordings[key] = self.word(value.id, value.args, form)
            return said
        if isinstance(value, (list, tuple)):
            return self._grammar.join([self.text(each, form) for each in value], "and")
        return self._outside(value) if isinstance(value, str) else str(value)

    def _pattern(self, pattern: Pattern, args: Args) -> str:
        text = ""
        for part in pattern:
            text += part if type(part) is str else self._print(part, args)
        return text

    def _print(self, expression: list[Any], args: Args) -> str:
        if expression[0] == "$":
            return self.text(args[expression[1]])
        match expression:
            case ["?", selector, variants, default]:
                key = next(filter(variants.__contains__, self._keys(selector, args)), default)
                return self._pattern(variants[key], args)
            case ["@", id, attribute, own]:
                return self.word(id, args if own is None else own, attribute)
            case ["!", function, positional, named]:
                return self._call(function, positional, named, args)
        return str(expression[1])

    def _keys(self, selector: list[Any], args: Args) -> tuple[str, ...]:
        """A number matches itself or its plural category, a list its length's, a message its id."""
        value = args.get(selector[1]) if selector[0] == "$" else self._print(selector, args)
        if isinstance(value, list | tuple):
            value = len(value)
        if isinstance(value, bool):
            return ("yes" if value else "no",)
        if isinstance(value, int | float):
            return str(value), self._grammar.plural(value)
        if isinstance(value, Worded):
            return (value.id,)
        return (value,) if type(value) is str else ()

    def _call(self, function: str, positional: list[Any], named: Args, args: Args) -> str:
        first, *rest = positional
        form = rest[0][1] if rest else ""
        if function == "CAPITAL":
            return with_capital(self._print(first, args))
        value = args[first[1]]
        if function == "FORM":
            return self.text(value, form)
        if function == "NUMBER":
            decimals = named.get("minimumFractionDigits", 0)
            return self._grammar.number(value, decimals, named.get("style") == "percent")
        items = [self.text(each, form) for each in value]
        if "separator" in named:
            before = [named["separator"].join(items[:-1])] if items[1:] else []
            return str(named.get("last", named["separator"]).join(before + items[-1:]))
        return self._grammar.join(items, named.get("type", "and"))


class EnglishFormatter(Formatter):
    """A message is its own English, so one that is an argument needn't be worded again."""

    def text(self, value: Any, form: str = "") -> str:
        return value if isinstance(value, str) and not form else super().text(value, form)


def with_capital(text: str) -> str:
    """Spanish may open with a mark. A quoted word, or an isolated name, stays as it is."""
    return re.sub(r"^[¿¡]?\w", lambda start: start[0].upper(), text)
