"""What happens by itself after the deal and after each move."""

from collections.abc import Sequence

from gofish.engine.events import BookEvent, Ending, SkipEvent, SpareEvent
from gofish.engine.rules import STALL_LIMIT
from gofish.engine.state import State


def may_need_settling(state: State, mover: int) -> bool:
    """False after most moves, since only the mover's hand can have grown."""
    return (
        state.mixed_books
        or not all(state.held)
        or max(state.held[mover].values()) >= state.book_size
        or state.asks_without_progress >= STALL_LIMIT
    )


def settle(state: State, mover: int, grown: Sequence[int]) -> None:
    """Take the first step that applies and start again, until none does.

    Only a hand that has `grown` since it was last looked at can hold a book.
    """
    if state.rules.teams:
        _end(state)
        return
    jokers = state.rules.jokers
    lay = _lay_partners if state.partner_of else _lay_book
    while True:
        if (jokers and _lay_spare(state, state.seats_from(mover))) or lay(state, grown):
            continue
        if _end(state) or all(state.held):
            return
        if (refilled := _refill(state, mover)) is not None:
            grown = (refilled,)
        elif not _move_turn(state):
            return


def _lay_spare(state: State, seats: list[int]) -> bool:
    size = state.book_size
    spare_families = [family for family, count in state.unlaid.items() if count < size]
    for seat in seats:
        for family in spare_families:
            if cards := state.cards_of(seat, family):
                state.take(seat, cards)
                state.retire(family, len(cards))
                state.history.add(SpareEvent(state.history.length, seat, family, cards))
                return True
    return False


def _lay_book(state: State, seats: Sequence[int]) -> bool:
    rules, size = state.rules, state.book_size
    for seat in seats:
        hand, held = state.hands[seat], state.held[seat]
        jokers = hand[sum(held.values()) :] if rules.jokers else []
        if not held or max(held.values()) + len(jokers) < size:
            continue
        family = _next_book(state, held, size)
        naturals = state.cards_of(seat, family)[:size]
        cards = naturals + tuple(jokers[: size - len(naturals)])
        state.take(seat, cards)
        state.retire(family, len(naturals))
        state.award((seat,), family)
        state.history.add(BookEvent(state.history.length, seat, family, cards))
        return True
    return False


def _lay_partners(state: State, seats: Sequence[int]) -> bool:
    for seat in seats:
        held = state.held[seat]
        for family in filter(held.__contains__, state.open_families):
            partner = state.partner_of[family]
            place = int(partner == family)  # its own partner gives its second card
            if held.get(partner, 0) > place:
                cards = state.cards_of(seat, family)[0], state.cards_of(seat, partner)[place]
                state.take(seat, cards)
                state.retire(family, 1)
                state.retire(partner, 1)
                state.award((seat,), family)
                state.history.add(BookEvent(state.history.length, seat, family, cards))
                return True
    return False


def _next_book(state: State, held: dict[str, int], size: int) -> str:
    """Fewest jokers needed; then, in a game with jokers, worth most; then deck order."""
    fullest = min(max(held.values()), size)
    ready = [family for family, count in held.items() if count >= fullest]
    if len(ready) > 1:
        ready.sort(key=state.open_families.index)
    return max(ready, key=state.rules.points) if state.rules.jokers else ready[0]


def _end(state: State) -> bool:
    reason = _reason_to_end(state)
    if reason:
        state.end(reason)
    return reason is not None


def _reason_to_end(state: State) -> Ending | None:
    if not state.unlaid:
        return "all-books"
    ending = state.rules.ending
    if ending == "majority" and max(state.scores) >= state.rules.majority:
        return ending
    hands_count = ending == "first-out" or (ending == "pond-and-hand" and not state.pond)
    if hands_count and not all(state.held):
        return ending
    return "stall" if state.asks_without_progress >= STALL_LIMIT else None


def _refill(state: State, mover: int) -> int | None:
    """The seat that drew, if any did. Some hand is empty."""
    if not state.pond:
        return None
    if state.rules.refill == "hand":
        seat = next(seat for seat in state.seats_from(mover) if not state.held[seat])
        count = state.rules.deal_size(state.players)
    elif state.held[state.turn]:
        return None
    else:
        seat, count = state.turn, 1
    state.draw(seat, state.off_the_top(count), "refill")
    return seat


def _move_turn(state: State) -> bool:
    if state.held[state.turn]:
        if sum(map(bool, state.held)) > 1:
            return False
        state.history.add(SkipEvent(state.history.length, state.turn))
    state.turn = state.left_of(state.turn)
    return True
