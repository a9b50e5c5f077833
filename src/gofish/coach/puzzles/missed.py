"""Claims that a player could have made for certain and never did, as puzzles."""

from collections.abc import Iterator
from typing import NamedTuple

from gofish.coach.puzzles.making import MOST_CLUES
from gofish.coach.puzzles.puzzle import Puzzle
from gofish.coach.puzzles.shown import asks_about
from gofish.engine.game import Game
from gofish.engine.moves import Claim
from gofish.engine.view import View, team_of

# A real game isn't chosen for being short, so it is allowed more than a made puzzle.
MOST_CLUES_OF_A_REAL_GAME = 14
_ASKS_SEARCHED = 40


class Chance(NamedTuple):
    """A move that a seat made while its team held all of a family."""

    view: View
    family: str
    move: int
    claimed_wrongly: bool


def missed_claims(played: Game, seat: int) -> Iterator[tuple[Chance, Puzzle]]:
    for chance in last_chances(played, seat):
        if puzzle := _puzzle_of(chance):
            yield chance, puzzle


def last_chances(played: Game, seat: int) -> list[Chance]:
    """A family that one team holds never moves again, so the last chance has the most to go on."""
    if not played.rules.teams:
        return []
    game = Game(played.rules, played.players, order=played.order, first=played.first)
    chances: dict[str, Chance] = {}
    for number, (mover, move, meta) in enumerate(played.moves, 1):
        if mover == seat:
            view = game.view(seat)
            ours = _claims_in_fact(game, view)
            if isinstance(move, Claim) and move in ours:
                chances.pop(move.family, None)
            elif not (meta.get("bot") or meta.get("timeout")):
                for family in (claim.family for claim in ours):
                    wrongly = isinstance(move, Claim) and move.family == family
                    chances[family] = Chance(view, family, number, wrongly)
        game.play(move, mover)
    return sorted(chances.values(), key=lambda chance: chance.move)


def _claims_in_fact(game: Game, view: View) -> list[Claim]:
    assert view.seat is not None
    team = range(team_of(view.seat), game.players, 2)
    holder = {card: mate for mate in team for card in game.view(mate).hand}
    families = ((family, game.rules.deck.cards_of[family]) for family in view.claimable)
    return [
        Claim(family, {card: holder[card] for card in cards})
        for family, cards in families
        if all(card in holder for card in cards)
    ]


def _puzzle_of(chance: Chance) -> Puzzle | None:
    """With as few clues as will do. Counting a hand can take a second family's asks."""
    view, family = chance.view, chance.family
    seconds = ((family, other) for other in view.open_families if other != family)
    for families in ((family,), *seconds):
        whole = Puzzle("claim", asks_about(view, families, _ASKS_SEARCHED), family)
        if not whole.subjects:
            return None
        if not whole.is_answered:
            continue
        counts = range(1, len(whole.shown.asks))
        shorter = (Puzzle("claim", whole.shown.last(count), family) for count in counts)
        puzzle = next((each for each in shorter if each.is_answered), whole).shortened(
            1, MOST_CLUES
        )
        is_short = len(puzzle.shown.asks) <= MOST_CLUES_OF_A_REAL_GAME
        if is_short and puzzle.is_answered and puzzle.solver_agrees:
            return puzzle
    return None
