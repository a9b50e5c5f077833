"""The keyboard: pauses that a key press cuts short, and line editing."""

import contextlib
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


def typed_ahead() -> bool:
    """Whether a person has already typed something, before seeing the next prompt."""
    return sys.stdin.isatty() and wait_for_typing(0)


def start_line_editing() -> None:
    """Give input() line editing, where there is any, with no earlier lines to call back."""
    with contextlib.suppress(ImportError, AttributeError):
        import readline

        readline.clear_history()
