"""The truth about a tiny game, found by replaying its moves on every order of the deck."""

from itertools import permutations

from gofish import Game, IllegalMove, Rules
from gofish.engine.deck import Card, Deck, Family


def tiny_rules(preset, families, size, **options):
    deck = Deck(
        "Tiny",
        tuple(
            Family(f"f{f}", f"f{f}", tuple(Card(f"f{f}c{c}", f"f{f}c{c}") for c in range(size)))
            for f in range(families)
        ),
    )
    return Rules.preset(preset, deck=deck, **options)


class Worlds:
    """Every deal that a seat can't tell from the real game. Each is as likely as any other."""

    def __init__(self, game, seat):
        self.game, self.seat = game, seat
        rules, players = game.rules, game.players
        dealt = rules.deal_size(players) * players if rules.pond else len(rules.cards)
        own = {n: game.order[n] for n in range(seat, dealt, players)}
        others = [card for card in game.order if card not in own.values()]
        self.games = []
        for shuffle in permutations(others):
            cards = iter(shuffle)
            order = [own.get(n) or next(cards) for n in range(len(game.order))]
            # The order within a dealt hand makes no difference, so one stands for them all.
            hands = [order[other:dealt:players] for other in range(players) if other != seat]
            if all(hand == sorted(hand) for hand in hands):
                self.games.append(Game(rules, players, order=order))
        self._keep_alike()

    def follow(self, move, mover):
        """Call this after the real game has played the move."""
        self.games = [world for world in self.games if _plays(world, move, mover)]
        self._keep_alike()

    def chance(self, holders):
        """The share of worlds in which each of these cards is with its seat."""
        return sum(
            all(card in world.view(seat).hand for card, seat in holders.items())
            for world in self.games
        ) / len(self.games)

    def _keep_alike(self):
        real = self.game.view(self.seat).events
        self.games = [world for world in self.games if world.view(self.seat).events == real]


def _plays(world, move, mover):
    try:
        world.play(move, mover)
    except IllegalMove:
        return False
    return True
