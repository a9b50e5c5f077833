import os
import subprocess
import sys
from datetime import date, timedelta
from itertools import pairwise

import pytest

from gofish import GoFishError
from gofish.coach.puzzles import jobs
from gofish.coach.puzzles.daily import puzzle_of_the_day
from gofish.coach.puzzles.making import MOST_CLUES, MOST_STEPS, RECIPES, make_puzzle
from gofish.coach.puzzles.wording import worded
from tests.coach.test_languages import left_plain


@pytest.mark.parametrize("kind", RECIPES)
def test_each_level_is_harder_than_the_last_and_short_and_in_the_readers_language(kind):
    puzzles = [make_puzzle(kind, level, "1") for level in range(1, 6)]
    assert all(easier.effort < harder.effort for easier, harder in pairwise(puzzles))
    for puzzle in puzzles:
        shown = worded(puzzle, 1)
        assert 3 <= len(shown["clues"]) <= MOST_CLUES
        assert 1 <= len(shown["solution"]["reasons"]) <= MOST_STEPS
        assert not left_plain(shown | {"deck": None, "hand": None, "left": None})


def test_the_levels_of_a_kind_never_overlap():
    for recipes in RECIPES.values():
        assert all(one.most_effort < other.least_effort for one, other in pairwise(recipes))


def test_a_days_puzzle_never_changes_and_needs_no_numpy():
    script = "import sys, tests.coach.puzzles.pinned as it\n"
    script += "print(it.changed_days(), 'numpy' in sys.modules)"
    # The order of a set of strings goes by this, and the other tests have their own.
    env = os.environ | {"PYTHONHASHSEED": "7"}
    done = subprocess.run(
        [sys.executable, "-c", script], env=env, capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[] False"


def test_the_week_grows_harder_and_the_kinds_take_turns():
    monday = date(2027, 3, 1)
    days = [puzzle_of_the_day(str(monday + timedelta(n))) for n in range(21)]
    assert [level for _, level, _ in days] == [1, 2, 2, 3, 3, 4, 5] * 3
    assert len({(kind, level) for kind, level, _ in days}) == 15
    assert puzzle_of_the_day("20270301") == days[0]


@pytest.mark.parametrize(
    "asked",
    [
        ("what", 1, 1),
        ("who", 0, 1),
        ("who", 6, 1),
        ("who", 1, 0),
        ("who", 1, 10**6),
        ("2027-02-30",),
        ("",),
    ],
)
def test_a_puzzle_that_there_is_not_is_refused(asked):
    with pytest.raises(GoFishError, match="no such puzzle"):
        (jobs.numbered if asked[1:] else jobs.daily)(*asked)
