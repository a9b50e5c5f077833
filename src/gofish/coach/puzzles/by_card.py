"""The reasons in a team game, where cards are asked for by name and there is no pond."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations

from gofish.bots.knowledge.public import PublicPlay
from gofish.coach.puzzles.shown import Shown
from gofish.coach.puzzles.steps import OneOf, Proofs, Spot, Step
from gofish.coach.reasons import HasCards, Lacks


class CardProofs(Proofs):
    def __init__(self, shown: Shown) -> None:
        super().__init__()
        self._shown, self._sizes = shown, shown.view.hand_sizes
        self._deck = shown.view.rules.deck
        self._placed: dict[str, Step] = {}
        self._play = PublicPlay(replace(shown.view, events=()))
        # By seat and family: that the seat holds a card which no clue shows to change hands.
        self._unseen = self._follow_asks()
        for step in self._read():
            self.add(step)
        self.exhaust(self._infer)

    def add(self, step: Step) -> bool:
        for fact in step.facts:
            if isinstance(fact, HasCards):
                self._placed = dict.fromkeys(fact.cards, step) | self._placed
        return super().add(step)

    def ruled_out(self, seat: int, what: str) -> Step | None:
        """The shorter proof: that the seat hasn't got the card, or that another has."""
        lacks, placed = self.lacks.get((seat, what)), self._placed.get(what)
        if not placed or (seat, what) in self.has:
            return lacks
        return lacks if lacks and len(lacks.trail) < len(placed.trail) else placed

    def _follow_asks(self) -> dict[Spot, Step]:
        play, since = self._play, dict[Spot, int]()
        for ask in self._shown.asks:
            play.update(replace(self._shown.view, events=(ask,)))
            family = self._deck.family_of[ask.what]
            in_sight = [play.seen[c][0] for c in self._deck.cards_of[family] if c in play.seen]
            for seat in (ask.seat, ask.target):
                if play.known[seat][family] > in_sight.count(seat):
                    since.setdefault((seat, family), ask.index)
                else:
                    since.pop((seat, family), None)
        return {
            (seat, family): Step("asked", (OneOf(seat, self._unmoved(family)),), (index,))
            for (seat, family), index in since.items()
            if seat != self._shown.seat
        }

    def _unmoved(self, family: str) -> tuple[str, ...]:
        return tuple(card for card in self._deck.cards_of[family] if card not in self._play.seen)

    def _read(self) -> Iterator[Step]:
        shown, you = self._shown, self._shown.seat
        for family in shown.families:
            held = shown.held(family)
            rest = (card for card in self._deck.cards_of[family] if card not in held)
            yield Step("own", (HasCards(you, held, "deduced"), *_lacking([you], rest)))
        for ask in {ask.what: ask for ask in shown.asks if ask.cards}.values():
            yield Step("got", (HasCards(ask.seat, ask.cards, "won"),), (ask.index,))
        for seat in shown.others:
            if not self._sizes[seat]:
                yield Step("empty", _lacking([seat], shown.cards))
            for card, (source, event) in self._play.lacked[seat].items():
                if card in shown.cards and event is not None:
                    yield Step("lacked", (Lacks(seat, card, source, event),), (event,))

    def _infer(self) -> Iterator[Step]:
        unplaced = [card for card in self._shown.cards if card not in self._placed]
        if not unplaced:
            return
        unexplained = {
            (seat, family): step
            for (seat, family), step in self._unseen.items()
            if not any((seat, card) in self.has for card in self._unmoved(family))
        }
        for card in unplaced:
            outs = [self.ruled_out(seat, card) for seat in range(len(self._sizes))]
            if outs.count(None) == 1:
                fact = HasCards(outs.index(None), (card,), "deduced")
                yield Step("leftover", (fact,), rests_on=tuple(filter(None, outs)))
        for family in self._shown.families:
            askers = {seat: step for (seat, each), step in unexplained.items() if each == family}
            yield from self._explain_asks(family, askers)
        for seat in self._shown.others:
            asked = {family: step for (at, family), step in unexplained.items() if at == seat}
            yield from self._count_hand(seat, asked, unplaced)

    def _split(self, seat: int, cards: Iterable[str]) -> tuple[list[str], list[Step]]:
        """Those of the cards that a seat may have, and what rules out the rest."""
        outs = {card: self.ruled_out(seat, card) for card in cards}
        return [card for card, out in outs.items() if not out], list(filter(None, outs.values()))

    def _explain_asks(self, family: str, askers: dict[int, Step]) -> Iterator[Step]:
        unmoved = self._unmoved(family)
        split = {seat: self._split(seat, unmoved) for seat in askers}
        for size in range(1, len(askers) + 1):
            for seats in combinations(askers, size):
                cards = tuple(c for c in unmoved if any(c in split[seat][0] for seat in seats))
                if len(cards) != size:
                    continue
                outs = [out for seat in seats for out in self._others_out(seat, unmoved, cards)]
                premises = (*(askers[seat] for seat in seats), *outs)
                if size == 1:
                    yield Step("only", (HasCards(seats[0], cards, "deduced"),), rests_on=premises)
                else:
                    rest = (seat for seat in self._shown.others if seat not in seats)
                    shares = tuple(OneOf(seat, cards) for seat in seats)
                    yield Step("crowd", shares + _lacking(rest, cards), rests_on=premises)

    def _others_out(self, seat: int, cards: Iterable[str], but: tuple[str, ...]) -> list[Step]:
        return self._split(seat, (card for card in cards if card not in but))[1]

    def _count_hand(self, seat: int, asked: dict[str, Step], unplaced: list[str]) -> Iterator[Step]:
        size, family_of = self._sizes[seat], self._deck.family_of
        known = [step for (at, _), step in self.has.items() if at == seat]
        if len(known) + len(asked) == size:
            for card in unplaced:
                if family_of[card] not in asked and (seat, card) not in self.lacks:
                    yield Step("full", _lacking([seat], [card]), rests_on=(*known, *asked.values()))
        if set(self._shown.families) == set(self._shown.families_left or ()):
            possible, outs = self._split(seat, self._shown.cards)
            if len(possible) == size > len(known):
                fact = HasCards(seat, tuple(possible), "deduced")
                yield Step("fill", (fact,), rests_on=tuple(outs))


def _lacking(seats: Iterable[int], cards: Iterable[str]) -> tuple[Lacks, ...]:
    listed = list(cards)
    return tuple(Lacks(seat, card, "deduced") for seat in seats for card in listed)
