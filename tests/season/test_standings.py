import json
from pathlib import Path

import pytest
from openskill.models import PlackettLuce

from gofish import Game, RecordError, Rules
from gofish.season.results import result_of
from gofish.season.standings import standings
from tests.season.games import CLUB, claimed_by_the_first, played


def rows(*games):
    return {row.pop("name"): row for row in standings(map(result_of, games))["players"]}


def test_a_result_has_each_seats_score_and_claims():
    seats = result_of(claimed_by_the_first(wrong=1))["seats"]
    assert [(seat["team"], seat["score"], seat["won"]) for seat in seats[:2]] == [
        (0, 3, False),
        (1, 4, True),
    ]
    claims = [(seat["claims_right"], seat["claims_wrong"]) for seat in seats]
    assert claims == [(3, 5), (0, 0), (0, 0), (0, 0)]


@pytest.mark.parametrize("meta", [{"bot": "regular"}, {"person": "Sam"}, {"timeout": True}])
def test_a_claim_made_for_a_player_is_not_theirs(meta):
    ana = rows(claimed_by_the_first(move_meta=meta))["Ana"]
    assert (ana["games"], ana["claims_right"], ana["claims_wrong"]) == (1, 0, 0)


def test_an_unfinished_game_has_no_result():
    with pytest.raises(RecordError, match="isn't finished"):
        result_of(Game(Rules.preset("kids"), seed=1))


def test_a_released_record_has_a_result_with_no_date():
    record = Path(__file__).parents[1] / "records" / "format-1-canadian-fish.json"
    game = Game.from_json(record.read_bytes())
    result = result_of(game)
    assert (result["date"], result["title"]) == (None, "Canadian Fish")
    assert tuple(seat["score"] for seat in result["seats"]) == tuple(game.scores)


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("2026-03-01T23:30:00-02:00", "2026-03-02T01:30:00Z"),
        ("2026-03-01", "2026-03-01T00:00:00Z"),
        *((bad, None) for bad in ("yesterday", 7, None, ["2026"], "0001-01-01T00:00+05:00")),
    ],
)
def test_a_date_is_given_in_one_form_or_not_at_all(given, read):
    assert result_of(played(date=given))["date"] == read


def test_names_that_differ_in_case_or_spacing_are_one_person():
    spellings = ["Mary Ann", " mary  ann", "MARYANN", "Mary Ann"]
    table = rows(*(played([name, "Ben"], seed) for seed, name in enumerate(spellings)))
    assert {name: row["games"] for name, row in table.items()} == {"Mary Ann": 4, "Ben": 4}


def test_two_at_one_table_are_never_one_person():
    table = rows(played(["Jo Ann", "JoAnn"]))
    assert [row["games"] for row in table.values()] == [1, 1]


def test_a_record_given_twice_counts_once_though_its_meta_was_rewritten():
    game = played()
    again = Game.from_json(json.dumps(json.loads(game.to_json()), indent=2, sort_keys=True))
    again.meta |= {"wins": [3, 1], "names": ["Anna", "Ben"]}
    assert {name: row["games"] for name, row in rows(game, again).items()} == {"Anna": 1, "Ben": 1}


def test_teams_are_rated_as_teams_by_the_library():
    model = PlackettLuce()
    teams = [[model.rating(), model.rating()] for _ in range(2)]
    (loser, _), (winner, _) = model.rate(teams, ranks=[2, 1])
    table = rows(claimed_by_the_first(wrong=1))
    ratings = [round(1000 + 20 * each.ordinal()) for each in (loser, winner)]
    assert [table[name]["rating"] for name in CLUB] == ratings * 2
    assert list(table) == ["Ben", "Dev", "Ana", "Cleo"]


def test_a_tie_is_a_win_for_all_and_favours_nobody():
    table = rows(claimed_by_the_first())
    assert {(row["wins"], row["rating"]) for row in table.values()} == {(1, table["Ana"]["rating"])}


def test_games_are_rated_in_the_order_of_their_dates():
    def season(days):
        return [played(seed=seed, date=f"2026-01-0{day}") for seed, day in enumerate(days)]

    games = season(range(1, 7))
    assert rows(*games) == rows(*reversed(games)) != rows(*season(range(6, 0, -1)))


def test_our_own_bots_are_left_out_and_a_guests_bot_is_listed():
    game = played(["Ana", "Finn", "Coral", "Deep Fish"], bots=[None, "expert", "expert", "guest"])
    assert set(rows(game)) == {"Ana", "Deep Fish"}
