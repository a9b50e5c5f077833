"""Days whose puzzles must never change. This runs under CPython and in the app's worker."""

import json
from hashlib import sha256

from gofish.coach.puzzles.jobs import as_json, daily
from gofish.text.messages import best_language

# One of each kind, and both games for the sure hit.
DIGESTS = {
    "2027-03-01": "3b3e9454e008",
    "2027-03-02": "4854d26c30cc",
    "2027-03-03": "e42b349f18ce",
    "2027-03-04": "a51fa4bc52cf",
}


def digest(day, tag="en"):
    """Of all but the words."""
    puzzle = json.loads(as_json(best_language(tag), daily, day))
    kept = [puzzle[key] for key in ("kind", "level", "family", "seat", "hand", "pond", "left")]
    kept += [player["cards"] for player in puzzle["players"]]
    kept += [(clue["what"], clue["got"]) for clue in puzzle["clues"]]
    kept += [(each["seat"], each["what"], each["right"]) for each in puzzle["choices"]]
    return sha256(json.dumps(kept).encode()).hexdigest()[:12]


def changed_days():
    tags = ("es", "fr", "pl", "ar")
    return json.dumps(
        [day for day, tag in zip(DIGESTS, tags, strict=True) if digest(day, tag) != DIGESTS[day]]
    )
