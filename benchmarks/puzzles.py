"""How hard each level of puzzle is, and how long one takes to make.

A guess picks evenly among the choices. "One rule" trusts the latest clue that shows somebody to
have the thing, and guesses where there is none. With --app, the same puzzles are instead made by
the app's worker in Chromium, and timed by the processor time of its process.
"""

import argparse
import statistics
import sys
import tempfile
import time
from math import prod
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from gofish import Rules
from gofish.bots.knowledge.by_card.deduction import Deduction
from gofish.coach.puzzles import jobs
from gofish.coach.puzzles.making import RECIPES, make_puzzle
from gofish.coach.puzzles.missed import last_chances, missed_claims
from gofish.coach.puzzles.wording import worded
from gofish.text.messages import ENGLISH
from tests.coach.puzzles.shy import leaving_claims_to_others

LEVELS = [(kind, level) for kind in RECIPES for level in range(1, len(RECIPES[kind]) + 1)]


def chance_of_solving(puzzle, trusts_a_clue):
    asks = puzzle.shown.asks if trusts_a_clue else []
    is_team_game = puzzle.shown.view.rules.teams
    shown = [(ask.seat, ask.what) for ask in asks if ask.cards or not is_team_game]

    def chance(choices):
        trusted = [each for each in shown if each in choices][-1:]
        return statistics.mean(each in puzzle.right for each in trusted or choices)

    if puzzle.kind != "claim":
        return chance(puzzle.choices)
    return prod(chance([(seat, card) for seat in puzzle.seats]) for card in puzzle.subjects)


def timed(kind, level, number):
    start = time.process_time()
    puzzle = make_puzzle(kind, level, str(number))
    jobs.as_json(ENGLISH, worded, puzzle, level)
    return puzzle, time.process_time() - start


def spread(seconds):
    seconds = list(seconds)
    return f"{statistics.median(seconds):.2f} ({max(seconds):.2f})"


def report_levels(count):
    print("kind level | clues steps inferences effort | guess, one rule | median (longest) s")
    for kind, level in LEVELS:
        made, seconds = zip(*(timed(kind, level, n + 1) for n in range(count)), strict=True)
        sizes = [
            (len(it.shown.asks), len(it.steps), sum(bool(s.rests_on) for s in it.steps), it.effort)
            for it in made
        ]
        means = " ".join(f"{statistics.mean(each):.1f}" for each in zip(*sizes, strict=True))
        solved = (statistics.mean(chance_of_solving(it, t) for it in made) for t in (False, True))
        shares = " ".join(f"{share:.0%}" for share in solved)
        print(kind, level, "|", means, "|", shares, "|", spread(seconds))


def report_missed_claims(games):
    sure = found = 0
    for seed in range(games):
        rules = Rules.preset("literature", ask_own=bool(seed % 2))
        game = leaving_claims_to_others(rules, 6, seed)
        families = {
            chance.family
            for chance in last_chances(game, 0)
            if any(Deduction(chance.view).sure_claims(0, [chance.family]))
            and not set(rules.deck.cards_of[chance.family]) <= set(chance.view.hand)
        }
        sure += len(families)
        found += len(families & {chance.family for chance, _ in missed_claims(game, 0)})
    print(f"{found} of {sure} missed claims in {games} games became puzzles")


def report_app(count):
    import psutil
    from playwright.sync_api import sync_playwright

    from gofish.cli.site import site
    from tests.browser.app import STARTING_MS, in_python
    from tests.browser.conftest import FLAGS
    from tests.browser.install_chromium import find_chromium
    from tests.static_host import StaticHost

    def used():
        renderers = (p for p in psutil.Process().children(True) if "renderer" in str(p.cmdline()))
        return sum(sum(each.cpu_times()[:2]) for each in renderers)

    def times_there(page, kind, level):
        for number in range(1, count + 1):
            start = used()
            in_python(page, f"len(as_json(ENGLISH, numbered, {kind!r}, {level}, {number}))")
            yield used() - start

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site(Path(folder))
        host = StaticHost(Path(folder))
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)
        page = browser.new_page(base_url=host.url, service_workers="block")
        page.goto("puzzles/?kind=who")
        page.wait_for_selector(".clue", timeout=STARTING_MS)
        in_python(page, "from gofish.coach.puzzles.jobs import as_json, numbered")
        in_python(page, "from gofish.text.messages import ENGLISH")
        for kind, level in LEVELS:
            print(kind, level, "| in the app", spread(times_there(page, kind, level)), flush=True)
        browser.close()
        host.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=20, help="for each level")
    parser.add_argument("--games", type=int, default=100, help="searched for missed claims")
    parser.add_argument("--app", action="store_true")
    options = parser.parse_args()
    if options.app:
        report_app(options.puzzles)
    else:
        report_levels(options.puzzles)
        report_missed_claims(options.games)
