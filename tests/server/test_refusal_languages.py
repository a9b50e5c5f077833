"""A refusal reaches each caller in the language that they asked for."""

import ast
import json
from pathlib import Path

import pytest

import gofish
from gofish import Game, Rules
from gofish.text.messages import PSEUDO
from tests.pseudo import plain_words

# What only a program's author or the server's host can meet.
FOR_PROGRAMMERS = (
    "The reactions are",
    "A message is hello",
    "A number in seats",
    "A page says hello",
    "A record brings",
    "JSON can be nested",
    "Send the token",
    "That token is in use",
    "The file must be sent",
    "The first message",
    "The page can't be built",
)


def test_no_refusal_for_a_person_is_written_in_the_code():
    source = Path(gofish.__file__).parent
    written = [
        part.value
        for path in (*source.glob("table/*.py"), *source.glob("server/**/*.py"))
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith(("Refusal", "Error"))
        if ast.unparse(call.func) != "GoFishError"
        for part in ast.walk(call)
        if isinstance(part, ast.Constant) and " " in str(part.value) and part.value[0].isupper()
    ]
    assert [each for each in written if not each.startswith(FOR_PROGRAMMERS)] == []


@pytest.fixture
def foreign(server):
    server.http.headers["Accept-Language"] = PSEUDO
    return server


def unheld(table):
    view = table.view(0)
    asked = {move["what"] for move in view["legal_moves"]}
    return next(rank for rank in Rules().deck.cards_of if rank not in asked)


def test_over_http(foreign):
    lobby = foreign.table("human", "human")
    table = foreign.dealt(Game(Rules(), seed=1))
    answers = [
        foreign.call("GET", "/tables/BBBBBB"),
        foreign.call("GET", "/nothing"),
        foreign.call("POST", "/tables", preset="little-fish", rules={"scoring": "tournament"}),
        lobby.call("POST", "/seats", name="x" * 20_000),
        lobby.call("POST", "/start", lobby.host),
        lobby.call("POST", "/seats", name=" "),
        table.call("POST", "/seats", name="Lee"),
        table.call("POST", "/rematch", table.tokens[1]),
        table.ask(1, 0, "A"),
        table.ask(0, 1, unheld(table)),
        table.ask(0, 1, "A", version=99),
    ]
    for answer in answers:
        assert plain_words(answer.json()["message"]) == [], answer.text


def test_from_the_worker_process(foreign):
    record = json.loads(Game(Rules(), seed=1).to_json())
    record["moves"] = [{"seat": 0, "type": "ask", "target": 0, "what": "A"}]
    refusal = foreign.http.post("/api/review", json=record).json()
    assert (refusal["code"], plain_words(refusal["message"])) == ("illegal-move", [])


def test_over_the_socket(server):
    table = server.dealt(Game(Rules(), seed=1))
    move = {"type": "ask", "target": 1, "what": unheld(table)}
    page = table.page(table.tokens[0], language=PSEUDO)
    page.send(type="move", id="1", version=table.version, move=move)
    while (refusal := page.next())["type"] != "refused":
        pass
    assert (refusal["code"], plain_words(refusal["message"])) == ("not-held", [])

    stranger = table.socket()
    stranger.send(type="hello", token="x" * 43, language=PSEUDO)
    refusal = stranger.next()
    assert (refusal["code"], plain_words(refusal["message"])) == ("bad-token", [])


def test_a_socket_that_is_refused_before_its_hello(serve):
    table = serve(limits={"sockets_per_address": 1}).table()
    mute = table.socket(additional_headers={"Accept-Language": PSEUDO})
    table.page()
    refusal = mute.next()
    assert (refusal["code"], plain_words(refusal["message"])) == ("too-fast", [])
