"""Finished games to add up."""

from gofish import Claim, Game, Rules
from tests.helpers import play_out

CLUB = ["Ana", "Ben", "Cleo", "Dev"]


def played(names=CLUB[:2], seed=1, preset="kids", **meta):
    game = Game(Rules.preset(preset), len(names), seed=seed, meta={"names": names, **meta})
    return play_out(game, "regular", seed)


def claimed_by_the_first(names=CLUB, wrong=0, seed=1, move_meta=None, **meta):
    """Seat 0 makes all eight claims: four of the opponents' cards, then `wrong` misplaced ones."""
    rules = Rules.preset("literature", claim_when="any-time")
    families = [list(cards) for cards in rules.deck.cards_of.values()]
    families = families[seed % 8 :] + families[: seed % 8]
    hands = [families[2 * seat] + families[2 * seat + 1] for seat in range(4)]
    order = [card for round_ in zip(*hands, strict=True) for card in round_]
    game = Game(rules, 4, order=order, meta={"names": names, **meta})
    for number, place in enumerate([2, 3, 6, 7, 4, 5, 0, 1]):
        cards, holder = families[place], place // 2
        said = holder if holder % 2 == 0 and number >= 4 + wrong else 2 - holder % 4 // 2 * 2
        claim = Claim(rules.deck.family_of[cards[0]], dict.fromkeys(cards, said))
        game.play(claim, 0, meta=move_meta)
    return game
