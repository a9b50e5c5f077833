"""The strongest bot. Its players need NumPy, so they are imported only when one is made."""

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from gofish.engine.errors import GoFishError
from gofish.engine.moves import Move
from gofish.engine.view import View

if TYPE_CHECKING:
    from gofish.bots.expert.outlook import Prospects


class Expert:
    """Hands the game to the specialist for its way of asking, which the first view tells.

    `weights` is a folder that training wrote. Its files take the place of the shipped ones.
    """

    def __init__(
        self,
        seed: int | None = None,
        human_partner: bool = False,
        *,
        weights: str | PathLike[str] | None = None,
    ) -> None:
        # Importing now rather than at the first view keeps the first move as quick as any other.
        from gofish.bots.expert.by_card.player import CardExpert
        from gofish.bots.expert.by_family.player import FamilyExpert

        folder = None if weights is None else Path(weights)
        if folder and not any(folder.glob("*.npz")):
            raise GoFishError("bad-weights", f"There are no weights in {folder}.")
        self._specialists: dict[str, FamilyExpert | CardExpert] = {
            "family": FamilyExpert(seed, folder),
            "card": CardExpert(seed, human_partner, folder),
        }

    def choose(self, view: View) -> Move | None:
        return self._specialists[view.rules.ask_for].choose(view)

    def prospects(self, view: View) -> "Prospects":
        """For the seat on turn. Its notes are public, so one expert can do this for every seat."""
        return self._specialists[view.rules.ask_for].prospects(view)

    def win_chances(self, view: View) -> dict[Move, float]:
        on_turn = view.seat == view.turn and not view.over
        return self._specialists[view.rules.ask_for].win_chances(view) if on_turn else {}


def win_chances(view: View) -> dict[Move, float]:
    """For each move that the expert would consider on turn, the seat's expected share of the win.

    It supposes that experts play on in every seat. The same view always gives the same chances.
    """
    return Expert(0).win_chances(view)
