"""Chinese and Japanese, which put no spaces between words."""

import re
from collections.abc import Iterable

# Their letters, to go in a pattern's square brackets.
LETTERS = "\u3005-\u3007\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_PIECE = re.compile(f"[{LETTERS}]|[^{LETTERS}]+")
_LETTER = re.compile(f"[{LETTERS}]")
_NEEDLESS_SPACE = re.compile(f"(?<=[{LETTERS}]) | (?=[{LETTERS}])")


def is_unspaced(piece: str) -> bool:
    return bool(_LETTER.fullmatch(piece))


def pieces_of(word: str) -> list[str]:
    """Each such letter alone, since a word may end at any. Other writing stays whole: 红 桃 10."""
    return _PIECE.findall(word)


def joined(words: Iterable[str]) -> str:
    """With spaces only where the writing has them."""
    return _NEEDLESS_SPACE.sub("", " ".join(words))
