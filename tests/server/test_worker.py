"""The worker process: what is charged to a job, and what is said when one fails."""

import asyncio
import importlib
import os
import sys
import time
from contextlib import closing

import pytest

from gofish.server.live.warm_up import warm_up_jobs
from gofish.server.live.workers import Worker
from gofish.server.refusal import Refusal
from tests.server.support import PATIENCE, until

JOBS = """
import multiprocessing, os, time

if multiprocessing.parent_process():
    time.sleep(float(os.environ.get("IMPORT_SECONDS", 0)))
warm = False

def warm_up():
    global warm
    warm = True
    return lambda: "This can't be pickled."

def fail():
    raise ValueError("No luck.")

def is_warm():
    return warm

def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(3)
    return warm

def linger(mark):
    mark.touch()
    time.sleep(600)
"""


@pytest.fixture
def jobs(tmp_path, monkeypatch):
    (tmp_path / "worker_jobs.py").write_text(JOBS)
    monkeypatch.syspath_prepend(tmp_path)
    yield importlib.import_module("worker_jobs")
    del sys.modules["worker_jobs"]


def run(job, *args, seconds=PATIENCE, **options):
    with closing(Worker(**options)) as worker:
        return asyncio.run(worker.run(job, *args, seconds=seconds))


def test_a_job_whose_process_dies_is_done_in_a_fresh_and_warm_one(jobs, tmp_path, caplog):
    assert run(jobs.die_once, tmp_path / "mark", warm_up=jobs.warm_up) is True
    assert "died with exit code 3 during die_once" in caplog.text


def test_a_job_that_kills_every_process_gets_two_tries(caplog):
    with pytest.raises(Refusal, match="died with exit code 7") as refusal:
        run(os._exit, 7)
    assert (refusal.value.status, refusal.value.code) == (503, "busy")
    assert caplog.text.count("died") == 2


def test_a_job_that_overruns_gets_one_try(caplog):
    with pytest.raises(Refusal, match="more work than the server allows"):
        run(time.sleep, 600, seconds=0.01)
    assert caplog.messages == ["The worker process overran 0.01 s during sleep."]


def test_importing_a_job_isnt_charged_to_it(jobs, monkeypatch):
    monkeypatch.setenv("IMPORT_SECONDS", "2.2")
    assert run(jobs.is_warm, seconds=2) is False


def test_the_warm_up_for_decks_and_reviews_loads_their_libraries():
    assert run(eval, "'openpyxl' in __import__('sys').modules", warm_up=warm_up_jobs)


def test_a_warm_up_that_fails_is_logged_and_costs_no_job(jobs, caplog):
    assert run(jobs.is_warm, warm_up=jobs.fail) is False
    assert "No luck." in caplog.text


def test_closing_isnt_taken_for_a_death(jobs, tmp_path, caplog):
    async def close_during_a_job(worker):
        job = asyncio.create_task(worker.run(jobs.linger, tmp_path / "mark", seconds=600))
        await asyncio.to_thread(until, (tmp_path / "mark").exists)
        worker.close()
        with pytest.raises(Refusal):
            await asyncio.wait_for(job, PATIENCE)

    asyncio.run(close_during_a_job(Worker()))
    assert not caplog.text
