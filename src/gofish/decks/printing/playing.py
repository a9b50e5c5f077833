"""Playing cards and card backs, as SVG in tenths of a millimetre."""

from html import escape

from gofish.decks.printing.fitting import ems
from gofish.engine.deck import Card
from gofish.text.cards import corner_of
from gofish.text.messages import Language, Message

_SHAPES = {
    "H": "M0 48C-14 26-46 4-46-21C-46-52-8-55 0-24C8-55 46-52 46-21C46 4 14 26 0 48Z",
    "D": "M0-52Q17-24 40 0Q17 24 0 52Q-17 24-40 0Q-17-24 0-52Z",
    "S": "M0-52C-14-30-45-12-45 11C-45 35-15 39-4 20Q-6 40-17 50H17Q6 40 4 20C15 39 45 35 45 11"
    "C45-12 14-30 0-52Z",
    "C": "M-13-8A23 23 0 1 1 13-8A23 23 0 1 1 4 18Q6 40 17 50H-17Q-6 40-4 18A23 23 0 1 1-13-8Z",
    "crown": "M-42 30L-50-22L-24 2L0-36L24 2L50-22L42 30ZM-42 36H42V46H-42Z",
    "tiara": "M-44 46L-50 0Q-34 22-24-10Q-10 16 0-26Q10 16 24-10Q34 22 50 0L44 46Q0 32-44 46Z"
    "M0-46A8 8 0 1 0 0-30A8 8 0 1 0 0-46Z",
    "cap": "M-46 46Q-46 4-6 4Q40 4 44 46ZM6-2Q8-36 50-42Q46-6 6-2Z",
    "star": "M0-50L13-17L48-15L21 7L30 41L0 22L-30 41L-21 7L-48-15L-13-17Z",
    "fish": "M-50 0Q-18-40 22-8L48-26Q38 0 48 26L22 8Q-18 40-50 0Z"
    "M-28-8A4 4 0 1 0-28 0A4 4 0 1 0-28-8Z",
}
_HATS = {"K": "crown", "Q": "tiara", "J": "cap"}
_CENTRE_X, _CENTRE_Y = 317.5, 444.5
# Between the corners.
_CAPTION_WIDTH = 370
_LONGEST_CAPTION = 40
# For each rank, the heights of the pips in the two outer columns, and in the middle one.
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-3, 3)),
    "3": ((), (-3, 0, 3)),
    "4": ((-3, 3), ()),
    "5": ((-3, 3), (0,)),
    "6": ((-3, 0, 3), ()),
    "7": ((-3, 0, 3), (-1.5,)),
    "8": ((-3, 0, 3), (-1.5, 1.5)),
    "9": ((-3, -1, 1, 3), (0,)),
    "10": ((-3, -1, 1, 3), (-2, 2)),
}


def _use(shape: str, x: float, y: float, scale: float, turn: int = 0) -> str:
    place = f"translate({x:g} {y:g}) rotate({turn}) scale({scale:g})"
    return f'<use href="#shape-{shape}" transform="{place}"/>'


def svg_text(text: str, x: float, y: float, size: int) -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}">{escape(text)}</text>'


def svg_card(content: str, classes: str, label: str) -> str:
    name = f'role="img" aria-label="{escape(label)}"'
    return f'<svg class="{classes}" viewBox="0 0 635 889" {name}>{content}</svg>'


def _back() -> str:
    """Its white border hides the millimetre or two by which printers miss on the second side."""
    fish = (
        _use("fish", 122.5 + 65 * column, 119.5 + 65 * row, 0.62, 0)
        for row in range(11)
        for column in range(row % 2, 7, 2)
    )
    return (
        '<g id="back"><rect x="50" y="50" width="535" height="789" rx="30" fill="#d9f2f1" '
        f'stroke="#0b6a80" stroke-width="8"/><g fill="#2f93a8">{"".join(fish)}</g></g>'
    )


DEFINITIONS = (
    '<svg class="definitions" aria-hidden="true"><defs>'
    + "".join(f'<path id="shape-{name}" d="{path}"/>' for name, path in _SHAPES.items())
    + _back()
    + "</defs></svg>"
)
BACK = '<svg viewBox="0 0 635 889" aria-hidden="true"><use href="#back"/></svg>'


def is_playing_card(card: Card) -> bool:
    return card.rank == "JOKER" or (card.suit is not None and card.rank in (*_PIPS, *_HATS, "A"))


def playing_face(card: Card, label: str, caption: str | None, language: Language) -> str:
    """`caption` names a family that the rank doesn't give away, such as a half-suit."""
    rank, suit = card.rank or "", card.suit or "star"
    if rank == "JOKER":
        word = language.say(Message("print-joker-corner"))
        corner = "".join(svg_text(letter, 85, 115 + 58 * n, 62) for n, letter in enumerate(word))
        middle = _use("star", _CENTRE_X, 370, 2.4) + _use("fish", _CENTRE_X, 580, 2.4)
    else:
        index = language.say(corner_of(rank))
        corner = svg_text(index, 92, 135, 100 if len(index) == 1 else 88) + _use(
            suit, 92, 195, 0.72
        )
        middle = _middle(rank, index, suit)
    turned = f'<g transform="rotate(180 {_CENTRE_X} {_CENTRE_Y})">{corner}</g>'
    named = _caption(language.say(caption)[:_LONGEST_CAPTION]) if caption else ""
    red = suit in ("H", "D") or card.id == "JOKER1"
    classes = "playing red" if red else "playing"
    return svg_card(corner + turned + middle + named, classes, language.say(label))


def _caption(text: str) -> str:
    return svg_text(text, _CENTRE_X, 825, min(36, int(_CAPTION_WIDTH / max(ems(text), 1))))


def _middle(rank: str, index: str, suit: str) -> str:
    if rank == "A":
        return _use(suit, _CENTRE_X, _CENTRE_Y, 2.8)
    if rank in _HATS:
        frame = '<rect class="frame" x="160" y="140" width="315" height="609" rx="24"/>'
        hat = _use(_HATS[rank], _CENTRE_X, 255, 1.6)
        return frame + hat + svg_text(index, _CENTRE_X, 535, 230) + _use(suit, _CENTRE_X, 660, 1.1)
    outer, inner = _PIPS[rank]
    places = [(x, y) for y in outer for x in (-1, 1)] + [(0, y) for y in inner]
    return "".join(
        _use(suit, _CENTRE_X + 102 * x, _CENTRE_Y + 78 * y, 1.15, 180 if y > 0 else 0)
        for x, y in places
    )
