"""Chinese and Japanese, which put no spaces between words."""

import re
import unicodedata
from collections.abc import Iterable

# Their letters, to go in a pattern's square brackets.
LETTERS = "\u3005-\u3007\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_PIECE = re.compile(f"[{LETTERS}]|[^{LETTERS}]+")
_LETTER = re.compile(f"[{LETTERS}]")
_NEEDLESS_SPACE = re.compile(f"(?<=[{LETTERS}]) | (?=[{LETTERS}])")
_WIDE_MARKS = tuple("。、，：；！？）")  # each has its own blank half
_BREAK = re.compile(rf"(?<=[ {LETTERS}{''.join(_WIDE_MARKS)}])(?=\S)|(?<=\S)(?=[{LETTERS}])")


def is_unspaced(piece: str) -> bool:
    return bool(_LETTER.fullmatch(piece))


def pieces_of(word: str) -> list[str]:
    """Each such letter alone, since a word may end at any. Other writing stays whole: 红 桃 10."""
    return _PIECE.findall(word)


def joined(words: Iterable[str]) -> str:
    """With spaces only where the writing has them."""
    return _NEEDLESS_SPACE.sub("", " ".join(words))


def gap_after(text: str) -> str:
    """What sets the next sentence apart from this one."""
    return "" if text.endswith(_WIDE_MARKS) else " "


def line_breaks(text: str) -> list[int]:
    """Where a line may start, in text that has such letters. Marks stay with what they mark."""
    places = (found.start() for found in _BREAK.finditer(text)) if _LETTER.search(text) else ()
    return [
        place
        for place in places
        if unicodedata.category(text[place]) not in ("Po", "Pe", "Pf")
        and unicodedata.category(text[place - 1]) not in ("Ps", "Pi")
    ]
