"""Tests advice for Literature: python benchmarks/literature_strategy.py [ADVICE...] [--games N].

A team of three follows a piece of advice, against a team that differs in nothing else. Everybody
remembers everything, claims what is certain, takes any sure hit and avoids any ask known to miss;
habits choose among the asks that are left. Each deal is played from both sides, and a tie counts
half. The figure is the followers' win rate with its 95% interval over deals, against a fair 50%.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gofish import Ask, Move, View
from gofish.bots.bot import pick_best
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.bots.knowledge.by_card.guessing import best_guess
from gofish.bots.knowledge.public import PublicPlay
from gofish.engine.rng import Rng
from gofish.lab import simulate

PATIENCE = 12  # misses in a row, after which a player with no ask that can hit guesses at a claim


class Style(NamedTuple):
    """Earlier `habits` count for more. A `hasty` player guesses as soon as no opponent can hold a
    card of a half-suit, and one who `hoards` makes a sure claim only with no ask that can hit."""

    habits: tuple["Habit", ...] = ()
    hasty: bool = False
    hoards: bool = False


class Player:
    def __init__(self, style: Style, seed: int) -> None:
        self._style, self._rng = style, Rng(seed)
        self.known: Deduction | None = None
        self.play: PublicPlay | None = None
        self.held: Counter[str] = Counter()

    def choose(self, view: View) -> Move:
        known = self.known = Deduction.kept_up(self.known, view)
        self.play = PublicPlay.kept_up(self.play, view)
        self.held = Counter(map(view.rules.deck.family_of.get, view.hand))
        asks = [move for move in view.legal_moves if isinstance(move, Ask)]
        hopeful = [ask for ask in asks if known.may_hold(ask.target, ask.what)]
        sure_claim = next(known.sure_claims(view.seat, view.claimable), None)
        if sure_claim and not (self._style.hoards and hopeful):
            return sure_claim
        if not view.legal_moves:
            return best_guess(view, known, view.claimable)
        if not asks:
            return pick_best(view.legal_moves, lambda to: view.hand_sizes[to.target], self._rng)
        ours = tuple(sorted(self.held.keys() - {family(view, ask) for ask in hopeful}))
        if ours and (self._style.hasty or (not hopeful and self.play.misses >= PATIENCE)):
            return best_guess(view, known, ours)
        return pick_best(hopeful or asks, partial(self._rank, view, bool(hopeful)), self._rng)

    def _rank(self, view: View, hopeful: bool, ask: Ask) -> tuple[int, ...]:
        if not hopeful:  # it shows partners a card that this hand lacks
            return self.known.holder(ask.what) is None, not self.play.denied(view.seat, ask.what)
        habits = (habit(self, view, ask) for habit in self._style.habits)
        return self.known.holder(ask.what) == ask.target, *habits


Habit = Callable[[Player, View, Ask], int]


def family(view: View, ask: Ask) -> str:
    return view.rules.deck.family_of[ask.what]


def longest(player: Player, view: View, ask: Ask) -> int:
    return player.held[family(view, ask)]


def already_shown(player: Player, view: View, ask: Ask) -> int:
    return player.play.known[view.seat][family(view, ask)] > 0


def fellow_asker(player: Player, view: View, ask: Ask) -> int:
    return player.play.known[ask.target][family(view, ask)] > 0


def large_hands(player: Player, view: View, ask: Ask) -> int:
    return view.hand_sizes[ask.target]


def harmless(player: Player, view: View, ask: Ask) -> int:
    """Fewest cards that the table has seen our team win, in half-suits that the target holds."""
    theirs, family_of = player.play.known[ask.target], view.rules.deck.family_of
    ours = (card for card, (seat, _) in player.play.seen.items() if seat % 2 == view.seat % 2)
    return -sum(theirs[family_of[card]] > 0 for card in ours)


ADVICE = {
    "longest": Style((longest,)),
    "already-shown": Style((already_shown,)),
    "fellow-asker": Style((fellow_asker,)),
    "large-hands": Style((large_hands,)),
    "harmless": Style((harmless,)),
    "guess-early": Style(hasty=True),
    "hoard-claims": Style(hoards=True),
}


def measure(style: Style, games: int, jobs: int | None) -> None:
    teams = [partial(Player, style), partial(Player, Style())]
    wins = simulate(teams, "literature", games=games, seed=1, jobs=jobs).wins[0]
    print(f"{wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%})", flush=True)


if __name__ == "__main__":
    from parts import run_parts

    run_parts(__doc__, {name: partial(measure, style) for name, style in ADVICE.items()}, 1000)
