from tests.server.support import Table, ok, refused
from tests.table.recalling import CAT, pets


def test_attempts_outlast_a_restart_and_are_never_doubled(serve):
    table = serve().dealt(pets(), settings={"recall": {"by": "typing", "accents": True}})
    ana, sam, version = table.tokens[0], table.tokens[1], table.version
    page = table.page(sam, answers=True)
    asking = {"version": version, "target": 1, "family": CAT, "word": "=chat\x00"}
    first = ok(table.call("POST", "/recall/ask", ana, **asking))
    page.until(lambda page: page.parts.get("question"))

    table = Table(serve(), table.code, table.host)
    assert table.page(sam, answers=True)["question"]["seat"] == 0
    assert ok(table.call("POST", "/recall/ask", ana, **asking)) == first
    for _ in range(2):
        assert ok(table.call("POST", "/recall/answer", sam, version=version, family=CAT))["right"]
    assert table.version == version + 1

    reports = [ok(table.call("GET", "/report", token)) for token in (ana, sam)]
    assert [(each["tries"], each["right"]) for each in reports] == [(1, 0), (1, 1)]
    assert refused(table.call("GET", "/report")) == (401, "no-token")
    file = table.call("GET", "/report?format=csv", ana).content
    assert file.decode().splitlines()[1].endswith(",le chat,cat,1,0,1,0,'=chat\ufffd")
    sent_back = table.client.call("POST", "/reports/file", report=reports[0], format="csv")
    assert sent_back.content == file
