"""Practising with bots: stepping through their moves, checks, and what partners leave or signal."""

from collections.abc import Callable
from itertools import count

from gofish.engine.errors import GoFishError
from gofish.engine.view import View, team_of
from gofish.terminal.screen import Screen
from gofish.terminal.seen import SeenTable
from gofish.text.cards import family_name
from gofish.text.keywords import after, keyword
from gofish.text.lexicon import split_words
from gofish.text.lexicons import player_lexicon
from gofish.text.messages import Message, sentences
from gofish.text.parse import MAX_TYPED
from gofish.text.parse_claim import read_claim
from gofish.wire.answers import Check


def await_step(table: SeenTable, view: View, screen: Screen, ask: Callable[[str], str]) -> str:
    """Until the player calls for the bots' next move, or types a claim, which is returned."""
    parts = [table.narrator(view.seat).turn(view).text, Message("step-prompt")]
    parts += [Message("step-prompt-check")] * table.offers_checks
    parts += [Message("step-prompt-claim")] * bool(view.claimable)
    prompt, numbers = sentences([*parts, *left_to_claim(table, view)]), count()
    try:
        while words := split_words(typed := ask(prompt)):
            if view.claimable and after("claim", words, table.language) is not None:
                return typed
            if not keyword(words, ["check"], table.language):
                screen.tell(Message("engine-not-your-turn"))
            elif check := table.pose_check(next(numbers)):
                screen.tell(*_marked(table, check, screen, ask))
            else:
                screen.tell(Message("check-none"))
        table.step()
    except GoFishError as error:
        screen.tell(error.message)
    return ""


def _marked(table: SeenTable, check: Check, screen: Screen, ask: Callable[[str], str]) -> list[str]:
    """With no answer, the player is just told."""
    names = [table.names[seat] for seat in check["choices"]]
    prompt = Message("check-choices", question=check["question"], names=names)
    while words := split_words(ask(prompt)[:MAX_TYPED]):
        if len(seats := player_lexicon(table.names, table.language).find(words).meanings) == 1:
            verdict = Message("check-right" if seats[0] == check["holder"] else "check-wrong")
            return [sentences([verdict, check["answer"]]), *check["because"]]
        screen.tell(Message("check-type-a-name"))
    return [check["answer"], *check["because"]]


def left_to_claim(table: SeenTable, view: View) -> list[str]:
    """A reminder of the claims that partners have left, if this seat could make them now."""
    families = [family_name(view.rules.deck, family) for family in _left(table, view)]
    return [Message("left-claim-prompt", families=families)] if families else []


def family_called_for(typed: str, table: SeenTable, view: View) -> str | None:
    """The claim that the line asks a partner to make, if that is what it does."""
    words, left = after("partner", split_words(typed), table.language), _left(table, view)
    if words is None or not left:
        return None
    named = read_claim(words, view, table.names, table.language).family if words else None
    if named is None and len(left) > 1:
        example = family_name(view.rules.deck, left[0])
        raise GoFishError("which-claim", Message("left-claim-which", family=example))
    return named or left[0]


def _left(table: SeenTable, view: View) -> list[str]:
    ours = (each for each in table.left_claims if team_of(each["seat"]) == team_of(view.seat or 0))
    return [each["family"] for each in ours if each["family"] in view.claimable]
