"""What a newcomer is told."""

import tomllib
from pathlib import Path

import pytest

from tests.helpers import stacked
from tests.terminal.test_sitting import frames as frames
from tests.terminal.test_sitting import sit as sit
from tests.terminal.test_sitting import six_seats

HELP = "Type help to see what you can say."


def test_the_version_is_the_packages(gofish):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    command = gofish("--version")
    assert command.finish() == 0
    assert command.shown == f"gofish {project['version']}\n"


def test_both_screens_open_with_the_aim(sit, frames):
    aim = "Collect books. A book is all four of a rank. Most books wins."
    assert sit(stacked("7C 2C", "8D 9C")).splitlines()[1] == aim
    assert aim in frames(stacked("7C 2C", "8D 9C"))[0]
    assert "the team that wins more of them wins" in sit(six_seats())


@pytest.mark.parametrize(
    ("typed", "points"), [("how do I play", True), ("zed 7", True), ("sam 8", False), ("7", False)]
)
def test_only_words_that_are_not_understood_point_to_help(sit, typed, points):
    assert (HELP in sit(stacked("7C 2C", "8D 9C", "JC QC"), typed)) is points
