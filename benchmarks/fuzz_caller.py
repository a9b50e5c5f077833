"""A client that tells a story of valid calls, and sends mutated copies of one of them first."""

import json
import time
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from urllib.parse import quote, urlencode

import httpx
from fuzz_mutations import encoded, mutate, mutate_json
from fuzz_readers import LANGUAGES
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE_SECONDS = 60
COPIES, COPIES_WITH_A_BODY = 10, 80
PREFERENCES = ("", "respond-async", "respond-async, wait=1", f"respond-async, wait={'9' * 5000}")


class Derailed(Exception):
    """A story's own call was refused, or what it waited for never came."""


class Caller:
    def __init__(self, url, rng):
        self._http = httpx.Client(base_url=f"{url}/api", timeout=PATIENCE_SECONDS, trust_env=False)
        self._url, self._rng = url, rng
        self.reached, self.mutated, self.accepted = Counter(), Counter(), Counter()
        self.findings, self._places = {}, set()

    def tell(self, story, victim=None):
        """Returns the number of calls in it. The one numbered `victim` is mutated."""
        self.code, self._steps, self._victim, self._tokens = None, 0, victim, [None]
        story(self)
        return self._steps

    def until(self, attempt):
        """The calls of a wait vary in number, so they are not counted or mutated."""
        steps, victim, self._victim = self._steps, self._victim, None
        for _ in range(400):
            if found := attempt():
                self._steps, self._victim = steps, victim
                return found
            time.sleep(0.005)
        raise Derailed("A wait never ended.")

    def get(self, *args, **named):
        return self.call("GET", *args, **named)

    def post(self, *args, **named):
        return self.call("POST", *args, **named)

    def call(self, method, path, token=None, body=None, query=None, **named):
        name = f"{method} /api{path}"
        if "{code}" in path:
            named["code"] = self.code
        self._tokens.append(token)
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        valid = {"token": token, "body": body, "query": query or {}, "named": named}
        for _ in self._copies(name, body):
            self.accepted[name] += self._request(name, **self._mutated(valid)).is_success
        answer = self._request(name, **valid)
        if not answer.is_success:
            raise Derailed(f"{name}: {answer.text}")
        self.reached[name] += 1
        return answer.json() if answer.headers["content-type"] == "application/json" else None

    def send(self, hello, message):
        """The hello on a new socket, and then any message."""
        name = f"socket {(message or hello)['type']}"
        *before, last = [json.dumps(each).encode() for each in (hello, message) if each]
        for _ in self._copies(name, last):
            self.accepted[name] += self._exchange(name, *before, mutate(last, [last], self._rng))
        if not self._exchange(name, *before, last):
            raise Derailed(name)
        self.reached[name] += 1

    def _copies(self, name, body):
        count = (COPIES_WITH_A_BODY if body else COPIES) if self._steps == self._victim else 0
        self._steps += 1
        self.mutated[name] += count
        return range(count)

    def _mutated(self, valid):
        rng, call = self._rng, deepcopy(valid)
        weights = {"token": 1, "body": 16, "query": 6, "named": len(call["named"]) ** 2}
        parts = [part for part in weights if call[part] or part == "token"]
        (part,) = rng.choices(parts, [weights[each] for each in parts])
        if part == "token":  # someone else's, in the same story
            call["token"] = rng.choice(self._tokens)
        elif part == "body":
            call["body"] = mutate(call["body"], [call["body"]], rng)
        else:
            key = rng.choice([*call[part]])
            call[part][key] = mutate_json(call[part][key], rng)
        return call

    def _request(self, name, token, body, query, named):
        method, path = name.split(" /api")
        path = path.format_map({key: quote(_short(each), safe="") for key, each in named.items()})
        if "wait" in query:
            query = query | {"wait": str(query["wait"]).lstrip("123456789")}
        path += "?" + urlencode({key: _short(each) for key, each in query.items()})
        headers = {
            "Accept-Language": self._rng.choice(LANGUAGES).tag,
            "Content-Type": "application/json",
            "Prefer": self._rng.choice(PREFERENCES),
        } | ({"Authorization": f"Bearer {token}"} if token else {})
        try:
            answer = self._http.request(method, path, content=body, headers=headers)
            while answer.status_code == 202:  # it is waiting its turn
                answer = self._http.request(method, path, content=body, headers=headers)
        except httpx.TransportError as error:
            answer = httpx.Response(599, text=repr(error))
        if answer.is_server_error:
            self.findings.setdefault(f"{name}: {answer.text[:200]}", (path, body))
        elif answer.is_success and name in ("POST /api/tables", "POST /api/classrooms"):
            self._places.add(f"{name.removeprefix('POST /api')}/{answer.json()['code']}")
        return answer

    def _exchange(self, name, *messages):
        """Whether nothing was refused. A ping follows, whose answer shows that all were read."""
        url = f"{self._url.replace('http', 'ws')}/api/tables/{self.code}/socket"
        with connect(url, proxy=None, open_timeout=PATIENCE_SECONDS) as socket:
            try:
                with suppress(ConnectionClosed):
                    for message in (*messages, b'{"type": "ping"}'):
                        socket.send(message.decode(errors="replace"))
                while True:
                    kind = json.loads(socket.recv(PATIENCE_SECONDS))["type"]
                    if kind in ("pong", "refused", "error"):
                        return kind == "pong"
            except (ConnectionClosed, TimeoutError) as error:
                if "too big" not in str(error):
                    self.findings.setdefault(f"{name}: {error!r}", messages)
                return False

    def shown_places(self):
        """Those of the tables and classes that were opened which the server can show now."""
        return {place for place in self._places if self._http.get(place).is_success}


def _short(value):
    return encoded(str(value))[:4000]
