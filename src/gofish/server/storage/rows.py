"""Between tables and the database's rows."""

import json

from gofish.engine.record import PlayedMove
from gofish.server.storage import attempts, database
from gofish.server.storage.database import Write
from gofish.table.state import State
from gofish.table.stored import to_data

_COMPACT = json.JSONEncoder(separators=(",", ":"))


def of_state(code: str, state: State, before: State | None = None) -> list[Write]:
    writes = [database.save_table(code, _compact(to_data(state)), _runs_by_itself(state))]
    writes += (attempts.save(code, each) for each in state.attempts_since(before or state))
    if before and state.game is not before.game:
        if before.status == "playing" and state.games_played == before.games_played:
            writes.append(database.delete_game(code, before.deals))
        if state.game:
            writes.append(database.save_deal(code, state.deals, state.game.to_json()))
    return writes


def of_move(code: str, state: State, played: PlayedMove, move_id: str | None) -> Write:
    number = state.game_in_play().move_count
    return database.save_move(code, state.deals, number, move_id, _compact(played.to_dict()))


def touch(code: str, state: State) -> Write:
    return database.touch_table(code, _runs_by_itself(state))


def _runs_by_itself(state: State) -> bool:
    return state.status == "playing" and not state.paused and bool(state.bots)


def _compact(data: object) -> str:
    return _COMPACT.encode(data)
