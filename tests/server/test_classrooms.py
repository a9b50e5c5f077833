"""Classes over HTTP: their limits, their storage and their deletion."""

import json
from concurrent.futures import ThreadPoolExecutor

from gofish.table.tokens import key_of
from tests.pictures import BLUE, RED, plain
from tests.server.classes import Class
from tests.server.photos import CAT, DOG, served, with_photos
from tests.server.support import Table, ok, refused, sql, until
from tests.table import recalling
from tests.table.recalling import pets, tens

SEVENS = {"type": "ask", "target": 1, "what": "7"}


def test_a_waiting_call_is_answered_when_there_is_news(server):
    school = Class(server)
    token = school.join("Ana")
    tag = school.about(token)["tag"]
    assert school.about(token, f"?tag={tag}&wait=0")["tag"] == tag
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(school.about, token, f"?tag={tag}")
        until(
            lambda: server.parts.classrooms.in_use[school.code].classroom.pages_with(key_of(token))
        )
        school.teach("/start")
        assert waiting.result()["pupil"]["table"]


def test_a_lesson_goes_on_after_a_restart_and_its_stopped_game_is_kept(serve):
    school = Class(serve(), minutes=30)
    table = school.started("Ana", "Sam")
    ok(table.move(0, SEVENS))
    school.teach("/pause")
    before = school.about(table.tokens[0])
    school.client = table.client = server = serve()
    assert school.about(table.tokens[0]) == before
    assert refused(table.ask(0, 1, "2")) == (409, "paused")
    assert refused(table.call("GET", "/record")) == (409, "not-over")
    school.teach("/end")
    (game,) = school.about(school.teacher)["teacher"]["games"]
    assert (game["table"], game["finished"]) == (table.code, False)
    assert len(ok(table.call("GET", "/record?game=1"))["moves"]) == 1
    assert school.teacher not in json.dumps(sql(server.folder, "SELECT * FROM classes"))


def test_only_the_teacher_reads_the_report_changes_the_class_or_deletes_it(server):
    school = Class(server)
    pupil = school.join("Ana")
    for method, path in [("GET", "/report"), ("GET", "/game"), ("PATCH", ""), ("DELETE", "")]:
        answers = [school.call(method, path, token, title="x") for token in (None, pupil)]
        assert [*map(refused, answers)] == [(401, "no-token"), (403, "not-allowed")]
    assert refused(school.call("GET", "/report?lesson=1", school.teacher)) == (404, "no-lesson")
    school.teach("", "PATCH", game={"preset": "kids"})
    game = school.teach("/game", "GET")
    assert (game["rules"]["preset"], game["seats"]) == ("kids", ["human", "human"])
    assert [each["name"] for each in school.teach("/report", "GET")["pupils"]] == ["Ana"]


def test_the_report_gathers_a_pupils_attempts_from_two_tables_in_order(server):
    recall = {"recall": {"by": "typing"}}
    game = {"record": pets().to_json(), "seats": ["human"] * 2, "settings": recall}
    school = Class(server, game=game, automatic=False)
    ana, _ = map(school.join, ["Ana", "Sam"])
    for number, word in [(2, "la vache"), (1, "le chat")]:
        school.teach("/pupils/1", "PATCH", table=number)
        school.teach("/start")
        table = Table(server, school.about(ana)["pupil"]["table"], None)
        body = {"version": table.version, "target": 1, "family": recalling.CAT, "word": word}
        for _ in range(2):
            ok(table.call("POST", "/recall/ask", ana, **body))
    assert school.teach("/report", "GET")["tries"] == 1  # the second game is in play
    school.teach("/end")
    rows = school.teach("/report", "GET")["pupils"]
    assert [(each["tries"], each["right"], each["right_first"]) for each in rows] == [
        (2, 1, 0),
        (0, 0, 0),
    ]


def test_each_lesson_keeps_its_deck_when_the_class_changes_its_game(server):
    school = Class(server, title="7B")
    ana = school.join("Ana")
    for game, family, word in [(pets(), recalling.CAT, "la vache"), (tens(), "3", "7")]:
        school.teach("", "PATCH", game={"record": game.to_json(), "settings": {"recall": {}}})
        school.teach("/start")
        table = Table(server, school.about(ana)["pupil"]["table"], None)
        body = {"version": table.version, "target": 1, "family": family, "word": word}
        ok(table.call("POST", "/recall/ask", ana, **body))
        school.teach("/end")
        school.teach("/next-lesson")
    reports = [school.teach(f"/report{which}", "GET") for which in ("?lesson=1", "?lesson=2", "")]
    assert [(each["title"], each["hardest"] and each["hardest"]["name"]) for each in reports] == [
        ("7B: Pets", "Pets: hardest words"),
        ("7B: One to nine", None),
        ("7B: Pets · One to nine", "Pets: hardest words"),
    ]
    ok(school.call("DELETE", "/pupils/mine", ana))
    assert refused(school.call("GET", "", ana)) == (401, "bad-token")


def test_pupils_at_one_address_spend_no_guesses_and_get_in_whatever_others_mistype(serve):
    server = serve(limits={"guess_burst": 2, "guess_rate": 1e-6})
    school, table = Class(server), server.table()
    led = school.started("Ana")

    def found(code):
        return ok(server.call("GET", f"/codes/{code.lower()}"))

    for _ in range(3):
        assert found(school.code) == found(led.code) == {"kind": "class", "code": school.code}
        assert found(table.code) == {"kind": "table", "code": table.code}
    mistyped = [refused(server.call("GET", "/codes/BBBBBB"))[1] for _ in range(3)]
    assert mistyped == ["no-table", "no-table", "too-many-guesses"]
    assert found(school.code)["kind"] == "class"
    school.join("Sam")


def test_requests_to_come_back_cant_flood_the_teachers_screen(serve):
    school = Class(serve(limits={"costly_burst": 5, "costly_rate": 1e-6}))
    school.join("Ana")
    statuses = [school.call("POST", "/pupils/1/comebacks").status_code for _ in range(6)]
    assert statuses == [200] * 5 + [429]
    assert len(school.about(school.teacher)["teacher"]["comebacks"]) == 3


def test_deleting_a_class_sees_its_pages_off_and_leaves_no_name_on_the_disk(serve):
    server = serve()
    school, other = Class(server), Class(server)
    table, kept = school.started("Zebedee", "Quentin"), other.started("Ana", "Sam")
    ok(table.move(0, SEVENS))
    page = table.page(table.tokens[0])

    def on_disk():
        return b"".join(path.read_bytes() for path in server.folder.glob("tables.sqlite3*"))

    assert b"Zebedee" in on_disk()
    school.teach("", "DELETE")
    assert page.error() == "no-class"
    assert refused(school.call("GET", "", school.teacher)) == (404, "no-class")
    assert refused(table.call("GET")) == (404, "no-table")
    assert b"Zebedee" not in on_disk()
    ok(kept.move(0, SEVENS))


def test_a_classs_tables_last_as_long_as_it_does_and_no_longer(serve):
    server = serve()
    kept, unused = Class(server), Class(server)
    server.table()
    table = kept.started("Ana", "Sam")
    server.stop()
    sql(server.folder, "UPDATE tables SET touched = 0")
    sql(server.folder, "UPDATE classes SET touched = 0 WHERE code = ?", unused.code)
    serve()
    until(lambda: sql(server.folder, "SELECT code FROM tables") == [(table.code,)])
    assert sql(server.folder, "SELECT code FROM classes") == [(kept.code,)]


def test_photos_reach_every_table_and_go_with_the_class(serve):
    server = serve()
    game = {"seats": ["human", "regular"]} | with_photos(server, {CAT: plain(RED)})
    school = Class(server, game=game)
    assert sql(server.folder, "SELECT count(*) FROM table_photos") == [(1,)]
    school.teach("", "PATCH", game=with_photos(server, {CAT: plain(RED), DOG: plain(BLUE)}))
    tokens = [*map(school.join, ["Ana", "Sam"])]
    school.teach("/start")
    tables = [Table(server, school.about(token)["pupil"]["table"], None) for token in tokens]
    assert [set(served(table)) for table in tables] == [{CAT, DOG}] * 2
    school.teach("", "DELETE")
    assert sql(server.folder, "SELECT count(*) FROM photos") == [(0,)]
