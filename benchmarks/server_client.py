"""What the server's benchmarks share: a server process, and clients that cost little."""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path

import httptools
import psutil
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.server.process import ServerProcess

# Every client here has one address, so the limits for an address are raised.
RAISED = ("sockets_per_address", "table_burst", "costly_burst", "other_burst")


def server_process(home, *flags):
    return ServerProcess(home, *(f"--limit={name}=1000000" for name in RAISED), *flags)


def worked_by(server):
    """The processor seconds used so far by the server, and by each of its workers."""
    process = psutil.Process(server.process.pid)
    return [sum(each.cpu_times()[:2]) for each in (process, *process.children())]


class Refused(Exception):
    """Its arguments are the status, the code and the message."""


class Connection:
    """One kept-alive HTTP connection, as a browser has."""

    def __init__(self, port):
        self._port = port
        self._reader = self._writer = None

    async def open(self):
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)

    async def call(self, method, path, token=None, /, **body):
        if self._reader is not None and not self._writer.is_closing():
            # The server closes an idle connection. A browser then tries a new one too.
            with suppress(EOFError, ConnectionError):
                return await self._exchange(method, path, token, body)
        self.close()
        await self.open()
        return await self._exchange(method, path, token, body)

    async def _exchange(self, method, path, token, body):
        content = json.dumps(body) if body else ""
        self._writer.write(
            f"{method} /api{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n".encode()
            + (f"Authorization: Bearer {token}\r\n\r\n" if token else "\r\n").encode()
            + content.encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        status, answer = int(head[9:12]), json.loads(await self._body_after(head))
        if status != 200:
            raise Refused(status, answer["code"], answer["message"])
        return answer

    async def _body_after(self, head):
        if length := head.partition(b"content-length: ")[2].partition(b"\r")[0]:
            return await self._reader.readexactly(int(length))
        body = b""
        while size := int(await self._reader.readuntil(b"\r\n"), 16):
            body += (await self._reader.readexactly(size + 2))[:-2]
        await self._reader.readexactly(2)
        return body

    def close(self):
        if self._writer:
            self._writer.close()
        self._reader = self._writer = None


class Fetch:
    """One request of any kind, on a connection of its own from a loopback address."""

    def __init__(self):
        self.status, self.headers, self.body, self._done = 0, {}, bytearray(), False

    def on_header(self, name, value):
        self.headers[name.decode().lower()] = value.decode()

    def on_body(self, data):
        self.body += data

    def on_message_complete(self):
        self._done = True

    async def send(self, address, port, method, path, headers, content=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(address, 0))
        try:
            headers = {"Host": "localhost", "Content-Length": len(content), **headers}
            lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
            writer.write(f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + content)
            parser = httptools.HttpResponseParser(self)
            while not self._done:
                if not (data := await reader.read(1 << 20)):
                    raise EOFError
                parser.feed_data(data)
            self.status = parser.get_status_code()
            return self
        finally:
            writer.close()


class Socket(asyncio.Protocol):
    """A WebSocket with no task of its own: the generator shares two cores with the server."""

    def __init__(self, url, greeting, on_message):
        self._protocol = ClientProtocol(parse_uri(url))
        self._greeting, self._on_message = greeting, on_message

    def connection_made(self, transport):
        self._transport = transport
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data):
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self.send(self._greeting)
            elif event.opcode is Opcode.TEXT:
                self._on_message(event.data)
        self._flush()

    def send(self, text):
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(text.encode())
            self._flush()

    def _flush(self):
        for data in self._protocol.data_to_send():
            self._transport.write(data)


async def start_table(http, seats, **setup):
    """Returns a dealt table's path, its host's token and its people's tokens."""
    made = await http.call("POST", "/tables", seats=seats, **setup)
    path = f"/tables/{made['code']}"
    tokens = [
        (await http.call("POST", f"{path}/seats", name=f"Player {number}"))["token"]
        for number in range(seats.count("human"))
    ]
    await http.call("POST", f"{path}/start", made["host_token"])
    return path, made["host_token"], tokens
