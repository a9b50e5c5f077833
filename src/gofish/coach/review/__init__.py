"""A recorded game, move by move: what each player could know, and what they did with it."""

from gofish.coach.review.model import Finding, Moment, Player, Review, Said, Step
from gofish.coach.review.replay import review

__all__ = ["Finding", "Moment", "Player", "Review", "Said", "Step", "review"]
