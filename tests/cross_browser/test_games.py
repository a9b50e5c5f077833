"""Your games: kept as they end, read from a file, and added up."""

from tests.browser.table import ASKABLE
from tests.helpers import stacked
from tests.season.games import claimed_by_the_first


def test_a_finished_game_and_a_file_are_kept_reviewed_and_added_up(person, client, tmp_path):
    one_ask = stacked("7C 7D", "7H 7S", preset="kids", ending="first-out")
    person.return_to(client.dealt(one_ask, settings={"pace": "fast"}))
    person.tap(ASKABLE, to_see=".ending")
    person.open("games/")
    person.wait_for(".game .won", "Ana")
    person.wait_for("[aria-busy=false]")
    (path := tmp_path / "club.json").write_text(claimed_by_the_first().to_json(), encoding="utf-8")
    person.driver.find_element("css selector", "#picker").send_keys(str(path))
    person.wait_for(".game", "Literature")

    person.open("games/")
    person.wait_for(".game", "Literature")
    person.inspect("games", ".game")
    person.press("Review: Kids", to_see=".hand-row")
    person.open("games/")
    person.press("Standings", to_see=".season")
    person.inspect("standings", ".season")
    assert person.sees(".season th", "Dev")
