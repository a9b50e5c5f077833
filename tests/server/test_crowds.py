import asyncio
import gc
from itertools import count
from threading import get_ident
from unittest.mock import Mock, call

import pytest

from gofish.server.config import Config
from gofish.server.live import alarm as alarms_module
from gofish.server.live import garbage, rounds
from gofish.server.live.alarm import Alarm, Bells
from gofish.server.live.services import Services
from gofish.server.storage.database import save_setting


def patch_here(monkeypatch, module, name, stand_in):
    """For this thread alone, since other tests' servers may be running."""
    real, here = getattr(module, name), get_ident()
    monkeypatch.setattr(
        module, name, lambda *args: (stand_in if get_ident() == here else real)(*args)
    )


async def steps(number):
    for _ in range(number):
        await asyncio.sleep(0)


def test_an_alarm_rings_once_at_the_last_time_that_it_was_given():
    async def ring():
        bells, rung, loop = Bells(), [], asyncio.get_running_loop()
        moved, stopped = (Alarm(bells, lambda: rung.append(loop.time())) for _ in range(2))
        began = loop.time()
        for alarm, last in ((moved, 0.51), (stopped, None)):
            alarm.set(0.01)
            alarm.set(last)
        while moved.is_set:
            await asyncio.sleep(0.01)
        return [when - began >= 0.51 for when in rung]

    assert asyncio.run(ring()) == [True]


def test_a_crowd_of_alarms_lets_other_work_in_between_and_one_can_still_be_stopped():
    async def ring():
        bells, rung, first = Bells(), [], asyncio.Event()
        alarms = [Alarm(bells, lambda n=n: (rung.append(n), first.set())) for n in range(50)]
        for alarm in alarms:
            alarm.set(0.51)
        await first.wait()
        assert len(rung) < 50
        assert bells.backlog() > 0
        alarms[49].set(None)
        while bells.backlog():
            await asyncio.sleep(0.01)
        return rung

    assert asyncio.run(ring()) == [*range(49)]


@pytest.mark.parametrize(("step_seconds", "rings"), [(0, 3), (1 / 32, 15), (5, 30)])
def test_long_steps_ring_more_alarms_so_that_a_flood_cant_stop_the_bots(
    monkeypatch, step_seconds, rings
):
    patch_here(monkeypatch, alarms_module, "monotonic", count(0, step_seconds).__next__)

    async def ring():
        bells, rung = Bells(), []
        alarms = [Alarm(bells, lambda: rung.append(True)) for _ in range(200)]
        for alarm in alarms:
            alarm.set(0.51)
        while not rung:
            await asyncio.sleep(0)
        before = len(rung)
        await asyncio.sleep(0)
        return len(rung) - before

    assert asyncio.run(ring()) == rings


@pytest.mark.parametrize("pages", [rounds.CROWD - 1, rounds.CROWD])
def test_only_a_crowded_server_rests_and_only_once_its_moves_are_answered(
    monkeypatch, tmp_path, pages
):
    answered, rests = [], []
    patch_here(monkeypatch, rounds, "sleep", lambda _seconds: rests.append(len(answered)))

    async def work():
        services = Services(Config(folder=tmp_path))

        async def move():
            await services.store.write(save_setting("moved", len(answered)))
            answered.append(True)

        for _ in range(40):
            Alarm(services.bells, lambda: services.in_background(move())).set(-1)
        services.in_background(rounds.work_in_rounds(range(pages), services))
        while len(answered) < 40:
            await asyncio.sleep(0.01)
        await steps(50)
        await services.close()

    asyncio.run(work())
    assert set(rests) == ({40} if pages == rounds.CROWD else set())


@pytest.mark.parametrize(("found", "sweeps"), [([0], 1), ([7, 2, 0], 3), ([1] * 10, 10)])
def test_the_young_are_swept_for_as_long_as_cycles_are_found(monkeypatch, found, sweeps):
    collector = Mock(**{"collect.side_effect": found})
    for name in ("collect", "freeze", "unfreeze"):
        patch_here(monkeypatch, gc, name, getattr(collector, name))
    monkeypatch.setattr(garbage, "_SWEEP_SECONDS", 0)
    asyncio.run(garbage._sweep_the_young())
    assert collector.collect.call_count == sweeps
    assert collector.method_calls[-1] == call.unfreeze()
