"""A table's state and games as plain data. Every earlier format must go on opening."""

import json
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from gofish.engine.errors import RulesError
from gofish.engine.game import Game
from gofish.engine.moves import move_from_dict
from gofish.engine.record import NO_META, PlayedMove
from gofish.engine.rules import Rules
from gofish.table.catalogue import options_of
from gofish.table.lesson import read_lead
from gofish.table.names import name_after_picture
from gofish.table.recall.attempts import Attempt
from gofish.table.recall.question import Question
from gofish.table.state import MAKER, FormerDevice, KnownDeal, LeftClaim, Notice, Player, State
from gofish.text.cards import builtin_name
from gofish.text.naming import NAMELESS, check_name

FORMAT = 2
_UNSTORED = ("game", "transfers", "host_since")
_STORED = [each.name for each in fields(State) if each.name not in _UNSTORED]


class SavedGame(NamedTuple):
    deal: str
    moves: list[tuple[str | None, str]]  # the id that a player gave the move, and the move

    def played_moves(self) -> list[tuple[PlayedMove, str | None]]:
        rows = ((json.loads(text), move_id) for move_id, text in self.moves)
        return [
            (PlayedMove(row["seat"], move_from_dict(row), row.get("meta", NO_META)), move_id)
            for row, move_id in rows
        ]

    def game(self) -> Game:
        game = Game.from_json(self.deal)
        for (seat, move, meta), _ in self.played_moves():
            game.play(move, seat, meta=meta)
        return game


def to_data(state: State) -> dict[str, Any]:
    """All but the game, which is stored as a deal and moves when `dealt` is true."""
    deck = state.rules.deck
    return {name: getattr(state, name) for name in _STORED} | {
        "format": FORMAT,
        "rules": options_of(state.rules) | {"deck": builtin_name(deck) or deck.to_dict()},
        "seats": [player and asdict(player) for player in state.seats],
        "queue": [asdict(player) for player in state.queue],
        "dealt": state.game is not None,
    }


def from_data(data: dict[str, Any]) -> State:
    if "format" not in data:
        return _from_format_1(data)
    known_deal = data["known_deal"]
    parts: dict[str, Any] = {name: data[name] for name in _STORED if name in data} | {
        "rules": Rules.from_dict(data["rules"]),
        "seats": [player and _read_player(player) for player in data["seats"]],
        "queue": [_read_player(player) for player in data["queue"]],
        "notices": [Notice(*notice) for notice in data["notices"]],
        "known_deal": known_deal and KnownDeal(tuple(known_deal[0]), known_deal[1]),
        "lead": (lead := data.get("lead")) and read_lead(lead),
        "question": data.get("question") and Question(*data["question"]),
        "attempts": tuple(Attempt(*each) for each in data.get("attempts", ())),
        "left_claims": tuple(LeftClaim(*each) for each in data.get("left_claims", ())),
    }
    return State(**parts)


def _read_player(data: dict[str, Any]) -> Player:
    player = Player(**data)
    player.former = tuple(FormerDevice(*each) for each in data["former"])
    return player


def _from_format_1(data: dict[str, Any]) -> State:
    """Players had no ids, the host was a device, and notices were sentences."""
    known_deal = data["known_deal"]
    state = from_data(
        data
        | {"format": FORMAT, "seats": [], "queue": [], "chosen": data["settings"]}
        | {"known_deal": known_deal and (known_deal["order"], known_deal["first"])}
        | {"last_id": data["devices"], "notices": []}
    )
    for notice in data["notices"]:
        text = {"text": notice["text"]}
        state.notices.append(Notice(notice["id"], notice["kind"], notice["seat"], "verbatim", text))
    for seat in data["seats"]:
        taken = seat["bot"] or seat["key"]
        player = Player(state.new_id(), **seat, games=state.games_played) if taken else None
        state.seats.append(player)
    first_on = {person.device: person.id for person in reversed(state.people)}
    state.owner = first_on.get(MAKER) if state.maker_key else None
    state.host = first_on.get(data["host"], data["host"])
    for player in state.players:
        if not _is_a_name(player.name):
            name_after_picture(state, player)
    return state


def _is_a_name(name: str) -> bool:
    try:
        return check_name(name) != NAMELESS
    except RulesError:
        return False
