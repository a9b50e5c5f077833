"""What a bot is, and the order in which a table's bots are consulted."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol, TypeVar

from gofish.bots.faults import no_move
from gofish.engine.moves import Ask, Move
from gofish.engine.rng import Rng
from gofish.engine.view import View

T = TypeVar("T")


class Bot(Protocol):
    def choose(self, view: View) -> Move | None:
        """A move when on turn. Off turn (under any-time), a claim or None."""


def seats_to_consult(view: View, last_mover: int | None) -> list[int]:
    """Who is offered the next move, in order. Any seat's view will do.

    Under any-time, those off turn come first, leftwards from whoever just moved.
    """
    if view.over:
        return []
    if not view.rules.teams or view.rules.claim_when != "any-time" or last_mover is None:
        return [view.turn]
    around = ((last_mover + step) % view.players for step in range(1, view.players + 1))
    return [seat for seat in around if seat != view.turn and view.hand_sizes[seat]] + [view.turn]


def next_bot_move(
    view_of: Callable[[int | None], View], bots: Mapping[int, Bot], last_mover: int | None
) -> tuple[int, Move] | None:
    """The next (seat, move) that a bot makes, or None if the table is waiting for a person."""
    table = view_of(None)
    for seat in seats_to_consult(table, last_mover):
        if seat in bots:
            view = view_of(seat)  # first, since a caller may tell by it whose code is running
            move = bots[seat].choose(view)
            if move is not None:
                return seat, move
            if seat == table.turn:
                raise no_move()
    return None


def honest_asks(view: View) -> list[Ask]:
    """The legal asks, but for any bluffs: those for a card in the hand."""
    asks = [move for move in view.legal_moves if isinstance(move, Ask)]
    return [ask for ask in asks if ask.what not in view.hand] if view.rules.ask_own else asks


def pick_best(options: Iterable[T], rank: Callable[[T], Any], rng: Rng) -> T:
    """One of the options that rank highest, by one draw of the generator."""
    ranked = [(rank(option), option) for option in options]
    best = max(score for score, _ in ranked)
    return rng.choice([option for score, option in ranked if score == best])
