"""What a move gives up beside the expert's: python benchmarks/move_costs.py measure|fit [KIND...].

Experts play each other on the compiled kernel. At each move another is picked as well, at random or
as the likeliest hit, and a throw of dice decides whether it is played instead. So the difference in
how those games end is that move's doing. A lead is a side's score less the others' mean.

measure  groups the other moves by the cost that the model gives them, and prints the lead and the
         share of wins that they really lost, with 95% intervals over games
fit      writes the model in gofish/bots/expert/costs.json, from other deals
"""

import json
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from win_chances import FIRST_SEED, TABLES, run, save

from gofish import Rules
from gofish.bots.expert import outlook
from gofish.bots.expert.by_card import features as card_features
from gofish.bots.expert.by_card import options
from gofish.bots.expert.by_card.network import scores
from gofish.bots.expert.by_card.reading import read
from gofish.bots.expert.by_card.signals import worth_naming
from gofish.bots.expert.by_family.features import describe, estimate
from gofish.bots.expert.by_family.network import forward
from gofish.bots.expert.weights import weights_for
from gofish.coach.review.moments import LEAST_COST
from gofish.lab.kernel.tables import Tables
from gofish.lab.training.by_card.games import Games as CardGames
from gofish.lab.training.by_family.games import Games as FamilyGames
from gofish.lab.training.lessons import best_of_each

WHIMS = 0.25  # the share of moves
BATCH = 1000  # games
COSTS = (0, 0.1, LEAST_COST, 0.7, np.inf)


class Choice(NamedTuple):
    """A row for each move of each game in play. `play` takes one row for each game."""

    game: np.ndarray
    liking: np.ndarray
    hit: np.ndarray
    share_left: np.ndarray  # by game
    play: Callable[[np.ndarray], None]


def family_choice(games: FamilyGames, numbers: np.ndarray, weights) -> Choice:
    at, rules = games.positions(numbers)[0], games.tables.rules
    inputs, choices = describe(at, rules)
    game = inputs.table_of_family[inputs.family_of_ask]
    column = choices.column[inputs.family_of_ask]
    return Choice(
        game,
        forward(weights["chooser"], inputs).scores,
        estimate(at, rules).chance[choices.target - 1, column, game],
        (at.unlaid[:-1] > 0).mean(axis=0),
        lambda rows: games.ask(numbers, choices.target[rows], column[rows]),
    )


def card_choice(games: CardGames, numbers: np.ndarray, weights) -> Choice:
    notes, misses, turn = (
        games.notes.only(numbers),
        games.misses[numbers],
        games.tables.turn[numbers],
    )
    every = np.arange(len(numbers))
    hand = np.ascontiguousarray(games.truth(numbers)[:, :, turn, every])
    reading = read(notes, turn, hand, weights["reader"])
    seats = options.seating(notes, reading)
    pressed = options.is_pressed(notes.players, misses, games.tables.idle_asks[numbers])
    moves = options.options(notes, reading, seats, worth_naming(notes, turn, hand), pressed)

    def play(rows: np.ndarray) -> None:
        made, ours = moves.only(rows), (seats.me | seats.mates).T[:, None]
        said = np.where(ours, reading.chance[made.family, :, :, every], -1).argmax(axis=2)
        games.play(made._replace(game=numbers), said)

    return Choice(
        moves.game,
        scores(weights["chooser"], card_features.features(notes, reading, seats, moves, misses)),
        options.hits(reading, moves),
        reading.possible.any(axis=(1, 2)).mean(axis=0),
        play,
    )


def trials(preset: str, players: int, first_seed: int) -> tuple[np.ndarray, ...]:
    """For each other move: its game's seed, its facts, and one draw of the lead and wins lost."""
    seeds = np.arange(first_seed, first_seed + BATCH)
    tables = Tables(Rules.preset(preset), players, seeds, seeds % players)
    rules, rng, noted = tables.rules, np.random.default_rng(first_seed), []
    by_family = rules.ask_for == "family"
    games = (FamilyGames if by_family else CardGames)(tables)
    while len(numbers := tables.playing()):
        choose = family_choice if by_family else card_choice
        game, liking, hit, share_left, play = choose(games, numbers, weights_for(rules, players))
        counts, greedy = np.bincount(game), rng.random(len(numbers)) < 0.4
        best = best_of_each(liking, counts)
        other = best_of_each(rng.random(len(game)) + 10 * hit * greedy[game], counts)
        facts = outlook.shortfalls(liking[best] - liking[other], hit[best] - hit[other], share_left)
        whim = rng.random(len(numbers)) < WHIMS
        noted.append([each[other != best] for each in (numbers, tables.turn[numbers], whim, facts)])
        play(np.where(whim, other, best))
    number, seat, whim, facts = map(np.concatenate, zip(*noted, strict=True))
    sides = 2 if rules.teams else players
    points = tables.scores[:, :sides]
    won = tables.winners[:, None] >> np.arange(sides) & 1
    lead = points - (points.sum(axis=1, keepdims=True) - points) / (sides - 1)
    luck = won / won.sum(axis=1, keepdims=True) - 1 / sides
    weight = np.where(whim, -1 / WHIMS, 1 / (1 - WHIMS))
    return seeds[number], facts, *(each[number, seat % sides] * weight for each in (lead, luck))


def all_trials(kind: str, count: int, job: str) -> tuple[np.ndarray, ...]:
    tables = TABLES[kind]
    batches = (
        trials(*tables[n % len(tables)], FIRST_SEED[job] + n * BATCH)
        for n in range(-(-count // BATCH))
    )
    return tuple(map(np.concatenate, zip(*batches, strict=True)))


def fit(kind: str, count: int) -> None:
    _, facts, lead, _ = all_trials(kind, count, "fit")
    save(outlook.COSTS, kind, np.linalg.lstsq(facts, lead, rcond=None)[0])


def measure(kind: str, count: int) -> None:
    seeds, facts, lead, wins = all_trials(kind, count, "measure")
    costs = facts @ json.loads(outlook.COSTS.read_bytes())[kind]

    def margin(values: np.ndarray, rows: np.ndarray) -> float:
        by_game = np.bincount(seeds[rows] - seeds[0], values[rows] - values[rows].mean())
        return 1.96 * np.linalg.norm(by_game) / rows.sum()

    for low, high in pairwise(COSTS):
        rows = (costs >= low) & (costs < high)
        print(
            f"{kind}, from {low}: {rows.mean():.0%} of moves, said {costs[rows].mean():.2f}; lost "
            f"{lead[rows].mean():.2f} ± {margin(lead, rows):.2f} points and "
            f"{wins[rows].mean():.1%} ± {margin(wins, rows):.1%} of a win",
            flush=True,
        )


if __name__ == "__main__":
    run(__doc__, {"fit": fit, "measure": measure}, games=16_000)
