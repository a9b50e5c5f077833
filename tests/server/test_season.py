from gofish.season.results import result_of
from gofish.season.standings import standings
from tests.season.games import played


def test_records_give_results_which_give_standings(server):
    games = [played(seed=seed) for seed in (1, 2)]
    body = {"records": ["{", *(game.to_json() for game in games)]}
    bad, *good = server.http.post("/api/results", json=body).json()["results"]
    assert bad["result"] is None
    assert "damaged" in bad["problem"]
    results = [each["result"] for each in good]
    assert results == [*map(result_of, games)]
    assert server.http.post("/api/standings", json={"results": results}).json() == standings(
        results
    )


def test_results_that_no_game_could_give_are_refused_or_added_up_safely(server):
    result = result_of(played())
    lone = result | {"seats": result["seats"][:1]}
    assert server.http.post("/api/standings", json={"results": [lone]}).status_code == 422
    one_side = result | {"seats": [seat | {"team": 0} for seat in result["seats"]]}
    players = server.http.post("/api/standings", json={"results": [one_side]}).json()["players"]
    assert [row["rating"] for row in players] == [1000, 1000]
