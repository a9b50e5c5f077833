"""Hints for a table that hides the sizes of hands."""

from dataclasses import replace

from gofish.coach.hints import Hint
from gofish.coach.reasons import HandSize


def uncounted(hint: Hint | None) -> Hint | None:
    if hint is None:
        return None
    kept = [n for n, reason in enumerate(hint.reasons) if not isinstance(reason, HandSize)]
    reasons, because = tuple(hint.reasons[n] for n in kept), tuple(hint.because[n] for n in kept)
    return replace(hint, reasons=reasons, because=because)
