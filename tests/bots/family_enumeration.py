"""Hit chances by brute force: replay every order of a tiny deck, and keep those that look alike."""

from itertools import combinations

from gofish import Card, Deck, Family, Game, GoFishError


def deck_of(families, size):
    names = [f"f{number}" for number in range(families)]
    return Deck(
        "Test",
        [Family(name, name, [Card(f"{name}-{n}", name) for n in range(size)]) for name in names],
    )


class Worlds:
    """Every way that the cards drawn so far could have lain, as one seat sees it."""

    def __init__(self, game, seat):
        self.game, self.seat = game, seat
        self.tops = [{}]  # each maps places in the deck to cards
        self.drawn = 0

    def hit_chances(self):
        view = self.game.view(self.seat)
        hands = [[set(world.view(s).hand) for s in range(view.players)] for world in self.follow()]
        cards_of = view.rules.deck.cards_of
        return {
            ask: sum(not each[ask.target].isdisjoint(cards_of[ask.what]) for each in hands)
            / len(hands)
            for ask in view.legal_moves
        }

    def follow(self):
        """Take in the latest draws, and return the games that still look like the real one."""
        view = self.game.view(self.seat)
        for places, seen in self._new_draws(view):
            self.tops = [
                top | dict(zip(places, cards, strict=True))
                for top in self.tops
                for cards in combinations(
                    [card for card in seen or view.rules.cards if card not in top.values()],
                    len(places),
                )
            ]
        worlds = [(top, self._replayed(top)) for top in self.tops]
        worlds = [(top, world) for top, world in worlds if world and world.view(self.seat) == view]
        self.tops = [top for top, _ in worlds]
        return [world for _, world in worlds]

    def _new_draws(self, view):
        """(places in the deck, the cards if seen) for each. Order within a draw can't matter."""
        draws = [event for event in view.events if event.type == "draw"]
        place = dealt = sum(draw.count for draw in draws[: view.players])
        found = [(range(n, dealt, view.players), draws[n].cards) for n in range(view.players)]
        for draw in draws[view.players :]:
            found.append((range(place, place + draw.count), draw.cards))
            place += draw.count
        new, self.drawn = found[self.drawn :], len(found)
        return sorted(new, key=lambda draw: not draw[1])

    def _replayed(self, top):
        game = self.game
        rest = (card for card in game.rules.cards if card not in top.values())
        order = [top.get(place) or next(rest) for place in range(len(game.order))]
        world = Game(game.rules, game.players, order=order, first=game.first)
        try:
            for seat, move, _ in game.moves:
                world.play(move, seat)
        except GoFishError:
            return None
        return world
