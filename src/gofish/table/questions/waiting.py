"""How long a question waits for its answer. One that lapses is played, and counts for nothing."""

from gofish.table import stepping
from gofish.table.presence import Presence
from gofish.table.recall.question import Question
from gofish.table.state import State

ANSWER_SECONDS = 45


def seconds_to_answer(state: State) -> float:
    return _timer_seconds(state) or ANSWER_SECONDS


def _timer_seconds(state: State) -> float | None:
    return None if stepping.is_on(state) else state.settings["turn_seconds"]


class Wait:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._put_at: float | None = None
        self._seen_at: float | None = None

    def ends_at(self, state: State, question: Question, now: float) -> float | None:
        """None while it keeps nobody waiting, so that a lone learner has all the time they need."""
        presence, target = self._presence, state.players[question.target]
        if not question.put or question.target in state.bots:
            return None if state.paused else now
        others = (each for each in state.people if each.device != target.device)
        is_awaited = any(presence.present(each.key, now) for each in others)
        pages = [page for page in presence.pages if page.answers and page.key == target.key]
        if state.paused or not (is_awaited or (_timer_seconds(state) and pages)):
            self._put_at = self._seen_at = None
            return None
        self._put_at = now if self._put_at is None else self._put_at
        if not pages:
            left_at = (
                self._put_at
                if presence.online(target.key)
                else presence.last_seen([target.key], now)
            )
            return left_at + presence.timing.player_away_seconds
        if self._seen_at is None and any(p.shown >= state.version and not p.covered for p in pages):
            self._seen_at = now
        latest = self._put_at + presence.timing.page_seconds
        began_at = latest if self._seen_at is None else min(self._seen_at, latest)
        return began_at + seconds_to_answer(state)
