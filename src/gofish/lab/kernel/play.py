"""The deal, and what a legal move does. Compare engine/play.py."""

from gofish.lab.kernel.bits import but_lowest, count_bits
from gofish.lab.kernel.compiling import part, subroutine
from gofish.lab.kernel.events import (
    ASK,
    CLAIM,
    DEALT,
    DREW,
    FISHED,
    HOLDER_BITS,
    NO_TEAM,
    PASS,
    SHOWN,
    unpack,
)
from gofish.lab.kernel.rng import shuffle
from gofish.lab.kernel.settle import lay_book, reason_to_end, settle
from gofish.lab.kernel.setup import MAJORITY, NO_CARD, PLAYING, Setup
from gofish.lab.kernel.table import (
    Table,
    draw,
    first_from,
    left_of,
    note,
    retire,
    take,
    word_of,
    words,
)


@part
def shuffle_deck(setup: Setup, table: Table, seed: int) -> None:
    for place in range(setup.cards):
        table.deck[place] = setup.card_at[place]
    shuffle(table.deck, setup.cards, seed)


@subroutine
def deal(setup: Setup, table: Table, first: int) -> None:
    table.turn = seat = first
    table.top = table.holding = table.happened = table.may_pass = 0
    table.ending = PLAYING
    for word in range(words(setup, table)):
        table.unlaid[word], table.spares[word] = setup.every_card[word], 0
        for each in range(len(table.scores)):
            table.hands[word, each] = table.jokers[each] = table.scores[each] = 0
    for _ in range(setup.dealt):
        draw(table, seat)
        seat = left_of(setup, seat)
    for step in range(setup.players if setup.recording else 0):
        count = (setup.dealt - step - 1) // setup.players + 1
        note(setup, table, DEALT, (first + step) % setup.players, 0, NO_CARD, count)
    if not setup.teams:
        settle(setup, table, first, setup.everyone)


@part
def ask(setup: Setup, table: Table, target: int, what: int) -> None:
    seat, word = table.turn & 7, word_of(table, what)
    wanted = (1 << setup.asked_at_once) - 1 << (what + 1 - setup.asked_at_once & 63)
    won = table.hands[word, target & 7] & wanted
    if setup.partners:
        won ^= but_lowest(won)
    table.happened = table.may_pass = 0
    table.idle_asks += 1
    note(setup, table, ASK, seat, target, what, count_bits(won))
    gained, go_again = what, won != 0
    if won:
        take(setup, table, target, word, won)
        table.hands[word, seat] |= won
    elif table.top < setup.cards:
        gained = draw(table, seat)
        go_again = (gained >> 6 == word) & (wanted >> (gained & 63) & setup.lucky_draw != 0)
        if go_again:
            note(setup, table, FISHED, seat, 0, gained, 1)
        else:
            note(setup, table, DREW, seat, 0, what if setup.lucky_draw else NO_CARD, 1)
    heir = target if setup.turn_to_asked else left_of(setup, seat)
    table.turn = seat if go_again else heir
    if setup.teams:
        table.ending = reason_to_end(setup, table)
        return
    # Most often only the family just gained can have made a book, and looking costs less.
    mixed_books = setup.jokers | setup.partners
    if not mixed_books:
        held = table.hands[word_of(table, gained), seat] & setup.kin[gained & 63]
        if count_bits(held) >= setup.book_size:
            lay_book(setup, table, seat, gained, 0)
    settle(setup, table, seat, mixed_books << seat)


@part
def _claim(setup: Setup, table: Table, seat: int, family: int, said: int) -> None:
    word, right, ours = word_of(table, family), True, True
    for member in range(setup.family_size):
        card, holder = family - setup.family_size + 1 + member, 0
        while not table.hands[word, holder] >> (card & 63) & 1:
            holder += 1
        right &= holder == said >> HOLDER_BITS * member & 7
        ours &= (holder ^ seat) & 1 == 0
        retire(setup, table, holder, word, 1 << (card & 63))
        note(setup, table, SHOWN, holder, 0, card, 1)
    team = seat & 1 if right else NO_TEAM if ours and setup.misplaced_is_void else ~seat & 1
    for scorer in range(team, setup.players * (team != NO_TEAM), 2):
        table.scores[scorer] += setup.points[setup.family_at[family]]
    note(setup, table, CLAIM, seat, team, family, said)
    opponents = table.holding & setup.opponents[seat]
    if setup.turn_by_claim and right:
        table.turn, table.may_pass = seat, 1
    elif setup.turn_by_claim and opponents:
        table.turn = first_from(opponents, seat)


@part
def play(setup: Setup, table: Table, move: int) -> None:
    kind, seat, target, card, holders = unpack(move)
    if kind == ASK:
        ask(setup, table, target, card)
        return
    table.happened = table.may_pass = 0
    if kind == PASS:
        note(setup, table, PASS, seat, target, 0, 0)
        table.turn = target
    else:
        _claim(setup, table, seat, card, holders)
    table.ending = reason_to_end(setup, table)
    leading = max(table.scores[0], table.scores[1])
    if setup.ending == MAJORITY and table.ending == PLAYING and leading >= setup.majority:
        table.ending = MAJORITY
