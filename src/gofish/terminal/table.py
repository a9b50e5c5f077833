"""A game with who is playing it and how: all that a save must bring back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from gofish.bots import BOTS, Bot, make_bot
from gofish.engine.errors import RulesError
from gofish.engine.game import Game
from gofish.engine.rng import Rng
from gofish.engine.rules import Rules
from gofish.engine.values import is_int
from gofish.engine.view import team_of
from gofish.text.lexicon import fold
from gofish.text.naming import BOT_NAMES, check_name
from gofish.text.talk import Narrator

HistorySetting: TypeAlias = Literal["all", "last"]
USUAL_BOT = "regular"


@dataclass
class Table:
    """`bots` has a bot's kind, or None for a person, for each seat. `wins` is the running score."""

    game: Game
    names: list[str]
    bots: list[str | None]
    wins: list[int]
    history: HistorySetting
    silent: bool = False
    hints: bool = True
    known_deal: bool = False
    seed: int | None = None

    @property
    def humans(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.bots) if kind is None]

    def make_bots(self) -> dict[int, Bot]:
        seeds = Rng(None if self.seed is None else ~self.seed)
        human_teams = {team_of(seat) for seat in self.humans} if self.game.rules.teams else set()
        return {
            seat: make_bot(kind, seeds.next64(), human_partner=team_of(seat) in human_teams)
            for seat, kind in enumerate(self.bots)
            if kind is not None
        }

    def narrator(self, seat: int | None) -> Narrator:
        return Narrator(self.game.rules, self.names, seat, self.silent)

    def wins_so_far(self) -> list[int]:
        return [wins + (seat in self.game.winners) for seat, wins in enumerate(self.wins)]

    def deal_again(self) -> None:
        """Start the rematch, with the deal moved left."""
        game = self.game
        self.wins = self.wins_so_far()
        self.seed = None if self.seed is None else self.seed + 1
        self.known_deal = False
        first = (game.first + 1) % game.players
        self.game = Game(game.rules, game.players, seed=self.seed, first=first)

    def to_json(self) -> str:
        kept = ("names", "bots", "wins", "history", "silent", "hints", "known_deal", "seed")
        self.game.meta.update({name: getattr(self, name) for name in kept})
        return self.game.to_json()

    @staticmethod
    def from_game(game: Game) -> "Table":
        """Seat a loaded game. Its meta may come from anywhere, so what is amiss gets a default."""
        meta, players = game.meta, game.players
        bots = _per_seat(meta.get("bots"), players) or [None] + [USUAL_BOT] * (players - 1)
        bots = [kind if kind is None or kind in tuple(BOTS) else USUAL_BOT for kind in bots]
        wins = _per_seat(meta.get("wins"), players)
        history = meta.get("history")
        return Table(
            game,
            _saved_names(meta.get("names"), players),
            bots,
            wins if wins and all(map(is_int, wins)) else [0] * players,
            history if history in ("all", "last") else usual_history(game.rules),
            silent=meta.get("silent") is True,
            hints=meta.get("hints") is not False,
            known_deal=meta.get("known_deal") is True,
            seed=meta["seed"] if is_int(meta.get("seed")) else None,
        )


def usual_history(rules: Rules) -> HistorySetting:
    return "last" if rules.teams else "all"


def seat_players(
    humans: Sequence[str], bots: Sequence[str], *, same_team: bool = False
) -> tuple[list[str], list[str | None]]:
    """Each seat's name and bot kind. People sit first, or in the even seats to be one team."""
    people = _distinct([check_name(name) for name in humans])
    taken = {fold(name) for name in people}
    spare_names = (name for name in BOT_NAMES if fold(name) not in taken)
    players = len(people) + len(bots)
    if same_team and 2 * len(people) > players:
        raise RulesError(
            "bad-players", f"{len(people)} people can't share a team of {players // 2}."
        )
    seated: list[tuple[str, str | None]] = [(next(spare_names), kind) for kind in bots]
    for number, name in enumerate(people):
        seated.insert(2 * number if same_team else number, (name, None))
    return [name for name, _ in seated], [kind for _, kind in seated]


def _distinct(names: list[str]) -> list[str]:
    seen = set()
    for name in names:
        if fold(name) in seen:
            raise RulesError("bad-name", f"Two players are called {name}: names must differ.")
        seen.add(fold(name))
    return names


def _per_seat(value: object, players: int) -> list[Any]:
    return value if isinstance(value, list) and len(value) == players else []


def _saved_names(value: object, players: int) -> list[str]:
    try:
        names = _distinct([check_name(str(name)) for name in _per_seat(value, players)])
    except RulesError:
        names = []
    return names or [f"Player {seat + 1}" for seat in range(players)]
