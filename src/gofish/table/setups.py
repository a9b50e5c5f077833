"""From a choice of game, seats and settings to a table's state."""

import json
from collections.abc import Sequence

from gofish.engine.errors import GoFishError, RulesError
from gofish.engine.game import Game
from gofish.engine.presets import PRESETS
from gofish.engine.rules import Rules
from gofish.table.catalogue import HUMAN, USUAL_BOT, about_rules, options_of
from gofish.table.edit import Edit
from gofish.table.names import name_bots, new_bot
from gofish.table.recall.cues import check_suits
from gofish.table.state import KnownDeal, Player, State, TableError
from gofish.table.tutorials.guiding import tutorial_state
from gofish.text.messages import Language, Message
from gofish.wire.answers import Checked, GoodSetup
from gofish.wire.requests import Change, Setup


def new_state(setup: Setup) -> State:
    if setup.get("tutorial") is not None:
        return tutorial_state(setup)
    preset, options, record = setup.get("preset"), setup.get("rules"), setup.get("record")
    if record is None:
        state = State(preset or "classic", Rules.preset(preset or "classic", **options or {}))
        players = state.rules.usual_players
    elif preset or options:
        raise RulesError("conflict", "A record brings its own rules: leave out preset and rules.")
    else:
        game = Game.from_json(record if isinstance(record, str) else json.dumps(record))
        state, players = replaying(game), game.players
    seats = setup.get("seats")
    layout = [HUMAN, *[USUAL_BOT] * (players - 1)] if seats is None else seats
    if state.known_deal and len(layout) != players:
        raise RulesError(
            "bad-players", Message("refusal-deal-players", players=players, count=len(layout))
        )
    _arrange(state, layout, setup)
    return state


def checked(setup: Setup, language: Language) -> Checked:
    """A setup's rules in words, or why it can't be played."""
    try:
        return about_setup(new_state(setup), language)
    except GoFishError as error:
        options = list(error.options) if isinstance(error, RulesError) else []
        message = language.worded(error.message)
        return {
            "ok": False,
            "problem": {"code": error.code, "message": message, "options": options},
        }


def about_setup(state: State, language: Language) -> GoodSetup:
    return {
        "ok": True,
        "problem": None,
        "rules": about_rules(state.rules, state.preset, len(state.seats), language),
        "seats": [(player and player.bot) or HUMAN for player in state.seats],
        "settings": state.settings,
    }


def replaying(game: Game) -> State:
    """A table that will deal the same cards as that game."""
    fitting = (n for n in PRESETS if n == game.meta.get("preset") or Rules.preset(n) == game.rules)
    preset = next(fitting, None)
    return State(preset, game.rules, known_deal=KnownDeal(game.order, game.first))


def change(edit: Edit, wanted: Change) -> None:
    caller, state = edit.as_host(), edit.in_lobby()
    preset, options, seats = wanted.get("preset"), wanted.get("rules"), wanted.get("seats")
    if (preset or options or wanted.get("settings")) and not state.may_change_rules(caller):
        raise TableError("not-allowed", Message("refusal-teacher-only"))
    before, state.tutorial = (state.rules, len(state.seats)), None
    if preset is not None:
        state.preset, state.rules = preset, Rules.preset(preset, **options or {})
    elif options is not None:
        present = options_of(state.rules) | {"deck": state.rules.deck}
        state.rules = Rules.from_dict(present | options)
    _arrange(state, range(len(state.seats)) if seats is None else seats, wanted)
    if (state.rules, len(state.seats)) != before:
        state.known_deal = None


def _arrange(state: State, layout: Sequence[str | int], wanted: Change) -> None:
    state.rules.for_players(len(layout))
    kept = [each for each in layout if isinstance(each, int)]
    if len(set(kept)) < len(kept) or any(seat >= len(state.seats) for seat in kept):
        raise RulesError("bad-seats", "A number in seats must name a present seat, and only once.")
    for seat, player in enumerate(state.seats):
        if player and player.key and seat not in kept:
            raise TableError("seat-taken", Message("refusal-unseats", name=player.called))
    state.seats = [
        state.seats[each] if isinstance(each, int) else _fresh(state, each) for each in layout
    ]
    name_bots(state)
    if settings := wanted.get("settings"):
        state.chosen = state.chosen | settings
        state.followed |= settings.get("pace") is not None
    check_suits(state.rules, state.settings)


def _fresh(state: State, kind: str) -> Player | None:
    return None if kind == HUMAN else new_bot(state, kind)
