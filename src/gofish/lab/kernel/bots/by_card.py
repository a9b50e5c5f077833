"""The bots where asks name a card.

There is a deduction for each seat, and after them one of public play alone, from which a seat's is
copied when it is first needed.
"""

from gofish.lab.kernel import deduction
from gofish.lab.kernel.bits import but_lowest, count_bits, lowest, nth, nth_of_eight, shifted_down
from gofish.lab.kernel.bots.choosing import (
    Bots,
    any_ask,
    best_ask,
    count_asks,
    measure_hand,
    prefer,
    prefer_longest,
)
from gofish.lab.kernel.bots.guessing import NO_MOVE, best_guess, sure_claim
from gofish.lab.kernel.compiling import Array, part, subroutine
from gofish.lab.kernel.deduction import Deduction, families_held, sure_to_hit
from gofish.lab.kernel.events import ASK, CLAIM, HOLDER_BITS, PASS, pack, unpack
from gofish.lab.kernel.legality import ask_targets, askable, may_claim, pass_targets
from gofish.lab.kernel.rng import next32, next64
from gofish.lab.kernel.setup import SEATS, Setup
from gofish.lab.kernel.table import Table, families_in, hand_size, left_of, whole, word_of, words

PUBLIC = SEATS
_IDLE_ASKS_BEFORE_TRYING = 200
_PATIENCE = 2
_CLAIM_CHANCE = int(0.03 * 2**63)


@part
def follow(setup: Setup, table: Table, bots: Bots, deductions: Array) -> None:
    following = bots.reasoning | (bots.reasoning != setup.everyone) << PUBLIC
    while following:
        deduction.follow(setup, table, deductions[lowest(following)])
        following = but_lowest(following)
    kind, _, _, _, won = unpack(table.events[0])
    if kind != PASS:
        bots.misses = min((bots.misses + 1) * (won == 0), table.idle_asks)


@part
def _random_claim(setup: Setup, table: Table, bots: Bots, forced: bool) -> int:
    seat, family, unlaid = table.turn, NO_MOVE, 0
    for word in range(words(setup, table) - 1, -1, -1):
        hand = table.hands[word, seat]
        unlaid += count_bits(families_in(setup, table.unlaid[word]))
        complete = families_in(setup, hand) & ~families_in(setup, ~hand)
        if complete:
            family = 64 * word + lowest(complete)
    if family == NO_MOVE:
        if not forced and shifted_down(next64(bots.rngs, seat), 1) >= _CLAIM_CHANCE:
            return NO_MOVE
        word, place = 0, next32(bots.rngs, seat) * unlaid >> 32
        families = families_in(setup, table.unlaid[0])
        while place >= count_bits(families):
            word, place = word + 1, place - count_bits(families)
            families = families_in(setup, table.unlaid[word])
        family = 64 * word + nth(families, place)
    mates = table.holding & ~setup.opponents[seat] & ~(1 << seat) or 1 << seat
    said = 0
    for member in range(setup.family_size):
        card, holder = family + 1 - setup.family_size + member, seat
        if not table.hands[word_of(table, card), seat] >> (card & 63) & 1:
            holder = nth_of_eight(mates, next32(bots.rngs, seat) * count_bits(mates) >> 32)
        said |= holder << HOLDER_BITS * member
    return int(pack(CLAIM, seat, 0, family, said))


@part
def _random_move(setup: Setup, table: Table, bots: Bots, can_move: bool) -> int:
    seat = table.turn
    if may_claim(setup, table, seat):
        claim = _random_claim(setup, table, bots, not can_move)
        if claim != NO_MOVE:
            return claim
    draw = next32(bots.rngs, seat)
    targets = pass_targets(setup, table)
    if targets:
        asks = count_asks(setup, table) * count_bits(ask_targets(setup, table))
        place = draw * (asks + count_bits(targets)) >> 32
        if place >= asks:
            return int(pack(PASS, seat, nth_of_eight(targets, place - asks), 0, 0))
        draw = ((place << 32) + asks - 1) // asks  # gives that place among the asks alone
    target, card = any_ask(setup, table, draw)
    return int(pack(ASK, seat, target, card, 0))


@part
def _passes_wanted(setup: Setup, table: Table, known: Deduction, hopeful: bool) -> int:
    """Where it may pass, it does if it can't hit, or only a teammate is sure to."""
    targets = pass_targets(setup, table)
    if not targets or not setup.turn_by_claim:
        return targets
    sure = sure_to_hit(setup, table, known, 0) | sure_to_hit(setup, table, known, 1)
    if hopeful and sure >> table.turn & 1:
        return 0
    return targets & sure or targets * (not hopeful)


@part
def _rank_passes(setup: Setup, table: Table, bots: Bots, targets: int) -> None:
    for word in range(words(setup, table)):
        for target in range(setup.players):
            bots.options[word, target] = allowed = targets >> target & (word == 0)
            bots.ranks[word, target] = allowed * hand_size(setup, table, target)


@part
def _rank_asks(setup: Setup, table: Table, bots: Bots, known: Deduction) -> bool:
    """Whether any of them may hit."""
    measure_hand(setup, table, bots)
    targets, hopeful = ask_targets(setup, table), False
    for word in range(words(setup, table)):
        wanted = askable(setup, table, word) & ~table.hands[word, table.turn]  # it never bluffs
        for target in range(setup.players):
            options, may = wanted * (targets >> target & 1), known.may[word, target]
            hopeful |= options & may != 0
            rank = int(options != 0)
            if setup.teams and not options & may:
                # It can't hit, but it shows teammates a card that this hand lacks.
                options, rank = prefer(options, rank, ~known.placed[word])
                options, rank = prefer(options, rank, ~bots.told[word, table.turn])
            else:
                options, rank = prefer(options, rank, may)
                options, rank = prefer(options, rank, may & known.placed[word])
                likely = known.placed[word] | ~known.asked_for[word, target]
                options, rank = prefer(options, rank, likely)
                if not setup.teams:
                    held = families_held(setup, known, word, target)
                    options, rank = prefer(options, rank, whole(setup, held))
                options, rank = prefer_longest(setup, bots, word, options, rank)
                rank = rank << 16 | (0 if setup.teams else hand_size(setup, table, target))
            bots.options[word, target], bots.ranks[word, target] = options, rank
    return hopeful


@part
def _regular_move(setup: Setup, table: Table, bots: Bots, known: Deduction, rng: int) -> int:
    seat, kind, telling = table.turn, ASK, False
    hopeful = _rank_asks(setup, table, bots, known)
    passes = _passes_wanted(setup, table, known, hopeful)
    if passes:
        _rank_passes(setup, table, bots, passes)
        kind = PASS
    else:
        telling = not hopeful and setup.teams != 0
    if telling and bots.misses >= _PATIENCE * setup.players:
        return best_guess(setup, table, known, telling)
    target, card = best_ask(setup, table, bots, next32(bots.rngs, rng))
    if telling:
        bots.told[word_of(table, card), seat] |= 1 << (card & 63)
    return int(pack(kind, seat, target, card, 0))


@subroutine
def _choose(setup: Setup, table: Table, bots: Bots, deductions: Array, seat: int) -> int:
    """A move. Off turn, a claim or NO_MOVE."""
    regular, on_turn = bots.regulars >> seat & 1, seat == table.turn
    can_ask = on_turn and ask_targets(setup, table) != 0 and count_asks(setup, table) > 0
    can_move = can_ask or (on_turn and pass_targets(setup, table) != 0)
    if not regular and table.idle_asks < _IDLE_ASKS_BEFORE_TRYING:
        return _random_move(setup, table, bots, can_move) if on_turn else NO_MOVE
    known = deductions[seat]
    if not bots.reasoning >> seat & 1:
        bots.reasoning |= 1 << seat
        deduction.copy(setup, table, deductions[PUBLIC], known)
        if not regular:
            bots.rngs[SEATS + seat] = next64(bots.rngs, seat)
    deduction.reason(setup, table, known, seat)
    if may_claim(setup, table, seat):
        claim = sure_claim(setup, table, known, seat)
        if claim != NO_MOVE or not on_turn:
            return claim
        if not can_move:
            return best_guess(setup, table, known, can_move)
    return _regular_move(setup, table, bots, known, seat if regular else SEATS + seat)


@part
def choose(setup: Setup, table: Table, bots: Bots, deductions: Array, mover: int) -> int:
    """The next move. Seats that may claim off turn come first, leftwards from the last mover."""
    seat = mover
    for _ in range(setup.players if setup.claim_any_time and mover >= 0 else 0):
        seat = left_of(setup, seat)
        if seat != table.turn and may_claim(setup, table, seat):
            claim = _choose(setup, table, bots, deductions, seat)
            if claim != NO_MOVE:
                return claim
    return _choose(setup, table, bots, deductions, table.turn)
