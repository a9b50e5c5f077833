"""The truth about a tiny game, found by replaying its moves on every order of the deck."""

from itertools import permutations

from gofish import Game, IllegalMove


class Worlds:
    """Every deal that a seat can't tell from the real one. Each is as likely as any other."""

    def __init__(self, game, seat):
        self.seat = seat
        rules, players, real = game.rules, game.players, game.order
        dealt = rules.deal_size(players) * players if rules.pond else len(real)
        own = {n: real[n] for n in range(seat, dealt, players)}
        self._real = Game(rules, players, order=real)
        self._games = []
        for shuffle in permutations(card for card in real if card not in own.values()):
            cards = iter(shuffle)
            order = [own.get(n) or next(cards) for n in range(len(real))]
            # The order within a dealt hand makes no difference, so one stands for them all.
            hands = [order[other:dealt:players] for other in range(players) if other != seat]
            if all(hand == sorted(hand) for hand in hands):
                self._games.append(Game(rules, players, order=order))
        self._keep_alike()

    def play(self, move, mover):
        self._real.play(move, mover)
        self._games = [world for world in self._games if _plays(world, move, mover)]
        self._keep_alike()

    def holders(self):
        """For each world, the seat of each card that is in a hand."""
        return [
            {card: seat for seat in range(world.players) for card in world.view(seat).hand}
            for world in self._games
        ]

    def _keep_alike(self):
        real = self._real.view(self.seat).events
        self._games = [world for world in self._games if world.view(self.seat).events == real]


def _plays(world, move, mover):
    try:
        world.play(move, mover)
    except IllegalMove:
        return False
    return True
