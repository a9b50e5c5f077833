"""Move-for-move agreement with an independent implementation: OpenSpiel's go_fish."""

import random
import re
from collections import Counter

import pyspiel
import pytest

from gofish import Ask, Game, Rules

RANKS = list(Rules().deck.cards_of)


def play_theirs(players, seed):
    """The ranks in the order drawn; the position and action at each decision; the final books."""
    chance = random.Random(seed)
    state = pyspiel.load_game("go_fish", {"players": players}).new_initial_state()
    drawn, decisions = [], []
    while not state.is_terminal():
        action = chance.choice(state.legal_actions())
        if state.is_chance_node():
            drawn.append(RANKS[action])
        else:
            legal = [*map(as_ask, state.legal_actions())]
            decisions.append((state.current_player(), legal, seats(state), as_ask(action)))
        state.apply_action(action)
    return drawn, decisions, seats(state)


def as_ask(action):
    return Ask(action // len(RANKS), RANKS[action % len(RANKS)])


def seats(state):
    """Each seat's (hand, books), from lines such as b1c2:0."""
    return [
        (
            {RANKS[ord(rank) - ord("a")]: int(n) for rank, n in re.findall(r"(\D)(\d)", hand)},
            int(books),
        )
        for hand, books in re.findall(r"^(\w*):(\d+)$", str(state), re.MULTILINE)
    ]


def our_seats(game):
    family_of = game.rules.deck.family_of
    return [
        (Counter(family_of[card] for card in game.view(seat).hand), game.scores[seat])
        for seat in range(game.players)
    ]


@pytest.mark.parametrize("players", range(2, 7))
def test_random_games_agree_move_for_move(players):
    size = 7 if players == 2 else 5
    rules = Rules(refill="one", hand_size=size)
    compared = 0
    for seed in range(40):
        drawn, decisions, final = play_theirs(players, seed)
        # OpenSpiel deals a hand at a time, and wrongly tops up a hand that was dealt a book.
        hands = [drawn[seat * size : (seat + 1) * size] for seat in range(players)]
        if any(4 in Counter(hand).values() for hand in hands):
            continue
        dealt = [rank for lap in zip(*hands, strict=True) for rank in lap]
        suits = {rank: list(cards) for rank, cards in rules.deck.cards_of.items()}
        order = [suits[rank].pop() for rank in dealt + drawn[len(dealt) :]]
        game = Game(rules, players, order=order)
        for seat, legal, position, ask in decisions:
            assert (game.turn, our_seats(game)) == (seat, position)
            assert list(game.view(seat).legal_moves) == legal
            game.play(ask)
        assert (game.over, our_seats(game)) == (True, final)
        compared += 1
    assert compared > 30
