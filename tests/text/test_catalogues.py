"""Every language is whole, and the catalogues hold just what the code says."""

import ast
import re
import shutil
from pathlib import Path

import pytest

import gofish
from gofish.bundle import WEB
from gofish.bundle.languages import PAGE_FILES
from gofish.engine.messages import EngineMessage
from gofish.table.catalogue import catalogue
from gofish.text import checking, messages
from gofish.text.checking import arguments_given, faults_in, needed_ids
from gofish.text.messages import ENGLISH, Language, Message, best_language, language_tags


def ids_meant(node):
    """An id is written out, or chosen from ids that are, or is an f-string that starts as one."""
    match node:
        case ast.Constant(id):
            return {id}
        case ast.IfExp(_, one, other):
            return ids_meant(one) | ids_meant(other)
        case ast.JoinedStr([ast.Constant(), *_] as parts):
            return ids_like(getattr(part, "value", "") for part in parts) or {ast.unparse(node)}
    return {ast.unparse(node)}


def ids_like(parts):
    pattern = "".join(re.escape(part) if isinstance(part, str) else ".+" for part in parts)
    return set(filter(re.compile(pattern).fullmatch, needed_ids()))


@pytest.fixture(scope="module")
def calls():
    return [
        (f"{path.name}:{node.lineno}", node, ids_meant(node.args[0]))
        for path in Path(gofish.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Message", "EngineMessage")
    ]


@pytest.mark.parametrize("tag", language_tags())
def test_a_language_has_every_message_and_no_other_with_the_right_arguments(tag):
    assert sorted(faults_in(best_language(tag))) == []


def test_python_gives_each_message_the_arguments_that_it_takes(calls):
    faults = []
    for where, call, ids in calls:
        given = {keyword.arg for keyword in call.keywords}
        if missing := ids - needed_ids():
            faults.append(f"{where} names no message: {missing}")
        elif None not in given and given != (taken := set().union(*map(arguments_given, ids))):
            faults.append(f"{where} gives {given}, not {taken}")
    assert faults == []


def test_every_message_is_used(calls):
    """tsc checks the page's ids and arguments."""
    scripts = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    on_page = set(re.findall(r'"([\w-]+)"', scripts))
    for template in re.findall(r"\bt(?:Nodes)?\(\s*`([\w-]+\$\{.*?)`", scripts):
        on_page |= ids_like(
            ... if "$" in part else part for part in re.split(r"(\$.*?})", template)
        )
    on_page &= ENGLISH.sources_in(*PAGE_FILES).keys()
    assert sorted(needed_ids() - on_page - set().union(*(ids for *_, ids in calls))) == []


def test_the_engine_words_its_english_as_the_catalogue_does():
    for id in ENGLISH.sources_in("engine.ftl"):
        args = {name: f"<{name}>" for name in arguments_given(id)}
        assert EngineMessage(id, **args) == Message(id, **args)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("notice-back =", "notice-bak =", "notice-back is missing."),
        ("notice-back =", "notice-old = x\nnotice-back =", "notice-old is never used."),
        ("{ $name } is back", "{ $nom } is back", "notice-back uses $nom, which it isn't given."),
        ("{ $name } is back", "Back", "notice-back leaves out $name."),
        ("{ $name } is back", '{ FORM($name, "x") }', "notice-back: no message has the form “x”."),
        ("{ $name } is back", "{ $name is back", "This isn't a Fluent message with a value"),
        ("", "", "talk-here-are: the plural needs variants for few, many."),
    ],
)
def test_the_check_finds_a_translators_slips(tmp_path, monkeypatch, old, new, fault):
    for tag in ("en", "pl"):
        shutil.copytree(messages.LOCALES / "en", tmp_path / tag)
    notices = tmp_path / "pl/notices.ftl"
    notices.write_text(notices.read_text().replace(old, new))
    for module in (messages, checking):
        monkeypatch.setattr(module, "LOCALES", tmp_path)
    assert any(each.startswith(fault) for each in faults_in(Language("pl")))


@pytest.mark.parametrize("tag", language_tags())
def test_a_choice_of_rule_is_short_enough_for_a_phone(tag):
    language = best_language(tag)
    labels = [value["label"] for option in catalogue()["options"] for value in option["values"]]
    assert [said for said in map(language.say, labels) if len(said) > 30] == []
