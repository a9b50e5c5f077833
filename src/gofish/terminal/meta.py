"""A terminal's table is saved in the `meta` of its game's record."""

from collections.abc import Iterable, Iterator
from typing import Any, get_args

from gofish.bots import BOTS
from gofish.engine.errors import RulesError
from gofish.engine.game import Game
from gofish.engine.values import is_int
from gofish.engine.view import team_of
from gofish.table.catalogue import USUAL_BOT
from gofish.table.setups import replaying
from gofish.table.state import LeftClaim, State
from gofish.terminal.table import LocalTable, distinct_names, seat_all
from gofish.text.naming import unnamed_player
from gofish.wire.requests import LONGEST_TURN, SHORTEST_TURN
from gofish.wire.table import History


def to_record(table: LocalTable) -> str:
    state, game = table.model.state, table.game
    game.meta.update(
        {name: table.settings[name] for name in ("history", "silent", "hints", "turn_seconds")},
        hidden_counts=table.settings["hidden_counts"],
        leave_claims=table.settings["leave_claims"],
        stepping=table.settings["stepping"],
        left_claims={each["family"]: each["seat"] for each in table.left_claims},
        names=table.names,
        wins=earlier_wins(table),
        known_deal=state.known_deal is not None,
        seed=state.seed,
    )
    return game.to_json()


def earlier_wins(table: LocalTable) -> list[int]:
    state, winners = table.model.state, table.game.winners
    return [p.wins - (state.scored and seat in winners) for seat, p in enumerate(state.players)]


def saved_state(game: Game, own_bots: Iterable[str] = ()) -> State:
    """Seat a loaded game. Its meta may come from anywhere, so what is amiss gets a default.

    A module:Class plays only if the user has named it again in `own_bots`. Otherwise the usual bot
    stands in, and the record keeps the name for another day.
    """
    meta, players, state = game.meta, game.players, replaying(game)

    def per_seat(name: str) -> list[Any]:
        value = meta.get(name)
        return value if isinstance(value, list) and len(value) == players else []

    bots = per_seat("bots") or [None] + [USUAL_BOT] * (players - 1)
    seated = [kind if kind is None or kind in (*BOTS, *own_bots) else USUAL_BOT for kind in bots]
    meta["bots"] = [
        saved if isinstance(saved, str) and ":" in saved else kind
        for saved, kind in zip(bots, seated, strict=True)
    ]
    try:
        names = distinct_names([str(name) for name in per_seat("names")])
    except RulesError:
        names = []
    unnamed = {name: name for name in map(unnamed_player, range(players))}
    seat_all(state, [unnamed.get(name, name) for name in names or unnamed], seated)
    for player, wins in zip(state.players, per_seat("wins"), strict=False):
        player.wins = wins if is_int(wins) else 0
    history, seconds, seed = map(meta.get, ("history", "turn_seconds", "seed"))
    timed = is_int(seconds) and SHORTEST_TURN <= seconds <= LONGEST_TURN
    state.chosen = {
        "history": history if history in get_args(History) else None,
        "silent": meta.get("silent") is True,
        "hints": meta.get("hints") is not False,
        "turn_seconds": seconds if timed else None,
        "hidden_counts": meta.get("hidden_counts") is True,
        "leave_claims": meta.get("leave_claims") is True,
        "stepping": meta.get("stepping") is True,
    }
    state.left_claims = tuple(_left_claims(game, state))
    state.known_deal = state.known_deal if meta.get("known_deal") is True else None
    state.seed = seed if is_int(seed) else None
    return state


def _left_claims(game: Game, state: State) -> Iterator[LeftClaim]:
    """Only sure claims are left, so the holders needn't be saved."""
    saved = game.meta.get("left_claims")
    if not isinstance(saved, dict) or not game.rules.teams:
        return
    holder = {card: seat for seat in range(game.players) for card in game.view(seat).hand}
    for family in game.view(None).open_families:
        holders = {card: holder[card] for card in game.rules.deck.cards_of[family]}
        seat, teams = saved.get(family), set(map(team_of, holders.values()))
        if is_int(seat) and seat in state.bots and teams == {team_of(seat)}:
            yield LeftClaim(seat, family, holders)
