import pytest

from gofish import RecordError
from gofish.coach.review import jobs, review
from gofish.server.api import reviews
from gofish.server.refusal import Refusal
from tests.coach.positions import ana_has_lost_the_sevens


def post(server, content):
    headers = {"Content-Type": "application/json"}
    return server.http.post("/api/review", content=content, headers=headers)


def test_a_record_is_answered_with_its_review(server):
    game = ana_has_lost_the_sevens()
    assert post(server, game.to_json()).json() == review(game).to_dict()


@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (b"", 422, "damaged"),
        (b"\xff\xfe\x00", 422, "damaged"),
        (b'{"kind": "gofish-deck"}', 422, "not-a-record"),
        (b" " * (2 << 20), 413, "too-large"),
    ],
    ids=["empty", "not text", "a deck", "too large"],
)
def test_what_is_no_record_is_refused_with_the_cause(server, content, status, code):
    answer = post(server, content)
    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_a_review_that_overruns_is_made_again_without_the_odds(serve, bench, monkeypatch):
    def overrun(record):
        raise Refusal(503, "busy", "That was more work than the server allows.")

    monkeypatch.setattr(reviews, "analysis", overrun)
    server = serve()
    game = ana_has_lost_the_sevens()
    assert post(server, game.to_json()).json() == review(game, quick=True).to_dict()


def test_a_game_too_long_for_a_page_is_sent_to_the_command(monkeypatch):
    monkeypatch.setattr(jobs, "MAX_MOVES_TIMES_CARDS", 4 * 52 - 1)
    with pytest.raises(RecordError, match="gofish review"):
        jobs.review_json(ana_has_lost_the_sevens().to_json().encode())
