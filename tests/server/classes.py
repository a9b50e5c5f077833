"""A class on a server, as its teacher and pupils call it."""

from pydantic import TypeAdapter

from gofish.wire.classes import AboutClass
from tests.helpers import stacked
from tests.server.support import Table, ok

DEAL = {"record": stacked("7H 2C 4D", "7S 3C 5D").to_json(), "seats": ["human", "human"]}
_ABOUT = TypeAdapter(AboutClass)


class Class:
    def __init__(self, client, **choices):
        made = ok(client.call("POST", "/classrooms", **{"game": DEAL} | choices))
        self.client, self.code, self.teacher = client, made["code"], made["teacher_token"]

    def call(self, method, path="", token=None, **body):
        return self.client.call(method, f"/classrooms/{self.code}{path}", token, **body)

    def teach(self, path, method="POST", **body):
        return ok(self.call(method, path, self.teacher, **body))

    def about(self, token=None, query=""):
        about = ok(self.call("GET", query, token))
        return _ABOUT.validate_python(about, strict=True, extra="forbid")

    def join(self, name):
        return ok(self.call("POST", "/pupils", name=name))["token"]

    def started(self, *names):
        """Its first table, with the pupils' tokens by seat."""
        tokens = [*map(self.join, names)]
        self.teach("/start")
        table = Table(self.client, self.about(tokens[0])["pupil"]["table"], None)
        table.tokens |= {table.about(token)["you"]["seat"]: token for token in tokens}
        return table
