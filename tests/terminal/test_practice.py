"""Literature's table settings at a keyboard."""

import re
from itertools import groupby

import pytest
from typer.testing import CliRunner

from gofish import Game
from gofish.cli import app
from gofish.terminal.meta import saved_state, to_record
from tests.helpers import ranks, stacked
from tests.server.conftest import serve as serve
from tests.server.support import ok
from tests.table.test_left_claims import ACES, HANDS
from tests.terminal.test_joining import link, start
from tests.terminal.test_sitting import frames as frames
from tests.terminal.test_sitting import sit as sit

THREE_HITS = "sam 3d", "sam 3h", "sam 4d"


def deal(preset="literature", first=0):
    return stacked(*HANDS, preset=preset, deck=ranks("A 2 3 4 5"), first=first)


def test_enter_steps_and_a_check_is_marked_or_just_answered(sit):
    quizzes = "quiz", "nobody", "lee", "quiz", "sam", "quiz", ""
    shown = sit(deal(first=2), "", *quizzes, "quit", stepping=True, leave_claims=True)
    verdicts = re.findall(r"^(.*)Lee has the two of spades\.\nLee asked", shown, re.M)
    assert verdicts == ["Right! ", "Not quite. ", ""]
    assert shown.count("Type one of the names, or just press Enter") == 1
    assert sit.table.game.move_count == 1


def test_stepping_is_switched_on_and_off_in_mid_game(sit):
    assert "wait until it's a bot's turn" in sit(deal(), "step", "quiz", "sam 2s", "quit")
    assert sit.table.game.move_count == 1
    sit(deal(), "step", "sam 2s", "step", "quit")
    assert sit.table.game.move_count > 1


def test_a_left_claim_survives_a_save_and_can_be_called_for(sit):
    settings = {"leave_claims": True, "stepping": True}
    shown = sit(deal("canadian-fish", first=2), "", "quit", **settings)
    assert shown.count("Lee is sure of a claim, and leaves it to a teammate") == 1
    saved = Game.from_json(to_record(sit.table))
    assert saved_state(saved).left_claims[0].claim == ACES
    shown = sit(saved, "partner", "quit")
    assert "Left for you to claim: aces." in shown
    assert sit.table.game.moves[-1][:2] == (0, ACES)


@pytest.mark.parametrize("left", [{"2": 1}, {"3": 2}, {"A": 0}, {"A": "2"}, {"Z": 2}, ["A"]])
def test_a_saved_claim_that_no_bot_could_have_left_is_dropped(left):
    game = deal()
    game.meta["left_claims"] = left
    assert saved_state(game).left_claims == ()


@pytest.mark.parametrize(("history", "kept"), [("last-two", 2), ("last", 1), ("none", 0)])
def test_so_many_asks_stay_on_the_screen_or_can_be_looked_up(sit, frames, history, kept):
    assert frames(deal(), *THREE_HITS, history=history)[-1].count("do you have") == kept
    shown = sit(deal(), *THREE_HITS, "history", history=history)
    assert shown.count("do you have") == len(THREE_HITS) + kept


@pytest.mark.parametrize("stepping", [False, True])
def test_an_ask_that_is_heard_once_rests_at_any_pace_or_waits_for_a_step(
    frames, monkeypatch, stepping
):
    monkeypatch.setattr("gofish.terminal.fullscreen.sleep", lambda rest: print(f"<{rest}>"))
    steps = [""] * 12 * stepping
    shown = frames(deal(), "sam 2s", *steps, history="none", stepping=stepping)
    asks = []
    for ask, its_frames in groupby(shown, lambda frame: re.findall(".*do you have.*", frame)):
        text = "".join(its_frames)
        rested = sum(map(float, re.findall(r"<([\d.]+)>", text)))
        if ask and not ask[0].startswith("Ana"):
            asks.append(ask[0])
            assert rested == 0 if "Press Enter to go on" in text else rested > 1.8
    assert "Ana, do you have" in asks[-1]
    assert "Your turn" in shown[-1]


def test_hidden_counts_leave_only_your_own_and_empty_hands(sit, frames):
    typed = *THREE_HITS, "zoe 3s", "zoe 4h", "zoe 4s", "score"
    assert set(re.findall(r"Cards: (.*?)\.", sit(deal(), *typed, hidden_counts=True))) == {
        f"Ana {count}" for count in range(5, 12)
    }
    board = frames(deal(), *THREE_HITS, hidden_counts=True)[-1]
    assert re.findall(r"\d+ cards?", board) == ["8 cards"]


@pytest.mark.parametrize("flags", ["--humans Ana,Sam --step", "--hide-counts", "--leave-claims"])
def test_flags_that_do_not_suit_the_table_are_refused(flags):
    result = CliRunner().invoke(app, ["play", *flags.split()])
    assert flags.split()[-1] in str(result.exception)


def test_a_joined_terminal_steps_is_checked_and_calls_on_an_expert_partner(gofish, serve):
    settings = {"leave_claims": True, "stepping": True}
    record = deal("canadian-fish", first=2).to_json()
    table = serve().table("human", "regular", "expert", "regular", record=record, settings=settings)
    ana = gofish("join", link(table), "--name", "Ana")
    start(table)
    ana.until("Your expert partner signals")
    ana.type("rules")
    ana.until("Your expert partner's signal: When an expert")
    ana.type("")
    while "Left for you to claim: aces." not in ana.until(""):
        pass
    ana.type("quiz")
    ana.until("Who has the two of")
    ana.type("")
    ana.type("partner")
    ana.until("Ana: I claim")
    assert "is sure of a claim" in ana.shown
    assert table.view()["scores"][0] == 1


def test_a_joined_terminal_shows_reactions(gofish, serve):
    game = stacked("AC AD AH 2C", "AS 2D 2H 2S", deck=ranks("A 2 3"))
    table = serve().table("human", "human", record=game.to_json())
    sam, ana = table.join("Sam"), gofish("join", link(table), "--name", "Ana")
    start(table)
    ana.until("Playing:")
    ok(table.call("POST", "/reactions", sam, picture="👏"))
    assert ana.until("👏") == "👏 Sam: Well played!\n"
