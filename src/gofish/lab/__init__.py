"""Fair matches between bots."""

from gofish.lab.plain import BotError, rerun
from gofish.lab.result import Estimate, Result
from gofish.lab.runner import Interrupted, simulate

__all__ = ["BotError", "Estimate", "Interrupted", "Result", "rerun", "simulate"]
