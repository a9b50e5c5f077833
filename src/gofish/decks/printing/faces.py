"""The faces of a deck's cards. Boxes are in millimetres, as sheet.css sets them."""

import unicodedata
from html import escape

from gofish.decks.cells import count_pictures
from gofish.decks.printing.fitting import SIZES, fitted_size
from gofish.decks.printing.numbers import number_face
from gofish.decks.printing.playing import is_playing_card, playing_face
from gofish.decks.printing.ten_frame import has_ten_frames
from gofish.engine.deck import WILD_JOKERS, Card, Deck, Family
from gofish.engine.rules import Rules
from gofish.text.cards import card_label, family_label, worded_deck
from gofish.text.messages import Foreign, Language

COLOURS = 12
_WIDTH = 50
_BELOW_BAND = 65
_PICTURE = 28
_CAPTION = 14
_MEMBER = 4
_MARKED_MEMBER = 6


def card_faces(rules: Rules, language: Language) -> list[str]:
    deck = rules.deck
    faces = [
        _face(rules, family, number, place, language)
        for number, family in enumerate(deck.families)
        for place in range(deck.family_size)
    ]
    return faces + [_playing(deck, joker, None, language) for joker in WILD_JOKERS if rules.jokers]


def _playing(deck: Deck, card: Card, caption: str | None, language: Language) -> str:
    return playing_face(card, card_label(deck, card.id, exact=False), caption, language)


def _face(rules: Rules, family: Family, number: int, place: int, language: Language) -> str:
    deck, card = rules.deck, family.cards[place]
    name = family_label(deck, family.id)
    if is_playing_card(card):
        one_rank = len({each.rank for each in family.cards}) == 1
        return _playing(deck, card, None if one_rank else name, language)
    if has_ten_frames(deck):
        return number_face(int(family.name), number % COLOURS)
    # Where cards are asked for by name, those that are alike need their numbers.
    exact = rules.ask_for == "card"
    labels = [language.say(card_label(deck, each.id, exact=exact)) for each in family.cards]
    tags = [_tag_of(each.label) for each in worded_deck(deck).family(family.id).cards]
    picture = card.picture or family.picture
    legible = all(fitted_size(each, _WIDTH, _MEMBER) > SIZES[-1] for each in labels)
    members = labels if len(set(labels)) > 1 and legible else []
    band = language.say(name)
    if card.picture and family.picture:
        band = f"{family.picture} {band}"
    # Vowel marks, as in Arabic, Hebrew and Thai, reach well above and below the letters.
    marked = any(unicodedata.combining(c) for each in members for c in each)
    line = _MARKED_MEMBER if marked else _MEMBER
    room: float = _BELOW_BAND - line * len(members) - (3 if members else 0)
    parts = [_fitted("band", band, _tag_of(name), 10, largest=13 if marked else 16)]
    if photo := card.photo or family.photo:
        caption = min(_CAPTION, room * 0.4)
        described = f'role="img" aria-label="{escape(labels[place])}"'
        parts.append(f'<div class="photo photo-{photo}" {described}></div>')
        parts.append(_fitted("label", labels[place], tags[place], caption, largest=20))
    elif picture == labels[place]:
        parts.append(_picture(picture, room))
    else:
        if picture:
            height = min(_PICTURE if members else _PICTURE + 10, room * 0.6)
            parts.append(_picture(picture, height))
            room -= height
        largest = 44 if len(labels[place]) > 2 else 60
        parts.append(_fitted("label", labels[place], tags[place], room, largest))
    if members:
        items = (
            _fitted("member own" if n == place else "member", each, tags[n], _MEMBER, 9)
            for n, each in enumerate(members)
        )
        classes = "members marked" if marked else "members"
        parts.append(f'<div class="{classes}">{"".join(items)}</div>')
    return f'<div class="word colour-{number % COLOURS}">{"".join(parts)}</div>'


def _tag_of(words: str) -> str | None:
    """Translated words are in the language of the sheet, and need no tag of their own."""
    return words.language if isinstance(words, Foreign) else None


def _fitted(classes: str, text: str, tag: str | None, height: float, largest: int) -> str:
    size = fitted_size(text, _WIDTH, height, largest)
    lang = f' lang="{escape(tag)}"' if tag else ""
    return f'<div class="{classes} size-{size}" dir="auto"{lang}><span>{escape(text)}</span></div>'


def _picture(picture: str, height: float) -> str:
    size = fitted_size(" ".join("★" * count_pictures(picture)), _WIDTH, height, largest=96)
    return f'<div class="picture size-{size}"><span>{escape(picture)}</span></div>'
