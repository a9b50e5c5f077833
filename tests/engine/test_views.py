import copy
import gc
import json
import pickle
import types

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gofish import Ask, Game, IllegalMove, Rules
from tests.helpers import ask, games, play_out, stacked, steps


def cards_seen(view):
    seen = set()
    for event in view.events:
        if event.type == "draw" and not event.shown and event.seat != view.seat:
            continue
        seen.update(getattr(event, "cards", ()), getattr(event, "actual", ()))
    return seen


def with_cards_swapped(game, one, other):
    """The same moves from a deck with two cards exchanged, or None if they can't be played."""
    swap = {one: other, other: one}
    order = [swap.get(card, card) for card in game.order]
    twin = Game(game.rules, game.players, order=order, first=game.first)
    try:
        for seat, move, _ in game.moves:
            twin.play(move, seat)
    except IllegalMove:
        return None
    return twin


@pytest.mark.parametrize("teams", [False, True], ids=["solo", "teams"])
@settings(max_examples=60)
@given(st.data(), st.integers(0, 25), st.randoms(use_true_random=True))
def test_games_that_differ_only_in_hidden_cards_give_identical_views(teams, data, moves, random):
    game = data.draw(games(teams))
    for _ in zip(range(moves), steps(game), strict=False):
        pass
    seat = data.draw(st.none() | st.integers(0, game.players - 1))
    view = game.view(seat)
    # Jokers stay put: a hand of only jokers is empty, which the rules make public.
    hidden = sorted(set(game.rules.deck.card_ids) - cards_seen(view))
    assume(len(hidden) > 1)
    twins = (with_cards_swapped(game, *random.sample(hidden, 2)) for _ in range(20))
    twins = [twin for twin in twins if twin and told_in_play(twin) == told_in_play(game)]
    assume(twins)
    for twin in twins:
        assert twin.view(seat) == view
        assert json.dumps(twin.view(seat).to_dict()) == json.dumps(view.to_dict())


def told_in_play(game):
    """What people at a real table would see, listed here so that a leak can't excuse itself."""
    events = game.view(None).events
    return [
        (event.type, event.seat, event.count, event.shown and event.cards)
        if event.type == "draw"
        else (
            event.type,
            getattr(event, "cards", None),
            getattr(event, "actual", None),
            getattr(event, "seat", None),
        )
        for event in events
    ]


def reachable(root):
    found, queue = {}, [root]
    while queue:
        each = queue.pop()
        if id(each) not in found and not isinstance(each, type | types.ModuleType | Rules):
            found[id(each)] = each
            queue += gc.get_referents(each)
    return found.values()


def test_nothing_hidden_or_later_can_be_reached_from_a_view():
    game = stacked("7C 2C", "8D 9C", pond="KS QS")
    ask(game, "1 7", "0 8")
    view = game.view(0)
    snapshot = view.to_dict()
    play_out(game)
    assert view.to_dict() == snapshot
    cards = {each for each in reachable(view) if isinstance(each, str)} & set(game.order)
    assert cards == {"7C", "2C", "KS"}


def test_an_onlooker_has_empty_sequences_not_nulls():
    data = stacked("7C 2C", "8D 9C").view(None).to_dict()
    assert [data[key] for key in ("hand", "legal_moves", "claimable", "winners")] == [[]] * 4
    assert data["events"][0] == {
        "type": "draw",
        "index": 0,
        "seat": 0,
        "reason": "deal",
        "count": 2,
        "shown": False,
        "cards": [],
    }


def test_events_read_like_any_sequence():
    events = play_out(Game(Rules(), seed=1)).view(1).events
    whole = tuple(events)
    assert [event.index for event in whole] == list(range(len(events)))
    assert (events[-1], events[3], events[5:], events[-2:], events[2:9:3], events[999:]) == (
        whole[-1],
        whole[3],
        whole[5:],
        whole[-2:],
        whole[2:9:3],
        (),
    )


def test_history_last_starts_at_the_latest_ask():
    game = stacked("7C 2C", "8D 9C", pond="KS QS")
    ask(game, "1 7", "0 8")
    recent = game.view(1).since_last_ask().events
    assert [(event.type, event.seat) for event in recent] == [("ask", 1), ("draw", 1)]


def test_a_long_game_and_its_views_can_be_copied():
    game = stacked("AC 2C", "3C 4C", wrong_ask="lose-turn")
    while not game.over:
        game.play(Ask(1 - game.turn, "K"))
    assert pickle.loads(pickle.dumps(game.view(0))) == game.view(0)
    assert copy.deepcopy(game).view(0) == game.view(0)
