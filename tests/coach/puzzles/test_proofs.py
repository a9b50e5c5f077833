"""Answers, and each step of their reasons, against every deal on tiny decks."""

from dataclasses import replace
from itertools import islice
from typing import get_args

import pytest

from gofish import Ask, Deck, Game, Rules
from gofish.bots.knowledge.by_family.certainty import Deals
from gofish.bots.knowledge.by_family.evidence import gather_evidence
from gofish.coach.puzzles.making import RECIPES, Recipe, make_puzzle, puzzles_in
from gofish.coach.puzzles.puzzle import Puzzle
from gofish.coach.puzzles.shown import asks_about, latest_play
from gofish.coach.puzzles.steps import Rule, chain
from gofish.coach.puzzles.wording import worded
from gofish.engine.deck import Card, Family
from gofish.engine.events import AskEvent
from gofish.engine.rng import Rng
from tests.coach.puzzles.deals import every_deal, fitting, is_true
from tests.helpers import ranks, steps

ANY_EFFORT = Recipe("", 4, 0)
GO_FISH = Rules.preset("classic", deck=ranks("A 2 3"), hand_size=2)
HOUSE_RULES = [{}, {"ask_own": True, "after_claim": "team"}]


def tiny_literature(size, **options):
    families = [Family(f, f, [Card(f"{f}{n}", f"{f}{n}") for n in range(size)]) for f in "ab"]
    return Rules.preset("literature", deck=Deck("Tiny", families), **options)


def check_steps(puzzle, deals):
    """Each follows from just what it cites, and comes after the steps that it rests on."""
    view, proofs = puzzle.shown.view, puzzle.proofs
    possible = fitting(deals, view.rules, view.events)
    assert possible
    found = {step for goal in (*proofs.has.values(), *proofs.lacks.values()) for step in goal.trail}
    for step in found:
        given = [fact for premise in step.rests_on for fact in premise.facts]
        allowed = [deal for deal in deals if all(is_true(fact, deal) for fact in given)]
        if step.events:
            # What is read from a clue may also rest on how cards are seen to move.
            if view.rules.teams:
                moves = [ask for ask in view.events if ask.cards or ask.index in step.events]
            else:
                moves = [each for each in view.events if each.index >= step.events[0]]
            allowed = fitting(allowed, view.rules, moves)
            cited = [each for each in puzzle.shown.asks if each.index in step.events]
            assert len(cited) == len(step.events)
            assert all(step.facts[0].seat in (ask.seat, ask.target) for ask in cited)
        assert all(is_true(fact, deal) for fact in step.facts for deal in allowed), step
        assert all(is_true(fact, deal) for fact in step.facts for deal in possible), step
        said = set()
        for line in chain([step]):
            assert said >= {fact for premise in line.rests_on for fact in premise.facts}
            said.update(line.facts)
        assert said.issuperset(step.facts)
    return possible, {step.rule for step in found}


def certain(puzzle, possible):
    return {at for at in puzzle.choices if all(at[1] in deal[at[0]] for deal in possible)}


def check_answers(puzzle, whole_deck=True):
    view = puzzle.shown.view
    possible = fitting(every_deal(puzzle.shown, whole_deck), view.rules, view.events)
    assert possible
    choices = worded(puzzle, 1)["choices"]
    accepted = {(each["seat"], each["what"]) for each in choices if each["right"]}
    assert accepted
    assert accepted == certain(puzzle, possible)
    assert all(each["reasons"] for each in choices)


def test_each_step_in_go_fish_follows_from_what_it_cites():
    used = set()
    for seed in range(6):
        game = Game(GO_FISH, 4 + seed % 2, seed=seed)
        for mover, _ in steps(game, "random", seed):
            shown = latest_play(game.view((mover + seed) % game.players), 2 + seed % 5)
            used |= check_steps(Puzzle("hit", shown, None), every_deal(shown))[1]
    assert used == set(get_args(Rule)) - {"only", "crowd"}


@pytest.mark.parametrize("options", HOUSE_RULES, ids=str)
def test_each_step_in_literature_follows_from_what_it_cites_and_the_solver_is_exact(options):
    used = set()
    for seed in range(6):
        game = Game(tiny_literature(4, **options), 4 + seed % 2 * 2, seed=seed)
        for mover, _ in islice(steps(game, "random", seed), 3, 15, 2):
            view = game.view((mover + seed) % game.players)
            families = view.open_families[: 1 + seed % 3]
            puzzle = Puzzle("hit", asks_about(view, families, 3 + seed % 6), families[0])
            possible, rules = check_steps(puzzle, every_deal(puzzle.shown))
            used |= rules
            others = puzzle.other_deals
            assert {at for at in others if not others[at]} == certain(puzzle, possible)
            for (seat, card), other in others.items():
                if other:
                    assert other[card] != seat
                    assert any(all(c in deal[at] for c, at in other.items()) for deal in possible)
    assert used == set(get_args(Rule)) - {"no-book", "room", "placed"}


@pytest.mark.parametrize(
    ("kind", "rules"),
    [
        ("who", GO_FISH),
        ("hit", GO_FISH),
        *(
            (kind, tiny_literature(5, **options))
            for kind in ("hit", "claim")
            for options in HOUSE_RULES
        ),
    ],
)
def test_just_the_answers_that_hold_in_every_deal_are_accepted(kind, rules):
    players = 6 if kind == "claim" else 4
    games = (Game(rules, players, seed=seed) for seed in range(500))
    found = (islice(puzzles_in(game, kind, ANY_EFFORT, Rng(1)), 2) for game in games)
    puzzles = list(islice((puzzle for some in found for puzzle in some), 6))
    assert len(puzzles) == 6
    for puzzle in puzzles:
        check_answers(puzzle)


@pytest.mark.parametrize(("kind", "level"), [("hit", 3), ("claim", 1)])
def test_so_are_those_of_a_whole_deck_of_half_suits(kind, level):
    check_answers(make_puzzle(kind, level, "1"), whole_deck=False)


@pytest.mark.parametrize(("kind", "level"), [("who", 2), ("who", 3), ("who", 5), ("hit", 2)])
def test_go_fish_answers_are_those_of_the_solver_that_has_seen_the_whole_game(kind, level):
    recipe, checked = RECIPES[kind][level - 1], 0
    for seed in range(3):
        game = Game(Rules.preset(recipe.preset), recipe.players, seed=seed)
        for puzzle in islice(puzzles_in(game, kind, recipe, Rng(seed)), 2):
            view = game.view(puzzle.shown.seat)
            assert list(view.events)[-len(puzzle.shown.view.events) :] == [
                *puzzle.shown.view.events
            ]
            assert isinstance(puzzle.shown.view.events[0], AskEvent)
            # The solver takes a view on turn, and reads from its asks who has cards.
            asks = tuple(Ask(seat, "7") for seat in puzzle.seats)
            view = replace(view, turn=view.seat, legal_moves=asks)
            deals, column = Deals(gather_evidence(view)), list(game.rules.deck.cards_of).index
            sure = {at for at in puzzle.choices if deals.certainty(at[0], column(at[1]))}
            assert sure == set(puzzle.right)
            checked += 1
    assert checked
