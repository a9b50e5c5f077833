"""What holds in every game, under any legal options."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import Ask, Claim, Game, IllegalMove, Pass
from tests.helpers import games, play_out, steps

both_kinds = pytest.mark.parametrize("teams", [False, True], ids=["solo", "teams"])


def all_views(game):
    return [game.view(seat) for seat in (*range(game.players), None)]


@both_kinds
@settings(max_examples=60)
@given(st.data())
def test_cards_are_conserved_and_the_player_on_turn_has_a_move(teams, data):
    game = data.draw(games(teams))
    laid, read = [], 0

    def check():
        nonlocal read
        *seats, table = all_views(game)
        for event in table.events[read:]:
            if event.type in ("book", "spare", "claim"):
                laid.extend(event.actual if event.type == "claim" else event.cards)
        read = len(table.events)
        pond = game.order[len(game.order) - table.pond_size :]
        held = [card for view in seats for card in view.hand]
        assert Counter([*held, *laid, *pond]) == Counter(game.rules.cards)
        assert table.hand_sizes == tuple(len(view.hand) for view in seats)
        on_turn = seats.pop(game.turn)
        assert bool(on_turn.legal_moves or on_turn.claimable) != game.over
        assert not any(view.legal_moves for view in seats)

    for _ in steps(game):
        check()
    check()
    assert game.view(None).ending not in (None, "stall")
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}


@both_kinds
@settings(max_examples=40)
@given(st.data(), st.integers(0, 60), st.randoms(use_true_random=True))
def test_the_moves_accepted_are_those_listed_and_a_refusal_changes_nothing(
    teams, data, moves, random
):
    game = data.draw(games(teams))
    for _ in zip(range(moves), steps(game), strict=False):
        pass
    before = all_views(game), game.to_json()
    rules, targets = game.rules, range(-1, game.players + 1)
    whats = [*rules.cards, *rules.deck.cards_of]
    tries = [Ask(target, what) for target in targets for what in whats] + [*map(Pass, targets)]
    for seat in {game.turn, (game.turn + 1) % game.players}:
        view = game.view(seat)
        claims = [Claim(f, dict.fromkeys(cards, seat)) for f, cards in rules.deck.cards_of.items()]
        for move in [*random.sample(tries, 100), *view.legal_moves, *claims]:
            if move in view.legal_moves or getattr(move, "family", None) in view.claimable:
                game.check(move, seat)
            elif not could_be_a_foul(view, move):
                with pytest.raises(IllegalMove):
                    game.play(move, seat)
    assert (all_views(game), game.to_json()) == before


def could_be_a_foul(view, move):
    family_of = view.rules.deck.family_of
    return (
        view.rules.wrong_ask == "lose-turn"
        and view.rules.must_hold
        and isinstance(move, Ask)
        and view.seat == view.turn
        and (move.what in family_of or move.what in view.rules.deck.cards_of)
        and view.rules.needed_for(move.what) not in map(family_of.get, view.hand)
    )


@both_kinds
@settings(max_examples=40)
@given(st.data())
def test_a_record_round_trips(teams, data):
    game = play_out(data.draw(games(teams)))
    loaded = Game.from_json(game.to_json())
    assert all_views(loaded) == all_views(game)
    assert loaded.to_json() == game.to_json()
