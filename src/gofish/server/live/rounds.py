"""A crowded server works in rounds, and rests between them while messages gather.

Code that the processor has just run is about three times as quick as code that it must fetch
again. So twenty moves cost far less together than apart, and they share an fsync too.
"""

import asyncio
from collections.abc import Sized
from time import monotonic, sleep

from gofish.server.live.services import Services

CROWD = 400  # pages. With fewer, too little gathers to be worth anyone's wait
# A move may wait through the end of one round, a rest and the next round.
_LONGEST_WAIT_SECONDS = 0.055
_STEPS = 5  # of the event loop: enough to go from a socket to the store, or back


async def work_in_rounds(pages: Sized, services: Services) -> None:
    while True:
        if len(pages) < CROWD:
            await asyncio.sleep(1)
            continue
        began = monotonic()
        await _let_others_run()
        while services.bells.backlog():
            await _let_others_run()
        await services.store.caught_up()
        await _let_others_run()
        rest = _LONGEST_WAIT_SECONDS - 1.5 * (monotonic() - began)
        sleep(max(rest, 0))  # this holds the event loop on purpose


async def _let_others_run() -> None:
    for _ in range(_STEPS):
        await asyncio.sleep(0)
