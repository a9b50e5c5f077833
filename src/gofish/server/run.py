"""Running the server: listening, following the network, and stopping cleanly."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from gofish.server.api.app import make_apps
from gofish.server.api.context import Parts
from gofish.server.api.sockets import MESSAGE_LIMIT
from gofish.server.config import Config
from gofish.server.limits.allowances import Allowances
from gofish.server.live.classrooms import Classrooms
from gofish.server.live.garbage import collect_garbage, take_over_collection
from gofish.server.live.rounds import work_in_rounds
from gofish.server.live.services import Services
from gofish.server.live.tables import Tables
from gofish.server.network.connections import HttpConnection, SocketConnection
from gofish.server.network.lan import Network
from gofish.server.network.listener import LOOPBACK, Listener, listen
from gofish.server.network.loops import new_loop
from gofish.server.network.sharing.relays import Relay
from gofish.server.network.sharing.tunnel import Tunnel

_NETWORK_CHECK_SECONDS = 5


class Server:
    """Making one takes the port and the data folder, or raises a GoFishError that says why not."""

    def __init__(self, config: Config) -> None:
        self._socket = listen(LOOPBACK, config.port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://localhost:{self.port}/"
        self.tunnel = Tunnel(config, lambda door: self._answer_on(door, self._for_tunnel))
        self.network = Network(
            config, self.port, lambda door: self._answer_on(door, self._for_home), self.tunnel
        )
        try:
            services = Services(config)
        except BaseException:
            self._socket.close()
            raise
        allowances = Allowances(config.limits)
        tables = Tables(services, allowances, self.network)
        classrooms = Classrooms(services, allowances, self.network, tables)
        self.parts = Parts(config, self.network, services, allowances, tables, classrooms)
        self.stopping = False
        self._listeners: dict[Listener, asyncio.Task[None]] = {}
        self._for_home, self._for_tunnel = map(_serving, make_apps(self.parts))
        self.tunnel.watchers.append(self.parts.invitations_changed)

    def run(self, on_ready: Callable[[], None], relay: Relay | None = None) -> None:
        """Serve until `stopping` is set, as a signal handler or another thread may do.

        With a `relay`, which the host must have agreed to, a tunnel is opened at the start.
        """
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(self._serve(on_ready, relay))

    async def _serve(self, on_ready: Callable[[], None], relay: Relay | None) -> None:
        services = self.parts.services
        try:
            await self.network.open(services.store)
            self._answer_on(self._socket, self._for_home)
            self.parts.tables.open()
            self.parts.classrooms.open()
            services.in_background(self.parts.allowances.overload.watch(services.backlog))
            services.in_background(self._follow_network())
            services.in_background(collect_garbage())
            services.in_background(work_in_rounds(self.parts.allowances.pages, services))
            on_ready()
            if relay:
                await self.tunnel.open(relay)
            while not self.stopping:
                await asyncio.sleep(0.1)
        finally:
            services.stopping.set()
            await self.tunnel.close()
            for listener in self._listeners:
                listener.stop()
            await asyncio.gather(*self._listeners.values(), return_exceptions=True)
            await services.close()

    def _answer_on(self, listening: socket.socket, serving: uvicorn.Config) -> Listener:
        listener = Listener(serving)
        task = self._listeners[listener] = asyncio.create_task(listener.serve([listening]))
        task.add_done_callback(lambda _: self._listeners.pop(listener))
        return listener

    async def _follow_network(self) -> None:
        while True:
            await asyncio.sleep(_NETWORK_CHECK_SECONDS)
            if self.network.refresh():
                self.parts.invitations_changed()
            await self.network.keep_note()


def _serving(app: ASGIApp) -> uvicorn.Config:
    config = uvicorn.Config(
        app,
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=False,  # the guard reads them, and only from trusted proxies
        timeout_keep_alive=75,
        timeout_graceful_shutdown=2,
        http=HttpConnection,
        ws=SocketConnection,
        ws_max_size=MESSAGE_LIMIT,
        ws_per_message_deflate=False,  # it would more than double a socket's memory
        ws_ping_interval=15,
        ws_ping_timeout=15,
    )
    config.load()
    return config


def tune_process() -> None:
    """Settings for a process that does nothing but serve."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for files in (65_536, most, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
                break
    # The store's thread needs the interpreter's lock several times for each commit.
    sys.setswitchinterval(0.001)
    take_over_collection()
