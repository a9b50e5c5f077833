"""Numba's decorators, with types.

Nothing is cached on disk, where it would go stale when the expert's notes change.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    return cast(F, njit(function))


def compilable(function: F) -> F:
    """Leave a function as plain Python, but let compiled code call it."""
    return cast(F, register_jitable(function))
