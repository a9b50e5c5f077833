"""One seat as a learner meets it: observations out and actions in, from its views alone."""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

from numpy.typing import NDArray

from gofish.engine.errors import IllegalMove
from gofish.engine.moves import Move
from gofish.engine.values import shown
from gofish.engine.view import View
from gofish.rl.actions import Actions, Draft
from gofish.rl.observation import Observer

Observation: TypeAlias = dict[str, NDArray[Any]]


class Seat:
    def __init__(self, view: View) -> None:
        self._actions = Actions(view.rules, view.players)
        self._observer = Observer(view)
        self._draft: Draft | None = None

    def observe(self, view: View) -> Observation:
        return {
            "observation": self._observer.observe(view, self._draft),
            "action_mask": self._actions.mask(view, self._draft),
        }

    def act(self, view: View, action: Any) -> Move | None:
        """The move that an action makes, or None while a claim is unfinished."""
        try:
            number = operator.index(action)
        except TypeError:
            message = f"An action is a whole number, not {shown(action)}."
            raise IllegalMove("bad-action", message) from None
        mask = self._actions.mask(view, self._draft)
        if not (0 <= number < len(mask) and mask[number]):
            raise IllegalMove("masked-action", f"The action mask doesn't allow {shown(number)}.")
        step = self._actions.decode(number, view.turn, self._draft)
        if isinstance(step, Draft):
            self._draft = step
            return None
        self._draft = None
        return step


class PolicyBot:
    """A bot that plays by a policy: a function from the environment's observation to an action."""

    def __init__(self, policy: Callable[[Observation], Any]) -> None:
        self._policy = policy
        self._seat: Seat | None = None

    def choose(self, view: View) -> Move | None:
        if view.over or view.seat != view.turn:
            return None
        self._seat = seat = self._seat or Seat(view)
        move = None
        while move is None:
            move = seat.act(view, self._policy(seat.observe(view)))
        return move
