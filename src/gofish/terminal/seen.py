"""What the screens and commands need of a table, whether it is here or on a server."""

from typing import Protocol

from gofish.engine.moves import Move
from gofish.engine.rules import Rules
from gofish.text.messages import Language
from gofish.text.talk import Narrator
from gofish.wire.answers import Check
from gofish.wire.table import LeftClaim, Settings


class SeenTable(Protocol):
    language: Language
    title: str
    names: list[str]
    bots: list[str | None]
    settings: Settings
    own_help: list[str]  # for the commands that depend on the kind of table

    @property
    def rules(self) -> Rules: ...

    @property
    def known_deal(self) -> bool: ...

    @property
    def allows_hints(self) -> bool: ...

    @property
    def may_step(self) -> bool: ...

    @property
    def awaits_step(self) -> bool: ...

    @property
    def offers_checks(self) -> bool: ...

    @property
    def left_claims(self) -> list[LeftClaim]: ...

    def switch_stepping(self) -> None:
        """This and the next three raise what the table refuses with."""

    def step(self) -> None: ...

    def pose_check(self, number: int) -> Check | None: ...

    def call_left_claim(self, seat: int, family: str) -> None: ...

    def narrator(self, seat: int | None) -> Narrator: ...

    def check(self, move: Move, seat: int) -> None:
        """Raise an IllegalMove, worded for a person, if the move is sure to be refused."""
