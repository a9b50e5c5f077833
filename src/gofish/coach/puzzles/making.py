"""Playing seeded games until a position turns up that takes the wanted amount of reasoning."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from gofish.bots.regular import Regular
from gofish.coach.puzzles.puzzle import Puzzle
from gofish.coach.puzzles.shown import asks_about, latest_play
from gofish.coach.puzzles.steps import Spot
from gofish.engine.errors import GoFishError
from gofish.engine.game import Game
from gofish.engine.moves import Ask
from gofish.engine.rng import Rng
from gofish.engine.rules import Rules
from gofish.engine.view import View, team_of
from gofish.text.messages import Message
from gofish.wire.puzzles import PuzzleKind

MOST_CLUES = 8
MOST_STEPS = 11
_FEWEST_CLUES = 3
_FEWEST_CHOICES = 3
_MOST_CARDS_IN_HAND = 7
# Asks for one half-suit that are searched, before the needless ones are left out.
_ASKS_SEARCHED = 12
# Players who never slip leave few misses to reason from.
_ONE_ASK_AT_RANDOM_IN = 2
# Beyond this effort, no clue may give the answer outright.
_MOST_EFFORT_TO_READ = 2


class Recipe(NamedTuple):
    preset: str
    players: int
    least_effort: int
    most_effort: int = 99

    def suits(self, puzzle: Puzzle) -> bool:
        return puzzle.is_answered and self.least_effort <= puzzle.effort <= self.most_effort


# Little can be worked out in Go Fish until the pond is empty, and a short deck gets there soon.
RECIPES: dict[PuzzleKind, tuple[Recipe, ...]] = {
    "who": (
        Recipe("classic", 4, 1, 1),
        Recipe("classic", 5, 2, 2),
        Recipe("kids", 4, 3, 4),
        Recipe("kids", 5, 5, 6),
        Recipe("kids", 5, 7),
    ),
    "hit": (
        Recipe("classic", 4, 1, 2),
        Recipe("kids", 4, 3, 4),
        Recipe("literature", 4, 5, 5),
        Recipe("literature", 6, 6, 7),
        Recipe("literature", 6, 8),
    ),
    "claim": (
        Recipe("literature", 6, 3, 4),
        Recipe("literature", 6, 5, 7),
        Recipe("literature", 6, 8, 8),
        Recipe("literature", 8, 9, 9),
        Recipe("literature", 8, 10),
    ),
}


def make_puzzle(kind: str, level: int, name: str) -> Puzzle:
    """The same kind, level and name give the same puzzle everywhere."""
    known = next((each for each in RECIPES if each == kind), None)
    if known is None or not 1 <= level <= len(RECIPES[known]):
        raise no_such_puzzle()
    recipe = RECIPES[known][level - 1]
    rng = Rng(int.from_bytes(sha256(f"{kind} {level} {name}".encode()).digest()[:8], "big"))
    rules = Rules.preset(recipe.preset)
    while True:
        for puzzle in puzzles_in(
            Game(rules, recipe.players, seed=rng.next64()), known, recipe, rng
        ):
            return puzzle


def no_such_puzzle() -> GoFishError:
    return GoFishError("no-puzzle", Message("puzzle-unknown"))


def puzzles_in(game: Game, kind: PuzzleKind, recipe: Recipe, rng: Rng) -> Iterator[Puzzle]:
    """Plays the game out. It stands at each puzzle's position while that is yielded."""
    is_hard = recipe.least_effort > _MOST_EFFORT_TO_READ
    # Or the easy puzzles would all be openings.
    skipped = rng.below(len(game.order) // 2)
    for ask, table in _play(game, rng):
        if game.move_count < skipped or (is_hard and table.pond_size):
            continue
        views = [game.view(seat) for seat in range(game.players)]
        for view in rng.shuffled(views):
            if game.rules.teams:
                drafts = _about_a_half_suit(kind, view, views, ask, is_hard)
            else:
                drafts = _about_latest_play(kind, view, views)
            for draft in filter(recipe.suits, drafts):
                puzzle = draft.shortened(_FEWEST_CLUES + rng.below(2), MOST_CLUES)
                if recipe.suits(puzzle) and _is_readable(puzzle) and _is_proved(puzzle, views):
                    yield puzzle


def _play(game: Game, rng: Rng) -> Iterator[tuple[Ask, View]]:
    """Each ask, and the table after it."""
    bots = [Regular(rng.next64()) for _ in range(game.players)]
    view = game.view(game.turn)
    while not game.over:
        move = bots[game.turn].choose(view)
        assert move is not None
        if isinstance(move, Ask) and not rng.below(_ONE_ASK_AT_RANDOM_IN):
            move = rng.choice(view.legal_moves)
        game.play(move)
        view = game.view(game.turn)
        if isinstance(move, Ask) and not game.over:
            yield move, view


def _about_latest_play(kind: PuzzleKind, view: View, views: list[View]) -> Iterator[Puzzle]:
    if not 0 < len(view.hand) <= _MOST_CARDS_IN_HAND:
        return
    shown = latest_play(view, MOST_CLUES)
    for family in view.open_families if kind == "who" else (None,):
        puzzle = Puzzle(kind, shown, family)
        if 0 < 2 * len(_truly_right(puzzle, views)) <= len(puzzle.choices):
            yield puzzle


def _about_a_half_suit(
    kind: PuzzleKind, view: View, views: list[View], ask: Ask, is_hard: bool
) -> Iterator[Puzzle]:
    assert view.seat is not None
    family = view.rules.deck.family_of[ask.what]
    cards = set(view.rules.deck.cards_of[family])
    if not 0 < len(cards.intersection(view.hand)) < len(cards) - 1:
        return
    theirs = cards.difference(*(each.hand for each in views[team_of(view.seat) :: 2]))
    if bool(theirs) == (kind == "hit"):
        shown = asks_about(view, (family,), _ASKS_SEARCHED)
        if not (is_hard and any(theirs.intersection(each.cards) for each in shown.asks)):
            yield Puzzle(kind, shown, family)


def _is_readable(puzzle: Puzzle) -> bool:
    return (
        _FEWEST_CLUES <= len(puzzle.shown.asks) <= MOST_CLUES
        and len(puzzle.steps) <= MOST_STEPS
        and len(puzzle.choices) >= _FEWEST_CHOICES
    )


def _is_proved(puzzle: Puzzle, views: list[View]) -> bool:
    """Whether every other choice fails in some deal that fits the clues."""
    if puzzle.shown.view.rules.teams:
        return puzzle.solver_agrees
    # The solver for these games needs NumPy. The real deal fits the clues, and costs nothing.
    return _truly_right(puzzle, views) == set(puzzle.right)


def _truly_right(puzzle: Puzzle, views: list[View]) -> set[Spot]:
    family_of = puzzle.shown.view.rules.deck.family_of
    held = {(seat, family_of[card]) for seat in puzzle.seats for card in views[seat].hand}
    return held.intersection(puzzle.choices)
