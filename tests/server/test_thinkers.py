import asyncio
import os
from collections import OrderedDict

import pytest

from gofish import Game, Rules, make_bot
from gofish.server.live import thinkers, thoughts
from gofish.server.refusal import Refusal


def seen(_bots, view):
    return view


def fail(_bots, _view):
    raise ValueError("no idea")


def die(_bots, _view):
    os._exit(3)


class Inline:
    """Stands in for the worker, and keeps what crosses to it."""

    def __init__(self, _warm_up):
        self.batches = []

    async def run(self, job, orders, seconds):
        self.batches.append([order.parcel for order in orders])
        await asyncio.sleep(0)
        return job(orders)


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setattr(thinkers, "Worker", Inline)
    monkeypatch.setattr(thoughts, "_seats", OrderedDict())
    return thinkers.Thinkers(seconds=15)


def batches_of(pool):
    return pool._all[0]._worker.batches


def positions(preset, players, seed):
    game, bots = Game(Rules.preset(preset), players, seed=seed), {}
    while not game.over:
        yield game
        bot = bots.setdefault(game.turn, make_bot("regular", seed))
        game.play(bot.choose(game.view(game.turn)))


@pytest.mark.parametrize(("preset", "players"), [("classic", 3), ("literature", 6)])
def test_a_process_sees_exactly_the_seats_view_and_gets_each_event_once(pool, preset, players):
    async def play():
        line = pool.open_line()
        for deal in (1, 2):
            for game in positions(preset, players, seed=deal):
                view = game.view(game.turn)
                there = await line.ask(seen, deal, view)
                assert (there, there.legal_moves) == (view, view.legal_moves)

    asyncio.run(play())
    parcels = [parcel for (parcel,) in batches_of(pool)]
    assert sum(parcel.rules is not None for parcel in parcels) <= 2 * players < len(parcels)
    assert all(event.index >= parcel.start for parcel in parcels for event in parcel.events)


def test_a_process_that_has_forgotten_a_seat_is_sent_it_again(pool):
    async def play():
        line = pool.open_line()
        for game in positions("classic", 2, seed=1):
            thoughts._seats.clear()
            assert await line.ask(seen, 1, game.view(0)) == game.view(0)

    asyncio.run(play())


def test_tables_cross_together_and_each_gets_its_own_answer_or_failure(pool):
    views = [Game(Rules.preset("classic"), 2, seed=seed).view(0) for seed in range(5)]

    async def ask():
        lines = [pool.open_line() for _ in views]
        asked = (each.ask(fail if n == 2 else seen, 1, views[n]) for n, each in enumerate(lines))
        return await asyncio.gather(*asked, return_exceptions=True)

    answers = asyncio.run(ask())
    assert "no idea" in str(answers.pop(2))
    assert answers == views[:2] + views[3:]
    assert len(batches_of(pool)) == 1


def test_hints_go_first_but_leave_room_for_bots(pool):
    view = Game(Rules.preset("classic"), 2, seed=1).view(0)

    async def ask():
        bots, hints = ([pool.open_line() for _ in range(20)] for _ in range(2))
        await asyncio.gather(
            *(each.ask(seen, 1, view, urgent=each in hints) for each in bots + hints)
        )
        return {each._number for each in hints}

    hinted = asyncio.run(ask())
    kinds = ["".join("h" if p.table in hinted else "b" for p in each) for each in batches_of(pool)]
    assert kinds == ["hhhhhhhhhbbb", "hhhhhhhhhbbb", "hhbbbbbbbbbb", "bbbb"]


def test_only_a_long_queue_is_a_backlog_and_an_endless_one_is_refused(pool, monkeypatch):
    monkeypatch.setattr(thinkers, "_MOST_WAITING", 20)
    view = Game(Rules.preset("classic"), 2, seed=1).view(0)

    async def queue(count):
        line = pool.open_line()
        asked = [asyncio.ensure_future(line.ask(seen, 1, view)) for _ in range(count)]
        await asyncio.sleep(0)
        backlog = pool.backlog()
        answers = await asyncio.gather(*asked, return_exceptions=True)
        return backlog > 0, sum(isinstance(each, Refusal) for each in answers)

    assert asyncio.run(queue(5)) == (False, 0)
    assert asyncio.run(queue(23)) == (True, 3)


def test_a_question_that_kills_the_process_costs_no_other_table_its_answer(monkeypatch):
    monkeypatch.setattr(thinkers, "warm_up_bots", None)
    view = Game(Rules.preset("classic"), 2, seed=1).view(0)

    async def ask():
        pool = thinkers.Thinkers(seconds=60)
        try:
            asked = (pool.open_line().ask(job, 1, view) for job in (die, seen))
            return await asyncio.gather(*asked, return_exceptions=True)
        finally:
            pool.close()

    killer, other = asyncio.run(ask())
    assert (killer.code, other) == ("busy", view)
