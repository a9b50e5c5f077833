"""A server that starts in a moment, by forking a process that has already imported everything.

It is `gofish serve`, except that the jobs of its workers, which store nothing, run on threads,
and that its routes are built before the fork.
"""

import asyncio
import gc
import multiprocessing
import os
import random
import signal
import sys
from functools import partial
from pathlib import Path

from fastapi import FastAPI
from server_client import RAISED

from gofish.cli.serve import serve
from gofish.decks.photos import cleaning  # noqa: F401
from gofish.server import run
from gofish.server.api import classrooms
from gofish.server.live.workers import Worker
from gofish.server.storage.database import Store
from gofish.table.setups import checked
from gofish.table.tokens import new_token
from gofish.text.messages import ENGLISH
from tests.no_tunnels import hide_tunnel_programs


def drop_writes_to(table):
    """One write in five to that table of the database is acknowledged, and never made."""
    write = Store.write

    def is_dropped(statement):
        return f"INTO {table} " in statement and random.random() < 0.2

    async def write_most(store, *writes):
        await write(store, *(each for each in writes if not is_dropped(each[0])))

    Store.write = write_most


def forget_repeats():
    """A joining that is sent again is taken for a new one."""
    classrooms.new_token = lambda own=None: new_token()


FAULTS = {"forget-repeats": forget_repeats} | {
    f"drop-{table}": partial(drop_writes_to, table)
    for table in ("moves", "attempts", "classes", "photos")
}


class ForkedServer:
    """Starting it again after a kill keeps the port and the data folder."""

    def __init__(self, home, limits=(), fault=None):
        hide_tunnel_programs()
        self.port, self._home, self._fault = 0, home, fault
        self._limits = [*(f"{name}=1000000" for name in RAISED), *limits]
        self._forks = multiprocessing.get_context("forkserver")
        # Python 3.11's fork server is told neither our path nor the script that we are.
        os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)
        self._forks.set_forkserver_preload([__name__, Path(sys.argv[0]).stem])

    def start(self):
        ours, theirs = self._forks.Pipe()
        settings = theirs, self._home, self.port, self._limits, self._fault
        self._process = self._forks.Process(target=_serve, args=settings)
        with ours, theirs:
            self._process.start()
            theirs.close()
            self.port = ours.recv()

    def kill(self, after_commit=False):
        """Now, or between its next commit and the answers, which chance would seldom hit."""
        if after_commit:
            os.kill(self._process.pid, signal.SIGUSR1)
            self._process.join(10)
        self._process.kill()
        self._process.join()


def _die_after_commit_when_told():
    write, told = Store.write, []

    async def write_and_die(store, *writes):
        await write(store, *writes)
        if told:
            os.kill(os.getpid(), signal.SIGKILL)

    signal.signal(signal.SIGUSR1, lambda *_: told.append(True))
    Store.write = write_and_die


def _serve(pipe, home, port, limits, fault):
    async def on_a_thread(worker, job, *args, **_):
        return await asyncio.to_thread(job, *args)

    def run_and_tell(server, *_):
        really_run(server, lambda: pipe.send(server.port))

    os.environ["GOFISH_HOME"] = home
    Worker.run = on_a_thread
    # An included route has its schemas built afresh, which would be most of a round's work.
    FastAPI.include_router = lambda app, router: app.router.routes.extend(router.routes)
    really_run, run.Server.run = run.Server.run, run_and_tell
    _die_after_commit_when_told()
    if fault:
        FAULTS[fault]()
    serve(port=port, no_browser=True, lan_address=["127.0.0.2"], limit=limits)


checked({}, ENGLISH)  # reads the catalogues once, for all the forks
gc.freeze()
