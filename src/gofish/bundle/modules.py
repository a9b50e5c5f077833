"""Reading one ES module's imports and exports. Any form that joining could change is refused."""

import re
from typing import NamedTuple

from gofish.bundle.lexing import code_only, comment_lines
from gofish.bundle.sources import Source, Sources

_KEYWORD = re.compile(r"(?<![\w$#])(?<![^.]\.)(?:import|export)(?![\w$]|\s*:)")
_IMPORT = re.compile(r'import \{([\w$\s,]*)\} from "(\.\.?/[^"\n]+\.js)";')
_NAME = re.compile(r"([\w$]+)(?:\s+as\s+([\w$]+))?")
# Importers get a copy, so `let` is refused. Biome refuses assigning to a function or a class.
_EXPORT = re.compile(r"(export )(?:(?:async )?function\*? |class |const )([\w$]+)")
_FORMS = {
    "import": 'Only `import { a, b as c } from "./relative.js";` can be joined.',
    "export": "Only `export function`, `export class` and `export const NAME` can be joined.",
}


class Import(NamedTuple):
    path: str
    names: list[tuple[str, str]]  # there, and here
    position: int


class Module(NamedTuple):
    source: Source
    imports: list[Import]
    exports: list[str]
    body: str  # without imports, "export" or lines of comment, and with each line where it was


def read_module(path: str, sources: Sources) -> Module:
    source = Source.at(path, sources)
    text, imports, exports, body, done = source.text, [], [], [], 0
    for keyword in _KEYWORD.finditer(code_only(source)):
        start = keyword.start()
        body.append(text[done:start])
        if found := _IMPORT.match(text, start):
            names = [(there, here or there) for there, here in _NAME.findall(found[1])]
            imports.append(Import(source.find(found[2], start, sources), names, start))
            body.append("\n" * found[0].count("\n"))
            done = found.end()
        elif found := _EXPORT.match(text, start):
            exports.append(found[2])
            body.append(" " * len(found[1]))
            done = found.end(1)
        else:
            raise source.fault(start, _FORMS[keyword[0]])
    lines, dropped = "".join([*body, text[done:]]).split("\n"), comment_lines(source)
    kept = ("" if number in dropped else line for number, line in enumerate(lines))
    return Module(source, imports, exports, "\n".join(kept))
