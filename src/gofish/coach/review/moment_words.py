"""The words for a moment that mattered."""

from collections.abc import Iterator

from gofish.coach.reasons import Chance
from gofish.coach.review.model import Moment, MomentKind
from gofish.coach.review.moments import Decision
from gofish.coach.review.verdicts import move_title
from gofish.coach.wording import Voice, percent
from gofish.engine.moves import Ask, Claim
from gofish.text.messages import Message, sentences


def moment(voice: Voice, kind: MomentKind, decision: Decision, last_move: int) -> Moment:
    parts = (
        _played(voice, decision),
        _experts(voice, kind, decision),
        _chances(kind, decision, last_move),
    )
    return Moment(
        kind=kind,
        seat=decision.seat,
        step=decision.step,
        move=decision.move,
        expert_move=decision.experts_move,
        chance=round(decision.chance, 3),
        expert_chance=round(decision.experts_chance, 3),
        later_chance=round(decision.later[1], 3) if decision.later else None,
        title=Message(f"moment-title-{kind}"),
        lines=tuple(sentences(list(part)) for part in parts),
    )


def _played(voice: Voice, decision: Decision) -> Iterator[str]:
    yield Message("moment-played", title=move_title(voice, decision.seat, decision.move))
    yield from _outcome(voice, decision)
    for book in decision.books:
        yield Message("moment-book", book=voice.narrator.book(book)[0])


def _outcome(voice: Voice, decision: Decision) -> Iterator[str]:
    move, odds, result = decision.move, decision.odds, decision.result
    if odds is None:
        return
    if isinstance(move, Claim):
        yield Message("moment-claim-chance", chance=percent(odds))
    elif result != "foul":
        assert isinstance(move, Ask)
        yield voice.say(Chance(move.target, move.what, odds))
    if 0 < odds < 1 or result in ("fished", "drew-book", "foul"):
        yield Message(f"moment-result-{result}")


def _experts(voice: Voice, kind: MomentKind, decision: Decision) -> Iterator[str]:
    move = decision.experts_move
    if move is None:
        yield Message("moment-expert-wait")
    elif move == decision.move:
        yield Message("moment-expert-same")
    elif isinstance(move, Ask):
        target, what = voice.whom(move.target), voice.wanted(move.what)
        yield Message("moment-expert-ask", target=target, what=what)
    elif isinstance(move, Claim):
        holdings = voice.narrator.holdings(move.holders, past=True)
        yield Message("moment-expert-claim", all=voice.the(move.family), holdings=holdings)
    else:
        yield Message("moment-expert-pass", target=voice.whom(move.target))
    if kind == "mistake":
        yield from map(voice.say, decision.why_expert)


def _chances(kind: MomentKind, decision: Decision, last_move: int) -> Iterator[str]:
    chance, experts = percent(decision.chance), percent(decision.experts_chance)
    if kind == "good-choice":
        yield Message("moment-next-best", chance=chance, other=percent(decision.next_best_chance))
    elif decision.move == decision.experts_move:
        yield Message("moment-chance", chance=chance)
    elif chance == experts:
        yield Message("moment-either-way", chance=chance)
    elif kind == "mistake":
        yield Message("moment-chances", chance=chance, other=experts)
    else:
        yield Message("moment-too-close", chance=chance, other=experts)
    if decision.later and kind in ("good-luck", "bad-luck"):
        step, later = decision.later
        if step > last_move:
            result = "win" if later == 1 else "tie" if later else "loss"
            yield Message("moment-luck-end", result=result)
        elif step == decision.step + 1:
            yield Message("moment-luck-at-once", chance=percent(later))
        else:
            yield Message("moment-luck-later", move=step, chance=percent(later))
