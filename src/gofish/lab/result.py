"""What a match showed. Intervals are over deals, since one deal's games aren't independent."""

from dataclasses import dataclass
from math import sqrt
from typing import Any, Literal, NamedTuple, TypeAlias

from gofish.engine.rules import Rules
from gofish.lab.match import Match
from gofish.lab.tally import ENDINGS, WIN, Sums, Tally

Engine: TypeAlias = Literal["kernel", "plain"]

_Z = 1.959964
_T_FOR_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


class Estimate(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Result:
    """`wins`, `scores` and `seats_held` follow the order of `bots`.

    Winners share a win, so `wins` sum to 1. `scores` are means for one seat in one game. In a team
    game each of `seat_wins` is that seat's team's. `lengths` counts games by their number of asks.
    """

    bots: tuple[str, ...]
    rules: Rules
    players: int
    seats_held: tuple[int, ...]
    seed: int
    games: int
    deals: int
    wins: tuple[Estimate, ...]
    seat_wins: tuple[Estimate, ...]
    scores: tuple[Estimate, ...]
    asks: Estimate
    ties: int
    lengths: dict[int, int]
    endings: dict[str, int]
    seconds: float
    engine: Engine
    why_plain: str | None

    @property
    def win_rates(self) -> list[float]:
        return [each.mean for each in self.wins]

    @property
    def mean_asks(self) -> float:
        return self.asks.mean

    def to_dict(self) -> dict[str, Any]:
        return {
            "bots": list(self.bots),
            "players": self.players,
            "seats_held": list(self.seats_held),
            "seed": self.seed,
            "games": self.games,
            "deals": self.deals,
            "seconds": self.seconds,
            "engine": self.engine,
            "why_plain": self.why_plain,
            "win_rates": self.win_rates,
            "win_intervals": [[each.low, each.high] for each in self.wins],
            "seat_win_rates": [each.mean for each in self.seat_wins],
            "seat_win_intervals": [[each.low, each.high] for each in self.seat_wins],
            "mean_scores": [each.mean for each in self.scores],
            "score_intervals": [[each.low, each.high] for each in self.scores],
            "mean_asks": self.mean_asks,
            "asks_interval": [self.asks.low, self.asks.high],
            "ties": self.ties,
            "lengths": {str(asks): games for asks, games in self.lengths.items()},
            "endings": dict(self.endings),
        }


def summarise(match: Match, tally: Tally, seconds: float, why_plain: str | None) -> Result:
    deals, rounds = tally.deals, len(match.seatings)
    held = tuple(map(match.seatings[0].count, range(len(match.entrants))))
    team_size = match.players // 2 if match.rules.teams else 1
    wins = tuple(rate(each, deals, WIN * rounds) for each in tally.wins)
    return Result(
        bots=tuple(entrant.name for entrant in match.entrants),
        rules=match.rules,
        players=match.players,
        seats_held=held,
        seed=match.seed,
        games=deals * rounds,
        deals=deals,
        wins=wins if len(wins) > 1 else (Estimate(1.0, 1.0, 1.0),),
        seat_wins=tuple(rate(each, deals, WIN * rounds // team_size) for each in tally.seat_wins),
        scores=tuple(
            mean(each, deals, rounds * seats)
            for each, seats in zip(tally.scores, held, strict=True)
        ),
        asks=mean(tally.asks, deals, rounds),
        ties=tally.ties,
        lengths=dict(sorted(tally.lengths.items())),
        endings={ENDINGS[ending]: games for ending, games in sorted(tally.endings.items())},
        seconds=seconds,
        engine="plain" if why_plain else "kernel",
        why_plain=why_plain,
    )


def mean(sums: Sums, deals: int, unit: int) -> Estimate:
    """Student's interval. One deal gives no spread to judge by, so its interval is a point."""
    middle = sums.total / (deals * unit)
    margin = _t(deals) * sqrt(_variance_of_mean(sums, deals, unit))
    return Estimate(middle, max(0.0, middle - margin), middle + margin)


def rate(sums: Sums, deals: int, unit: int) -> Estimate:
    """Wilson's interval, for as many independent games as would give the spread seen over deals.

    Unlike a mean plus or minus a margin, it stays honest when one side wins nearly everything.
    """
    share = sums.total / (deals * unit)
    variance = _variance_of_mean(sums, deals, unit)
    trials = share * (1 - share) / variance if variance else deals
    pull = _t(deals) ** 2 / trials
    centre = share + pull / 2
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = (centre - margin) / (1 + pull), (centre + margin) / (1 + pull)
    return Estimate(share, max(0.0, min(low, share)), min(1.0, max(high, share)))


def _variance_of_mean(sums: Sums, deals: int, unit: int) -> float:
    spread = deals * sums.squares - sums.total**2
    return spread / (deals**2 * (deals - 1) * unit**2) if spread else 0.0


def _t(deals: int) -> float:
    """The 97.5th percentile of Student's t: from a table, then by Fisher's expansion."""
    freedom = max(deals - 1, 1)
    first = (_Z**3 + _Z) / (4 * freedom)
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / (384 * freedom**3)
    return _T_FOR_FEW.get(freedom, _Z + first + second + third)
