"""Telling a script's code from its comments and literals, where "import" is only a word."""

import re
from functools import lru_cache

from gofish.bundle.sources import Source

_TOKEN = re.compile(
    r"""(?P<comment>//[^\n]* | /\*.*?\*/) | (?P<string>"(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*')
    | [`/"'\\(){}\[\]]""",
    re.S | re.X,
)
_TEMPLATE_TEXT = re.compile(r"(?:\\.|\$(?!\{)|[^`\\$])*(?:`|\$\{)", re.S)
_REGEX = re.compile(r"/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+/")
# After anything else a slash divides. That is a guess after ")" and "}", so brackets are checked.
_BEFORE_REGEX = re.compile(
    r"""(?: ^ | [(\[{,;:=!&|?<>*%^~] | (?<!\+)\+ | (?<!-)- | \.\.\.
    | (?<![\w$.#])(?:await|case|else|in|of|return|typeof|yield) )\Z""",
    re.X,
)
# A comment's blanks are a vertical tab, form feeds and a tab.
_WHOLE_LINES = re.compile(r"^ *\v[\f\n]*\t$", re.M)
_OPENERS = {")": "(", "]": "[", "}": "{"}
_UNMATCHED = "This {} has no partner. If it is in a regular expression, put that in parentheses."


@lru_cache(maxsize=1024)  # most modules are in several pages
def code_only(source: Source) -> str:
    """The script with blanks for its comments and literals, so that positions stay the same."""
    text, parts, done = source.text, [], 0
    opened: list[tuple[str, int]] = []  # brackets, and the "${" of templates
    before = ""  # the latest code, for telling what a slash means
    while token := _TOKEN.search(text, done):
        mark, (start, end) = token[0], token.span()
        parts.append(text[done:start])
        before = parts[-1].strip()[-20:] or before
        inside = opened[-1][0] if opened else None
        is_code = False
        if mark == "`" or (mark, inside) == ("}", "${"):
            if mark == "}":
                opened.pop()
            if not (rest := _TEMPLATE_TEXT.match(text, end)):
                raise source.fault(start, _UNMATCHED.format("`"))
            end = rest.end()
            if rest[0].endswith("${"):
                opened.append(("${", end - 2))
        elif mark == "/":
            regex = _BEFORE_REGEX.search(before) and _REGEX.match(text, start)
            end, is_code = (regex.end(), False) if regex else (end, True)
        elif mark in _OPENERS.values():
            opened.append((mark, start))
            is_code = True
        elif inside and _OPENERS.get(mark) == inside:
            opened.pop()
            is_code = True
        elif not (token["comment"] or token["string"]):
            raise source.fault(start, _UNMATCHED.format(mark))
        parts.append(mark if is_code else _blank(text[start:end], bool(token["comment"])))
        if not token["comment"]:
            before = text[end - 1]
        done = end
    if opened:
        raise source.fault(opened[-1][1], _UNMATCHED.format(opened[-1][0]))
    return "".join(parts) + text[done:]


def comment_lines(source: Source) -> set[int]:
    """The lines, counted from 0, that can be emptied because they hold only whole comments."""
    code = code_only(source)
    return {
        line
        for found in _WHOLE_LINES.finditer(code)
        for first in [code.count("\n", 0, found.start())]
        for line in range(first, first + found[0].count("\n") + 1)
    }


def _blank(text: str, is_comment: bool) -> str:
    if is_comment:
        return "\v" + re.sub(".", "\f", text[1:-1]) + "\t"
    return re.sub(".", " ", text)
