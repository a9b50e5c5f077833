"""From each pupil's attempts to the report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias, cast

from gofish.engine.deck import MAX_TEXT, Deck
from gofish.table.recall.attempts import Attempt
from gofish.text.cards import builtin_name, deck_in
from gofish.text.messages import ENGLISH, Language, Message
from gofish.wire import game as game_wire
from gofish.wire.recall import Figures, PupilFigures, Report, WordFigures

# One pupil's attempts at one word, in order.
Run: TypeAlias = list[Attempt]

MOST_HARDEST = 13
FEWEST_HARDEST = 6  # a smaller deck makes a poor game, so easier words fill it up


def report(
    pupils: Iterable[tuple[str, Sequence[Attempt]]], deck: Deck, language: Language = ENGLISH
) -> Report:
    """Each pupil is a name and their attempts, earliest first. Pupils keep their order.

    The attempts of a game in play can show what a pupil holds, so show those to no other player.
    """
    runs_of = [(name, _runs(attempts)) for name, attempts in pupils]
    every = [run for _, runs in runs_of for run in runs]
    by_pupil: list[PupilFigures] = [
        {"name": name, **_figures(runs), "words": _by_word(runs)} for name, runs in runs_of
    ]
    hardest = _hardest(every, deck, language)
    return {
        "title": deck_in(deck, language).name,
        **_figures(every),
        "pupils": by_pupil,
        "words": _by_word(every),
        "hardest": cast(game_wire.Deck, hardest.to_dict()) if hardest else None,
    }


def _runs(attempts: Sequence[Attempt]) -> list[Run]:
    runs = defaultdict[tuple[str, str], Run](list)
    for attempt in attempts:
        runs[attempt.word, attempt.cue].append(attempt)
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
        alike[run[0].word, run[0].cue].append(run)
    words: list[WordFigures] = []
    for (word, cue), its in sorted(alike.items()):
        wrong = Counter((each.skill, each.given) for run in its for each in run if not each.right)
        words.append(
            {
                "word": word,
                "cue": cue,
                **_figures(its),
                "mistakes": [
                    {"skill": skill, "given": given, "count": count}
                    for (skill, given), count in wrong.most_common()
                ],
            }
        )
    return sorted(words, key=_ease)


def _hardest(runs: Sequence[Run], deck: Deck, language: Language) -> Deck | None:
    """A table may have played other decks, whose families had the same ids."""
    is_translated = builtin_name(deck) is not None
    figures = {}
    for family in deck.families:
        its = [run for run in runs if run[0].family == family.id]
        figures[family.id] = _figures([r for r in its if is_translated or r[0].word == family.name])
    missed = sum(each["right"] < each["tries"] for each in figures.values())
    if not missed:
        return None
    count = min(max(missed, FEWEST_HARDEST), MOST_HARDEST)
    kept: set[str] = set()
    for each in sorted(figures, key=lambda family: _ease(figures[family])):
        if len(kept) < count:
            kept |= {each, deck.partner_of.get(each, each)}
    said = deck_in(deck, language)
    name = language.say(Message("recall-hardest-deck", deck=said.name))[:MAX_TEXT]
    families = tuple(family for family in said.families if family.id in kept)
    return replace(said, id="custom", name=name, families=families)
