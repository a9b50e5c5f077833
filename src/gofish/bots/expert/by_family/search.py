"""Looking ahead near the end of a game: a few asks, each tried in the same sampled worlds."""

import numpy as np

from gofish.bots.expert.by_family.features import Ints, Positions, estimate
from gofish.bots.expert.by_family.notes import KNOWN, Floats
from gofish.bots.expert.by_family.playouts import KNOWN_OPTIONS, Worlds, play_out, points_of
from gofish.bots.expert.weights import Network
from gofish.engine.known_options import unknown_option
from gofish.engine.rules import Rules

# With two players it was measured to gain nothing, and with seven or eight it takes too long.
_PLAYERS = range(3, 7)
# These bound the work. Earlier in a game, the luck of a playout drowns what one ask changes.
_LARGEST_POND = 4
_MOST_CARDS_IN_PLAY = 32
_MOST_FAMILIES = 24
_MOST_ASKS_TRIED = 4
_WORLDS_BY_ROUND = (32, 80)
_DEALT_FOR_A_WORLD = 3  # some deals give a hand a book, and are dropped
_UNTHINKABLE = 7.0  # an ask that scores so far below the favourite isn't tried


def is_endgame(at: Positions, rules: Rules) -> bool:
    """Whether the end is near, and the winner still in doubt."""
    at_stake = (at.unlaid[:, 0] // rules.cards_per_book) @ points_of(rules)
    return bool(
        len(at.sizes) in _PLAYERS
        and at.pond[0] <= _LARGEST_POND
        and not unknown_option(rules, KNOWN_OPTIONS)
        and len(rules.deck.families) <= _MOST_FAMILIES
        and at.unlaid.sum() <= _MOST_CARDS_IN_PLAY
        and abs(at.scores[0, 0] - at.scores[1:].max()) <= at_stake
    )


def best_ask(
    at: Positions, rules: Rules, weights: Network, asks: Ints, scores: Floats, liked: int, seed: int
) -> int:
    """The row of `asks` to make: the one `liked`, unless playouts show another to be better."""
    rivals = [row for row in np.argsort(-scores) if scores[row] > scores.max() - _UNTHINKABLE]
    tried = np.array([liked, *(row for row in rivals if row != liked)][:_MOST_ASKS_TRIED])
    rng, wins = np.random.default_rng(seed), np.zeros((len(tried), 0), np.float32)
    for count in _WORLDS_BY_ROUND:
        if len(tried) == 1:
            break
        wins = np.hstack([wins, try_asks(at, rules, weights, asks[tried], count, rng)])
        if not wins.size:
            break
        gains = wins - wins[0]
        gain, error = gains.mean(axis=1), gains.std(axis=1) / np.sqrt(gains.shape[1])
        best = int(tried[(gain - error / 2).argmax()])
        hopeful = gain + error > 0.005
        hopeful[0] = True
        tried, wins, liked = tried[hopeful], wins[hopeful], best
    return liked


def try_asks(
    at: Positions, rules: Rules, weights: Network, asks: Ints, count: int, rng: np.random.Generator
) -> Floats:
    """By ask and world: the share of the win. There may be fewer worlds than were wanted."""
    worlds = sample_worlds(at, rules, count, rng)
    count = len(worlds.turn)
    if not count:
        return np.zeros((len(asks), 0), np.float32)
    worlds = worlds.only(np.tile(np.arange(count), len(asks)))
    steps, family = asks.repeat(count, axis=0).T
    return play_out(worlds, steps, family, weights).reshape(len(asks), count)


def sample_worlds(at: Positions, rules: Rules, count: int, rng: np.random.Generator) -> Worlds:
    """Deal the hidden cards by the expert's estimate: rougher than `sample_game`, but at once."""
    likely, deals = estimate(at, rules), count * _DEALT_FOR_A_WORLD
    families = np.arange(len(at.own))
    cards = families.repeat(likely.hidden[:, 0].astype(np.intp))
    hands = np.tile(at.marks[KNOWN, ..., 0].astype(np.intp), (deals, 1, 1))
    hands[:, 0] = at.own[:, 0]
    undealt, fits = np.ones((deals, len(cards)), bool), np.ones(deals, bool)
    elsewhere = np.ones(len(families))
    for seat, share in enumerate(likely.share[..., 0], 1):
        elsewhere = np.maximum(elsewhere - share, 1e-4)
        appeal = np.log((share + 1e-9) / elsewhere)[cards] + rng.gumbel(size=undealt.shape)
        taken = np.argsort(np.where(undealt, -appeal, np.inf))[:, : int(likely.room[seat, 0])]
        np.put_along_axis(undealt, taken, False, axis=1)
        hands[:, seat] += (cards[taken][..., None] == families).sum(axis=1)
        fits &= (share[cards[taken]] > 0).all(axis=1)
    kept = np.flatnonzero(fits & (hands.max(axis=(1, 2)) < rules.cards_per_book))[:count]
    pond, count = int(at.pond[0]), len(kept)
    order = np.argsort(np.where(undealt, rng.random(undealt.shape), 1))[kept, :pond]
    public = (at.unlaid, at.scores, at.marks, at.habits)
    unlaid, scores, marks, habits = (part[None, ..., 0].repeat(count, axis=0) for part in public)
    turn, over = np.zeros(count, np.intp), np.zeros(count, bool)
    return Worlds(
        rules, hands[kept], cards[order], turn + pond, turn, unlaid, scores, marks, habits, over
    )
