"""Games played over plain HTTP, as a script plays them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from gofish import Game, Rules
from gofish.bots import BOTS
from gofish.engine.builtin import builtin_deck
from gofish.engine.presets import PRESETS
from tests.helpers import stacked
from tests.server.support import ok, refused, until


def test_a_script_plays_a_whole_game_against_a_bot(server):
    assert server.call("GET", "/health").status_code == 200
    table = server.table("human", "regular", preset="kids", rules={"lucky_draw": False})
    table.join("Ana")
    assert table.look(0) == {"version": 0, "view": None}
    ok(table.call("POST", "/start", table.host))
    view = table.play_on().view(0)
    game = Game.from_json(table.call("GET", "/record").text)
    assert view["over"]
    assert view == game.view(0).to_dict()
    assert game.meta["names"] == ["Ana", "Finn"]
    assert game.rules == Rules.preset("kids", lucky_draw=False)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_is_played_to_its_end_with_a_page_watching(server, preset):
    players = Rules.preset(preset).usual_players
    table = server.seated(*["regular"] * players, preset=preset, settings={"history": "all"})
    page = table.page()
    ok(table.call("POST", "/start", table.host))
    page.until(lambda page: page["state"] and page["state"]["over"])
    assert [event["index"] for event in page.events] == list(range(len(table.view()["events"])))
    assert all(event["lines"] for event in page.events if event["type"] == "ask")
    assert page["state"]["result"]


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_plays_without_failing(server, bot, caplog):
    table = server.started("human", bot, preset="little-fish").play_on()
    assert table.view()["over"]
    assert not caplog.records


def test_a_body_needs_no_content_type(server):
    form = {"Content-Type": "application/x-www-form-urlencoded"}  # what curl -d sends
    assert ok(server.http.post("/api/tables", content='{"preset": "kids"}', headers=form))["code"]


def test_a_deck_can_come_inline(server):
    deck = builtin_deck("sea").to_dict() | {"id": "mine", "name": "<b>Mine</b>"}
    table = server.started("human", "regular", rules={"deck": deck})
    assert table.view(0)["rules"]["deck"] == deck


def test_a_repeated_id_gets_the_same_answer_and_plays_nothing(server):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    first = ok(table.ask(0, 1, "7", id="a", version=1))
    ok(table.ask(0, 1, "2"))
    assert ok(table.ask(0, 1, "7", id="a", version=1)) == first == {"version": 2}
    assert table.version == 3


def test_ids_belong_to_a_seat(server):
    table = server.dealt(stacked("7H 2C", "8S 3C"))
    ok(table.ask(0, 1, "7", id="1"))
    assert ok(table.ask(1, 0, "8", id="1")) == {"version": 3}


def test_a_move_that_answers_an_old_version_is_refused(server):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    ok(table.ask(0, 1, "7", version=1))
    assert refused(table.ask(0, 1, "7", version=1)) == (409, "old-version")


@pytest.mark.parametrize(
    ("seat", "move", "code"),
    [
        (0, {"type": "ask", "target": 1, "what": "K"}, "not-held"),
        (1, {"type": "ask", "target": 0, "what": "7"}, "not-your-turn"),
        (0, {"type": "ask", "target": 9, "what": "7"}, "no-such-seat"),
        (0, {"type": "pass", "target": 1}, "no-teams"),
        (0, {"type": "dance"}, "bad-move"),
    ],
)
def test_an_illegal_move_changes_nothing(server, seat, move, code):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    before = table.look(seat)
    assert refused(table.move(seat, move)) == (422, code)
    assert table.look(seat) == before


def test_only_a_seat_moves(server):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    table.tokens |= {"host": table.host, "stranger": "guess"}
    assert refused(table.ask(None, 1, "7")) == (401, "no-token")
    assert refused(table.ask("stranger", 1, "7")) == (401, "bad-token")
    assert refused(table.ask("host", 1, "7")) == (403, "not-seated")


def test_joining_and_watching_dont_change_the_version(server):
    table = server.dealt(stacked("7H 2C", "7S 3C"))
    table.page(table.tokens[1]).close()
    ok(table.call("PUT", "/seats/1/stand-in", table.tokens[1]))
    ok(table.ask(0, 1, "7", version=1))


def test_of_simultaneous_claims_exactly_one_counts(server):
    game = stacked("2C 3C 4C 5C 6C 7C", "", "", "", preset="canadian-fish")
    table = server.dealt(game)
    cards = game.rules.deck.cards_of["low-C"]

    def claim(seat):
        move = {"type": "claim", "family": "low-C", "holders": dict.fromkeys(cards, seat)}
        return table.move(seat, move, version=1).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(claim, range(4))) == [200, 409, 409, 409]
    assert sum(event["type"] == "claim" for event in table.view()["events"]) == 1
    assert table.version == 2


def test_under_lose_turn_the_mistake_is_offered_and_can_be_made(server):
    table = server.dealt(stacked("7H 2C", "7S 3C", preset="kids", wrong_ask="lose-turn"))
    pages = [table.page(table.tokens[seat]) for seat in (0, 1)]
    assert [page["state"]["fouls"] for page in pages] == [["A", "3", "4", "5", "6"], []]
    ok(table.ask(0, 1, "3"))
    assert pages[1].sync().events[-1]["type"] == "foul"


def test_a_record_is_only_for_a_finished_game(server):
    table = server.seated("human", "regular", preset="little-fish")
    assert refused(table.call("GET", "/record")) == (404, "no-record")
    ok(table.call("POST", "/start", table.host))
    assert refused(table.call("GET", "/record", table.host)) == (409, "not-over")
    first = table.play_on().call("GET", "/record")
    assert "attachment" in first.headers["content-disposition"]
    ok(table.call("POST", "/rematch", table.host))
    assert refused(table.call("GET", "/record?game=2")) == (409, "not-over")
    assert table.call("GET", "/record?game=1").text == first.text


def test_a_hint_is_a_legal_move_and_the_memory_aid_knows_what_was_asked(server):
    table = server.dealt(stacked("7H 2C", "8S 2D", pond="KC"))
    ok(table.ask(0, 1, "7"))
    hint = ok(table.call("GET", "/hint", table.tokens[1]))["hint"]
    assert hint["move"] in table.view(1)["legal_moves"]
    assert ok(table.call("GET", "/hint", table.tokens[0]))["hint"] is None
    memory = ok(table.call("GET", "/memory", table.tokens[1]))["memory"]
    assert memory["seats"][0]["holds"][0]["family"] == "7"
    assert refused(table.call("GET", "/hint", table.host)) == (403, "not-seated")


@pytest.mark.parametrize("settings", [{"hints": False}, {"history": "last"}])
@pytest.mark.parametrize("path", ["/hint", "/memory"])
def test_a_table_can_forbid_hints(server, settings, path):
    table = server.started("human", "human", settings=settings)
    assert not table.about(table.tokens[0])["you"]["hints"]
    assert refused(table.call("GET", path, table.tokens[0])) == (403, "hints-off")


def test_a_bot_claims_out_of_turn_once_someone_has_moved(server):
    game = stacked("2D", "3D", "", "2C 3C 4C 5C 6C 7C", preset="canadian-fish")
    table = server.dealt(game, "human", "human", "human", "regular")
    ok(table.ask(0, 1, "3D"))
    until(lambda: "low-C" in table.view()["books"][3])
    assert table.view()["turn"] == 0
