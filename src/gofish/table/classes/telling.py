"""Everything that a class tells anyone. All that is said of a game is an onlooker's to see."""

import hashlib
import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple, cast

from gofish.table.classes.orders import lead_of
from gofish.table.classes.state import ClassState, Comeback, Pupil
from gofish.table.classes.watch import ClassLimits, Watch
from gofish.table.lesson import Result
from gofish.table.state import State
from gofish.table.table import Table
from gofish.text.explain import title
from gofish.text.messages import Language
from gofish.wire import classes as wire
from gofish.wire.table import Faraway, Invitation


class Surroundings(NamedTuple):
    """What only the front end knows."""

    invitation: Invitation | None = None
    faraway: Faraway | None = None
    trouble: str | None = None


class ClassTeller:
    """Speaks for one moment of a class."""

    def __init__(
        self,
        code: str,
        state: ClassState,
        tables: Mapping[int, Table],
        watch: Watch,
        limits: ClassLimits,
        surroundings: Surroundings,
    ) -> None:
        self._code, self._state, self._tables = code, state, tables
        self._watch, self._limits, self._surroundings = watch, limits, surroundings
        self._groups = state.groups

    def about(self, key: str | None, now: float, language: Language) -> wire.AboutClass:
        state = self._state
        about: dict[str, Any] = {
            "code": self._code,
            "title": state.title,
            "game": self._game_title,
            "stage": state.stage,
            "lesson": state.lesson,
            "open": state.open,
            "made_up_names": state.made_up_names,
        }
        about = language.worded(about | self._own_part(key))
        told = json.dumps([about, state.minutes]).encode()
        about |= {"tag": hashlib.sha256(told).hexdigest()[:16]}
        return cast(wire.AboutClass, about | {"seconds_left": state.seconds_left(now)})

    def _own_part(self, key: str | None) -> dict[str, Any]:
        state = self._state
        if key is None:
            return {"roll": [] if state.stage == "ended" else [*map(_classmate, state.pupils)]}
        if key == state.teacher_key:
            return {"teacher": self._live_view()}
        if pupil := state.pupil_with(key):
            return {"pupil": self._place_of(pupil)}
        if comeback := state.comeback_with(key):
            return {"comeback": self._comeback(comeback)}
        raise state.farewell(key)

    @cached_property
    def _game_title(self) -> str:
        return title(self._state.game.rules, self._state.game.preset)

    @cached_property
    def _results(self) -> list[tuple[int, Result]]:
        return [
            (number, result)
            for number, table in sorted(self._tables.items())
            for result in lead_of(table.state).results
            if result.lesson == self._state.lesson
        ]

    def _score_of(self, pupil: Pupil) -> wire.ClassScore:
        played = [
            (result, result.pupils.index(pupil.id))
            for _, result in self._results
            if pupil.id in result.pupils
        ]
        return {
            "games": len(played),
            "wins": sum(seat in result.winners for result, seat in played),
            "points": sum(result.scores[seat] for result, seat in played),
        }

    def _seated_at(self, pupil: Pupil) -> Table | None:
        table = self._tables.get(pupil.table or 0) if self._state.under_way else None
        return table if table and table.state.holder_of(pupil.key) else None

    def _place_of(self, pupil: Pupil) -> wire.OwnPlace:
        table, group = self._seated_at(pupil), self._groups.get(pupil.table or 0, [])
        return {
            **_classmate(pupil),
            **self._score_of(pupil),
            "number": pupil.table,
            "table": table.code if table else None,
            "waiting_for": None if table else self._awaited_by(pupil),
            "mates": [_classmate(each) for each in group if each.id != pupil.id],
        }

    def _awaited_by(self, pupil: Pupil) -> wire.Awaited:
        if self._state.under_way:
            return "table" if pupil.table is None else "next-game"
        return "start" if self._state.stage == "waiting" else "next-lesson"

    def _comeback(self, request: Comeback) -> wire.Comeback:
        pupil = _classmate(self._state.pupil(request.pupil))
        return {"id": request.id, "pupil": pupil, "check": request.check}

    def _live_view(self) -> wire.LiveView:
        state, (invitation, faraway, trouble) = self._state, self._surroundings
        return {
            "automatic": state.automatic,
            "bot": state.bot,
            "minutes": state.minutes,
            "per_table": state.per_table,
            "most_per_table": state.most_per_table,
            "most_tables": self._limits.class_tables,
            "lessons": list(state.began),
            "photos_at": self._tables[1].code if 1 in self._tables else None,
            "kept_days": self._limits.class_days,
            "invitation": invitation,
            "faraway": faraway,
            "pupils": [*map(self._listed, state.pupils)],
            "tables": [*map(self._live_table, self._groups)],
            "games": [self._game(*each) for each in self._results],
            "comebacks": [self._comeback(each) for each in state.comebacks if not each.refused],
            "trouble": trouble,
        }

    def _listed(self, pupil: Pupil) -> wire.ListedPupil:
        return {
            **_classmate(pupil),
            **self._score_of(pupil),
            "table": pupil.table,
            "here": pupil.id in self._watch.here,
            "seated": self._seated_at(pupil) is not None,
        }

    def _live_table(self, number: int) -> wire.LiveTable:
        table = self._tables.get(number) if self._state.under_way else None
        live: wire.LiveTable = {
            "number": number,
            "status": "waiting",
            "game": table.state.deals if table else 0,
            "played": sum(each == number for each, _ in self._results),
            "progress": 0,
            "seats": [],
        }
        if table and (game := table.state.game):
            view = game.view(None)
            in_play = 0 if view.over else sum(view.hand_sizes) + view.pond_size
            live["status"] = "over" if view.over else "playing"
            live["progress"] = round(1 - in_play / len(view.rules.cards), 2)
            live["seats"] = _seats(table.state, number in self._watch.stuck)
        return live

    def _game(self, number: int, result: Result) -> wire.ClassGame:
        return {
            "number": number,
            "table": self._tables[number].code,
            "game": result.game,
            "finished": result.finished,
            "pupils": list(result.pupils),
            "scores": list(result.scores),
            "winners": list(result.winners),
        }


def _classmate(pupil: Pupil) -> wire.Classmate:
    return {"id": pupil.id, "name": pupil.name, "picture": pupil.picture}


def _seats(table: State, stuck: bool) -> list[wire.LiveSeat]:
    game = table.game_in_play()
    turn = None if game.over else game.turn
    awaited = table.open_question.target if table.open_question else turn
    return [
        {
            "pupil": player.id if player.key else None,
            "name": player.called,
            "picture": player.picture,
            "score": game.scores[seat],
            "stand_in": player.stand_in is not None,
            "on_turn": seat == awaited,
            "stuck": stuck and seat == awaited,
            "won": seat in game.winners,
        }
        for seat, player in enumerate(table.players)
    ]
