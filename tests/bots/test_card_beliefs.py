import pytest

from gofish import Game
from gofish.bots.beliefs.cards import CardBeliefs
from tests.bots.card_enumeration import Worlds, tiny_rules
from tests.helpers import steps

TINY = {
    "teams": (tiny_rules("literature", 3, 3), 4),
    "teams of three": (tiny_rules("canadian-fish", 2, 4), 6),
    "no pond": (tiny_rules("happy-families", 3, 3), 3),
    "no pond, pairs": (tiny_rules("happy-families", 4, 2), 4),
    "pond": (tiny_rules("classic", 2, 4, ask_for="card", hand_size=2), 2),
    "pond, three players": (tiny_rules("classic", 2, 4, ask_for="card", hand_size=2), 3),
    "pond, refills": (tiny_rules("classic", 4, 2, ask_for="card", hand_size=2), 2),
    "pond, hidden luck": (
        tiny_rules("classic", 2, 3, ask_for="card", hand_size=1, lucky_draw=False, refill="one"),
        3,
    ),
}


@pytest.mark.parametrize("table", TINY)
def test_chances_match_enumeration_of_every_deal(table):
    rules, players = TINY[table]
    unsure = 0
    for seed in range(3):
        game = Game(rules, players, seed=seed)
        worlds = Worlds(game, seed % players)
        last = None
        for mover, move in steps(game, "random", seed):
            if last:
                worlds.follow(*last)
            last = move, mover
            beliefs = CardBeliefs(game.view(worlds.seat))
            for card in rules.cards:
                for seat in range(players):
                    truth, chance = worlds.chance({card: seat}), beliefs.chance(seat, card)
                    assert chance == (truth if truth in (0, 1) else pytest.approx(truth))
                    unsure += 0 < truth < 1
    assert unsure
