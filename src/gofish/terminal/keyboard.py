"""Pausing in a way that a key press cuts short."""

import select
import sys
import time

_POLL_SECONDS = 0.02


def wait_for_typing(seconds: float) -> bool:
    """True as soon as there is input, which is left to be read. False when the time is up."""
    if sys.platform == "win32":
        import msvcrt

        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], seconds)[0])
