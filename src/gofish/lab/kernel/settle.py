"""What happens by itself after the deal and after each move. Compare engine/settle.py."""

from gofish.lab.kernel.bits import but_lowest, count_bits, lowest
from gofish.lab.kernel.compiling import part, subroutine
from gofish.lab.kernel.events import BOOK, DREW, SPARE
from gofish.lab.kernel.setup import (
    ALL_BOOKS,
    FIRST_OUT,
    NO_CARD,
    PLAYING,
    POND_AND_HAND,
    STALL,
    Setup,
)
from gofish.lab.kernel.table import (
    Table,
    draw,
    families_in,
    first_from,
    hand_size,
    left_of,
    note,
    partner_of,
    pond_size,
    retire,
    thinned,
    word_of,
    words,
)


@part
def _lay_spare(setup: Setup, table: Table, mover: int) -> bool:
    seat = mover
    for _ in range(setup.players):
        for word in range(words(setup, table)):
            held = table.hands[word, seat] & table.spares[word]
            if held:
                family = lowest(families_in(setup, held))
                cards = held & setup.kin[family]
                retire(setup, table, seat, word, cards)
                note(setup, table, SPARE, seat, 0, 64 * word + family, count_bits(cards))
                return True
        seat = left_of(setup, seat)
    return False


@part
def _next_book(setup: Setup, table: Table, seat: int, naturals: int) -> int:
    """A family of which the seat has so many: with jokers, worth most; then in deck order."""
    best, most = NO_CARD, -1
    for word in range(words(setup, table)):
        cards = table.hands[word, seat]
        for _ in range(naturals - 1):
            cards = thinned(setup, cards)
        ready = families_in(setup, cards)
        while ready:
            family = 64 * word + lowest(ready)
            if not setup.jokers:
                return family
            points = setup.points[setup.family_at[family]]
            if points > most:
                best, most = family, points
            ready = but_lowest(ready)
    return best


@part
def lay_book(setup: Setup, table: Table, seat: int, family: int, jokers: int) -> None:
    word, naturals = word_of(table, family), setup.book_size - jokers
    kin = setup.kin[family & 63]
    cards = table.hands[word, seat] & kin
    if count_bits(cards) > naturals:  # a pair, from three or four
        cards ^= but_lowest(but_lowest(cards))
    retire(setup, table, seat, word, cards)
    for _ in range(jokers):
        table.jokers[seat] = but_lowest(table.jokers[seat])
    if setup.jokers and count_bits(table.unlaid[word] & kin) < setup.book_size:
        table.spares[word] |= kin
    table.scores[seat] += setup.points[setup.family_at[family]]
    note(setup, table, BOOK, seat, jokers, 64 * word + lowest(kin & setup.lasts), naturals)


@subroutine
def _lay_partners(setup: Setup, table: Table, seat: int) -> None:
    """Every book of the hand, in deck order."""
    for number in range(setup.families):
        family = setup.last_card[number]
        partner = partner_of(setup, family)
        word, other_word = word_of(table, family), word_of(table, partner)
        while True:
            own = table.hands[word, seat] & setup.kin[family & 63]
            other = table.hands[other_word, seat] & setup.kin[partner & 63]
            other = but_lowest(other) if partner == family else other
            if not own or not other:
                break
            retire(setup, table, seat, word, 1 << lowest(own))
            retire(setup, table, seat, other_word, 1 << lowest(other))
            table.scores[seat] += setup.points[number]
            note(setup, table, BOOK, seat, 0, family, 2)


@subroutine
def _lay_all(setup: Setup, table: Table, mover: int, grown: int) -> None:
    while grown:
        if setup.jokers and _lay_spare(setup, table, mover):
            continue
        seat = first_from(grown, mover)
        if setup.partners:
            _lay_partners(setup, table, seat)
            grown ^= 1 << seat
            continue
        for jokers in range(min(count_bits(table.jokers[seat]), setup.book_size - 1) + 1):
            family = _next_book(setup, table, seat, setup.book_size - jokers)
            if family != NO_CARD:
                lay_book(setup, table, seat, family, jokers)
                break
        else:
            grown ^= 1 << seat


@part
def reason_to_end(setup: Setup, table: Table) -> int:
    if table.holding != setup.everyone:
        unlaid = 0
        for word in range(words(setup, table)):
            unlaid |= table.unlaid[word]
        if not unlaid:
            return ALL_BOOKS
        if setup.ending == FIRST_OUT or (
            setup.ending == POND_AND_HAND and not pond_size(setup, table)
        ):
            return int(setup.ending)
    return STALL if table.idle_asks >= setup.stall_limit else PLAYING


@part
def settle(setup: Setup, table: Table, mover: int, grown: int) -> None:
    """Lay, refill and move the turn until someone can ask, or the game has ended.

    Only the seats in `grown` can hold a book or a spare that hasn't been laid.
    """
    while True:
        if grown:
            _lay_all(setup, table, mover, grown)
        table.ending = reason_to_end(setup, table)
        empty = table.holding ^ setup.everyone
        if table.ending != PLAYING or not empty:
            return
        pond, turn, grown = pond_size(setup, table), table.turn, 0
        if pond and (not setup.refill_one or empty >> turn & 1):
            seat = turn if setup.refill_one else first_from(empty, mover)
            count = 1 if setup.refill_one else min(pond, setup.hand_size)
            for _ in range(count):
                draw(table, seat)
            note(setup, table, DREW, seat, 0, NO_CARD, count)
            grown = 1 << seat
        elif table.holding == 1 << turn:
            table.turn = left_of(setup, turn)
        else:
            table.turn = first_from(table.holding, turn)
            return


@part
def winners(setup: Setup, table: Table) -> int:
    best, leaders = -1, 0
    for seat in range(setup.players):
        standing = table.scores[seat] << 16 | hand_size(setup, table, seat) * setup.most_cards
        leaders = leaders * (standing <= best) | (standing >= best) << seat
        best = max(best, standing)
    return leaders
