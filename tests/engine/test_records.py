import json
from pathlib import Path

import pytest

from gofish import Ask, Game, RecordError, Rules
from gofish.engine.record import MAX_RECORD_BYTES
from tests.helpers import stacked

RECORDS = Path(__file__).parents[1] / "records"


def saved():
    game = stacked("7C 2C", "7D 9C")
    game.play(Ask(1, "7"))
    return json.loads(game.to_json())


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.json")), ids=lambda path: path.stem)
def test_every_released_format_still_loads(path):
    """These files are never rewritten. Each carries in its meta the position that it ends in."""
    game = Game.from_json(path.read_bytes())
    hands = [list(game.view(seat).hand) for seat in range(game.players)]
    position = {"hands": hands, "scores": list(game.scores), "turn": game.turn, "over": game.over}
    assert position == game.meta["position"]


def test_there_are_records_of_each_format():
    assert {json.loads(path.read_bytes())["version"] for path in RECORDS.glob("*.json")} == {1, 2}


def test_meta_travels_with_the_game_and_each_move():
    game = Game(Rules(), seed=1, meta={"names": ["Zoë", "Sam"]})
    game.play(game.view(0).legal_moves[0], meta={"timeout": True})
    loaded = Game.from_json(game.to_json())
    assert (loaded.meta, loaded.moves[0].meta) == ({"names": ["Zoë", "Sam"]}, {"timeout": True})


def test_meta_that_could_not_be_saved_is_refused_with_its_move():
    game = Game(Rules(), seed=1)
    with pytest.raises(RecordError, match="plain JSON"):
        game.play(game.view(0).legal_moves[0], meta={"when": object()})
    assert game.move_count == 0


@pytest.mark.parametrize(
    ("change", "code", "named"),
    [
        ({"version": 3}, "newer-version", "newer version"),
        ({"version": "1"}, "damaged", "version"),
        ({"kind": "other"}, "not-a-record", "isn't a record"),
        ({"players": 12}, "bad-setup", "2 to 8"),
        ({"first": 5}, "bad-setup", "no seat 5"),
        ({"order": ["7C"]}, "bad-setup", "lacks"),
        ({"deck": "/etc/passwd"}, "bad-setup", "no deck called"),
        ({"deck": {"name": "x", "families": [3]}}, "bad-setup", "family"),
        ({"rules": {}}, "damaged", "rules lack"),
        ({"meta": []}, "bad-meta", "JSON object"),
        ({"moves": {}}, "damaged", "moves"),
        ({"moves": [{"type": "ask", "target": 1, "what": "7"}]}, "damaged", "move 1 has no seat"),
        ({"moves": [{"seat": 0, "type": "shout"}]}, "damaged", "move 1 can't be read"),
        (
            {"moves": [{"seat": 0, "type": "ask", "target": 1, "what": "9"}]},
            "illegal-move",
            "nines",
        ),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(change, code, named):
    with pytest.raises(RecordError, match=named) as caught:
        Game.from_json(json.dumps(saved() | change))
    assert caught.value.code == code


@pytest.mark.parametrize("text", ["", '{"kind": "gofish-rec', "[" * 100_000, b"\xff\xfe\x00", None])
def test_what_is_not_json_is_damaged(text):
    with pytest.raises(RecordError, match="damaged"):
        Game.from_json(text)


def test_an_oversized_record_is_refused_with_the_limit():
    with pytest.raises(RecordError, match="10 MiB"):
        Game.from_json(json.dumps(saved()) + " " * MAX_RECORD_BYTES)


def test_what_is_not_json_is_refused_without_the_parsers_words():
    with pytest.raises(RecordError) as caught:
        Game.from_json("Dear diary")
    assert "line 1" not in caught.value.message
    assert "line 1" in str(caught.value.__cause__)


@pytest.mark.parametrize(
    "change", [{"families": None}, {"families": [None]}, {"name": None}, {"ask_by": None}]
)
def test_a_damaged_deck_is_refused_without_a_programmers_words(change):
    with pytest.raises(RecordError) as caught:
        Game.from_json(json.dumps(saved() | {"deck": saved()["deck"] | change}))
    assert not {"JSON", "None"} & set(caught.value.message.replace(".", " ").split())
    assert "not None" in str(caught.value.__cause__.__cause__)
