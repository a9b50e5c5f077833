"""A puzzle as people are shown it. Its text is messages, so it can be said in any language."""

from collections.abc import Sequence
from typing import cast

from gofish.coach.puzzles.explaining import Explainer
from gofish.coach.puzzles.puzzle import Puzzle
from gofish.coach.puzzles.shown import Shown
from gofish.coach.wording import Voice
from gofish.engine.events import AskEvent
from gofish.engine.rules import Rules
from gofish.engine.view import team_of
from gofish.text.cards import worded_deck
from gofish.text.messages import Message, sentences
from gofish.text.naming import BOT_NAMES, bot_name
from gofish.wire import puzzles as wire
from gofish.wire.game import Deck


def worded(puzzle: Puzzle, level: int | None, names: Sequence[str] | None = None) -> wire.Puzzle:
    shown, view, rules = puzzle.shown, puzzle.shown.view, puzzle.shown.view.rules
    names = names or _names(shown)
    voice = Voice(rules, names, shown.seat)
    explainer = Explainer(puzzle, voice)
    return {
        "kind": puzzle.kind,
        "level": level,
        "question": _question(puzzle, voice),
        "game": Message("game-literature" if rules.teams else "page-name"),
        "rules": _rules(rules),
        "deck": cast(Deck, worded_deck(rules.deck).to_dict()),
        "family": puzzle.family,
        "seat": shown.seat,
        "players": [
            {"name": name, "team": team_of(seat) if rules.teams else None, "cards": cards}
            for seat, (name, cards) in enumerate(zip(names, view.hand_sizes, strict=True))
        ],
        "hand": [card for card in view.hand if card in shown.cards],
        "pond": view.pond_size if rules.pond else None,
        "left": list(shown.families_left or ()),
        "about_clues": _about_clues(shown, voice),
        "clues": _clues(shown, voice),
        "choices": [
            {"seat": at[0], "what": at[1], "right": at in puzzle.right, **explainer.choice(at)}
            for at in puzzle.choices
        ],
        "solution": explainer.solution(),
    }


def _names(shown: Shown) -> list[str]:
    names = [bot_name(name) for name in BOT_NAMES[: len(shown.others)]]
    names.insert(shown.seat, Message("nameless"))
    return names


def _question(puzzle: Puzzle, voice: Voice) -> str:
    if puzzle.kind == "hit" or puzzle.family is None:
        return Message("puzzle-hit")
    if puzzle.kind == "who":
        return Message("puzzle-who", held=voice.at_least(puzzle.family, 1))
    return Message("puzzle-claim", all=voice.the(puzzle.family))


def _rules(rules: Rules) -> list[str]:
    """Those that the reasons rest on."""
    if not rules.teams:
        return [Message(f"puzzle-rule-{name}") for name in ("hold", "hand-over", "book")]
    asking = Message("puzzle-rule-bluff" if rules.ask_own else "puzzle-rule-lack")
    return [Message("puzzle-rule-dealt"), Message("puzzle-rule-hold-card"), asking]


def _about_clues(shown: Shown, voice: Voice) -> str:
    if not shown.view.rules.teams:
        return Message("puzzle-latest-play")
    if not shown.asks:
        return Message("puzzle-no-clues")
    return Message("puzzle-some-asks", families=[voice.the(each) for each in shown.families])


def _clues(shown: Shown, voice: Voice) -> list[wire.PuzzleClue]:
    outcomes: list[list[str]] = []
    for event in shown.view.events:
        said = [line.text for line in voice.narrator.lines(event)]
        if isinstance(event, AskEvent):
            outcomes.append(said[1:])
        else:
            outcomes[-1] += said
    return [
        {
            "what": ask.what,
            "text": Message(
                "puzzle-ask",
                player=voice.whom(ask.seat),
                target=voice.whom(ask.target),
                what=voice.wanted(ask.what),
            ),
            "got": len(ask.cards),
            "outcome": sentences(outcome),
        }
        for ask, outcome in zip(shown.asks, outcomes, strict=True)
    ]
