"""One deck's questions and their answers, in one player's language."""

from functools import cached_property, lru_cache
from random import Random

from gofish.engine.rules import Rules
from gofish.table.recall.attempts import Attempt
from gofish.table.recall.cues import cued_rules
from gofish.table.recall.spelling import Spelling
from gofish.text.cards import deck_in
from gofish.text.messages import Foreign, Language, Message
from gofish.text.talk import Line
from gofish.wire.game import Candidate
from gofish.wire.recall import Recall

_A_FEW = 4
_FEW_ENOUGH_FOR_ALL = 11  # the numbers to ten are all laid out, in order


class Quiz:
    """A question starts from a `card`, which is a family's id, and its answer names `wanted`."""

    def __init__(self, rules: Rules, language: Language) -> None:
        self.wanted, self.of_partners = rules.pairs_with, rules.pair_with == "partner"
        deck = deck_in(rules.deck, language)
        cues = deck if self.of_partners else cued_rules(rules, language).deck
        self.words = {family.id: family.name for family in deck.families}
        self.cues = {family.id: family.name for family in cues.families}
        self._of_numbers = all(word.isdecimal() for word in self.words.values())
        has_pictures = all(family.picture or family.photo for family in deck.families)
        self._picks_cards = self.of_partners and (self._of_numbers or has_pictures)
        self._language = dict(enumerate(deck.languages)).get(deck.ask_by)

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(list(self.words.values()), self._language)

    def answers(self, card: str) -> list[str]:
        """Where two cards look alike, as for "hello" twice, either's word is right."""
        alike = (each for each, cue in self.cues.items() if cue == self.cues[card])
        return [self.words[self.wanted(each)] for each in alike]

    def candidates(self, card: str, seed: str) -> list[Candidate]:
        """What to pick from, or none if the deck is too small for that. No hand plays a part."""
        right, rng = self.answers(card), Random(f"{seed} {card}")
        wrong = [each for each, word in self.words.items() if word not in right and each != card]
        if not wrong:
            return []
        if self.of_partners and self._of_numbers and len(self.words) <= _FEW_ENOUGH_FOR_ALL:
            families = sorted(self.words, key=lambda family: int(self.words[family]))
        else:
            families = [self.wanted(card), *rng.sample(wrong, min(len(wrong), _A_FEW - 1))]
            rng.shuffle(families)
        return [
            {"word": self.words[each], "family": each if self._picks_cards else None}
            for each in families
        ]

    def is_right(self, given: str, card: str, recall: Recall | None) -> bool:
        if recall is None or (recall["by"] == "picking" and self.candidates(card, "")):
            return given in self.answers(card)
        return any(self._spelling.is_right(given, word, recall) for word in self.answers(card))

    def correction(self, attempt: Attempt) -> Line:
        """The right answer, to be shown and said. It names no card that the ask doesn't."""
        word, cue = Foreign(attempt.word, self._language), Foreign(attempt.cue, self._language)
        if self.of_partners:
            text = _sum(cue, word) or Message("recall-partners-are", card=cue, partner=word)
        else:
            text = Message("recall-word-is", word=word)
        return Line(text, kind="recall", term=word, language=self._language)

    def remark(self, attempt: Attempt) -> str | None:
        """What was amiss with a wrong answer, where that helps."""
        if attempt.right or attempt.given is None or attempt.skill == "answer":
            return None
        if self.of_partners and _sum(attempt.cue, attempt.word):
            return _sum(attempt.cue, attempt.given)
        if attempt.word not in self.words.values():  # the deck has been changed since
            return None
        slip = self._spelling.slip(attempt.given, attempt.word)
        return slip and Message(f"recall-slip-{slip}")


@lru_cache(maxsize=128)
def quiz_of(rules: Rules, language: Language) -> Quiz:
    return Quiz(rules, language)


def _sum(first: str, second: str) -> str | None:
    if not all(each.isdecimal() and len(each) <= 3 for each in (first, second)):
        return None
    a, b = int(first), int(second)
    return Message("recall-sum", first=a, second=b, total=a + b)
