"""A table at this keyboard: the same model as the server's, with its effects carried out here."""

import time
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Concatenate, ParamSpec, TypeAlias

from gofish.bots import Bot, make_bot
from gofish.bots.faults import BOT_ERRORS
from gofish.engine.errors import RulesError
from gofish.engine.game import Game
from gofish.engine.moves import Move
from gofish.engine.rng import Rng
from gofish.engine.rules import Rules
from gofish.engine.view import team_of
from gofish.table import dealing, left_claims, stepping
from gofish.table.effects import Effects, Log, Think, WakeAt
from gofish.table.names import identify, name_bots
from gofish.table.presence import Page, Timing
from gofish.table.state import MAKER, Player, State
from gofish.table.table import Table
from gofish.text.explain import title
from gofish.text.illegal import check_worded
from gofish.text.lexicon import fold
from gofish.text.messages import ENGLISH, Language, Message
from gofish.text.naming import check_name
from gofish.text.record_meta import date_now
from gofish.text.talk import Narrator
from gofish.wire.answers import Check
from gofish.wire.table import LeftClaim

P = ParamSpec("P")

# By module:Class, what makes one of a user's bots from a seed.
OwnBots: TypeAlias = Mapping[str, Callable[[int], Bot]]

_KEYBOARD = "keyboard"  # the maker's key


class _Unpaused(Timing):
    pause_scale = 0  # the screen does the pausing


class LocalTable:
    """Saving is left to the caller, who plays on even if it fails."""

    def __init__(
        self,
        state: State,
        played: Game | None = None,
        language: Language = ENGLISH,
        own_bots: OwnBots | None = None,
    ) -> None:
        """Deal, or take up a game that has been `played` so far."""
        self.own_bots = own_bots or {}
        self.own_help: list[str] = [Message("terminal-command-quit")]
        state.maker_key, state.followed = _KEYBOARD, True
        if played:
            state.game = Game(
                played.rules,
                played.players,
                order=played.order,
                first=played.first,
                meta=played.meta,
            )
        self.model = Table(state, _Unpaused(), time.monotonic(), rng=Random(state.seed))
        self.model.calendar = date_now
        self.language = language
        self.thinking: Think | None = None
        self.wake_at: float | None = None
        self.complaints: list[str] = []
        self.bots = [player.bot for player in state.players]
        self.humans = [seat for seat, kind in enumerate(self.bots) if kind is None]
        self.lone_human = self.humans[0] if len(self.humans) == 1 else None
        self.names = state.names(self.lone_human)
        self.settings, self.title = state.settings, title(state.rules, state.preset)
        self._pages = {seat: Page(self.key(seat), paced=True, covered=True) for seat in self.humans}
        if played:
            self.model.replay(time.monotonic(), ((move, None) for move in played.moves))
        else:
            self.do(self.model.edit, _KEYBOARD, dealing.start)
        for page in self._pages.values():
            self.do(self.model.arrive, page)
        self.do(self.model.wake)
        self._bots = self._make_bots()

    @property
    def game(self) -> Game:
        return self.model.state.game_in_play()

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def known_deal(self) -> bool:
        return self.model.state.known_deal is not None

    @property
    def allows_hints(self) -> bool:
        return self.model.state.allows_hints

    @property
    def may_step(self) -> bool:
        return stepping.stepper(self.model.state) is not None

    @property
    def awaits_step(self) -> bool:
        return stepping.awaits_step(self.model.state)

    @property
    def offers_checks(self) -> bool:
        return stepping.offers_checks(self.model.state)

    @property
    def left_claims(self) -> list[LeftClaim]:
        return left_claims.told(self.model.state)

    def switch_stepping(self) -> None:
        self.do(self.model.edit, self._stepper, stepping.switch, not self.settings["stepping"])
        self.settings = self.model.state.settings

    def step(self) -> None:
        self.do(self.model.step, self._stepper, self.model.state.version)

    def pose_check(self, number: int) -> Check | None:
        from gofish.thinking import pose_check

        return pose_check(*stepping.view_for_check(self.model.state, self._stepper), number)

    def call_left_claim(self, seat: int, family: str) -> None:
        self.do(self.model.call_left_claim, self.key(seat), family)

    @property
    def _stepper(self) -> str | None:
        """With several people the table refuses, whichever of them asks."""
        return self.key(self.humans[0])

    def check(self, move: Move, seat: int) -> None:
        check_worded(self.game, move, seat)

    def key(self, seat: int) -> str | None:
        return self.model.state.person_at(seat).key

    def narrator(self, seat: int | None) -> Narrator:
        return self.model.teller.narrator(seat)

    def do(
        self,
        command: Callable[Concatenate[float, P], Effects[object]],
        *args: P.args,
        **kw: P.kwargs,
    ) -> None:
        for effect in command(time.monotonic(), *args, **kw):
            if isinstance(effect, Think):
                self.thinking = effect
            elif isinstance(effect, WakeAt):
                self.wake_at = effect.time
            elif isinstance(effect, Log):
                self.complaints.append(effect.text)

    def shown(self, hand: int | None) -> None:
        """The screen has caught up, and shows that seat's hand."""
        for seat, page in self._pages.items():
            self.do(self.model.report, page, self.model.state.version, seat != hand)

    def play(self, seat: int, move: Move) -> None:
        version = self.model.state.version
        moving = {"id": version, "version": version, "move": move.to_dict()}
        self.do(self.model.move, self.key(seat), moving)  # type: ignore[arg-type]

    def think(self, asked: Think) -> Move | BaseException | None:
        try:
            dealt = asked.kind == self.bots[asked.seat]
            return (self._bots[asked.seat] if dealt else make_bot(asked.kind)).choose(asked.view)
        except BOT_ERRORS as error:
            return error

    def deal_again(self) -> None:
        self.do(self.model.edit, _KEYBOARD, dealing.rematch)
        self._bots = self._make_bots()

    def _make_bots(self) -> dict[int, Bot]:
        seed, teams = self.model.state.seed, self.game.rules.teams
        seeds = Rng(None if seed is None else ~seed)
        human_teams = {team_of(seat) for seat in self.humans if teams}
        return {
            seat: self.own_bots[kind](seeds.below(1 << 32))
            if kind in self.own_bots
            else make_bot(kind, seeds.next64(), human_partner=team_of(seat) in human_teams)
            for seat, kind in enumerate(self.bots)
            if kind is not None
        }


def seat_all(state: State, names: Sequence[str], bots: Sequence[str | None]) -> None:
    """Give each seat a bot of that kind, or else a person. A bot with no name is given one."""
    for name, kind in zip(names, bots, strict=True):
        if kind:
            state.seats.append(player := Player(state.new_id(), "", bot=kind))
            player.name = name
        else:
            state.seats.append(player := Player(state.new_id(), "", device=MAKER))
            player.key = f"person {player.id}"
            identify(state, player, {"name": name})
            player.name = name if name == player.name else player.name  # a message stays one
    name_bots(state)


def arrange(
    humans: Sequence[str], bots: Sequence[str], *, same_team: bool = False
) -> tuple[list[str], list[str | None]]:
    """Each seat's name and bot kind. People sit first, or in the even seats to be one team."""
    people, players = distinct_names(humans), len(humans) + len(bots)
    if same_team and 2 * len(people) > players:
        raise RulesError(
            "bad-players", f"{len(people)} people can't share a team of {players // 2}."
        )
    seated: list[tuple[str, str | None]] = [("", kind) for kind in bots]
    for number, name in enumerate(people):
        seated.insert(2 * number if same_team else number, (name, None))
    return [name for name, _ in seated], [kind for _, kind in seated]


def distinct_names(names: Sequence[str]) -> list[str]:
    """Names are typed here, so they must differ by more than an accent."""
    checked: dict[str, str] = {}
    for name in map(check_name, names):
        if fold(name) in checked:
            raise RulesError("bad-name", f"Two players are called {name}: names must differ.")
        checked[fold(name)] = name
    return list(checked.values())
