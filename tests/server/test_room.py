"""Near `storage_mb`, what is new is refused and what is under way goes on."""

from tests.pictures import plain
from tests.server.classes import Class
from tests.server.photos import CAT, upload
from tests.server.support import ok, refused, sql

FULL = 503, "server-full"


def fill(server, share):
    """Pad the database to that share of a limit of 4 MB. A smaller share frees pages."""
    sql(server.folder, "DELETE FROM settings WHERE name = 'padding'")
    size = max(int(share * 4 * 2**20) - 100_000, 0)  # the rest of it takes about that much
    sql(server.folder, "INSERT INTO settings VALUES ('padding', zeroblob(?))", size)


def test_new_things_are_refused_in_turn_and_come_back_with_the_room(serve, caplog):
    server = serve(limits={"storage_mb": 4})
    table = server.started("human", "human", preset="little-fish")
    fill(server, 0.95)
    for answer in (
        server.call("POST", "/tables", seats=None),
        server.call("POST", "/classes", count=2),
        server.call("POST", "/classrooms", title=""),
        upload(server, {CAT: plain()}),
    ):
        assert refused(answer) == FULL
        assert "it holds one game, and its limit (storage_mb) is 4 MB" in answer.text
    assert caplog.text.count("the limit storage_mb is 4. New tables, classes and photos") == 1
    ok(table.play_on().call("POST", "/rematch", table.host))

    fill(server, 1.05)
    assert refused(table.play_on().call("POST", "/rematch", table.host)) == FULL
    assert ok(table.call("GET", "/record"))["moves"]
    ok(table.call("POST", "/lobby", table.host))
    assert refused(table.call("PATCH", "", table.host, rules={"deck": "standard"})) == FULL

    fill(server, 0)
    ok(table.call("POST", "/start", table.host))
    server.table()
    assert "There is room for new tables again" in caplog.text


def test_a_lesson_goes_on_under_a_lowered_limit_but_not_without_end(serve):
    server = serve()
    school = Class(server)
    table = school.started("Ana", "Sam")
    fill(server, 2)
    school.client = table.client = server = serve(limits={"storage_mb": 4})
    table.play_on()
    school.teach("/tables/1/deal", game=1)
    assert not table.view()["over"]
    for name in ("Lee", "Kim"):
        latecomer = school.join(name)
    assert school.about(latecomer)["pupil"]["table"] not in (None, table.code)

    fill(server, 2.2)
    table.play_on()
    school.teach("/tables/1/deal", game=2)
    assert "storage_mb" in school.about(school.teacher)["teacher"]["trouble"]
    school.teach("/end")
    school.teach("/next-lesson")
    assert refused(school.call("POST", "/start", school.teacher)) == FULL
    school.teach("/report", "GET")
    school.teach("", "DELETE")
