"""Tags with a region or a script. The page is tested on the same table."""

import json
from pathlib import Path

import pytest

from gofish.text.tags import nearest_tag

TABLE = json.loads(Path(__file__).with_name("tags.json").read_text())


@pytest.mark.parametrize(("tag", "asked"), [*TABLE["nearest"].items(), (None, TABLE["none"])])
def test_a_tag_reaches_the_nearest_of_its_language(tag, asked):
    found = {each: nearest_tag(each, TABLE["tags"], any_script=True) for each in asked}
    assert found == dict.fromkeys(asked, tag)


def test_another_script_is_given_only_to_those_who_accept_it():
    found = [nearest_tag(each, TABLE["tags"]) for each in ("zh-TW", "zh-Hant", "zh-SG", "pt-PT")]
    assert found == [None, None, "zh-Hans", "pt-BR"]
