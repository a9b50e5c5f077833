"""The one place where the coach's reasons become sentences."""

from collections.abc import Sequence
from typing import assert_never

from gofish.coach.reasons import (
    Bluff,
    Chance,
    CouldTake,
    Draws,
    DrawsBook,
    Exposed,
    Guess,
    HandSize,
    HandsOver,
    HasCards,
    Holds,
    Lacks,
    Longest,
    LuckyDraw,
    NoHit,
    Own,
    Reason,
    Signal,
    SureClaim,
    TakenBack,
    WouldShow,
)
from gofish.engine.rules import Rules
from gofish.text.cards import count_of, family_label, family_name, the_family, unit_of
from gofish.text.messages import Message
from gofish.text.talk import Narrator


def percent(chance: float) -> str:
    """A chance in round figures that never make an open question look settled."""
    if chance in (0, 1):
        return Message("hint-percent", chance=chance, bound="exact")
    bound = "under" if chance < 0.01 else "over" if chance > 0.99 else "about"
    return Message("hint-percent", chance=min(max(chance, 0.01), 0.99), bound=bound)


class Voice:
    """Speaks to the seat `you` of the position now or, in the `past` tense, of an earlier one.

    The present is for a hint, so it takes the mover to be `you`, and facts to be about others.
    """

    def __init__(
        self, rules: Rules, names: Sequence[str], you: int | None = None, past: bool = False
    ) -> None:
        self.narrator = Narrator(rules, names, you)
        self.rules, self.deck, self.past = rules, rules.deck, past
        self.whom, self.wanted = self.narrator.whom, self.narrator.wanted
        self.cards = self.narrator.cards
        self.pair = rules.cards_per_book == 2

    def say(self, reason: Reason) -> str:
        past = self.past
        match reason:
            case Holds():
                return self._holds(reason)
            case HasCards():
                return self._has_cards(reason)
            case Lacks(what=what):
                is_card = what in self.deck.family_of
                return self._lacks_card(reason) if is_card else self._lacks_family(reason)
            case Own():
                return self._own(reason)
            case Longest(family=family, count=count):
                return Message("hint-longest", held=count_of(self.deck, family, count))
            case Draws(quiet=quiet):
                return Message("hint-draws-quietly" if quiet else "hint-draws")
            case DrawsBook(chance=chance):
                return Message("hint-draws-book", chance=percent(chance), pair=self.pair)
            case Chance():
                return self._chance(reason)
            case Guess():
                return self._guess(reason)
            case Exposed(family=family):
                return Message("hint-exposed", family=self.some(family))
            case WouldShow() | HandsOver() | TakenBack():
                return self._drawback(reason)
            case CouldTake(seat=seat, cards=cards):
                return Message("hint-could-take", player=self.whom(seat), cards=self.cards(cards))
            case NoHit():
                return Message("hint-no-hit")
            case Signal(card=card):
                return Message("hint-signal", card=self.wanted(card), unit=unit_of(self.deck))
            case Bluff(seat=seat):
                return Message("review-bluff", player=self.whom(seat))
            case LuckyDraw(pond=pond):
                return Message("hint-lucky-draw", count=pond)
            case SureClaim(seat=seat, family=family):
                return Message(
                    "review-sure-claim" if past else "hint-sure-claim",
                    player=self.whom(seat),
                    all=self.the(family),
                )
            case HandSize(seat=seat, count=count):
                return Message(
                    "review-hand-size" if past else "hint-hand-size",
                    player=self.whom(seat),
                    count=count,
                )
        assert_never(reason)

    def some(self, family: str) -> str:
        """sixes, “because” cards."""
        if self.deck.family(family).plural:
            return family_name(self.deck, family)
        return Message("hint-word-cards", word=family_label(self.deck, family))

    def the(self, family: str) -> str:
        """the sixes, the “because” cards."""
        if self.deck.family(family).plural:
            return the_family(self.deck, family)
        return Message("hint-the-word-cards", word=family_label(self.deck, family))

    def at_least(self, family: str, count: int) -> str:
        """Without "at least" where one more would have made a book."""
        held = count_of(self.deck, family, count)
        exact = not self.rules.teams and count == self.rules.cards_per_book - 1
        exact &= self.rules.pairs_with(family) == family
        return held if exact else Message("hint-at-least", held=held)

    def _holds(self, fact: Holds) -> str:
        past, player, family = self.past, self.whom(fact.seat), fact.family
        if fact.source == "asked" and self.rules.ask_for == "card":
            return Message(
                "review-holds-asked-card" if past else "hint-holds-asked-card",
                player=player,
                all=self.the(family),
            )
        if fact.source == "asked" and (asked := self.rules.pairs_with(family)) != family:
            return Message(
                "review-holds-partner" if past else "hint-holds-partner",
                player=player,
                family=self.wanted(asked),
                held=self.at_least(family, 1),
            )
        if fact.source == "asked":
            return Message(
                "review-holds-asked" if past else "hint-holds-asked",
                player=player,
                family=self.wanted(family),
            )
        held = self.at_least(family, fact.count)
        if fact.source == "won":
            return Message(
                "review-holds-won" if past else "hint-holds-won",
                player=player,
                family=self.some(family),
                held=held,
            )
        if fact.source == "fished":
            return Message(
                "review-holds-fished" if past else "hint-holds-fished",
                player=player,
                family=self.some(family),
                held=held,
            )
        return Message(
            "review-holds-deduced" if past else "hint-holds-deduced", player=player, held=held
        )

    def _has_cards(self, fact: HasCards) -> str:
        past, player = self.past, self.whom(fact.seat)
        cards, count = self.cards(fact.cards), len(fact.cards)
        if fact.source == "won":
            return Message(
                "review-has-won" if past else "hint-has-won",
                player=player,
                cards=cards,
                count=count,
            )
        if fact.source == "fished":
            return Message(
                "review-has-fished" if past else "hint-has-fished",
                player=player,
                cards=cards,
                count=count,
            )
        return Message(
            "review-has-deduced" if past else "hint-has-deduced", player=player, cards=cards
        )

    def _lacks_card(self, fact: Lacks) -> str:
        player, card, drawn = self.whom(fact.seat), self.wanted(fact.what), fact.drawn
        if fact.source == "deduced":
            return Message("review-lacks-deduced-card", player=player, card=card)
        if self.past:
            return Message(
                f"review-lacks-{fact.source}-card", player=player, card=card, drawn=drawn
            )
        return Message(f"hint-lacks-{fact.source}-card", player=player, card=card, drawn=drawn)

    def _lacks_family(self, fact: Lacks) -> str:
        past, player, family, drawn = self.past, self.whom(fact.seat), fact.what, fact.drawn
        if fact.source == "deduced":
            return Message("review-lacks-deduced", player=player, family=self.some(family))
        if fact.source == "gave":
            return Message(
                "review-lacks-gave" if past else "hint-lacks-gave",
                player=player,
                all=self.the(family),
                drawn=drawn,
            )
        if fact.source == "foul":
            return Message(
                "review-lacks-foul" if past else "hint-lacks-foul",
                player=player,
                family=self.some(family),
                drawn=drawn,
            )
        return Message(
            "review-lacks-denied" if past else "hint-lacks-denied",
            player=player,
            family=self.wanted(family),
            drawn=drawn,
        )

    def _own(self, reason: Own) -> str:
        player, held = self.whom(reason.seat), count_of(self.deck, reason.family, reason.count)
        if reason.makes_book:
            return Message(
                "review-own-book" if self.past else "hint-own-book",
                player=player,
                held=held,
                pair=self.pair,
            )
        return Message("review-own" if self.past else "hint-own", player=player, held=held)

    def _chance(self, reason: Chance) -> str:
        if reason.chance == 1:
            return Message("review-sure-to-hit" if self.past else "hint-sure-to-hit")
        if reason.chance == 0:
            return Message("review-cannot-hit")
        chance = percent(reason.chance)
        if self.past:
            return Message("review-chance", chance=chance)
        if reason.probably_misses:
            return Message(
                "hint-best-poor-chance" if reason.likeliest else "hint-poor-chance", chance=chance
            )
        return Message("hint-best-chance" if reason.likeliest else "hint-chance", chance=chance)

    def _drawback(self, reason: WouldShow | HandsOver | TakenBack) -> str:
        target, what = self.whom(reason.target), self.wanted(reason.what)
        if isinstance(reason, TakenBack):
            return Message("hint-taken-back", target=target, what=what)
        chance = percent(reason.chance)
        if isinstance(reason, HandsOver):
            return Message("hint-hands-over", target=target, what=what, chance=chance)
        family = self.some(reason.family)
        return Message("hint-would-show", target=target, what=what, chance=chance, family=family)

    def _guess(self, reason: Guess) -> str:
        cards = self.cards(reason.cards)
        if reason.forced:
            return Message(
                "review-forced-guess" if self.past else "hint-forced-guess",
                player=self.whom(reason.seat),
                cards=cards,
            )
        return Message("review-guess" if self.past else "hint-guess", cards=cards)
