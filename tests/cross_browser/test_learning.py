"""A class, recall and the puzzles."""

from gofish.coach.puzzles.making import make_puzzle
from gofish.coach.puzzles.wording import worded
from tests.browser.table import ASKABLE
from tests.helpers import stacked
from tests.server.classes import Class
from tests.server.support import ok
from tests.table.recalling import CAT, DECK, PUPIL, pets

ANSWER = ".typed input"
KEPT_REPORT = "li a[href*='recall/']"


def test_a_lesson_runs_from_the_code_to_the_report(person, client):
    """This browser is the teacher's and Ana's by turns, and Sam has none."""
    game = {"record": pets().to_json(), "seats": ["human"] * 2}
    game["settings"] = {"recall": {"by": "picking"}, "pace": "fast"}
    school = Class(client, title="7B", game=game, automatic=False)
    teaching, learning = f"class/?teach={school.code}", f"class/?join={school.code}"
    person.open(learning)
    person.inspect("class-door", ".pupil input")
    person.type(".pupil input", "Ana")
    person.press("Join", to_see="h1", saying="Waiting for your teacher")
    person.inspect("class-waiting", ".pupil h1")
    sam = school.join("Sam")

    person.open(f"{teaching}#key={school.teacher}")
    person.wait_for(".code")
    person.press("Ana", to_see="[aria-pressed=true]", saying="Ana")
    person.press("Sam", to_see="[aria-pressed=true]", saying="Sam")
    person.press("Move to a new table", to_see="main", saying="Table 1")
    person.press("Start", to_see="button", saying="Pause")
    person.inspect("class-live", ".code")
    assert ok(school.call("GET", token=sam))["pupil"]["table"]

    person.open(learning)
    person.tap(family(CAT), to_see=".candidates")
    person.inspect("recall-picking", ".candidates")
    person.press("I don't know", to_see="#correction")
    school.teach("/pause")
    person.wait_for("dialog[open]", "Paused")
    person.inspect("class-paused", "dialog[open]")
    school.teach("/end")
    person.wait_for("h1", "The lesson is over")

    person.open(teaching)
    person.press("Report", to_see="button", saying="Show it")
    person.press("Show it", to_see=".report")
    person.inspect("class-report", ".report")
    assert person.sees(".report .missed", "le chat")


def test_a_lone_learner_types_a_word_and_answers_an_ask(person, client):
    hands = "card-1-1 card-3-1", "card-2-1 card-4-1"
    game = stacked(*hands, pond="card-5-1 card-6-1", deck=DECK)
    settings = {"recall": {"by": "typing", "accents": True}, "pace": "fast"}
    person.return_to(client.dealt(game, "human", "random", settings=settings))
    person.tap(family(PUPIL), to_see=ANSWER)
    person.type(ANSWER, "l'el")
    person.try_tap(person.wait_for(".letters button", "è"))
    person.driver.switch_to.active_element.send_keys("ve")
    person.inspect("recall-typing", ANSWER)
    person.tap(".typed button", to_see="#correction")
    person.inspect("recall-correction", "#correction")
    person.press("Go on", to_see="button", saying="Go fish!")
    person.inspect("recall-asked", ASKABLE)
    person.tap(family(CAT), to_see="#correction")

    person.open("")
    person.press("Your practice reports", to_see=KEPT_REPORT)
    person.tap(KEPT_REPORT, to_see=".report")
    person.inspect("recall-report", ".report")
    assert person.sees(".report-total", "0 of 2")
    assert person.sees(".report .chip", "l'elève")


def test_a_puzzle_is_solved_and_its_star_is_kept(person):
    puzzle = worded(make_puzzle("who", 1, "1"), 1)
    right = next(each for each in puzzle["choices"] if each["right"])
    person.open("")
    person.press("Puzzles", to_see=".rung")
    person.inspect("puzzles", ".rung")
    person.tap(".rung", to_see="input[type=radio]")
    person.switch_on(puzzle["players"][right["seat"]]["name"])
    person.press("Check", to_see=".verdict", saying="Right first time!")
    person.inspect("puzzle-solved", ".verdict")
    person.open("puzzles/")
    person.wait_for(".rung[href$='kind=who&level=1&number=2']")

    person.open("puzzles/?kind=claim&level=2&number=1")
    person.inspect("puzzle-claim", "[role=radiogroup]")


def family(name):
    return f'{ASKABLE}[data-family="{name}"]'
