"""What a table may change about any deck: its wording, the column to ask by, and its size."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from gofish.decks.cells import same_word, tidy
from gofish.decks.choices import Choices, ListError, quoted
from gofish.decks.dialogue import PARTS, with_dialogue
from gofish.decks.headings import language_of
from gofish.decks.languages import language_tag
from gofish.engine.deck import Deck, Family
from gofish.engine.rng import Rng
from gofish.engine.values import is_int, shown
from gofish.text.cards import deck_in
from gofish.text.messages import Message, language_named

T = TypeVar("T")


def shape_deck(deck: Deck, choices: Choices, seed: int | None = None) -> Deck:
    is_paired = bool(deck.partner_of)
    if choices.partners not in (None, is_paired) or (
        choices.copies is not None and not (is_paired and choices.copies == deck.family_size)
    ):
        raise ListError("bad-choice", Message("partners-not-a-list", name=quoted(deck.name)))
    spoken = (choices.dialogue or "").strip()
    if spoken and (language := language_named(language_tag(spoken))):
        deck = deck_in(deck, language)
    if choices.name and choices.name.strip():
        deck = replace(deck, name=tidy(choices.name))
    deck = with_dialogue(deck, {name: getattr(choices, name) for name in ("dialogue", *PARTS)})
    if choices.languages is not None:
        deck = replace(deck, languages=spoken_languages(choices.languages, deck))
    if choices.ask_by is not None:
        deck = ask_by(deck, choices.ask_by)
    if choices.families is not None:
        deck = pick_families(deck, choices.families, seed)
    return deck


def has_one_word_a_family(deck: Deck) -> bool:
    return all(len({card.label for card in family.cards}) == 1 for family in deck.families)


def partner_pairs(deck: Deck) -> list[tuple[Family, Family]]:
    """Each pair once, if every family has its partner."""
    if len(deck.partner_of) < len(deck.families):
        return []
    order = {family.id: place for place, family in enumerate(deck.families)}
    pairs = (pair for pair in deck.partner_of.items() if order[pair[0]] <= order[pair[1]])
    return [(deck.family(one), deck.family(other)) for one, other in pairs]


def spoken_languages(names: Sequence[str | None], deck: Deck) -> tuple[str | None, ...]:
    """A tag for each column. One language alone is that of them all."""
    tags = tuple(language_tag(name) if name and name.strip() else None for name in names)
    if len(tags) > deck.family_size:
        raise ListError(
            "bad-choice",
            Message("reader-too-many-languages", count=len(tags), columns=deck.family_size),
        )
    return (tags * deck.family_size if len(tags) == 1 else tags) if any(tags) else ()


def ask_by(deck: Deck, column: int | str) -> Deck:
    """The deck with its families named by one column: its place from 0, or as `find_column`."""
    place = find_column(column, deck.columns, deck.languages, deck.family_size)
    if place == deck.ask_by:
        return deck
    if any(family.name != family.cards[deck.ask_by].label for family in deck.families):
        raise ListError("bad-choice", Message("reader-own-names", name=quoted(deck.name)))
    seen: dict[str, str] = {}
    for family in deck.families:
        label = family.cards[place].label
        if (other := seen.setdefault(same_word(label), family.name)) != family.name:
            raise ListError(
                "family-twice",
                Message(
                    "reader-family-twice",
                    column=place + 1,
                    word=quoted(label),
                    other=quoted(other),
                    name=quoted(family.name),
                ),
            )
    families = (
        f if (name := f.cards[place].label) == f.name else replace(f, name=name, plural=None)
        for f in deck.families
    )
    return replace(deck, families=tuple(families), ask_by=place)


def find_column(
    column: int | str, headings: Sequence[str | None], languages: Sequence[str | None], size: int
) -> int:
    """A column's place. Text is as a person gives it: a heading, a language, or a count from 1."""
    if is_int(column) and 0 <= column < size:
        return column
    if isinstance(column, str):
        wanted = same_word(tidy(column))
        for names in ([str(n + 1) for n in range(size)], headings, languages):
            for place, name in enumerate(names):
                if name and same_word(name) in (wanted, language_of(column)):
                    return place
    known = [quoted(each) for each in headings if each]
    asked = quoted(column) if isinstance(column, str) else shown(column)
    raise ListError(
        "bad-choice", Message("reader-no-ask-by", name=asked, count=size, headings=known)
    )


def pick_families(deck: Deck, count: int, seed: int | None = None) -> Deck:
    """The deck with a random `count` of its families, in their own order.

    Partners are picked together, so there may be one fewer, or a whole pair where 1 is asked for.
    """
    places = {family.id: place for place, family in enumerate(deck.families)}
    partners = [places[deck.partner_of.get(id, id)] for id in places]
    return replace(deck, families=tuple(pick(deck.families, count, seed, partners)))


def pick(
    families: Sequence[T], count: int, seed: int | None, partners: Sequence[int] = ()
) -> list[T]:
    """`partners` has the place of each family's partner, or its own place if it has none."""
    if not is_int(count) or not 1 <= count <= len(families):
        raise ListError(
            "bad-choice", Message("reader-bad-pick", count=len(families), wanted=shown(count))
        )
    places: set[int] = set()
    for place in Rng(seed).shuffled(range(len(families))):
        more = {place, *partners[place : place + 1]} - places
        if not places or len(places) + len(more) <= count:
            places |= more
    return [families[place] for place in sorted(places)]
