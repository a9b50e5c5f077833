"""Whole games in the pseudo-language, where text that isn't from a catalogue has plain letters."""

import io
import json
import re
import subprocess
import sys
import unicodedata
from types import SimpleNamespace

import pytest
from rich.cells import cell_len

from gofish import Ask, Game, Pass, Rules, make_bot
from gofish.coach.review import review
from gofish.table.state import State
from gofish.terminal.fullscreen import FullScreen
from gofish.terminal.keyboard import TimeUp
from gofish.terminal.play import Sitting
from gofish.terminal.review import step_through
from gofish.terminal.saves import SaveFile
from gofish.terminal.screen import PlainScreen
from gofish.terminal.table import LocalTable, arrange, seat_all
from gofish.text.messages import PSEUDO, best_language, language_tags
from tests.coach.positions import ana_has_lost_the_sevens, lee_has_won_the_last_low_clubs
from tests.pseudo import PSEUDO_LANGUAGE, plain_words

OWN = "Ana Sam Lee Zed"
QUOTED = "ana zed banana claim pass cancel joker low clubs"  # typed, and said back
LOOK_UPS = "help", "hand", "score", "last", "history"
SLIPS = "banana", "Zed 7", "7 8", "joker", "7 " * 300, "claim banana", "pass Zed", "pass"
GAMES = {
    "solo": ("kids", ["You"], 2),
    "pictures": ("little-fish", ["You"], 3),
    "jokers": ("jokers", ["Ana"], 4),
    "named cards": ("happy-families", ["Ana"], 3),
    "shared": ("quick", ["Ana", "Sam"], 3),
    "teams": ("literature", ["You"], 6),
    "shared teams": ("canadian-fish", ["Ana", "Sam", "Lee"], 4),
}


def answers(table, first):
    """What people type for a whole game. Only the table's state says what is being asked."""
    bots = {seat: make_bot("regular", seat) for seat in table.humans}
    yield from first
    while not table.game.over:
        seat, moves = table.game.turn, table.game.move_count
        lines = typed_for(table, bots[seat].choose(table.game.view(seat))) if seat in bots else []
        for line in ["", *lines]:
            if table.game.move_count == moves:
                yield line
    yield from ("", *LOOK_UPS, "no")


def typed_for(table, move):
    names = table.names
    if isinstance(move, Ask):
        return [f"{names[move.target]} {move.what}"]
    if isinstance(move, Pass):
        return [f"pass {names[move.target]}"]
    holders = " ".join(f"{card}={names[seat]}" for card, seat in move.holders.items())
    return [f"claim {move.family} {holders}", "", "yes"]


@pytest.fixture
def play(monkeypatch, capsys):
    for name, value in {"COLUMNS": "80", "LINES": "24", "TTY_COMPATIBLE": "1"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("gofish.terminal.fullscreen.wait_for_typing", lambda seconds: False)
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("gofish.terminal.table.time", SimpleNamespace(monotonic=lambda: clock.now))

    def run(game, *first, full=False, whole=False, language=PSEUDO_LANGUAGE, **settings):
        """At each "…" that is typed, the time runs out."""
        preset, people, players = GAMES[game]
        state = State(preset, Rules.preset(preset), seed=2, chosen=settings)
        seat_all(state, *arrange(people, ["regular"] * (players - len(people))))
        run.table = table = LocalTable(state, language=language)
        lines = answers(table, first) if whole else iter(first)

        def read_line(prompt, deadline, tick=None):
            print(prompt, end="")
            if prompt not in ("", "> "):
                return ""  # a page of a long answer
            if (line := next(lines, "quit")) == "…":
                clock.now = deadline
                raise TimeUp
            return line

        for module in ("screen", "fullscreen"):
            monkeypatch.setattr(f"gofish.terminal.{module}.read_line", read_line)
        screen = FullScreen(0, language) if full else PlainScreen(language)
        Sitting(table, SaveFile.for_new_game(None), screen).run()
        return re.sub(r"\x1b\[[\d;?]*\w", "", capsys.readouterr().out.replace("\x1b[H", "\n"))

    return run


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_has_no_plain_words(play, game):
    shown = play(game, whole=True)
    assert play.table.game.over
    assert plain_words(shown, OWN) == []


def test_a_refused_ask_names_its_cards_in_the_language(play):
    play("solo")
    view = play.table.game.view(0)
    lacking = next(each for each in view.open_families if Ask(1, each) not in view.legal_moves)
    shown = play("solo", f"{play.table.names[1]} {lacking}")
    assert play.table.game.move_count == 0
    assert plain_words(shown, OWN) == []


@pytest.mark.parametrize("game", ["solo", "pictures"])
def test_a_whole_game_on_the_full_screen_has_no_plain_words(play, game):
    shown = play(game, whole=True, full=True)
    assert play.table.game.over
    assert plain_words(shown, OWN) == []


@pytest.mark.parametrize("full", [False, True], ids=["plain", "full screen"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "typed",
    [LOOK_UPS, SLIPS, ("rules", "hint", "clues"), ("Ana 7", "claim", "low clubs", "Zed", "cancel")],
    ids=["look-ups", "slips", "advice", "refusals"],
)
def test_commands_and_mistakes_get_no_plain_words(play, game, typed, full):
    shown = play(game, "", *typed, full=full, history="all")
    assert plain_words(shown, OWN, QUOTED) == []


@pytest.mark.parametrize("full", [False, True], ids=["plain", "full screen"])
def test_the_timer_has_no_plain_words(play, full):
    shown = play("solo", "hint", "history", "…", full=full, turn_seconds=10, history="last")
    assert play.table.game.moves[0].meta == {"timeout": True}
    assert plain_words(shown) == []


@pytest.mark.parametrize("tag", [*language_tags(), PSEUDO])
@pytest.mark.parametrize("game", ["solo", "named cards", "teams"])
def test_the_full_screen_fits_and_has_no_isolation_marks(play, tag, game):
    shown = play(game, "help", "rules", "score", full=True, language=best_language(tag))
    # Rich takes a vowel sign that stands beside its letter to have no width.
    columns = "".join("x" if unicodedata.category(each) == "Mc" else each for each in shown)
    assert max(map(cell_len, columns.splitlines())) < 80
    assert not re.search("[\u2066-\u2069\ufffd]", shown)


@pytest.mark.parametrize("game", [ana_has_lost_the_sevens, lee_has_won_the_last_low_clubs])
def test_a_review_has_no_plain_words(monkeypatch, capsys, game):
    typed = "", "c", "f", "f", "e", "99", "as Zed", "as Lee", "b", "all", "s", "?", "q"
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    reviewed = review(played := game())
    step_through(reviewed, language=PSEUDO_LANGUAGE)
    assert plain_words(capsys.readouterr().out, OWN, *played.meta["names"]) == []


def test_the_rules_of_a_game_have_no_plain_words(gofish):
    run = gofish("rules", "literature", "--language", PSEUDO)
    assert (run.finish(), plain_words(run.shown)) == (0, [])


def test_the_list_of_games_has_no_plain_words_but_what_is_typed(gofish):
    run = gofish("rules", "--language", PSEUDO)
    assert run.finish() == 0
    games = run.shown.partition("\n\n")[0]
    assert plain_words(re.sub(r"(?m)^  \S+", "", games)) == []


def test_what_is_saved_is_the_same_in_any_language_and_resumes_in_any(gofish, tmp_path):
    files = {tag: tmp_path / f"{tag}.json" for tag in ("en", "en_xa")}
    for tag, file in files.items():
        gofish("--seed", 1, "--save", file, "--language", tag).finish("queens\n")
    english, accented = (json.loads(file.read_text()) for file in files.values())
    assert english["meta"].pop("date") <= accented["meta"].pop("date")
    assert english == accented
    assert Game.from_json(files["en"].read_text()).move_count
    resumed = gofish("--resume", "--save", files["en"], "--language", PSEUDO)
    assert resumed.finish() == 0
    assert resumed.shown.endswith(f"--language {PSEUDO}\n")
    assert plain_words(resumed.shown.partition("gofish play")[0]) == []


@pytest.mark.parametrize("command", ["play", "rules", "review game.json"])
def test_an_unknown_language_is_refused_with_those_that_we_have(gofish, command):
    run = gofish(*command.split(), "--language", "tlh")
    assert (run.finish(), run.shown) == (2, "")
    assert ", ".join(language_tags()) in run.errors


def test_an_error_that_ends_a_command_is_in_its_language(gofish):
    run = gofish("review", "missing.json", "--language", PSEUDO)
    assert (run.finish(), plain_words(run.errors, "gofish missing.json")) == (2, [])


def test_english_is_used_whatever_the_locale_and_never_loads_babel(monkeypatch):
    for name in ("LANG", "LANGUAGE", "LC_MESSAGES"):
        monkeypatch.setenv(name, "fr_FR.UTF-8")
    command = [sys.executable, "-X", "importtime", "-m", "gofish", "--seed", "1"]
    run = subprocess.run(command, input="queens\n", capture_output=True, text=True, check=True)
    assert "Your turn" in run.stdout
    assert "babel" not in run.stderr
