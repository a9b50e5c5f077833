"""The commands by which an ask is made, put to its target and answered.

A person is asked whether or not they hold the card, so that a wait tells nobody anything.
"""

from collections.abc import Mapping
from typing import Any

from gofish.engine.deck import MAX_TEXT
from gofish.engine.moves import Ask, Move
from gofish.table import seating
from gofish.table.edit import Edit
from gofish.table.presence import Presence
from gofish.table.recall.attempts import Attempt
from gofish.table.recall.cues import hides_words
from gofish.table.recall.question import Question
from gofish.table.recall.quiz import quiz_of
from gofish.table.state import State, TableError
from gofish.text.illegal import check_worded
from gofish.text.messages import Language, Message
from gofish.text.naming import printable
from gofish.wire.recall import RecallAnswer, RecallAsk, Skill


def has_questions(state: State) -> bool:
    return state.settings["recall"] is not None or state.rules.pair_with == "partner"


def is_put(state: State, presence: Presence, seat: int, move: Move) -> bool:
    """Whether that move must wait for its target to answer. Only a page of ours can."""
    if not isinstance(move, Ask) or not hides_words(state.rules, state.settings):
        return False
    target = state.players[move.target]
    can_answer = any(page.answers and page.key == target.key for page in presence.pages)
    is_fair = move in state.game_in_play().view(seat).legal_moves
    return can_answer and is_fair and move.target not in state.bots


def make(edit: Edit, seat: int, move: Ask, meta: Mapping[str, Any]) -> None:
    state = edit.state
    put = is_put(state, edit.presence, seat, move)
    state.question = Question(state.version, seat, move.target, move.what, dict(meta), put)


def check_none_open(state: State) -> None:
    if question := state.open_question:
        raise TableError("held", Message("recall-waiting", name=state.names()[question.target]))


def made_already(state: State, key: str | None, version: int, skill: Skill) -> Attempt | None:
    which = state.seated(key)[1].id, version, skill
    return next((a for a in state.attempts if (a.player, a.version, a.skill) == which), None)


def ask(edit: Edit, body: RecallAsk, language: Language, meta: Mapping[str, Any]) -> Attempt:
    """Right or wrong, the ask is for what the card calls for."""
    state, card = edit.state, body["family"]
    (seat, person), game = state.seated(edit.key), state.game_in_play()
    if not has_questions(state):
        raise TableError("no-recall", "This table has no recall. Send the ask as a move.")
    _check_version(state, body["version"])
    check_none_open(state)
    quiz = quiz_of(state.rules, language)
    if card not in quiz.words:
        raise TableError("bad-request", "The family isn't in this table's deck.")
    check_worded(game, move := Ask(body["target"], quiz.wanted(card)), seat)
    seating.end_stand_in(state, person)
    make(edit, seat, move, meta)
    given = printable(" ".join((body["word"] or "").split()))[:MAX_TEXT] or None
    right = given is not None and quiz.is_right(given, card, state.settings["recall"])
    return _note(edit, "ask", card, right, given, language)


def answer(edit: Edit, body: RecallAnswer, language: Language) -> Attempt:
    """Right or wrong, the cards then move by the rules."""
    state, tapped = edit.state, body["family"]
    seat, question = state.seated(edit.key)[0], state.open_question
    _check_version(state, body["version"])
    if question is None or not question.put or question.target != seat:
        raise TableError("not-asked", Message("recall-not-asked"))
    quiz, family_of = quiz_of(state.rules, language), state.rules.deck.family_of
    held = {family_of[card] for card in state.game_in_play().view(seat).hand if card in family_of}
    if tapped is None:
        right, given = question.what not in held, None
    elif tapped in held:
        right, given = quiz.cues[tapped] == quiz.cues[question.what], quiz.words[tapped]
    else:
        raise TableError("bad-request", "The family isn't in your hand.")
    state.question = question._replace(put=False)
    return _note(edit, "answer", question.what, right, given, language)


def _check_version(state: State, version: int) -> None:
    if version != state.version:
        raise TableError("old-version", Message("refusal-moved-on"))


def _note(
    edit: Edit, skill: Skill, card: str, right: bool, given: str | None, language: Language
) -> Attempt:
    state, person = edit.state, edit.own_seat(None)
    quiz = quiz_of(state.rules, language)
    family, is_sum = quiz.wanted(card), state.rules.deck.partners_make is not None
    attempt = Attempt(
        player=person.id,
        name=person.name,
        game=state.deals,
        version=state.version,
        skill=skill,
        family=family,
        word=quiz.words[family],
        cue=quiz.cues[card],
        right=right,
        given=None if right else given,
        kind="word" if not quiz.of_partners else "sum" if is_sum else "pair",
    )
    others = (a for a in state.attempts if a.player != person.id and state.player(a.player))
    state.attempts = (*others, attempt)
    return attempt
