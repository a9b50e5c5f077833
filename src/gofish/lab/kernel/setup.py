"""A game's rules as numbers.

A card is a bit. Each family has a run of bits, in deck order, and no run spans two words. A card's
number is 64 times its word plus its bit, and a family goes by the number of its last card.
"""

from typing import Any, TypeAlias

import numpy as np

from gofish.engine.deck import FAMILY_SIZES, JOKER_IDS, MAX_FAMILIES
from gofish.engine.errors import RulesError
from gofish.engine.known_options import Known, unknown_option
from gofish.engine.rules import PLAYER_COUNTS, STALL_LIMIT, Rules
from gofish.lab.kernel.bits import signed
from gofish.lab.kernel.compiling import Array
from gofish.lab.tally import ENDINGS

# To teach the kernel an option: list it here, give it a field below, and use that in the rules.
KNOWN: Known = {
    "book_size": (None, 2),
    "pair_with": ("same", "partner"),
    "pond": (True, False),
    "ask_for": ("family", "card"),
    "must_hold": (True, False),
    "wrong_ask": ("refuse", "lose-turn"),  # alike here, since a foul is never a legal move
    "lucky_draw": (True, False),
    "after_miss": ("left", "asked"),
    "refill": ("hand", "one"),
    "ending": ("all-books", "pond-and-hand", "first-out", "majority"),
    "scoring": ("books", "tournament", "high-double"),
    "tie_break": ("shared", "most-cards"),
    "jokers": (False, True),
    "teams": (False, True),
    "claim_when": ("own-turn", "any-time"),
    "misplaced_claim": ("void", "opponents"),
    "after_claim": ("stay", "team"),
    "ask_own": (False, True),
}

ALL_BOOKS, POND_AND_HAND, FIRST_OUT, STALL, MAJORITY = map(
    ENDINGS.index, ("all-books", "pond-and-hand", "first-out", "stall", "majority")
)
PLAYING = -1

SEATS = max(PLAYER_COUNTS)
MOST_WORDS = -(-MAX_FAMILIES // (64 // max(FAMILY_SIZES)))
JOKER = 64 * MOST_WORDS  # and the next number is the other's
NO_CARD = JOKER + len(JOKER_IDS)

Setup: TypeAlias = Any


def setup_of(rules: Rules, players: int, *, recording: bool = True) -> Array:
    """An array of one Setup. Tables keep no events unless it is `recording`."""
    option = unknown_option(rules, KNOWN)
    if option:
        raise RulesError("bad-engine", f"The kernel doesn't know {option}.")
    size, families = rules.deck.family_size, len(rules.deck.families)
    in_a_word = 64 // size
    firsts = [family // in_a_word * 64 + family % in_a_word * size for family in range(families)]
    naturals = [first + member for first in firsts for member in range(size)]
    every_card = sum(1 << card for card in naturals)
    runs = [(1 << size) - 1 << bit // size * size for bit in range(64)]
    lasts = sum(1 << bit for bit in range(size - 1, 64, size))
    family_at = {card: place // size for place, card in enumerate(naturals)}
    last_card = dict(zip(rules.deck.cards_of, naturals[size - 1 :: size], strict=True))
    sides = 2 if rules.teams else players
    numbers = {
        "recording": recording,
        "players": players,
        "everyone": (1 << players) - 1,
        "families": families,
        "family_size": size,
        "book_size": rules.cards_per_book,
        "cards": len(rules.cards),
        "words": -(-families // in_a_word),
        "firsts": lasts >> size - 1,
        "lasts": signed(lasts),
        "all_but_lasts": signed(~lasts & (1 << in_a_word * size) - 1),
        "dealt": rules.deal_size(players) * players if rules.pond else len(rules.cards),
        "hand_size": rules.deal_size(players),
        "by_card": rules.ask_for == "card",
        "asked_at_once": 1 if rules.ask_for == "card" else size,
        "must_hold": rules.must_hold,
        "lucky_draw": rules.lucky_draw,
        "turn_to_asked": rules.after_miss == "asked",
        "refill_one": rules.refill == "one",
        "ending": ENDINGS.index(rules.ending),
        "most_cards": rules.tie_break == "most-cards",
        "jokers": rules.jokers,
        "teams": rules.teams,
        "claim_any_time": rules.claim_when == "any-time",
        "misplaced_is_void": rules.misplaced_claim == "void",
        "partners": rules.pair_with == "partner",
        "turn_by_claim": rules.after_claim == "team",
        "ask_own": rules.ask_own,
        "majority": rules.majority,
        "stall_limit": STALL_LIMIT,
    }
    lists = {
        "opponents": (
            SEATS,
            [sum(1 << o for o in range(players) if (o - seat) % sides) for seat in range(players)],
        ),
        "kin": (64, map(signed, runs)),  # by bit: the cards of its family
        "every_card": (MOST_WORDS, (signed(every_card >> 64 * w) for w in range(MOST_WORDS))),
        "points": (MAX_FAMILIES, map(rules.points, rules.deck.cards_of)),
        "last_card": (MAX_FAMILIES, last_card.values()),
        "partner": (MAX_FAMILIES, (last_card[rules.pairs_with(each)] for each in last_card)),
        "card_at": (NO_CARD, naturals + [JOKER, JOKER + 1] * rules.jokers),  # by place in the deck
        "family_at": (NO_CARD + 1, (family_at.get(card, -1) for card in range(NO_CARD + 1))),
    }
    fields = [(name, np.int64) for name in numbers]
    setup = np.zeros(1, fields + [(name, np.int64, room) for name, (room, _) in lists.items()])
    for name, number in numbers.items():
        setup[name] = number
    for name, (_, items) in lists.items():
        values = list(items)
        setup[name][0, : len(values)] = values
    return setup
