"""The manual's Python examples run, and its links lead somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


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


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_a_pages_links_lead_to_files_and_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_pages_that_the_code_names_exist():
    kinds = {".py", ".js", ".ftl", ".toml", ".yml"}
    folders = [ROOT / each for each in ("src", "benchmarks", ".github")]
    files = [path for each in folders for path in each.rglob("*") if path.suffix in kinds]
    texts = [path.read_text(encoding="utf-8") for path in [*files, ROOT / "Dockerfile"]]
    named = {link for text in texts for link in re.findall(r"docs/[\w/-]+\.md", text)}
    assert named
    assert [link for link in named if not (ROOT / link).exists()] == []
