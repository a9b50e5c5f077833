"""The face of a number card: its numeral and its ten-frame, as SVG in tenths of a millimetre."""

from gofish.decks.printing.playing import svg_card, svg_text
from gofish.decks.printing.ten_frame import WIDTH, ten_frame_paths

_CARD_WIDTH = 635
_FRAME_WIDTH = 440


def number_face(number: int, colour: int) -> str:
    """Its corners can be read in a fanned hand, whichever way that is fanned."""
    boxes, counters = ten_frame_paths(number)
    numeral, is_double = str(number), number > 10
    corners = "".join(svg_text(numeral, x, 140, 76) for x in (118, _CARD_WIDTH - 118))
    left, top = (_CARD_WIDTH - _FRAME_WIDTH) / 2, 425 if is_double else 575
    frame = (
        f'<g transform="translate({left:g} {top}) scale({_FRAME_WIDTH / WIDTH:g})">'
        f'<path class="boxes" d="{boxes}"/><path class="counters" d="{counters}"/></g>'
    )
    border = '<rect class="edge" x="42" y="42" width="551" height="805" rx="35"/>'
    large = svg_text(numeral, _CARD_WIDTH / 2, *((375, 230) if is_double else (485, 340)))
    return svg_card(border + corners + large + frame, f"playing number colour-{colour}", numeral)
