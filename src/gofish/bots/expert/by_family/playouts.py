"""Many possible games played out at once, with the network choosing for every seat.

Each seat is shown only its own hand and the notes on public play, so a world's hidden cards decide
what happens, but never what anybody asks. They decline options that aren't in `KNOWN_OPTIONS`,
and a test holds the rest to the engine and to `Notes` move for move.
"""

from dataclasses import dataclass, fields, replace

import numpy as np
from numpy.typing import NDArray

from gofish.bots.expert.by_family.features import Ints, Positions, describe
from gofish.bots.expert.by_family.network import forward
from gofish.bots.expert.by_family.notes import (
    DRAWN,
    FADE,
    FRESH,
    HOLDS_BACK,
    KNOWN,
    REPEATS,
    UNTESTED,
    WANTED,
    Floats,
)
from gofish.bots.expert.weights import Network
from gofish.engine.errors import RulesError
from gofish.engine.known_options import Known, unknown_option
from gofish.engine.rules import Rules

KNOWN_OPTIONS: Known = {
    "book_size": (None, 2),
    "pond": (True, False),
    "must_hold": (True, False),
    "wrong_ask": ("refuse", "lose-turn"),  # the network never fouls
    "lucky_draw": (True, False),
    "after_miss": ("left", "asked"),
    "refill": ("hand", "one"),
    "ending": ("all-books", "pond-and-hand", "first-out"),
    "scoring": ("books", "tournament"),
    "tie_break": ("shared", "most-cards"),
    # These do nothing without teams.
    "claim_when": ("own-turn", "any-time"),
    "misplaced_claim": ("void", "opponents"),
    "after_claim": ("stay", "team"),
}
_MOST_ASKS = 80  # after these a playout is scored as it stands


@dataclass
class Worlds:
    """The first axis counts games. Seats count leftwards from whoever was on turn at the start."""

    rules: Rules
    hands: Ints  # seat, family
    order: Ints  # the family of each card in the pond, the top one last
    pond: Ints
    turn: Ints
    unlaid: Floats  # family
    scores: Floats  # seat
    marks: Floats  # kind, seat, family
    habits: Floats  # habit, seat
    over: NDArray[np.bool_]

    def __post_init__(self) -> None:
        if option := unknown_option(self.rules, KNOWN_OPTIONS):
            raise RulesError("bad-engine", f"The playouts don't know {option}.")

    def only(self, games: Ints) -> "Worlds":
        names = (field.name for field in fields(self)[1:])
        return replace(self, **{name: getattr(self, name)[games] for name in names})

    def positions(self) -> Positions:
        """What the player on turn knows in each game."""
        every, players = np.arange(len(self.turn)), self.hands.shape[1]
        seats = (self.turn + np.arange(players)[:, None]) % players
        sizes = self.hands.sum(axis=2)[every, seats]
        parts = (
            self.marks[every, :, seats].transpose(2, 0, 3, 1),
            self.habits[every, :, seats].transpose(2, 0, 1),
            self.hands[every, self.turn].T,
            self.unlaid.T,
            sizes,
            self.scores[every, seats],
            sizes > 0,
            self.pond,
        )
        return Positions(*(np.ascontiguousarray(part, np.float32) for part in parts))

    def ask(self, steps: Ints, family: Ints) -> None:
        """In each game, the player on turn asks the one so many seats to the left."""
        rules, every, players = self.rules, np.arange(len(self.turn)), self.hands.shape[1]
        seat, target = self.turn, (self.turn + steps) % players
        won = self.hands[every, target, family]
        self._note_ask(seat, target, family, won)
        self.hands[every, target, family] = 0
        self.hands[every, seat, family] += won
        fishing = (won == 0) & (self.pond > 0)
        lucky = fishing & rules.lucky_draw
        lucky[lucky] = self.order[lucky, self.pond[lucky] - 1] == family[lucky]
        self._draw(every[fishing], seat[fishing])
        self.marks[every, KNOWN, seat, family] += lucky
        hidden = every[fishing & ~lucky]
        self.marks[hidden, UNTESTED:WANTED, seat[hidden], family[hidden]] -= rules.lucky_draw
        self.marks[hidden, UNTESTED:WANTED, seat[hidden]] += 1
        heir = target if rules.after_miss == "asked" else (seat + 1) % players
        self.turn = np.where((won > 0) | lucky, seat, heir)
        self._settle(seat)

    def _draw(self, game: Ints, seat: Ints) -> None:
        self.pond[game] -= 1
        self.hands[game, seat, self.order[game, self.pond[game]]] += 1

    def _settle(self, mover: Ints) -> None:
        rules, (count, players, _) = self.rules, self.hands.shape
        every = np.arange(count)
        while True:
            self._lay_books()
            empty = np.asarray(self.hands.sum(axis=2) == 0)
            ends = (rules.ending == "first-out") | (
                (rules.ending != "all-books") & (self.pond == 0)
            )
            self.over = ~self.unlaid.any(axis=1) | (ends & empty.any(axis=1))
            if rules.refill == "hand":
                from_mover = (mover[:, None] + np.arange(players)) % players
                seat = from_mover[every, empty[every[:, None], from_mover].argmax(axis=1)]
            else:
                seat = self.turn
            refilling = empty[every, seat] & (self.pond > 0) & ~self.over
            stuck = empty[every, self.turn] | (empty.sum(axis=1) == players - 1)
            stuck &= ~refilling & ~self.over
            if not (refilling | stuck).any():
                return
            game, seat = every[refilling], seat[refilling]
            cards = np.minimum(
                self.pond[game], rules.deal_size(players) if rules.refill == "hand" else 1
            )
            for drawn in range(cards.max(initial=0)):
                self._draw(game[cards > drawn], seat[cards > drawn])
            self.marks[game, UNTESTED:WANTED, seat] += cards[:, None, None].astype(np.float32)
            self.turn = (self.turn + stuck) % players

    def _lay_books(self) -> None:
        size, points = self.rules.cards_per_book, points_of(self.rules)
        while (ready := (self.hands >= size).reshape(len(self.turn), -1)).any():
            game = np.flatnonzero(ready.any(axis=1))
            seat, family = np.divmod(ready[game].argmax(axis=1), self.hands.shape[2])
            self._note_holding(game, seat, family, size)
            self.marks[game, KNOWN, seat, family] -= size
            self.marks[game, UNTESTED:DRAWN, seat, family] = 0
            self.hands[game, seat, family] -= size
            self.unlaid[game, family] -= size
            self.scores[game, seat] += points[family]

    def _note_ask(self, seat: Ints, target: Ints, family: Ints, won: Ints) -> None:
        marks, every = self.marks, np.arange(len(seat))
        game, misser = every[won == 0], seat[won == 0]
        repeat = np.minimum(marks[game, KNOWN, misser, family[game]], 1)
        self.habits[game, REPEATS, misser] += 0.25 * (repeat - self.habits[game, REPEATS, misser])
        self._note_holding(every, seat, family, int(self.rules.must_hold))
        self._note_holding(every, target, family, won)
        marks[every, :, target, family] = 0
        marks[every, KNOWN, seat, family] += won
        marks[game, FRESH, misser] *= marks[game, KNOWN].sum(axis=1) == marks[game, KNOWN, misser]
        marks[game, WANTED, misser] *= FADE
        marks[every, WANTED, seat, family] += 1 - FADE

    def _note_holding(self, game: Ints, seat: Ints, family: Ints, count: Ints | int) -> None:
        marks = self.marks
        while (short := marks[game, KNOWN, seat, family] < count).any():
            g, s, f = game[short], seat[short], family[short]
            marks[g, KNOWN, s, f] += 1
            caught = (marks[g, FRESH, s, f] == 0) & (marks[g, UNTESTED, s, f] > 0.5)
            self.habits[g, HOLDS_BACK, s] += caught
            candidates = marks[g, UNTESTED:DRAWN, s]
            among = np.maximum(marks[g, UNTESTED:DRAWN, s, f], 0.01)[..., None]
            marks[g, UNTESTED:DRAWN, s] -= np.minimum(candidates, np.minimum(candidates / among, 1))


def points_of(rules: Rules) -> Floats:
    return np.array([*map(rules.points, rules.deck.cards_of), 0], np.float32)


def play_out(worlds: Worlds, steps: Ints, family: Ints, weights: Network) -> Floats:
    """Make those asks, and play on. Returns the first seat's share of the win in each game."""
    rules, points = worlds.rules, points_of(worlds.rules)
    shares, games = np.zeros(len(steps), np.float32), np.arange(len(steps))
    for _ in range(_MOST_ASKS):
        worlds.ask(steps, family)
        at_stake = (worlds.unlaid // rules.cards_per_book) @ points * ~worlds.over
        standing = worlds.scores.copy()
        open_ = (np.abs(standing[:, 0] - standing[:, 1:].max(axis=1)) <= at_stake) & (at_stake > 0)
        if rules.tie_break == "most-cards":
            standing += worlds.hands.sum(axis=2) * worlds.over[:, None] / (len(rules.cards) + 1)
        leaders = standing == standing.max(axis=1, keepdims=True)
        shares[games] = leaders[:, 0] / leaders.sum(axis=1)
        if not open_.any():
            break
        worlds, games = worlds.only(np.flatnonzero(open_)), games[open_]
        steps, family = _favourites(worlds, weights)
    return shares


def _favourites(worlds: Worlds, weights: Network) -> tuple[Ints, Ints]:
    inputs, choices = describe(worlds.positions(), worlds.rules)
    scores = forward(weights, inputs).scores
    game = inputs.table_of_family[inputs.family_of_ask]
    starts = np.flatnonzero(np.diff(game, prepend=-1))
    best = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[game])
    best = best[np.searchsorted(best, starts)]
    return choices.target[best], choices.column[inputs.family_of_ask[best]]
