"""The solver's word on a team game's clues, which owes nothing to the reasons."""

from collections.abc import Sequence

from gofish.bots.knowledge.by_card.evidence import Evidence
from gofish.bots.knowledge.by_card.puzzle import Puzzle, members
from gofish.coach.puzzles.shown import Shown


class Solver:
    def __init__(self, shown: Shown) -> None:
        self._cards = shown.cards
        self._evidence = Evidence(shown.view)
        self._puzzle = self._evidence.puzzle()

    def deal_without(self, seat: int, card: str) -> dict[str, int] | None:
        """Holders for the cards on show that fit every clue, with that card elsewhere.

        None proves that the seat has it.
        """
        moved = {each: at for each, at in self._evidence.seen.items() if at is not None}
        if moved.get(card) == seat:
            return None
        puzzle = self._puzzle if card in moved else self._puzzle.given(card, ~(1 << seat))
        solved = _solved(puzzle, self._cards)
        if solved is None:
            return None
        # With no pond, the lot that a card came from is the hand that it started in.
        return {each: next(members(solved.options[each])) for each in self._cards} | moved


def _solved(puzzle: Puzzle | None, cards: Sequence[str]) -> Puzzle | None:
    """No clue bears on the other cards, so they can fill whatever room is left."""
    if puzzle is None or not cards:
        return puzzle
    card, rest = cards[0], cards[1:]
    lots = list(members(puzzle.options[card]))
    if len(lots) == 1:
        return _solved(puzzle, rest)
    return next(filter(None, (_solved(puzzle.given(card, 1 << lot), rest) for lot in lots)), None)
