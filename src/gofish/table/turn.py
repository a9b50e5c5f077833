"""What happens between two moves: waiting for pages, bots' thinking, the timer and holds.

Nothing happens until the pages have shown the last move, so that what a person is looking at is
what they can act on.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from gofish.bots.bot import honest_asks, seats_to_consult
from gofish.engine.moves import Claim, Move, Pass
from gofish.engine.view import View, team_of
from gofish.table import left_claims, stepping
from gofish.table.effects import Think
from gofish.table.presence import Page, Presence
from gofish.table.questions.waiting import Wait
from gofish.table.state import State, TableError
from gofish.table.tutorials.guiding import awaits_learner
from gofish.text.messages import Message

PAUSE_SECONDS = {"fast": 0.04, "normal": 0.8, "slow": 1.6}
_UNWATCHED_SECONDS = {"fast": 1, "normal": 3, "slow": 5}
_CHILD_PATIENCE = 3


class Clock(NamedTuple):
    kind: Literal["turn", "hold", "host", "transfer"]
    seat: int | None
    seconds: float
    ends_at: float


class Turn:
    """How far things have got since the last move. `advance` brings it up to date."""

    def __init__(self, presence: Presence, version: int, now: float, mover: int | None) -> None:
        self.version = version
        self.timer: Clock | None = None
        self.hold: Clock | None = None
        self.thinking: Think | None = None
        self.stepped = False  # a lone player has called for the bots' next move
        self.declined: set[tuple[int, str]] = set()  # seats whose bots were asked, and had no move
        self.failed: set[int] = set()  # seats for which a simpler bot must think
        self.wait = Wait(presence)  # for the answer to recall's question
        self._presence, self._began_at, self._last_mover = presence, now, mover
        self._bots_move_at: float | None = None  # None until the pages have shown this position
        self._view: View | None = None  # an onlooker's
        self._time_left: float | None = None  # on a timer that has been stopped
        self._seen = False  # by the player on turn, with their cards within reach
        self._hold_left: dict[int | None, float] = {}

    def advance(self, state: State, now: float) -> float | None:
        """Start and stop clocks, and set `thinking`. Returns when there will be more to do."""
        if question := state.open_question:
            self._stop_timer(now)
            return self.wait.ends_at(state, question, now)
        bots, is_stepping = state.bots, stepping.is_on(state)
        if self.hold and (now >= self.hold.ends_at or self.hold.seat in bots or is_stepping):
            self.release(self.hold.seat, now)
        halted = self.hold or state.paused or state.status != "playing"
        if halted or not (bots or state.chosen.get("turn_seconds")):
            self._stop_timer(now)
            return self.hold.ends_at if self.hold else None
        if is_stepping:
            self.timer = self._time_left = None
            if self.awaits_step(state):
                return None
        if self.stepped:
            self._bots_move_at = now
        if awaits_learner(state, self._presence):
            return None
        if self._bots_move_at is None:
            pages = self._pace_setters(state)
            if (until := self._wait_for(pages, state, now)) is not None:
                return until
            self._bots_move_at = now + self._pause(pages, state)
        view = self._view = self._view or state.game_in_play().view(None)
        for seat in seats_to_consult(view, self._last_mover):
            if seat in bots and (seat, bots[seat]) not in self.declined:
                self._stop_timer(now)
                if now < self._bots_move_at:
                    return self._bots_move_at
                self.thinking = self.thinking or self._think(state, seat)
                return None
        return self._keep_time(state, view, now)

    def awaits_step(self, state: State) -> bool:
        return not self.stepped and stepping.awaits_step(state)

    def has_run_out(self, state: State, now: float) -> bool:
        if self.timer and now >= self.timer.ends_at:
            self._keep_time(state, state.game_in_play().view(None), now)  # all may have gone since
        return self.timer is not None and now >= self.timer.ends_at

    def check_not_held(self, state: State, seat: int) -> None:
        state.check_not_paused()
        if self.hold and self.hold.seat not in (None, seat):
            name = state.names()[self.hold.seat or 0]
            raise TableError("held", Message("refusal-held", name=name))

    def hold_for(self, seat: int, now: float) -> None:
        seconds = self._presence.timing.hold_seconds
        left = self._hold_left.get(seat, seconds)
        if left <= 0:
            message = Message("refusal-hold-used")
            raise TableError("hold-used", message)
        self.hold = self.hold or Clock("hold", seat, seconds, now + left)

    def release(self, seat: int | None, now: float) -> None:
        if self.hold and self.hold.seat == seat:
            self._hold_left[seat], self.hold = self.hold.ends_at - now, None

    def _pace_setters(self, state: State) -> list[Page]:
        """Onlookers can't slow people who play from scripts."""
        paced, keys = [p for p in self._presence.pages if p.paced], {p.key for p in state.people}
        if seated := [page for page in paced if page.key in keys]:
            return seated
        return paced if state.followed or not keys else []

    def _wait_for(self, pages: list[Page], state: State, now: float) -> float | None:
        """Until when to wait for those that are behind. One that takes longer is left to lag."""
        patience = self._presence.timing.page_seconds
        patience *= _CHILD_PATIENCE if state.chosen.get("small_children") else 1
        deadlines = []
        for page in pages:
            deadline = max(self._began_at, page.arrived_at) + patience
            page.lagging = page.shown < self.version and (page.lagging or now >= deadline)
            if page.shown < self.version and not page.lagging:
                deadlines.append(deadline)
        return min(deadlines, default=None)

    def _pause(self, pages: list[Page], state: State) -> float:
        pace, scale = state.settings["pace"], self._presence.timing.pause_scale
        if not all(page.lagging for page in pages):
            return PAUSE_SECONDS[pace] * scale
        return _UNWATCHED_SECONDS[pace] * scale if pages or state.followed else 0

    def _think(self, state: State, seat: int) -> Think:
        game, bots = state.game_in_play(), state.bots
        team = range(team_of(seat), game.players, 2) if game.rules.teams else ()
        kind = "regular" if seat in self.failed else bots[seat]
        view = left_claims.view_for_bot(state, seat)
        return Think(state.deals, seat, kind, not bots.keys() >= set(team), view)

    def _keep_time(self, state: State, view: View, now: float) -> float | None:
        """No clock runs against someone who can't act."""
        seconds, presence = state.chosen.get("turn_seconds"), self._presence
        if not seconds or _only_claims_remain(view) or stepping.is_on(state):
            return None
        key = state.person_at(view.turn).key
        pages = [page for page in presence.pages if page.paced and page.key == key]
        until = self._wait_for(pages, state, now)
        ready = [p for p in pages if not p.covered and (p.shown >= self.version or p.lagging)]
        deserted = not any(presence.present(person.key, now) for person in state.people)
        if deserted or not presence.has_come(key):
            self.timer = self._time_left = None
            return None
        if pages and not ready:
            self._stop_timer(now)
            return until
        if ready and not self._seen:
            self._seen, self.timer, self._time_left = True, None, None
        left = seconds if self._time_left is None else self._time_left
        self.timer = self.timer or Clock("turn", view.turn, seconds, now + left)
        return self.timer.ends_at

    def _stop_timer(self, now: float) -> None:
        if self.timer:
            self._time_left, self.timer = max(self.timer.ends_at - now, 0), None


def _only_claims_remain(view: View) -> bool:
    return view.rules.teams and not any(view.hand_sizes[1 - team_of(view.turn) :: 2])


def timeout_move(view: View, rng: Random) -> Move:
    # A bluff would mislead the player's own team in their name.
    passes = [move for move in view.legal_moves if isinstance(move, Pass)]
    moves: Sequence[Move] = honest_asks(view) or passes
    if moves:
        return rng.choice(moves)
    # The hand is nothing but whole families, so this is no guess. To show no timer here instead
    # would tell the table what the hand holds.
    deck = view.rules.deck
    family = deck.family_of[view.hand[0]]
    return Claim(family, dict.fromkeys(deck.cards_of[family], view.turn))
