"""The expert's chances of winning: python benchmarks/win_chances.py measure|fit [KIND...].

Experts play each other, and now and then one makes any move that it considers, so that poor moves
are judged too. Each move's stated chance is set against its side's share of the win.

measure  prints the gap between the two, averaged over ten bins of chance and weighted by their
         moves, and the mean squared error as a share of that of always saying "a fair share"
fit      writes the model in gofish/bots/expert/outlook.json, from other deals
"""

import argparse
import json
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from gofish import Game, Rules
from gofish.bots.expert import outlook
from gofish.bots.expert.by_card.player import CardExpert
from gofish.bots.expert.by_family.player import FamilyExpert
from gofish.engine.rng import Rng

TABLES = {
    "two": [*[("classic", 2)] * 4, ("pairs", 2), ("tournament", 2), ("kids", 2), ("jokers", 2)],
    "more": [("classic", 3), ("classic", 4), ("quick", 4), ("kids", 3), ("classic", 6)],
    "alone": [("happy-families", 4), ("happy-families", 2), ("authors-traditional", 3)],
    "teams": [("literature", 6), ("canadian-fish", 6), ("literature", 4)],
}
FIRST_SEED = {"fit": 1_000_000, "measure": 2_000_000}
WHIMS = 0.08  # the share of moves
SAMPLED = 0.12  # the share of the other moves that `measure` looks at
RIDGE = 1.0


def games(kind: str, count: int, first_seed: int, move_of: Callable) -> Iterator[tuple]:
    """(what `move_of` noted, each side's share of the win from the mover leftwards)."""
    for seed in range(first_seed, first_seed + count):
        preset, players = TABLES[kind][seed % len(TABLES[kind])]
        game, rng, notes = Game(Rules.preset(preset), players, seed=seed), Rng(~seed), []
        specialist = FamilyExpert if game.rules.ask_for == "family" else CardExpert
        experts = [specialist(rng.next64()) for _ in range(players)]
        while not game.over:
            move, note = move_of(experts[game.turn], game.view(game.turn), rng)
            notes += [(game.turn, note)] * (note is not None)
            game.play(move)
        won = np.isin(np.arange(players), game.winners)[: 2 if game.rules.teams else players]
        yield from ((note, np.roll(won / won.sum(), -seat)) for seat, note in notes)


def fit(kind: str, count: int) -> None:
    def move_of(expert, view, rng):
        prospects = expert.prospects(view)
        regrets = prospects.regrets
        move = rng.choice([*regrets]) if rng.chance(WHIMS) else min(regrets, key=regrets.get)
        return move, None if regrets[move] else outlook.facts(view, prospects)

    samples = list(games(kind, count, FIRST_SEED["fit"], move_of))

    def padded(arrays):  # to eight sides, of which those added can't win
        return np.array([np.pad(a, [(0, 8 - len(a))] + [(0, 0)] * (a.ndim - 1)) for a in arrays])

    notes, shares = zip(*samples, strict=True)
    (rows, may_win), won = map(padded, zip(*notes, strict=True)), padded(shares)
    model = np.zeros(rows.shape[-1])
    for _ in range(12):  # Newton's method
        said = outlook.shares_of_win(model, rows, may_win)
        centred = rows - np.einsum("ns,nsk->nk", said, rows)[:, None]
        slope = np.einsum("ns,nsk->k", won - said, rows) - RIDGE * model
        curve = np.einsum("ns,nsk,nsl->kl", said, centred, centred, optimize=True)
        model += np.linalg.solve(curve + RIDGE * np.eye(len(model)), slope)
    save(outlook.MODELS, kind, model)


def save(path: Path, kind: str, model: np.ndarray) -> None:
    models = json.loads(path.read_bytes()) | {kind: model.round(3).tolist()}
    lines = (f'  "{name}": {json.dumps(each)}' for name, each in models.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(kind, models[kind], flush=True)


def measure(kind: str, count: int) -> None:
    def move_of(expert, view, rng):
        whim = rng.chance(WHIMS)
        if not whim and not rng.chance(SAMPLED):
            return expert.choose(view), None
        chances = expert.win_chances(view)
        move = rng.choice([*chances]) if whim else max(chances, key=chances.get)
        return move, chances[move]

    samples = games(kind, count, FIRST_SEED["measure"], move_of)
    said, won, fair = np.array([(chance, won[0], 1 / len(won)) for chance, won in samples]).T
    gaps = np.bincount(np.minimum(said * 10, 9).astype(int), said - won)
    print(
        f"{kind}: error {np.abs(gaps).sum() / len(said):.3f} over {len(said)} moves of {count} "
        f"games; squared error {((said - won) ** 2).sum() / ((fair - won) ** 2).sum():.2f} of a "
        "fair share's",
        flush=True,
    )


def run(description: str, jobs: dict[str, Callable[[str, int], None]], games: int) -> None:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=jobs)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=", ".join(TABLES))
    parser.add_argument("--games", type=int, default=games)
    given = parser.parse_args()
    if unknown := set(given.kinds) - set(TABLES):
        parser.error(f"no kind {', '.join(unknown)}")
    for name in given.kinds or TABLES:
        jobs[given.job](name, given.games)


if __name__ == "__main__":
    run(__doc__, {"fit": fit, "measure": measure}, games=300)
