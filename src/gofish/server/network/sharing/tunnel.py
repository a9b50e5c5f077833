"""Keeping a tunnel open, and knowing how it stands."""

import asyncio
import shutil
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gofish.server.config import Config
from gofish.server.network.listener import LOOPBACK, Listener, listen
from gofish.server.network.sharing.program import running
from gofish.server.network.sharing.relays import Fault, Relay
from gofish.text.messages import Message
from gofish.wire.table import Faraway, SharingStatus

OPENING_SECONDS = 45
RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60)
_STEADY_SECONDS = 30
# Trying again would mend none of these, and a host may ban whoever keeps knocking.
_LASTING = ("no-program", "refused", "unknown-host")


class Standing(NamedTuple):
    """What the program `said` is for the host's terminal only."""

    status: SharingStatus
    url: str | None = None
    problem: str | None = None
    said: str = ""


class Tunnel:
    """It ends at a listener of its own, so its guests can't be taken for anyone at home.

    `standing` is None while it is off. The `watchers` are called after each change to it.
    """

    def __init__(self, config: Config, serve: Callable[[socket.socket], Listener]) -> None:
        self._config, self._serve = config, serve
        self.standing: Standing | None = None
        self.guests_may_open = config.guests_may_open
        self.watchers: list[Callable[[], None]] = []
        self._task: asyncio.Task[None] | None = None
        self._has_worked = False
        self._switching = asyncio.Lock()

    @property
    def url(self) -> str | None:
        """The address, while it works."""
        return self.standing.url if self.standing else None

    def invitation_to(self, path: str, qr: str) -> Faraway | None:
        if self.standing is None:
            return None
        link = self.url and self.url + path
        qr += "?faraway=true"
        return {
            "status": self.standing.status,
            "invitation": {"url": link, "qr": qr, "other_urls": []} if link else None,
            "problem": self.standing.problem,
        }

    async def open(self, relay: Relay) -> None:
        """Begin to open it, unless it is open or on its way."""
        async with self._switching:
            if self.standing is None or self.standing.status == "failed":
                door = listen(LOOPBACK, 0)
                port, listener = door.getsockname()[1], self._serve(door)
                self._stand(Standing("opening"))
                self._task = asyncio.create_task(self._keep_open(relay, port))
                self._task.add_done_callback(lambda _: listener.stop())

    async def close(self) -> None:
        async with self._switching:
            if self._task:
                self._task.cancel()
                await asyncio.wait([self._task])
            self._stand(None)

    async def _keep_open(self, relay: Relay, port: int) -> None:
        failures, self._has_worked = 0, False
        while True:
            began = time.monotonic()
            try:
                fault = await self._run(relay, port)
            except OSError as error:
                fault = Fault("no-link", str(error))
            if self.url and time.monotonic() > began + _STEADY_SECONDS:
                failures = 0
            is_busy = fault.kind == "refused" and relay.is_public and self._has_worked
            if fault.kind in _LASTING and not is_busy:
                return self._note(fault, relay, "failed")
            self._note(fault, relay)
            await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
            failures += 1

    async def _run(self, relay: Relay, port: int) -> Fault:
        program, folder = shutil.which(relay.program), self._config.folder
        last, interrupted = "", False
        if program is None:
            return Fault("no-program")
        command = [str(Path(program).absolute()), *relay.arguments(port, folder)]
        with suppress(TimeoutError):
            async with running(command, folder) as hear, asyncio.timeout(OPENING_SECONDS) as limit:
                while (line := await hear()) is not None:
                    if url := relay.link_in(line):
                        limit.reschedule(None)
                        self._has_worked = True
                        self._stand(Standing("open", url))
                    elif fault := relay.fault_in(line):
                        if fault.kind != "interrupted":
                            return fault
                        self._note(Fault("dropped" if self.url else "no-network"), relay)
                        interrupted = True
                    elif line and not line.startswith("debug"):
                        last = line
        if self.url:
            return Fault("dropped")
        return Fault("no-network" if interrupted else "no-link", last)

    def _note(self, fault: Fault, relay: Relay, status: SharingStatus = "retrying") -> None:
        if fault.kind == "no-program":
            problem = Message("sharing-no-program", program=relay.program)
        else:
            problem = Message(f"sharing-relay-{fault.kind}", relay=relay.name)
        self._stand(Standing(status, None, problem, fault.said))

    def _stand(self, standing: Standing | None) -> None:
        if standing != self.standing:
            self.standing = standing
            for watcher in self.watchers:
                watcher()
