"""Reviews and the like are worked out once, in a fair order, in bounded memory."""

import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from gofish.server.limits.fair_queue import FairQueue, Lane
from gofish.server.live import heavy, heavy_worker
from gofish.server.live.recent import Recent
from gofish.server.live.workers import Worker
from gofish.server.refusal import Refusal
from tests.coach.positions import ana_has_lost_the_sevens
from tests.server.support import ok, refused, until

RECORD = ana_has_lost_the_sevens().to_json().encode()
AT_ONCE = {"Prefer": "respond-async, wait=0"}


def record(number):
    """To the server, each is a new one."""
    return RECORD + b" " * number


def ask(client, number=0, headers=None):
    return client.http.post("/api/review", content=record(number), headers=headers)


def line_up(client, number):
    answer = ask(client, number, AT_ONCE)
    assert answer.status_code == 202, answer.text
    return answer.json()["ahead"]


def analysed(bench):
    return [len(job[1]) - len(RECORD) for job in bench.jobs if job[0] == "analysis"]


def test_a_class_shares_one_analysis_and_each_gets_their_own_language(serve, bench):
    server, tags = serve(), ["en", "fr", "pl"] * 10
    with ThreadPoolExecutor(len(tags)) as pupils:
        reviews = list(pupils.map(lambda tag: ok(ask(server, 0, {"Accept-Language": tag})), tags))
    assert (bench.count("analysis"), bench.count("analysis_json")) == (1, 3)
    assert reviews == reviews[:3] * 10
    assert len({str(each) for each in reviews}) == 3


def test_many_different_reviews_wait_and_none_is_refused(serve, bench):
    server, bench.held = serve(), True
    with ThreadPoolExecutor(24) as pupils:
        answers = pupils.map(lambda number: ask(server, number), range(24))
        until(lambda: len(server.parts.services.heavy_work._jobs) == 24)
        bench.held = False
        assert {answer.status_code for answer in answers} == {200}


def test_a_caller_who_is_told_to_call_again_keeps_their_place(serve, bench):
    server, bench.held = serve(), True
    assert [line_up(server, number) for number in range(4)] == [0, 0, 1, 2]
    assert line_up(server, 2) == 1
    bench.held = False
    ok(ask(server, 3))
    assert analysed(bench) == [0, 1, 2, 3]


def test_work_that_nobody_comes_back_for_is_dropped(serve, bench, monkeypatch):
    monkeypatch.setattr(heavy, "_PLACE_KEPT_SECONDS", 0)
    server, bench.held = serve(), True
    for number in range(3):
        line_up(server, number)
    bench.held = False
    ok(ask(server, 3))
    assert analysed(bench) == [0, 3]
    work = server.parts.services.heavy_work
    until(lambda: not work._jobs and not work._bytes)


def test_another_address_goes_ahead_of_a_schools_line(serve, bench):
    server, bench.held = serve(), True
    for number in range(5):
        line_up(server, number)
    assert line_up(server.elsewhere("127.0.0.3"), 9) == 0
    bench.held = False
    ok(ask(server, 4))
    assert analysed(bench) == [0, 9, 1, 2, 3, 4]


def test_one_address_can_fill_only_its_own_share_of_memory(serve, bench, monkeypatch):
    monkeypatch.setattr(heavy, "_WAITING_BYTES_A_CALLER", 300_000)
    monkeypatch.setattr(heavy, "_WAITING_BYTES", 400_000)
    server, bench.held = serve(), True
    for number in range(3):
        line_up(server, 100_000 + number)
    assert refused(ask(server, 1)) == (503, "busy")
    told = ask(server, 1, AT_ONCE)
    assert (told.status_code, told.headers["retry-after"]) == (202, "2")
    assert "retry-after" not in ask(server.elsewhere("127.0.0.3"), 100_000, AT_ONCE).headers
    assert refused(ask(server.elsewhere("127.0.0.4"), 2)) == (503, "busy")


def test_a_page_is_told_to_wait_where_a_program_is_refused(serve, bench):
    server = serve(limits={"costly_burst": 1, "costly_rate": 1e-3, "costly_per_address": 2})
    ok(ask(server))
    assert refused(ask(server, 1)) == (429, "too-fast")
    assert int(ask(server, 1, AT_ONCE).headers["retry-after"]) > 0
    ok(ask(server))


def test_a_list_with_no_seed_is_read_afresh(serve, bench):
    server, text = serve(), "\n".join(f"word {number}" for number in range(13))
    for seeded in ({}, {}, {"seed": 1}, {"seed": 1}):
        ok(server.call("POST", "/decks/read", text=text, **seeded))
    assert bench.count("reading_json") == 3


def test_shares_go_by_time_among_callers_and_then_among_kinds_of_work():
    queue, order = FairQueue(), []
    seconds = {Lane("a", "long"): 0.9, Lane("b", "short"): 0.1, Lane("b", "middling"): 0.3}
    for lane in [*seconds] * 200:
        queue.add(lane, lane)
    for _ in range(120):
        order.append(lane := queue.first())
        queue.discard(lane, lane)
        queue.charge(lane, seconds[lane])
    had = [order.count(lane) * each for lane, each in seconds.items()]
    assert [each / sum(had) for each in had] == pytest.approx([0.5, 0.25, 0.25], abs=0.04)


def test_answers_are_forgotten_when_their_room_is_needed_or_their_time_is_up():
    answers = Recent(most_bytes=250_000, seconds=600)
    for key in "aabc":
        answers.add(key, key.upper(), 100_000)
    assert [answers.get(key) for key in "abc"] == [None, "B", "C"]
    answers = Recent(most_bytes=250_000, seconds=0)
    answers.add("a", "A", 1)
    assert answers.get("a") is None


def test_a_job_is_charged_for_its_work_and_not_for_being_kept_waiting(monkeypatch):
    with closing(heavy_worker.HeavyWorker()) as worker:
        monkeypatch.setattr(heavy_worker, "_MOST_STRETCH", 1e6)
        asyncio.run(worker.run(time.sleep, 0.4, seconds=0.1))
        with pytest.raises(Refusal, match="more work"):
            asyncio.run(worker.run(sum, range(10**15), seconds=0.1))
        monkeypatch.setattr(heavy_worker, "_MOST_STRETCH", 2)
        with pytest.raises(Refusal, match="more work"):
            asyncio.run(worker.run(time.sleep, 600, seconds=0.1))


@pytest.mark.skipif(not hasattr(os, "nice") or os.nice(0) > 10, reason="needs room to be nicer")
def test_heavy_work_gives_way_to_bots_and_bots_to_the_server(server):
    work = server.parts.services.heavy_work._workers[0]
    ok(ask(server))
    with closing(Worker()) as bots:
        niceness = [asyncio.run(each.run(os.nice, 0, seconds=30)) for each in (bots, work)]
    assert os.nice(0) < niceness[0] < niceness[1]
