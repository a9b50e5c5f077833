"""Drawing a hand in colour, as fully as the room allows."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from rich.text import Text

from gofish.engine.deck import JOKER_IDS, Card, Deck
from gofish.engine.view import View
from gofish.terminal.summary import group_hand
from gofish.terminal.widths import width_of
from gofish.text.cards import SUIT_SYMBOLS, card_label, family_label
from gofish.text.messages import Language, Message
from gofish.text.vocabulary import half_of, rank_letter, shown_word

_Say: TypeAlias = Callable[[str], str]

_FAMILY_COLOURS = ("cyan", "green", "yellow", "magenta", "bright_blue", "bright_red")
_TEN = 10
_RED, _BLACK, _WILD = (f"bold color({ink}) on color(231)" for ink in (160, 16, 91))


def family_colour(deck: Deck, family: str) -> str:
    place = deck.position[deck.cards_of[family][0]] // deck.family_size
    return _FAMILY_COLOURS[place % len(_FAMILY_COLOURS)]


def family_tag(deck: Deck, family_id: str) -> str:
    """A family in as few cells as will name it: 7, low♣, a picture or its name."""
    family = deck.family(family_id)
    first, second = family.cards[:2]
    if first.rank and first.rank == second.rank:
        letter = rank_letter(first.rank)
        return Message("typing-rank", rank=letter) if deck.family_size > 4 else letter
    if first.suit:
        half = shown_word(which) if (which := half_of(family)) else family.name.split()[0]
        return Message("typing-half", half=half, suit=SUIT_SYMBOLS[first.suit])
    return family.picture or family_label(deck, family_id)


def hand_drawings(view: View, width: int, language: Language) -> Iterator[list[Text]]:
    """Ways to draw the hand, the fullest first and the shortest last."""
    deck, groups, say = view.rules.deck, group_hand(view), language.say
    if not groups:
        yield [Text(say(Message("terminal-no-cards")), "dim")]
    elif deck.families[0].cards[0].rank:
        yield _flow([_faces(deck, family, cards, say) for family, cards in groups], width)
        yield _flow([[_chips(deck, cards, say)] for _, cards in groups], width)
    elif view.rules.ask_for == "card":
        yield [_named(deck, family or "", cards, True, say) for family, cards in groups]
        held = [[_named(deck, family or "", cards, False, say)] for family, cards in groups]
        yield _flow([*held, [Text(say(Message("terminal-see-lacking")), "dim")]], width)
    else:
        if view.rules.pair_with == "partner" and deck.partners_make == _TEN:
            yield _flow([_ten_frame(deck, card, say) for card in view.hand], width)
        yield _flow([_box(deck, family, cards, say) for family, cards in groups], width)
        yield _flow([[_tally(deck, family, cards, say)] for family, cards in groups], width)


def _face(card: Card, say: _Say) -> tuple[str, str, str]:
    """Rank, suit and style."""
    if card.suit is None:
        red = card.id == JOKER_IDS[0]
        shade = say(Message("terminal-face-joker-colour", red=red))
        return say(Message("terminal-face-joker")), f"★{shade}", _RED if red else _WILD
    rank = say(rank_letter(card.rank or "?"))
    return rank, SUIT_SYMBOLS[card.suit], _RED if card.suit in "DH" else _BLACK


def _faces(deck: Deck, family: str | None, cards: list[str], say: _Say) -> list[Text]:
    faces = [_face(deck.card(card), say) for card in cards]
    inner = 1 + max(2, *(width_of(mark) for face in faces for mark in face[:2]))

    def row(marks: Iterable[Text]) -> Text:
        return Text.assemble(("│", "dim"), Text("│", "dim").join(marks), ("│", "dim"))

    def gap(mark: str) -> str:
        return " " * (inner - width_of(mark))

    edges = ["─" * inner] * len(cards)
    rows = [
        Text(f"╭{'┬'.join(edges)}╮", "dim"),
        row(Text(rank + gap(rank), f"not dim {ink}") for rank, _, ink in faces),
        row(Text(gap(suit) + suit, f"not dim {ink}") for _, suit, ink in faces),
        Text(f"╰{'┴'.join(edges)}╯", "dim"),
    ]
    if family and deck.family_size > 4:
        tag = say(family_tag(deck, family))
        spare = width_of(rows[0]) - width_of(tag)
        foot = tag.center(len(tag) + spare, "─")
        rows[-1] = Text(f"╰{foot[1:-1]}╯" if len(cards) > 1 and spare > 1 else foot, "dim")
        for each in rows[:-1]:
            each.pad_right(max(0, -spare))  # a long tag must not push its neighbours out of line
    return rows


def _chips(deck: Deck, cards: list[str], say: _Say) -> Text:
    faces = (_face(deck.card(card), say) for card in cards)
    return Text.assemble(*((f"{rank}{suit} ", ink) for rank, suit, ink in faces), " ")


def _heading(deck: Deck, family: str | None) -> str:
    return family_label(deck, family) if family else Message("terminal-joker")


def _box(deck: Deck, family: str | None, cards: list[str], say: _Say) -> list[Text]:
    name, colour, picture = say(_heading(deck, family)), "magenta", None
    if family:
        colour, picture = family_colour(deck, family), deck.family(family).picture
    marks = " ".join([picture or "▮"] * len(cards))
    inner = max(width_of(name), width_of(marks)) + 2

    def row(text: str, style: str) -> Text:
        spare = inner - width_of(text)
        middle = Text(" " * (spare // 2) + text + " " * (spare - spare // 2), style)
        return Text.assemble(("│", colour), middle, ("│", colour))

    return [
        Text(f"╭{'─' * inner}╮", colour),
        row(marks, colour),
        row(name, "bold"),
        Text(f"╰{'─' * inner}╯", colour),
    ]


def _ten_frame(deck: Deck, card: str, say: _Say) -> list[Text]:
    """The numeral, over as many dots in two rows of five."""
    family = deck.family(deck.family_of[card])
    colour, dots = family_colour(deck, family.id), ("●" * int(family.name)).ljust(_TEN, "·")
    numeral = say(family_label(deck, family.id)).center(9)
    rows = (numeral, " ".join(dots[:5]), " ".join(dots[5:]))
    return [
        Text(f"╭{'─' * 9}╮", colour),
        *(Text.assemble(("│", colour), (row, "bold"), ("│", colour)) for row in rows),
        Text(f"╰{'─' * 9}╯", colour),
    ]


def _tally(deck: Deck, family: str | None, cards: list[str], say: _Say) -> Text:
    colour = family_colour(deck, family) if family else ""
    return Text.assemble((say(_heading(deck, family)), f"bold {colour}"), f" ×{len(cards)} ")


def _named(deck: Deck, family: str, cards: list[str], with_lacking: bool, say: _Say) -> Text:
    heading = Message("terminal-held-heading", family=family_label(deck, family))
    held = Message("terminal-labels", cards=[card_label(deck, card) for card in cards])
    picture = deck.family(family).picture
    line = Text.assemble(
        f"{picture} " if picture else "",
        f"{say(heading)} ",
        (say(held), f"bold {family_colour(deck, family)}"),
        " ",
    )
    lacking = [card_label(deck, card) for card in deck.cards_of[family] if card not in cards]
    if with_lacking and lacking:
        line.append(f" {say(Message('terminal-held-lacking', cards=lacking))}", "dim")
    return line


def _flow(blocks: list[list[Text]], width: int) -> list[Text]:
    """Blocks of equal height, side by side, wrapping at the width."""
    rows: list[list[list[Text]]] = []
    used = width
    for block in blocks:
        if used + width_of(block[0]) > width:
            rows.append([])
            used = 0
        rows[-1].append(block)
        used += width_of(block[0]) + 1
    return [Text(" ").join(parts) for row in rows for parts in zip(*row, strict=True)]
