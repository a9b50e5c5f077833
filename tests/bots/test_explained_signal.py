"""What the app tells a person of their expert partner's signal is so."""

import pytest

from gofish import Ask, Game, Rules, make_bot
from gofish.bots.bot import next_bot_move


@pytest.mark.parametrize("options", [{}, {"ask_own": True, "deck": "literature-no-sevens"}])
def test_its_first_ask_in_a_family_is_for_the_card_after_one_that_it_holds(options):
    rules, signals = Rules.preset("literature", **options), []
    for seed in range(4):
        game, opened = Game(rules, 6, seed=seed), set()
        bots = {seat: make_bot("expert", seat, human_partner=True) for seat in range(6)}
        while game.move_count < 30:
            seat, move = next_bot_move(game.view, bots, None)
            if isinstance(move, Ask) and (family := rules.deck.family_of[move.what]) not in opened:
                opened.add(family)
                cards = rules.deck.cards_of[family]
                signals.append(cards[cards.index(move.what) - 1] in game.view(seat).hand)
            game.play(move, seat)
    assert len(signals) > 10
    assert all(signals)
