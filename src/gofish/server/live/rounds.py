"""A crowded server works in rounds, and rests between them while messages gather.

Code that the processor has just run is about three times as quick as code that it must fetch
again. So twenty moves cost far less together than apart, and they share one fsync too.
"""

import asyncio
from collections.abc import Sized
from time import monotonic, sleep

from gofish.server.live.alarm import Bells

CROWD = 400  # pages. With fewer, too little gathers to be worth anyone's wait
_ROUND_SECONDS = 0.02
_STEPS = 8  # of the event loop: enough to take a message from its socket to the store


async def work_in_rounds(pages: Sized, bells: Bells) -> None:
    while True:
        if len(pages) < CROWD:
            await asyncio.sleep(1)
            continue
        next_round = monotonic() + _ROUND_SECONDS
        for _ in range(_STEPS):
            await asyncio.sleep(0)
        if not bells.backlog():
            # This holds the event loop on purpose. The store's thread commits meanwhile.
            sleep(max(next_round - monotonic(), 0))
