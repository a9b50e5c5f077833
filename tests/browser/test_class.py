"""A teacher and two pupils, each at a device of their own."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP, HOST_NAME, assert_accessible, start_server
from tests.browser.table import ASKABLE, ask, hand, press, skip_waiting
from tests.server.classes import Class
from tests.server.support import Client, ok
from tests.table.recalling import CAT, DOG, PUPIL, WORDS, pets


@pytest.fixture
def own_server(tmp_path):
    """Nobody counts as absent however slowly it restarts, so no bot ever plays for a pupil."""
    running = start_server(tmp_path, "--limit", "absence_seconds=600")
    yield running
    running.stop()


def agree(page, name):
    press(page, name)
    page.get_by_role("dialog").last.get_by_role("button").last.click()


def give_name(pupil, name):
    pupil.get_by_label("Your first name").fill(name)
    pupil.keyboard.press("Enter")


def heading(page):
    return expect(page.get_by_role("heading", level=1))


def figures(teacher, part):
    rows = teacher.locator(".report > section", has=teacher.get_by_text(part, exact=True))
    return rows.locator("tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )


def test_a_lesson_runs_from_the_code_to_the_report_across_a_restart(new_page, own_server):
    client = Client(own_server.url)
    game = {"record": pets().to_json(), "seats": ["human"] * 2}
    game["settings"] = {"recall": {"by": "typing"}, "pace": "fast"}
    school = Class(client, title="7B", game=game, automatic=False, minutes=30)
    client.closing.close()
    address = own_server.url.replace("127.0.0.1", HOST_NAME)
    teacher = new_page(base_url=address, viewport=DESKTOP)
    ana, sam = (new_page(base_url=address) for _ in range(2))
    teacher.goto(f"/class/?teach={school.code}#key={school.teacher}")
    code = teacher.locator(".code").text_content()

    for pupil in (ana, sam):
        skip_waiting(pupil)
    ana.goto("/")
    ana.get_by_label("Got a code?").fill(code.lower())
    press(ana, "Join")
    give_name(ana, "Ana")
    heading(ana).to_have_text("Waiting for your teacher to start")
    sam.goto(f"/class/?join={code}")
    give_name(sam, "Sam")
    for name in ("Ana", "Sam", "Move to a new table"):
        press(teacher, name)
    expect(sam.locator(".company")).to_contain_text("Ana")
    press(teacher, "Start")

    def ask_for(family, word):
        ask(ana, family)
        ana.get_by_label("Your answer").fill(word)
        ana.keyboard.press("Enter")

    def answer_with(family):
        expect(sam.get_by_role("button", name="Go fish!")).to_be_visible()
        sam.locator(f'{ASKABLE}[data-family="{family}"]').click()

    ask_for(CAT, "la vache")
    press(ana, "Go on")
    expect(sam.get_by_role("button", name="Go fish!")).to_be_visible()
    press(teacher, "Pause")
    expect(sam.get_by_role("dialog", name="Paused")).to_be_visible()
    projected = teacher.url + teacher.content()
    assert [each for each in (*WORDS, "card-", school.teacher) if each in projected] == []
    assert_accessible(teacher)

    own_server.kill()
    expect(teacher.get_by_role("alert")).to_contain_text("Reconnecting")
    expect(sam.locator(".banner")).to_contain_text("Reconnecting")
    own_server.start()
    expect(teacher.get_by_role("alert")).to_have_count(0)
    expect(sam.locator(".banner", has_text="Reconnecting")).to_have_count(0)
    press(teacher, "Carry on")
    answer_with(CAT)
    expect(sam.locator(".hand [data-card]")).to_have_count(1)

    held = hand(sam)
    sam.evaluate("localStorage.clear()")  # as on a spare Chromebook
    sam.reload()
    give_name(sam, "sam")
    press(sam, "Sam")
    expect(teacher.locator(".attention")).to_contain_text(sam.locator(".check").text_content())
    press(teacher, "Allow")
    assert hand(sam) == held
    for name in ("Sam", "Rename"):
        press(teacher, name)
    teacher.get_by_label("New name").fill("Samir")
    press(teacher, "Save")
    expect(ana.locator(".stage")).to_contain_text("Samir")
    ask_for(DOG, "le chien")
    answer_with(PUPIL)
    press(sam, "Go on")

    agree(teacher, "End the lesson")
    heading(ana).to_have_text("The lesson is over")
    expect(teacher.locator(".result")).to_contain_text("scored as it stood")
    for name in ("Report", "Show it"):
        press(teacher, name)
    heading(teacher).to_have_text("7B: Pets")
    press(teacher, "Back", role="link")
    heading(teacher).to_have_text("7B")
    teacher.go_back()
    expect(teacher.locator("main")).to_contain_text("stop projecting first")
    expect(teacher.locator(".report")).to_have_count(0)
    press(teacher, "Show it")
    heading(teacher).to_have_text("7B: Pets")
    assert figures(teacher, "By pupil") == [
        ["Ana", "2", "1", "1 of 2", "le chat"],
        ["Samir", "2", "1", "1 of 2", "le chien"],
    ]
    by_word = figures(teacher, "By word")
    assert [row[:4] for row in by_word] == [
        ["le chat cat", "2", "1", "1 of 2"],
        ["le chien dog", "2", "1", "1 of 2"],
    ]
    assert ("la vache" in by_word[0][4], "l'élève" in by_word[1][4]) == (True, True)
    with teacher.expect_download() as download:
        press(teacher, "CSV file")
    assert "Samir" in download.value.path().read_text("utf-8")
    press(teacher, "Make a deck of the hardest")
    expect(teacher.locator("summary", has_text="Pets: hardest words")).to_be_visible()

    teacher.goto("/")
    press(teacher, "Your class: 7B", role="link")
    press(teacher, "More")
    agree(teacher, "Delete the class")
    expect(ana.locator("main")).to_contain_text("There is no class with that code.")


def test_the_tables_that_the_first_release_opened_for_a_class_are_still_listed(page, server):
    client = Client(server.url)
    made = ok(client.call("POST", "/classes", count=2, seats=["human"] * 2))
    client.closing.close()
    stored = json.dumps(json.dumps({"seats": 2, "tables": made["tables"]}))
    page.add_init_script(f"localStorage['gofish.v1.class'] = {stored}")
    page.goto("/decks/?class")
    press(page, "Manage Table 2", role="link")
    expect(page.get_by_role("button", name="Host without playing")).to_be_visible()
    assert page.url.endswith(made["tables"][1]["code"])
