import io
import json

import pytest

from gofish import GoFishError
from gofish.coach.review import review
from gofish.terminal.review import find_seat, step_through
from gofish.terminal.review_text import ReviewText
from tests.coach.positions import ana_has_lost_the_sevens, lee_has_won_the_last_low_clubs


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(ana_has_lost_the_sevens().to_json())
    return path


@pytest.fixture
def stepped(monkeypatch, capsys):
    """What each typed line brought up, after the opening screen."""

    def run(*typed, game=None):
        monkeypatch.setenv("COLUMNS", "400")
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        step_through(review(game or ana_has_lost_the_sevens()))
        return capsys.readouterr().out.split("q: quit > ")[1 : len(typed) + 1]

    return run


def test_on_a_pipe_the_review_is_its_moments(gofish, record):
    command = gofish("review", record)
    assert command.finish() == 0
    lines = command.shown.splitlines()
    at = lines.index("Ana:")
    assert lines[at + 1].startswith("  Move 3. Mistake. Ana asked Sam for twos.")
    assert lines[at + 2].startswith("    The expert would have asked Sam for sevens.")
    assert "In hand" not in command.shown
    assert lines[-1].endswith("--whole")


@pytest.mark.parametrize("flag", ["--whole", "--plain"])
def test_the_whole_review_comes_as_plain_lines(gofish, record, flag):
    command = gofish("review", record, flag)
    assert command.finish() == 0
    lines = command.shown.splitlines()
    assert "\x1b" not in command.shown
    assert "Move 3 of 4: Ana asked Sam for twos." in lines
    assert "  In hand, Lee: two fours and two fives." in lines
    assert "The game is unfinished, after 4 moves." in lines
    assert "Sam: 1 point, scored at move 4." in lines
    assert any(line.startswith("  Move 3. Mistake. A sure hit passed over") for line in lines)


def test_json_is_the_whole_review(gofish, record):
    command = gofish("review", record, "--json")
    assert command.finish() == 0
    assert json.loads(command.shown) == review(ana_has_lost_the_sevens()).to_dict()


def test_a_file_that_is_no_record_is_refused_by_name(gofish, record):
    record.write_text("[1, 2")
    command = gofish("review", record)
    assert command.finish() == 2
    assert "game.json" in command.errors
    assert "Traceback" not in command.errors


def test_a_seats_review_shows_nothing_that_the_seat_did_not_see():
    text = "\n".join(row.text for row in ReviewText(review(ana_has_lost_the_sevens()), 2).whole())
    assert "Lee draws a card: the nine of diamonds." in text
    for hidden in ("king", "nine of clubs", "nine of hearts", "Ana held", "Mistake"):
        assert hidden not in text


def test_named_cards_are_listed_one_by_one():
    rows = ReviewText(review(lee_has_won_the_last_low_clubs())).whole()
    assert any(row.text.startswith("  In hand, Ana: 2♣, 3♣, 4♣, 5♣; ") for row in rows)


def test_the_prompt_steps_jumps_and_finds(stepped):
    shown = stepped("", "", "b", "f", "f", "e", "0", "5", "9" * 5000)
    firsts = [each.strip().splitlines()[0].split(":")[0] for each in shown]
    assert firsts == [
        *(f"Move {number} of 4" for number in (1, 2, 1, 3)),
        "There are no findings after this move.",
        "Move 4 of 4",
        "The deal.",
        *["The moves go up to 4."] * 2,
    ]


def test_the_prompt_changes_seats_and_ends_with_the_summary(stepped):
    as_lee, nobody, opened, _, clues, summary, unknown = stepped(
        "as lee", "as Zed", "all", "4", "c", "", "dance"
    )
    assert "In hand, Ana: 4 cards." in as_lee
    assert "Choose Ana, Sam or Lee." in nobody
    assert "In hand, Ana: one two and three sevens." in opened
    assert "Sam had at least one seven." in clues
    assert "▁▁▁▁█  1 Sam" in summary
    assert "as NAME" in unknown


def test_the_prompt_opens_with_the_moments_and_people_nearest_to_it(monkeypatch, capsys):
    game = ana_has_lost_the_sevens()
    game.meta["bots"] = [None, "regular", "regular"]
    monkeypatch.setattr("sys.stdin", io.StringIO("m\n"))
    step_through(review(game))
    for shown in capsys.readouterr().out.split("q: quit > ")[:2]:
        assert shown.index("Lee:") < shown.index("\n\nAna:") < shown.index("Move 3. Mistake.")


def test_a_name_is_never_read_as_markup(stepped):
    game = ana_has_lost_the_sevens()
    game.meta["names"][1] = "[/b] :fish:"
    assert "[/b] :fish: asked Lee" in stepped("", game=game)[0]


def test_a_seat_is_found_by_name_or_number_but_never_guessed():
    game = ana_has_lost_the_sevens()
    game.meta["names"] = ["Sam", "Samira", "Sara"]
    reviewed = review(game)
    assert [find_seat(reviewed, typed) for typed in ("SAM", "sami", "2")] == [0, 1, 2]
    with pytest.raises(GoFishError, match="No one player"):
        find_seat(reviewed, "sa")
