"""Under Make Ten and the house rules for teams, all that the coach says fits the real hands."""

import random
from itertools import islice

import pytest

from gofish import Ask, Game, Rules, hit_chances, make_bot
from gofish.coach import memory_aid
from gofish.coach.ledger import Ledger
from gofish.coach.review import review
from gofish.coach.review.outlook import Outlooks
from tests.coach.test_hints import checked_hint
from tests.coach.test_review import check_against_the_cards
from tests.coach.truth import NAMES, check, held
from tests.helpers import ask, stacked

HOUSE_RULES = {
    "make-ten": Rules.preset("make-ten"),
    "bluffs": Rules.preset("literature", ask_own=True),
    "all-for-teams": Rules.preset(
        "canadian-fish", ask_own=True, after_claim="team", scoring="high-double", ending="majority"
    ),
}


def turns(game):
    """Fair play, with a move in three made on a whim, so that there are bluffs and passes."""
    bots, rng = [make_bot("regular", seat) for seat in range(game.players)], random.Random(1)
    while not game.over:
        view = game.view(game.turn)
        move = bots[game.turn].choose(view)
        if view.legal_moves and rng.random() < 1 / 3:
            move = rng.choice(view.legal_moves)
        yield view, move
        game.play(move)


def check_the_memory_aid(game):
    for notes in memory_aid(game.view(None), NAMES).seats:
        for fact in notes.holds:
            cards = held(game, notes.seat, fact.family)
            assert len(cards) >= fact.at_least
            assert set(fact.cards) <= set(cards)
            assert "at least" in fact.text or fact.cards or len(cards) == fact.at_least
        for fact in notes.lacks:
            assert not any(held(game, notes.seat, what) for what in fact.cards or [fact.family])


@pytest.mark.parametrize("rules", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_hints_chances_aids_and_reviews_are_true(rules):
    game, kinds = Game(rules, 4, seed=3), set()
    ledger = Ledger(game.view(None))
    outlooks = Outlooks([game.view(seat) for seat in range(4)], ledger, quick=False)
    for view, move in islice(turns(game), 60):
        ledger.update(view)
        outlook = outlooks.of(view, [game.view(seat).hand for seat in range(4)])
        for reason in (*outlook.public_clues(move), *outlook.private_clues(move)):
            check(game, move, reason)
            kinds.add(reason.kind)
        if game.move_count % 5 == 0:
            checked_hint(game, game.turn)
            check_the_memory_aid(game)
            for each, chance in hit_chances(view).items():
                assert chance != (not held(game, each.target, each.what))
    assert ("bluff" in kinds) == rules.ask_own
    check_against_the_cards(game)


def test_a_bluff_is_called_one_and_shows_nothing_lacking():
    game = stacked("2C 3C 9D", "4C", "", "", preset="literature", ask_own=True)
    game.meta["names"] = NAMES
    ask(game, "1 2C")
    assert review(game).steps[1].private == ("Ana already held that card, so the ask was a bluff.",)
    assert memory_aid(game.view(1), NAMES).seats[0].lacks == ()
    assert hit_chances(game.view(1))[Ask(0, "2C")] > 0
