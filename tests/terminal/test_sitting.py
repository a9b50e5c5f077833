"""Stacked games typed at the terminal."""

import io
import re
from types import SimpleNamespace

import pytest

from gofish import Ask, Card, Claim, Deck, Family, Game, GoFishError, Rules
from gofish.table.state import State
from gofish.terminal.fullscreen import FullScreen
from gofish.terminal.keyboard import TimeUp
from gofish.terminal.meta import saved_state
from gofish.terminal.play import Sitting
from gofish.terminal.saves import SaveFile, load_game
from gofish.terminal.screen import PlainScreen
from gofish.terminal.table import LocalTable, arrange, seat_all
from tests.helpers import ranks, stacked

NAMES = ["Ana", "Sam", "Lee", "Zoë", "Kit", "Max", "Bo", "Jo"]


@pytest.fixture
def sit(monkeypatch, capsys):
    def run(game, *typed, humans=1, screen=PlainScreen, **settings):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        bots = [None] * humans + ["regular"] * (game.players - humans)
        game.meta |= {"names": NAMES[: game.players], "bots": bots, "seed": 1} | settings
        run.table = table = LocalTable(saved_state(game), game)
        Sitting(table, SaveFile.for_new_game(None), screen()).run()
        return capsys.readouterr().out

    return run


@pytest.fixture
def frames(sit, monkeypatch):
    """What an 80 by 24 terminal shows, one redraw at a time."""
    for name, value in {"COLUMNS": "80", "LINES": "24", "TTY_COMPATIBLE": "1"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("gofish.terminal.fullscreen.wait_for_typing", lambda seconds: False)
    monkeypatch.setattr("gofish.terminal.fullscreen.sleep", lambda seconds: None)

    def run(*args, **settings):
        shown = sit(*args, screen=lambda: FullScreen(0), **settings)
        plain = (re.sub(r"\x1b\[[\d;?]*\w", "", frame) for frame in shown.split("\x1b[H"))
        return [frame for frame in plain if frame.strip()]

    return run


def six_seats(preset="literature", first=0):
    hands = "AC AD", "2C 2D", "AH 3C", "2H 3D", "AS 3H", "2S 3S"
    return stacked(*hands, preset=preset, deck=ranks("A 2 3"), first=first)


def test_a_mistake_is_explained_and_changes_nothing(sit):
    game = stacked("7C 2C", "8D 9C", "JC QC")
    shown = sit(game, "7", "sam 8", "ana 7", "sam banana", "")
    for said in ("Ask whom", "You hold no eights", "ask yourself", "'banana'"):
        assert said in shown
    assert sit.table.game.move_count == 0


@pytest.mark.parametrize(
    ("lines", "asks"),
    [
        (["7", "sam"], [Ask(1, "7")]),
        (["sam", "have you any sevens?"], [Ask(1, "7")]),
        (["7", "2", "sam"], [Ask(1, "2")]),
        (["7", "banana", "sam"], []),
    ],
)
def test_half_an_ask_is_finished_by_the_next_line(sit, lines, asks):
    sit(stacked("7C 2C", "7D 2D", "JC QC"), *lines)
    assert [played.move for played in sit.table.game.moves] == asks


def test_the_commands(sit):
    shown = sit(stacked("7C 2C", "7D 9C"), "last", "7", "HELP", "rules", "hand", "last", "score")
    for said in ("Nobody has asked", "quit:", "The aim:", "one two and two sevens", "Pond: 48"):
        assert said in shown
    assert shown.count("Sam: Yes, here is one.") == 2


def test_history_last_limits_what_can_be_looked_up(sit):
    def looked_up(history):
        game = stacked("7C 2C 3C", "7D 2D 9C")
        return sit(game, "7", "2", "history", "hint", history=history).split("any twos?", 1)[1]

    assert "any sevens" in looked_up("all")
    assert "any sevens" not in looked_up("last")
    assert "no hints" in looked_up("last")


def test_a_hint_suggests_a_move_unless_the_table_forbids_it(sit):
    assert "Ask Sam for sevens." in sit(stacked("7C 7H", "7D 9C"), "hint")
    assert "without hints" in sit(stacked("7C 7H", "7D 9C"), "hint", "clues", hints=False)


def test_silent_keeps_only_the_asks_and_their_results(sit):
    shown = sit(stacked("7C 2C", "8D 9C", pond="KS QS"), "7", silent=True)
    assert "Sam: No." in shown
    assert not re.search("Go fish|draw", shown)


def test_a_guided_claim_fills_in_your_own_cards_and_is_confirmed(sit):
    game = six_seats()
    shown = sit(game, "claim", "aces", "sam", "lee", "kit", "yes")
    assert sit.table.game.moves[0].move == Claim("A", {"AC": 0, "AD": 0, "AH": 2, "AS": 4})
    assert "Who has the ace of clubs" not in shown
    assert "Name one of your teammates" in shown
    assert "Lee had the ace of hearts" in shown


@pytest.mark.parametrize(
    "typed",
    [["claim", "cancel"], ["claim aces", "lee", "cancel"], ["claim aces lee rest", "no"]],
)
def test_a_claim_can_be_cancelled_at_any_step(sit, typed):
    game = six_seats()
    assert "cancelled" in sit(game, *typed)
    assert sit.table.game.move_count == 0


def test_a_claim_naming_an_opponent_is_refused_before_confirmation(sit):
    shown = sit(six_seats(), "claim aces sam rest")
    assert "only players on your own team" in shown
    assert "Make this claim?" not in shown


def test_a_person_can_claim_between_bots_moves(sit):
    game = six_seats("canadian-fish", first=1)
    sit(game, "", "claim aces lee hearts kit spades", "y")
    assert [played.seat for played in sit.table.game.moves[:2]] == [1, 0]
    assert sit.table.game.scores[0] == 1


def test_people_sharing_a_screen_never_see_each_others_cards(frames):
    shown = frames(stacked("7C 2C", "8D 9C", pond="KS QS"), "", "7", "", "", "8", humans=2)
    handover = next(n for n, frame in enumerate(shown) if "Sam, press Enter" in frame)
    assert "king of spades" in "".join(shown[:handover])
    assert "╭" not in shown[handover]
    assert not re.search("king|│K|│7|│2", "".join(shown[handover:]))


def test_under_history_last_the_screen_shows_one_ask(frames):
    last = frames(stacked("7C 2C 3C", "7D 2D 9C"), "7", "2", history="last")[-1]
    assert ("any twos" in last, "any sevens" in last) == (True, False)


@pytest.mark.parametrize(
    ("preset", "players"),
    [("classic", 8), ("canadian-fish", 8), ("authors-traditional", 3), ("little-fish", 2)],
)
def test_the_table_fits_a_small_terminal(frames, preset, players):
    lines = frames(Game(Rules.preset(preset), players, seed=1))[-1].splitlines()
    assert len(lines) <= 24
    assert max(map(len, lines)) < 80
    assert lines[0].startswith("><>")


def test_people_can_be_seated_as_one_team():
    state = State(None, Rules.preset("literature"))
    seat_all(state, *arrange(["Ana", "Finn"], ["regular"] * 2, same_team=True))
    table = LocalTable(state)
    assert (table.names, table.bots) == (["Ana", "Coral", "Finn", "Marlin"], [None, "regular"] * 2)


def test_a_strangers_record_cannot_name_code_or_steer_the_terminal():
    game = Game(Rules(), meta={"names": ["\x1b[2J", "Sam"], "bots": [None, "os:system"]})
    table = LocalTable(saved_state(game), game)
    assert (table.names, table.bots) == (["Player 1", "Player 2"], [None, "regular"])


def test_saving_over_a_game_keeps_it_and_any_other_file_is_left_alone(tmp_path):
    path, old = tmp_path / "game.json", Game(Rules(), seed=1)
    path.write_text(old.to_json())
    assert load_game(SaveFile.for_new_game(path).displaced).order == old.order
    path.write_text("my homework")
    with pytest.raises(GoFishError, match="won't be saved over"):
        SaveFile.for_new_game(path)


def test_resume_finds_a_game_saved_in_a_chosen_file_until_it_is_over(tmp_path):
    save = SaveFile.for_new_game(tmp_path / "game.json")
    save.write("{}", over=False)
    assert [each.path for each in SaveFile.unfinished()] == [save.path]
    save.write("{}", over=True)
    assert SaveFile.unfinished() == []


def test_an_enter_that_skips_the_talk_does_not_uncover_a_hand(frames, monkeypatch):
    monkeypatch.setattr("gofish.terminal.fullscreen.typed_ahead", lambda: True)
    shown = frames(stacked("7C 2C", "8D 9C"), "", "", humans=2)
    assert "Ana, press Enter" in shown[-1]
    assert "╭" not in "".join(shown)


def test_what_one_person_typed_cannot_be_called_back_by_the_next(frames, monkeypatch):
    readline = pytest.importorskip("readline")
    typed = ["", "8", "7", ""]

    def remembering_input(prompt):
        if not typed:
            raise EOFError
        readline.add_history(typed[0])
        return typed.pop(0)

    monkeypatch.setattr("builtins.input", remembering_input)
    assert "Sam, press Enter" in frames(stacked("7C 2C", "8D 9C", pond="KS"), humans=2)[-1]
    assert readline.get_current_history_length() == 0


def test_those_who_looked_away_hear_the_whole_turn(frames):
    game = stacked("7C 2C 3C", "7D 8D 9C", pond="KS")
    shown = frames(game, "", "7", "2", "", humans=2, history="last")
    hidden = next(n for n, frame in enumerate(shown) if "hide your cards" in frame)
    heard = "".join(shown[hidden + 1 :])
    assert ("any sevens" in heard, "any twos" in heard, "king" in heard) == (True, True, False)
    assert "any sevens" not in shown[-1]


def test_plain_output_repeats_the_talk_that_scrolled_away_with_a_hand(sit, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    shown = sit(stacked("7C 2C 3C", "7D 8D 9C", pond="KS"), "", "7", "2", "", humans=2)
    heard = shown.split("hide your cards")[1]
    assert ("any sevens" in heard, "any twos" in heard, "king" in heard) == (True, True, False)


@pytest.mark.parametrize(
    ("preset", "said"), [("literature", ["Ana 8", "Stars (your team) 0"]), ("classic", ["0 books"])]
)
def test_a_tiny_window_still_shows_hand_sizes_and_the_score(frames, monkeypatch, preset, said):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setenv("LINES", "12")
    shown = " ".join(frames(Game(Rules.preset(preset), seed=1))[-1].split())
    assert [each for each in said if each not in shown] == []


def test_the_example_ask_is_never_a_command(sit):
    families = [
        Family(word, word, [Card(f"{word}-{copy}", word) for copy in range(4)])
        for word in ("quit", "help", "hand")
    ]
    game = stacked("quit-0 help-0", "hand-0 hand-1", deck=Deck("Words", families))
    assert "such as: ask for quit" in sit(game)


def test_i_claim_is_heard_between_bots_moves(sit):
    game = six_seats("canadian-fish", first=1)
    sit(game, "I claim aces lee hearts kit spades", "y")
    assert sit.table.game.scores[0] == 1


def test_the_score_of_a_team_game_has_hand_sizes(sit):
    shown = sit(six_seats(), "score", silent=True)
    assert "Stars (you, Lee and Kit): 0 points." in shown
    assert "Cards: Ana 2, Sam 2" in shown


def test_a_hand_too_big_to_show_what_it_lacks_says_where_to_look(frames):
    shown = frames(Game(Rules.preset("authors-traditional"), 3, seed=2))[-1]
    assert "Type hand to see what you lack" in shown
    assert shown.startswith("><>")


class Dawdler(PlainScreen):
    """Types what it is given, except that at each "…" it waits for any deadline to pass."""

    now = 0.0

    def ask(self, prompt, deadline=None):
        typed = super().ask(prompt + (" (timed)" if deadline else ""))
        if typed == "…" and deadline:
            Dawdler.now = deadline
            raise TimeUp
        return typed


@pytest.fixture
def timed(sit, monkeypatch):
    monkeypatch.setattr(
        "gofish.terminal.table.time", SimpleNamespace(monotonic=lambda: Dawdler.now)
    )
    return lambda *args, **settings: sit(*args, screen=Dawdler, turn_seconds=10, **settings)


def test_the_timer_doesnt_run_while_the_screen_is_passed(timed):
    shown = timed(stacked("7C 7H", "8D 9C", pond="KS QS"), "", "…", "", humans=2)
    assert next(line for line in shown.splitlines() if "(timed)" in line).startswith("Your turn.")
    assert shown.count("(timed)") == 1
    assert "You ran out of time.\nAna: Sam, do you have any sevens?" in shown
    assert "Sam, press Enter when only you can see.\n" in shown


def test_a_claim_holds_the_timer_until_the_hold_runs_out(sit, timed):
    assert "ran out of time" not in timed(six_seats(), "claim aces", "…", "lee", "kit", "yes")
    assert sit.table.game.scores[0] == 1
    assert "ran out of time" in timed(six_seats(), "claim aces", "…", "…")


def test_a_timer_that_made_the_last_move_is_gone_from_the_next_prompt(timed):
    shown = timed(stacked("7C 7H 7D", "7S 2C 2D", ending="first-out"), "…", "no")
    assert shown.splitlines()[-1] == "Play again? The deal moves left. (yes or no)"


def test_with_company_nobody_is_called_you():
    state = State(None, Rules())
    seat_all(state, *arrange(["You", "Sam"], []))
    assert LocalTable(state).names == ["Fox", "Sam"]


def test_at_make_ten_nothing_does_the_sum_until_a_wrong_choice_is_explained(sit):
    game = stacked("3-1 3-2", "7-1 8-1", preset="make-ten")
    before, after = sit(game, "help", "hint", "six", "a 7", "score", "quit").split("6 and 4 make")
    assert "what goes with your “3”" in before
    assert not re.search(r"\b7\b|seven", before)
    assert "but you have no 4" in after
    assert "Sam, do you have a 7?" in after
    assert "You lay a pair: 3 and 7 make 10!" in after
    assert "3 + 7" in after


def test_make_ten_is_drawn_in_ten_frames(frames):
    assert "│● ● ● · ·│" in frames(stacked("3-1", "8-1", preset="make-ten"), "quit")[-1]


def test_a_right_claim_offers_a_pass_and_a_bluff_can_be_typed(sit):
    hands = "AC AD AH AS 2C", "2D 2H 3C 4C 5C", "3D 4D 5D 2S 3H", "3S 4H 4S 5H 5S"
    options = {"deck": ranks("A 2 3 4 5"), "after_claim": "team", "ask_own": True}
    for typed, said in (("pass", "You pass the turn to Lee"), ("sam 2c", "the two of clubs?")):
        game = stacked(*hands, preset="literature", **options)
        shown = sit(game, "pass", "claim aces", "yes", typed, "quit")
        assert "only just after a right claim" in shown
        assert "Ask, claim, or pass to Lee" in shown
        assert said in shown
