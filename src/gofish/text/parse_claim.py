"""Reading a claim: "low spades: me 2 3, Sam 4 5, Lee rest", or "low spades 4s=Sam 5s=Lee"."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from gofish.engine.errors import ParseError
from gofish.engine.values import shown
from gofish.engine.view import View
from gofish.text.cards import card_name, family_name
from gofish.text.keywords import (
    count_leading,
    filler_length,
    fillers,
    keyword,
    own_fillers,
    phrase_ends,
)
from gofish.text.lexicon import Lexicon, Words
from gofish.text.lexicons import claim_lexicon, family_lexicon, player_lexicon
from gofish.text.messages import Language, Message
from gofish.text.unspaced import joined

_FILLERS = "has", "the", "claim-fillers"
_REST = ""  # stands for every card not otherwise placed; no card has this id
_MOST_WORDS_IN_A_PHRASE = 8
_MOST_READINGS = 64

# A seat or a card. A claim is runs of cards, each run after (or each before) its holder.
_Item = int | str


class ClaimDraft(NamedTuple):
    """A claim as far as it was typed, with the claimer's own cards filled in."""

    family: str | None
    holders: dict[str, int]

    def missing(self, view: View) -> list[str]:
        cards = view.rules.deck.cards_of[self.family] if self.family else ()
        return [card for card in cards if card not in self.holders]


def read_claim(words: Words, view: View, names: Sequence[str], language: Language) -> ClaimDraft:
    words = tuple(" ".join(words).replace("=", " ").split())
    if not words:
        return ClaimDraft(None, {})
    deck = view.rules.deck
    family, rest = _read_family(words, view, language)
    players = player_lexicon(names, language, me=view.seat)
    cards = claim_lexicon(deck, family, language)
    for verb, word, following in zip(rest, rest[1:], rest[2:], strict=False):
        is_article = keyword((verb,), ["has"], language) and keyword((word,), ["a"], language)
        if is_article and cards.find((word,)).meanings and cards.find((following,)).meanings:
            raise ParseError("ambiguous", Message("typing-one-or-two", typed=f"{word} {following}"))
    readings = list(islice(_split(rest, players, cards, ()), _MOST_READINGS))
    drafts = []
    for items in readings:
        holders = _pair_up(items, view, family)
        if holders is not None and holders not in drafts:
            drafts.append(holders)
    if len(drafts) > 1 or len(readings) == _MOST_READINGS:
        example: str = Message("typing-example-jack-of-hearts")
        raise ParseError("ambiguous", Message("typing-claim-two-ways", example=example))
    if not drafts:
        typed, example = shown(joined(rest)), card_name(deck, deck.cards_of[family][0])
        raise ParseError(
            "unclear-claim", Message("typing-claim-unclear", typed=typed, card=example)
        )
    return ClaimDraft(family, drafts[0])


def _read_family(words: Words, view: View, language: Language) -> tuple[str, Words]:
    deck = view.rules.deck
    matches = [
        (match.closeness, stop, match.meanings)
        for start in range(count_leading(words, fillers(language, "the")) + 1)
        for stop in phrase_ends(words, _MOST_WORDS_IN_A_PHRASE)
        if stop > start
        if (match := family_lexicon(deck, language).find(words[start:stop])).meanings
    ]
    if not matches:
        left = [family_name(deck, family) for family in view.open_families[:9]]
        raise ParseError("unknown-card", Message("typing-claim-start", families=left))
    _, stop, families = max(matches)
    if len(families) > 1:
        options = [family_name(deck, family) for family in families[:9]]
        raise ParseError("ambiguous", Message("typing-which-family", families=options))
    return families[0], words[stop:]


def _split(
    words: Words, players: Lexicon[int], cards: Lexicon[str], items: tuple[_Item, ...]
) -> Iterator[tuple[_Item, ...]]:
    """Each way to read the words as seats and cards, with no card twice and no seats adjacent."""
    if not words:
        yield items
        return
    language = cards.language
    # Such a word beats English: in Polish "i" is "and". If it is a card too, both are tried.
    own_filler = language.tag != "en" and filler_length(words, own_fillers(language, *_FILLERS))
    found: dict[_Item, int] = {}  # the longest phrase for each, so "2 of clubs" is one card
    latest: tuple[_Item, ...] = ()
    for stop in phrase_ends(words, _MOST_WORDS_IN_A_PHRASE):
        for match in (cards.find(words[:stop]), players.find(words[:stop])):
            if match.meanings and (match.own or not own_filler):
                # A suit may come first, and then its rank says which of its cards is meant.
                if set(match.meanings) < set(latest):
                    found = {item: end for item, end in found.items() if item not in latest}
                latest = match.meanings
                found |= dict.fromkeys(latest, stop)
        if keyword(words[:stop], ["rest"], language):
            found[_REST] = stop
    after_seat = bool(items) and isinstance(items[-1], int)
    for item, stop in found.items():
        if not after_seat if isinstance(item, int) else item not in items:
            yield from _split(words[stop:], players, cards, (*items, item))
    filler = filler_length(words, fillers(language, *_FILLERS))
    if own_filler in found.values() or (filler and not found):
        yield from _split(words[filler:], players, cards, items)


def _pair_up(items: tuple[_Item, ...], view: View, family: str) -> dict[str, int] | None:
    if items[-2:-1] == (_REST,) and isinstance(items[0], int) and isinstance(items[-1], int):
        items = (*items[:-2], items[-1], _REST)  # "Lee has 4 and 5, the rest is with Kit"
    seats = [item for item in items if isinstance(item, int)]
    runs = [list(run) for is_card, run in groupby(items, lambda i: isinstance(i, str)) if is_card]
    if len(seats) != len(runs):
        return None
    said = {str(card): seat for seat, run in zip(seats, runs, strict=True) for card in run}
    holders = {}
    for card in view.rules.deck.cards_of[family]:
        holder = said.get(card, view.seat if card in view.hand else said.get(_REST))
        if holder is not None:
            holders[card] = holder
    return holders
