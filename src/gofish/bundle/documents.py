"""Each index.html, rewritten to load one script and one style sheet, named by their content."""

import hashlib
import html
import posixpath
import re

from gofish.bundle.languages import ids_in, messages_file, page_languages
from gofish.bundle.scripts import join_script
from gofish.bundle.sources import Source, Sources
from gofish.bundle.styles import join_styles
from gofish.text.messages import PSEUDO, Language

# A name in this folder never stands for two contents, so it can be cached for ever.
ASSETS = "assets"
# A document loads nothing from anywhere else, and runs nothing that is written into it.
# Chromium at times holds a photo that it has loaded before to connect-src, not img-src.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; media-src 'self'; manifest-src 'self'; connect-src 'self' blob:; "
    "base-uri 'self'; form-action 'self'"
)

_BASE = re.compile(rb'<base href="[./]*">')
_TAG = re.compile(r"<!--.*?-->|<(?:img|link|script)\b[^>]*>(?:</script>)?", re.S)
_SHEET = re.compile(r'<link rel="stylesheet" href="[^"]+">')
_SCRIPT = re.compile(r'<script type="module" src="[^"]+"></script>')
_MESSAGES = '<link rel="messages">'
_ICON = re.compile(r'<link rel="icon" href="[^"]+\.(?:png|svg)">')


def build(sources: Sources) -> dict[str, bytes]:
    """Every file to serve, by its path from the app's root. Raises BundleError."""
    files: dict[str, bytes] = {}
    for path in documents_in(sources):
        files |= _build_document(Source.at(path, sources), sources)
    return files


def asset_path(stem: str, suffix: str, content: bytes) -> str:
    return f"{ASSETS}/{stem}-{hashlib.sha256(content).hexdigest()[:16]}{suffix}"


def documents_in(sources: Sources) -> list[str]:
    return sorted(path for path in sources if posixpath.basename(path) == "index.html")


def served_at(path: str, document: bytes) -> bytes:
    """The document, with a base that leads to the app's root from a path such as "t/BKRTWZ"."""
    return _BASE.sub(b'<base href="%s">' % (b"../" * path.count("/") or b"./"), document, count=1)


def _build_document(document: Source, sources: Sources) -> dict[str, bytes]:
    if not _BASE.search(sources[document.path]):
        raise document.fault(0, 'A document needs `<base href="./">`.')
    files: dict[str, bytes] = {}
    page = posixpath.dirname(document.path).replace("/", "-") or "main"
    tags = [*_TAG.finditer(document.text)]
    sheets = [tag for tag in tags if _SHEET.fullmatch(tag[0])]

    def add(stem: str, suffix: str, content: bytes) -> str:
        files[path := asset_path(stem, suffix, content)] = content
        return path

    def named_in(tag: re.Match[str]) -> str:
        address = tag[0].rsplit('"', 2)[1]  # the last attribute
        return document.find(address, tag.start(), sources, base="")

    scripts = {t[0]: join_script(named_in(t), sources) for t in tags if _SCRIPT.fullmatch(t[0])}
    ids = ids_in("".join(script.text for script in scripts.values()))

    def link_to(language: Language) -> str:
        path = add(f"messages-{language.tag}", ".json", messages_file(language, ids))
        name = "" if language.tag == PSEUDO else html.escape(language.name)
        return f'<link rel="messages" hreflang="{language.tag}" title="{name}" href="{path}">'

    def rewrite(tag: re.Match[str]) -> str:
        if _SHEET.fullmatch(tag[0]):
            if tag.start() != sheets[0].start():
                return ""
            styles = join_styles(map(named_in, sheets), sources)
            return f'<link rel="stylesheet" href="{add(page, ".css", styles.encode())}">'
        if tag[0] in scripts:
            text, source_map = scripts[tag[0]]
            map_name = posixpath.basename(add(page, ".js.map", source_map.encode()))
            text += f"//# sourceMappingURL={map_name}\n"
            return f'<script type="module" src="{add(page, ".js", text.encode())}"></script>'
        if tag[0] == _MESSAGES:
            return "\n    ".join(map(link_to, page_languages()))
        if _ICON.fullmatch(tag[0]):
            path = named_in(tag)
            stem, suffix = posixpath.splitext(posixpath.basename(path))
            return f'<link rel="icon" href="{add(stem, suffix, sources[path])}">'
        if tag[0].startswith("<!--"):
            return tag[0]
        raise document.fault(tag.start(), "Only a plain style sheet, module or icon can be built.")

    text = re.sub(r"\n\s*\n", "\n", _TAG.sub(rewrite, document.text))
    return files | {document.path: served_at(document.path, text.encode())}
