"""The words for a review's findings and its summary of each player."""

from gofish.coach.reasons import SureClaim
from gofish.coach.review.findings import Case
from gofish.coach.review.model import Finding
from gofish.coach.wording import Voice
from gofish.engine.moves import Ask, Move, Pass
from gofish.engine.view import team_of
from gofish.text.messages import Message, sentences

_MOVES_LISTED = 3


def move_title(voice: Voice, seat: int, move: Move) -> str:
    player = voice.whom(seat)
    if isinstance(move, Ask):
        target, what = voice.whom(move.target), voice.wanted(move.what)
        return Message("review-title-ask", player=player, target=target, what=what)
    if isinstance(move, Pass):
        return Message("review-title-pass", player=player, target=voice.whom(move.target))
    return Message("review-title-claim", player=player, all=voice.the(move.family))


def summary(voice: Voice, seat: int, asks: int, hits: int, expected: float | None) -> str:
    player = voice.whom(seat)
    if not asks:
        return Message("review-no-asks", player=player)
    made = Message("review-hits", player=player, hits=hits, asks=asks)
    if expected is None:
        return made
    return sentences([made, Message("review-expected-hits", player=player, expected=expected)])


def finding(voice: Voice, case: Case, finished: bool) -> Finding:
    if case.kind == "deducible-claim":
        title = Message("review-claim-title", all=voice.the(case.family))
        opening, closing = _claim_opening(voice, case), _claim_outcome(voice, case, finished)
    else:
        assert case.target is not None
        player, target = voice.whom(case.seat), voice.whom(case.target)
        what = voice.wanted(case.what)
        if case.kind == "sure-hit-passed":
            title = Message("review-passed-title", what=what)
            opening = _hit_opening(player, target, what, case.passed)
            closing = _hit_outcome(voice, case, finished)
        else:
            title = Message("review-hopeless-title", what=what)
            opening = Message("review-hopeless", player=player, target=target, what=what)
            teams = voice.rules.teams
            closing = Message("review-hopeless-signal" if teams else "review-hopeless-bluff")
    text = sentences((opening, *map(voice.say, case.reasons), closing))
    return Finding(
        case.kind,
        case.seat,
        case.step,
        case.what,
        case.target,
        case.outcome,
        case.closed,
        case.mistake,
        title,
        text,
    )


def _hit_opening(player: str, target: str, what: str, moves: list[int]) -> str:
    if len(moves) <= _MOVES_LISTED:
        return Message("review-passed", player=player, target=target, what=what, moves=moves)
    return Message(
        "review-passed-often",
        player=player,
        target=target,
        what=what,
        count=len(moves),
        first=moves[0],
        last=moves[-1],
    )


def _hit_outcome(voice: Voice, case: Case, finished: bool) -> str:
    if case.outcome == "taken":
        return Message("review-passed-taken", player=voice.whom(case.seat), move=case.closed)
    if case.outcome == "left":
        return Message("review-passed-left", finished=finished)
    if case.mistake:
        assert case.scored is not None
        seat, move = case.scored
        return Message("review-passed-mistake", pair=voice.pair, player=voice.whom(seat), move=move)
    return Message("review-passed-lost", move=case.closed)


def _claim_opening(voice: Voice, case: Case) -> str:
    if case.reasons:
        return voice.say(SureClaim(case.seat, case.family))
    return Message("review-claim-held", player=voice.whom(case.seat), all=voice.the(case.family))


def _claim_outcome(voice: Voice, case: Case, finished: bool) -> str:
    family = voice.the(case.family)
    if case.outcome == "left":
        return Message("review-claim-left", all=family, finished=finished)
    assert case.closed_by is not None
    player, move = voice.whom(case.closed_by), case.closed
    if case.outcome == "lost":
        return Message("review-claim-lost", player=player, all=family, move=move)
    if case.outcome == "gift":
        team = team_of(case.seat)
        return Message("review-claim-gift", player=player, all=family, move=move, team=team)
    if move == case.step:
        return Message("review-claim-at-once", player=player, all=family)
    return Message("review-claim-later", player=player, all=family, move=move)
