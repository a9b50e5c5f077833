"""Help for a player. Hints and the memory aid get a view and nothing else.

The review needs a whole game, so it is kept apart, in `gofish.coach.review`.
"""

from gofish.coach.aid import MemoryAid, memory_aid
from gofish.coach.hints import Hint, hint

__all__ = ["Hint", "MemoryAid", "hint", "memory_aid"]
