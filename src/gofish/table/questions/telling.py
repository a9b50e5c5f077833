"""What a table tells of recall. Only a verdict and a report say how anyone answered."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, cast

from gofish.engine.deck import Deck
from gofish.engine.events import AskEvent, Event
from gofish.engine.view import View
from gofish.table.catalogue import about_rules
from gofish.table.questions.asking import has_questions
from gofish.table.recall.attempts import Attempt
from gofish.table.recall.cues import cued_rules, hides_words
from gofish.table.recall.quiz import quiz_of
from gofish.table.recall.report import report
from gofish.table.state import State, TableError
from gofish.text.messages import Language, Message
from gofish.text.talk import Narrator
from gofish.wire import recall as wire
from gofish.wire.game import Candidate
from gofish.wire.table import Rules


def about_cues(state: State, rules: Rules, language: Language) -> Rules | None:
    """The `rules` again, with no word that is to be recalled."""
    if not hides_words(state.rules, state.settings):
        return None
    cued = about_rules(cued_rules(state.rules, language), state.preset, len(state.seats), language)
    # With its cues, a built-in deck would no longer be known for its game's own.
    return cued | {"title": rules["title"]} if rules["builtin_deck"] else cued


def cued_lines(narrator: Narrator, event: Event, language: Language) -> list[dict[str, Any]]:
    """Only an ask says the word, and it has a `cued` text too, for looking back."""
    rules = cued_rules(narrator.rules, language)
    cued = Narrator(rules, narrator.names, narrator.you, narrator.silent, narrator.timeouts)
    return [
        real.to_dict(language) | ({"cued": line.text} if line.kind == "ask" else {})
        if line.speaker is not None
        else line.to_dict(language)
        for real, line in zip(narrator.lines(event), cued.lines(event), strict=True)
    ]


def prompts(
    state: State, view: View, fouls: Sequence[str], language: Language
) -> dict[str, list[Candidate]] | None:
    """For each card that the seat can ask from, what to pick from. With none, the word is typed."""
    if not has_questions(state):
        return None
    quiz, recall = quiz_of(state.rules, language), state.settings["recall"]
    asked = {getattr(move, "what", "") for move in view.legal_moves}.union(fouls)
    is_typed = recall is not None and recall["by"] == "typing"
    return {
        card: [] if is_typed else quiz.candidates(card, f"{state.maker_key} {state.version}")
        for card in quiz.words
        if quiz.wanted(card) in asked
    }


def about_question(state: State, narrator: Narrator, language: Language) -> wire.Question | None:
    question = state.open_question
    if question is None or not question.put:
        return None
    line, *_ = narrator.lines(AskEvent(-1, question.seat, question.target, question.what, ()))
    said = line.to_dict(language)
    return cast(wire.Question, {"seat": question.seat, "target": question.target, "line": said})


def verdict(state: State, attempt: Attempt, language: Language) -> wire.Verdict:
    quiz = quiz_of(state.rules, language)
    told = {
        "right": attempt.right,
        "family": attempt.family,
        "line": quiz.correction(attempt).to_dict(language),
        "remark": quiz.remark(attempt),
    }
    return cast(wire.Verdict, language.worded(told))


def report_for(
    state: State,
    key: str | None,
    attempts: Sequence[Attempt],
    decks: Mapping[int, Deck],
    language: Language,
) -> wire.Report:
    """A player's own, or everyone's for the teacher: whoever made the table and has no seat.

    The teacher's leaves out the game in play, whose mistakes would show cards. `decks` are
    those of the games that are still on record.
    """
    caller = state.known(key)
    if caller.player:
        attempts = [each for each in attempts if each.player == caller.player.id]
    elif key == state.maker_key and (state.in_class or state.owner is None):
        attempts = [a for a in attempts if a.game != state.deals or state.status != "playing"]
    else:
        raise TableError("not-allowed", Message("recall-report-private"))
    by_player = defaultdict[int, list[Attempt]](list)
    for attempt in attempts:
        by_player[attempt.player].append(attempt)
    pupils = []
    for player_id, own in sorted(by_player.items()):
        player = state.player(player_id)
        pupils.append((language.say(player.called) if player else own[-1].name, own))
    played = [decks.get(game, state.rules.deck) for game in sorted({a.game for a in attempts})]
    return report(pupils, played or [state.rules.deck], language)
