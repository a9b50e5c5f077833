"""The regular bot's claims: one that can't be wrong, or else the likeliest."""

from gofish.lab.kernel.bits import but_lowest, count_bits, lowest, nth_of_eight
from gofish.lab.kernel.compiling import part, subroutine
from gofish.lab.kernel.deduction import Deduction, clues_of
from gofish.lab.kernel.events import CLAIM, HOLDER_BITS, pack
from gofish.lab.kernel.setup import Setup
from gofish.lab.kernel.table import Table, families_in, hand_size, words

NO_MOVE = -1


@part
def _seats_that_may_hold(setup: Setup, known: Deduction, word: int, bit: int) -> int:
    seats = 0
    for seat in range(setup.players):
        seats |= (known.may[word, seat] >> bit & 1) << seat
    return seats


@part
def sure_claim(setup: Setup, table: Table, known: Deduction, seat: int) -> int:
    for word in range(words(setup, table)):
        ours = 0
        for mate in range(seat & 1, setup.players, 2):
            ours |= known.may[word, mate] & known.placed[word]
        ready = families_in(setup, ours) & ~families_in(setup, ~ours)
        if ready:
            last, said = lowest(ready), 0
            for bit in range(last, last - setup.family_size, -1):
                said = said << HOLDER_BITS | lowest(_seats_that_may_hold(setup, known, word, bit))
            return int(pack(CLAIM, seat, 0, 64 * word + last, said))
    return NO_MOVE


@subroutine
def _room(setup: Setup, table: Table, known: Deduction, seats: int) -> int:
    """How many cards those seats have that aren't placed."""
    room = 0
    while seats:
        seat, seats = lowest(seats), but_lowest(seats)
        room += hand_size(setup, table, seat)
        for word in range(words(setup, table)):
            room -= count_bits(known.may[word, seat] & known.placed[word])
    return room


@part
def _weight(setup: Setup, table: Table, known: Deduction, word: int, last: int, said: int) -> int:
    """The ways in which the unknown cards of each hand could hold what is said."""
    weight, first = 1, last + 1 - setup.family_size
    for seat in range(setup.players):
        given = 0
        for member in range(setup.family_size):
            given |= (said >> HOLDER_BITS * member & 7 == seat) << member
        clues = clues_of(known, word, last, seat)
        while clues:
            weight *= lowest(clues) & given != 0
            clues = but_lowest(clues)
        for taken in range(count_bits(given << first & ~known.placed[word])):
            weight *= max(_room(setup, table, known, 1 << seat) - taken, 0)
    return weight


@part
def _guess(
    setup: Setup, table: Table, known: Deduction, word: int, last: int, trusting: int
) -> tuple[float, int]:
    """The likeliest holders of a family, and about how likely they are, or -1 if none fit."""
    seat, first = table.turn, last + 1 - setup.family_size
    team = setup.everyone ^ setup.opponents[seat]
    options, ways, share = 0, 1, 1.0  # a byte of options for each card
    for member in range(setup.family_size):
        seats = _seats_that_may_hold(setup, known, word, first + member)
        askers = 0
        for each in range(setup.players * trusting):
            askers |= (known.asked_for[word, each] >> first + member & 1) << each
        candidates = seats & team & ~askers or seats & team or 1 << seat
        options |= candidates << 8 * member
        ways *= count_bits(candidates)
        if not seats & team:
            share = 0.0
        elif count_bits(seats) > 1:
            share *= _room(setup, table, known, seats & team) / _room(setup, table, known, seats)
    best, best_said, total = -1, 0, 0
    for way in range(ways):
        said, rest = 0, way
        for member in range(setup.family_size - 1, -1, -1):
            seats = options >> 8 * member & 255
            rest, place = divmod(rest, count_bits(seats))
            said = said << HOLDER_BITS | nth_of_eight(seats, place)
        weight = _weight(setup, table, known, word, last, said)
        total += weight
        if weight > best:
            best, best_said = weight, said
    return (best / total * share if best else -1.0), best_said


@subroutine
def best_guess(setup: Setup, table: Table, known: Deduction, only_held: bool) -> int:
    best, move = -1.0, NO_MOVE
    for word in range(words(setup, table)):
        cards = table.hands[word, table.turn] if only_held else table.unlaid[word]
        families = families_in(setup, cards)
        while families:
            last, families = lowest(families), but_lowest(families)
            for trusting in range(setup.ask_own, -1, -1):
                chance, said = _guess(setup, table, known, word, last, trusting)
                if chance >= 0:
                    break
            chance = max(chance, 0.0)
            if chance > best:
                best, move = chance, pack(CLAIM, table.turn, 0, 64 * word + last, said)
    return move
