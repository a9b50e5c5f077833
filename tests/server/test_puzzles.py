from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter

from gofish.coach.puzzles import jobs
from gofish.text.messages import best_language
from gofish.wire.puzzles import MissedClaims, Puzzle
from tests.coach.positions import ana_has_passed_over_a_claim
from tests.server.support import ok, refused


def test_a_puzzle_is_the_one_that_is_made_anywhere_in_the_callers_language(server):
    daily = ok(server.http.get("/api/puzzles/daily/2027-03-01", headers={"Accept-Language": "pl"}))
    assert daily == best_language("pl").worded(jobs.daily("2027-03-01"))
    assert ok(server.http.get("/api/puzzles/daily/2027-03-01"))["question"] != daily["question"]
    numbered = ok(server.http.get("/api/puzzles/claim/1/2"))
    assert numbered == jobs.numbered("claim", 1, 2)
    assert TypeAdapter(Puzzle).validate_python(numbered) == numbered


def test_a_record_gives_its_missed_claims(server):
    record = ana_has_passed_over_a_claim().to_json()
    found = ok(server.http.post("/api/puzzles/missed?seat=0", content=record))
    assert [each["puzzle"]["family"] for each in found["claims"]] == ["low-C"]
    assert TypeAdapter(MissedClaims).validate_python(found) == found


@pytest.mark.parametrize(
    ("path", "content", "refusal"),
    [
        ("who/9/1", None, (422, "no-puzzle")),
        ("who/one/1", None, (422, "bad-request")),
        ("daily/tomorrow", None, (422, "no-puzzle")),
        ("missed?seat=0", b"{}", (422, "not-a-record")),
        ("missed?seat=0", b" " * (2 << 20), (413, "too-large")),
        ("missed", b"{}", (422, "bad-request")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_call_is_refused_with_the_cause(server, path, content, refusal):
    answer = server.http.request(
        "POST" if content else "GET", f"/api/puzzles/{path}", content=content
    )
    assert refused(answer) == refusal


def test_a_class_shares_one_making_of_a_puzzle_and_new_ones_are_limited(serve, bench):
    server = serve(limits={"costly_burst": 2, "costly_rate": 1e-6, "costly_per_address": 1})
    with ThreadPoolExecutor(20) as pupils:
        answers = list(pupils.map(server.http.get, ["/api/puzzles/who/1/1"] * 20))
    assert {answer.status_code for answer in answers} == {200}
    ok(server.http.get("/api/puzzles/who/1/2"))
    assert refused(server.http.get("/api/puzzles/who/1/3")) == (429, "too-fast")
    assert refused(server.http.post("/api/puzzles/missed?seat=0")) == (429, "too-fast")
    ok(server.http.get("/api/puzzles/who/1/1"))
