"""From each pupil's attempts to the report."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias, cast

from gofish.engine.deck import MAX_TEXT, Deck
from gofish.table.recall.attempts import Attempt
from gofish.text.cards import builtin_name, deck_in
from gofish.text.messages import ENGLISH, Language, Message
from gofish.text.naming import look_of
from gofish.wire import game as game_wire
from gofish.wire.recall import Figures, Mistake, PupilFigures, Report, WordFigures

# One pupil's attempts at one word, in order.
Run: TypeAlias = list[Attempt]

MOST_HARDEST = 13
FEWEST_HARDEST = 6  # a smaller deck makes a poor game, so easier words fill it up
_MOST_NAMED = 3  # decks in a title
_PHOTO_NUMBER = re.compile(r"#\d+")
_SIGNS = {"pair": "–", "sum": "+"}


def report(
    pupils: Iterable[tuple[str, Sequence[Attempt]]],
    decks: Iterable[Deck],
    language: Language = ENGLISH,
) -> Report:
    """Each pupil is a name and their attempts, earliest first. Pupils keep their order.

    The `decks` are those that they were made with, earliest first.
    The attempts of a game in play can show what a pupil holds, so show those to no other player.
    """
    runs_of = [(name, _runs(attempts)) for name, attempts in pupils]
    every = [run for _, runs in runs_of for run in runs]
    by_pupil: list[PupilFigures] = [
        {"name": name, **_figures(runs), "words": _by_word(runs)} for name, runs in runs_of
    ]
    played = list(dict.fromkeys(decks))
    hardest = _hardest(every, played, language)
    return {
        "title": _title(played, language),
        "of_pairs": bool(every) and all(run[0].kind != "word" for run in every),
        **_figures(every),
        "pupils": by_pupil,
        "words": _by_word(every),
        "hardest": cast(game_wire.Deck, hardest.to_dict()) if hardest else None,
    }


def _title(decks: Sequence[Deck], language: Language) -> str:
    names = list(dict.fromkeys(deck_in(deck, language).name for deck in decks))
    if len(names) > _MOST_NAMED:
        return language.say(Message("recall-several-decks"))
    return language.say(Message("recall-decks", decks=names)) if names else ""


def _written(attempt: Attempt, answer: str) -> str:
    """A partner means nothing alone, so it comes after the card that it was for: 4 + 6."""
    return answer if attempt.kind == "word" else f"{attempt.cue} {_SIGNS[attempt.kind]} {answer}"


def _row_of(attempt: Attempt) -> tuple[str, str]:
    """The word and its cue. A photo's number is no cue, and differs from deck to deck."""
    has_cue = attempt.kind == "word" and not _PHOTO_NUMBER.fullmatch(attempt.cue)
    return _written(attempt, attempt.word), attempt.cue if has_cue else ""


def _runs(attempts: Sequence[Attempt]) -> list[Run]:
    runs = defaultdict[tuple[str, str], Run](list)
    for attempt in attempts:
        runs[_row_of(attempt)].append(attempt)
    return list(runs.values())


def _figures(runs: Sequence[Run]) -> Figures:
    return {
        "tries": sum(map(len, runs)),
        "right": sum(attempt.right for run in runs for attempt in run),
        "met": len(runs),
        "right_first": sum(run[0].right for run in runs),
    }


def _ease(figures: Figures) -> float:
    """The share that was right, drawn towards a half so that one slip doesn't head the list."""
    missed = figures["right"] < figures["tries"]
    return (figures["right"] + 1) / (figures["tries"] + 2) + (not missed)


def _by_word(runs: Sequence[Run]) -> list[WordFigures]:
    alike = defaultdict[tuple[str, str], list[Run]](list)
    for run in runs:
        alike[_row_of(run[0])].append(run)
    words: list[WordFigures] = [
        {"word": word, "cue": cue, **_figures(its), "mistakes": _mistakes(its)}
        for (word, cue), its in sorted(alike.items())
    ]
    return sorted(words, key=_ease)


def _mistakes(runs: Sequence[Run]) -> list[Mistake]:
    """A wrong word is one mistake, whether it was picked, tapped or typed, and in any capitals."""
    found: dict[tuple[str | None, str], Mistake] = {}
    for each in (attempt for run in runs for attempt in run if not attempt.right):
        given = each.given and _written(each, each.given)
        skill = None if given else each.skill
        first: Mistake = {"skill": skill, "given": given, "count": 0}
        found.setdefault((skill, look_of(given or "")), first)["count"] += 1
    return sorted(found.values(), key=lambda mistake: -mistake["count"])


def _hardest(runs: Sequence[Run], decks: Sequence[Deck], language: Language) -> Deck | None:
    """It is cut from the deck that has the hardest word, or of several, the most missed words."""
    scored = [(deck, _by_family(runs, deck, language)) for deck in decks]
    missed_in = [
        (deck, figures, missed) for deck, figures in scored if (missed := _missed(figures))
    ]
    if not missed_in:
        return None
    deck, figures, missed = min(missed_in, key=lambda each: (min(each[2]), -len(each[2])))
    count = min(max(len(missed), FEWEST_HARDEST), MOST_HARDEST)
    kept: set[str] = set()
    for each in sorted(figures, key=lambda family: _ease(figures[family])):
        if len(kept) < count:
            kept |= {each, deck.partner_of.get(each, each)}
    said = deck_in(deck, language)
    families = tuple(family for family in said.families if family.id in kept)
    return replace(said, id="custom", name=_hardest_name(said, language), families=families)


def _by_family(runs: Sequence[Run], deck: Deck, language: Language) -> dict[str, Figures]:
    """Decks share ids, so the word decides. Only a built-in deck's differ from pupil to pupil."""
    named = {family.name: family.id for family in deck_in(deck, language).families}
    is_translated = builtin_name(deck) is not None
    its: dict[str, list[Run]] = {family.id: [] for family in deck.families}
    for run in runs:
        is_known = is_translated and run[0].family in its
        if family := run[0].family if is_known else named.get(run[0].word):
            its[family].append(run)
    return {family: _figures(each) for family, each in its.items()}


def _missed(figures: dict[str, Figures]) -> list[float]:
    """The ease of each word that was missed."""
    return [_ease(each) for each in figures.values() if each["right"] < each["tries"]]


def _hardest_name(deck: Deck, language: Language) -> str:
    """The hardest of the hardest keeps its name."""

    def called(name: str) -> str:
        if deck.partner_of:
            return language.say(Message("recall-hardest-pairs", deck=name))
        return language.say(Message("recall-hardest-deck", deck=name))

    return called(deck.name.removesuffix(called("")))[:MAX_TEXT]
