"""Sixteen counts of four bits to a 64-bit word. A set of them flags each one's lowest bit."""

from typing import Any

from numba import types
from numba.extending import intrinsic

from gofish.lab.kernel.setup import MIX_1, MIX_2, STEP, part, signed

FLAGS = 0x1111111111111111
_BYTES = 0x0101010101010101
_BYTE_TOPS = signed(0x8080808080808080)


def _count_bits(_: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda context, build, signature, x: build.ctpop(x[0])


def _shifted_down(_: Any, word: Any, places: Any) -> Any:
    """`>>`, but filling with zeros."""
    kind = types.int64(types.int64, types.int64)
    return kind, lambda context, build, signature, x: build.lshr(*x)


def _wrapping_add(_: Any, left: Any, right: Any) -> Any:
    """Numba's own `+` lets the optimiser assume that the sum doesn't overflow."""
    kind = types.int64(types.int64, types.int64)
    return kind, lambda context, build, signature, x: build.add(*x)


count_bits = intrinsic(_count_bits)
wrapping_add = intrinsic(_wrapping_add)
shifted_down = intrinsic(_shifted_down)


@part
def stepped(state: int) -> int:
    return int(wrapping_add(state, STEP))


@part
def mixed(state: int) -> int:
    """SplitMix64's draw from a state that has just been stepped."""
    state = (state ^ shifted_down(state, 30)) * MIX_1
    state = (state ^ shifted_down(state, 27)) * MIX_2
    return int(state ^ shifted_down(state, 31))


@part
def top_half(state: int) -> int:
    """The draw's upper 32 bits. Times a limit, their own upper half is a number below it."""
    return int(shifted_down(mixed(state), 32))


@part
def at_least(counts: int, least: int) -> int:
    """Flag the counts that reach `least`, which is from 1 to 8."""
    return int(wrapping_add(counts, (8 - least) * FLAGS) >> 3 & FLAGS)


@part
def present(counts: int) -> int:
    return (counts | counts >> 1 | counts >> 2) & FLAGS


@part
def nth_flag(flags: int, n: int) -> int:
    """The place, 0 to 15, of a set's nth flag. It has no branch for the processor to guess at."""
    running = ((flags + (flags >> 4)) & 15 * _BYTES) * _BYTES
    byte = count_bits(wrapping_add(n * _BYTES | _BYTE_TOPS, -running) & _BYTE_TOPS)
    passed = (running << 8 >> 8 * byte & 255) + (flags >> 8 * byte & 1)
    return int(2 * byte + (passed <= n))
