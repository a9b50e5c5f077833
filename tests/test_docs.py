"""The manual's Python examples run, its links lead somewhere, and what it names exists."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.main import get_command

from gofish.cli import app
from gofish.lab import simulate
from gofish.lab.training.command import _parser

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
INDEX = ROOT / "docs/README.md"


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda p: p.name)
def test_a_pages_examples_run(page, tmp_path):
    script = tmp_path / "examples.py"
    script.write_text("\n".join(examples(page)), encoding="utf-8")
    run = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def anchors(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.+)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    return re.findall(r"\]\((?!https?:)([^)]+)", page.read_text(encoding="utf-8"))


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_pages_links_lead_to_files_and_headings(page):
    assert [link for link in links(page) if not leads_somewhere(link, page)] == []


def test_the_index_lists_every_page():
    listed = {INDEX.parent / link for link in links(INDEX)}
    assert set(INDEX.parent.rglob("*.md")) - listed == {INDEX}


def test_every_picture_is_shown_and_described():
    shown = {
        (page.parent / link).resolve()
        for page in PAGES
        for link in re.findall(r"!\[[^]]+\]\(([^)]+)", page.read_text(encoding="utf-8"))
    }
    assert shown == set((ROOT / "docs/pictures").resolve().iterdir())


def is_a_message(words, messages):
    """An ellipsis at the end may stand for a name or a number, and all that follows it."""
    begins_one = words.endswith("…") and f"= {words[:-1]} {{" in messages
    return begins_one or f"= {words}\n" in messages


def test_the_guides_bold_words_are_the_screens_own():
    files = (ROOT / "src/gofish/text/locales/en").glob("*.ftl")
    messages = "".join(file.read_text(encoding="utf-8") for file in files)
    guides = [page for page in PAGES if page.parent.name in {"play", "teach"}]
    texts = [page.read_text(encoding="utf-8") for page in guides]
    bold = {words for text in texts for words in re.findall(r"\*\*(.+?)\*\*", text)}
    assert bold
    assert [words for words in bold if not is_a_message(words, messages)] == []


def test_the_pages_that_the_code_names_exist():
    kinds = {".py", ".js", ".ftl", ".toml", ".yml"}
    folders = [ROOT / each for each in ("src", "benchmarks", ".github")]
    files = [path for each in folders for path in each.rglob("*") if path.suffix in kinds]
    texts = [path.read_text(encoding="utf-8") for path in [*files, ROOT / "Dockerfile"]]
    named = {link for text in texts for link in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert [link for link in named if not (ROOT / link).exists()] == []


def code_in(page):
    return re.findall(r"`([^`\n]+)`", (ROOT / "docs" / page).read_text(encoding="utf-8"))


def flags_in(page):
    return set(re.findall(r"--[a-z-]+", " ".join(code_in(page))))


def flags_of(*commands):
    options = (option for each in commands for option in get_command(app).commands[each].params)
    names = (name for option in options for name in (*option.opts, *option.secondary_opts))
    return {name for name in names if name.startswith("--")}


def test_the_reference_has_just_the_flags_that_exist():
    assert flags_in("reference/serve.md") == flags_of("serve", "backup", "site")
    assert flags_in("reference/simulate.md") == flags_of("simulate")
    trainers = set(re.findall(r"--[a-z]+", _parser().format_usage()))
    assert flags_in("reference/training.md") == trainers


def test_the_reference_has_every_field_of_a_matchs_result():
    result = simulate(["random", "random"], games=2, seed=1, jobs=1, engine="plain")
    assert result.to_dict().keys() - {*code_in("reference/simulate.md")} == set()


def test_the_designs_diagram_has_the_layers_that_are_enforced():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    layers = project["tool"]["importlinter"]["contracts"][0]["layers"]
    rows = re.findall(r"^│(.+)│$", (ROOT / "docs/design.md").read_text(encoding="utf-8"), re.M)
    assert [{*row.split()} for row in rows] == [{*re.findall(r"\w+", each)} for each in layers]


def test_the_files_that_the_design_names_exist():
    paths = [
        each for each in code_in("design.md") if re.fullmatch(r"[\w/-]+/([\w.-]+\.\w+)?", each)
    ]
    real = [path for path in paths if "about" not in path]  # the screen that the reader adds
    assert real
    homes = ROOT, ROOT / "src/gofish"
    assert [path for path in real if not any((home / path).exists() for home in homes)] == []
