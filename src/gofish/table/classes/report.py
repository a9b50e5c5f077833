"""The attempts made at all of a class's tables, gathered by pupil."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gofish.engine.deck import Deck
from gofish.table.classes.state import ClassState
from gofish.table.recall.attempts import Attempt
from gofish.table.recall.report import report
from gofish.table.table import Table
from gofish.text.lexicon import fold
from gofish.text.messages import ENGLISH, Language, Message
from gofish.wire.recall import Report


class Made(NamedTuple):
    time: float
    table: int
    attempt: Attempt


def games_in_play(tables: Mapping[int, Table]) -> dict[int, int]:
    """By table. Their attempts would show what pupils hold, so they wait for the end."""
    return {n: each.state.deals for n, each in tables.items() if each.state.status == "playing"}


def class_report(
    state: ClassState,
    attempts: Iterable[Made],
    decks: Mapping[int, Mapping[int, Deck]],
    in_play: Mapping[int, int],
    lesson: int | None = None,
    language: Language = ENGLISH,
) -> Report:
    """The attempts come earliest first. With no `lesson`, those of every lesson count.

    `decks` has what was dealt, by table and by game, since the class's may have changed since.
    """
    bounds = [-math.inf, *state.began[1:], math.inf]
    since, until = (-math.inf, math.inf) if lesson is None else bounds[lesson - 1 : lesson + 1]
    made_by: dict[int, list[Attempt]] = {pupil.id: [] for pupil in state.everyone}
    played: dict[tuple[int, int], Deck] = {}
    for time, table, attempt in attempts:
        if since <= time < until and attempt.game != in_play.get(table):
            made_by[attempt.player].append(attempt)
            dealt = decks.get(table, {}).get(attempt.game, state.game.rules.deck)
            played[table, attempt.game] = dealt
    listed = [pupil for pupil in state.everyone if made_by[pupil.id] or not pupil.removed]
    listed.sort(key=lambda pupil: fold(pupil.name))
    made = report([(each.name, made_by[each.id]) for each in listed], played.values(), language)
    if state.title and played:
        title: str = Message("class-report-title", title=state.title, deck=made["title"])
    else:
        title = made["title"] or state.title or Message("class-report")
    made["title"] = language.say(title)
    return made
