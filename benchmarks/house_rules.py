"""The bots at Make Ten, and under the house rules for teams. Intervals are 95%, over deals.

make-ten  Each bot against a table of a weaker one, in five times as many games as the others.
teams     Team against team at Literature for six, under each house rule and under them all.
passing   Under after_claim=team, a team against the same bots forbidden any pass by choice.
chances   hit_chances at Make Ten against how often the asks would hit, among regular bots.
"""

from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from parts import run_parts

from gofish import Game, Move, Pass, Rules, View, hit_chances, make_bot
from gofish.lab import simulate

HOUSE_RULES = {
    "after_claim": "team",
    "ask_own": True,
    "scoring": "high-double",
    "ending": "majority",
    "deck": "literature-no-sevens",
}
MATCHES = (("expert", "regular"), ("expert", "random"), ("regular", "random"))


class RegularWhoKeepsTheTurn:
    kind = "regular"

    def __init__(self, seed: int | None = None) -> None:
        self._bot = make_bot(self.kind, seed)

    def choose(self, view: View) -> Move | None:
        if view.claimable:
            asks = tuple(move for move in view.legal_moves if not isinstance(move, Pass))
            view = replace(view, legal_moves=asks)
        return self._bot.choose(view)


class ExpertWhoKeepsTheTurn(RegularWhoKeepsTheTurn):
    kind = "expert"


def match(
    label: str, bots: tuple[str, str], rules: Rules, players: int, games: int, jobs: int | None
) -> None:
    result = simulate(bots, rules, players=players, games=games, seed=1, jobs=jobs)
    mean, low, high = result.wins[0]
    stalls = result.endings.get("stall", 0)
    print(
        f"{label}, {bots[0]} against {bots[1]}: {mean:.1%} ({low:.1%} to {high:.1%})"
        f" in {result.games} games, {stalls} stalled",
        flush=True,
    )


def make_ten(games: int, jobs: int | None) -> None:
    for players in (2, 4):
        for bots in (*MATCHES, ("beginner", "random"), ("gentle", "random")):
            match(f"{players} players", bots, Rules.preset("make-ten"), players, 5 * games, jobs)


def teams(games: int, jobs: int | None) -> None:
    for options in ({"after_claim": "team"}, {"ask_own": True}, HOUSE_RULES):
        rules = Rules.preset("literature", **options)
        for bots in MATCHES:
            count = games // 4 if bots == ("expert", "random") else games
            match(" ".join(options), bots, rules, 6, count, jobs)


def passing(games: int, jobs: int | None) -> None:
    rules = Rules.preset("literature", after_claim="team")
    for rival in (RegularWhoKeepsTheTurn, ExpertWhoKeepsTheTurn):
        match("after_claim", (rival.kind, f"house_rules:{rival.__name__}"), rules, 6, games, jobs)


def chances(games: int, _: int | None) -> None:
    by_tenth = defaultdict(list)
    for seed in range(games // 2):
        game = Game(Rules.preset("make-ten"), 2 + seed % 3, seed=seed)
        bots = [make_bot("regular", seed * 8 + seat) for seat in range(game.players)]
        while not game.over:
            view = game.view(game.turn)
            for ask, chance in hit_chances(view).items():
                held = map(view.rules.deck.family_of.get, game.view(ask.target).hand)
                tenth = int(10 * chance) if chance else -1
                by_tenth[tenth].append((chance, ask.what in held))
            game.play(bots[game.turn].choose(view))
    for _tenth, asks in sorted(by_tenth.items()):
        said, hit = map(fmean, zip(*asks, strict=True))
        print(f"said {said:.1%}, hit {hit:.1%}, in {len(asks)} asks")


if __name__ == "__main__":
    parts = {"make-ten": make_ten, "teams": teams, "passing": passing, "chances": chances}
    run_parts(__doc__, parts, games=400)
