"""How much of public play a table shows people: its earlier asks, and the sizes of hands."""

from gofish.engine.view import View
from gofish.wire.table import Settings

_ASKS_KEPT = {"last-two": 2, "last": 1, "none": 0}


def asks_kept(settings: Settings) -> int | None:
    """How many asks can be looked back at, or None for all of them."""
    return _ASKS_KEPT.get(settings["history"])


def recent(view: View, settings: Settings) -> View:
    """What may be sent. That always has the latest ask, or nobody would hear it at all."""
    kept = asks_kept(settings)
    return view if kept is None else view.since_last_ask(max(kept, 1))


def hand_size(view: View, seat: int, settings: Settings) -> int | None:
    """None where it is hidden. The rules need it known who has no cards."""
    size = view.hand_sizes[seat]
    hidden = settings["hidden_counts"] and size and seat != view.seat and not view.over
    return None if hidden else size
