"""Moves and events, each packed in a word: a kind, a seat, another seat, a card and a count.

| Kind | `seat` | `other` | `card` | `count` |
|---|---|---|---|---|
| ASK | asks | is asked | what for | as an event, the cards handed over |
| PASS | passes | is passed to | | |
| CLAIM | claims | as an event, the team that scores | the family | the holders named |
| DEALT | is dealt | | | cards |
| DREW | draws unseen | | what it can't be, or NO_CARD | cards |
| FISHED | draws and shows | | the card | 1 |
| BOOK, SPARE | lays | the jokers used | the family | cards other than jokers |
| SHOWN | held a card now claimed | | the card | 1 |

A book of partners has one card of `card`'s family, and one of its partner.

Events are public: whoever follows them learns only what the whole table sees.
"""

from typing import Any

from numba.extending import register_jitable

ASK, PASS, CLAIM, DEALT, DREW, FISHED, BOOK, SPARE, SHOWN = range(9)
NO_TEAM = 2
HOLDER_BITS = 3  # for each card of a claim, the first card's lowest


@register_jitable(forceinline=True)  # type: ignore[untyped-decorator]
def pack(kind: Any, seat: Any, other: Any, card: Any, count: Any) -> Any:
    """Like `unpack`, it takes numbers or arrays, in Python or in compiled code."""
    return kind | seat << 8 | other << 16 | card << 24 | count << 40


@register_jitable(forceinline=True)  # type: ignore[untyped-decorator]
def unpack(word: Any) -> tuple[Any, Any, Any, Any, Any]:
    return word & 255, word >> 8 & 7, word >> 16 & 7, word >> 24 & 0xFFFF, word >> 40 & 0xFFFFFF
