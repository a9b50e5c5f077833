"""Small helpers for values that arrive from outside or must not change."""

import reprlib
from numbers import Integral
from typing import Any, NoReturn, TypeGuard, TypeVar, cast

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """A dict that can't be changed. Unlike a mapping proxy it can be hashed and pickled."""

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("This mapping can't be changed.")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


def plain_int(value: V) -> V:
    """An integer of another kind, such as NumPy's, as an int. Anything else is left as it is."""
    if type(value) is not int and isinstance(value, Integral) and not isinstance(value, bool):
        return cast(V, int(value))
    return value


def is_int(value: object) -> TypeGuard[int]:
    """True for whole numbers, but not for True and False."""
    return type(value) is int or (isinstance(value, int) and not isinstance(value, bool))


def rounded(number: float) -> float:
    """For a message: 14 and not 14.0, and six figures at most."""
    short = float(f"{number:g}")
    return int(short) if short.is_integer() else short


def nests_deeper(value: object, depth: int) -> bool:
    """Whether parsed JSON has more levels of objects and arrays than that. It doesn't recurse."""
    level: list[Any] = [[value]]
    for _ in range(depth + 1):
        nested = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in nested for item in items if isinstance(item, dict | list)]
        if not level:
            return False
    return True


def shown(value: object) -> str:
    """A stranger's value, made short and printable for an error message."""
    if is_int(value) and value.bit_length() > 128:
        return "a huge number"
    return reprlib.repr(value)
