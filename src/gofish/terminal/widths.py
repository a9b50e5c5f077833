"""How many columns text takes. Rich gives a vowel sign beside a letter none, and terminals one."""

import unicodedata
from itertools import pairwise

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from gofish.text.unspaced import line_breaks


def width_of(text: str | Text) -> int:
    signs = (each for each in str(text) if unicodedata.category(each) == "Mc")
    return cell_len(str(text)) + sum(not cell_len(each) for each in signs)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def cut(line: Text, width: int) -> None:
    room = width
    while room > 0 and width_of(line) > width:
        line.truncate(room, overflow="ellipsis")
        room -= 1


def wrapped(line: Text, width: int, console: Console) -> list[Text]:
    pieces = line.divide(_cuts(line.plain, width))
    for room in range(max(1, width), 0, -1):
        parts = [part for piece in pieces for part in piece.wrap(console, room)]
        if all(width_of(part) <= width for part in parts):
            break
    return parts


def _cuts(line: str, width: int) -> list[int]:
    """Rich breaks lines only at spaces, which some scripts don't have."""
    cuts = [0]
    for place, following in pairwise([*line_breaks(line), len(line)]):
        if width_of(line[cuts[-1] : following].rstrip()) > width:
            cuts.append(place)
    return cuts[1:]
