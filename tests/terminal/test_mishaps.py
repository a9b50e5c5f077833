"""A user's bot that fails, a lost connection, and requests to answer, all in this process."""

import io
import re
import sys
from dataclasses import replace

import pytest

from gofish import Game, GoFishError, Rules, sample_game
from gofish.cli import main
from gofish.terminal.joining.calls import Calls
from gofish.terminal.joining.person import Person
from gofish.terminal.joining.program import Program
from gofish.terminal.joining.table import ServedTable
from gofish.terminal.screen import PlainScreen
from gofish.text.messages import ENGLISH
from tests.server.conftest import serve as serve
from tests.server.support import ok

FAULTY = """import sys
class Unmade:
    def __init__(self): 1 / 0
    def choose(self, view): pass
class Leaver:
    def choose(self, view): sys.exit(0)
class Mute:
    def choose(self, view): pass
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    (tmp_path / "faulty.py").write_text(FAULTY)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))

    def command(line):
        monkeypatch.setattr("sys.argv", ["gofish", *line.split()])
        monkeypatch.setattr("sys.stdin", io.StringIO("2\n3\n4\n5\n6\n7\n8\n9\n"))
        with pytest.raises(SystemExit):
            main()
        return "".join(capsys.readouterr())

    return command


@pytest.mark.parametrize("command", ["play", "simulate --jobs 1"])
@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        ("Unmade", r"raised ZeroDivisionError: division by zero \(.*faulty.py, line 3\)"),
        ("Leaver", r"raised SystemExit: 0 \(.*faulty.py, line 6\)"),
        ("Mute", "returned None on its turn"),
    ],
)
def test_a_failure_is_told_alike_by_each_command(run, command, bot, fault):
    assert re.search(f"faulty:{bot}.*{fault}", run(f"{command} --seed 1 --bots faulty:{bot}"))


def test_your_bot_gets_its_seat_back_from_a_stand_in(run):
    run("play --seed 1 --bots faulty:Mute --save game.json")
    wrong = run("play --resume --save game.json --bots faulty:Leaver")
    assert "A regular bot takes its place" in wrong
    assert "faulty:Leaver" not in wrong
    assert "(faulty:Mute bot)" in run("play --resume --save game.json --bots faulty:Mute")


@pytest.fixture
def seated(serve):
    """A served game, and its host's table, which gets a snapshot whenever it listens."""
    served = serve().dealt(Game(Rules(), 3, seed=1), "human", "human", "regular")
    calls = Calls(f"{served.client.url}/t/{served.code}", ENGLISH)
    calls.token = served.tokens[0]

    class Snapshots:
        def take(self, seconds):
            return calls("POST", "/channels")["messages"][0]

    table = ServedTable(calls, Snapshots(), ENGLISH)
    table.listen()
    return served, table


def test_a_host_answers_each_request_in_turn(seated):
    served, table = seated
    assert table.answer("allow") is None
    for name in ("Yan", "Zed", "Kit"):
        ok(served.call("POST", "/queue", name=name))
    ok(served.call("POST", "/seats/0/transfers"))
    for asked, typed in [
        ("shows you the number", "refuse"),
        ("give Yan a seat", "allow"),
        ("give Zed a seat", "refuse"),
        ("give Kit a seat", f"allow {table.names[2]}"),
    ]:
        table.news.clear()
        table.listen()
        assert asked in " ".join(table.news)
        assert table.answer("7") is None
        assert table.answer(typed).startswith("You ")
    now = served.about()["table"]
    assert [(each["name"], each["accepted"]) for each in now["queue"]] == [("Yan", True)]
    assert (now["transfers"], now["seats"][2]["name"]) == ([], "Kit")


def test_a_move_typed_with_no_connection_is_not_called_out_of_turn(seated, capsys):
    _, table = seated
    table.connected = False
    Person(table, PlainScreen())._interject("7", table.view)
    assert capsys.readouterr().out.startswith("Still reconnecting")


def test_your_bot_that_needs_missed_events_ends_the_command_with_advice(seated):
    class Searcher:
        def choose(self, view):
            sample_game(replace(view, events=view.events[1:]))

    _, table = seated
    table.listen = lambda seconds=0: False
    with pytest.raises(GoFishError, match=r"mine:Searcher.*test_mishaps.py.*\n.*history"):
        Program(table, PlainScreen(), "mine:Searcher", lambda _: Searcher()).play()
