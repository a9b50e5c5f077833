import pytest
from typer.testing import CliRunner

from gofish import GoFishError
from gofish.cli import app
from gofish.coach.puzzles import jobs
from gofish.text.messages import PSEUDO
from tests.coach.positions import ana_has_lost_the_sevens, ana_has_passed_over_a_claim
from tests.pseudo import plain_words


def run(*args, typed=""):
    return CliRunner().invoke(app, ["puzzle", *args], input=typed, catch_exceptions=False).output


def test_a_wrong_answer_is_explained_and_a_right_one_is_taken_by_the_start_of_a_name():
    puzzle = jobs.numbered("who", 1, 1)
    wrong, *_, right = sorted(puzzle["choices"], key=lambda choice: choice["right"])
    first, second = (puzzle["players"][choice["seat"]]["name"] for choice in (wrong, right))
    said = run("who", "--number", "1", typed=f"\n9\n{first}\n{second[:2].lower()}\n")
    assert said.count("Type a number") == 3
    assert (
        said.index(wrong["reasons"][0]["text"]) < said.index("Right!") < said.index(right["text"])
    )


def test_the_puzzle_of_a_day_can_be_given_up_in_any_language():
    assert jobs.daily("2027-03-01")["solution"]["text"] in run("--day", "2027-03-01", typed="?\n")
    assert not plain_words(run("--day", "2027-03-01", "--language", PSEUDO, typed="1\n1\n?\n"))


@pytest.mark.parametrize(
    ("tag", "word"),
    [
        ("en", "quit"),
        ("en", "q"),
        ("es", "salir"),
        ("fr", "quitter"),
        ("de", "ende"),
        ("pt-BR", "sair"),
        ("pl", "wyjdź"),
        ("ar", "خروج"),
        ("zh-Hans", "退出"),
    ],
)
def test_the_way_to_leave_is_told_and_taken(tag, word):
    said = run("who", "--number", "1", "--language", tag, typed=f"{word}\n1\n")
    assert word in said
    assert said.count(" > ") == 1
    assert said.rstrip().endswith(">")


def test_a_question_is_put_once_and_the_start_of_a_card_is_not_taken_for_quit():
    assert run("who", "--number", "1", typed="quit\n").count("Who must have") == 1
    assert "Ask whom?" in run("hit", "--level", "4", "--number", "2", typed="q\nquit\n")


def test_a_record_gives_its_missed_claims(tmp_path):
    (file := tmp_path / "game.json").write_text(ana_has_passed_over_a_claim().to_json())
    said = run("--record", str(file), typed="1\nlee\n")
    assert "Right!\nClaim the low clubs" in said
    file.write_text(ana_has_lost_the_sevens().to_json())
    assert run("--record", str(file)) == "That game has no missed claim to make a puzzle of.\n"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("what", "who, hit and claim"),
        ("--level 2", "need a kind"),
        ("who --day 2027-03-01", "only one"),
    ],
)
def test_flags_that_name_no_puzzle_are_refused(args, cause):
    with pytest.raises(GoFishError, match=cause):
        run(*args.split())
