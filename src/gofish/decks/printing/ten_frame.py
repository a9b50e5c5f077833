"""Ten-frames: two rows of five boxes, with a counter in as many as a card's number."""

from gofish.engine.deck import Deck

MOST = 20
WIDTH = 80
_BOX, _RADIUS, _BETWEEN = 16, 6, 4


def has_ten_frames(deck: Deck) -> bool:
    """Whether it is a deck of partners that are all small numbers, with no pictures."""
    if deck.photo_ids or any(each.picture for each in deck.families):
        return False
    return all(
        each.partner and each.name.isascii() and each.name.isdigit() and int(each.name) <= MOST
        for each in deck.families
    )


def ten_frame_paths(number: int) -> tuple[str, str]:
    """SVG paths of the boxes and the counters, WIDTH across. Past ten there are two frames.

    web/art/ten-frame.js draws the same on the page, and a test holds the two alike.
    """
    corners = [
        (_BOX * (n % 5), _BOX * (n // 5) + _BETWEEN * (n // 10))
        for n in range(10 if number <= 10 else MOST)
    ]
    boxes = (f"M{x} {y}h{_BOX}v{_BOX}h-{_BOX}z" for x, y in corners)
    arc = f"a{_RADIUS} {_RADIUS} 0 1 0 "
    counters = (
        f"M{x + _BOX // 2 - _RADIUS} {y + _BOX // 2}{arc}{2 * _RADIUS} 0{arc}-{2 * _RADIUS} 0"
        for x, y in corners[:number]
    )
    return "".join(boxes), "".join(counters)
