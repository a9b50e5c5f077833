"""Steps of reasoning as sentences, and what is said of each answer."""

from collections.abc import Iterable, Iterator

from gofish.coach.puzzles.by_card import CardProofs
from gofish.coach.puzzles.puzzle import Puzzle
from gofish.coach.puzzles.steps import AtMost, OneOf, Spot, Step, chain
from gofish.coach.reasons import HasCards, Holds, Lacks, Own
from gofish.coach.wording import Voice
from gofish.engine.events import AskEvent
from gofish.engine.moves import Claim
from gofish.text.cards import count_of
from gofish.text.messages import Message, sentences
from gofish.wire.puzzles import Explanation, PuzzleReason


class Explainer:
    def __init__(self, puzzle: Puzzle, voice: Voice) -> None:
        self._puzzle, self._shown, self._voice = puzzle, puzzle.shown, voice
        self._numbers = {ask.index: number for number, ask in enumerate(puzzle.shown.asks, 1)}

    def solution(self) -> Explanation:
        puzzle, shown = self._puzzle, self._shown
        if puzzle.kind != "claim":
            return self.choice(puzzle.right[0])
        assert puzzle.family is not None
        placed = {card: seat for seat, card in puzzle.right}
        cards = self._voice.deck.cards_of[puzzle.family]
        claim = Claim(puzzle.family, {card: placed.get(card, shown.seat) for card in cards})
        text = Message("hint-suggestion", move=self._voice.narrator.move(claim))
        return {"text": text, "reasons": self._reasons(puzzle.steps)}

    def choice(self, choice: Spot) -> Explanation:
        proofs, voice = self._puzzle.proofs, self._voice
        seat, what = choice
        player, is_card = voice.whom(seat), isinstance(proofs, CardProofs)
        if step := proofs.has.get(choice):
            return {"text": self._right(seat, what), "reasons": self._reasons(chain([step]))}
        if step := proofs.ruled_out(seat, what):
            text = (
                Message("puzzle-cannot-have-card", player=player, card=voice.wanted(what))
                if is_card
                else Message("puzzle-cannot-have", player=player, family=voice.some(what))
            )
            return {"text": text, "reasons": self._reasons(chain([step]))}
        text = (
            Message("puzzle-unproved-card", player=player, card=voice.wanted(what))
            if is_card
            else Message("puzzle-unproved", player=player, family=voice.some(what))
        )
        return {"text": text, "reasons": [self._doubt(seat, what)]}

    def _right(self, seat: int, what: str) -> str:
        voice, player = self._voice, self._voice.whom(seat)
        if self._puzzle.kind == "hit":
            return Message("puzzle-sure-hit", target=player, what=voice.wanted(what))
        if self._puzzle.kind == "who":
            return Message("puzzle-must-have", player=player, held=voice.at_least(what, 1))
        return Message("puzzle-must-have-card", player=player, card=voice.wanted(what))

    def _doubt(self, seat: int, what: str) -> PuzzleReason:
        """Why a choice that isn't ruled out is still a guess."""
        proofs, voice = self._puzzle.proofs, self._voice
        if isinstance(proofs, CardProofs):
            deal = self._puzzle.other_deals[seat, what]
            assert deal is not None
            holdings = voice.narrator.holdings({card: deal[card] for card in self._puzzle.subjects})
            return {"text": Message("puzzle-other-deal", holdings=holdings), "clues": []}
        if step := proofs.last_lacked(seat, what):
            text = sentences([self._say(step), Message("puzzle-drawn-unseen")])
            return {"text": text, "clues": self._clues(step)}
        text = Message("puzzle-never-asked", player=voice.whom(seat), family=voice.some(what))
        return {"text": text, "clues": []}

    def _reasons(self, steps: Iterable[Step]) -> list[PuzzleReason]:
        return [{"text": self._say(step), "clues": self._clues(step)} for step in steps]

    def _clues(self, step: Step) -> list[int]:
        events, fact = set(step.events), step.facts[0]
        if step.rule == "asked" and isinstance(fact, OneOf):
            events.update(hit.index for hit in self._hits_around(step, fact))
        return [self._numbers[event] for event in sorted(events)]

    def _say(self, step: Step) -> str:
        voice, fact = self._voice, step.facts[0]
        player = voice.whom(fact.seat)
        players = [voice.whom(seat) for seat in sorted({each.seat for each in step.facts})]
        match step.rule, fact:
            case "own", Own(count=0):
                return Message("aid-lacks", player=player, families=[voice.some(fact.family)])
            case "own", HasCards():
                return self._own_cards(step, fact)
            case "empty", _:
                return Message("puzzle-empty", players=players)
            case "asked", Holds():
                family, held = voice.some(fact.family), voice.at_least(fact.family, 1)
                return Message("puzzle-asked", player=player, family=family, held=held)
            case "asked", OneOf():
                return self._needed_to_ask(step, fact)
            case "got", Holds():
                family, held = voice.some(fact.family), voice.at_least(fact.family, fact.count)
                more = fact.count - 1
                return Message("puzzle-got", player=player, family=family, more=more, held=held)
            case "got", HasCards():
                won = {
                    card for each in step.facts if isinstance(each, HasCards) for card in each.cards
                }
                cards = tuple(card for card in self._shown.cards if card in won)
                return voice.say(HasCards(fact.seat, cards, "won"))
            case "lacked", Lacks() if len(players) > 1:
                ask = next(ask for ask in self._shown.asks if ask.index in step.events)
                named = {"player": voice.whom(ask.seat), "target": voice.whom(ask.target)}
                return Message("puzzle-neither", card=voice.wanted(fact.what), **named)
            case (("own" | "lacked"), (Own() | Lacks())):
                return voice.say(fact)
            case "no-book", AtMost():
                held = count_of(voice.deck, fact.family, fact.most)
                return Message("puzzle-no-book", player=player, held=held)
            case "room", AtMost():
                return self._room(step, fact)
            case "leftover", HasCards():
                return Message("puzzle-nobody-else", player=player, card=voice.cards(fact.cards))
            case "only", HasCards():
                return Message("puzzle-only", player=player, card=voice.cards(fact.cards))
            case "crowd", OneOf():
                askers = [voice.whom(each.seat) for each in step.facts if isinstance(each, OneOf)]
                return Message("puzzle-crowd", players=askers, cards=voice.cards(fact.cards))
        assert isinstance(fact, Holds | HasCards | Lacks)
        return sentences([self._count(step, fact), self._so(fact)])

    def _needed_to_ask(self, step: Step, fact: OneOf) -> str:
        voice, family = self._voice, self._voice.deck.family_of[fact.cards[0]]
        named = {"player": voice.whom(fact.seat), "all": voice.the(family)}
        holders = {
            hit.what: hit.seat if hit.index < step.events[0] else hit.target
            for hit in self._hits_around(step, fact)
        }
        if holders:
            holdings = voice.narrator.holdings(holders, past=True)
            number = self._numbers[step.events[0]]
            return Message("puzzle-needed-unmoved", number=number, holdings=holdings, **named)
        return Message("puzzle-needed", **named)

    def _hits_around(self, step: Step, fact: OneOf) -> Iterator[AskEvent]:
        """For each card of the family that moves, a hit that shows who had it at the step's ask."""
        deck = self._voice.deck
        for card in deck.cards_of[deck.family_of[fact.cards[0]]]:
            hits = [ask for ask in self._shown.asks if card in ask.cards]
            earlier = [hit for hit in hits if hit.index < step.events[0]]
            yield from earlier[-1:] or hits[:1]

    def _room(self, step: Step, fact: AtMost) -> str:
        deck, player = self._voice.deck, self._voice.whom(fact.seat)
        size, held = self._shown.view.hand_sizes[fact.seat], count_of(deck, fact.family, fact.most)
        facts = (each for premise in step.rests_on for each in premise.facts)
        if known := [count_of(deck, it.family, it.count) for it in facts if isinstance(it, Holds)]:
            return Message("puzzle-room-left", player=player, count=size, known=known, held=held)
        return Message("puzzle-room", player=player, count=size, held=held)

    def _own_cards(self, step: Step, fact: HasCards) -> str:
        voice, last = self._voice, step.facts[-1]
        card = last.what if isinstance(last, Lacks) else fact.cards[0]
        family = voice.deck.family_of[card]
        if fact.cards:
            return Message("puzzle-own", all=voice.the(family), cards=voice.cards(fact.cards))
        return Message("aid-lacks", player=voice.whom(fact.seat), families=[voice.some(family)])

    def _count(self, step: Step, fact: Holds | HasCards | Lacks) -> str:
        """What was counted to reach a fact."""
        voice, view = self._voice, self._shown.view
        match step.rule, fact:
            case "placed", Lacks():
                return Message("puzzle-placed", all=voice.the(fact.what))
            case "leftover", Holds():
                held = count_of(voice.deck, fact.family, voice.deck.family_size)
                return Message("puzzle-leftover", held=held)
        player, size = voice.whom(fact.seat), view.hand_sizes[fact.seat]
        if step.rule == "full":
            return Message("puzzle-full", player=player, count=size)
        left = [voice.the(family) for family in view.open_families]
        return Message("puzzle-fill", families=left, player=player, count=size)

    def _so(self, fact: Holds | HasCards | Lacks) -> str:
        voice, player = self._voice, self._voice.whom(fact.seat)
        if isinstance(fact, Holds):
            held = voice.at_least(fact.family, fact.count)
            return Message("puzzle-so-holds", player=player, held=held)
        if isinstance(fact, HasCards):
            return Message("puzzle-so-has-cards", player=player, cards=voice.cards(fact.cards))
        if fact.what in voice.deck.family_of:
            return Message("puzzle-so-lacks-card", player=player, card=voice.wanted(fact.what))
        return Message("puzzle-so-lacks", player=player, family=voice.some(fact.what))
