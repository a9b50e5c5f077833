"""Collecting garbage at times of our own choosing, since a collection stops every table."""

import asyncio
import gc
import sys

from gofish.server.limits.overload import Stopwatch

_SWEEP_SECONDS = 0.2
_SWEEPS_BETWEEN_CHECKS = 10
_LULL_SHARE = 0.2


def take_over_collection() -> None:
    """At a busy server, Python's own timing lets even the young take a tenth of a second."""
    gc.set_threshold(20_000, 5, 1 << 30)


async def collect_garbage() -> None:
    """A full collection takes up to a second at a full server. So it waits until memory has
    doubled and there is a lull, or else until memory has grown fourfold."""
    kept = sys.getallocatedblocks()
    while True:
        sweeps = Stopwatch()
        await _sweep_the_young()
        lull = sweeps.worked < _LULL_SHARE * sweeps.passed
        if sys.getallocatedblocks() > (2 if lull else 4) * kept:
            gc.collect()
            kept = sys.getallocatedblocks()


async def _sweep_the_young() -> None:
    """Play leaves no cycles. Once a sweep finds none, the young join the old unsearched."""
    has_found = True
    for _ in range(_SWEEPS_BETWEEN_CHECKS):
        await asyncio.sleep(_SWEEP_SECONDS)
        has_found = has_found and gc.collect(1) > 0
        gc.freeze()
        gc.unfreeze()
