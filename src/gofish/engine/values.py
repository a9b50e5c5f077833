"""Small helpers for values that arrive from outside or must not change."""

import reprlib
from typing import Any, NoReturn, TypeGuard, TypeVar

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


def is_int(value: object) -> TypeGuard[int]:
    """True for whole numbers, but not for True and False."""
    return isinstance(value, int) and not isinstance(value, bool)


def shown(value: object) -> str:
    """A stranger's value, made short and printable for an error message."""
    if is_int(value) and value.bit_length() > 128:
        return "a huge number"
    return reprlib.repr(value)
