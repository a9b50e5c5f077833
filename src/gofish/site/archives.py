"""The runtime and our Python, as the compressed archives that the worker fetches.

Python comes compiled, which saves most of the time that starting would take.
"""

import gzip
import hashlib
import io
import re
import tempfile
import zipfile
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

from gofish.files import write_whole
from gofish.site.downloads import Files, Pin, files_in, files_in_zip
from gofish.site.tools import node_tool, run
from gofish.text.messages import language_tags

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
_OURS_UNUSED = re.compile(r"(bundle|cli|lab|rl|server|site|terminal|web)/|.*__pycache__|(.*/)?\.")
_THEIRS_UNUSED = re.compile(
    r"(.*/)?(tests?|doc|include|[^/]+\.dist-info)/|.*\.(pyi|pxd|a|typed)$|.*_tests\.[^/]+\.so$"
    r"|numpy/(f2py|_pyinstaller|testing|random/_examples)/|babel/messages/|olefile/olefile2"
)
_LIBRARY_UNUSED = re.compile(
    r"(_pyrepl|multiprocessing|sqlite3|unittest|wsgiref|xmlrpc|http|_pydatetime|_pyio|argparse|bdb"
    r"|cmd|configparser|doctest|ftplib|imaplib|mailbox|modulefinder|optparse|pdb|pickletools"
    r"|plistlib|poplib|pstats|pydoc|smtplib|socketserver|trace|wave|logging/(config|handlers))\b"
)
_LOCALE_DATA = re.compile(r"babel/locale-data/(?!root)\w+\.dat")


def archives(downloads: dict[Pin, Path], cache: Path, say: Callable[[str], None]) -> Files:
    """By name: `runtime` is WebAssembly, and the others are zips. All are gzipped."""
    runtime = runtime_files(downloads)
    parts: dict[str, Files] = {}
    for pin, path in downloads.items():
        if pin.part:
            parts.setdefault(pin.part, {}).update(files_in(path, _is_used))
    library = files_in_zip(
        runtime["python_stdlib.zip"], lambda name: not _LIBRARY_UNUSED.match(name)
    )
    parts |= {"library": library, "gofish": _our_files()}
    parts |= _languages_out_of(parts["game"], parts["gofish"])
    sources = {name: _zipped(files) for name, files in parts.items()}
    sources["runtime"] = runtime["pyodide.asm.wasm"]

    method = b"".join((_HERE / name).read_bytes() for name in ("bytecode.py", "compile.mjs"))
    made_by = hashlib.sha256(method + sources["runtime"]).digest()
    cached = {
        name: cache / f"{name}-{hashlib.sha256(made_by + content).hexdigest()[:32]}.gz"
        for name, content in sources.items()
    }
    if missing := {name: sources[name] for name, path in cached.items() if not path.exists()}:
        say("Compiling Python")
        zips = {name: content for name, content in missing.items() if name != "runtime"}
        for name, content in (missing | _compiled(zips, runtime)).items():
            write_whole(cached[name], gzip.compress(content, mtime=0))
    return {name: path.read_bytes() for name, path in cached.items()}


def runtime_files(downloads: dict[Pin, Path]) -> Files:
    return files_in(next(path for pin, path in downloads.items() if pin.name == "pyodide"))


def _our_files() -> Files:
    paths = {path.relative_to(_PACKAGE).as_posix(): path for path in _PACKAGE.rglob("*")}
    return {
        f"gofish/{name}": path.read_bytes()
        for name, path in paths.items()
        if not _OURS_UNUSED.match(name) and path.is_file()
    }


def _is_used(name: str) -> bool:
    return not _THEIRS_UNUSED.match(name)


def _languages_out_of(wheels: Files, ours: Files) -> dict[str, Files]:
    """Move each language but English to a part of its own, and drop Babel's thousand others."""
    locales = {name: wheels.pop(name) for name in list(wheels) if _LOCALE_DATA.fullmatch(name)}
    parts = {}
    for tag in language_tags()[1:]:
        lineage = accumulate(tag.split("-"), "{}_{}".format)  # pt_BR builds on pt
        data = (f"babel/locale-data/{each}.dat" for each in lineage)
        parts[tag] = {name: locales[name] for name in data if name in locales}
        folder = f"gofish/text/locales/{tag}/"
        # Every table keeps the bots' names clear of people's, in all languages.
        moved = [name for name in ours if name.startswith(folder) and name != f"{folder}names.ftl"]
        parts[tag] |= {name: ours.pop(name) for name in moved}
    return parts


def _zipped(files: Files) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()


def _compiled(zips: Files, runtime: Files) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        paths = {name: Path(folder, f"{name}.zip") for name in zips}
        for name, content in runtime.items():
            Path(folder, name).write_bytes(content)
        for name, path in paths.items():
            path.write_bytes(zips[name])
        script = _HERE / "compile.mjs"
        run("compile Python with Node.js", node_tool("node"), script, folder, *paths.values())
        return {name: path.read_bytes() for name, path in paths.items()}
