"""Cards onto pages, nine to a page, with their backs on the page after."""

import pkgutil
from html import escape
from typing import NamedTuple

from gofish.decks.choices import ListError, quoted
from gofish.decks.photos.packing import packed, shown_photos
from gofish.decks.printing.faces import COLOURS, card_faces
from gofish.decks.printing.fitting import SIZES
from gofish.decks.printing.playing import BACK, DEFINITIONS
from gofish.decks.printing.rules_cards import direction, rules_faces
from gofish.engine.deck import Deck
from gofish.engine.presets import PARTNERS_GAME, PRESETS
from gofish.engine.rules import Rules
from gofish.text.cards import deck_name
from gofish.text.messages import ENGLISH, Language, Message

# Width and height in millimetres.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# What a browser that ignores @page may keep for its margins and headers, across and down.
_MARGINS = (13, 38)
_ACROSS = 3
_PER_PAGE = 9
_STYLE = (pkgutil.get_data(__package__, "sheet.css") or b"").decode() + "".join(
    [f".size-{size} {{ font-size: {size}pt }}\n" for size in SIZES]
    # Five twelfths of the colour wheel keeps neighbouring families far apart.
    + [f".colour-{n} {{ --hue: {(195 + 150 * n) % 360} }}\n" for n in range(COLOURS)]
)


class Sheet(NamedTuple):
    """`advice` is a message, to be said in a page or a terminal."""

    name: str
    cards: int
    pages: int
    advice: str
    style: str
    body: str
    language: Language

    def to_html(self) -> str:
        """A file that needs nothing else, and has no script."""
        language = self.language
        title, advice = language.worded([Message("print-title", name=self.name), self.advice])
        return (
            f'<!doctype html>\n<html lang="{language.tag}" dir="{direction(language)}">\n'
            '<meta charset="utf-8">\n<meta name="viewport" content="width=840">\n'
            f"<title>{escape(title)}</title>\n<style>\n{self.style}</style>\n"
            f'<body>\n<header class="advice"><h1><bdi>{escape(self.name)}</bdi></h1>'
            f"<p>{escape(advice)}</p></header>\n<main>{self.body}</main>\n</body>\n</html>\n"
        )


def print_sheet(
    rules: Rules, paper: str = "a4", backs: bool = False, language: Language = ENGLISH
) -> str:
    """The HTML of every card of these rules' deck, and a card of the rules."""
    return lay_out(rules, paper, backs, language).to_html()


def usual_preset(deck: Deck) -> str:
    """The first game that is played with this deck."""
    games = (name for name, preset in PRESETS.items() if preset.options.get("deck") == deck.id)
    return next(games, PARTNERS_GAME if deck.partner_of else next(iter(PRESETS)))


def lay_out(
    rules: Rules, paper: str = "a4", backs: bool = False, language: Language = ENGLISH
) -> Sheet:
    if paper.lower() not in PAPERS:
        raise ListError("bad-choice", Message("print-bad-paper", paper=quoted(paper)))
    width, height = PAPERS[paper.lower()]
    faces = card_faces(rules, language)
    # A rules card gets no back, so that it isn't shuffled in.
    slots = [(face, BACK) for face in faces] + [(face, "") for face in rules_faces(rules, language)]
    pages = []
    for start in range(0, len(slots), _PER_PAGE):
        fronts, reverses = zip(*slots[start : start + _PER_PAGE], strict=True)
        pages.append(_page("fronts", fronts))
        if backs:
            pages.append(_page("backs", reverses))
    advice = Message(
        "print-advice", cards=len(faces), pages=len(pages), paper=paper.lower(), backs=backs
    )
    room = (width - _MARGINS[0]) / (height - _MARGINS[1])
    style = (
        f"@page {{ size: {width}mm {height}mm; margin: 0 }}\n"
        f".paper {{ --width: {width}mm; --height: {height}mm; --room: {room:.3f} }}\n{_STYLE}"
    ) + "".join(
        f'.photo-{id} {{ background-image: url("data:image/jpeg;base64,{file}") }}\n'
        for id, file in packed(shown_photos(rules.deck)).items()
    )
    name, body = language.say(deck_name(rules.deck)), DEFINITIONS + "".join(pages)
    return Sheet(name, len(faces), len(pages), advice, style, body, language)


def _page(side: str, faces: tuple[str, ...]) -> str:
    slots = "".join(f'<div class="slot">{face}</div>\n' for face in faces)
    rows = -(-len(faces) // _ACROSS)
    cuts = '<i class="down"></i>' * (_ACROSS + 1), '<i class="across"></i>' * (rows + 1)
    lines = "".join(f'<div class="cuts">{each}</div>' for each in cuts) if side == "fronts" else ""
    return f'\n<section class="paper {side}">{lines}<div class="slots">\n{slots}</div></section>'
