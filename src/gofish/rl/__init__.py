"""Every game as a PettingZoo environment, for reinforcement learning."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "gofish.rl needs PettingZoo: install the extra gofish-cards[rl].", name="pettingzoo"
    )

from gofish.rl.environment import env
from gofish.rl.seat import PolicyBot

__all__ = ["PolicyBot", "env"]
