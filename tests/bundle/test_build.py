"""Building the page's files: what is joined, what is refused, and how files are named."""

import gzip
import json
import re
import string
from pathlib import PurePosixPath

import pytest

from gofish.bundle import BundleError, build, read_sources

DOCUMENT = """<base href="./">
<link rel="stylesheet" href="styles/a.css">
<link rel="stylesheet" href="styles/b.css">
<script type="module" src="main.js"></script>
"""
SITE = {
    "index.html": DOCUMENT,
    "main.js": 'import { one } from "./lib/one.js";\nconsole.log(one);\n',
    "lib/one.js": "export const one = 1;\n",
    "styles/a.css": '@import "first.css";\n.a { background: url("../dot.svg"); }\n',
    "styles/b.css": '/* url(gone.svg) */ .b { content: "@import"; fill: url(#shine); }\n',
    "styles/first.css": ".first {}\n",
    "dot.svg": "<svg/>",
}


def built(changes=None):
    return build({path: text.encode() for path, text in (SITE | (changes or {})).items()})


def the(suffix, files):
    (path,) = (each for each in files if each.endswith(suffix))
    return files[path].decode()


@pytest.fixture(scope="module")
def real():
    return build(read_sources())


@pytest.mark.parametrize(
    ("path", "line", "reason"),
    [
        ("main.js", 'import one from "./lib/one.js";', "Only `import {"),
        ("main.js", 'import * as all from "./lib/one.js";', "Only `import {"),
        ("main.js", 'import "./lib/one.js";', "Only `import {"),
        ("main.js", 'import { one } from "/lib/one.js";', "Only `import {"),
        ("main.js", 'import { h } from "preact";', "Only `import {"),
        ("main.js", 'const later = () => import("./lib/one.js");', "Only `import {"),
        ("main.js", 'f(`${[...import("./lib/one.js")]}`);', "Only `import {"),
        ("main.js", "const here = import.meta.url;", "Only `import {"),
        ("main.js", 'import { two } from "./lib/one.js";', "doesn't export two"),
        ("main.js", 'import { one } from "./one.js";', "./one.js isn't"),
        ("lib/one.js", "export let one = 1;", "Only `export"),
        ("lib/one.js", "export default 1;", "Only `export"),
        ("lib/one.js", "export { one };", "Only `export"),
        ("lib/one.js", "export const { one } = {};", "Only `export"),
        ("lib/one.js", 'export * from "../main.js";', "Only `export"),
        ("lib/one.js", 'import { x } from "../main.js";', "main.js → lib/one.js → main.js"),
        ("lib/one.js", 'f("a" + /`/, import("./x.js"), /`/);', "Only `import {"),
        ("lib/one.js", 'f(a.of / import("./x.js") / 2);', "Only `import {"),
        ("lib/one.js", "if (a) /`/.test(b);", "This ` has no partner"),
        ("lib/one.js", 'if (a) /"/.test(b);', 'This " has no partner'),
        ("lib/one.js", "f(); } {", "This } has no partner"),
        ("lib/one.js", "f(() => {", "This { has no partner"),
        ("styles/a.css", '@import "b.css" print;', "Only `@import"),
        ("styles/a.css", ".a { background: url(/dot.svg); }", "/dot.svg isn't"),
        ("styles/a.css", ".a { src: url(../main.js); }", "Only SVG and PNG"),
        ("styles/first.css", '@import "a.css";', "circle"),
        ("index.html", '<script src="main.js"></script><base href="./">', "Only a plain"),
        ("index.html", '<img src="dot.svg"><base href="./">', "Only a plain"),
        ("index.html", '<link rel="stylesheet" href="c.css"><base href="./">', "c.css isn't"),
    ],
)
def test_what_cant_be_joined_is_refused_with_its_file_and_line(path, line, reason):
    with pytest.raises(BundleError, match=f"^{path}:3: .*{re.escape(reason)}"):
        built({path: f"\n\n{line}\n"})


@pytest.mark.parametrize(
    "code",
    [
        'f(/** @type {import("./x.js").X} */ (x));',
        "f(); // import it",
        "f(`\n// not a comment\n/* nor this */\n`);",
        "/* before\ncode */ f();",
        "f(); /* after\ncode\n*/",
        'f("import(", \'export\', "a \\" import");',
        "f(`\nexport ${g({ a: `import` })} import`);",
        'f(/["`/]import/, a / b, "/ import");',
        "f( // a comment\n/`import/, `${/}import/}` / 2, a++ / 2, '/import');",
        "deck.import({ export: 1, important: 2 });",
    ],
)
def test_the_same_words_elsewhere_are_left_as_they_are(code):
    files = built({"lib/one.js": f"{code}\nexport const one = 1;"})
    assert f"{code}\n       const one = 1;" in the(".js", files)


def test_lines_of_comment_are_emptied():
    files = built({"lib/one.js": "/**\n * import\n\n */\n  // it\n//\nexport const one = 1;"})
    assert "// lib/one.js" + "\n" * 7 + "       const one = 1;" in the(".js", files)


def test_a_page_gets_the_messages_that_it_names_and_those_that_they_refer_to():
    document = f'{DOCUMENT}<link rel="messages">'
    script = 't("page-games-tab"); t(`page-games-storage-${fault}`);\n// "page-decks"'
    files = built({"index.html": document, "main.js": script})
    [arabic] = (json.loads(files[path]) for path in files if "messages-ar-" in path)
    assert [*arabic["messages"]] == [
        *(f"page-games-{end}" for end in ("storage-blocked", "storage-full", "tab")),
        "page-name",
    ]


def test_every_template_that_names_a_message_starts_with_words():
    """Otherwise the build couldn't tell which messages its page needs."""
    scripts = [text.decode() for path, text in read_sources().items() if path.endswith(".js")]
    starts = re.findall(r"\b(?:t|tNodes|spoken)\(\s*`([^`$]*)\$", "".join(scripts))
    assert starts
    assert [start for start in starts if not re.fullmatch(r"[a-z][\w-]*-", start)] == []


def test_style_sheets_keep_their_order_and_carry_their_pictures():
    files = built()
    styles = the(".css", files)
    assert re.findall(r"\.(\w+) \{", styles) == ["first", "a", "b"]
    assert 'url("data:image/svg+xml;base64,PHN2Zy8+")' in styles
    assert SITE["styles/b.css"] in styles
    assert the(".html", files).count("stylesheet") == 1


@pytest.mark.parametrize(
    ("path", "renamed"),
    [("lib/one.js", {".js", ".map"}), ("styles/first.css", {".css"}), ("dot.svg", {".css"})],
)
def test_a_change_renames_just_the_files_that_hold_it(path, renamed):
    old, new = built(), built({path: SITE[path] + " "})
    assert {PurePosixPath(each).suffix for each in new.keys() - old.keys()} == renamed
    assert [each for each in new.keys() & old.keys() if new[each] != old[each]] == ["index.html"]


def test_windows_line_endings_change_nothing():
    assert built({path: text.replace("\n", "\r\n") for path, text in SITE.items()}) == built()


def test_each_document_finds_its_files_on_a_static_host(real):
    for path, base in [("", "./"), ("decks/", "../"), ("review/", "../")]:
        found = re.findall(r'(?:href|src)="([^"]+)"', real[f"{path}index.html"].decode())
        assert found[0] == base
        assert len([each for each in found[1:] if "messages" not in each]) == 3
        assert set(found[1:]) <= real.keys()


def test_the_front_pages_files_leave_room_for_the_catalogue_within_160_kb(real):
    front = [path for path in real if path in real["index.html"].decode()]
    sizes = {path: len(gzip.compress(real[path], 6)) for path in front}
    languages = [sizes.pop(path) for path in front if "messages" in path]
    assert 10_000 < sum(sizes.values()) + max(languages) < 145_000


def steps(segment):
    numbers, bits, shift = [], 0, 0
    for digit in map(
        f"{string.ascii_uppercase}{string.ascii_lowercase}0123456789+/".index, segment
    ):
        bits, shift = bits + (digit % 32 << shift), shift + 5
        if digit < 32:
            numbers.append(-(bits // 2) if bits % 2 else bits // 2)
            bits = shift = 0
    return numbers


def test_the_source_map_leads_from_each_line_to_its_source(real):
    script = next(real[p].decode() for p in real if re.fullmatch(r"assets/main-\w+\.js", p))
    found = json.loads(real["assets/" + script.rpartition("sourceMappingURL=")[2].strip()])
    sources = read_sources()
    texts = [sources[path.removeprefix("../")].decode().split("\n") for path in found["sources"]]
    file = line = checked = 0
    for joined, segment in zip(script.split("\n"), found["mappings"].split(";"), strict=False):
        if segment:
            _, file_step, line_step, _ = steps(segment)
            file, line = file + file_step, line + line_step
            if joined:
                assert joined == re.sub("^export", " " * 6, texts[file][line].rstrip("\r"))
                checked += 1
    assert checked > 1000
