"""The table itself. Each command is given the time, and yields the effects to carry out.

Carry out each effect before taking the next, and run one command at a time. A change is made only
after its `Store`, so a front end that can't store it just stops there, and nothing has changed.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from random import Random, SystemRandom
from typing import Any, Concatenate, ParamSpec, TypeVar

from gofish.bots import make_bot
from gofish.bots.faults import fault, no_move
from gofish.engine.errors import GoFishError, IllegalMove
from gofish.engine.game import Game
from gofish.engine.moves import Ask, Claim, Move, move_from_dict
from gofish.engine.record import NO_META, PlayedMove
from gofish.table import chores, dealing, left_claims, seating, stepping, transfers
from gofish.table.catalogue import GUEST_BOT, USUAL_BOT
from gofish.table.edit import Edit
from gofish.table.effects import Effects, Log, Store, StoreMove, Tell, Think, WakeAt
from gofish.table.presence import Page, Presence, Timing
from gofish.table.questions import asking
from gofish.table.questions.telling import verdict
from gofish.table.reactions import Reactions
from gofish.table.state import Player, State, TableError
from gofish.table.stored import SavedGame, from_data
from gofish.table.telling import Teller
from gofish.table.turn import Turn, timeout_move
from gofish.table.tutorials.guiding import check_scripted, scripted_move
from gofish.text.illegal import check_worded
from gofish.text.messages import ENGLISH, Language, Message
from gofish.wire.answers import About, Farewell
from gofish.wire.recall import RecallAnswer, RecallAsk, Verdict
from gofish.wire.requests import Moving
from gofish.wire.table import Faraway, Invitation

P = ParamSpec("P")
T = TypeVar("T")

_RETRY_SECONDS = 2
_PAGES_PER_KEY = 6


class Table:
    def __init__(
        self, state: State, timing: Timing, now: float, code: str = "", rng: Random | None = None
    ) -> None:
        self.state, self.code = state, code
        self.invitation: Invitation | None = None
        self.faraway: Faraway | None = None
        self.calendar: Callable[[], str] | None = None  # gives the date, for records
        self.presence = Presence(timing, now)
        self._rng = rng or SystemRandom()
        self._move_ids: dict[tuple[int, str], int] = {}  # (seat, id): the version that it made
        self._timeouts: set[int] = set()
        self._reactions = Reactions()
        self._untold = False  # whether anything but the game has changed since pages were told
        self._told: tuple[object, ...] = ()  # what they last heard of that changes by itself
        self._has_chores = True  # if not, only a change, an arrival or a departure brings any
        self._wake_at: float | None = None
        self._retry_at: float | None = None  # set while what falls due can't be stored
        self._turn = Turn(self.presence, state.version, now, None)
        self.teller = Teller(state, self.presence, self._timeouts)
        state.score_game()

    @classmethod
    def restored(
        cls, data: dict[str, Any], saved: SavedGame | None, timing: Timing, now: float, code: str
    ) -> "Table":
        """From its stored state, and the game of its latest deal."""
        if data["dealt"] and saved is None:
            raise LookupError("its deal is missing")
        state = from_data(data)
        state.game = saved and Game.from_json(saved.deal)
        table = cls(state, timing, now, code)
        if saved:
            table.replay(now, saved.played_moves())
        return table

    def replay(self, now: float, moves: Iterable[tuple[PlayedMove, str | None]]) -> None:
        """Play moves that are already stored, each with the id that its player gave it."""
        game = self.state.game_in_play()
        for (seat, move, meta), move_id in moves:
            if meta.get("timeout"):
                self._timeouts.add(len(game.view(None).events))
            game.play(move, seat, meta=meta)
            if move_id is not None:
                self._move_ids[seat, move_id] = self.state.version
            self._turn = Turn(self.presence, self.state.version, now, seat)
        self.state.score_game()
        self._untold |= game.over or bool(self.state.left_claims)

    def about(self, now: float, key: str | None, language: Language = ENGLISH) -> About:
        table = self.teller.about_table(self.code, self.invitation, self.faraway)
        return self.teller.about(table, self.state.caller(key), now, language)

    def hear(self, now: float, key: str) -> bool:
        """Note a call. If they were away, it returns True, and the table should be woken."""
        was_away = not self.presence.present(key, now)
        self.presence.hear(key, now)
        return was_away

    def edit(
        self,
        now: float,
        key: str | None,
        command: Callable[Concatenate[Edit, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Effects[T]:
        """Run a command of `seating`, `dealing`, `transfers` or `setups` for the key's holder."""
        if self.state.lead:
            raise TableError("not-allowed", Message("refusal-class-teacher-only"))
        answer = yield from self._change(now, key, command, *args, **kwargs)
        yield from self._go_on(now)
        return answer

    def direct(self, now: float, command: Callable[[Edit, T], None], orders: T) -> Effects[None]:
        """Run a command of the class that leads the table, where nobody else may edit."""
        yield from self._change(now, None, command, orders)
        yield from self._go_on(now)

    def move(self, now: float, key: str | None, moving: Moving) -> Effects[int]:
        """Returns the version after the move. An id that is sent again plays nothing."""
        (seat, person), move_id = self.state.seated(key), str(moving["id"])
        if (seat, move_id) not in self._move_ids:
            game = self.state.game_in_play()
            if moving["version"] != self.state.version:
                raise TableError("old-version", Message("refusal-moved-on"))
            self._turn.check_not_held(self.state, seat)
            asking.check_none_open(self.state)
            check_worded(game, move := move_from_dict(moving["move"]), seat)
            check_scripted(self.state, seat, move)
            if person.stand_in:
                yield from self._change(now, key, seating.play_again, seat)
            meta = self._meta_of(seat, person)
            yield from self._play(now, PlayedMove(seat, move, meta), move_id)
        return self._move_ids[seat, move_id]

    def recall(
        self, now: float, key: str | None, body: RecallAsk | RecallAnswer, language: Language
    ) -> Effects[Verdict]:
        """Judge the word for an ask, or the answer to one. Sent again, it is judged only once."""
        (seat, person), is_ask = self.state.seated(key), "word" in body
        attempt = asking.made_already(
            self.state, key, body["version"], "ask" if is_ask else "answer"
        )
        if attempt is None:
            self._turn.check_not_held(self.state, seat)
            command, *args = (
                (asking.ask, self._meta_of(seat, person)) if is_ask else (asking.answer,)
            )
            attempt = yield from self._change(now, key, command, body, language, *args)
        yield from self._play_question(now)
        yield from self._go_on(now)
        return verdict(self.state, attempt, language)

    def hold(self, now: float, key: str | None) -> Effects[None]:
        """Stop play for a while, to make a claim."""
        seat, _ = self.state.seated(key)
        if not self.state.game_in_play().view(seat).claimable:
            raise IllegalMove("cannot-claim", Message("refusal-cannot-claim"))
        self._turn.check_not_held(self.state, seat)
        self._turn.stepped = False
        self._turn.hold_for(seat, now)
        yield from self._go_on(now)

    def release(self, now: float, key: str | None) -> Effects[None]:
        self._turn.release(self.state.seated(key)[0], now)
        yield from self._go_on(now)

    def step(self, now: float, key: str | None, version: int) -> Effects[None]:
        """Call for the bots' move after that version. Sent twice, it is one step."""
        stepping.check_stepper(self.state, key)
        self._turn.stepped |= version == self.state.version and stepping.awaits_step(self.state)
        yield from self._go_on(now)

    def call_left_claim(self, now: float, key: str | None, family: str) -> Effects[int]:
        """Make a claim from the caller's seat, as the bot that left it would have."""
        seat, _ = self.state.seated(key)
        left = left_claims.left_to(self.state, seat, family)
        self._turn.check_not_held(self.state, seat)
        check_worded(self.state.game_in_play(), left.claim, seat)
        kind = self.state.bots.get(left.seat, USUAL_BOT)
        yield from self._play(now, PlayedMove(seat, left.claim, {"bot": kind}))
        return self.state.version

    def react(self, now: float, key: str | None, picture: str) -> Effects[None]:
        reaction = self._reactions.make(self.state, now, key, picture)
        for page in self.presence.pages:
            yield Tell(page, {"type": "update", "reaction": page.language.worded(reaction)})

    def arrive(self, now: float, page: Page) -> Effects[None]:
        if self.state.holder_of(page.key) is None:
            yield _see_off(page, transfers.farewell(self.state, page.key))
            return
        alike = [each for each in self.presence.pages if each.key == page.key]
        if page.key and len(alike) >= _PAGES_PER_KEY:
            self.presence.depart(alike[0], now)  # the oldest is the likeliest to be dead
            message = Message("refusal-too-many-windows")
            yield _see_off(alike[0], {"type": "error", "code": "too-fast", "message": message})
        page.arrived_at = now
        self.presence.pages.append(page)
        yield from self._go_on(now, tell_all=True)

    def depart(self, now: float, page: Page, shut_out: bool = False) -> Effects[None]:
        """A page that was `shut_out` can't come back for now, so no timer runs against it."""
        if page in self.presence.pages:
            self.presence.depart(page, now)
            if shut_out:
                self.presence.forget(page.key, now)
            yield from self._go_on(now, tell_all=True)

    def report(self, now: float, page: Page, shown: int, covered: bool = False) -> Effects[None]:
        page.shown, page.covered = min(shown, self.state.version), covered
        page.lagging &= page.shown < self.state.version
        yield from self._go_on(now)

    def thought(
        self, now: float, think: Think, outcome: Move | BaseException | None
    ) -> Effects[None]:
        turn, seat, game = self._turn, think.seat, self.state.game
        if game is None or think is not turn.thinking:
            return
        turn.thinking, kind = None, self.state.bots.get(seat)
        if kind is None or turn.hold or self.state.paused or turn.awaits_step(self.state):
            return (yield from self._go_on(now))
        outcome = scripted_move(self.state) or outcome
        if problem := _fault_in(outcome, game, seat):
            what = fault(problem, None if problem is outcome else outcome)
            yield Log(f"The {think.kind} bot failed, so a simpler one moved for it. It {what}")
            if think.kind == "expert":
                turn.failed.add(seat)
                return (yield from self._go_on(now))
            think = think._replace(kind="random")
            bot = make_bot("random", self._rng.getrandbits(64), human_partner=True)
            outcome = bot.choose(think.view)
        move = left_claims.steered(self.state, seat, outcome if isinstance(outcome, Move) else None)
        if isinstance(move, Claim) and left_claims.is_left(self.state, seat, move):
            yield from self._change(now, None, left_claims.leave, seat, move)  # it thinks again
        elif move:
            meta = NO_META if think.kind == self._dealt_to(seat) else {"bot": think.kind}
            return (yield from self._offer(now, PlayedMove(seat, move, meta)))
        else:
            turn.declined.add((seat, kind))
        yield from self._go_on(now)

    def wake(self, now: float) -> Effects[None]:
        """Do what has fallen due. It is safe to call at any time."""
        self._wake_at = -math.inf  # so that the next time is told, even if there is none
        if has_chores := self._chores_due_at(now, changed=False) is not None:
            yield from self._change(now, None, chores.do)
        yield from self._play_question(now)
        if self._turn.has_run_out(self.state, now):
            game = self.state.game_in_play()
            move = timeout_move(game.view(game.turn), self._rng)
            yield from self._play(now, PlayedMove(game.turn, move, {"timeout": True}))
        is_as_told = self._told == (self.invitation, self.faraway, ())
        yield from self._go_on(now, tell_all=has_chores or not is_as_told)

    def trouble(self, now: float, error: GoFishError) -> Effects[None]:
        """A `wake` or a `thought` couldn't be stored. Nobody asked for it, so tell the table."""
        if self._retry_at is None:
            self.state.announce("verbatim", text=error.message)
        self._retry_at = now + _RETRY_SECONDS
        yield from self._go_on(now, tell_all=True)

    def _change(
        self, now: float, key: str | None, command: Callable[..., T], *args: Any, **kwargs: Any
    ) -> Effects[T]:
        before, state = self.state, self.state.draft()
        edit = Edit(state, key, now, self.presence, self._rng)
        answer = command(edit, *args, **kwargs)
        state.transfers = tuple(each for each in state.transfers if state.player(each.player))
        if state.game is None:
            seating.seat_queue(edit)
            if state.in_class and len(state.people) > len(before.people) and all(state.seats):
                dealing.deal(state)
        if state == before:
            return answer
        if self.calendar and state.game and state.game is not before.game:
            state.game.meta["date"] = self.calendar()
        yield Store(state, before)
        self.state, self._retry_at, self._untold = state, None, True
        if state.game is not before.game:
            self._move_ids, self._timeouts = {}, set()
            self._turn = Turn(self.presence, state.version, now, None)
        self.teller = Teller(state, self.presence, self._timeouts)
        for page in self.presence.change_keys(before.keys, state.keys, now):
            yield _see_off(page, transfers.farewell(state, page.key, before))
        return answer

    def _play(self, now: float, played: PlayedMove, move_id: str | None = None) -> Effects[None]:
        yield StoreMove(played, move_id)
        self._retry_at = None
        self.replay(now, [(played, move_id)])
        yield from self._go_on(now)

    def _offer(self, now: float, played: PlayedMove) -> Effects[None]:
        """Play a bot's move, unless its target must first answer."""
        seat, move, meta = played
        if not (isinstance(move, Ask) and asking.is_put(self.state, self.presence, seat, move)):
            return (yield from self._play(now, played))
        yield from self._change(now, None, asking.make, seat, move, meta)
        yield from self._go_on(now)

    def _play_question(self, now: float) -> Effects[None]:
        if question := self.state.open_question:
            ends_at = self._turn.wait.ends_at(self.state, question, now)
            if ends_at is not None and ends_at <= now:
                yield from self._play(now, question.move)

    def _meta_of(self, seat: int, person: Player) -> Mapping[str, Any]:
        if self._dealt_to(seat) == (GUEST_BOT if person.program else None):
            return NO_META
        return {"bot": GUEST_BOT} if person.program else {"person": person.name}

    def _dealt_to(self, seat: int) -> str | None:
        """The kind of bot that was dealt this seat's hand, if one was."""
        kind: str | None = self.state.game_in_play().meta["bots"][seat]
        return kind

    def _chores_due_at(self, now: float, changed: bool) -> float | None:
        if not (changed or self._untold or self._has_chores):
            return None
        due_at = chores.due_at(self.state, self.presence, now)
        self._has_chores = due_at is not None
        return due_at

    def _go_on(self, now: float, tell_all: bool = False) -> Effects[None]:
        """After any command: tell the pages, say when to be woken, and ask a bot."""
        state, presence, turn, asked = self.state, self.presence, self._turn, self._turn.thinking
        times = [self._chores_due_at(now, tell_all), turn.advance(state, now)]
        if self._retry_at is not None and now < self._retry_at:
            times, turn.thinking = [self._retry_at], asked
        table, clocks = None, dict[str, Any](clock=turn.hold or turn.timer)
        if presence.pages and (tell_all or self._untold):
            table = self.teller.about_table(self.code, self.invitation, self.faraway)
            clocks["waits"], self._untold = chores.waits(state, presence, now), False
            self._told = self.invitation, self.faraway, clocks["waits"]
        for page in presence.pages:
            if update := self.teller.update(page, table, clocks, now):
                yield Tell(page, update)
        wake_at = min([time for time in times if time is not None], default=None)
        if wake_at != self._wake_at:
            self._wake_at = wake_at
            yield WakeAt(wake_at)
        if turn.thinking and turn.thinking is not asked:
            yield turn.thinking


def _see_off(page: Page, farewell: Farewell) -> Tell:
    return Tell(page, page.language.worded(farewell))


def _fault_in(outcome: Move | BaseException | None, game: Game, seat: int) -> BaseException | None:
    if isinstance(outcome, BaseException):
        return outcome
    if outcome is None:
        return no_move() if seat == game.turn else None
    try:
        game.check(outcome, seat)
    except IllegalMove as error:
        return error
    return None
