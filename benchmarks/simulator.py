"""The simulator's speed beside OpenSpiel's, its gain from a second core, its start-up and memory.

Method. Each round times every contender once, for about a second, so that all meet the same
machine. A ratio is taken within each round, and reported as the median and range over rounds.
Ours are whole `simulate` calls on the wall clock: shuffling, tallying and intervals included.
OpenSpiel's is `pyspiel.evaluate_bots` with its uniform random bots, which plays each game in C++.
Its Go Fish is close to ours with refill=one, as the mean numbers of asks show.

`simulate` plays a deal from each seat, so two bots share a shuffle between two games. The row
"a shuffle for each game" seats one bot twice, which doesn't.

Start-up and memory are measured in fresh processes, the first with an empty cache folder.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from statistics import mean, median

import pyspiel

from gofish import Rules
from gofish.lab import simulate

ONE = Rules.preset("classic", refill="one")
PEER, OURS, TWO_CORES = "OpenSpiel, 2 random", "kernel, 2 random", "  on two cores"
PLAIN, PLAIN_TWO_CORES = "plain engine, 2 random", "  in two processes"

FRESH_PROCESS = """
import json, resource, sys, time
started = time.perf_counter()
from gofish.lab import simulate
simulate(["random"] * int(sys.argv[1]), games=int(sys.argv[2]), seed=1, engine="kernel")
seconds = time.perf_counter() - started
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps([seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)]))
"""


def open_spiel_game():
    return pyspiel.load_game("go_fish"), [pyspiel.make_uniform_random_bot(n, n) for n in range(2)]


def open_spiel_speed(games):
    game, bots = open_spiel_game()
    started = time.perf_counter()
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return games / (time.perf_counter() - started)


def open_spiel_asks(games):
    game, bots = open_spiel_game()
    states = [game.new_initial_state() for _ in range(games)]
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    return mean(sum(step.player >= 0 for step in state.full_history()) for state in states)


def our_speed(bots, rules, games, jobs=1, engine="kernel"):
    started = time.perf_counter()
    result = simulate(bots, rules, games=games, seed=1, jobs=jobs, engine=engine)
    # Starting processes isn't play, and would swamp a second of it.
    return result.games / (result.seconds if engine == "plain" else time.perf_counter() - started)


def games_in_a_second(speed):
    speed(2)  # compiles
    games = 100
    while (rate := speed(games)) > 5 * games:
        games *= 4
    return round(rate) + 1


def spread(values, style):
    return f"{median(values):{style}} ({min(values):{style}} to {max(values):{style}})"


def second_core(pairs=61):
    """A shared machine's speed drifts within a second, so this takes many short pairs of runs."""
    speed = partial(our_speed, ["random", "random"], ONE)
    games = games_in_a_second(speed) // 3
    ratios = sorted(speed(2 * games, jobs=2) / speed(games) for _ in range(pairs))
    reach = round(0.98 * pairs**0.5)  # ranks either side of the median, for a 95% interval
    low, middle, high = (ratios[pairs // 2 + step] for step in (-reach, 0, reach))
    print(f"Two cores against one, in {pairs} short pairs: {middle:.2f} ({low:.2f} to {high:.2f})")


def compare(rounds):
    two = ["random", "random"]
    contenders = {
        PEER: open_spiel_speed,
        OURS: partial(our_speed, two, ONE),
        TWO_CORES: partial(our_speed, two, ONE, jobs=2),
        "  a shuffle for each game": partial(our_speed, ["random"], ONE),
        "kernel, 2 regular": partial(our_speed, ["regular"] * 2, ONE),
        "kernel, 2 random, jokers": partial(our_speed, two, "jokers"),
        "kernel, 4 random": partial(our_speed, two * 2, ONE),
        "kernel, 4 regular": partial(our_speed, ["regular"] * 4, ONE),
        PLAIN: partial(our_speed, two, ONE, engine="plain"),
        PLAIN_TWO_CORES: partial(our_speed, two, ONE, jobs=2, engine="plain"),
    }
    games = {name: games_in_a_second(speed) for name, speed in contenders.items()}
    speeds = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, speed in contenders.items():
            speeds[name].append(speed(games[name]))

    def ratios(name, to):
        return [ours / theirs for ours, theirs in zip(speeds[name], speeds[to], strict=True)]

    print(f"{'':28}{'games a second':>15}   times OpenSpiel: median (range) of {rounds} rounds")
    for name, measured in speeds.items():
        print(f"{name:28}{median(measured):15,.0f}   {spread(ratios(name, PEER), '.2f')}")
    print(f"\nTwo cores against one, kernel: {spread(ratios(TWO_CORES, OURS), '.2f')}")
    print(f"Two cores against one, plain:  {spread(ratios(PLAIN_TWO_CORES, PLAIN), '.2f')}")
    ours = simulate(two, ONE, games=100_000, seed=1).mean_asks
    print(f"Mean asks in a game: OpenSpiel {open_spiel_asks(2000):.1f}, ours {ours:.1f}\n")


def fresh_process(cache, players, games):
    done = subprocess.run(
        [sys.executable, "-c", FRESH_PROCESS, str(players), str(games)],
        env=os.environ | {"NUMBA_CACHE_DIR": cache},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)


def start_up():
    with tempfile.TemporaryDirectory() as cache:
        for players, path in ((2, "two-player"), (3, "general")):
            cold, cached = (fresh_process(cache, players, 1)[0] for _ in range(2))
            print(f"Import to first game, {path} kernel: {cold:.1f} s cold, {cached:.2f} s cached")
        for games in (10**6, 3 * 10**7):
            print(f"Peak memory for {games:,} games: {fresh_process(cache, 2, games)[1]:.0f} MiB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=7)
    compare(parser.parse_args().rounds)
    second_core()
    start_up()
