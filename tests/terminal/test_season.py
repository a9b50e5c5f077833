import json

from typer.testing import CliRunner

from gofish import Game, Rules
from gofish.cli import app
from tests.season.games import claimed_by_the_first, played


def run(*args):
    return CliRunner().invoke(app, [*map(str, args)])


def test_a_season_is_added_up_from_files_folders_and_the_pages_file(tmp_path):
    games = [claimed_by_the_first(wrong=seed, seed=seed) for seed in (1, 2, 3)]
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "ONE.JSON.txt").write_text(games[0].to_json(), encoding="utf-16")
    (tmp_path / "club" / "begun.json").write_text(Game(Rules.preset("kids"), seed=1).to_json())
    saved = [{"seats": [0], "record": json.loads(game.to_json())} for game in games[1:]]
    (tmp_path / "club" / ".DS_Store").write_text("")
    all_ = tmp_path / "all.json"
    all_.write_text(json.dumps({"kind": "gofish-games", "version": 1, "games": saved}))
    shown = run("standings", tmp_path / "club", all_)
    assert shown.exit_code == 0
    assert "begun.json is left out. The game isn't finished." in shown.stderr
    title, headings, *rows = shown.stdout.splitlines()
    assert (title, headings) == (
        "After 3 games",
        "Player  Games  Wins  Claims right  Claims wrong  Rating",
    )
    assert rows[2].split()[:5] == ["Ana", "3", "0", "6", "18"]
    as_json = run("standings", tmp_path, all_, "--json").stdout
    assert json.loads(as_json)["games"] == 3
    assert "holds a list of games" in str(run("review", all_).exception)


def test_what_cannot_be_read_is_named_and_the_rest_still_counts(tmp_path):
    (tmp_path / "good.json").write_text(played().to_json())
    (tmp_path / "cut.json").write_text(played().to_json()[:99])
    (tmp_path / "newer.json").write_text('{"kind": "gofish-games", "version": 2, "games": []}')
    (tmp_path / "odd.json").write_text('{"kind": "gofish-games", "version": 1, "games": [7]}')
    shown = run("standings", tmp_path, tmp_path / "absent.json")
    assert shown.exit_code == 1
    assert shown.stdout.startswith("After 1 game\nPlayer  Games  Wins  Rating\n")
    for name in ("cut", "newer", "odd", "absent"):
        assert f"{name}.json" in shown.stderr


def test_a_season_begins_on_its_first_day(tmp_path):
    for seed, date in enumerate([None, "2026-01-10T12:00:00Z", "2026-03-10T12:00:00Z"]):
        (tmp_path / f"{seed}.json").write_text(played(seed=seed, date=date).to_json())
    assert run("standings", tmp_path, "--since", "2026-02-01").stdout.startswith("After 1 game\n")


def test_a_game_played_here_is_dated_and_listed_with_the_way_to_its_review(gofish):
    assert "No finished games" in str(run("games").exception)
    playing = gofish(
        "play", "--preset", "kids", "--plain", "--seed", 1, "--rule", "ending=first-out"
    )
    playing.finish("".join(f"{rank}\n" for rank in "A234567") * 30)
    line, command = run("games").stdout.splitlines()[:2]
    assert line[:2] == "20"
    assert "Kids" in line
    assert command.startswith("  gofish review ")
    assert run("standings").stdout.splitlines()[2].split()[0] == "You"
