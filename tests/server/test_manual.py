"""The manual says what the server does."""

import json
import re
from dataclasses import fields
from pathlib import Path
from typing import get_type_hints

import pytest

from gofish.server.config import Limits
from gofish.server.refusal import status_of
from gofish.table.state import TableError
from gofish.wire.answers import Update
from gofish.wire.table import Rules, Seat, Settings, Table, You
from tests.server.support import ok

ROOT = Path(__file__).parents[2]
CALL = re.compile(r"`(GET|POST|PUT|PATCH|DELETE) ?(/[^`? ]*)?[^`]*`")


def reference(name):
    return (ROOT / "docs/reference" / name).read_text(encoding="utf-8")


def words_in_code(text):
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", text))))


def json_examples(name):
    return map(json.loads, re.findall(r"^```json\n(.*?)^```", reference(name), re.M | re.S))


def documented_calls():
    """Each call, and its section. A short path follows the one that the section names."""
    for page in (ROOT / "docs/reference").glob("*.md"):
        for section in reference(page.name).split("\n## "):
            start = re.search(r"paths[\w\s]*\sfollow\s`([^`]+)`", section)
            for method, path in CALL.findall(section):
                if path.startswith("/api/"):
                    yield (method.lower(), path), section
                elif start:
                    yield (method.lower(), start[1] + path), section


@pytest.fixture
def openapi(server):
    return ok(server.call("GET", "/openapi.json"))


def test_the_reference_has_just_the_calls_that_exist(openapi):
    served = {(method, path) for path, methods in openapi["paths"].items() for method in methods}
    assert {call for call, _ in documented_calls()} == served


def test_the_section_on_a_call_names_all_that_it_takes(openapi):
    shapes, unnamed = openapi["components"]["schemas"], set()
    sections = {}
    for call, section in documented_calls():
        sections[call] = sections.get(call, "") + section
    for (method, path), text in sections.items():
        call = openapi["paths"][path][method]
        taken = {each["name"] for each in call.get("parameters", ()) if each["in"] == "query"}
        for shape in re.findall(r"schemas/(\w+)", json.dumps(call.get("requestBody"))):
            taken |= shapes[shape].get("properties", {}).keys()
        unnamed |= {(method, path, name) for name in taken - words_in_code(text)}
    assert unnamed == set()


def test_the_reference_has_every_refusal_under_its_status():
    rows = re.findall(r"^\| (\d{3}) \|([^|]+)", reference("http.md"), re.M)
    listed = {(int(status), code) for status, codes in rows for code in words_in_code(codes)}
    files = (
        path for part in ("server", "table") for path in ROOT.glob(f"src/gofish/{part}/**/*.py")
    )
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    raised = {(int(n), code) for n, code in re.findall(r'Refusal\(\s*(\d+),\s*"([^"]+)', source)}
    for code in re.findall(r'TableError\(\s*"([^"]+)', source):
        raised.add((status_of(TableError(code, "")), code))
    assert raised
    assert raised - listed == set()


def test_the_reference_has_every_limit_and_setting():
    assert {each.name for each in fields(Limits)} - words_in_code(reference("limits.md")) == set()
    assert get_type_hints(Settings).keys() - words_in_code(reference("http.md")) == set()


def test_the_examples_of_answers_have_the_real_fields_and_limits(server):
    setup, catalogue = json_examples("http.md")
    assert ok(server.call("POST", "/setups/check", **setup))["ok"]
    real = ok(server.call("GET", "/catalogue"))
    assert (catalogue.keys(), catalogue["limits"]) == (real.keys(), real["limits"])

    update, rules = json_examples("socket.md")
    parts = {Table: update["table"], Seat: update["table"]["seats"][0], You: update["you"]}
    for shape, example in (parts | {Rules: rules}).items():
        assert example.keys() == get_type_hints(shape).keys()
    assert get_type_hints(Update).keys() <= update.keys() | words_in_code(reference("socket.md"))


def test_the_guides_script_plays_a_whole_game(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    guide = (ROOT / "docs/program/play-over-http.md").read_text(encoding="utf-8")
    script = re.search(r"^```py\n(.*?)^```", guide, re.M | re.S)[1]
    script, changed = re.subn("http://localhost:8642", server.url, script)
    assert changed == 1
    exec(script, names := {})
    assert sum(names["view"]["scores"]) == 7
