"""The cards of rules. Boxes are in millimetres, as sheet.css sets them."""

import unicodedata
from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from gofish.decks.printing.fitting import LINE_HEIGHT, POINT, count_lines, fitted_size
from gofish.decks.shaping import partner_pairs
from gofish.engine.messages import Worded
from gofish.engine.rules import Rules
from gofish.text.explain import explain
from gofish.text.messages import Language, Message, sentences
from gofish.text.unspaced import gap_after

_WIDTH = 54
# Rules are set in a regular weight, which is narrower than the bold that fitting measures.
_REGULAR_GAIN = 1.12
_HEIGHT = 72
_SIZES = (8, 7, 6)
_TITLE_BOX = (50, 5)
_GAP_IN_LINES = 0.4
_DIALOGUE_PLACE = 3


class _Paragraph(NamedTuple):
    text: str
    html: str

    def lines(self, size: int) -> float:
        # Chinese characters are as wide in every weight.
        is_square = "W" in map(unicodedata.east_asian_width, self.text)
        room = _WIDTH * (1 if is_square else _REGULAR_GAIN) / (size * POINT)
        return sum(
            count_lines(each.split(" "), room) + _GAP_IN_LINES for each in self.text.split("\n")
        )

    @property
    def fits_a_card(self) -> bool:
        return self.lines(_SIZES[0]) <= _room(_SIZES[0])


def rules_faces(rules: Rules, language: Language) -> list[str]:
    """The rules of this game, on as many cards as they need."""
    sections = [
        list(_section(heading, [each for each in texts if not _is_about_stalling(each)], language))
        for heading, texts in explain(rules)
    ]
    sections.insert(_DIALOGUE_PLACE, _kept_together(list(_dialogue(rules, language))))
    sections.append(list(_partners(rules, language)))
    paragraphs = [paragraph for section in sections for paragraph in section]
    size = next((size for size in _SIZES if len(_flow(paragraphs, size)) == 1), _SIZES[0])
    cards = _flow(paragraphs, size)
    opening = f'<div class="rules size-{size}" dir="{direction(language)}">'
    return [
        f"{opening}{_title(number, len(cards), language)}{card}</div>"
        for number, card in enumerate(cards, 1)
    ]


def direction(language: Language) -> str:
    return "rtl" if language.grammar.is_right_to_left else "ltr"


def _is_about_stalling(text: str) -> bool:
    """Nobody with paper cards counts that many asks."""
    return isinstance(text, Worded) and text.id == "rule-stall"


def _title(number: int, count: int, language: Language) -> str:
    numbered = Message("print-rules-title-numbered", number=number, count=count)
    title = language.say(numbered if count > 1 else Message("print-rules-title"))
    return f'<h2 class="size-{fitted_size(title, *_TITLE_BOX, largest=11)}">{escape(title)}</h2>'


def _section(
    heading: str,
    texts: list[str],
    language: Language,
    joined: Callable[[list[str]], str] = sentences,
) -> Iterator[_Paragraph]:
    """One paragraph, unless it is too long for a card in this language."""
    while texts:
        for count in range(len(texts), 0, -1):
            text = language.worded(joined(texts[:count]))
            paragraph = _headed(heading, text, escape(text), language)
            if paragraph.fits_a_card:
                break
        yield paragraph
        texts = texts[count:]


def _partners(rules: Rules, language: Language) -> Iterator[_Paragraph]:
    """The cards don't say what goes with them, so this is where to look it up."""
    pairs = partner_pairs(rules.deck) if rules.pair_with == "partner" else []
    texts: list[str] = [Message("partners-print-pair", one=a.name, other=b.name) for a, b in pairs]
    heading = Message("partners-print-heading")
    return _section(
        heading, texts, language, lambda some: Message("partners-print-list", pairs=some)
    )


def _dialogue(rules: Rules, language: Language) -> Iterator[_Paragraph]:
    deck = rules.deck
    lines = {
        Message("print-say-question"): deck.question and deck.question.replace("{}", "…"),
        Message("print-say-yes"): deck.dialogue.yes,
        Message("print-say-no"): deck.dialogue.no,
        Message("print-say-go-fish"): deck.dialogue.go_fish if rules.pond else None,
    }
    lang = f' lang="{escape(deck.dialogue_language)}"' if deck.dialogue_language else ""
    for heading, line in lines.items():
        if line:
            text, html = (
                language.say(Message("word-quoted", word=word))
                for word in (line, f"<bdi{lang}>{escape(line)}</bdi>")
            )
            yield _headed(heading, text, html, language)


def _kept_together(paragraphs: list[_Paragraph]) -> list[_Paragraph]:
    text, html = "\n".join(p.text for p in paragraphs), "".join(p.html for p in paragraphs)
    whole = _Paragraph(text, html)
    return [whole] if paragraphs and whole.fits_a_card else paragraphs


def _headed(heading: str, text: str, html: str, language: Language) -> _Paragraph:
    lead = language.say(Message("print-rules-heading", heading=heading))
    gap = gap_after(lead)
    return _Paragraph(f"{lead}{gap}{text}", f"<p><b>{escape(lead)}</b>{gap}{html}</p>")


def _room(size: int) -> float:
    return _HEIGHT / (size * POINT * LINE_HEIGHT)


def _flow(paragraphs: list[_Paragraph], size: int) -> list[str]:
    cards: list[str] = []
    room = 0.0
    for paragraph in paragraphs:
        lines = paragraph.lines(size)
        if lines > room:
            cards.append("")
            room = _room(size)
        cards[-1] += paragraph.html
        room -= lines
    return cards
