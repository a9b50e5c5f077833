"""Hints and reviews: python benchmarks/coach.py [PART...] [--games N].

A win rate has its 95% interval over deals, each played from every seat or side.

two, four, anyone, families, teams
         a seat or team that follows every hint, and then the expert, against `regular`
advice   what kinds of move the hints advise, against `regular`
blame    how often a review calls a move a mistake, for each kind of player
cost     a review's CPU time, with its moments and without
"""

import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from unittest.mock import patch

from parts import run_parts

from gofish import Ask, Game, Move, Rules, View, hit_chances, make_bot
from gofish.coach import hint
from gofish.coach.reasons import HandsOver, TakenBack, WouldShow
from gofish.coach.review import replay, review
from gofish.lab import simulate

TABLES = {
    "two": ("classic", 2),
    "four": ("classic", 4),
    "anyone": ("ask-anyone", 2),
    "families": ("happy-families", 4),
    "teams": ("literature", 6),
}
DRAWBACKS = WouldShow | HandsOver | TakenBack
NAMES = "ABCDEFGH"


class Hinted:
    def choose(self, view: View) -> Move | None:
        advice = hint(view, NAMES)
        return advice and advice.move


def strength(preset: str, players: int, games: int, jobs: int | None) -> None:
    for name, bot in (("hints", Hinted), ("expert", "expert")):
        match = simulate([bot, "regular"], preset, players=players, games=games, seed=1, jobs=jobs)
        mean, low, high = match.wins[0]
        print(f"{name} against regular: {mean:.1%} ({low:.1%} to {high:.1%})", flush=True)


def moves_of(game: Game, kinds: list[str], seed: int) -> Iterator[tuple[View, Move]]:
    """Play a game out. The seats take the kinds in turn."""
    game.meta["bots"] = seated = [kinds[seat % len(kinds)] for seat in range(game.players)]
    bots = [
        Hinted() if kind == "hints" else make_bot(kind, seed * 8 + seat)
        for seat, kind in enumerate(seated)
    ]
    while not game.over:
        view = game.view(game.turn)
        move = bots[game.turn].choose(view)
        yield view, move
        game.play(move)


def played(preset: str, players: int, kinds: list[str], seed: int) -> Game:
    game = Game(Rules.preset(preset), players, seed=seed)
    list(moves_of(game, kinds, seed))
    return game


def advice(games: int, jobs: int | None) -> None:
    for name, (preset, players) in TABLES.items():
        seen: Counter[str] = Counter()
        for seed in range(games):
            game = Game(Rules.preset(preset), players, seed=seed)
            for view, move in moves_of(game, ["hints"] + ["regular"] * (players - 1), seed):
                if view.seat == 0 and isinstance(move, Ask):
                    chances, reasons = hit_chances(view), hint(view, NAMES).reasons
                    best, chance = max(chances.values()), chances[move]
                    seen["asks"] += 1
                    seen["had a sure hit"] += best == 1
                    seen["passed it over"] += chance < best == 1
                    seen["a needless sure miss"] += chance == 0 < best
                    seen["named a plainer ask"] += any(isinstance(r, DRAWBACKS) for r in reasons)
        print(name, ", ".join(f"{what} {count}" for what, count in seen.items()), flush=True)


def blame(games: int, jobs: int | None) -> None:
    for name, (preset, players) in TABLES.items():
        counts: dict[str, Counter[str]] = {}
        for seed in range(games):
            rival = ("hints", "regular", "beginner")[seed % 3]
            reviewed = review(played(preset, players, ["expert", rival], seed))
            for player in reviewed.players:
                moments = [each for each in reviewed.moments if each.seat == player.seat]
                found = [each for each in reviewed.findings if each.seat == player.seat]
                counts.setdefault(player.bot, Counter()).update(
                    seats=1,
                    moves=sum(step.seat == player.seat for step in reviewed.steps),
                    moments=len(moments),
                    mistakes=sum(each.kind == "mistake" for each in moments),
                    lost_points=sum(each.mistake for each in found),
                )
        for kind, count in counts.items():
            print(name, kind, ", ".join(f"{n} {what}" for what, n in count.items()), flush=True)


def cost(games: int, jobs: int | None) -> None:
    def seconds(game: Game) -> float:
        started = time.process_time()
        review(game).to_dict()
        return time.process_time() - started

    for name, (preset, players) in TABLES.items():
        records = [played(preset, players, ["beginner", "regular"], seed) for seed in range(games)]
        seconds(records[0])  # which loads the weights and messages
        whole = bare = 0.0
        for game in records:
            whole += seconds(game)
            with patch.object(replay, "Moments", return_value=None):
                bare += seconds(game)
        moves = sum(game.move_count for game in records) / games
        print(f"{name}: {moves:.0f} moves, {whole / games:.2f} s, {whole / bare:.2f} times as long")


if __name__ == "__main__":
    strengths = {name: partial(strength, *table) for name, table in TABLES.items()}
    run_parts(__doc__, strengths | {"advice": advice, "blame": blame, "cost": cost}, games=30)
