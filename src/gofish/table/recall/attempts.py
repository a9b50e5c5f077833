"""What is kept of each answer."""

import json
from typing import Literal, NamedTuple

from gofish.wire.recall import Skill


class Attempt(NamedTuple):
    """One try by the table's `player`, in its deal number `game`.

    A table has at most one for each `version` and `skill`. `word` is the right answer, which names
    the `family`, and `cue` is what the card showed. A wrong try has what was `given`: the word
    picked or typed, or that of the card tapped. It is None for "I don't know" and "Go fish".
    In a game of partners the `cue` is the word's partner, and the two make a `pair` or a `sum`.
    """

    player: int
    name: str
    game: int
    version: int
    skill: Skill
    family: str
    word: str
    cue: str
    right: bool
    given: str | None = None
    kind: Literal["word", "pair", "sum"] = "word"

    def to_json(self) -> str:
        return json.dumps(self._asdict(), separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> "Attempt":
        return Attempt(**json.loads(text))

    @property
    def place(self) -> tuple[int, bool]:
        """Sorts a table's attempts in the order that they were made."""
        return self.version, self.skill == "answer"
