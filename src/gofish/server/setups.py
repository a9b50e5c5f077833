"""From a request's choice of game, seats and settings to a table's data."""

import json
from collections.abc import Sequence

from gofish.bots import BOTS
from gofish.engine.errors import RulesError
from gofish.engine.game import Game
from gofish.engine.presets import PRESETS
from gofish.engine.rules import Rules
from gofish.engine.values import shown
from gofish.server.bodies import Change, Setup
from gofish.server.catalogue import BOT_PICTURES
from gofish.server.model import KnownDeal, Seat, Settings, TableData, options_of
from gofish.server.refusal import Refusal
from gofish.text.naming import BOT_NAMES

HUMAN = "human"
USUAL_BOT = "regular"


def new_table(setup: Setup) -> TableData:
    if setup.record is None:
        preset: str | None = setup.preset or "classic"
        rules = Rules.preset(setup.preset or "classic", **setup.rules or {})
        players, known_deal = rules.usual_players, None
    elif setup.preset or setup.rules:
        raise RulesError("conflict", "A record brings its own rules: leave out preset and rules.")
    else:
        record = setup.record
        game = Game.from_json(record if isinstance(record, str) else json.dumps(record))
        rules, players = game.rules, game.players
        preset = next((name for name in PRESETS if Rules.preset(name) == rules), None)
        known_deal = KnownDeal(order=game.order, first=game.first)
    layout = [HUMAN] + [USUAL_BOT] * (players - 1) if setup.seats is None else setup.seats
    if known_deal and len(layout) != players:
        raise RulesError("bad-players", f"That deal is for {players} players, not {len(layout)}.")
    data = TableData(preset=preset, rules=rules, seats=[], known_deal=known_deal)
    _lay_out(data, layout)
    _choose_settings(data, setup.settings)
    return data


def change_table(data: TableData, change: Change) -> None:
    before = data.rules, len(data.seats)
    if change.preset is not None:
        data.preset, data.rules = change.preset, Rules.preset(change.preset, **change.rules or {})
    elif change.rules is not None:
        present = options_of(data.rules) | {"deck": data.rules.deck}
        data.rules = Rules.from_dict(present | change.rules)
    _lay_out(data, range(len(data.seats)) if change.seats is None else change.seats)
    _choose_settings(data, change.settings)
    if (data.rules, len(data.seats)) != before:
        data.known_deal = None


def check_bot(kind: str) -> str:
    if kind not in BOTS:
        raise RulesError(
            "unknown-bot", f"There is no bot called {shown(kind)}. The bots are: {', '.join(BOTS)}."
        )
    return kind


def name_bots(data: TableData) -> None:
    """Give each new bot a name and a picture, and a fresh name to one whose own a person took."""
    people = {name.casefold() for seat in data.seats if (name := seat.key and seat.name)}
    for seat in data.seats:
        if seat.bot and (seat.name is None or seat.name.casefold() in people):
            names = {name.casefold() for name in data.names}
            pictures = {other.picture for other in data.seats}
            seat.name = next(name for name in BOT_NAMES if name.casefold() not in names)
            seat.picture = seat.picture or next(p for p in BOT_PICTURES if p not in pictures)


def _lay_out(data: TableData, layout: Sequence[str | int]) -> None:
    data.rules.for_players(len(layout))
    kept = [each for each in layout if isinstance(each, int)]
    if len(set(kept)) < len(kept) or any(number >= len(data.seats) for number in kept):
        raise RulesError("bad-seats", "A number in seats must name a present seat, and only once.")
    for number, seat in enumerate(data.seats):
        if seat.key and number not in kept:
            raise Refusal(409, "seat-taken", f"That would leave {seat.name} without a seat.")
    data.seats = [
        data.seats[each]
        if isinstance(each, int)
        else Seat(bot=None if each == HUMAN else check_bot(each))
        for each in layout
    ]
    name_bots(data)


def _choose_settings(data: TableData, chosen: Settings | None) -> None:
    if chosen is not None:
        data.settings = data.settings.model_copy(update=chosen.model_dump(exclude_unset=True))
        data.followed |= chosen.pace is not None
